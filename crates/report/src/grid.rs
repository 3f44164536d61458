//! A position under a ruleset: its walls, and its independent parts.

use crate::{Focus, SHORT_LABEL, Walls, walls};
use thermograph::{Error, Number, Position, Store};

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

pub(crate) fn report(
    position: &mut Position,
    insist: bool,
    store: &mut Store,
) -> Result<GridReport, Error> {
    let walls = walls::report(position, &Focus::default(), insist, store)?;
    let diagram = position.diagram(position.root());
    let mut regions = Vec::new();
    for part in diagram.iter().flat_map(|diagram| diagram.parts()) {
        let game = store.diagram(&part)?;
        regions.push(GridRegion {
            cells: part.cells_in_play().collect(),
            term: part.trimmed().to_string(),
            label: store.label(game, SHORT_LABEL),
            temperature: store.thermograph(game)?.temperature.clone(),
        });
    }
    Ok(GridReport { grid: diagram.map(|it| it.grid.to_string()), regions, walls })
}
