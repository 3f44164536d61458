//! Sums that are too large for their walls, or for their canonical form.

use api::*;
use math::{Interval, Number, Player, Sides};
use service::Session;
use std::cell::RefCell;
use std::rc::Rc;

const BOARD: &str = include_str!("board-30.txt");

fn ask<T: TryFrom<Report>>(text: &str, question: Question) -> T {
    let mut request = Request::new(text, question);
    request.insist = request.question == Question::Board;
    Session::new().ask(&request).unwrap()
}

#[test]
fn thirty_regions_have_stops_that_narrow_to_the_known_ones() {
    let (mut session, seen) =
        (Session::new(), Rc::new(RefCell::new(Vec::<Sides<Interval>>::new())));
    let watcher = seen.clone();
    session.watch_stops(move |bounds| watcher.borrow_mut().push(bounds.clone()));
    let board: Board = session.ask(&Request::new(BOARD, Question::Board)).unwrap();
    assert!(board.solution.is_err() && seen.borrow().len() > 1);
    for (player, stop) in [(Player::Left, Number::from(-23)), (Player::Right, Number::from(-33))] {
        assert_eq!(board.stop(player).as_ref(), Some(&stop));
        assert!(board.best_move(player).is_some());
        assert!(seen.borrow().iter().all(|it| it[player].from <= stop && stop <= it[player].to));
    }
}

#[test]
fn thirty_regions_can_be_played() {
    let game: GameInPlay = ask(BOARD, Question::Play(GameSoFar::new(Player::Right, Player::Left)));
    assert_eq!((game.steps.len(), game.best, game.outlook), (1, (-23).into(), (-23).into()));
}

#[test]
fn a_thousand_copies_have_the_walls_of_a_few() {
    let [few, many]: [Walls; 2] = ["10×{5|{4|0}} + 3960", "1000×{5|{4|0}}"]
        .map(|it| ask(it, Question::Tree(Focus::default(), Vec::new())));
    assert_eq!(many.thermograph, few.thermograph);
    assert!(many.summary.canonical.is_none() && many.at_tax(Player::Right, &Number::ZERO).is_cut);
}

#[test]
fn a_thousand_copies_are_one_region_of_a_board() {
    let [few, many]: [Board; 2] = ["10×{5|{4|0}} + 3960 + {3|-1}", "1000×{5|{4|0}} + {3|-1}"]
        .map(|it| ask(it, Question::Board));
    assert_eq!(many.solution.unwrap().thermograph, few.solution.unwrap().thermograph);
    assert_eq!((many.regions.len(), many.over_budget), (2, false));
}

#[test]
fn each_of_a_hundred_switches_has_its_crossover() {
    let switches = Vec::from_iter((1..=100).map(|it| format!("±{it}"))).join(" + ");
    let sente: Sente = ask(&switches, Question::Sente(Player::Right));
    let crossovers = Vec::from_iter(
        sente.follow_ups.iter().map(|it| it.answered.as_ref().unwrap().crossover.clone()),
    );
    // Switches are taken in order, so the answer is the largest that is left.
    assert_eq!(crossovers, [vec![Number::from(100); 99], vec![99.into()]].concat());
}
