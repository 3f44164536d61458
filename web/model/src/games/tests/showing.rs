use super::support::{action_named, diagram};
use crate::games::annotation::{annotate, describe_cell, is_movable, with_laid_pieces};
use crate::games::best_moves::{excuse, is_bold, listed_count};
use crate::games::cursor::{GridSize, cursor_after_key};
use crate::games::findings::Findings;
use crate::games::prompt::{game_over, instruction};
use api::BestActions;
use math::Number;
use math::Player::{Left, Right};
use present::Wording;
use present::figures::AnnotatedDiagram;
use rules::{Action, Cell};
use thermograph_link::Link;

const AMAZONS: &str = r#"Amazons("x..|.#o")"#;

fn at_lefts_turn(position: &str, picked: &[Cell]) -> AnnotatedDiagram {
    let link = Link { tool: Some(Left), ..Link::to(position) };
    annotate(diagram(position), &link, picked, None, &Findings::default(), &Number::ZERO).unwrap()
}

#[test]
fn only_covered_cells_that_could_be_a_piece_are_drawn_as_one() {
    let covered = [(Left, 0), (Left, 2), (Right, 1), (Right, 3), (Right, 99)];
    let annotated = with_laid_pieces(diagram(r##"Domineering("#.|#.")"##), &covered);
    assert_eq!(annotated.laid, [(Left, [(0, 0), (1, 0)])]);
}

#[test]
fn an_amazon_that_has_yet_to_shoot_is_shown_where_it_has_moved_to() {
    let annotated = at_lefts_turn(AMAZONS, &[(0, 0), (0, 2)]);
    assert_eq!(annotated.diagram.text(), "..x|.#o");
    assert_eq!(annotated.lit, [(0, 2)]);
}

#[test]
fn only_a_piece_that_can_move_holds_a_finger() {
    let annotated = at_lefts_turn(AMAZONS, &[]);
    assert_eq!(
        [(0, 0), (0, 1), (1, 2)].map(|cell| is_movable(&annotated, cell)),
        [true, false, false]
    );
}

#[test]
fn a_cell_is_described_by_its_name_its_content_and_its_edges() {
    let describe =
        |position, cell| describe_cell(&at_lefts_turn(position, &[]), cell, Wording::default());
    assert_eq!(describe(AMAZONS, (1, 2)).unwrap(), "c2, Right");
    assert_eq!(describe(r#"Snort("L-.-R")"#, (0, 1)).unwrap(), "b, Free, joined to a, joined to c");
    assert_eq!(describe(AMAZONS, (5, 5)), None);
}

#[test]
fn the_cursor_stays_on_the_grid_and_goes_along_a_graph() {
    let grid = GridSize { rows: 2, columns: 3 };
    assert_eq!(cursor_after_key("ArrowDown", (0, 2), grid, false), Some((1, 2)));
    assert_eq!(cursor_after_key("ArrowRight", (0, 2), grid, false), Some((0, 2)));
    assert_eq!(cursor_after_key("Escape", (0, 2), grid, false), None);
    let graph = GridSize { rows: 1, columns: 3 };
    assert_eq!(cursor_after_key("ArrowDown", (0, 1), graph, true), Some((0, 2)));
    assert_eq!(cursor_after_key("ArrowUp", (0, 1), graph, true), Some((0, 0)));
}

#[test]
fn the_prompt_follows_the_stages_of_a_move() {
    let action = action_named(&diagram(AMAZONS), Left, "a1–b1/a1");
    assert_eq!(
        [0, 1, 2].map(|picked| instruction(&action, picked)),
        ["choose a piece.", "choose where it goes.", "choose where the arrow lands."]
    );
}

#[test]
fn the_winner_is_named_as_the_user_knows_them() {
    let says = |computer| game_over(Left, computer, Wording::default());
    assert_eq!(says(None), "Left has no move, so Right wins.");
    assert_eq!(says(Some(Left)), "Left has no move, so you win.");
    assert_eq!(says(Some(Right)), "Left has no move, so the computer wins.");
}

fn winning_moves(count: usize, foremost: usize) -> BestActions {
    let actions = vec![Action::placing(Left, (0, 0), (1, 0)); count];
    BestActions { actions, foremost, wins: true, can_move: true }
}

#[test]
fn a_long_list_is_cut_short_and_bold_only_if_that_tells_moves_apart() {
    assert_eq!(listed_count(&winning_moves(9, 1), false), 6);
    assert_eq!(listed_count(&winning_moves(9, 1), true), 9);
    assert_eq!(listed_count(&winning_moves(2, 1), false), 2);
    assert_eq!([0, 1].map(|index| is_bold(&winning_moves(2, 1), index)), [true, false]);
    assert_eq!([0, 1].map(|index| is_bold(&winning_moves(2, 2), index)), [false, false]);
}

#[test]
fn a_list_without_a_good_move_says_why() {
    let losing = BestActions { wins: false, ..winning_moves(1, 1) };
    let unlisted = BestActions { wins: false, ..winning_moves(0, 0) };
    let stuck = BestActions { can_move: false, ..unlisted.clone() };
    assert_eq!(excuse(&winning_moves(1, 1), &Number::ZERO), None);
    assert_eq!(excuse(&losing, &Number::ZERO), Some("every move loses"));
    assert_eq!(excuse(&losing, &Number::ONE), None);
    assert_eq!(excuse(&unlisted, &Number::ONE), Some("no move gains enough to pay the tax"));
    assert_eq!(excuse(&stuck, &Number::ZERO), Some("there is no move"));
}
