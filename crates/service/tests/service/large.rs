//! Sums that are too large for their walls, or for their canonical form.

use crate::support::ask;
use api::{Board, BoardQuestion, Focus, PartialResult, PlayQuestion, Progress, Request};
use api::{SenteQuestion, WallsQuestion};
use math::{Number, Player};
use service::Session;
use std::cell::RefCell;
use std::rc::Rc;

const BOARD: &str = include_str!("board-30.txt");

fn board_with_full_effort(text: &str) -> Board {
    Session::new().ask(&Request { full_effort: true, ..Request::new(text, BoardQuestion) }).unwrap()
}

#[test]
fn thirty_regions_have_stops_that_narrow_to_the_known_ones() {
    let heard = Rc::new(RefCell::new(Vec::new()));
    let recorder = heard.clone();
    let mut session = Session::new();
    session.listen(move |progress| {
        if let Progress::Partial(PartialResult::Stops(bounds)) = progress {
            recorder.borrow_mut().push(*bounds);
        }
    });
    let board = session.ask(&Request::new(BOARD, BoardQuestion)).unwrap();
    assert!(board.solution.is_err() && heard.borrow().len() > 1);
    for (player, stop) in [(Player::Left, Number::from(-23)), (Player::Right, Number::from(-33))] {
        assert_eq!(board.stop(player).as_ref(), Some(&stop));
        assert!(board.best_move(player).is_some());
        for bounds in heard.borrow().iter() {
            assert!(bounds[player].from <= stop && stop <= bounds[player].to);
        }
    }
}

#[test]
fn thirty_regions_can_be_played() {
    let game = ask(BOARD, PlayQuestion::new(Player::Right, Player::Left));
    assert_eq!((game.played.len(), game.best, game.outlook), (1, (-23).into(), (-23).into()));
}

#[test]
fn a_thousand_copies_have_the_walls_of_a_few() {
    let question = WallsQuestion::with_tree(Focus::default(), Vec::new());
    let few = ask("10×{5|{4|0}} + 3960", question.clone());
    let many = ask("1000×{5|{4|0}}", question);
    assert_eq!(many.thermograph, few.thermograph);
    assert!(many.summary.canonical.is_none() && many.at_tax(Player::Right, &Number::ZERO).is_cut);
}

#[test]
fn a_thousand_copies_are_one_region_of_a_board() {
    let few = board_with_full_effort("10×{5|{4|0}} + 3960 + {3|-1}");
    let many = board_with_full_effort("1000×{5|{4|0}} + {3|-1}");
    assert_eq!(many.solution.unwrap().thermograph, few.solution.unwrap().thermograph);
    assert_eq!((many.regions.len(), many.over_budget), (2, false));
}

#[test]
fn each_of_a_hundred_switches_has_its_crossover() {
    let switches: Vec<_> = (1..=100).map(|size| format!("±{size}")).collect();
    let sente = ask(&switches.join(" + "), SenteQuestion { mover: Player::Right });
    let answers = sente.follow_ups.into_iter().map(|follow_up| follow_up.answered.unwrap());
    let crossovers: Vec<_> = answers.map(|answered| answered.measures.crossover).collect();
    // Switches are taken in order, so the answer is the largest that is left.
    assert_eq!(crossovers, [vec![Number::from(100); 99], vec![99.into()]].concat());
}
