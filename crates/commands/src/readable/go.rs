//! A Go region, in a Go player's words.

use super::facts::Facts;
use api::Walls;
use go::{EndgameRegion, Goban};
use math::{Number, Player};
use present::Wording;
use present::go::words::{lead, line, of_kos};
use present::words::ko::why_a_band;

const WORDING: Wording = Wording::BLACK_AND_WHITE;

pub(crate) fn add_go_region(
    facts: &mut Facts,
    region: &EndgameRegion,
    goban: &Goban,
    walls: &Walls,
) {
    facts.add(format!("Region {}", region.name), region.term());
    facts.add("  Value", lead("It", walls, WORDING).then(of_kos(walls, WORDING)));
    if let Some(cause) = walls.ko.as_ref().and_then(|ko| why_a_band(ko, &[ko.komaster])) {
        facts.add("  A band", cause);
        return;
    }
    let tax = Number::ZERO.max(walls.thermograph.temperature.half());
    for first in Player::BOTH {
        let moves = walls.go_line(&region.marked, first, &tax);
        facts.add(format!("  {} first", WORDING.name(first)), line(goban, first, &moves, WORDING));
    }
}
