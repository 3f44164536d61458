//! A position under a ruleset: its walls, and its independent parts.

use crate::study::Study;
use crate::{Focus, SHORT_LABEL, walls};
use api::{GridRegion, GridReport};
use math::Error;
use thermograph::Style;

pub(crate) fn report(study: &mut Study, insist: bool) -> Result<GridReport, Error> {
    let walls = walls::report(study, &Focus::default(), insist)?;
    let (diagram, mut regions) = (study.position.diagram(study.position.root()), Vec::new());
    if let Some(diagram) = diagram {
        for (cells, game) in diagram.parts().into_iter().zip(study.store.part_values(diagram)?) {
            regions.push(GridRegion {
                term: match diagram.only(&cells) {
                    Some(alone) => alone.to_string(),
                    None => study.store.text(game, Style::Plain)?,
                },
                label: study.store.label(game, SHORT_LABEL),
                temperature: study.store.thermograph(game)?.temperature.clone(),
                cells,
            });
        }
    }
    Ok(GridReport { grid: diagram.map(|it| it.text()), regions, walls })
}
