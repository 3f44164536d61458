//! Whether a move is answered, against one switch `{t|-t}` and among many small moves.

use crate::construction::colour_top;
use crate::{Game, Limit, Map, Number, Piecewise, Player, Store};
use alloc::vec;
use alloc::vec::Vec;

/// A way to read the crossover off a follow-up's thermograph. None is always right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Reading {
    /// The temperature T if the foot leans, and T/2 if it is vertical.
    FootRule,
    /// T − min(T, h)/2, for a foot of height h.
    FootLaw,
    /// Half the distance between the stops.
    HalfGap,
}

impl Reading {
    /// Every reading.
    pub const ALL: &[Self] = &[Self::FootRule, Self::FootLaw, Self::HalfGap];
}

/// When a move to a position that is not a number gets answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FollowUp {
    /// The follow-up's temperature. Among many small moves, it must be answered below this.
    pub temperature: Number,
    /// Among many small moves, it may be answered without loss up to this.
    pub answerable_until: Number,
    /// How far the mover's scaffold of the follow-up rises vertically from tax 0.
    pub foot_height: Number,
    /// The greatest t at which answering does as well as taking the switch `{t|-t}`.
    pub crossover: Number,
    /// The result of answering, as a function of t.
    pub answering: Piecewise,
    /// The result of taking the switch, as a function of t.
    pub switching: Piecewise,
    gap: Number,
}

impl FollowUp {
    /// The crossover according to `reading`. The readings speak only of hot follow-ups.
    pub fn predicted(&self, reading: Reading) -> Option<Number> {
        let Self { temperature, foot_height, .. } = self;
        temperature.is_positive().then(|| match reading {
            Reading::FootRule if foot_height.is_zero() => temperature.clone(),
            Reading::FootRule => temperature.half(),
            Reading::FootLaw => temperature - temperature.min(foot_height).half(),
            Reading::HalfGap => self.gap.half(),
        })
    }
}

/// A move in a follow-up plus a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwitchMove {
    /// A local move, to this value.
    Local(Game),
    /// Taking the switch.
    Switch,
}

/// Best play for the ambients from `from` up to the next line's. The players alternate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SwitchLine {
    /// The lowest ambient that this line covers.
    pub from: Number,
    /// The moves, until both the switch and the local position are settled.
    pub moves: Vec<SwitchMove>,
}

/// Solves a game plus the switch `{t|-t}` for all t at once.
struct WithSwitch<'a> {
    store: &'a mut Store,
    results: Map<(Game, Player), Piecewise>,
}

impl WithSwitch<'_> {
    fn switching(&self, game: Game, player: Player) -> Piecewise {
        let rest = self.store.stop(game, player.opponent()).clone();
        Piecewise::line(Number::ZERO, rest, player.gain(&Number::ONE))
    }

    /// The result of each of `options` for the `player` who moves to it.
    fn local(&mut self, options: &[Game], player: Player) -> Result<Vec<Piecewise>, Limit> {
        let mut results = Vec::with_capacity(options.len() + 1);
        for &option in options {
            results.push(self.result(option, player.opponent())?);
        }
        Ok(results)
    }

    fn result(&mut self, game: Game, player: Player) -> Result<Piecewise, Limit> {
        if let Some(known) = self.results.get(&(game, player)) {
            return Ok(known.clone());
        }
        let mut best = self.switching(game, player);
        let options = self.store.unsorted_options(game, player);
        for local in self.local(&options, player)? {
            self.store.spend(40 + 10 * (best.piece_count() + local.piece_count()) as u64)?;
            best = best.best(player, &local);
        }
        self.results.insert((game, player), best.clone());
        Ok(best)
    }

    /// Extends `moves` by best play for the ambients in `range`, with a line for each way it goes.
    fn trace(
        &mut self,
        (game, player): (Game, Player),
        range: (&Number, Option<&Number>),
        moves: &mut Vec<SwitchMove>,
        lines: &mut Vec<SwitchLine>,
    ) -> Result<(), Limit> {
        let options = self.store.options(game, player);
        let mut results = self.local(&options, player)?;
        // The first move is the answer, so it is local.
        if !moves.is_empty() {
            results.push(self.switching(game, player));
        }
        self.store.spend(100 * results.len() as u64 + moves.len() as u64)?;
        for (from, to, index) in Piecewise::shares(player, &results, range.0, range.1) {
            if let Some(&option) = options.get(index) {
                moves.push(SwitchMove::Local(option));
                self.trace((option, player.opponent()), (&from, to.as_ref()), moves, lines)?;
                moves.pop();
            } else {
                let rest = self.store.line_after_switch(game, player);
                lines.push(SwitchLine { from, moves: [&moves[..], &rest].concat() });
            }
        }
        Ok(())
    }
}

impl Store {
    /// When `mover`'s move to `game` is answered. A number has nothing to answer, and gives `None`.
    pub fn follow_up(&mut self, game: Game, mover: Player) -> Result<Option<FollowUp>, Limit> {
        let answerer = mover.opponent();
        let answers = self.unsorted_options(game, answerer);
        let mut solver = WithSwitch { store: self, results: Map::default() };
        let Some(answering) = Piecewise::envelope(answerer, &solver.local(&answers, answerer)?)
        else {
            return Ok(None);
        };
        let switching = solver.switching(game, answerer);
        let thermograph = self.thermograph(game)?;
        let scaffolds = self.scaffolds(game)?;
        let foot = &scaffolds[mover];
        let foot_top = foot.bends().next().filter(|bend| foot.is_vertical_below(bend));
        let colour = colour_top(&scaffolds[answerer], answerer, &Number::ZERO, &thermograph.mean);
        Ok(Some(FollowUp {
            temperature: thermograph.temperature.clone(),
            answerable_until: colour.unwrap_or_default(),
            foot_height: foot_top.cloned().unwrap_or_default(),
            crossover: answering.holds_until(answerer, &switching).unwrap_or_default(),
            answering,
            switching,
            gap: self.stop(game, Player::Left) - self.stop(game, Player::Right),
        }))
    }

    /// Best play in `game` plus the switch when `player` starts locally, for every ambient.
    pub fn lines_after_answer(
        &mut self,
        game: Game,
        player: Player,
    ) -> Result<Vec<SwitchLine>, Limit> {
        let mut lines = Vec::new();
        let mut solver = WithSwitch { store: self, results: Map::default() };
        solver.trace((game, player), (&Number::ZERO, None), &mut Vec::new(), &mut lines)?;
        Ok(lines)
    }

    /// Best play in `game` plus the switch when `player` starts by taking the switch.
    pub fn line_after_switch(&mut self, mut game: Game, mut player: Player) -> Vec<SwitchMove> {
        let mut moves = vec![SwitchMove::Switch];
        loop {
            player = player.opponent();
            let options = self.options(game, player);
            let holds =
                |&next: &Game| self.stop(next, player.opponent()) == self.stop(game, player);
            let Some(next) = options.into_iter().find(holds) else { return moves };
            moves.push(SwitchMove::Local(next));
            game = next;
        }
    }
}
