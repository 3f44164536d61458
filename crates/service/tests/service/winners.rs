//! Who wins, and by which move, against canonical forms.

use crate::support::{ask, sum_of_fights, try_ask};
use api::{
    ComparisonQuestion, MoveName, PartialResult, Progress, Request, Start, Winner, WinnerQuestion,
};
use math::{Player, Sides};
use present::words::{self, Wording};
use service::Session;
use std::cell::RefCell;
use std::rc::Rc;
use theory::{Outcome, Relation};
use thermograph::{Position, Store};

fn winner(position: &str) -> Winner {
    ask(position, WinnerQuestion::default())
}

fn outcome_of_value(text: &str) -> Outcome {
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store).unwrap();
    let value = position.value(position.root(), &mut store).unwrap();
    store.outcome(value)
}

#[test]
fn each_winning_move_reads_back_as_a_position_that_the_opponent_loses() {
    for position in [
        "0",
        "-3/4",
        "{4|-1} + {2|0} - 1",
        "Nim(3,5,7) + Kayles(4)",
        "Hackenbush(\"l(l;rl)\") - 2",
        "Clobber(\"xoxo|ox..\") - Clobber(\"xxo\")",
        "3·Domineering(\"..|..\") + 1/2",
        "1000·{1|-1} + *",
        "Mine = rules(both: \"..\" -> \"##\" any); Mine(\"...|...\") + ^",
        "Go(\"xxxooo|x....o\") + Domineering(\"..|..\")",
    ] {
        let winner = winner(position);
        let outcome = outcome_of_value(position);
        assert_eq!(winner.outcome(), Some(outcome), "{position}");
        for starter in Player::BOTH {
            let opening = winner.winning_move(starter);
            assert_eq!(opening.is_some(), outcome.is_won_by_starter(starter), "{position}");
            if let Some(opening) = opening {
                let after = outcome_of_value(opening.to.as_ref().unwrap());
                assert!(!after.is_won_by_starter(starter.opponent()), "{position}: {opening:?}");
            }
        }
    }
}

#[test]
fn one_starter_can_be_asked_about_alone() {
    let question = WinnerQuestion { starter: Some(Player::Right) };
    let winner = ask("Domineering(\"..|..\") + 2", question);
    assert_eq!((winner.outcome(), &winner.starts.left), (None, &None));
    assert_eq!(winner.starts.right, Some(Start { wins: false, opening: None }));
}

#[test]
fn long_diagrams_that_begin_alike_go_by_their_numbers() {
    let [first, second] = ["xxo", "oox"].map(|end| format!("Clobber(\"{}{end}\")", ".".repeat(40)));
    let comparison = ask(&format!("{first} > {second}"), ComparisonQuestion::default());
    assert_eq!(
        words::comparison::truth(&comparison),
        "True: Position 1 is greater than Position 2."
    );
    let lefts = comparison.pairs[0].winning_move.left.as_ref().unwrap();
    assert!(matches!(lefts, MoveName::ActionInTerm { term, .. } if term == "term 1"), "{lefts:?}");
}

#[test]
fn a_third_wins_with_no_move_to_show() {
    let winner = winner("1/3");
    assert_eq!(winner.outcome(), Some(Outcome::Left));
    assert_eq!(winner.winning_move(Player::Left), None);
}

#[test]
fn large_sums_of_small_terms_take_little_of_the_budget() {
    let switches: Vec<_> = (1..=100).map(|size| format!("{{{size}|-{size}}}")).collect();
    let with_diagram = format!("{} + Domineering(\"...|...\")", sum_of_fights(14));
    for position in [switches.join("+"), with_diagram, "999·Domineering(\"..|..\")".into()] {
        let mut session = Session::new();
        session.listen(|progress| match progress {
            Progress::Share(share) => assert!(share < 0.05, "{share}"),
            Progress::Partial(result) => assert!(!matches!(result, PartialResult::Starts(_))),
        });
        let winner = session.ask(&Request::new(&position, WinnerQuestion::default())).unwrap();
        let outcome = winner.outcome().unwrap();
        for starter in Player::BOTH {
            assert_eq!(winner.winning_move(starter).is_some(), outcome.is_won_by_starter(starter));
        }
    }
}

#[test]
fn a_ko_and_a_game_that_repeats_are_refused() {
    let refusal = |position| {
        present::errors::failure(&try_ask(position, WinnerQuestion::default()).unwrap_err())
    };
    assert!(refusal("A={B|0}; B={9|A}; A").contains("canonical form"));
    let sliding = "Slide = rules(both: \"x.\" -> \".x\" any); Slide(\"x..\")";
    let by_value = try_ask(sliding, api::AnalysisQuestion::default()).unwrap_err();
    assert_eq!(refusal(sliding), present::errors::failure(&by_value));
}

#[test]
fn the_first_start_is_reported_while_the_second_is_searched() {
    let reports = Rc::new(RefCell::new(Vec::new()));
    let mut session = Session::new();
    let kept = Rc::clone(&reports);
    session.listen(move |progress| {
        if let Progress::Partial(PartialResult::Starts(starts)) = progress {
            kept.borrow_mut().push(*starts);
        }
    });
    let request = Request::new("Domineering(Grid.Empty(6,6))", WinnerQuestion::default());
    let winner = session.ask(&request).unwrap();
    assert_eq!(winner.outcome(), Some(Outcome::First));
    assert_eq!(reports.borrow()[0], Sides { left: winner.starts.left, right: None });
}

#[test]
fn a_board_and_its_negative_cancel_however_large_they_are() {
    let tall = "Domineering(Grid.Empty(10,9))";
    let wide = "Domineering(Grid.Empty(9,10))";
    assert_eq!(winner(&format!("{tall} + {wide}")).outcome(), Some(Outcome::Second));
    let winner = winner(&format!("{tall} + Domineering(\".|.\") - {tall}"));
    assert_eq!(winner.outcome(), Some(Outcome::Left));
    let name = &winner.winning_move(Player::Left).unwrap().name;
    assert_eq!(words::move_name(name), "a1–a2 in Domineering(\".|.\")");
}

#[test]
fn a_comparison_does_without_values_and_walls() {
    let question = ComparisonQuestion { second: Some("0".into()) };
    let comparison = ask("Domineering(Grid.Empty(7,7))", question);
    assert_eq!(comparison.pairs[0].relation, Relation::Confused);
    assert!(comparison.outlines.is_empty());
    let reason = words::comparison::reason(&comparison, 0, Wording::TEXTBOOK);
    assert!(reason[1].starts_with("Left wins by starting with the move"), "{reason:?}");
}
