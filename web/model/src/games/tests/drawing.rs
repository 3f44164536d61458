use super::support::{diagram, diagram_of, layout_of};
use crate::games::brush::{cleared, painted, symbol_to_paint};
use crate::games::edits::{self, diagram_behind_value, read_side_length, replace_diagram};
use crate::games::graph::{GraphEdit, PlacedGraph, VertexTap, vertex_tap};
use crate::games::parts::{open_in, terms};
use crate::games::stroke::{Gesture, Pointer, Stroke};
use present::Point;
use rules::Grid;
use thermograph_link::{Link, View};

fn resize(link: &mut Link, rows: usize, columns: usize) {
    edits::resize(link, &diagram_of(link), rows, columns);
}

#[test]
fn a_brush_paints_its_own_symbol_or_else_empties_the_cell() {
    let clobber = diagram(r#"Clobber("xo.")"#);
    let symbols = [0, 1, 2, 3].map(|column| symbol_to_paint(&clobber, 2, (0, column)));
    assert_eq!(symbols, [Some(b'o'), Some(b'.'), Some(b'o'), None]);
}

#[test]
fn with_two_kinds_of_cell_every_brush_swaps_them() {
    let domineering = diagram(r#"Domineering(".#")"#);
    for brush in [0, 1, 7] {
        assert_eq!(symbol_to_paint(&domineering, brush, (0, 0)), Some(b'#'));
        assert_eq!(symbol_to_paint(&domineering, brush, (0, 1)), Some(b'.'));
    }
}

#[test]
fn clearing_keeps_a_grids_size_and_one_vertex_of_a_graph() {
    assert_eq!(cleared(&diagram(r#"Clobber("xo|ox")"#)).text(), "..|..");
    assert_eq!(cleared(&diagram(r#"Snort("L-.-R")"#)).text(), ".");
}

#[test]
fn a_name_and_a_comment_around_the_diagram_outlive_an_edit() {
    let mut link = Link::to(r#"G = Clobber("xo") // a fight"#);
    let old = diagram_of(&link);
    replace_diagram(&mut link, Some(&old), &diagram(r#"Clobber("xx")"#));
    assert_eq!(link.position, r#"G = Clobber("xx") // a fight"#);
}

#[test]
fn cells_that_are_cut_off_come_back_around_what_was_painted_meanwhile() {
    let mut link = Link::to(r#"Domineering("..|.#")"#);
    resize(&mut link, 1, 2);
    assert_eq!(link.uncut.as_deref(), Some("..|.#"));

    let cut = diagram_of(&link);
    edits::edit_diagram(&mut link, &cut, &painted(&cut, &[(0, 0)], b'#'));
    resize(&mut link, 2, 3);
    assert_eq!(link.position, r##"Domineering("#..|.#.")"##);
    assert_eq!(link.uncut, None);
}

#[test]
fn empty_cells_that_are_cut_off_are_not_kept() {
    let mut link = Link::to(r##"Domineering("#.|..")"##);
    resize(&mut link, 1, 1);
    assert_eq!(link.position, r##"Domineering("#")"##);
    assert_eq!(link.uncut, None);
}

#[test]
fn a_side_is_a_whole_number_that_a_grid_can_have() {
    assert_eq!(read_side_length(&Grid::MAX_SIDE.to_string(), 12), Some(Grid::MAX_SIDE));
    assert_eq!(read_side_length("41", 40), None);
    for typed in ["", "0", "-1", "2.5", &(Grid::MAX_SIDE + 1).to_string()] {
        assert_eq!(read_side_length(typed, 1), None, "{typed}");
    }
}

#[test]
fn a_value_that_is_asked_for_by_name_has_a_diagram_behind_it() {
    let behind = diagram_behind_value(r#"Clobber("xo").CanonicalForm "#);
    assert_eq!(behind, Some(diagram(r#"Clobber("xo")"#)));
    assert_eq!(diagram_behind_value("{1|0}.CanonicalForm"), None);
}

fn path_of_three() -> PlacedGraph {
    PlacedGraph { diagram: diagram(r#"Snort("L-.-R")"#), places: vec![(1, 1), (2, 2), (3, 3)] }
}

#[test]
fn an_edge_is_made_and_taken_away_from_either_end() {
    let ring = path_of_three().edited(GraphEdit::ToggleEdge((0, 2), (0, 0))).unwrap();
    assert_eq!(ring.diagram.edges, [(0, 1), (0, 2), (1, 2)]);
    assert_eq!(ring.edited(GraphEdit::ToggleEdge((0, 0), (0, 2))), Some(path_of_three()));
}

#[test]
fn the_other_vertices_keep_their_places() {
    let shorter = path_of_three().edited(GraphEdit::RemoveVertex((0, 0))).unwrap();
    assert_eq!(shorter.places, [(2, 2), (3, 3)]);
    assert_eq!(shorter.diagram, diagram(r#"Snort(".-R")"#));

    let moved = shorter.edited(GraphEdit::MoveVertex { vertex: (0, 1), place: (9, 9) }).unwrap();
    assert_eq!(moved.places, [(2, 2), (9, 9)]);
}

#[test]
fn a_full_graph_takes_no_more_vertices() {
    let add = GraphEdit::AddVertex { place: (0, 0) };
    let mut graph = path_of_three();
    while !graph.is_full() {
        graph = graph.edited(add).unwrap();
    }
    assert_eq!(graph.diagram.grid.columns(), Grid::MAX_SIDE);
    assert_eq!(graph.edited(add), None);
}

#[test]
fn a_tap_on_a_vertex_does_what_the_brush_says() {
    let graph = path_of_three().diagram;
    let join = graph.rules.description().cell_kinds.len();
    let remove = join - 1;
    assert_eq!(vertex_tap(&graph, 1, &[], (0, 1)), VertexTap::Paint);
    assert_eq!(vertex_tap(&graph, remove, &[], (0, 1)), VertexTap::Remove);
    assert_eq!(vertex_tap(&graph, join, &[], (0, 1)), VertexTap::StartEdge);
    assert_eq!(vertex_tap(&graph, join, &[(0, 1)], (0, 1)), VertexTap::CancelEdge);
    assert_eq!(vertex_tap(&graph, join, &[(0, 0)], (0, 1)), VertexTap::FinishEdge { from: (0, 0) });
}

fn finger_at(window_x: i32, window_y: i32) -> Pointer {
    let point = Point::new(window_x.into(), window_y.into());
    Pointer { id: 1, is_mouse: false, window_x, window_y, point }
}

#[test]
fn a_finger_paints_sideways_and_scrolls_up_and_down() {
    let stroke = Stroke::new(finger_at(50, 50));
    assert!(!stroke.should_begin(finger_at(62, 50)));
    assert!(stroke.should_begin(finger_at(37, 55)));
    assert!(!stroke.should_begin(finger_at(55, 90)));
    assert!(stroke.should_begin(Pointer { is_mouse: true, ..finger_at(55, 90) }));
}

#[test]
fn a_stroke_that_has_not_painted_is_a_tap_or_a_drag() {
    let mut stroke = Stroke::new(finger_at(50, 50));
    let from = Point::new(50.0, 50.0);
    assert_eq!(stroke.gesture(finger_at(62, 38)), Gesture::Tap(from));
    let far = finger_at(50, 63);
    assert_eq!(stroke.gesture(far), Gesture::Drag { from, to: far.point });
    stroke.symbol = Some(b'#');
    assert_eq!(stroke.gesture(far), Gesture::Painting);
}

#[test]
fn a_quick_stroke_skips_no_cell() {
    let layout = layout_of(&diagram(r#"Domineering(".....")"#));
    let mut stroke = Stroke::new(Pointer { point: layout.centre((0, 0)), ..finger_at(0, 0) });
    let mut cells = stroke.advance(layout.centre((0, 3)), &layout);
    cells.dedup();
    assert_eq!(cells, [(0, 0), (0, 1), (0, 2), (0, 3)]);
    assert_eq!(stroke.point, layout.centre((0, 3)));
}

#[test]
fn only_the_board_view_gets_the_sum_of_the_parts() {
    let position = r#"Domineering("..#...")"#;
    let parts = terms(&diagram(position), None);
    let mut link = Link { view: View::Games, ..Link::to(position) };
    open_in(&mut link, View::Sente, parts.clone());
    assert_eq!(link.position, position);

    link.switch_view(View::Games);
    open_in(&mut link, View::Board, parts);
    assert_eq!(link.position, r#"Domineering("..") + Domineering("...")"#);
    assert_eq!(link.view, View::Board);
}

#[test]
fn the_tab_and_the_button_give_board_the_same_parts_and_the_turn() {
    let position = r#"Domineering("..#..|..#..")"#;
    for (keys, turn) in [
        ("first=right", math::Player::Left),
        ("first=right&tool=left", math::Player::Left),
        ("tool=right", math::Player::Right),
    ] {
        let (games, _) = Link::read(&format!("v=2&view=games&{keys}&g={position}"));
        let mut by_button = games.clone();
        open_in(&mut by_button, View::Board, terms(&diagram(position), None));
        let mut by_tab = games;
        by_tab.switch_view(View::Board);
        for board in [by_button, by_tab] {
            assert_eq!(board.position, r#"Domineering("..|..") + Domineering("..|..")"#);
            assert_eq!(board.first, turn, "{keys}");
        }
    }
}
