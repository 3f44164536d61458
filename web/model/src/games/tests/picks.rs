use super::support::{action_named, diagram, layout_of};
use crate::games::picks::{DragResult, MoveInProgress, Refusal, TapResult, can_be_picked};
use math::Player;
use present::Point;
use rules::Cell;

const AMAZONS: &str = r#"Amazons("x..|.#o|x..")"#;
const TOPPLING: &str = r#"TopplingDominoes("rlrl")"#;

fn lefts_move(position: &str, picked: &[Cell]) -> MoveInProgress {
    let diagram = diagram(position);
    let layout = layout_of(&diagram);
    MoveInProgress { diagram, layout, player: Player::Left, picked: picked.to_vec() }
}

fn tap(turn: &MoveInProgress, cell: Cell) -> TapResult {
    turn.tap(turn.layout.centre(cell))
}

fn plays(turn: &MoveInProgress, name: &str) -> TapResult {
    TapResult::Play(action_named(&turn.diagram, turn.player, name))
}

fn drag(turn: &MoveInProgress, from: Cell, to: Cell) -> DragResult {
    turn.drag(from, turn.layout.centre(to))
}

#[test]
fn a_tap_lays_the_domino_whose_middle_is_nearest() {
    let turn = lefts_move(r#"Domineering(".|.|.")"#, &[]);
    let middle = turn.layout.centre((1, 0));
    assert_eq!(turn.tap(middle + Point::new(0.0, -10.0)), plays(&turn, "a1–a2"));
    assert_eq!(turn.tap(middle + Point::new(0.0, 10.0)), plays(&turn, "a2–a3"));
    assert_eq!(turn.tap(middle), plays(&turn, "a2–a3"));
}

#[test]
fn an_amazon_takes_three_taps() {
    assert_eq!(tap(&lefts_move(AMAZONS, &[]), (0, 0)), TapResult::Pick(vec![(0, 0)]));
    let moving = lefts_move(AMAZONS, &[(0, 0)]);
    assert_eq!(tap(&moving, (0, 2)), TapResult::Pick(vec![(0, 0), (0, 2)]));
    let shooting = lefts_move(AMAZONS, &[(0, 0), (0, 2)]);
    assert_eq!(tap(&shooting, (0, 0)), plays(&shooting, "a1–c1/a1"));
}

#[test]
fn a_tap_on_the_picked_piece_puts_it_down_and_one_on_another_picks_that() {
    let turn = lefts_move(AMAZONS, &[(0, 0)]);
    assert_eq!(tap(&turn, (0, 0)), TapResult::Pick(vec![]));
    assert_eq!(tap(&turn, (2, 0)), TapResult::Pick(vec![(2, 0)]));
    assert_eq!(turn.tap(Point::new(-99.0, 0.0)), TapResult::Pick(vec![]));
}

#[test]
fn a_refusal_says_which_stage_went_wrong() {
    let refusal = |picked| tap(&lefts_move(AMAZONS, picked), (2, 2));
    assert_eq!(refusal(&[]), TapResult::Refuse(Refusal::NoPieceThatCanMove));
    assert_eq!(refusal(&[(0, 0)]), TapResult::Refuse(Refusal::OutOfPiecesReach));
    assert_eq!(refusal(&[(0, 0), (0, 2)]), TapResult::Refuse(Refusal::OutOfArrowsReach));

    let turn = lefts_move(r#"Domineering("..|.#")"#, &[]);
    assert_eq!(tap(&turn, (0, 1)), TapResult::Refuse(Refusal::AgainstTheRule));
    assert_eq!(turn.tap(Point::new(-99.0, 0.0)), TapResult::Nothing);
}

#[test]
fn a_picked_domino_topples_towards_the_tap_unless_that_is_on_another_of_ones_own() {
    let turn = lefts_move(TOPPLING, &[(0, 1)]);
    assert_eq!(tap(&turn, (0, 0)), plays(&turn, "b←"));
    assert_eq!(tap(&turn, (0, 2)), plays(&turn, "b→"));
    assert_eq!(tap(&turn, (0, 3)), TapResult::Pick(vec![(0, 3)]));
}

#[test]
fn a_hint_picks_its_domino_before_it_topples_it() {
    let unpicked = lefts_move(TOPPLING, &[]);
    let on_domino = unpicked.layout.centre((0, 1));
    let on_hint = on_domino + Point::new(0.0, unpicked.layout.radius + 10.0);
    assert_eq!(unpicked.tap_on_hint(on_domino), None);
    assert_eq!(unpicked.tap_on_hint(on_hint), Some(TapResult::Pick(vec![(0, 1)])));
    let picked = lefts_move(TOPPLING, &[(0, 1)]);
    assert_eq!(picked.tap_on_hint(on_hint), Some(plays(&picked, "b←")));
}

#[test]
fn a_drag_lays_a_domino_from_either_end() {
    let turn = lefts_move(r#"Domineering("..|..")"#, &[]);
    let laid = DragResult::Play(action_named(&turn.diagram, Player::Left, "a1–a2"));
    assert_eq!(drag(&turn, (0, 0), (1, 0)), laid);
    assert_eq!(drag(&turn, (1, 0), (0, 0)), laid);
    assert_eq!(drag(&turn, (0, 0), (0, 1)), DragResult::Nothing);
}

#[test]
fn a_drag_topples_a_domino_but_only_starts_an_amazons_move() {
    let turn = lefts_move(TOPPLING, &[]);
    let toppled = DragResult::Play(action_named(&turn.diagram, Player::Left, "b→"));
    assert_eq!(drag(&turn, (0, 1), (0, 3)), toppled);

    let turn = lefts_move(AMAZONS, &[]);
    assert_eq!(drag(&turn, (0, 0), (0, 2)), DragResult::PickAndTap);
    assert_eq!(drag(&turn, (1, 2), (0, 2)), DragResult::Nothing);
}

#[test]
fn a_links_picked_cells_count_only_if_they_begin_something() {
    let amazons = diagram(AMAZONS);
    assert!(can_be_picked(&amazons, Some(Player::Left), 1, &[(0, 0), (0, 1)]));
    assert!(!can_be_picked(&amazons, Some(Player::Right), 1, &[(0, 0)]));
    assert!(!can_be_picked(&amazons, None, 9, &[(0, 0)]));

    let graph = diagram(r#"Snort(".-.")"#);
    let join = graph.rules.description().cell_kinds.len();
    assert!(can_be_picked(&graph, None, join, &[(0, 1)]));
    assert!(!can_be_picked(&graph, None, join, &[(0, 2)]));
    assert!(!can_be_picked(&graph, None, 1, &[(0, 1)]));
}
