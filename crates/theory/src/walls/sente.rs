//! Whether a move is answered, against one switch `{t|-t}` and among many small moves.

use super::{Scaffolding, Thermograph, WallBuilder};
use crate::Game;
use alloc::vec;
use alloc::vec::Vec;
use math::Meter;
use math::{Limit, Map, Number, Piecewise, Player, Sides, cost};
use smallvec::SmallVec;

/// A way to read the crossover off a follow-up's thermograph. None is always right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum CrossoverRule {
    /// The temperature T if the foot leans, and T/2 if it is vertical.
    FootRule,
    /// T − min(T, h)/2, for a foot of height h.
    FootLaw,
    /// Half the distance between the stops.
    HalfGap,
}

impl CrossoverRule {
    /// Every reading.
    pub const ALL: &[Self] = &[Self::FootRule, Self::FootLaw, Self::HalfGap];

    /// It as a claim about a row of a census. The readings speak only of hot follow-ups.
    pub const fn claim(self) -> &'static str {
        match self {
            Self::FootRule => "T > 0 implies crossover == if(h == 0, T, T/2)",
            Self::FootLaw => "T > 0 implies crossover == T - min(T, h)/2",
            Self::HalfGap => "T > 0 implies crossover == (leftstop(F) - rightstop(F))/2",
        }
    }

    /// Its name, and what it says the crossover is, for temperature T and foot height h.
    pub fn name_and_formula(self) -> (&'static str, &'static str) {
        match self {
            Self::FootRule => ("Foot rule", "T if the foot leans, else T/2"),
            Self::FootLaw => ("Foot law", "T − min(T, h)/2"),
            Self::HalfGap => ("Half the gap", "half the distance between the stops"),
        }
    }
}

/// When a move to a position that is not a number gets answered.
#[derive(Clone, Debug, PartialEq, Eq)]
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

type Few<T> = SmallVec<[T; 4]>;

impl FollowUp {
    /// From the walls of a canonical form and of its `options`, and the result of each answer.
    pub fn new(
        mover: Player,
        thermograph: &Thermograph,
        options: &Sides<Few<&Thermograph>>,
        answers: &[Piecewise],
        meter: &Meter,
    ) -> Result<Option<Self>, Limit> {
        let (answerer, mut scaffolding) = (mover.opponent(), Scaffolding::default());
        for player in Player::BOTH {
            options[player]
                .iter()
                .try_for_each(|it| scaffolding.raise(player, it, &Number::ZERO, meter))?;
        }
        let scaffolds = scaffolding.0[mover].as_ref().zip(scaffolding.0[answerer].as_ref());
        let Some((answering, (foot, reply))) =
            Piecewise::envelope(answerer, answers).zip(scaffolds)
        else {
            return Ok(None);
        };
        let switching =
            Piecewise::line(Number::ZERO, thermograph.stop(mover), answerer.gain(&Number::ONE));
        let foot_top = foot.bends().next().filter(|bend| foot.is_vertical_below(bend));
        let colour = reply.holds_until(answerer, &thermograph.walls[answerer]);
        Ok(Some(Self {
            temperature: thermograph.temperature.clone(),
            answerable_until: colour.unwrap_or_default(),
            foot_height: foot_top.cloned().unwrap_or_default(),
            crossover: answering.holds_until(answerer, &switching).unwrap_or_default(),
            answering,
            switching,
            gap: thermograph.stop(Player::Left) - thermograph.stop(Player::Right),
        }))
    }

    /// The crossover according to `reading`. The readings speak only of hot follow-ups.
    pub fn predicted(&self, reading: CrossoverRule) -> Option<Number> {
        let Self { temperature, foot_height, .. } = self;
        temperature.is_positive().then(|| match reading {
            CrossoverRule::FootRule if foot_height.is_zero() => temperature.clone(),
            CrossoverRule::FootRule => temperature.half(),
            CrossoverRule::FootLaw => temperature - temperature.min(foot_height).half(),
            CrossoverRule::HalfGap => self.gap.half(),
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
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct SwitchLine<M = SwitchMove> {
    /// The lowest ambient that this line covers.
    pub from: Number,
    /// The moves, until both the switch and the local position are settled.
    pub moves: Vec<M>,
}

impl<M> SwitchLine<M> {
    /// The line for every ambient from 0 up.
    pub fn throughout(moves: Vec<M>) -> Self {
        Self { from: Number::ZERO, moves }
    }

    /// The same line, with each move put through `describe`.
    pub fn map<T>(self, describe: impl FnMut(M) -> T) -> SwitchLine<T> {
        SwitchLine { from: self.from, moves: self.moves.into_iter().map(describe).collect() }
    }
}

/// Solves a game plus the switch `{t|-t}` for all t at once.
pub struct SwitchSolver<'a> {
    walls: WallBuilder<'a>,
    results: Map<(Game, Player), Piecewise>,
}

impl<'a> SwitchSolver<'a> {
    pub fn new(walls: WallBuilder<'a>) -> Self {
        Self { walls, results: Map::default() }
    }

    fn spend(&self, units: u64) -> Result<(), Limit> {
        self.walls.values.meter.spend(units)
    }

    fn stop(&self, game: Game, player: Player) -> &Number {
        self.walls.values.stop(game, player)
    }

    fn options(&mut self, game: Game, player: Player) -> Vec<Game> {
        self.walls.values.options(game, player)
    }

    fn switching(&self, game: Game, player: Player) -> Piecewise {
        let rest = self.stop(game, player.opponent()).clone();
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
        let options = self.walls.values.unsorted_options(game, player);
        for local in self.local(&options, player)? {
            self.spend(cost::RAISE_AGAINST_SWITCH.of(best.piece_count() + local.piece_count()))?;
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
        let options = self.options(game, player);
        let mut results = self.local(&options, player)?;
        // The first move is the answer, so it is local.
        if !moves.is_empty() {
            results.push(self.switching(game, player));
        }
        self.spend(cost::CHOOSE_AGAINST_SWITCH.of(results.len()) + moves.len() as u64)?;
        for math::Share { from, to, candidate: index } in
            Piecewise::shares(player, &results, range.0, range.1)
        {
            if let Some(&option) = options.get(index) {
                moves.push(SwitchMove::Local(option));
                self.trace((option, player.opponent()), (&from, to.as_ref()), moves, lines)?;
                moves.pop();
            } else {
                let rest = self.line_after_switch(game, player);
                lines.push(SwitchLine { from, moves: [&moves[..], &rest].concat() });
            }
        }
        Ok(())
    }

    pub fn follow_up(&mut self, game: Game, mover: Player) -> Result<Option<FollowUp>, Limit> {
        let games = Sides::new(|player| self.walls.values.unsorted_options(game, player));
        let answers = self.local(&games[mover.opponent()], mover.opponent())?;
        let options: Sides<Few<_>> = Sides::try_new(|player| {
            games[player].iter().map(|&it| self.walls.thermograph(it)).collect()
        })?;
        let options = Sides::new(|player| options[player].iter().map(|it| &**it).collect());
        FollowUp::new(
            mover,
            &*self.walls.thermograph(game)?,
            &options,
            &answers,
            self.walls.values.meter,
        )
    }

    pub fn lines_after_answer(
        &mut self,
        game: Game,
        player: Player,
    ) -> Result<Vec<SwitchLine>, Limit> {
        let mut lines = Vec::new();
        self.trace((game, player), (&Number::ZERO, None), &mut Vec::new(), &mut lines)?;
        Ok(lines)
    }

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
