//! Domineering's own solver, against known values and against the whole game tree.

use crate::naive::{Naive, import};
use crate::support::{rows, value};
use math::{Player, Sides};
use rules::{Cell, Diagram, Grid, Rules};
use std::collections::HashMap;
use thermograph::Store;

fn domineering() -> Rules {
    Rules::named("Domineering").unwrap()
}

fn diagram(rows: usize, columns: usize, is_free: impl Fn(Cell) -> bool) -> Diagram {
    domineering().on(Grid::from_fn(rows, columns, |cell| if is_free(cell) { b'.' } else { b'#' }))
}

/// Whole game trees, made with no splitting and no symmetry.
#[derive(Default)]
struct GameTrees {
    naive: Naive,
    by_free_cells: HashMap<Vec<Cell>, usize>,
}

impl GameTrees {
    fn tree(&mut self, free: &[Cell]) -> usize {
        if let Some(&known) = self.by_free_cells.get(free) {
            return known;
        }
        let options = Sides::new(|player| self.options(free, player));
        let tree = self.naive.form(options.left, options.right);
        self.by_free_cells.insert(free.to_vec(), tree);
        tree
    }

    fn options(&mut self, free: &[Cell], player: Player) -> Vec<usize> {
        let mut options = Vec::new();
        for &first @ (row, column) in free {
            let second = player.pick((row + 1, column), (row, column + 1));
            if free.contains(&second) {
                let mut rest = free.to_vec();
                rest.retain(|&cell| cell != first && cell != second);
                options.push(self.tree(&rest));
            }
        }
        options
    }

    fn assert_solver_agrees(&mut self, diagram: &Diagram, store: &mut Store) {
        let game = store.diagram(diagram).unwrap();
        let solved = import(&mut self.naive, store, game);
        let free: Vec<Cell> = diagram.cells_in_play().collect();
        let whole_tree = self.tree(&free);
        assert!(self.naive.equal(solved, whole_tree), "{diagram}");
    }
}

#[test]
fn the_cases_hold() {
    let mut store = Store::new();
    for row in rows(include_str!("cases/domineering.tsv")) {
        let game = value(&mut store, &format!("Domineering(\"{}\")", row[0]));
        let thermograph = store.thermograph(game).unwrap();
        let found = [
            thermograph.stop(Player::Left).to_string(),
            thermograph.stop(Player::Right).to_string(),
            thermograph.mean.to_string(),
            thermograph.temperature.to_string(),
        ];
        assert_eq!(found, row[1..], "{}", row[0]);
    }
}

#[test]
fn values_agree_with_the_whole_game_tree() {
    let mut store = Store::new();
    let mut trees = GameTrees::default();
    let mut rng = fastrand::Rng::with_seed(14);
    for (rows, columns) in [(4, 4), (3, 5), (5, 3), (2, 7), (1, 9)].repeat(30) {
        let free_bits = rng.u64(..) | rng.u64(..);
        let is_free = |(row, column)| free_bits >> (row * columns + column) & 1 == 1;
        trees.assert_solver_agrees(&diagram(rows, columns, is_free), &mut store);
    }
}

#[test]
fn a_region_too_wide_for_one_word_agrees_with_the_game_tree() {
    let mut store = Store::new();
    let mut trees = GameTrees::default();
    for (rows, columns) in [(9, 8), (7, 7), (6, 7), (4, 12)] {
        let two_arms = diagram(rows, columns, |(row, column)| row == 1 || column == 0);
        trees.assert_solver_agrees(&two_arms, &mut store);
    }
}

#[test]
fn the_connected_regions_are_the_free_polyominoes() {
    let counts: Vec<_> = domineering().census().take(10).map(|regions| regions.len()).collect();
    assert_eq!(counts, [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655]);
}

#[test]
fn a_pasted_grid_has_one_row_a_line() {
    let grid = Rules::DEFAULT.read(" . . #\r\n. . .\r\n").unwrap().grid;
    assert_eq!(grid.to_string(), "..#|...");
}
