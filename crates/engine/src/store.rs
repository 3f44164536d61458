//! The one handle on the engine. It holds each layer's tables and the meter, and only passes on.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cmp::Ordering;
use math::Meter;
use math::{Error, ErrorKind, Limit, Number};
use math::{Interval, Player, Sides};
use rules::{Diagram, Solvers};
use theory::sums::{SumCache, SumFollowUp, SumSolver};
use theory::values::{Options, ValueCache, Values};
use theory::walls::{SwitchSolver, WallBuilder, WallCache};
use theory::{BoardMove, Convention, Fate, FollowUp, Game, Outcome};
use theory::{Strategy, SwitchLine, SwitchMove, Thermograph, Turn};

/// Owns values and the caches over them. Drop it to free them.
///
/// What is cached costs nothing again, so a job that must get the same answer whatever came before
/// it takes a new store. A clone has the same ids, and as much of its budget left.
#[derive(Clone)]
pub struct Store {
    /// The work and memory that are spent.
    pub meter: Meter,
    pub(crate) values: ValueCache,
    walls: WallCache,
    sums: SumCache,
    solvers: Solvers,
}

impl Default for Store {
    fn default() -> Self {
        Self::new()
    }
}

/// Methods that a layer has under the same name.
macro_rules! forward {
    (to $layer:ident: $($(#[$doc:meta])* fn $name:ident($($x:ident: $t:ty),*) -> $r:ty;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name(&mut self, $($x: $t),*) -> $r {
            self.$layer().$name($($x),*)
        }
    )*};
}

impl Store {
    /// An empty store with the default budget.
    pub fn new() -> Self {
        Self::with_solvers(Solvers::all())
    }

    /// Like [`Store::new`]. A program that only passes [`Solvers::none`] links no ruleset's solver.
    pub fn with_solvers(solvers: Solvers) -> Self {
        Self::metered_by(Meter::new(1), solvers)
    }

    fn metered_by(meter: Meter, solvers: Solvers) -> Self {
        let (walls, sums) = Default::default();
        Self { values: ValueCache::new(&meter), meter, walls, sums, solvers }
    }

    /// Forgets every value, which makes all ids invalid. The budget runs on.
    pub fn clear(&mut self) {
        self.meter.release_all();
        *self = Self::metered_by(self.meter.clone(), self.solvers.fresh());
    }

    #[inline]
    pub(crate) fn values(&mut self) -> Values<'_> {
        Values { cache: &mut self.values, meter: &self.meter }
    }

    pub(crate) fn walls(&mut self) -> WallBuilder<'_> {
        self.sums().walls
    }

    fn with_switch(&mut self) -> SwitchSolver<'_> {
        SwitchSolver::new(self.walls())
    }

    pub(crate) fn sums(&mut self) -> SumSolver<'_> {
        let values = Values { cache: &mut self.values, meter: &self.meter };
        SumSolver { cache: &mut self.sums, walls: WallBuilder { cache: &mut self.walls, values } }
    }

    /// Starts a new budget of `times` the default, which is several seconds and half a gigabyte.
    /// Once it is spent, operations fail with [`Limit::Work`] or [`Limit::Memory`].
    pub fn set_budget(&mut self, times: u32) {
        self.meter.restart(times);
    }

    /// Calls `observer` every few milliseconds of work with the share of the budget that is spent.
    pub fn observe(&mut self, observer: impl FnMut(f32) + 'static) {
        self.meter.observe(observer);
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
        Self::attempt_within(self, |store| store, thousandths, job)
    }

    /// Like [`Store::attempt`], for a `job` on something that has the store as a part.
    pub fn attempt_within<Whole, T>(
        whole: &mut Whole,
        store: fn(&Whole) -> &Self,
        thousandths: u32,
        job: impl FnOnce(&mut Whole) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let result = Meter::with_share_in(whole, |whole| &store(whole).meter, thousandths, job);
        match result {
            Err(error) if error.kind() == ErrorKind::Limit(Limit::SolverNotLoaded) => Err(error),
            Err(error) if matches!(error.kind(), ErrorKind::Limit(_)) => Ok(None),
            result => result.map(Some),
        }
    }

    /// About how much memory the store holds.
    pub fn bytes(&self) -> u64 {
        self.meter.held()
    }

    /// The value of `{left | right}`.
    pub fn game(&mut self, left: &[Game], right: &[Game]) -> Result<Game, Limit> {
        let (left, right) = (Options::from_slice(left), Options::from_slice(right));
        self.values().simplify(&mut Sides { left, right })
    }

    /// The value of a position under a ruleset.
    pub fn diagram(&mut self, diagram: &Diagram) -> Result<Game, Error> {
        diagram.check()?;
        Ok(self.legal_diagram(diagram)?)
    }

    /// The value of each of [`Diagram::parts`].
    pub fn part_values(&mut self, diagram: &Diagram) -> Result<Vec<Game>, Error> {
        diagram.check()?;
        Ok(self.diagram_parts(diagram)?.into_vec())
    }

    pub(crate) fn legal_diagram(&mut self, diagram: &Diagram) -> Result<Game, Limit> {
        let parts = self.diagram_parts(diagram)?;
        self.total(&parts)
    }

    fn diagram_parts(&mut self, diagram: &Diagram) -> Result<Options, Limit> {
        self.solvers.parts(diagram, &mut Values { cache: &mut self.values, meter: &self.meter })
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

    /// The fate of each of `player`'s `options`, in a form whose value is `game`.
    pub fn fates(
        &mut self,
        game: Game,
        player: Player,
        options: &[Game],
    ) -> Result<Vec<Fate>, Limit> {
        self.values().fates(game, player, options)
    }

    /// The sum of all of `games`.
    pub fn total(&mut self, games: &[Game]) -> Result<Game, Limit> {
        games.iter().try_fold(Game::ZERO, |total, &game| self.sum(total, game))
    }

    /// `player`'s incentives in canonical form: Gᴸ − G for Left, G − Gᴿ for Right. A number is a
    /// leaf, and has none.
    pub fn incentives(&mut self, game: Game, player: Player) -> Result<Vec<Game>, Limit> {
        let options = self.options(game, player).into_iter();
        options.map(|option| self.values().incentive(game, player, option)).collect()
    }

    /// The reduced canonical form of `game`.
    pub fn reduced(&mut self, game: Game) -> Result<Game, Limit> {
        self.values().reduced(game)
    }

    /// The atomic weight of `game`, or `None` if it is not all-small.
    pub fn atomic_weight(&mut self, game: Game) -> Result<Option<Game>, Limit> {
        self.values().atomic_weight(game)
    }

    /// `game` with every move taxed by `tax`, which must be above −1. Cooling by exactly the
    /// temperature keeps an infinitesimal, and any more gives the mean.
    pub fn cool(&mut self, game: Game, tax: &Number) -> Result<Game, Error> {
        Ok(self.walls().cool(game, tax)?)
    }

    /// `game` cooled by its own temperature. A number stays as it is.
    pub fn freeze(&mut self, game: Game) -> Result<Game, Error> {
        let tax = self.thermograph(game)?.temperature.clone().max(Number::ZERO);
        self.cool(game, &tax)
    }

    /// `game` with `bonus` paid for every move outside a number.
    pub fn heat(&mut self, game: Game, bonus: Game) -> Result<Game, Error> {
        Ok(self.values().heat(game, bonus)?)
    }

    /// `game` with `bonus` paid for every move outside an integer, and each integer n replaced by
    /// n copies of `unit`.
    pub fn overheat(&mut self, game: Game, unit: Game, bonus: Game) -> Result<Game, Error> {
        Ok(self.values().overheat(game, unit, bonus)?)
    }

    /// The thermograph of `game` under `convention`. Below tax 0 the recursion stops only at
    /// integers, so it fails there if `game` holds a number that is not dyadic.
    pub fn thermograph_under(
        &mut self,
        game: Game,
        convention: Convention,
    ) -> Result<Rc<Thermograph>, Error> {
        Ok(self.walls().thermograph_under(game, convention)?)
    }

    /// Like [`Store::options`], but only integers are leaves: m/2^k is
    /// `{(m−1)/2^k | (m+1)/2^k}`.
    pub fn options_to_integers(&mut self, game: Game, player: Player) -> Result<Vec<Game>, Error> {
        Ok(self.values().options_to_integers(game, player)?)
    }

    forward! { to values:
        /// The value of `number`.
        fn number(number: &Number) -> Result<Game, Limit>;
        /// The canonical options, simplest first, in an order that depends on their values alone.
        /// A number is a leaf, and has none.
        fn options(game: Game, player: Player) -> Vec<Game>;
        /// How `a` compares with `b`, or `None` when they are confused.
        fn compare(a: Game, b: Game) -> Result<Option<Ordering>, Limit>;
        /// `game` with the players' roles swapped.
        fn negative(game: Game) -> Result<Game, Limit>;
        /// `a + b`.
        fn sum(a: Game, b: Game) -> Result<Game, Limit>;
        /// `a − b`.
        fn difference(a: Game, b: Game) -> Result<Game, Limit>;
        /// The sum of `count` copies of `game`, or of its negative.
        fn multiple(count: i64, game: Game) -> Result<Game, Limit>;
    }

    forward! { to walls:
        /// The thermograph of `game` for taxes from 0 up.
        fn thermograph(game: Game) -> Result<Rc<Thermograph>, Limit>;
    }

    forward! { to with_switch:
        /// When `mover`'s move to `game` is answered. A number has nothing to answer, and gives
        /// `None`.
        fn follow_up(game: Game, mover: Player) -> Result<Option<FollowUp>, Limit>;
        /// Best play in `game` plus the switch when `player` starts locally, for every ambient.
        fn lines_after_answer(game: Game, player: Player) -> Result<Vec<SwitchLine>, Limit>;
        /// Best play in `game` plus the switch when `player` starts by taking the switch.
        fn line_after_switch(game: Game, player: Player) -> Vec<SwitchMove>;
    }

    forward! { to sums:
        /// The thermograph of the sum of `regions`. It equals that of the sum's canonical form,
        /// which is often far too large to build.
        fn sum_thermograph(regions: &[Game]) -> Result<Thermograph, Limit>;
        /// The result of best play on the sum of `regions` when `player` starts.
        fn sum_stop(regions: &[Game], player: Player) -> Result<Number, Limit>;
        /// Bounds on [`Store::sum_stop`]. With an `end`, one search first tries to bring in the
        /// bound that that player would like. What is found is kept, even if a later search fails.
        fn narrow_sum_stop(regions: &[Game], player: Player, end: Option<Player>) -> Result<Interval, Limit>;
        /// Like [`Store::follow_up`] on the sum of `regions`, with the first move of each answer. It
        /// needs no canonical form, and gives `None` where it cannot do without one.
        fn sum_follow_up(regions: &[Game], mover: Player) -> Result<Option<SumFollowUp>, Limit>;
        /// Who wins the sum of `regions`.
        fn sum_outcome(regions: &[Game]) -> Result<Outcome, Limit>;
        /// Whether `player` wins the game by making the move `played`.
        ///
        /// # Panics
        /// If `played` names a region that is not in `regions`.
        fn move_wins(regions: &[Game], player: Player, played: BoardMove) -> Result<bool, Limit>;
        /// Whether the move `played` loses the game, where another of `player`'s would have won.
        ///
        /// # Panics
        /// If `played` names a region that is not in `regions`.
        fn gives_up_win(regions: &[Game], player: Player, played: BoardMove) -> Result<bool, Limit>;
        /// How much worse than the best move `played` is for `player`, with best play after it.
        ///
        /// # Panics
        /// If `played` names a region that is not in `regions`.
        fn move_cost(regions: &[Game], player: Player, played: BoardMove) -> Result<Number, Limit>;
        /// A move that keeps the exact result, and wins if any does, in the hottest region that has
        /// one. There is none once every region is a number.
        fn best_move(regions: &[Game], player: Player) -> Result<Option<BoardMove>, Limit>;
        /// Plays the board out. `first` starts and follows `strategy`, and the opponent always
        /// makes a best move.
        fn play_out(regions: &[Game], first: Player, strategy: Strategy)
            -> Result<Vec<Turn>, Limit>;
    }
}
