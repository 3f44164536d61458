//! What the figure of the walls says of itself, so that it can be understood away from the page.

use super::companions::other_komaster;
use super::options::WallsOptions;
use crate::figures::parts::description::{describe, describe_outline};
use crate::stage::Stage;
use crate::words::komaster::role;
use crate::words::{Wording, capitalised, move_label, names};
use api::Walls;

/// Who is komaster in the position or its pins, or else who wins where the walls cannot show it.
pub(super) fn note(walls: &Walls, options: &WallsOptions, wording: Wording) -> Option<String> {
    let is_finished = matches!(options.stage, None | Some(Stage::Mast));
    let of_pins = options.pins.iter().find_map(|pin| pin.komaster);
    if let Some(komaster) = walls.komaster_to_name().or(of_pins) {
        let has_other = is_finished && other_komaster(walls, options).is_some();
        let exception = if has_other { ", except as marked" } else { "" };
        return Some(role(komaster, wording) + exception);
    }
    // Beside pins it would not be clear which game is meant.
    if !options.pins.is_empty() {
        return None;
    }
    Some(capitalised(&names::outcome(walls.outcome_of_infinitesimal()?, wording)))
}

/// Every thermograph in the finished figure, in words.
pub(super) fn description(walls: &Walls, options: &WallsOptions, wording: Wording) -> String {
    let label = move_label(walls.label());
    let mut parts = vec![describe(&label, &walls.thermograph, walls.komaster_to_name(), wording)];
    if let Some(outcome) = walls.outcome_of_infinitesimal() {
        parts.push(capitalised(&names::outcome(outcome, wording)) + ".");
    }
    if let Some((komaster, other)) = other_komaster(walls, options) {
        parts.push(describe(&label, other, Some(komaster), wording));
    }
    parts.extend(options.pins.iter().map(|pin| describe_outline(pin, wording)));
    parts.join(" ")
}
