//! What a game of pieces on a grid or a strip has to say about itself.

use super::key::Symmetry;
use super::position::Bitboard;
use crate::action::MoveKind;
use crate::census::shapes::Shapes;
use crate::contest::{Appraisal, Reach};
use crate::description::Description;
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::prover::Estimate;
use crate::ruleset::IllegalPosition;
use math::{Player, Sides};

/// The cells of a move, each as a set of one.
#[derive(Clone, Copy)]
pub struct BitMove<B> {
    pub from: B,
    pub to: B,
    /// A third cell, such as the one that is shot at, or else `to` again.
    pub target: B,
}

impl<B: Bits> BitMove<B> {
    /// A move with no third cell.
    #[inline]
    pub fn between(from: B, to: B) -> Self {
        Self { from, to, target: to }
    }
}

/// The rules of a game on a [`Bitboard`]. Each such game is a [`Ruleset`](crate::Ruleset), with a
/// solver and a census.
///
/// No game may have both blocked cells and shared pieces, and a shared piece may not move.
pub trait BitboardRuleset: 'static {
    const DESCRIPTION: &'static Description<'static>;
    /// The same game as `rules(…)`, if patterns can say it.
    const DEFINITION: Option<&'static str> = None;
    /// The shapes that a census fills.
    const CENSUS_SHAPES: Shapes;
    /// The symbols that it fills them with.
    const CENSUS_SYMBOLS: &'static [u8];
    const SYMMETRY: Symmetry = Symmetry::Full;
    /// About how many times the making of one option goes over the cells. The meter charges by it.
    const PASSES: usize = 1;

    /// Visits each of `player`'s moves. No two may have the same three cells.
    fn for_each_move<B: Bits>(
        position: &Bitboard<B>,
        player: Player,
        visit: impl FnMut(BitMove<B>),
    );

    fn play<B: Bits>(position: &Bitboard<B>, player: Player, played: BitMove<B>) -> Bitboard<B>;

    /// How the move with these two of its cells is named and drawn.
    fn move_kind(to: Cell, target: Cell) -> MoveKind;

    /// Visits the cells of each independent part. One with no moves may be left out.
    fn for_each_part<B: Bits>(position: &Bitboard<B>, visit: impl FnMut(B));

    /// Refuses a position that no game could lead to.
    fn check_legal<B: Bits>(_position: &Bitboard<B>) -> Result<(), IllegalPosition> {
        Ok(())
    }

    /// A number that no option of `part` is better than, if only one player has any.
    fn best_possible<B: Bits>(_part: &Bitboard<B>) -> Option<i64> {
        None
    }

    /// Whether `part` is quicker to prove than to solve in full. Where nearly every value is
    /// infinitesimal, none is.
    fn is_large<B: Bits>(_part: &Bitboard<B>) -> bool {
        false
    }

    /// This is asked only of a large part, so a ruleset that has any must give its own.
    fn estimate<B: Bits>(_part: &Bitboard<B>) -> Estimate {
        Estimate::default()
    }

    // The rest are hints for the search for a winner. Only `shortened` and the sure leads of
    // `appraise` bear on its answers.

    /// How much play is left in `part`, in the units of [`reach`](Self::reach).
    fn size<B: Bits>(part: &Bitboard<B>) -> u32 {
        part.open.count()
    }

    /// `None` if the value of any part is quickly had. A game with shared pieces must give that.
    fn reach(_is_strip: bool) -> Option<Reach> {
        Some(Reach { small: 8, beside_larger: 12 })
    }

    /// A part of a strip that has the same value, and no more cells.
    fn shortened<B: Bits>(part: Bitboard<B>) -> Bitboard<B> {
        part
    }

    fn appraise<B: Bits>(part: &Bitboard<B>) -> Appraisal {
        Appraisal::by_moves(Sides::new(|player| {
            let mut moves = 0;
            Self::for_each_move(part, player, |_| moves += 1);
            moves
        }))
    }
}
