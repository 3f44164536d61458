//! Toppling Dominoes: push one over, and all on that side fall with it.

use super::kit::*;

#[derive(Clone, Copy)]
pub(super) struct TopplingDominoes;

fn ends<B: Bits>(board: &Board<B>) -> Option<(B, B)> {
    board.occupied().each().next().zip(board.occupied().each().last())
}

fn span<B: Bits>(first: B, last: B) -> B {
    (last - first) | last
}

impl Packed for TopplingDominoes {
    const DESCRIPTION: &'static Description = &Description {
        name: "TopplingDominoes",
        title: "Toppling Dominoes",
        rule: "Topple one of your dominoes, or a shared one, to either side. It goes, and so does \
               every domino on that side.",
        layout: Layout::Strip,
        cell_kinds: &[
            CellKind::new(".·", Appearance::Empty, "Gap", "a gap"),
            CellKind::new("lL", Appearance::Tile(Some(Left)), "Left", "Left’s domino"),
            CellKind::new("rR", Appearance::Tile(Some(Right)), "Right", "Right’s"),
            CellKind::new("eE", Appearance::Tile(None), "Shared", "one that either may topple"),
        ],
        blank: Some(b'.'),
        sample: "lre",
        examples: &[
            ("A fight", "lllrlerr"),
            ("A half", "lrl"),
            ("A switch", "lllrr"),
            ("A nimber", "lrlrlr"),
        ],
        reach: "40 dominoes",
        census: CensusRange { members: "row", usual: 8, most: 10 },
    };
    const CENSUS: (Shapes, &'static [u8]) = (Shapes::Rows, b"lre");

    /// A move ends on the last domino that falls, and its third cell is the other end of the row.
    /// One that stands alone has a single move.
    fn moves<B: Bits>(board: &Board<B>, player: Player, mut each: impl FnMut(Way<B>)) {
        let Some((first, last)) = ends(board) else { return };
        for from in board.pieces[player].each() {
            each([from, first, last]);
            if first != last {
                each([from, last, first]);
            }
        }
    }

    fn after<B: Bits>(board: &Board<B>, _: Player, [from, to, _]: Way<B>) -> Board<B> {
        let mut after = board.only(!span(from.min(to), from.max(to)));
        after.open = board.open;
        after
    }

    fn manner([_, to, other_end]: [Cell; 3]) -> MoveKind {
        MoveKind::Topple(if to < other_end { Left } else { Right })
    }

    /// A gap does not stop the fall, so the row is one part, from its first domino to its last.
    fn parts<B: Bits>(board: &Board<B>, each: impl FnMut(B)) {
        ends(board).map(|(first, last)| span(first, last)).into_iter().for_each(each);
    }
}
