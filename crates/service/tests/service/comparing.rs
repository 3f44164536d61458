//! Comparisons and winning moves, against canonical forms.

use crate::support::{ask, sum_of_fights};
use api::{ComparisonQuestion, GridQuestion, PlayQuestion, WallsQuestion, WinningMovesQuestion};
use math::{Number, Player};
use present::words::{self, Wording, move_label, move_name};
use std::cmp::Ordering;
use theory::{Game, Relation};
use thermograph::{Position, Store};

const CLOSE: &str = "{0|{0|-2}}+^*+*2";
const FOUR_BY_FOUR: &str = "Domineering(\"....|....|....|....\")";

fn value(text: &str, store: &mut Store) -> Game {
    let mut position = Position::read(text, store).unwrap();
    position.value(position.root(), store).unwrap()
}

/// Sums in which the last move matters.
fn close_sums(seed: u64, count: usize) -> Vec<String> {
    let parts = [
        "0",
        "1",
        "-1/2",
        "*",
        "*2",
        "↑",
        "↓*",
        "±1",
        "{1|0}",
        "{0|-1}",
        "{1*|-1}",
        "{1,1*|-1↑}",
        "Tiny(2)",
        "Miny(1)",
        "{2|{0|-1}}",
        "{{1|0},0|-1}",
        "Domineering(\"..|.#\")",
        "Domineering(\".|.\")",
    ];
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut sums = Vec::new();
    for _ in 0..count {
        let terms: Vec<_> = (0..rng.usize(1..=4)).map(|_| rng.choice(parts).unwrap()).collect();
        sums.push(terms.join(" + "));
    }
    sums
}

#[test]
fn only_the_moves_that_win_are_listed() {
    let moves = ask(FOUR_BY_FOUR, WinningMovesQuestion);
    let mut names: Vec<_> = moves.left.iter().map(|winning| move_name(&winning.name)).collect();
    names.sort_unstable();
    assert_eq!(names, ["a2–a3", "b2–b3", "c2–c3", "d2–d3"]);
    assert_eq!(ask(CLOSE, WinningMovesQuestion).left.len(), 2);
    assert_eq!(ask("3", WinningMovesQuestion).left[0].to, "2");

    let mut store = Store::new();
    for text in close_sums(1, 300) {
        let moves = ask(&text, WinningMovesQuestion);
        let game = value(&text, &mut store);
        for player in Player::BOTH {
            let can_win = store.outcome(game).is_won_by_starter(player);
            assert_eq!(!moves[player].is_empty(), can_win, "{text}");
            let in_favour = player.pick(Ordering::Greater, Ordering::Less);
            for winning in &moves[player] {
                let after = value(&winning.to, &mut store);
                let order = store.compare(after, Game::ZERO).unwrap();
                assert!(order == Some(Ordering::Equal) || order == Some(in_favour), "{text}");
            }
        }
    }
}

#[test]
fn a_grid_shows_every_winning_move() {
    let grid = ask("Domineering(\"..........|..........\")", GridQuestion::default());
    let shown = grid.walls.best_actions(&Number::ZERO);
    let count = |player| shown.iter().filter(|action| action.player == player).count();
    assert_eq!(Player::BOTH.map(count), [10, 10]);
}

#[test]
fn at_tax_zero_a_losing_move_is_never_best_if_one_wins() {
    assert_eq!(
        ask(FOUR_BY_FOUR, GridQuestion::default()).walls.best_actions(&Number::ZERO).len(),
        8
    );
    for text in close_sums(2, 300) {
        let walls = ask(&text, WallsQuestion::default());
        for player in Player::BOTH {
            let rows = &walls.options[player];
            let at_zero = walls.at_tax(player, &Number::ZERO);
            assert_eq!(at_zero.wins, rows.iter().any(|row| row.wins), "{text}");
            assert!(at_zero.best.iter().all(|&index| rows[index].wins == at_zero.wins), "{text}");
            assert_eq!(at_zero.rest, at_zero.value, "{text}");
            for index in (0..rows.len()).filter(|&index| at_zero.wins && !rows[index].wins) {
                let said =
                    words::options::standing(&walls, player, index, Wording::TEXTBOOK).join(" ");
                assert!(
                    !said.contains("at tax 0") && !said.contains("for tax 0 "),
                    "{text}: {said}"
                );
            }
        }
    }
    let walls = ask("{1,1*|-5}-1", WallsQuestion::default());
    let line = walls.at_tax(Player::Left, &Number::ZERO).line;
    assert_eq!(line.into_iter().map(move_label).collect::<Vec<_>>(), ["1 − 1"]);
}

#[test]
fn the_opponent_wins_whenever_it_can() {
    let mut store = Store::new();
    for text in close_sums(3, 200) {
        let value = value(&text, &mut store);
        for opponent in Player::BOTH {
            let game = ask(&text, PlayQuestion::new(opponent.opponent(), opponent));
            let opponent_can_win = store.outcome(value).is_won_by_starter(opponent);
            assert_eq!(game.is_won_by_user, !opponent_can_win, "{text}");
        }
    }
}

#[test]
fn a_move_that_loses_the_game_is_marked() {
    let start = PlayQuestion { costs: true, ..PlayQuestion::new(Player::Left, Player::Left) };
    let game = ask(CLOSE, start.clone());
    let mut said = Vec::new();
    let mut first_losing_move = None;
    for (region_index, region) in game.regions.iter().enumerate() {
        for (option, choice) in region.choices.iter().enumerate() {
            said.push(words::board::cost(&game, choice, Wording::TEXTBOOK).unwrap());
            if !choice.wins {
                first_losing_move.get_or_insert((region_index, option));
            }
        }
    }
    said.sort_unstable();
    assert_eq!(
        said,
        ["best, and wins", "best, and wins", "loses the game", "loses the game", "loses the game"]
    );
    let game = ask(CLOSE, PlayQuestion { moves: vec![first_losing_move.unwrap()], ..start });
    assert!(game.played[0].gives_up_win && !game.played[1].gives_up_win && !game.is_won_by_user);
}

#[test]
fn a_relation_is_that_of_the_values_and_comes_with_its_moves() {
    let mut store = Store::new();
    for texts in close_sums(4, 400).chunks(2) {
        let first = value(&texts[0], &mut store);
        let second = value(&texts[1], &mut store);
        let minus_second = store.negative(second).unwrap();
        let difference = store.sum(first, minus_second).unwrap();
        let relation = Relation::of_difference(store.outcome(difference));
        let chain = ask(&texts.join(" >= "), ComparisonQuestion::default());
        let apart = ask(&texts[0], ComparisonQuestion { second: Some(texts[1].clone()) });
        for pair in [&chain.pairs[0], &apart.pairs[0]] {
            assert_eq!(pair.relation, relation, "{texts:?}");
            for player in Player::BOTH {
                let has_move = pair.winning_move[player].is_some();
                assert_eq!(has_move, relation.favours_starter(player), "{texts:?}");
            }
        }
        assert_eq!(chain.pairs[0].holds, matches!(relation, Relation::Greater | Relation::Equal));
    }
}

#[test]
fn a_chain_names_its_first_false_sign() {
    let chain = ask("G = {0|↑}; G = ↑+↑+* = ⇑ > 0", ComparisonQuestion::default());
    assert_eq!(chain.pairs.iter().map(|pair| pair.holds).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(words::comparison::truth(&chain), "False at step 2: ↑ + ↑ + * is confused with ⇑.");
    assert_eq!(words::comparison::relation(&chain, 0), "G equals ↑ + ↑ + *.");
}

#[test]
fn sums_whose_canonical_forms_are_out_of_reach_are_compared() {
    let sum = sum_of_fights(14);
    let comparison = ask(&format!("{sum} + ↑ > {sum}"), ComparisonQuestion::default());
    assert_eq!(comparison.pairs[0].relation, Relation::Greater);
}
