//! A position under a ruleset: its walls, and its independent parts.

use crate::label_lengths::SHORT_LABEL;
use crate::parts::focus::find_focus;
use crate::parts::walls::walls;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use api::{Failure, Focus, GridQuestion, GridRegion, GridReport, Request};
use diagnostics::Error;
use rules::Diagram;
use thermograph::{Store, Style};

impl Answerable for GridQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<GridReport, Failure> {
        session.solve(request, Preparation::Parts, |workspace| {
            let focused = find_focus(workspace, &Focus::default(), request.full_effort)?;
            let walls = walls(workspace, &focused)?;
            let Some(diagram) = workspace.position.diagram(workspace.root()) else {
                return Ok(GridReport { grid: None, regions: Vec::new(), walls });
            };
            let regions = regions(diagram, &mut workspace.store)?;
            Ok(GridReport { grid: Some(diagram.text()), regions, walls })
        })
    }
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
