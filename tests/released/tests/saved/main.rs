//! Values that release 0.1.0 serialised still deserialise, and mean the same.

use serde_json::from_str;
use thermograph::domineering::Domino;
use thermograph::{Player, Position, Store, Thermograph};
use thermograph_report::{Focus, OptionFate, Question, Report, Request, Session, Walls};

#[test]
fn a_thermograph() {
    let saved: Thermograph = from_str(include_str!("thermograph.json")).unwrap();
    let mut store = Store::new();
    let mut position = Position::read("{7,{14|6}|{1/3|-4}}", &mut store).unwrap();
    assert_eq!(saved, *position.thermograph(position.root(), &mut store).unwrap());
}

#[test]
fn a_request_of_each_kind() {
    let read = |line| from_str::<Request>(line).expect(line);
    let saved: Vec<_> = include_str!("requests.jsonl").lines().map(read).collect();
    for request in &saved {
        Session::new().answer(request).unwrap_or_else(|failure| panic!("{request:?}: {failure}"));
    }
    let mut focus = Focus::default();
    (focus.path, focus.canonical) = (vec![(Player::Right, 0)], true);
    let mut first = Request::new("{5|{4|0}}", Question::Walls(focus));
    (first.budget, first.insist) = (2, true);
    assert_eq!(saved[0], first);
}

#[test]
fn the_walls_of_a_position() {
    let saved: Walls = from_str(include_str!("walls.json")).unwrap();
    let request = Request::new("{7,7,{1|9},{14|6}|{0|-4}}", Question::Walls(Focus::default()));
    let fresh: Walls = Session::new().ask(&request).unwrap();
    assert_eq!(saved.thermograph, fresh.thermograph);
    assert_eq!(saved.construction, fresh.construction);
    assert_eq!(saved.options.left[1].fate, Some(OptionFate::Repeats(0)));
    assert_eq!(saved.at_tax(Player::Right, &1.into()).line, ["{0 | −4}", "0"]);
}

#[test]
fn the_walls_of_a_grid() {
    let saved: Report = from_str(include_str!("grid-walls.json")).unwrap();
    let walls = Walls::try_from(saved).unwrap();
    let domino = Domino { player: Player::Left, row: 0, column: 1 };
    assert_eq!(walls.options.left[1].domino, Some(domino));
}
