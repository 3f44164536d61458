//! The one handle on the engine. It holds each layer's tables and the meter, and only passes on.

use crate::meter::Meter;
use crate::rules::{Diagram, Solvers};
use crate::sums::{Search, SumTable};
use crate::values::{self, Options, Values};
use crate::walls::{self, WallBuilder, WallTable, WithSwitch};
use crate::{BoardMove, Convention, Error, Fate, FollowUp, Game, Limit, Map, Number, Outcome};
use crate::{Player, Sides, Strategy, SwitchLine, SwitchMove, Thermograph, Turn};
use alloc::format;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::cmp::Ordering;

/// Owns values and the caches over them. Drop it to free them.
///
/// What is cached costs nothing again, so a job that must get the same answer whatever came before
/// it takes a new store. A clone has the same ids, and as much of its budget left.
#[derive(Clone)]
pub struct Store {
    pub(crate) meter: Meter,
    pub(crate) values: Values,
    walls: WallTable,
    sums: SumTable,
    solvers: Solvers,
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}

impl Store {
    /// An empty store with the default budget.
    pub fn new() -> Self {
        let mut meter = Meter::default();
        meter.restart(1);
        Self::metered_by(meter)
    }

    fn metered_by(meter: Meter) -> Self {
        let (walls, sums, solvers) = Default::default();
        Self { values: Values::new(&meter), meter, walls, sums, solvers }
    }

    /// Forgets every value, which makes all ids invalid. The budget runs on.
    pub fn clear(&mut self) {
        self.meter.release_all();
        *self = Self::metered_by(core::mem::take(&mut self.meter));
    }

    pub(crate) fn walls(&mut self) -> WallBuilder<'_> {
        WallBuilder { table: &mut self.walls, values: &mut self.values, meter: &self.meter }
    }

    pub(crate) fn sums(&mut self) -> Search<'_> {
        let walls =
            WallBuilder { table: &mut self.walls, values: &mut self.values, meter: &self.meter };
        Search { table: &mut self.sums, walls }
    }

    /// Starts a new budget of `times` the default, which is several seconds and half a gigabyte.
    /// Once it is spent, operations fail with [`Limit::Work`] or [`Limit::Memory`].
    pub fn set_budget(&mut self, times: u32) {
        self.meter.restart(times);
    }

    /// Calls `observer` every few milliseconds of work with the share of the budget that is spent.
    pub fn observe(&mut self, observer: impl FnMut(f32) + 'static) {
        self.meter.observer = Some(Rc::new(RefCell::new(observer)));
    }

    /// The share of the budget's work that is spent.
    pub fn share_spent(&self) -> f32 {
        self.meter.share_spent()
    }

    /// Runs `job` on at most `thousandths` of the budget, and gives `None` if it meets a limit.
    /// What it had finished stays cached.
    pub fn attempt<T>(
        &mut self,
        thousandths: u32,
        job: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let attempt = self.meter.begin_attempt(thousandths);
        let result = job(self);
        self.meter.end_attempt(attempt, result)
    }

    /// About how much memory the store holds.
    pub fn bytes(&self) -> u64 {
        self.meter.held()
    }

    /// The value of `number`.
    #[inline]
    pub fn number(&mut self, number: &Number) -> Result<Game, Limit> {
        self.values.number(number, &self.meter)
    }

    /// The value of `{left | right}`.
    pub fn game(&mut self, left: &[Game], right: &[Game]) -> Result<Game, Limit> {
        let (left, right) = (Options::from_slice(left), Options::from_slice(right));
        self.values.simplify(&mut Sides { left, right }, &self.meter)
    }

    /// The value of a position under a ruleset.
    pub fn diagram(&mut self, diagram: &Diagram) -> Result<Game, Limit> {
        let parts = self.diagram_parts(diagram)?;
        self.total(&parts)
    }

    pub(crate) fn diagram_parts(&mut self, diagram: &Diagram) -> Result<Options, Limit> {
        self.solvers.parts(diagram, &mut self.values, &self.meter)
    }

    /// The number that `game` equals, if there is one.
    #[inline]
    pub fn as_number(&self, game: Game) -> Option<&Number> {
        self.values.as_number(game)
    }

    /// The number that play ends at when `player` moves first.
    pub fn stop(&self, game: Game, player: Player) -> &Number {
        self.values.stop(game, player)
    }

    /// Who wins `game`.
    pub fn outcome(&self, game: Game) -> Outcome {
        Outcome::from_stops(self.values.cuts(game))
    }

    /// The canonical options, simplest first, in an order that depends on their values alone.
    /// A number is a leaf, and has none.
    pub fn options(&mut self, game: Game, player: Player) -> Vec<Game> {
        self.values.options(game, player, &self.meter)
    }

    /// Like [`Store::options`], but only integers are leaves: m/2^k is `{(m−1)/2^k | (m+1)/2^k}`.
    pub fn options_to_integers(&mut self, game: Game, player: Player) -> Result<Vec<Game>, Error> {
        self.values.options_to_integers(game, player, &self.meter)
    }

    /// The fate of each of `player`'s `options`, in a form whose value is `game`.
    pub fn fates(
        &mut self,
        game: Game,
        player: Player,
        options: &[Game],
    ) -> Result<Vec<Fate>, Limit> {
        values::fates(game, player, options, &mut self.values, &self.meter)
    }

    /// How `a` compares with `b`, or `None` when they are confused.
    pub fn compare(&mut self, a: Game, b: Game) -> Result<Option<Ordering>, Limit> {
        self.values.compare(a, b, &self.meter)
    }

    /// `game` with the players' roles swapped.
    pub fn negative(&mut self, game: Game) -> Result<Game, Limit> {
        self.values.negative(game, &self.meter)
    }

    /// `a + b`.
    pub fn sum(&mut self, a: Game, b: Game) -> Result<Game, Limit> {
        self.values.sum(a, b, &self.meter)
    }

    /// The sum of all of `games`.
    pub fn total(&mut self, games: &[Game]) -> Result<Game, Limit> {
        games.iter().try_fold(Game::ZERO, |total, &game| self.sum(total, game))
    }

    /// `a − b`.
    pub fn difference(&mut self, a: Game, b: Game) -> Result<Game, Limit> {
        self.values.difference(a, b, &self.meter)
    }

    /// The sum of `count` copies of `game`, or of its negative.
    pub fn multiple(&mut self, count: i64, game: Game) -> Result<Game, Limit> {
        self.values.multiple(count, game, &self.meter)
    }

    /// `player`'s incentives in canonical form: Gᴸ − G for Left, G − Gᴿ for Right. A number is a
    /// leaf, and has none.
    pub fn incentives(&mut self, game: Game, player: Player) -> Result<Vec<Game>, Limit> {
        let options = self.options(game, player).into_iter();
        options.map(|option| self.values.incentive(game, player, option, &self.meter)).collect()
    }

    /// The reduced canonical form of `game`.
    pub fn reduced(&mut self, game: Game) -> Result<Game, Limit> {
        values::reduced(game, &mut Map::default(), &mut self.values, &self.meter)
    }

    /// The atomic weight of `game`, or `None` if it is not all-small.
    pub fn atomic_weight(&mut self, game: Game) -> Result<Option<Game>, Limit> {
        values::atomic_weight(game, &mut Map::default(), &mut self.values, &self.meter)
    }

    /// `game` with every move taxed by `tax`, which must not be negative. Cooling by exactly the
    /// temperature keeps an infinitesimal, and any more gives the mean.
    pub fn cool(&mut self, game: Game, tax: &Number) -> Result<Game, Error> {
        if tax.is_negative() {
            return Err(Error::domain(format!("Cooling needs a tax of 0 or more, not {tax}.")));
        }
        Ok(walls::cool(game, tax, &mut Map::default(), &mut self.walls())?)
    }

    /// `game` cooled by its own temperature. A number stays as it is.
    pub fn freeze(&mut self, game: Game) -> Result<Game, Error> {
        let tax = self.thermograph(game)?.temperature.clone().max(Number::ZERO);
        self.cool(game, &tax)
    }

    /// `game` with `bonus` paid for every move outside a number.
    pub fn heat(&mut self, game: Game, bonus: Game) -> Result<Game, Error> {
        values::heat(game, None, bonus, &mut self.values, &self.meter)
    }

    /// `game` with `bonus` paid for every move outside an integer, and each integer n replaced by
    /// n copies of `unit`.
    pub fn overheat(&mut self, game: Game, unit: Game, bonus: Game) -> Result<Game, Error> {
        values::heat(game, Some(unit), bonus, &mut self.values, &self.meter)
    }

    /// The thermograph of `game` for taxes from 0 up.
    pub fn thermograph(&mut self, game: Game) -> Result<Rc<Thermograph>, Limit> {
        self.walls().thermograph(game)
    }

    /// The thermograph of `game` for taxes from −1 up, where the recursion stops only at integers.
    /// It fails if `game` holds a number that is not dyadic.
    pub fn thermograph_below_zero(&mut self, game: Game) -> Result<Rc<Thermograph>, Error> {
        self.walls().thermograph_under(game, Convention::BelowZero)
    }

    /// When `mover`'s move to `game` is answered. A number has nothing to answer, and gives `None`.
    pub fn follow_up(&mut self, game: Game, mover: Player) -> Result<Option<FollowUp>, Limit> {
        WithSwitch::new(self.walls()).follow_up(game, mover)
    }

    /// Best play in `game` plus the switch when `player` starts locally, for every ambient.
    pub fn lines_after_answer(
        &mut self,
        game: Game,
        player: Player,
    ) -> Result<Vec<SwitchLine>, Limit> {
        WithSwitch::new(self.walls()).lines_after_answer(game, player)
    }

    /// Best play in `game` plus the switch when `player` starts by taking the switch.
    pub fn line_after_switch(&mut self, game: Game, player: Player) -> Vec<SwitchMove> {
        WithSwitch::new(self.walls()).line_after_switch(game, player)
    }

    /// The thermograph of the sum of `regions`. It equals that of the sum's canonical form, which
    /// is often far too large to build.
    pub fn sum_thermograph(&mut self, regions: &[Game]) -> Result<Thermograph, Limit> {
        self.sums().thermograph(regions)
    }

    /// The result of best play on the sum of `regions` when `player` starts.
    pub fn sum_stop(&mut self, regions: &[Game], player: Player) -> Result<Number, Limit> {
        self.sums().stop(regions, player)
    }

    /// How much worse than the best move `played` is for `player`, with best play after it.
    ///
    /// # Panics
    /// If `played` names a region that is not in `regions`.
    pub fn move_cost(
        &mut self,
        regions: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<Number, Limit> {
        self.sums().move_cost(regions, player, played)
    }

    /// A move that keeps the exact result, in the hottest region that has one. There is none once
    /// every region is a number.
    pub fn best_move(
        &mut self,
        regions: &[Game],
        player: Player,
    ) -> Result<Option<BoardMove>, Limit> {
        self.sums().best_move(regions, player)
    }

    /// Plays the board out. `first` starts and follows `strategy`, and the opponent always makes
    /// a best move.
    pub fn play_out(
        &mut self,
        regions: &[Game],
        first: Player,
        strategy: Strategy,
    ) -> Result<Vec<Turn>, Limit> {
        self.sums().play_out(regions, first, strategy)
    }
}
