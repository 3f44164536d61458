use crate::support::*;
use math::*;
use std::collections::HashMap;
use theory::*;
use thermograph::*;

fn regions(store: &mut Store, text: &str) -> Vec<Game> {
    let mut position = Position::read(text, store).unwrap();
    position.parts(position.root(), store).unwrap()
}

fn result(store: &mut Store, regions: &[Game], first: Player, strategy: Strategy) -> Number {
    let turns = store.play_out(regions, first, strategy).unwrap();
    let mut board = regions.to_vec();
    let mut expected = store.sum_stop(regions, first).unwrap();
    for turn in turns {
        assert!(store.options(board[turn.played.region], turn.player).contains(&turn.played.to));
        board[turn.played.region] = turn.played.to;
        expected = expected - turn.player.gain(&turn.loss);
    }
    let total: Number = board.iter().map(|&game| store.as_number(game).unwrap().clone()).sum();
    assert_eq!(total, expected, "the losses do not add up");
    total
}

type Memo = HashMap<(Vec<Game>, Player), Number>;

fn minimax(store: &mut Store, board: &[Game], player: Player, memo: &mut Memo) -> Number {
    if let Some(known) = memo.get(&(board.to_vec(), player)) {
        return known.clone();
    }
    let mut results = Vec::new();
    for region in 0..board.len() {
        for option in store.options(board[region], player) {
            let mut next = board.to_vec();
            next[region] = option;
            results.push(minimax(store, &next, player.opponent(), memo));
        }
    }
    let settled = || board.iter().map(|&game| store.as_number(game).unwrap().clone()).sum();
    let best = results.into_iter().max_by(|a, b| player.compare(a, b)).unwrap_or_else(settled);
    memo.insert((board.to_vec(), player), best.clone());
    best
}

/// Boards with several options a side, infinitesimals, and parts that cancel.
fn random_boards() -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(12);
    let mut pool: Vec<_> = trees(12, 60, 2, 3).iter().map(Tree::to_string).collect();
    pool.extend(trees(13, 30, 3, 1).iter().map(Tree::to_string));
    pool.extend(["*", "↑", "↓*", "*2", "Tiny(2)", "1/3", "{1|1/3}", "±2"].map(String::from));
    let board = |index: usize| {
        let [a, b, c, d] = [(); 4].map(|()| rng.choice(&pool).unwrap());
        match index % 4 {
            0 => format!("{a} + {b} - ({a}) + {c}"),
            1 => format!("{a} + {b} - canonical({a} + {b}) + {}", ["1/2", "*", "↑"][index % 3]),
            _ => format!("{a} + {b} + {c} + {d}"),
        }
    };
    (0..240).map(board).collect()
}

#[test]
fn the_cases_hold() {
    for row in rows(include_str!("cases/boards.tsv")) {
        let mut store = Store::new();
        let board = regions(&mut store, row[0]);
        assert_eq!(store.sum_thermograph(&board).unwrap().mean, number(row[1]));
        for (player, expected) in Player::BOTH.into_iter().zip(&row[2..]) {
            assert_eq!(result(&mut store, &board, player, Strategy::Best), number(expected));
        }
    }
}

#[test]
fn the_hottest_move_is_not_always_the_best() {
    let mut store = Store::new();
    let board = regions(&mut store, "3+{0|-3}+{0|-4}+{2|{0|-3}}");
    assert_eq!(result(&mut store, &board, Player::Left, Strategy::Best), 1.into());
    assert_eq!(result(&mut store, &board, Player::Left, Strategy::HottestFirst), 0.into());
}

#[test]
fn the_pruned_search_equals_minimax_and_the_canonical_sum() {
    for text in random_boards() {
        let mut store = Store::new();
        let mut position = Position::read(&text, &mut store).unwrap();
        let outcome = position.outcome(position.root(), &mut store).unwrap();
        let board = regions(&mut store, &text);
        let searched = store.sum_thermograph(&board).unwrap();
        let sum = store.total(&board).unwrap();
        assert_eq!(searched, *store.thermograph(sum).unwrap(), "{text}");
        assert_eq!(outcome, store.outcome(sum), "{text}");
        let mut memo = Memo::new();
        for player in Player::BOTH {
            assert_eq!(
                searched.stop(player),
                minimax(&mut store, &board, player, &mut memo),
                "{text}"
            );
        }
    }
}

#[test]
fn best_play_and_sentestrat_stay_inside_the_bounds() {
    for text in random_boards() {
        let mut store = Store::new();
        let board = regions(&mut store, &text);
        let walls: Vec<_> = board.iter().map(|&game| store.thermograph(game).unwrap()).collect();
        let account = Account::new(walls.iter().map(|walls| &**walls));
        for player in Player::BOTH {
            let Interval { from, to } = &account.bounds[player];
            for strategy in [Strategy::Best, Strategy::Sentestrat] {
                let result = result(&mut store, &board, player, strategy);
                assert!(*from <= result && result <= *to, "{text}: {player} gets {result}");
            }
        }
    }
}

#[test]
fn a_hundred_switches_are_taken_in_turn() {
    let mut store = Store::new();
    let board = regions(&mut store, &(1..=100).map(|size| format!("±{size}")).collect::<String>());
    let walls: Vec<_> = board.iter().map(|&game| store.thermograph(game).unwrap()).collect();
    let account = Account::new(walls.iter().map(|walls| &**walls));
    for (player, expected) in [(Player::Left, 50), (Player::Right, -50)] {
        assert_eq!(store.sum_stop(&board, player).unwrap(), expected.into());
        assert_eq!(account.estimate[player], expected.into());
    }
}

/// Twelve fights or more, so that the stops have a search of their own.
fn large_boards() -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(30);
    let mut pool: Vec<_> = trees(30, 60, 2, 1).iter().map(Tree::to_string).collect();
    pool.extend(
        ["*", "↑", "*2", "Tiny(2)", "{1|1/3}", "±2", "{3/4|0}", "{2|{1|0},-1}"].map(String::from),
    );
    let store = &mut Store::new();
    pool.retain(|text| {
        let game = value(store, text);
        store.as_number(game).is_none()
    });
    let mut term =
        |_| format!("{}({})", ["+", "+", "-"][rng.usize(..3)], rng.choice(&pool).unwrap());
    (0..30).map(|_| (0..17).map(&mut term).collect()).collect()
}

#[test]
fn the_search_for_stops_agrees_with_the_search_for_walls() {
    let mut narrowed = 0;
    for text in large_boards() {
        let (mut by_walls, mut alone) = (Store::new(), Store::new());
        let (solved, board) = (regions(&mut by_walls, &text), regions(&mut alone, &text));
        let walls = by_walls.sum_thermograph(&solved).unwrap();
        for player in Player::BOTH {
            let stop = walls.stop(player);
            for end in [None, Some(Player::Left), Some(Player::Right)] {
                let bounds = alone.narrow_sum_stop(&board, player, end).unwrap();
                assert!(bounds.from <= stop && stop <= bounds.to, "{text}");
                narrowed += usize::from(bounds.from < bounds.to);
            }
            assert_eq!(alone.sum_stop(&board, player).unwrap(), stop, "{text}");
            // With the stop taken away, the last move decides.
            let answers = |store: &mut Store, board: &[Game]| {
                let level = [board, &[store.number(&-&stop).unwrap()]].concat();
                let best = store.best_move(&level, player).unwrap().unwrap();
                (
                    store.sum_outcome(&level).unwrap(),
                    best.region,
                    store.text(best.to, Style::Plain).unwrap(),
                )
            };
            assert_eq!(answers(&mut alone, &board), answers(&mut by_walls, &solved), "{text}");
        }
    }
    assert!(narrowed > 30, "{narrowed}");
}

#[test]
fn a_follow_up_of_a_sum_is_that_of_its_canonical_form() {
    let mut compared = 0;
    for text in random_boards() {
        let store = &mut Store::new();
        let board = regions(store, &text);
        for mover in Player::BOTH {
            if let Some(theory::SumFollowUp { follow_up: found, .. }) =
                store.sum_follow_up(&board, mover).unwrap()
            {
                let game = store.total(&board).unwrap();
                assert_eq!(Some(found), store.follow_up(game, mover).unwrap(), "{text}");
                compared += 1;
            }
        }
    }
    assert!(compared > 20, "{compared}");
}
