//! How the walls are built, as JSON.

use api::{OptionFate, OptionRow, OptionTexts, Walls};
use math::{Number, Piecewise, Player, Sides};
use serde_json::{Map, Value, json};
use theory::{Bend, Contribution};

/// A line that has no top: its corners, and its slope past the last.
fn ray(line: &Piecewise) -> Value {
    let top = line.bends().last().unwrap_or(&Number::ZERO).clone();
    json!({ "corners": line.corners_to(&top), "slope": line.at(&(&top + Number::ONE)) - line.at(&top) })
}

fn option(row: &OptionRow, to: &str, contribution: Option<&Contribution>) -> Value {
    let (fate, by) = match &row.fate {
        None => (None, Value::Null),
        Some(OptionFate::Repeats(other)) => (Some("repeats"), json!(other)),
        Some(OptionFate::Dominated(other)) => (Some("dominated"), json!(other)),
        Some(OptionFate::Reverses(reply)) => (Some("reverses"), json!(reply)),
        Some(OptionFate::Superseded) => (Some("superseded"), Value::Null),
    };
    let exact = super::json::if_exact(&row.thermograph);
    json!({
        "to": to,
        "name": row.action.or(row.action_in_term).map(|it| it.to_string()),
        "mean": exact.map(|it| &it.mean),
        "temperature": exact.map(|it| &it.temperature),
        "wins": row.wins,
        "contribution": contribution.map(|it| ray(&it.line)),
        "best": contribution.map_or(&[][..], |it| &it.best),
        "fate": fate,
        "by": by,
    })
}

fn bend(bend: &Bend, wall: &Piecewise) -> Value {
    let cause = match (bend.is_handover(), bend.inherited) {
        (true, Some(_)) => "both",
        (true, None) => "handover",
        (false, _) => "inherited",
    };
    json!({ "tax": bend.tax, "value": wall.at(&bend.tax), "cause": cause, "below": bend.below, "above": bend.above })
}

pub(super) fn fields(
    walls: &Walls,
    texts: &OptionTexts,
    tax: Option<&Number>,
) -> Map<String, Value> {
    let scaffold = |player: Player| walls.construction.as_ref().map(|it| &it.scaffolds[player]);
    let options = Sides::new(|player| {
        let rows = walls.options[player].iter().zip(&texts.options[player]).enumerate();
        Vec::from_iter(rows.map(|(index, (row, to))| {
            option(row, to, scaffold(player).and_then(|it| it.contributions.get(index)))
        }))
    });
    let bends = Sides::new(|player| {
        let bends = scaffold(player).into_iter().flat_map(|it| &it.bends);
        Vec::from_iter(bends.map(|it| bend(it, &walls.thermograph.walls[player])))
    });
    let best = tax.map(|tax| {
        Sides::new(|player| {
            let at_tax = walls.at_tax(player, tax);
            let line: Vec<_> = at_tax.line.into_iter().map(present::words::move_label).collect();
            json!({ "options": at_tax.best, "line": line })
        })
    });
    let fields = [
        ("options", json!(options)),
        ("pruned", json!(walls.pruned)),
        ("bends", json!(bends)),
        ("colours", json!(Sides::new(|player| walls.colour(player)))),
        ("verdict", json!(walls.construction.as_ref().and_then(|it| it.verdict))),
        ("bestMoves", json!(best)),
    ];
    fields.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
