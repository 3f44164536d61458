//! Best play under a tax, for all taxes at once.

use super::Move;
use crate::Store;
use crate::position::{Form, Position};
use alloc::vec::Vec;
use math::{Error, Number, Piecewise, Player, cost, limit};
use theory::Ply;

/// Best play for a range of taxes.
pub type Line = theory::TaxLine<Move>;

struct Tracer<'a> {
    position: &'a mut Position,
    store: &'a mut Store,
    moves: Vec<Move>,
    lines: Vec<Line>,
}

impl Position {
    /// The lines of best play in `form` when `player` starts, in rising order of tax.
    pub fn lines(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Line>, Error> {
        let floor = self.convention.floor();
        let mut tracer = Tracer { position: self, store, moves: Vec::new(), lines: Vec::new() };
        match tracer.position.needs_komaster(form) {
            true => tracer.trace_ko(form, player)?,
            false => tracer.trace(form, player, floor, None)?,
        }
        Ok(tracer.lines)
    }

    /// Best play at tax 0 exactly. Among the moves that keep the stop, a player takes one that wins.
    pub fn line_without_tax(
        &mut self,
        mut form: Form,
        mut player: Player,
        store: &mut Store,
    ) -> Result<Line, Error> {
        let mut line = Vec::new();
        loop {
            let thermograph = self.thermograph(form, store)?;
            if thermograph.temperature.is_positive() && self.is_too_long(form, &line) {
                return Ok(Line {
                    is_cut: true,
                    ..Line::new(Number::ZERO, line, thermograph.stop(player))
                });
            }
            let mut moves = Vec::new();
            if thermograph.temperature.is_positive() {
                let can_win = self.outcome(form, store)?.is_won_by_starter(player);
                for played in self.sensible_moves(form, player, store)? {
                    if !can_win || self.wins(played, player, store)? {
                        moves.push(played);
                    }
                }
            }
            let best =
                self.shares(&moves, player, &Number::ZERO, &thermograph.temperature, store)?;
            let Some(&(.., played)) = best.first() else {
                return Ok(Line::new(Number::ZERO, line, thermograph.mean.clone()));
            };
            line.push(played);
            (form, player) = (played.to, player.opponent());
        }
    }

    fn is_too_long(&self, form: Form, line: &[Move]) -> bool {
        line.len() >= limit::TRACED_MOVES && self.summands(form).len() > limit::TRACED_TERMS
    }

    /// Which of `moves` is best at each tax between `from` and `to`.
    #[inline(never)]
    fn shares(
        &mut self,
        moves: &[Move],
        player: Player,
        from: &Number,
        to: &Number,
        store: &mut Store,
    ) -> Result<Vec<(Number, Option<Number>, Move)>, Error> {
        if moves.is_empty() {
            return Ok(Vec::new());
        }
        let mut contributions = Vec::with_capacity(moves.len());
        for played in moves {
            let option = self.thermograph(played.to, store)?;
            store.meter.spend_exactly(cost::WEIGH_MOVE.of(option.weight()))?;
            contributions.push(option.contribution(player, &Number::ZERO));
        }
        let shares = Piecewise::shares(player, &contributions, from, Some(to));
        Ok(shares.into_iter().map(|share| (share.from, share.to, moves[share.candidate])).collect())
    }
}

impl Tracer<'_> {
    fn trace_ko(&mut self, form: Form, player: Player) -> Result<(), Error> {
        let (fight, start) = self.position.solved_graph(form, self.store)?;
        let solution = &fight.solutions[self.position.komaster()?];
        let mut next = Some(Number::ZERO);
        while let Some(from) = next {
            let play = solution.play(start, player, &from, &self.store.meter)?;
            let follow = |node: &mut usize, ply: &Ply| {
                let from = *node;
                *node = fight.graph.options(from, ply.player)[ply.option].to;
                Some(fight.played(from, ply.player, ply.option))
            };
            self.moves = play.plies.iter().scan(start, follow).collect();
            let ((node, turn), first) = ((play.end, play.turn), self.lines.len());
            if self.position.needs_komaster(fight.forms[node]) {
                let movers = play.plies.iter().map(|ply| ply.player);
                let paid: Number = movers.map(|mover| mover.gain(&from)).sum();
                let rest = solution.thermograph(start).walls[player].at(&from) + paid;
                self.lines.push(Line::new(from, self.moves.clone(), rest));
            } else {
                self.trace(fight.forms[node], turn, from, play.until.clone())?;
            }
            for line in &mut self.lines[first..] {
                (line.plies, line.is_cut) = (play.plies.clone(), play.is_cut);
            }
            next = play.until;
        }
        self.lines.dedup_by(|later, earlier| {
            later.moves == earlier.moves && (later.is_cut || later.rest == earlier.rest)
        });
        Ok(())
    }

    fn trace(
        &mut self,
        form: Form,
        player: Player,
        from: Number,
        to: Option<Number>,
    ) -> Result<(), Error> {
        let thermograph = self.position.thermograph(form, self.store)?;
        let top = &thermograph.temperature;
        if from < *top && self.position.is_too_long(form, &self.moves) {
            let rest = thermograph.walls[player].at(&from);
            self.lines.push(Line { is_cut: true, ..Line::new(from, self.moves.clone(), rest) });
            return Ok(());
        }
        if from < *top {
            let until = to.as_ref().map_or(top, |to| to.min(top));
            for (from, to, played) in self.best_moves(form, player, &from, until)? {
                self.moves.push(played);
                self.trace(played.to, player.opponent(), from, to)?;
                self.moves.pop();
            }
        }
        if to.is_none_or(|to| *top < to) {
            self.store.meter.spend_exactly(cost::COPY_LINE.of(self.moves.len()))?;
            let (moves, rest) = (self.moves.clone(), thermograph.mean.clone());
            self.lines.push(Line::new(from.max(top.clone()), moves, rest));
        }
        Ok(())
    }

    #[inline(never)]
    fn best_moves(
        &mut self,
        form: Form,
        player: Player,
        from: &Number,
        to: &Number,
    ) -> Result<Vec<(Number, Option<Number>, Move)>, Error> {
        let moves = self.position.sensible_moves(form, player, self.store)?;
        self.position.shares(&moves, player, from, to, self.store)
    }
}
