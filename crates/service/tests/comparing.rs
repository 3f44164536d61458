//! Comparisons and winning moves, against canonical forms.

use api::*;
use math::{Number, Player};
use present::words::{self, Wording};
use service::Session;
use std::cmp::Ordering;
use theory::{Game, Relation};
use thermograph::{Position, Store};

const CLOSE: &str = "{0|{0|-2}}+^*+*2";
const FOUR_BY_FOUR: &str = "Domineering(\"....|....|....|....\")";

fn ask<T: TryFrom<Report>>(position: &str, question: Question) -> T {
    Session::new().ask(&Request::new(position, question)).unwrap()
}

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
    let mut sum =
        |_| Vec::from_iter((0..rng.usize(1..=4)).map(|_| rng.choice(parts).unwrap())).join(" + ");
    (0..count).map(&mut sum).collect()
}

#[test]
fn only_the_moves_that_win_are_listed() {
    let moves: WinningMoves = ask(FOUR_BY_FOUR, Question::WinningMoves);
    let mut names: Vec<_> = moves.left.iter().map(|it| &*it.name).collect();
    names.sort_unstable();
    assert_eq!(names, ["a2–a3", "b2–b3", "c2–c3", "d2–d3"]);
    assert_eq!(ask::<WinningMoves>(CLOSE, Question::WinningMoves).left.len(), 2);
    assert_eq!(ask::<WinningMoves>("3", Question::WinningMoves).left[0].to, "2");
    let mut store = Store::new();
    for text in close_sums(1, 300) {
        let (moves, game): (WinningMoves, _) =
            (ask(&text, Question::WinningMoves), value(&text, &mut store));
        for (player, moves) in Player::BOTH.into_iter().zip([moves.left, moves.right]) {
            assert_eq!(!moves.is_empty(), store.outcome(game).is_won_by_starter(player), "{text}");
            for played in moves {
                let after = value(&played.to, &mut store);
                let order = store.compare(after, Game::ZERO).unwrap();
                assert!(
                    [Some(Ordering::Equal), Some(player.pick(Ordering::Greater, Ordering::Less))]
                        .contains(&order),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_grid_shows_every_winning_move() {
    let text = "Domineering(\"..........|..........\")";
    let grid: GridReport = ask(text, Question::Diagram);
    let shown = grid.walls.best_actions(&Number::ZERO);
    let count = |player| shown.iter().filter(|action| action.player == player).count();
    assert_eq!(Player::BOTH.map(count), [10, 10]);
}

#[test]
fn at_tax_zero_a_losing_move_is_never_best_if_one_wins() {
    let grid: GridReport = ask(FOUR_BY_FOUR, Question::Diagram);
    assert_eq!(grid.walls.best_actions(&Number::ZERO).len(), 8);
    for text in close_sums(2, 300) {
        let walls: Walls = ask(&text, Question::Walls(Focus::default()));
        for player in Player::BOTH {
            let (rows, reading) = (&walls.options[player], walls.at_tax(player, &Number::ZERO));
            assert_eq!(reading.wins, rows.iter().any(|row| row.wins), "{text}");
            assert!(reading.best.iter().all(|&index| rows[index].wins == reading.wins), "{text}");
            assert_eq!(reading.rest, reading.value, "{text}");
            for index in (0..rows.len()).filter(|&index| reading.wins && !rows[index].wins) {
                let said =
                    words::options::standing(&walls, player, index, Wording::TEXTBOOK).join(" ");
                assert!(
                    !said.contains("at tax 0") && !said.contains("for tax 0 "),
                    "{text}: {said}"
                );
            }
        }
    }
    let walls: Walls = ask("{1,1*|-5}-1", Question::Walls(Focus::default()));
    assert_eq!(walls.at_tax(Player::Left, &Number::ZERO).line, ["1 − 1"]);
}

#[test]
fn the_opponent_wins_whenever_it_can() {
    let mut store = Store::new();
    for text in close_sums(3, 200) {
        let game = value(&text, &mut store);
        for first in Player::BOTH {
            let play: GameInPlay =
                ask(&text, Question::Play(GameSoFar::new(first.opponent(), first)));
            assert_eq!(
                play.is_won_by_user,
                !store.outcome(game).is_won_by_starter(first),
                "{text}"
            );
        }
    }
    let mut so_far = GameSoFar::new(Player::Left, Player::Left);
    so_far.costs = true;
    let play: GameInPlay = ask(CLOSE, Question::Play(so_far.clone()));
    let choices = play.regions.iter().flat_map(|region| &region.choices);
    let mut said: Vec<_> = choices
        .map(|choice| words::board::cost(&play, choice, Wording::TEXTBOOK).unwrap())
        .collect();
    said.sort_unstable();
    assert_eq!(
        said,
        ["best, and wins", "best, and wins", "loses the game", "loses the game", "loses the game"]
    );
    let region =
        play.regions.iter().position(|it| it.choices.iter().any(|choice| !choice.wins)).unwrap();
    so_far.moves =
        vec![(region, play.regions[region].choices.iter().position(|it| !it.wins).unwrap())];
    let play: GameInPlay = ask(CLOSE, Question::Play(so_far));
    assert!(play.steps[0].gives_up_win && !play.steps[1].gives_up_win && !play.is_won_by_user);
}

#[test]
fn a_relation_is_that_of_the_values_and_comes_with_its_moves() {
    let mut store = Store::new();
    for pair in close_sums(4, 400).chunks(2) {
        let [a, b] = [0, 1].map(|side| value(&pair[side], &mut store));
        let minus_b = store.negative(b).unwrap();
        let difference = store.sum(a, minus_b).unwrap();
        let relation = Relation::of_difference(store.outcome(difference));
        let chain: Comparison = ask(&pair.join(" >= "), Question::Compare);
        let apart: Comparison = ask(&pair[0], Question::CompareWith(pair[1].clone()));
        for step in [&chain.steps[0], &apart.steps[0]] {
            assert_eq!(step.relation, relation, "{pair:?}");
            for player in Player::BOTH {
                assert_eq!(
                    step.winning_move[player].is_some(),
                    relation.favours_starter(player),
                    "{pair:?}"
                );
            }
        }
        assert_eq!(chain.steps[0].holds, matches!(relation, Relation::Greater | Relation::Equal));
    }
}

#[test]
fn a_chain_names_its_first_false_step() {
    let chain: Comparison = ask("G = {0|↑}; G = ↑+↑+* = ⇑ > 0", Question::Compare);
    assert_eq!(chain.steps.iter().map(|step| step.holds).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(words::comparison::truth(&chain), "False at step 2: ↑ + ↑ + * is confused with ⇑.");
    assert_eq!(words::comparison::relation(&chain, 0), "G equals ↑ + ↑ + *.");
}

#[test]
fn sums_whose_canonical_forms_are_out_of_reach_are_compared() {
    let region = |i: i64| format!("{{{{{}|{}}}|{}}}", 9 + 2 * i, i % 5, -3 - i);
    let sum = (0..14).map(region).collect::<Vec<_>>().join("+");
    let comparison: Comparison = ask(&format!("{sum} + ↑ > {sum}"), Question::Compare);
    assert_eq!(comparison.steps[0].relation, Relation::Greater);
}
