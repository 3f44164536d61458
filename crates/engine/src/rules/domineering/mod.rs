//! Domineering: Left places vertical dominoes on a grid and Right horizontal ones.

mod polyominoes;
mod region;
mod solver;

use super::ruleset::{Content, Description, Ruleset};
use super::solver::Solver;
use super::{Action, Cell, Grid};
use crate::Player;
use alloc::boxed::Box;
use alloc::vec::Vec;

const FREE: u8 = b'.';
const FILLED: u8 = b'#';

pub(super) struct Domineering;

impl Ruleset for Domineering {
    fn description(&self) -> &'static Description {
        &Description {
            name: "Domineering",
            rule: "Left plays vertically and Right horizontally.",
            contents: &[
                Content { symbol: FREE, aliases: "·□", meaning: "a free cell" },
                Content { symbol: FILLED, aliases: "■xX", meaning: "a filled one" },
            ],
            blank: FILLED,
            sample: "...|..#",
            examples: &[
                ("2×3", "...|..."),
                ("3×4", "....|....|...."),
                ("4×4", "....|....|....|...."),
                ("2×10", "..........|.........."),
                ("Split", "...#..|...#..|######|..#...|.##.#."),
                ("Temperature 2", ".#.##|...##|#....|#...#|###.."),
            ],
        }
    }

    fn actions(&self, grid: &Grid, player: Player) -> Vec<Action> {
        let domino = |from @ (row, column): Cell| Action {
            player,
            from,
            to: player.pick((row + 1, column), (row, column + 1)),
        };
        let fits =
            |domino: &Action| [domino.from, domino.to].map(|it| grid.get(it)) == [Some(FREE); 2];
        grid.cells().map(domino).filter(fits).collect()
    }

    fn after(&self, grid: &Grid, domino: Action) -> Grid {
        grid.with([(domino.from, FILLED), (domino.to, FILLED)])
    }

    fn parts(&self, grid: &Grid) -> Vec<Grid> {
        grid.groups(FILLED)
    }

    fn census(&self) -> Box<dyn Iterator<Item = Vec<Grid>>> {
        Box::new(polyominoes::by_size())
    }

    fn solver(&self) -> Box<dyn Solver> {
        Box::new(solver::Bitboards::default())
    }
}
