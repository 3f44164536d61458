//! The regions of a Go board in a file.

use super::Script;
use api::{AnalysisQuestion, Failure};
use go::{Endgame, EndgameRegion};
use serde_json::json;

/// Which position of a file to take, and which of its points.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[serde(deny_unknown_fields)]
pub struct GoSettings {
    /// So many more rings of points are marked round each region.
    pub grow: u8,
    /// The position is that after this many moves of the record.
    #[serde(rename = "move")]
    pub moves: Option<usize>,
    /// The likely region round each of these points, such as `E19`, is marked.
    pub at: Vec<String>,
}

impl GoSettings {
    /// The board in `text`, which is SGF or a diagram.
    pub fn table(&self, text: &str) -> Result<Endgame, Failure> {
        let record = go::read(text).map_err(|error| Failure::from_error(&error.into(), text))?;
        let moves = self.moves.unwrap_or(record.shown);
        if moves > record.moves() {
            return Err(Failure::new(format!(
                "There is no move {moves}: the record has {}.",
                record.moves()
            )));
        }
        let mut goban = record.after(moves).map_err(|it| Failure::new(it.to_string()))?;
        for name in &self.at {
            let cell = goban.cells().find(|&cell| goban.name(cell).eq_ignore_ascii_case(name));
            let missing = || Failure::new(format!("The board has no point {name}."));
            goban = goban.with_proposal(cell.ok_or_else(missing)?);
        }
        if goban.regions().is_empty() {
            return Err(Failure::new(
                "No point is in play. Mark the region with squares, or name a point of it with --at.",
            ));
        }
        Endgame::new((0..self.grow).fold(goban, |goban, _| goban.grown(None)), &[])
            .map_err(|error| Failure::new(error.to_string()))
    }
}

impl Script {
    /// Like [`Script::ask`], about one region of a board.
    pub fn ask_of_fight<Q: service::Answerable + Clone>(
        &mut self,
        fight: &EndgameRegion,
        question: Q,
    ) -> Result<Q::Answer, Failure> {
        let named = |it: Failure| Failure::new(format!("Region {}: {}", fight.name, it.cause));
        self.ask(&fight.term(), question, false).map_err(named)
    }

    /// The walls of each region of `table`, as JSON.
    pub fn go_json(&mut self, table: &Endgame) -> Result<String, Failure> {
        let region = |fight: &EndgameRegion| {
            let api::Analysis::Ko(analysis) =
                self.ask_of_fight(fight, AnalysisQuestion::default())?
            else {
                return Err(Failure::new("A Go region has no analysis without a komaster."));
            };
            let crate::KoFigures { komaster, kind, over_budget, .. } =
                crate::KoFigures::new(*analysis);
            let points = Vec::from_iter(
                fight.region.in_play().map(|it| table.now.name(fight.marked.on_board(it))),
            );
            Ok(json!({
                "name": fight.name, "points": points, "position": fight.term(),
                "komaster": komaster, "kind": kind, "overBudget": over_budget,
            }))
        };
        let regions: Result<Vec<_>, Failure> = table.regions.iter().map(region).collect();
        Ok(json!({ "regions": regions? }).to_string())
    }
}
