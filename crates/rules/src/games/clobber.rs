//! Clobber: move a stone onto an enemy stone beside it, which is removed.

use crate::action::MoveKind;
use crate::bitboard::{BitMove, Bitboard, BitboardRuleset};
use crate::census::shapes::Shapes;
use crate::contest::{Appraisal, Reach, SureLead};
use crate::description::{CensusRange, Description, Layout, Opening, STONES};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::geometry::flood::components;
use crate::phrase::Phrase::Fixed;
use math::{Player, Sides};

// What a stone adds to its player's guessed atomic weight, and what a move and a stone add to the
// effort. They were fitted to the work of searches on random strips and small boards.
/// One that touches no enemy can take back on a square beside it.
const SHELTERED_WEIGHT: i32 = 16;
const ALONE_WEIGHT: i32 = -16;
/// One whose only neighbour is an enemy.
const DANGLING_WEIGHT: i32 = -12;
const TWICE_ATTACKED_WEIGHT: i32 = -12;
const MOVE_EFFORT: i32 = 24;
const STONE_EFFORT: i32 = 8;

pub(super) struct Clobber;

impl BitboardRuleset for Clobber {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "Clobber",
        title: "Clobber",
        rule: Fixed("Move your stone onto an enemy stone beside it, and remove that one."),
        layout: Layout::Grid,
        is_in_cgsuite: true,
        opening: Some(Opening::Chequered),
        cell_kinds: STONES,
        blank: Some(b'.'),
        sample: "xo|ox",
        examples: &[
            (Fixed("A huddle"), "xox|oxo|.x."),
            (Fixed("Up"), "xxo"),
            (Fixed("1×40"), "xoxoxoxoxoxoxoxoxoxoxoxoxoxoxoxoxoxoxoxo"),
            (Fixed("3×4"), "xoxo|oxox|xoxo"),
            (Fixed("4×5"), "xoxox|oxoxo|xoxox|oxoxo"),
            (Fixed("Split"), "xo.xx|o..ox|.xo.."),
        ],
        reach: "24 stones or a row of 60, and the value for 17 stones",
        census: CensusRange { members: "connected group of stones", usual: 6, most: 8 },
    };
    const DEFINITION: Option<&'static str> =
        Some(r#"rules(left: "xo" -> ".x" any; right: "ox" -> ".o" any)"#);
    const CENSUS_SHAPES: Shapes = Shapes::JoinedBySides;
    const CENSUS_SYMBOLS: &'static [u8] = b"xo";

    fn for_each_move<B: Bits>(
        position: &Bitboard<B>,
        player: Player,
        mut visit: impl FnMut(BitMove<B>),
    ) {
        let own = position.pieces[player];
        let enemies = position.pieces[player.opponent()];
        for direction in position.directions() {
            let victims = own.shifted(direction) & enemies;
            for victim in victims.members() {
                visit(BitMove::between(victim.shifted(-direction), victim));
            }
        }
    }

    fn play<B: Bits>(position: &Bitboard<B>, player: Player, played: BitMove<B>) -> Bitboard<B> {
        position.toggled(player, played.from | played.to).toggled(player.opponent(), played.to)
    }

    fn move_kind(_to: Cell, _target: Cell) -> MoveKind {
        MoveKind::Travel
    }

    /// No stone ever enters an empty cell, and nobody can move in a group of one colour.
    fn for_each_part<B: Bits>(position: &Bitboard<B>, mut visit: impl FnMut(B)) {
        let stones = position.occupied();
        let movers = position.pieces.left & position.beside(position.pieces.right);
        for group in components(movers, |reached| position.beside(reached) & stones) {
            visit(group);
        }
    }

    /// A strip falls into few different parts, so long ones are worth their values.
    fn reach(is_strip: bool) -> Option<Reach> {
        let (small, beside_larger) = if is_strip { (20, 26) } else { (7, 9) };
        Some(Reach { small, beside_larger })
    }

    /// Every value is infinitesimal.
    fn appraise<B: Bits>(part: &Bitboard<B>) -> Appraisal {
        let Sides { left, right } = part.pieces;
        let count_moves = |direction| (left.shifted(direction) & right).signed_count();
        let moves: i32 = part.directions().into_iter().map(count_moves).sum();
        Appraisal {
            sure_lead: Sides::new(|_| SureLead::NEARLY_ZERO),
            guess: prospects(part, Player::Left) - prospects(part, Player::Right),
            effort: MOVE_EFFORT * moves + STONE_EFFORT * part.open.signed_count(),
        }
    }
}

#[inline]
fn prospects<B: Bits>(part: &Bitboard<B>, player: Player) -> i32 {
    let own = part.pieces[player];
    let enemies = part.pieces[player.opponent()];
    let alone = own & !part.beside(own);
    let twice_attacked = own & part.beside_two(enemies);
    SHELTERED_WEIGHT * (own & !part.beside(enemies)).signed_count()
        + ALONE_WEIGHT * alone.signed_count()
        + DANGLING_WEIGHT * (alone & !twice_attacked).signed_count()
        + TWICE_ATTACKED_WEIGHT * twice_attacked.signed_count()
}
