//! A position under a ruleset: its walls, and its independent parts.

use crate::study::Study;
use crate::{Focus, SHORT_LABEL, Walls, walls};
use math::{Error, Number};
use thermograph::Style;

wire_structs! {
    /// What is shown beside a grid.
    pub struct GridReport {
        /// The rows, parted by `|`. `None` if the position is not a single grid.
        pub grid: Option<String>,
        /// The independent parts. One in which nobody can move may be left out.
        pub regions: Vec<GridRegion>,
        /// The walls of the whole, with an action for each option.
        pub walls: Walls,
    }

    /// An independent part of a grid.
    pub struct GridRegion {
        /// Its cells, as row and column.
        pub cells: Vec<(usize, usize)>,
        /// The region alone as a term of the notation, or its value if its shape has no spelling.
        pub term: String,
        /// Its value, in short.
        pub label: String,
        /// Its temperature.
        pub temperature: Number,
    }
}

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
