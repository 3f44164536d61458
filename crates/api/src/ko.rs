//! What a position that repeats adds to the other reports.

use crate::{Notice, Walls};
use math::{Corner, Interval, Number, Player, Sides};
use serde::{Deserialize, Serialize};
use theory::{Outcome, Thermograph};

/// Whether it matters who is komaster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum KoKind {
    /// The mean and the temperature are the same for both.
    Placid,
    /// One of them differs.
    Hyperactive,
}

wire_structs! {
    /// A position with a ko, for each komaster.
    pub struct Ko {
        /// The komaster that the rest of the report is for.
        pub komaster: Player,
        /// The thermograph for each.
        pub thermographs: Sides<Thermograph>,
        /// For each whose walls are a band: the positions round a cycle that causes it.
        pub cycles: Sides<Vec<String>>,
        /// Whether it is, or has, a Go region. No ko need matter in that, and no cycle is named.
        pub is_go: bool,
        /// Whether the budget has ended the search of one.
        pub has_run_out: bool,
    }

    /// What can be said of a move that leaves a ko.
    pub struct KoFollowUp {
        /// Who wins every ko fight.
        pub komaster: Player,
        /// Whether the move itself takes a ko.
        pub is_capture: bool,
        /// Among many small moves, the ambients at which it is answered. `None` for a capture,
        /// which cannot be answered in kind, and for a band.
        pub answered: Option<Vec<Interval>>,
    }

    /// What `thermograph analyze` prints for a position with a ko. The figures at the top are for
    /// the komaster that was asked for, and are `None` if those walls are a band.
    pub struct KoAnalysis {
        /// A ko has none.
        pub canonical: Option<String>,
        /// Who wins depends on the ko threats, so there is none.
        pub outcome: Option<Outcome>,
        /// The result with Left first and no tax.
        pub left_stop: Option<Number>,
        /// The result with Right first and no tax.
        pub right_stop: Option<Number>,
        /// The count.
        pub mean: Option<Number>,
        /// The highest corner of either wall.
        pub temperature: Option<Number>,
        /// The corners of Left's wall, from tax 0 to the temperature.
        pub left_wall: Option<Vec<Corner>>,
        /// The corners of Right's wall.
        pub right_wall: Option<Vec<Corner>>,
        /// The walls at the tax that was asked about, if one was.
        pub at_tax: Option<Sides<Number>>,
        /// `None` if a band leaves it open.
        pub kind: Option<KoKind>,
        /// Whether a larger budget might narrow a band.
        pub over_budget: bool,
        /// The walls for each komaster.
        pub komaster: Sides<KoWalls>,
        /// Text that was read, but may mean something else.
        pub notices: Vec<Notice>,
    }

    /// The walls for one komaster: the first four fields if they are exact, and else the last three.
    pub struct KoWalls {
        /// Whether they are.
        pub exact: bool,
        /// The count.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub mean: Option<Number>,
        /// The highest corner of either wall.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub temperature: Option<Number>,
        /// The corners of Left's wall.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub left_wall: Option<Vec<Corner>>,
        /// The corners of Right's wall.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub right_wall: Option<Vec<Corner>>,
        /// The lower edge of the band.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub low: Option<BandEdge>,
        /// Its upper edge.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub high: Option<BandEdge>,
        /// The positions round a cycle that causes it.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub cycle: Option<Vec<String>>,
    }

    /// One edge of a band.
    pub struct BandEdge {
        /// Its mast.
        pub mean: Number,
        /// Its highest corner, which is no bound on the temperature.
        pub temperature: Number,
        /// The corners of its Left wall.
        pub left_wall: Vec<Corner>,
        /// The corners of its Right wall.
        pub right_wall: Vec<Corner>,
    }
}

impl Ko {
    /// Whether the walls depend on who is komaster.
    pub fn matters(&self) -> bool {
        self.thermographs.left != self.thermographs.right
    }

    /// The least and the most by which the mean is higher with Left as komaster.
    pub fn worth(&self) -> [Number; 2] {
        let ([low, high], [others_low, others_high]) =
            (self.thermographs.left.edges(), self.thermographs.right.edges());
        [&low.mean - &others_high.mean, &high.mean - &others_low.mean]
    }

    /// The walls for each komaster, as scripts get them.
    pub fn walls(&self) -> Sides<KoWalls> {
        Sides::new(|it| KoWalls::of(&self.thermographs[it], &self.cycles[it]))
    }

    /// `None` if a band leaves it open.
    pub fn kind(&self) -> Option<KoKind> {
        let (Sides { left, right }, [least, most]) = (&self.thermographs, self.worth());
        match (left.is_exact() && right.is_exact(), left.temperature == right.temperature) {
            _ if least.is_positive() || most.is_negative() => Some(KoKind::Hyperactive),
            (true, true) => Some(KoKind::Placid),
            (true, false) => Some(KoKind::Hyperactive),
            (false, _) => None,
        }
    }
}

impl Walls {
    /// Whether `player`'s option with this index takes a ko that they must then go on with.
    pub fn is_capture(&self, player: Player, index: usize) -> bool {
        self.ko.as_ref().is_some_and(|ko| ko.komaster == player)
            && self.options[player].get(index).is_some_and(|option| option.is_ko)
    }
}

impl BandEdge {
    fn of(edge: &Thermograph) -> Self {
        let [left_wall, right_wall] = Player::BOTH.map(|player| edge.corners(player));
        Self {
            mean: edge.mean.clone(),
            temperature: edge.temperature.clone(),
            left_wall,
            right_wall,
        }
    }
}

impl KoWalls {
    fn of(thermograph: &Thermograph, cycle: &[String]) -> Self {
        let exact = thermograph.is_exact();
        let [low, high] = thermograph.edges().map(BandEdge::of);
        let BandEdge { mean, temperature, left_wall, right_wall } = low.clone();
        Self {
            exact,
            mean: exact.then_some(mean),
            temperature: exact.then_some(temperature),
            left_wall: exact.then_some(left_wall),
            right_wall: exact.then_some(right_wall),
            low: (!exact).then_some(low),
            high: (!exact).then_some(high),
            cycle: (!cycle.is_empty()).then(|| cycle.into()),
        }
    }
}
