//! Rulesets that are written once, on sets of bits, for the solver and for the page alike.

use super::board::{Bits, Board, Symmetry, Wide, bits_needed, bounds};
use super::packed_solver::BySize;
use super::prover::Outlook;
use super::ruleset::{Census, Ruleset, Solver};
use super::shapes::Shapes;
use super::{Action, Cell, Description, Diagram, Grid, MoveKind, Rules};
use crate::IllegalPosition;
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Map, Player};

/// The cells of a move, each as a set of one: where it starts, where it ends, and what it shoots at.
pub(super) type Way<B> = [B; 3];

pub(super) trait Packed: Copy + 'static {
    const DESCRIPTION: &'static Description;
    const SYMMETRY: Symmetry = Symmetry::Full;
    /// About how many times the making of one option goes over the board.
    const PASSES: usize = 1;
    /// The shapes that a census fills, and the symbols that it fills them with.
    const CENSUS: (Shapes, &'static [u8]);

    fn moves<B: Bits>(board: &Board<B>, player: Player, each: impl FnMut(Way<B>));

    fn after<B: Bits>(board: &Board<B>, player: Player, way: Way<B>) -> Board<B>;

    fn manner(cells: [Cell; 3]) -> MoveKind;

    /// The cells of each independent part. One with no moves may be left out.
    fn parts<B: Bits>(board: &Board<B>, each: impl FnMut(B));

    /// A number that no option of `part` is better than, if only one player has any.
    fn best_possible<B: Bits>(_part: &Board<B>) -> Option<i64> {
        None
    }

    /// Whether `part` is quicker to prove than to solve in full. Where nearly every value is
    /// infinitesimal, none is.
    fn is_large<B: Bits>(_part: &Board<B>) -> bool {
        false
    }

    /// Asked only of a large part.
    fn outlook<B: Bits>(_part: &Board<B>) -> Outlook {
        Outlook::default()
    }

    /// A cell that makes the position illegal, and what completes "The position is illegal at a1: …".
    fn fault<B: Bits>(_board: &Board<B>) -> Option<IllegalPosition> {
        None
    }
}

fn whole(diagram: &Diagram) -> Board<Wide> {
    Board::of(diagram, &Vec::from_iter(diagram.grid.cells()))
}

impl<R: Packed> Ruleset for R {
    fn description(&self) -> &'static Description {
        R::DESCRIPTION
    }

    fn actions(&self, diagram: &Diagram, player: Player) -> Vec<Action> {
        let (board, mut actions) = (whole(diagram), Vec::new());
        R::moves(&board, player, |way| {
            let cells @ [from, to, _] = way.map(|it| board.cell(it));
            actions.push(Action { player, from, to, kind: R::manner(cells) });
        });
        actions.sort_by_key(|it| (it.from, it.to, it.stages().pop()));
        actions
    }

    fn after(&self, diagram: &Diagram, action @ Action { player, from, to, .. }: Action) -> Grid {
        let (board, target) = (whole(diagram), action.target());
        let after = R::after(&board, player, [from, to, target].map(|it| board.bit(it)));
        let changed = [board.open ^ after.open]
            .into_iter()
            .chain(Player::BOTH.map(|it| board.pieces[it] ^ after.pieces[it]));
        let symbol = |bit| {
            let content =
                R::DESCRIPTION.cell_kinds.iter().find(|it| after.holds(bit, it.appearance))?;
            Some((board.cell(bit), content.symbol))
        };
        diagram.grid.with(changed.flat_map(Bits::each).filter_map(symbol))
    }

    fn parts(&self, diagram: &Diagram) -> Vec<Vec<Cell>> {
        fn on<R: Packed, B: Bits>(diagram: &Diagram) -> Vec<Vec<Cell>> {
            let board = Board::<B>::of(diagram, &Vec::from_iter(diagram.grid.cells()));
            let mut parts = Vec::new();
            R::parts(&board, |part| parts.push(part.each().map(|it| board.cell(it)).collect()));
            parts.sort();
            parts
        }
        let is_small = bits_needed((diagram.grid.rows(), diagram.grid.columns())) <= u64::ROOM;
        if is_small { on::<R, u64>(diagram) } else { on::<R, Wide>(diagram) }
    }

    fn fault(&self, diagram: &Diagram) -> Option<IllegalPosition> {
        R::fault(&whole(diagram))
    }

    fn negative(&self, diagram: &Diagram) -> Grid {
        let (grid, last) = (diagram.with_colours_swapped(), diagram.grid.columns() - 1);
        match R::SYMMETRY {
            Symmetry::Full => grid,
            Symmetry::Facing => grid.remap(1, last + 1, 0, |(row, at)| (row, last - at)),
        }
    }

    fn census(&self, rules: Rules) -> Census {
        let ((shapes, symbols), blank) = (R::CENSUS, R::DESCRIPTION.blank.unwrap_or_default());
        let of_size = move |shapes: Vec<Vec<Cell>>| {
            let (mut keys, mut members) = (Map::default(), Vec::new());
            for cells in shapes {
                let [_, (rows, columns)] = bounds(&cells);
                let frame = Grid::from_fn(rows, columns, |_| blank);
                for number in 0..symbols.len().pow(cells.len() as u32) {
                    let digit = |place| number / symbols.len().pow(place) % symbols.len();
                    let filling =
                        cells.iter().zip(0..).map(|(&it, place)| (it, symbols[digit(place)]));
                    let diagram = rules.on(frame.with(filling));
                    let board = Board::<u64>::of(&diagram, &cells);
                    let is_new = || keys.insert(board.key(R::SYMMETRY).0, ()).is_none();
                    members.extend(
                        R::fault(&board).is_none().then(is_new).filter(|&it| it).map(|_| diagram),
                    );
                }
            }
            members
        };
        Box::new(shapes.by_size().take(R::DESCRIPTION.census.most).map(of_size))
    }

    fn solver(&self) -> Box<dyn Solver> {
        Box::new(BySize::<R>::new())
    }
}
