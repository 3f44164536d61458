//! The bounds that keep every computation finite and every recursion inside a browser's stack.
//! The variants of [`Limit`] say what each one measures.

use serde::{Deserialize, Serialize};

pub const INPUT_BYTES: usize = 2_000_000;
pub const NESTING: usize = 300;
pub const BARS: usize = 20;
/// The longest line of play. Taller values are refused, which bounds every plain recursion on them.
pub const DEPTH: u32 = 1024;
pub const DIGITS: usize = 500;
/// The most bits that are sure to print in `DIGITS` digits.
pub const BITS: u64 = 1660;
/// The greatest k for which the moves inside m/2^k are followed.
pub const HALVINGS: u64 = 128;
pub const NIMBER: u32 = 1023;
pub const UPS: u32 = 1000;
pub const UPTIMAL: u32 = 100;
pub const COMPARED: usize = 100;
pub const FORMULA_SYMBOLS: usize = 300;
/// The functions of one text, and the variables of one function.
pub const FUNCTIONS: usize = 100;
/// The calls of functions that may wait for one another.
pub const CALL_DEPTH: usize = 250_000;
/// The numbers of a range, and the items of a list.
pub const ITEMS: usize = 1_000_000;
/// A call with more moves for one player lists only the first to each value.
pub const MOVES_OF_CALL: usize = 500;
pub const MULTIPLE: i64 = 1_000_000;
pub const LISTED_MOVES: usize = 10_000;
pub const LISTED_TERMS: usize = 2000;
/// In a sum of more terms, a line of play stops after `TRACED_MOVES`.
pub const TRACED_TERMS: usize = 128;
pub const TRACED_MOVES: usize = 12;
pub const KO_STAGES: usize = 100_000;
pub const GO_POINTS: usize = 64;
pub const GO_SIDE: usize = 40;
pub const GRID_SIDE: usize = 128;
/// The cells of a grid, with one more for each cell of its longer side. 40×40 and 12×128 fit.
pub const GRID_BITS: usize = 1664;
pub const DRAWN_EDGES: usize = 2000;
pub const REGION_BITS: usize = 122;

/// A bound that a computation ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    /// The length of the text.
    Input,
    /// Brackets and signs inside one another.
    Nesting,
    /// Bars in a row.
    Bars,
    /// The longest line of play.
    Depth,
    /// The digits of a numerator or denominator.
    Digits,
    /// The n of `*n`.
    Nimber,
    /// The n of `↑n`.
    Ups,
    /// The n of `n·G`.
    Multiple,
    /// The moves of one player that can be listed. Values and walls have no such limit.
    Moves,
    /// The terms of a sum that can be listed.
    Terms,
    /// The sides of a grid, and its area.
    Grid,
    /// The extent of one connected region of a grid.
    Region,
    /// The work budget, which the caller can raise.
    Work,
    /// The memory that comes with the work budget.
    Memory,
    /// The denominator of a number that is moved in.
    Halvings,
    /// The n of `↑ⁿ` or `↑[n]`.
    Uptimal,
    /// The positions in one chain of comparisons.
    Compared,
    /// The stages of all the kos that are written as `ko(a, b, n)`.
    Stages,
    /// The points in play in one Go region.
    GoPoints,
    /// The sides of a Go region.
    GoSide,
    /// The vertices of a graph.
    Vertices,
    /// The edges of a drawing.
    Edges,
    /// The program was built without the solvers of the rulesets.
    SolverNotLoaded,
}

impl Limit {
    /// Whether a larger budget moves this limit.
    pub fn is_budget(self) -> bool {
        matches!(self, Self::Work | Self::Memory)
    }
}
