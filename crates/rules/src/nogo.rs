//! NoGo: Go in which nothing may be captured.

use super::kit::*;

#[derive(Clone, Copy)]
pub(super) struct NoGo;

/// The stones of the groups that have no empty cell beside them.
#[inline]
fn smothered<B: Bits>(board: &Board<B>) -> B {
    let air = board.beside(board.empty());
    let of = |own: B| own ^ flood(own & air, |set| board.beside(set) & own);
    of(board.pieces.left) | of(board.pieces.right)
}

impl Packed for NoGo {
    const DESCRIPTION: &'static Description = &Description {
        name: "NoGo",
        title: "NoGo",
        rule: "Put a stone on an empty cell. Every group of either colour must keep an empty cell \
               beside it.",
        layout: Layout::Grid,
        cell_kinds: STONES,
        blank: None,
        sample: "..|.x",
        examples: &[
            ("A fight", "x...|.o..|xx.x"),
            ("A row", "......"),
            ("3×3", "...|...|..."),
            ("Split", "..xo..|..xo..|.xxoo."),
        ],
        reach: "12 empty cells",
        census: CensusRange {
            members: "rectangle, with any stones that can breathe,",
            usual: 8,
            most: 10,
        },
    };
    const PASSES: usize = 4;
    const CENSUS: (Shapes, &'static [u8]) = (Shapes::Rectangles, b".xo");

    fn moves<B: Bits>(board: &Board<B>, player: Player, each: impl FnMut(Way<B>)) {
        let is_legal = |&cell: &B| smothered(&board.toggled(player, cell)).is_zero();
        board.empty().each().filter(is_legal).map(|cell| [cell; 3]).for_each(each);
    }

    fn after<B: Bits>(board: &Board<B>, player: Player, [cell, ..]: Way<B>) -> Board<B> {
        board.toggled(player, cell)
    }

    fn manner(_: [Cell; 3]) -> MoveKind {
        MoveKind::Place
    }

    /// Two enemy stones that touch are only a wall to each other.
    fn parts<B: Bits>(board: &Board<B>, each: impl FnMut(B)) {
        let (empty, pieces) = (board.empty(), board.pieces);
        let along = |set: B, own: B| board.beside(set & (own | empty)) & (own | empty);
        groups(empty, |set| along(set, pieces.left) | along(set, pieces.right)).for_each(each);
    }

    fn fault<B: Bits>(board: &Board<B>) -> Option<IllegalPosition> {
        Some(IllegalPosition::GroupWithoutLiberty(board.cell(smothered(board).each().next()?)))
    }
}
