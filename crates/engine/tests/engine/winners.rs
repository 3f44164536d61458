//! The search for a winner, and the way by values, against the canonical form of the whole.

use math::Player;
use theory::Outcome;
use thermograph::{Position, Start, Store, Style};

const DEFINITIONS: &str = "Hop = rules(left: \"x.\" -> \"#x\" any; right: \"o..\" -> \"##o\" east); \
    Named = Clobber(\"xxo|o.x\") - 1/2; ";
const TERMS: &[&str] = &[
    "Domineering(\"...|..#|...\")",
    "Domineering(\".|.|.|.\")",
    "Clobber(\"xoxo|ox..\")",
    "NoGo(\"..x..\")",
    "Amazons(\"x..|#.o\")",
    "Konane(\"xo.o.|o.xo.\")",
    "ToadsAndFrogs(\"tt.f.f\")",
    "TopplingDominoes(\"lrel\")",
    "Snort(\"L-.-.-R\")",
    "Col(\".-.-L\")",
    "Cram(\"...|..#\")",
    "Hackenbush(\"l(e;r)\")",
    "Hop(\"x..|o..\")",
    "Named",
    "3·Clobber(\"xxo\")",
    "{Clobber(\"xoo\"), 0 | {Domineering(\"..|..\") | -1}}",
    "{-3 | 2}",
    "Nim(2,3)",
    "Cutcake(2,4)",
    "cool(Domineering(\"..|..\"), 1/2)",
    "1",
    "3/4",
    "1/8",
    "*",
    "^",
    "{2|0}",
];

fn outcome_of_value(text: &str) -> Outcome {
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store).unwrap();
    let value = position.value(position.root(), &mut store).unwrap();
    store.outcome(value)
}

fn by_search(position: &mut Position, starter: Player, store: &mut Store) -> Start {
    position.start_by_search(position.root(), starter, store).unwrap()
}

fn by_values(position: &mut Position, starter: Player, store: &mut Store) -> Start {
    let root = position.root();
    Start {
        wins: position.wins_starting(root, starter, store).unwrap(),
        winning_move: position.winning_move_by_values(root, starter, store).unwrap(),
    }
}

fn assert_both_ways_are_right(text: &str) {
    let outcome = outcome_of_value(text);
    for way in [by_search, by_values] {
        let mut store = Store::new();
        let mut position = Position::read(text, &mut store).unwrap();
        for starter in Player::BOTH {
            let Start { wins, winning_move } = way(&mut position, starter, &mut store);
            assert_eq!(wins, outcome.is_won_by_starter(starter), "{starter} in {text}");
            assert_eq!(winning_move.is_some(), wins, "{starter} in {text}");
            let Some(played) = winning_move else { continue };
            let after = position.text(played.to, Style::Plain, &mut store).unwrap();
            let is_lost = outcome_of_value(&after).is_won_by_starter(starter.opponent());
            assert!(!is_lost, "{starter} moves from {text} to {after}");
        }
    }
}

#[test]
fn random_sums_of_mixed_terms_have_the_winners_of_their_values() {
    let mut random = fastrand::Rng::with_seed(29);
    for _ in 0..250 {
        let mut text = format!("{DEFINITIONS}0");
        for _ in 0..=random.usize(..3) {
            text += [" + ", " - "][random.usize(..2)];
            text += TERMS[random.usize(..TERMS.len())];
        }
        assert_both_ways_are_right(&text);
    }
}

#[test]
fn terms_that_cancel_leave_the_moves_in_the_others() {
    for term in TERMS {
        assert_both_ways_are_right(&format!("{DEFINITIONS}{term} - {term} + {term}"));
    }
}

#[test]
fn the_only_winning_move_may_be_in_a_number() {
    assert_both_ways_are_right("Domineering(\"..\") + 2");
    assert_both_ways_are_right("Domineering(\"#.|#.|..\") - 3/4");
}

#[test]
fn a_third_can_win_where_no_listed_move_does() {
    let mut store = Store::new();
    let mut position = Position::read("Domineering(\"..\") + 4/3", &mut store).unwrap();
    let left = by_search(&mut position, Player::Left, &mut store);
    assert_eq!(left, Start { wins: true, winning_move: None });
    assert!(!by_search(&mut position, Player::Right, &mut store).wins);
}
