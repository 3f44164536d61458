//! The search for a winner, against canonical forms and against published results.

use math::{Meter, Player};
use rules::{Diagram, Grid, Rules, Solvers, Sum, Threads};
use theory::values::{UpStar, ValueCache, Values};
use theory::{Game, Outcome};

const THREE_THREADS: Threads = Threads {
    helpers: 2,
    run: |count, help, lead| {
        std::thread::scope(|scope| {
            for number in 1..=count {
                scope.spawn(move || help(number));
            }
            lead();
        });
    },
};

/// Rules, the symbols that cells are drawn from, and sizes at which parts are too large to be
/// replaced by their values at once.
type Family = (&'static str, &'static [u8], &'static [(usize, usize)]);

const LISTED: [Family; 10] = [
    ("Domineering", b".......#", &[(4, 5), (3, 6), (2, 10), (9, 2), (5, 4)]),
    ("Cram", b"........#", &[(4, 5), (3, 6), (2, 10)]),
    ("Clobber", b"xxxxoooo.", &[(3, 4), (2, 6), (1, 26), (4, 3)]),
    ("NoGo", b"........xo", &[(3, 3), (2, 5), (1, 14), (4, 2)]),
    ("Amazons", b".....#xo", &[(3, 3), (2, 4), (1, 9)]),
    ("Konane", b"xxoo...", &[(4, 5), (3, 6), (1, 16)]),
    ("ToadsAndFrogs", b"tf.", &[(1, 10), (1, 12)]),
    ("TopplingDominoes", b"llrre.", &[(1, 12)]),
    ("Snort", b"......LR", &[(1, 10), (1, 12)]),
    ("Col", b"......LR", &[(1, 10), (1, 12)]),
];

const USERS_OWN: [Family; 6] = [
    (r#"rules(left: "xo" -> ".x" any; right: "ox" -> ".o" any)"#, b"xxxooo.", &[(3, 4), (1, 16)]),
    (r###"rules(left: ".." -> "##" east; right: ".." -> "##" south)"###, b".......#", &[(4, 5)]),
    (r####"rules(left: "..." -> "###" any; right: ".." -> "##" east)"####, b".......#", &[(4, 4)]),
    (r#"rules(both: "xx." -> "..x" any)"#, b"xx.", &[(3, 4), (1, 16)]),
    (
        r#"rules(left: "t." -> ".t" east; right: "f." -> ".f" west, "ft." -> ".tf" west)"#,
        b"tf.",
        &[(1, 14)],
    ),
    (
        r##"rules(left: "ab" -> "b#" east, "c" -> "a" east; right: "bc" -> "#d" any, "da" -> "#b" south)"##,
        b"aabbccd",
        &[(3, 4), (2, 6)],
    ),
];

fn random_diagram((rules, symbols, sizes): Family, rng: &mut fastrand::Rng) -> Diagram {
    let (rows, columns) = sizes[rng.usize(..sizes.len())];
    let mut diagram =
        Rules::of_text(rules).unwrap().on(Grid::from_fn(rows, columns, |_| symbols[0]));
    for cell in diagram.grid.cells() {
        diagram = diagram.painted(cell, symbols[rng.usize(..symbols.len())]);
    }
    if ["Snort", "Col"].contains(&rules) {
        let edges = (0..columns * 3 / 2).map(|_| (rng.usize(..columns), rng.usize(..columns)));
        diagram = diagram.joined(edges);
    }
    if diagram.check().is_ok() { diagram } else { random_diagram((rules, symbols, sizes), rng) }
}

struct Referee<'a> {
    solvers: Solvers,
    values: Values<'a>,
}

fn with_referee(threads: Threads, test: impl FnOnce(&mut Referee)) {
    let meter = Meter::new(10);
    let values = Values { cache: &mut ValueCache::new(&meter), meter: &meter };
    test(&mut Referee { solvers: Solvers::all().with_threads(threads), values });
}

impl Referee<'_> {
    fn value(&mut self, sum: &Sum) -> Game {
        let mut terms = sum.values.clone();
        for diagram in &sum.diagrams {
            terms.extend(self.solvers.parts(diagram, &mut self.values).unwrap());
        }
        terms.into_iter().fold(Game::ZERO, |total, term| self.values.sum(total, term).unwrap())
    }

    fn named(&mut self, number: &str, ups: i32, nimber: u32) -> Game {
        self.values.number_up_star(&number.parse().unwrap(), UpStar { ups, nimber }).unwrap()
    }

    fn assert_search_agrees_with_values(&mut self, options: &[Sum]) {
        let values: Vec<Game> = options.iter().map(|option| self.value(option)).collect();
        self.assert_search_agrees_with(options, &values);
    }

    fn assert_search_agrees_with(&mut self, options: &[Sum], values: &[Game]) {
        for mover in Player::BOTH {
            let mut winning = Vec::new();
            for (index, &value) in values.iter().enumerate() {
                if self.values.as_good(mover, value, Game::ZERO).unwrap() {
                    winning.push(index);
                }
            }
            let found = self.solvers.winning_option(options, mover, &mut self.values).unwrap();
            let is_right = found.map_or(winning.is_empty(), |index| winning.contains(&index));
            assert!(is_right, "{mover} got {found:?}, and not one of {winning:?}, in {options:?}");
        }
    }

    fn winning_move(&mut self, diagram: &Diagram, starter: Player) -> Option<usize> {
        self.solvers.winning_option(&options(diagram, starter), starter, &mut self.values).unwrap()
    }
}

fn alone(diagram: &Diagram) -> Sum {
    Sum { diagrams: vec![diagram.clone()], values: Vec::new() }
}

fn options(diagram: &Diagram, player: Player) -> Vec<Sum> {
    diagram.actions(player).into_iter().map(|action| alone(&diagram.after(action))).collect()
}

/// A game less its own value is as close as a game can be, so any bound that is too bold shows.
fn assert_close_games_are_judged_rightly(families: &[Family], seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    for &family in families {
        with_referee(Threads::NONE, |referee| {
            for _ in 0..12 {
                let diagram = random_diagram(family, &mut rng);
                let value = referee.value(&alone(&diagram));
                let negative = referee.values.negative(value).unwrap();
                for (number, ups, nimber) in [
                    ("0", 0, 0),
                    ("0", 0, 1),
                    ("0", 1, 0),
                    ("0", -2, 1),
                    ("0", 0, 3),
                    ("-1/1024", 0, 0),
                ] {
                    let total = referee.named(number, ups, nimber);
                    let sum = Sum { values: vec![negative, total], ..alone(&diagram) };
                    referee.assert_search_agrees_with(&[sum], &[total]);
                }
                referee.assert_search_agrees_with_values(&options(&diagram, Player::Left));
            }
        });
    }
}

#[test]
fn every_listed_ruleset_agrees_with_its_canonical_forms() {
    assert_close_games_are_judged_rightly(&LISTED, 1);
}

#[test]
fn users_own_rules_agree_with_their_canonical_forms() {
    assert_close_games_are_judged_rightly(&USERS_OWN, 2);
}

#[test]
fn a_board_beside_any_number_has_the_winner_of_its_value() {
    let mut rng = fastrand::Rng::with_seed(3);
    let sparse_domineering: Family = ("Domineering", b"....#", &[(4, 5), (5, 4), (3, 7), (2, 11)]);
    let crowded_nogo: Family = ("NoGo", b"..xo", &[(4, 4), (3, 5), (1, 24)]);
    let families = [(sparse_domineering, 120), (crowded_nogo, 40)];
    for (family, count) in families.into_iter().chain(LISTED.map(|family| (family, 3))) {
        with_referee(Threads::NONE, |referee| {
            for _ in 0..count {
                let diagram = random_diagram(family, &mut rng);
                for number in
                    ["0", "1", "-1", "2", "-2", "3", "-3", "1/2", "-3/4", "1/3", "-100000"]
                {
                    let values = vec![referee.named(number, 0, 0)];
                    referee.assert_search_agrees_with_values(&[Sum { values, ..alone(&diagram) }]);
                }
            }
        });
    }
}

#[test]
fn sums_of_two_rulesets_agree_with_their_canonical_forms() {
    let mut rng = fastrand::Rng::with_seed(4);
    let families = [&LISTED[..], &USERS_OWN[..]].concat();
    with_referee(Threads::NONE, |referee| {
        for index in 0..4 * families.len() {
            let family = families[index % families.len()];
            let other = if rng.bool() { family } else { families[rng.usize(..families.len())] };
            let diagrams = [family, other].map(|family| random_diagram(family, &mut rng)).to_vec();
            referee.assert_search_agrees_with_values(&[Sum { diagrams, values: Vec::new() }]);
        }
    });
}

fn board(rules: &str, rows: usize, columns: usize) -> Diagram {
    let symbols = if rules == "Clobber" { b"xo" } else { b".." };
    let grid = Grid::from_fn(rows, columns, |(row, column)| symbols[(row + column) % 2]);
    Rules::named(rules).unwrap().on(grid)
}

#[test]
fn a_board_that_is_past_any_search_cancels_its_negative() {
    for rules in ["Domineering", "Clobber", "NoGo", "Cram"] {
        with_referee(Threads::NONE, |referee| {
            let large = board(rules, 9, 10);
            let difference = [Sum { diagrams: vec![large.negative(), large], values: Vec::new() }];
            for mover in Player::BOTH {
                let found = referee.solvers.winning_option(&difference, mover, &mut referee.values);
                assert_eq!(found, Ok(Some(0)), "{rules}");
            }
        });
    }
}

#[test]
fn boards_of_more_than_two_words_are_searched() {
    let clobber = Rules::named("Clobber").unwrap();
    let as_patterns = Rules::of_text(clobber.definition().unwrap()).unwrap();
    let mut diagrams = vec![board("Cram", 1, 128)];
    for stones in ["x".repeat(122) + "oxooxo", "xo".repeat(3) + &"o".repeat(60) + &"x".repeat(62)] {
        diagrams.extend([&clobber, &as_patterns].map(|rules| rules.read(&stones).unwrap()));
    }
    with_referee(Threads::NONE, |referee| {
        for diagram in &diagrams {
            referee.assert_search_agrees_with_values(&[alone(diagram)]);
        }
        // Only Right can move in one row.
        assert_eq!(referee.winning_move(&board("Domineering", 1, 128), Player::Left), None);
        assert!(referee.winning_move(&board("Domineering", 1, 128), Player::Right).is_some());
    });
}

/// The benchmarks check the larger ones.
#[test]
fn published_results_agree() {
    let second_player_wins = [
        ("Domineering", &[(5, 5), (2, 13)][..]),
        ("Clobber", &[(1, 6), (2, 6), (2, 9), (3, 6)]),
        ("NoGo", &[(1, 4), (3, 4), (4, 4)]),
        ("Cram", &[(4, 4), (5, 5)]),
    ];
    let first_player_wins = [
        ("Domineering", &[(6, 6), (2, 27)][..]),
        ("Clobber", &[(1, 60), (2, 10), (3, 7), (4, 4)]),
        ("NoGo", &[(1, 28)]),
        ("Cram", &[(4, 5), (3, 6)]),
    ];
    for (results, outcome) in
        [(second_player_wins, Outcome::Second), (first_player_wins, Outcome::First)]
    {
        for (rules, sizes) in results {
            for &(rows, columns) in sizes {
                with_referee(THREE_THREADS, |referee| {
                    let diagram = board(rules, rows, columns);
                    let wins = math::Sides::new(|starter| {
                        referee.winning_move(&diagram, starter).is_some()
                    });
                    assert_eq!(Outcome::from_wins(wins), outcome, "{rules} {rows}×{columns}");
                });
            }
        }
    }
}

#[test]
fn published_nimbers_of_cram_agree() {
    for (rows, columns, nimber) in [(4, 5, 2), (3, 6, 4)] {
        with_referee(Threads::NONE, |referee| {
            let diagram = board("Cram", rows, columns);
            let with_heap =
                |heap| Sum { values: vec![referee.named("0", 0, heap)], ..alone(&diagram) };
            let sums: Vec<Sum> = (0..8).map(with_heap).collect();
            let found = referee.solvers.winning_option(&sums, Player::Left, &mut referee.values);
            assert_eq!(found, Ok(Some(nimber)));
        });
    }
}

#[test]
fn threads_find_the_move_that_one_finds() {
    for diagram in [board("Clobber", 4, 5), board("Domineering", 6, 7), board("NoGo", 3, 5)] {
        let mut moves = Vec::new();
        for threads in [Threads::NONE, THREE_THREADS] {
            with_referee(threads, |referee| {
                moves.push(Player::BOTH.map(|starter| referee.winning_move(&diagram, starter)));
            });
        }
        assert_eq!(moves[0], moves[1], "{diagram}");
    }
}
