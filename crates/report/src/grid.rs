//! A Domineering position: its walls, and its separate regions.

use crate::{Focus, SHORT_LABEL, Walls, walls};
use thermograph::{Error, Number, Position, Store};

wire_structs! {
    /// What the Domineering view shows.
    pub struct GridReport {
        /// The rows, parted by `|`. `None` if the position is not a single grid.
        pub grid: Option<String>,
        /// The connected regions of two cells or more.
        pub regions: Vec<GridRegion>,
        /// The walls of the whole, with a domino for each option.
        pub walls: Walls,
    }

    /// A connected region of a grid.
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
    let grid = position.grid(position.root());
    let mut regions = Vec::new();
    for region in grid.iter().flat_map(|grid| grid.regions()) {
        let game = store.domineering(&region)?;
        regions.push(GridRegion {
            cells: region.free_cells().collect(),
            term: crate::words::grid_term(&region.cropped()),
            label: store.label(game, SHORT_LABEL),
            temperature: store.thermograph(game)?.temperature.clone(),
        });
    }
    Ok(GridReport { grid: grid.map(ToString::to_string), regions, walls })
}
