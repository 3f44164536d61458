//! Toppling Dominoes: push one over, and all on that side fall with it.

use crate::action::MoveKind;
use crate::bitboard::{BitMove, Bitboard, BitboardRuleset};
use crate::census::shapes::Shapes;
use crate::contest::Reach;
use crate::description::{Appearance, CellKind, CensusRange, Description, Layout};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::phrase::Phrase::Fixed;
use math::{Player, Sides};

pub(super) struct TopplingDominoes;

impl BitboardRuleset for TopplingDominoes {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "TopplingDominoes",
        title: "Toppling Dominoes",
        rule: Fixed(
            "Topple one of your dominoes, or a shared one, to either side. It is removed, and so is \
             every domino on that side.",
        ),
        layout: Layout::Strip,
        is_in_cgsuite: true,
        opening: None,
        cell_kinds: &[
            CellKind::new(".·", Appearance::Empty, "Gap", "a gap"),
            CellKind::of_player("lL", Appearance::Tile(Some(Player::Left)), "Left’s domino"),
            CellKind::of_player("rR", Appearance::Tile(Some(Player::Right)), "Right’s"),
            CellKind::new("eE", Appearance::Tile(None), "Shared", "one that either may topple"),
        ],
        blank: Some(b'.'),
        sample: "lre",
        examples: &[
            (Fixed("A fight"), "lllrlerr"),
            (Fixed("A half"), "lrl"),
            (Fixed("A switch"), "lllrr"),
            (Fixed("A nimber"), "lrlrlr"),
        ],
        reach: "120 dominoes, and the value for 40",
        census: CensusRange { members: "row of dominoes", usual: 8, most: 10 },
    };
    const CENSUS_SHAPES: Shapes = Shapes::Rows;
    const CENSUS_SYMBOLS: &'static [u8] = b"lre";

    /// A move ends on the last domino that falls, and its target is the other end of the row.
    /// A domino that stands alone has a single move.
    fn for_each_move<B: Bits>(
        position: &Bitboard<B>,
        player: Player,
        mut visit: impl FnMut(BitMove<B>),
    ) {
        let Some((first, last)) = end_dominoes(position) else { return };
        for from in position.pieces[player].members() {
            visit(BitMove { from, to: first, target: last });
            if first != last {
                visit(BitMove { from, to: last, target: first });
            }
        }
    }

    fn play<B: Bits>(position: &Bitboard<B>, _player: Player, played: BitMove<B>) -> Bitboard<B> {
        let fallen = stretch(played.from.min(played.to), played.from.max(played.to));
        let mut after = *position;
        after.pieces = Sides::new(|owner| position.pieces[owner] & !fallen);
        after
    }

    fn move_kind(last_to_fall: Cell, other_end: Cell) -> MoveKind {
        MoveKind::Topple(if last_to_fall < other_end { Player::Left } else { Player::Right })
    }

    fn reach(_is_strip: bool) -> Option<Reach> {
        None
    }

    /// A gap does not stop the fall, so the row is one part, from its first domino to its last.
    fn for_each_part<B: Bits>(position: &Bitboard<B>, mut visit: impl FnMut(B)) {
        if let Some((first, last)) = end_dominoes(position) {
            visit(stretch(first, last));
        }
    }
}

/// The first domino and the last, if any stands.
fn end_dominoes<B: Bits>(position: &Bitboard<B>) -> Option<(B, B)> {
    let dominoes = position.occupied();
    if dominoes.is_empty() {
        return None;
    }
    Some((B::single(dominoes.lowest()), B::single(dominoes.highest())))
}

/// The cells from `first` to `last`, with both.
fn stretch<B: Bits>(first: B, last: B) -> B {
    (last - first) | last
}
