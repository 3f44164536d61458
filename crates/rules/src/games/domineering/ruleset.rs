//! The rules of Domineering, on a plain grid.

use super::cells::{FILLED, FREE, free_regions};
use super::polyominoes;
use super::solver::{DEFINITION, DomineeringSolver};
use crate::action::Action;
use crate::description::{Appearance, CellKind, CensusRange, Description, Layout, Opening};
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::phrase::Phrase::{Fixed, Naming, Temperature};
use crate::ruleset::{Arrangement, Census, Ruleset, Solver};
use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use math::Player;

pub(crate) struct Domineering;

impl Ruleset for Domineering {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "Domineering",
        title: "Domineering",
        rule: Naming(|left, right| {
            format!(
                "Cover two free cells with a domino. {left} plays vertically and {right} horizontally."
            )
        }),
        layout: Layout::Grid,
        is_in_cgsuite: true,
        opening: Some(Opening::Empty),
        cell_kinds: &[
            CellKind::new(".·□", Appearance::Empty, "Free", "a free cell"),
            CellKind::new("#■xX", Appearance::Blocked, "Filled", "a filled one"),
        ],
        blank: Some(FILLED),
        sample: "...|..#",
        examples: &[
            (Fixed("2×3"), "...|..."),
            (Fixed("3×4"), "....|....|...."),
            (Fixed("4×4"), "....|....|....|...."),
            (Fixed("7×7"), ".......|.......|.......|.......|.......|.......|......."),
            (Fixed("Split"), "...#..|...#..|######|..#...|.##.#."),
            (Temperature(2), ".#.##|...##|#....|#...#|###.."),
        ],
        reach: "44 cells, and the value for 28",
        census: CensusRange { members: "connected region", usual: 10, most: 12 },
    };
    const DEFINITION: Option<&'static str> = Some(DEFINITION);

    fn actions(position: Arrangement, player: Player) -> Vec<Action> {
        let is_free = |cell| position.grid.get(cell) == Some(FREE);
        let mut dominoes = Vec::new();
        for from @ (row, column) in position.grid.cells() {
            let to = player.pick((row + 1, column), (row, column + 1));
            if is_free(from) && is_free(to) {
                dominoes.push(Action::placing(player, from, to));
            }
        }
        dominoes
    }

    fn after(position: Arrangement, domino: Action) -> Grid {
        position.grid.with([(domino.from, FILLED), (domino.to, FILLED)])
    }

    fn parts(position: Arrangement) -> Vec<Vec<Cell>> {
        free_regions(position.grid)
    }

    /// Rows and columns change places.
    fn negative(Arrangement { grid, .. }: Arrangement) -> Grid {
        grid.remap(grid.columns(), grid.rows(), FILLED, |(row, column)| (column, row))
    }

    fn census() -> Census {
        Box::new(polyominoes::by_size())
    }

    fn solver() -> Box<dyn Solver> {
        Box::new(DomineeringSolver::default())
    }
}
