//! What the prover asks of a ruleset.

use alloc::vec::Vec;
use math::{Limit, Player, Sides};
use theory::Game;
use theory::values::Values;

/// What a ruleset can tell of a part without playing it.
#[derive(Default)]
pub struct Estimate {
    /// Of two parts, the smaller is the one to solve.
    pub size: u32,
    /// For each player, a number of moves that they are ahead by at least. Values rest on it.
    pub sure_lead: Sides<i32>,
    /// Left's likely lead, in sixteenths of a move. It decides only which options are tried first.
    pub guess: i32,
}

impl Estimate {
    /// A lead of one move, in the units of `guess`.
    pub const ONE_MOVE: i32 = 16;
}

/// An option is listed as its summands, and then `End`.
#[derive(Clone, Copy)]
pub(crate) enum Summand<P> {
    Part(P),
    Solved(Game),
    End,
}

/// The rules, on parts that are spelled as a `P`. The prover recurses about as deep as play goes, so
/// a `P` must not hold more than 128 cells.
pub(crate) trait ProofRules<P> {
    /// Appends each of `player`'s options to `summands`.
    fn list_options(
        &mut self,
        part: P,
        player: Player,
        summands: &mut Vec<Summand<P>>,
        values: &mut Values,
    ) -> Result<(), Limit>;

    fn estimate(&self, part: P) -> Estimate;
}
