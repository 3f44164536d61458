//! The result of `compare`.

use super::remarks::Notice;
use crate::words::move_name;
use math::Sides;
use serde::Serialize;
use theory::Relation;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", ts(rename = "Step"))]
pub struct ComparedPair {
    pub relation: Relation,
    /// A move that wins the difference, for each player who has one.
    pub winning_move: Sides<Option<String>>,
    /// Two positions that were given apart have no sign, and so nothing that holds or fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub sign: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub holds: Option<bool>,
}

impl ComparedPair {
    fn without_sign(pair: &api::ComparedPair) -> Self {
        let winning_move = Sides::new(|player| pair.winning_move[player].as_ref().map(move_name));
        Self { relation: pair.relation, winning_move, sign: None, holds: None }
    }

    fn with_sign(pair: &api::ComparedPair) -> Self {
        Self {
            sign: Some(pair.sign.to_string()),
            holds: Some(pair.holds),
            ..Self::without_sign(pair)
        }
    }
}

/// The top level is the first false step, or else the first.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    #[serde(flatten)]
    pub deciding_pair: ComparedPair,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub steps: Option<Vec<ComparedPair>>,
    pub notices: Vec<Notice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub second_notices: Option<Vec<Notice>>,
}

impl Comparison {
    /// For a text with signs in it, such as `A = B > C`.
    pub fn of_chain(comparison: &api::Comparison) -> Self {
        let deciding_pair = &comparison.pairs[comparison.first_false().unwrap_or(0)];
        Self {
            deciding_pair: ComparedPair::with_sign(deciding_pair),
            steps: Some(comparison.pairs.iter().map(ComparedPair::with_sign).collect()),
            notices: Notice::all(&comparison.notices),
            second_notices: None,
        }
    }

    pub fn of_two_positions(comparison: &api::Comparison) -> Self {
        Self {
            deciding_pair: ComparedPair::without_sign(&comparison.pairs[0]),
            steps: None,
            notices: Notice::all(&comparison.notices),
            second_notices: Some(Notice::all(&comparison.second_notices)),
        }
    }
}
