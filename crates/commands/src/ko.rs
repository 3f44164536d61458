//! The figures of a position with a ko, in the shape that scripts get.

use api::{Ko, KoAnalysis, KoKind, Notice};
use math::{Corner, Number, Player, Sides};
use serde::Serialize;
use theory::{Outcome, Thermograph};

/// The figures at the top are for the komaster that was asked for, and are `None` if those walls
/// are a band.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct KoFigures {
    /// A ko has none.
    pub canonical: Option<String>,
    /// Who wins depends on the ko threats, so there is none.
    pub outcome: Option<Outcome>,
    pub left_stop: Option<Number>,
    pub right_stop: Option<Number>,
    pub mean: Option<Number>,
    pub temperature: Option<Number>,
    pub left_wall: Option<Vec<Corner>>,
    pub right_wall: Option<Vec<Corner>>,
    pub at_tax: Option<Sides<Number>>,
    pub kind: Option<KoKind>,
    /// Whether a larger budget might narrow a band.
    pub over_budget: bool,
    pub komaster: Sides<KoWalls>,
    pub notices: Vec<Notice>,
}

/// The walls for one komaster: the four fields after `exact` if they are, and else the last three.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct KoWalls {
    pub exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub temperature: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_wall: Option<Vec<Corner>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right_wall: Option<Vec<Corner>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub low: Option<BandEdge>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub high: Option<BandEdge>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycle: Option<Vec<String>>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BandEdge {
    pub mean: Number,
    /// Its highest corner, which is no bound on the temperature.
    pub temperature: Number,
    pub left_wall: Vec<Corner>,
    pub right_wall: Vec<Corner>,
}

impl KoFigures {
    pub fn new(KoAnalysis { ko, at_tax, notices }: KoAnalysis) -> Self {
        let thermograph = &ko.thermographs[ko.komaster];
        let komaster = KoWalls::by_komaster(&ko);
        let KoWalls { exact, mean, temperature, left_wall, right_wall, .. } =
            komaster[ko.komaster].clone();
        Self {
            canonical: None,
            outcome: None,
            left_stop: exact.then(|| thermograph.stop(Player::Left)),
            right_stop: exact.then(|| thermograph.stop(Player::Right)),
            mean,
            temperature,
            left_wall,
            right_wall,
            at_tax,
            kind: ko.kind(),
            over_budget: ko.has_run_out,
            komaster,
            notices,
        }
    }
}

impl KoWalls {
    pub fn by_komaster(ko: &Ko) -> Sides<Self> {
        Sides::new(|komaster| Self::new(&ko.thermographs[komaster], &ko.cycles[komaster]))
    }

    fn new(thermograph: &Thermograph, cycle: &[String]) -> Self {
        let exact = thermograph.is_exact();
        let [low, high] = thermograph.edges().map(BandEdge::new);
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

impl BandEdge {
    fn new(edge: &Thermograph) -> Self {
        Self {
            mean: edge.mean.clone(),
            temperature: edge.temperature.clone(),
            left_wall: edge.corners(Player::Left),
            right_wall: edge.corners(Player::Right),
        }
    }
}
