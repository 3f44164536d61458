//! Konane: jump over enemy stones in a straight line, and remove them.

use crate::action::MoveKind;
use crate::bitboard::{BitMove, Bitboard, BitboardRuleset};
use crate::census::shapes::Shapes;
use crate::contest::{Appraisal, Reach};
use crate::description::{CensusRange, Description, Layout, STONES};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::geometry::flood::flood;
use crate::phrase::Phrase::Fixed;
use crate::prover::Estimate;
use math::{Player, Sides};

/// A part with more stones than this goes to the prover.
const MOST_STONES_IN_SMALL_PART: u32 = 7;
// What each of these adds to a player's guessed lead, which only orders the prover's moves.
const JUMP_WEIGHT: i32 = 8;
const STONE_WEIGHT: i32 = 4;
/// A stone that touches an enemy is more often taken than taking.
const CONTACT_WEIGHT: i32 = -2;

pub(super) struct Konane;

impl BitboardRuleset for Konane {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "Konane",
        title: "Konane",
        rule: Fixed(
            "Jump along a row or a column over an enemy stone into an empty cell, and remove that \
             stone. You may keep jumping in the same direction.",
        ),
        layout: Layout::Grid,
        is_in_cgsuite: false,
        opening: None,
        cell_kinds: STONES,
        blank: Some(b'.'),
        sample: "xo.|o..",
        examples: &[
            (Fixed("A fight"), "..xox|.xo.o|.o..x|o...o"),
            (Fixed("A long jump"), "xo.o.o."),
            (Fixed("An opening"), "xoxo|o..x|xoxo|oxox"),
        ],
        reach: "24 stones, and the value for 18",
        census: CensusRange { members: "rectangle, with any stones on it,", usual: 8, most: 10 },
    };
    const CENSUS_SHAPES: Shapes = Shapes::Rectangles;
    const CENSUS_SYMBOLS: &'static [u8] = b".xo";

    fn for_each_move<B: Bits>(
        position: &Bitboard<B>,
        player: Player,
        mut visit: impl FnMut(BitMove<B>),
    ) {
        for direction in position.directions() {
            for mut to in landings(position, player, position.pieces[player], direction).members() {
                let from = to.shifted(-direction).shifted(-direction);
                while !to.is_empty() {
                    visit(BitMove::between(from, to));
                    to = landings(position, player, to, direction);
                }
            }
        }
    }

    fn play<B: Bits>(position: &Bitboard<B>, player: Player, played: BitMove<B>) -> Bitboard<B> {
        let first = played.from.min(played.to);
        let last = played.from.max(played.to);
        let bits_between = last - first;
        // Past the end of a row comes a bit that is never in play.
        let is_along_row = position.open & bits_between == bits_between;
        let path = if is_along_row {
            bits_between
        } else {
            flood(first, |reached| reached << position.stride() & bits_between)
        };
        let taken = path & position.pieces[player.opponent()];
        position.toggled(player, first | last).toggled(player.opponent(), taken)
    }

    fn move_kind(_to: Cell, _target: Cell) -> MoveKind {
        MoveKind::Travel
    }

    /// Stones travel across gaps, so the position is one part until no enemies touch.
    fn for_each_part<B: Bits>(position: &Bitboard<B>, mut visit: impl FnMut(B)) {
        if position.pieces.left.meets(position.beside(position.pieces.right)) {
            visit(position.open);
        }
    }

    fn is_large<B: Bits>(part: &Bitboard<B>) -> bool {
        part.occupied().count() > MOST_STONES_IN_SMALL_PART
    }

    /// Each move takes an enemy stone, so a player is behind by no more than their own stones.
    fn estimate<B: Bits>(part: &Bitboard<B>) -> Estimate {
        Estimate {
            size: part.occupied().count(),
            sure_lead: Sides::new(|player| -part.pieces[player].signed_count()),
            guess: prospects(part, Player::Left) - prospects(part, Player::Right),
        }
    }

    fn size<B: Bits>(part: &Bitboard<B>) -> u32 {
        part.occupied().count()
    }

    fn reach(_is_strip: bool) -> Option<Reach> {
        Some(Reach { small: 3, beside_larger: 12 })
    }

    fn appraise<B: Bits>(part: &Bitboard<B>) -> Appraisal {
        Self::estimate(part).into()
    }
}

/// Where one jump in `direction` takes the stones on `from`.
#[inline]
fn landings<B: Bits>(position: &Bitboard<B>, player: Player, from: B, direction: isize) -> B {
    let jumped = from.shifted(direction) & position.pieces[player.opponent()];
    jumped.shifted(direction) & position.empty()
}

#[inline]
fn prospects<B: Bits>(part: &Bitboard<B>, player: Player) -> i32 {
    let own = part.pieces[player];
    let in_contact = own & part.beside(part.pieces[player.opponent()]);
    let mut jumps = 0;
    for direction in part.directions() {
        jumps += landings(part, player, own, direction).signed_count();
    }
    JUMP_WEIGHT * jumps
        + STONE_WEIGHT * own.signed_count()
        + CONTACT_WEIGHT * in_contact.signed_count()
}
