use crate::naive::{Naive, import};
use crate::support::*;
use std::collections::HashMap;
use thermograph::{Player, Position, Store};

#[test]
fn the_cases_hold() {
    let mut store = Store::new();
    for row in rows(include_str!("cases/rulesets.tsv")) {
        let game = value(&mut store, row[0]);
        assert_eq!(game, value(&mut store, row[1]), "{}", row[0]);
        assert_eq!(store.thermograph(game).unwrap().temperature, number(row[2]), "{}", row[0]);
    }
}

/// The whole game tree of `cells`, with no splitting and no symmetry.
fn clobber_tree(
    naive: &mut Naive,
    cells: &[u8],
    columns: usize,
    memo: &mut HashMap<Vec<u8>, usize>,
) -> usize {
    if let Some(&known) = memo.get(cells) {
        return known;
    }
    let pairs = (0..cells.len()).flat_map(|from| (0..cells.len()).map(move |to| (from, to)));
    let beside = pairs.filter(|(a, b)| {
        (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns) == 1
    });
    let [left, right] = [(b'x', b'o'), (b'o', b'x')].map(|stones| {
        let option = |(from, to): (usize, usize)| {
            let mut after = cells.to_vec();
            (after[from], after[to]) = (b'.', stones.0);
            clobber_tree(naive, &after, columns, memo)
        };
        beside
            .clone()
            .filter(|&(from, to)| (cells[from], cells[to]) == stones)
            .map(option)
            .collect()
    });
    let form = naive.form(left, right);
    memo.insert(cells.to_vec(), form);
    form
}

#[test]
fn clobber_agrees_with_the_whole_game_tree() {
    let (mut store, mut naive) = (Store::new(), Naive::default());
    let mut rng = fastrand::Rng::with_seed(16);
    for (rows, columns) in [(3, 3), (2, 5), (4, 2), (1, 9), (3, 4)].repeat(30) {
        let cells: Vec<_> = (0..rows * columns).map(|_| b"xxoo."[rng.usize(..5)]).collect();
        let text =
            String::from_utf8(cells.chunks(columns).collect::<Vec<_>>().join(&b'|')).unwrap();
        let game = value(&mut store, &format!("Clobber(\"{text}\")"));
        let ours = import(&mut naive, &mut store, game);
        let theirs = clobber_tree(&mut naive, &cells, columns, &mut HashMap::new());
        assert!(naive.equal(ours, theirs), "{text}");
    }
}

#[test]
fn clobber_names_its_moves_and_adds_to_other_games() {
    let mut store = Store::new();
    let mut position = Position::read("clobber('XO|o.')", &mut store).unwrap();
    let moves = position.moves(position.root(), Player::Left, &mut store).unwrap();
    let names: Vec<_> = moves.iter().map(|played| played.action.unwrap().to_string()).collect();
    assert_eq!(names, ["a1–b1", "a1–a2"]);
    assert_eq!(canonical("Clobber(\"xo\") + Domineering(\"..|.#\")"), "0");
    assert_eq!(canonical("Clobber(\"xx.o\").CanonicalForm"), "0");
}

#[test]
fn a_bad_grid_is_refused_by_its_own_ruleset() {
    let expected =
        "Row 2 has “#”. Write . for an empty cell, x for Left’s stone and o for Right’s.";
    assert_eq!(error("Clobber(\"xo|o#\")").to_string(), expected);
    let ragged = "Clobber(\"xo|o\")";
    assert_eq!(error(ragged).fixes()[0].apply(ragged), "Clobber(\"xo|o.\")");
    assert!(error("Clobber(xo)").to_string().ends_with("Clobber(\"xo|ox\")."));
}
