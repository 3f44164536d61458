//! A position under a ruleset: its walls, and its independent parts.

use crate::label_lengths::SHORT_LABEL;
use crate::parts::focus::find_focus;
use crate::parts::walls::walls;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::{Failure, Focus, GridQuestion, GridRegion, GridReport, Request};
use diagnostics::Error;
use math::Limit;
use rules::Diagram;
use thermograph::{Store, Style};

/// This is about a quarter of a second.
const EFFORT_BETWEEN_MOVES: u32 = 40;

impl Answerable for GridQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<GridReport, Failure> {
        let full_report = |workspace: &mut Workspace| report(workspace, request.full_effort);
        if !request.question.is_brief {
            return session.solve(request, Preparation::Parts, full_report);
        }
        session.solve(request, Preparation::Read, |workspace| {
            let report = workspace.attempt(EFFORT_BETWEEN_MOVES, |workspace| {
                workspace.value_go_regions_for_walls()?;
                full_report(workspace)
            })?;
            report.ok_or_else(|| Limit::Work.into())
        })
    }
}

fn report(workspace: &mut Workspace, full_effort: bool) -> Result<GridReport, Error> {
    let focused = find_focus(workspace, &Focus::default(), full_effort)?;
    let walls = walls(workspace, &focused)?;
    let Some(diagram) = workspace.position.diagram(workspace.root()) else {
        return Ok(GridReport { grid: None, regions: Vec::new(), walls });
    };
    let regions = regions(diagram, &mut workspace.store)?;
    Ok(GridReport { grid: Some(diagram.text()), regions, walls })
}

fn regions(diagram: &Diagram, store: &mut Store) -> Result<Vec<GridRegion>, Error> {
    let mut regions = Vec::new();
    for (cells, game) in diagram.parts().into_iter().zip(store.part_values(diagram)?) {
        let term = match diagram.only(&cells) {
            Some(alone) => alone.to_string(),
            None => store.text(game, Style::Plain)?,
        };
        let label = store.label(game, SHORT_LABEL);
        let temperature = store.thermograph(game)?.temperature.clone();
        regions.push(GridRegion { cells, term, label, temperature });
    }
    Ok(regions)
}
