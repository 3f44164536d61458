//! Toads and Frogs: two files of creatures that pass each other on a strip.

use super::kit::*;

#[derive(Clone, Copy)]
pub(super) struct ToadsAndFrogs;

impl Packed for ToadsAndFrogs {
    const DESCRIPTION: &'static Description = &Description {
        name: "ToadsAndFrogs",
        title: "Toads and Frogs",
        rule: "Left’s toads move right, and Right’s frogs left: one step to an empty square, or a hop \
               over one enemy to the empty square behind.",
        layout: Layout::Strip,
        cell_kinds: &[
            CellKind::new(".·□", Appearance::Empty, "Empty", "an empty square"),
            CellKind::new("tT", Appearance::Walker(Left), "Toad", "a toad"),
            CellKind::new("fF", Appearance::Walker(Right), "Frog", "a frog"),
        ],
        blank: None,
        sample: "t.f",
        examples: &[
            ("A fight", "ttf.t.f"),
            ("Up", "t.tff"),
            ("Three a side", "ttt...fff"),
            ("Split", "t..fttfft.t.f"),
        ],
        reach: "14 squares",
        census: CensusRange { members: "strip", usual: 8, most: 10 },
    };
    const SYMMETRY: Symmetry = Symmetry::Facing;
    const CENSUS: (Shapes, &'static [u8]) = (Shapes::Rows, b".tf");

    fn moves<B: Bits>(board: &Board<B>, player: Player, mut each: impl FnMut(Way<B>)) {
        let step = player.pick(1, -1);
        for from in board.pieces[player].each() {
            let next = from.moved(step);
            let to =
                if next.meets(board.pieces[player.opponent()]) { next.moved(step) } else { next };
            if to.meets(board.empty()) {
                each([from, to, to]);
            }
        }
    }

    fn after<B: Bits>(board: &Board<B>, player: Player, [from, to, _]: Way<B>) -> Board<B> {
        board.toggled(player, from | to)
    }

    fn manner(_: [Cell; 3]) -> MoveKind {
        MoveKind::Slide
    }

    /// Nothing in `ttff` ever moves or is hopped over, nor does a piece that faces an end.
    fn parts<B: Bits>(board: &Board<B>, each: impl FnMut(B)) {
        let (toads, frogs) = (board.pieces.left, board.pieces.right);
        let wall = toads & toads >> 1 & frogs >> 2 & frogs >> 3;
        let at_ends = toads & !(board.open >> 1) | frogs & !(board.open << 1);
        let stuck = at_ends | wall | wall << 1 | wall << 2 | wall << 3;
        let live = board.open ^ flood(stuck, |set| set >> 1 & toads | set << 1 & frogs);
        groups(board.occupied() & live, |set| (set << 1 | set >> 1) & live).for_each(each);
    }
}
