//! Domineering: Left places vertical dominoes on a grid and Right horizontal ones.

mod broad;
mod polyominoes;
mod region;
mod solver;

use super::ruleset::{Census, Ruleset, Solver};
use super::{Action, Cell, CensusRange, CellKind, Description, Diagram, Grid, Layout, Appearance, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::Player;

const FREE: u8 = b'.';
const FILLED: u8 = b'#';

pub(super) struct Domineering;

impl Ruleset for Domineering {
    fn description(&self) -> &'static Description {
        const DESCRIPTION: Description = Description {
            name: "Domineering",
            title: "Domineering",
            rule: "Cover two free cells with a domino. Left plays vertically and Right horizontally.",
            layout: Layout::Grid,
            cell_kinds: &[
                CellKind::new(".·□", Appearance::Empty, "Free", "a free cell"),
                CellKind::new("#■xX", Appearance::Blocked, "Filled", "a filled one"),
            ],
            blank: Some(FILLED),
            sample: "...|..#",
            examples: &[
                ("2×3", "...|..."),
                ("3×4", "....|....|...."),
                ("4×4", "....|....|....|...."),
                ("2×10", "..........|.........."),
                ("Split", "...#..|...#..|######|..#...|.##.#."),
                ("Temperature 2", ".#.##|...##|#....|#...#|###.."),
            ],
            reach: "28 cells",
            census: CensusRange { members: "connected region", usual: 10, most: 12 },
        };
        &DESCRIPTION
    }

    fn actions(&self, Diagram { grid, .. }: &Diagram, player: Player) -> Vec<Action> {
        let domino = |from @ (row, column): Cell| {
            Action::placing(player, from, player.pick((row + 1, column), (row, column + 1)))
        };
        let fits =
            |domino: &Action| [domino.from, domino.to].map(|it| grid.get(it)) == [Some(FREE); 2];
        grid.cells().map(domino).filter(fits).collect()
    }

    fn after(&self, diagram: &Diagram, domino: Action) -> Grid {
        diagram.grid.with([(domino.from, FILLED), (domino.to, FILLED)])
    }

    fn parts(&self, diagram: &Diagram) -> Vec<Vec<Cell>> {
        let mut unvisited = diagram.grid.clone();
let mut regions = Vec::new();
for seed in diagram.grid.cells() {
if unvisited.get(seed) == Some(FILLED) { continue; }
let is_free = |cell| unvisited.get(cell).is_some_and(|symbol| symbol != FILLED);
let mut region = crate::flood_cells(seed, is_free);
for &cell in &region { unvisited.set(cell, FILLED); }
if region.len() > 1 { region.sort_unstable(); regions.push(region); }
}
regions
    }

    fn negative(&self, Diagram { grid, .. }: &Diagram) -> Grid {
        grid.remap(grid.columns(), grid.rows(), FILLED, |(row, column)| (column, row))
    }

    fn census(&self, rules: Rules) -> Census {
        Box::new(
            polyominoes::by_size()
                .map(move |grids| grids.into_iter().map(|it| rules.on(it)).collect()),
        )
    }

    fn solver(&self) -> Box<dyn Solver> {
        Box::new(solver::Bitboards::default())
    }
}
