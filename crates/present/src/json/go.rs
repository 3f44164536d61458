//! The result of `go`.

use super::analysis::KoFields;
use api::Ko;
use go::{EndgameRegion, Goban};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GoRegions {
    pub regions: Vec<GoRegion>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GoRegion {
    pub name: String,
    /// The points in play, such as `"E19"`.
    pub points: Vec<String>,
    /// The region as a position of the notation.
    pub position: String,
    #[serde(flatten)]
    pub walls: KoFields,
}

impl GoRegion {
    pub fn of(region: &EndgameRegion, goban: &Goban, walls: &Ko) -> Self {
        let points = region.region.in_play().map(|cell| goban.name(region.marked.on_board(cell)));
        Self {
            name: region.name.clone(),
            points: points.collect(),
            position: region.term(),
            walls: KoFields::of(walls),
        }
    }
}
