//! From marks to regions, and the ways to choose marks.

use crate::support::goban;
use go::Goban;
use math::Player;

fn regions(goban: &Goban) -> Vec<String> {
    goban.regions().iter().map(|marked| marked.region.to_string()).collect()
}

#[test]
fn a_chain_is_safe_if_a_stone_or_a_liberty_of_it_is_not_marked() {
    assert_eq!(regions(&goban("------/|S@S#X./|XXXOO./|......")), [".O.xx|xxxoo"]);
    assert_eq!(regions(&goban("-----/|S@.X./|XXXX.")), [".ob|xxx"]);
    assert_eq!(regions(&goban("------/XSSXSO/XXXXXO")), ["x..x|xxxx", "x.o|xxo"]);
}

#[test]
fn a_ring_stops_at_safe_stones_and_takes_in_weak_ones() {
    let walled = goban("--------/.XSSSSO./.XXXOOO./........");
    assert_eq!(walled.grown(None), walled);
    let narrow = goban("--------/.X.SS.O./.XXXOOO./........");
    assert_eq!(regions(&narrow.grown(None)), regions(&walled));
    let beside_a_weak_stone = goban("-------/.X.OSO./.XXXXO./.......");
    assert_eq!(regions(&beside_a_weak_stone.grown(None)), ["x.O.o|xxxxo"]);
}

#[test]
fn a_proposal_is_the_fight_at_the_point() {
    let goban = goban("------------/...X....O.../...XXXOOO.../............");
    let (row, column) =
        goban.cells().find(|&cell| goban.stone(cell) == Some(Player::Left)).unwrap();
    assert_eq!(regions(&goban.with_proposal((row, column + 1))), ["x....o|xxxooo"]);
}
