use crate::naive::{Naive, import};
use crate::support::*;
use math::Player;
use rules::{Diagram, Rules};
use std::collections::HashMap;
use thermograph::Store;

#[test]
fn the_cases_hold() {
    let mut store = Store::new();
    for row in rows(include_str!("cases/domineering.tsv")) {
        let game = value(&mut store, &format!("Domineering(\"{}\")", row[0]));
        let found = store.thermograph(game).unwrap();
        let (left, right) = (found.stop(Player::Left), found.stop(Player::Right));
        let figures = [&left, &right, &found.mean, &found.temperature].map(|it| it.to_string());
        assert_eq!(figures, row[1..], "{}", row[0]);
    }
}

fn diagram(rows: usize, columns: usize, is_free: &dyn Fn(usize, usize) -> bool) -> Diagram {
    let symbol = |row, column| if is_free(row, column) { '.' } else { '#' };
    let line = |row| (0..columns).map(|column| symbol(row, column)).collect::<String>();
    Rules::DEFAULT.read(&(0..rows).map(line).collect::<Vec<_>>().join("|")).unwrap()
}

/// The whole game tree of the free `cells`, with no splitting and no symmetry.
fn tree(
    naive: &mut Naive,
    cells: &[(usize, usize)],
    memo: &mut HashMap<Vec<(usize, usize)>, usize>,
) -> usize {
    if let Some(&known) = memo.get(cells) {
        return known;
    }
    let [left, right] = [(1, 0), (0, 1)].map(|(down, across)| {
        let pairs = cells.iter().map(|&(row, at)| [(row, at), (row + down, at + across)]);
        let option = |pair: [(usize, usize); 2]| {
            let rest: Vec<_> = cells.iter().copied().filter(|cell| !pair.contains(cell)).collect();
            tree(naive, &rest, memo)
        };
        pairs.filter(|pair| cells.contains(&pair[1])).map(option).collect()
    });
    let form = naive.form(left, right);
    memo.insert(cells.to_vec(), form);
    form
}

#[test]
fn values_agree_with_the_whole_game_tree() {
    let (mut store, mut naive) = (Store::new(), Naive::default());
    let mut rng = fastrand::Rng::with_seed(14);
    let mut memo = HashMap::new();
    for (rows, columns) in [(4, 4), (3, 5), (5, 3), (2, 7), (1, 9)].repeat(30) {
        let free = rng.u64(..) | rng.u64(..);
        let grid = diagram(rows, columns, &|row, at| free >> (row * columns + at) & 1 == 1);
        let game = store.diagram(&grid).unwrap();
        let ours = import(&mut naive, &mut store, game);
        let theirs = tree(&mut naive, &grid.cells_in_play().collect::<Vec<_>>(), &mut memo);
        assert!(naive.equal(ours, theirs), "{grid}");
    }
}

#[test]
fn a_region_too_wide_for_one_word_agrees_with_the_game_tree() {
    let (mut store, mut naive) = (Store::new(), Naive::default());
    for (rows, columns) in [(9, 8), (7, 7), (6, 7), (4, 12)] {
        let grid = diagram(rows, columns, &|row, at| row == 1 || at == 0);
        let game = store.diagram(&grid).unwrap();
        let ours = import(&mut naive, &mut store, game);
        let theirs =
            tree(&mut naive, &grid.cells_in_play().collect::<Vec<_>>(), &mut HashMap::new());
        assert!(naive.equal(ours, theirs), "{grid}");
    }
}

#[test]
fn the_connected_regions_are_the_free_polyominoes() {
    let counts: Vec<_> = Rules::DEFAULT.census().take(10).map(|regions| regions.len()).collect();
    assert_eq!(counts, [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655]);
}

#[test]
fn a_pasted_grid_has_one_row_a_line() {
    let grid = Rules::DEFAULT.read(" . . #\r\n. . .\r\n").unwrap().grid;
    assert_eq!(grid.to_string(), "..#|...");
}
