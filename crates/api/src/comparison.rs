//! Which of two games is the better, and why.

use crate::notice::Notice;
use crate::outline::Outline;
use crate::winning_moves::MoveName;
use math::Sides;
use serde::{Deserialize, Serialize};
use theory::{Comparator, Relation};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ComparisonQuestion {
    /// The position to compare the request's with. If there is none, the request's text spells the
    /// whole comparison, such as `G > H` or `A = B = C`.
    pub second: Option<String>,
}

/// Two or more positions, each compared with the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// What a sentence calls each position.
    pub short_names: Vec<String>,
    /// The walls of each position. There are none at all if a value is out of reach.
    pub outlines: Vec<Outline>,
    /// The whole comparison as it was read, with `…` for what does not fit.
    pub read_as: String,
    /// There is one for each sign.
    pub pairs: Vec<ComparedPair>,
    pub notices: Vec<Notice>,
    /// The notices about the second text, if the positions were given apart.
    pub second_notices: Vec<Notice>,
}

/// How one position compares with the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ComparedPair {
    /// The sign that was written between them.
    pub sign: Comparator,
    pub relation: Relation,
    /// Whether the sign is true.
    pub holds: bool,
    /// The first less the second, in short.
    pub difference: String,
    /// For each player who wins the difference by starting: a move that does it, if one is in reach.
    pub winning_move: Sides<Option<MoveName>>,
}

impl Comparison {
    /// The walls of the two positions in the pair with this index, if they are in reach.
    pub fn outlines_of_pair(&self, index: usize) -> Option<[&Outline; 2]> {
        Some([self.outlines.get(index)?, self.outlines.get(index + 1)?])
    }

    /// The index of the first pair whose sign is false.
    pub fn first_false(&self) -> Option<usize> {
        self.pairs.iter().position(|pair| !pair.holds)
    }
}
