//! Which of two games is the better, and why.

use crate::{Notice, Outline};
use math::Sides;
use theory::{Comparator, Relation};

wire_structs! {
    /// Two or more positions, each compared with the next.
    pub struct Comparison {
        /// The positions. One that was written as a name has that for its label.
        pub sides: Vec<Outline>,
        /// The whole comparison as it was read, with `…` for what does not fit.
        pub read_as: String,
        /// One for each sign.
        pub steps: Vec<ComparedPair>,
        /// Text that was read, but may mean something else.
        pub notices: Vec<Notice>,
        /// The same for the second text, if the positions were given apart.
        pub second_notices: Vec<Notice>,
    }

    /// How one position compares with the next.
    pub struct ComparedPair {
        /// The sign that was written between them.
        pub sign: Comparator,
        /// How the first compares with the second.
        pub relation: Relation,
        /// Whether the sign is true.
        pub holds: bool,
        /// The first less the second, in short.
        pub difference: String,
        /// For each player who wins the difference by starting, a move that does it, if one is in reach.
        pub winning_move: Sides<Option<String>>,
    }
}

impl Comparison {
    /// The index of the first step that is false.
    pub fn first_false(&self) -> Option<usize> {
        self.steps.iter().position(|step| !step.holds)
    }
}
