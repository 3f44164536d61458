//! Sums of many fights, against minimax and against the canonical form of the sum.

use crate::support::{Tree, number, rows, trees, value};
use fastrand::Rng;
use math::{Interval, Map, Number, Player};
use theory::{Account, Game, Outcome, Strategy};
use thermograph::{Position, Store, Style};

fn read_board(store: &mut Store, text: &str) -> Vec<Game> {
    let mut position = Position::read(text, store).unwrap();
    position.parts(position.root(), store).unwrap()
}

fn account(store: &mut Store, board: &[Game]) -> Account {
    let thermographs: Vec<_> = board.iter().map(|&game| store.thermograph(game).unwrap()).collect();
    Account::new(thermographs.iter().map(|thermograph| &**thermograph))
}

/// The score of a board on which every region is a number.
fn final_score(store: &Store, board: &[Game]) -> Number {
    board.iter().map(|&game| store.as_number(game).unwrap().clone()).sum()
}

/// The score when `first` follows `strategy`. It checks that each move is legal, and that the losses
/// explain the gap to best play.
fn played_score(store: &mut Store, start: &[Game], first: Player, strategy: Strategy) -> Number {
    let turns = store.play_out(start, first, strategy).unwrap();
    let mut board = start.to_vec();
    let mut expected = store.sum_stop(start, first).unwrap();
    for turn in turns {
        assert!(store.options(board[turn.played.region], turn.player).contains(&turn.played.to));
        board[turn.played.region] = turn.played.to;
        expected = expected - turn.player.gain(&turn.loss);
    }
    let score = final_score(store, &board);
    assert_eq!(score, expected, "the losses do not add up");
    score
}

type KnownScores = Map<(Vec<Game>, Player), Number>;

fn minimax(store: &mut Store, board: &[Game], player: Player, known: &mut KnownScores) -> Number {
    let key = (board.to_vec(), player);
    if let Some(score) = known.get(&key) {
        return score.clone();
    }
    let mut scores = Vec::new();
    for region in 0..board.len() {
        for option in store.options(board[region], player) {
            let mut after = board.to_vec();
            after[region] = option;
            scores.push(minimax(store, &after, player.opponent(), known));
        }
    }
    let best = scores.into_iter().max_by(|one, other| player.compare(one, other));
    let score = best.unwrap_or_else(|| final_score(store, board));
    known.insert(key, score.clone());
    score
}

/// Boards with several options a side, infinitesimals, and parts that cancel.
fn random_boards() -> Vec<String> {
    let mut rng = Rng::with_seed(12);
    let mut pool: Vec<_> = trees(12, 60, 2, 3).iter().map(Tree::to_string).collect();
    pool.extend(trees(13, 30, 3, 1).iter().map(Tree::to_string));
    pool.extend(["*", "↑", "↓*", "*2", "Tiny(2)", "1/3", "{1|1/3}", "±2"].map(String::from));
    let mut boards = Vec::new();
    for index in 0..240 {
        let [first, second, third, fourth] = std::array::from_fn(|_| rng.choice(&pool).unwrap());
        let remainder = ["1/2", "*", "↑"][index % 3];
        boards.push(match index % 4 {
            0 => format!("{first} + {second} - ({first}) + {third}"),
            1 => format!("{first} + {second} - canonical({first} + {second}) + {remainder}"),
            _ => format!("{first} + {second} + {third} + {fourth}"),
        });
    }
    boards
}

/// Twelve fights or more, so that the stops have a search of their own.
fn large_boards() -> Vec<String> {
    let mut rng = Rng::with_seed(30);
    let mut pool: Vec<_> = trees(30, 60, 2, 1).iter().map(Tree::to_string).collect();
    let specials = ["*", "↑", "*2", "Tiny(2)", "{1|1/3}", "±2", "{3/4|0}", "{2|{1|0},-1}"];
    pool.extend(specials.map(String::from));
    let mut store = Store::new();
    pool.retain(|text| {
        let game = value(&mut store, text);
        store.as_number(game).is_none()
    });
    let mut boards = vec![String::new(); 30];
    for board in &mut boards {
        for _ in 0..17 {
            let sign = ["+", "+", "-"][rng.usize(..3)];
            *board += &format!("{sign}({})", rng.choice(&pool).unwrap());
        }
    }
    boards
}

#[test]
fn the_cases_hold() {
    for row in rows(include_str!("cases/boards.tsv")) {
        let mut store = Store::new();
        let board = read_board(&mut store, row[0]);
        assert_eq!(store.sum_thermograph(&board).unwrap().mean, number(row[1]));
        for (player, expected) in Player::BOTH.into_iter().zip(&row[2..]) {
            assert_eq!(played_score(&mut store, &board, player, Strategy::Best), number(expected));
        }
    }
}

#[test]
fn the_hottest_move_is_not_always_the_best() {
    let mut store = Store::new();
    let board = read_board(&mut store, "3+{0|-3}+{0|-4}+{2|{0|-3}}");
    assert_eq!(played_score(&mut store, &board, Player::Left, Strategy::Best), 1.into());
    assert_eq!(played_score(&mut store, &board, Player::Left, Strategy::HottestFirst), 0.into());
}

#[test]
fn the_pruned_search_equals_minimax_and_the_canonical_sum() {
    for text in random_boards() {
        let mut store = Store::new();
        let mut position = Position::read(&text, &mut store).unwrap();
        let outcome = position.outcome(position.root(), &mut store).unwrap();
        let board = read_board(&mut store, &text);
        let searched = store.sum_thermograph(&board).unwrap();
        let sum = store.total(&board).unwrap();
        assert_eq!(searched, *store.thermograph(sum).unwrap(), "{text}");
        assert_eq!(outcome, store.outcome(sum), "{text}");
        let mut known = KnownScores::default();
        for player in Player::BOTH {
            let expected = minimax(&mut store, &board, player, &mut known);
            assert_eq!(searched.stop(player), expected, "{text}");
        }
    }
}

#[test]
fn best_play_and_sentestrat_stay_inside_the_bounds() {
    for text in random_boards() {
        let mut store = Store::new();
        let board = read_board(&mut store, &text);
        let account = account(&mut store, &board);
        for player in Player::BOTH {
            let Interval { from, to } = &account.bounds[player];
            for strategy in [Strategy::Best, Strategy::Sentestrat] {
                let score = played_score(&mut store, &board, player, strategy);
                assert!(*from <= score && score <= *to, "{text}: {player} gets {score}");
            }
        }
    }
}

#[test]
fn a_hundred_switches_are_taken_in_turn() {
    let mut store = Store::new();
    let text: String = (1..=100).map(|size| format!("±{size}")).collect();
    let board = read_board(&mut store, &text);
    let account = account(&mut store, &board);
    for (player, expected) in [(Player::Left, 50), (Player::Right, -50)] {
        assert_eq!(store.sum_stop(&board, player).unwrap(), expected.into());
        assert_eq!(account.estimate[player], expected.into());
    }
}

/// The answers for a board with its stop taken away, where the last move decides.
#[derive(Debug, PartialEq)]
struct LevelledAnswers {
    outcome: Outcome,
    best_region: usize,
    best_option: String,
}

fn levelled_answers(
    store: &mut Store,
    board: &[Game],
    player: Player,
    stop: &Number,
) -> LevelledAnswers {
    let mut levelled = board.to_vec();
    levelled.push(store.number(&-stop).unwrap());
    let best = store.best_move(&levelled, player).unwrap().unwrap();
    LevelledAnswers {
        outcome: store.sum_outcome(&levelled).unwrap(),
        best_region: best.region,
        best_option: store.text(best.to, Style::Plain).unwrap(),
    }
}

#[test]
fn the_search_for_stops_agrees_with_the_search_for_walls() {
    let mut inexact_bounds = 0;
    for text in large_boards() {
        // Two stores, so that neither search can use what the other has found.
        let mut walls_store = Store::new();
        let walls_board = read_board(&mut walls_store, &text);
        let mut stops_store = Store::new();
        let stops_board = read_board(&mut stops_store, &text);
        let thermograph = walls_store.sum_thermograph(&walls_board).unwrap();
        for player in Player::BOTH {
            let stop = thermograph.stop(player);
            for end in [None, Some(Player::Left), Some(Player::Right)] {
                let bounds = stops_store.narrow_sum_stop(&stops_board, player, end).unwrap();
                assert!(bounds.from <= stop && stop <= bounds.to, "{text}");
                if bounds.from < bounds.to {
                    inexact_bounds += 1;
                }
            }
            assert_eq!(stops_store.sum_stop(&stops_board, player).unwrap(), stop, "{text}");
            assert_eq!(
                levelled_answers(&mut stops_store, &stops_board, player, &stop),
                levelled_answers(&mut walls_store, &walls_board, player, &stop),
                "{text}"
            );
        }
    }
    assert!(inexact_bounds > 30, "{inexact_bounds}");
}

#[test]
fn a_follow_up_of_a_sum_is_that_of_its_canonical_form() {
    let mut compared = 0;
    for text in random_boards() {
        let mut store = Store::new();
        let board = read_board(&mut store, &text);
        for mover in Player::BOTH {
            if let Some(found) = store.sum_follow_up(&board, mover).unwrap() {
                let game = store.total(&board).unwrap();
                assert_eq!(Some(found.follow_up), store.follow_up(game, mover).unwrap(), "{text}");
                compared += 1;
            }
        }
    }
    assert!(compared > 20, "{compared}");
}
