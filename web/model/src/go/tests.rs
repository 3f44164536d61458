use super::{empty_goban, marks, moves};
use math::Player::{Left, Right};
use thermograph_link::{Go, Link};

/// A corner whose top line is given, above a wall of three Black and three White stones.
fn corner(top_line: &str) -> Go {
    let diagram = format!("$$ -------\n$$ |{top_line}\n$$ |XXXOOO.\n$$ |.......");
    Go::of(&go::read_diagram(&diagram).unwrap())
}

fn regions(go: &Go) -> Vec<String> {
    go.endgame().unwrap().regions.iter().map(|region| region.region.to_string()).collect()
}

#[test]
fn a_tap_proposes_a_region_only_where_there_is_none() {
    let mut go = corner("X....O.");
    marks::look_at(&mut go, (0, 2));
    assert_eq!(regions(&go), ["x....o|xxxooo"]);
    assert_eq!(go.focus, Some((0, 2)));
    marks::look_at(&mut go, (1, 4));
    assert_eq!(regions(&go), ["x....o|xxxooo"]);
    assert_eq!(go.focus, Some((0, 4)));
    marks::clear_region(&mut go);
    assert!(regions(&go).is_empty());
}

#[test]
fn a_region_is_widened_until_safe_stones_wall_it_in() {
    let mut go = corner("X.SS.O.");
    let narrow = go.endgame().unwrap().regions.remove(0);
    let wider = marks::wider_region(&go, &narrow).unwrap();
    marks::widen(&mut go, &narrow);
    assert_eq!(go.endgame().unwrap().regions[0], wider);
    assert_eq!(marks::wider_region(&go, &wider), None);
}

#[test]
fn a_move_is_reviewed_and_taken_back_without_regard_to_the_solvers_answer() {
    let start = Go { solver: Some(Right), ..corner("XSSSSO.") };
    let mut link = Link { go: start.clone(), starter: Left, ..Link::to("0") };
    moves::make_move(&mut link, Some((0, 3)));
    assert!(moves::is_solver_awaited(&link.go, link.starter));
    moves::make_move(&mut link, Some((0, 4)));
    assert!(!moves::is_solver_awaited(&link.go, link.starter));

    let reviewed = moves::users_last_move(&link.go).unwrap();
    assert_eq!(reviewed.cell, (0, 3));
    assert_eq!(reviewed.region, start.endgame().unwrap().regions[0]);

    moves::take_back(&mut link);
    assert!(link.go.tried.is_empty());
    assert_eq!(link.starter, Left);
}

#[test]
fn a_size_is_one_side_or_the_columns_and_the_rows() {
    let size = |text| Some(empty_goban(text)?.goban?.size());
    assert_eq!(size(" 13 "), Some((13, 13)));
    assert_eq!(size("9 × 5"), Some((5, 9)));
    for text in ["", "0", "20", "9x", "nine"] {
        assert_eq!(size(text), None, "{text}");
    }
}
