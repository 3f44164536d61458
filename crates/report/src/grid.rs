//! A position under a ruleset: its walls, and its independent parts.

use crate::study::Study;
use crate::{Focus, SHORT_LABEL, Walls, walls};
use thermograph::{Error, Number};

wire_structs! {
    /// What is shown beside a grid.
    pub struct GridReport {
        /// The rows, parted by `|`. `None` if the position is not a single grid.
        pub grid: Option<String>,
        /// The independent parts of two cells or more.
        pub regions: Vec<GridRegion>,
        /// The walls of the whole, with an action for each option.
        pub walls: Walls,
    }

    /// An independent part of a grid.
    pub struct GridRegion {
        /// Its cells, as row and column.
        pub cells: Vec<(usize, usize)>,
        /// The region alone, as a term of the notation.
        pub term: String,
        /// Its value, in short.
        pub label: String,
        /// Its temperature.
        pub temperature: Number,
    }
}

pub(crate) fn report(study: &mut Study, insist: bool) -> Result<GridReport, Error> {
    let walls = walls::report(study, &Focus::default(), insist)?;
    let diagram = study.position.diagram(study.position.root());
    let mut regions = Vec::new();
    for part in diagram.iter().flat_map(|diagram| diagram.parts()) {
        let game = study.store.diagram(&part)?;
        regions.push(GridRegion {
            cells: part.cells_in_play().collect(),
            term: part.trimmed().to_string(),
            label: study.store.label(game, SHORT_LABEL),
            temperature: study.store.thermograph(game)?.temperature.clone(),
        });
    }
    Ok(GridReport { grid: diagram.map(|it| it.grid.to_string()), regions, walls })
}
