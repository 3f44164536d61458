//! How the walls are built from the options.

use super::walls::if_exact;
use crate::words::move_label;
use api::{OptionFate, OptionRow, OptionTexts};
use math::{Corner, Interval, Number, Piecewise, Player, Sides};
use serde::Serialize;
use theory::{Scaffold, Verdict};

/// What `construction` adds. Options are named by their index.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Construction {
    pub options: Sides<Vec<GameOption>>,
    /// Whether moves of a sum are left out for their incentive.
    pub pruned: bool,
    pub bends: Sides<Vec<Bend>>,
    /// The tax up to which the mast has each player's colour.
    pub colours: Sides<Option<Number>>,
    /// Null unless the position is hot.
    pub verdict: Option<Verdict>,
    /// Null unless a `tax` is given.
    pub best_moves: Option<Sides<BestMoves>>,
}

impl Construction {
    pub fn of(walls: &api::Walls, texts: &OptionTexts, tax: Option<&Number>) -> Self {
        Self {
            options: Sides::new(|player| options(walls, texts, player)),
            pruned: walls.pruned,
            bends: Sides::new(|player| bends(walls, player)),
            colours: Sides::new(|player| walls.colour(player).cloned()),
            verdict: walls.verdict(),
            best_moves: tax.map(|tax| Sides::new(|player| BestMoves::of(walls, player, tax))),
        }
    }
}

/// A number has no scaffolds.
fn scaffold(walls: &api::Walls, player: Player) -> Option<&Scaffold> {
    Some(&walls.construction.as_ref()?.scaffolds[player])
}

fn options(walls: &api::Walls, texts: &OptionTexts, player: Player) -> Vec<GameOption> {
    let contribution = |index| scaffold(walls, player)?.contributions.get(index);
    let rows = walls.options[player].iter().zip(&texts.options[player]);
    rows.enumerate()
        .map(|(index, (row, text))| GameOption::of(row, text, contribution(index)))
        .collect()
}

fn bends(walls: &api::Walls, player: Player) -> Vec<Bend> {
    let Some(scaffold) = scaffold(walls, player) else { return Vec::new() };
    scaffold.bends.iter().map(|bend| Bend::of(bend, &walls.thermograph.walls[player])).collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", ts(rename = "Option"))]
pub struct GameOption {
    /// The position after the move, as text that reads back.
    pub to: String,
    /// The move's name under its ruleset.
    pub name: Option<String>,
    pub mean: Option<Number>,
    pub temperature: Option<Number>,
    pub wins: bool,
    pub contribution: Option<Contribution>,
    /// The taxes at which it holds the wall.
    pub best: Vec<Interval>,
    /// Why it is not in the canonical form.
    pub fate: Option<Fate>,
    pub by: Option<FateCause>,
}

impl GameOption {
    fn of(row: &OptionRow, text: &str, contribution: Option<&theory::Contribution>) -> Self {
        let exact = if_exact(&row.thermograph);
        Self {
            to: text.into(),
            name: row.action.or(row.action_in_term).map(|action| action.to_string()),
            mean: exact.map(|thermograph| thermograph.mean.clone()),
            temperature: exact.map(|thermograph| thermograph.temperature.clone()),
            wins: row.wins,
            contribution: contribution.map(|contribution| Contribution::of(&contribution.line)),
            best: contribution.map_or_else(Vec::new, |contribution| contribution.best.clone()),
            fate: row.fate.as_ref().map(Fate::of),
            by: row.fate.as_ref().and_then(FateCause::of),
        }
    }
}

/// What a move gives at each tax. It goes on with `slope` after its last corner.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Contribution {
    pub corners: Vec<Corner>,
    pub slope: Number,
}

impl Contribution {
    fn of(line: &Piecewise) -> Self {
        let last_bend = line.bends().last().unwrap_or(&Number::ZERO).clone();
        let slope = line.at(&(&last_bend + Number::ONE)) - line.at(&last_bend);
        Self { corners: line.corners_to(&last_bend), slope }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    Repeats,
    Dominated,
    Reverses,
    Superseded,
}

impl Fate {
    fn of(fate: &OptionFate<usize>) -> Self {
        match fate {
            OptionFate::Repeats(_) => Self::Repeats,
            OptionFate::Dominated(_) => Self::Dominated,
            OptionFate::Reverses(_) => Self::Reverses,
            OptionFate::Superseded => Self::Superseded,
        }
    }
}

/// The index of the option that one repeats or is dominated by, or the reply that it reverses through.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum FateCause {
    OtherOption(usize),
    Reply(String),
}

impl FateCause {
    fn of(fate: &OptionFate<usize>) -> Option<Self> {
        match fate {
            OptionFate::Repeats(other) | OptionFate::Dominated(other) => {
                Some(Self::OtherOption(*other))
            }
            OptionFate::Reverses(reply) => Some(Self::Reply(reply.clone())),
            OptionFate::Superseded => None,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Bend {
    pub tax: Number,
    pub value: Number,
    pub cause: BendCause,
    /// The options that hold the wall just below the bend and just above it.
    pub below: usize,
    pub above: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum BendCause {
    Handover,
    Inherited,
    Both,
}

impl Bend {
    fn of(bend: &theory::Bend, wall: &Piecewise) -> Self {
        let cause = if !bend.is_handover() {
            BendCause::Inherited
        } else if bend.inherited.is_some() {
            BendCause::Both
        } else {
            BendCause::Handover
        };
        Self {
            tax: bend.tax.clone(),
            value: wall.at(&bend.tax),
            cause,
            below: bend.below,
            above: bend.above,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BestMoves {
    pub options: Vec<usize>,
    /// The line of play, with each position in short.
    pub line: Vec<String>,
}

impl BestMoves {
    fn of(walls: &api::Walls, player: Player, tax: &Number) -> Self {
        let at_tax = walls.at_tax(player, tax);
        Self { line: at_tax.line.into_iter().map(move_label).collect(), options: at_tax.best }
    }
}
