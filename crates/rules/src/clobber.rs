//! Clobber: move a stone onto an enemy stone beside it, which is removed.

use super::kit::*;

#[derive(Clone, Copy)]
pub(super) struct Clobber;

impl Packed for Clobber {
    const DESCRIPTION: &'static Description = &Description {
        name: "Clobber",
        title: "Clobber",
        rule: "Move your stone onto an enemy stone beside it, and remove that one.",
        layout: Layout::Grid,
        cell_kinds: STONES,
        blank: Some(b'.'),
        sample: "xo|ox",
        examples: &[
            ("A huddle", "xox|oxo|.x."),
            ("Up", "xxo"),
            ("A row", "xoxoxox"),
            ("3×4", "xoxo|oxox|xoxo"),
            ("Split", "xo.xx|o..ox|.xo.."),
        ],
        reach: "17 stones",
        census: CensusRange { members: "connected group of stones", usual: 6, most: 8 },
    };
    const CENSUS: (Shapes, &'static [u8]) = (Shapes::JoinedBySides, b"xo");

    fn moves<B: Bits>(board: &Board<B>, player: Player, mut each: impl FnMut(Way<B>)) {
        for step in board.sides() {
            let victims = board.pieces[player].moved(step) & board.pieces[player.opponent()];
            victims.each().for_each(|to| each([to.moved(-step), to, to]));
        }
    }

    fn after<B: Bits>(board: &Board<B>, player: Player, [from, to, _]: Way<B>) -> Board<B> {
        board.toggled(player, from | to).toggled(player.opponent(), to)
    }

    fn manner(_: [Cell; 3]) -> MoveKind {
        MoveKind::Travel
    }

    /// No stone ever enters an empty cell, and nobody can move in a group of one colour.
    fn parts<B: Bits>(board: &Board<B>, each: impl FnMut(B)) {
        let (stones, movers) =
            (board.occupied(), board.pieces.left & board.beside(board.pieces.right));
        groups(movers, |set| board.beside(set) & stones).for_each(each);
    }
}
