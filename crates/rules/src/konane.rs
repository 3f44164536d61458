//! Konane: jump over enemy stones in a straight line, and remove them.

use super::kit::*;

#[derive(Clone, Copy)]
pub(super) struct Konane;

/// Where one jump by `step` takes the stones on `from`.
#[inline]
fn landings<B: Bits>(board: &Board<B>, player: Player, from: B, step: isize) -> B {
    (from.moved(step) & board.pieces[player.opponent()]).moved(step) & board.empty()
}

impl Packed for Konane {
    const DESCRIPTION: &'static Description = &Description {
        name: "Konane",
        title: "Konane",
        rule: "Jump along a row or a column over an enemy stone into an empty cell, and remove that \
               stone. You may jump on in the same direction.",
        layout: Layout::Grid,
        cell_kinds: STONES,
        blank: Some(b'.'),
        sample: "xo.|o..",
        examples: &[
            ("A fight", "..xox|.xo.o|.o..x|o...o"),
            ("A long jump", "xo.o.o."),
            ("An opening", "xoxo|o..x|xoxo|oxox"),
        ],
        reach: "18 stones",
        census: CensusRange { members: "rectangle, with any stones on it,", usual: 8, most: 10 },
    };
    const CENSUS: (Shapes, &'static [u8]) = (Shapes::Rectangles, b".xo");

    fn moves<B: Bits>(board: &Board<B>, player: Player, mut each: impl FnMut(Way<B>)) {
        for step in board.sides() {
            for mut to in landings(board, player, board.pieces[player], step).each() {
                let from = to.moved(-step).moved(-step);
                while !to.is_zero() {
                    each([from, to, to]);
                    to = landings(board, player, to, step);
                }
            }
        }
    }

    fn after<B: Bits>(board: &Board<B>, player: Player, [from, to, _]: Way<B>) -> Board<B> {
        let (low, high, [.., down]) = (from.min(to), from.max(to), board.sides());
        let between = high - low;
        // Past the end of a row comes a bit that is never in play.
        let is_in_a_row = board.open & between == between;
        let path = if is_in_a_row { between } else { flood(low, |it| it.moved(down) & between) };
        board
            .toggled(player, from | to)
            .toggled(player.opponent(), path & board.pieces[player.opponent()])
    }

    fn manner(_: [Cell; 3]) -> MoveKind {
        MoveKind::Travel
    }

    /// Stones travel across gaps, so the board is one part until no enemies touch.
    fn parts<B: Bits>(board: &Board<B>, mut each: impl FnMut(B)) {
        if board.pieces.left.meets(board.beside(board.pieces.right)) {
            each(board.open);
        }
    }

    fn is_large<B: Bits>(part: &Board<B>) -> bool {
        part.occupied().count_ones() > 7
    }

    /// Each move takes an enemy stone. A stone that touches an enemy is more often taken than taking.
    fn outlook<B: Bits>(part: &Board<B>) -> Outlook {
        let promise = |player: Player| {
            let (own, enemies) = (part.pieces[player], part.pieces[player.opponent()]);
            let jumps = part.sides().map(|step| landings(part, player, own, step).count());
            8 * jumps.iter().sum::<i32>() + 4 * own.count()
                - 2 * (own & part.beside(enemies)).count()
        };
        Outlook {
            size: part.occupied().count_ones(),
            sure_lead: Sides::new(|it| -part.pieces[it].count()),
            guess: promise(Left) - promise(Right),
        }
    }
}
