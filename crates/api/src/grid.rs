//! A position under a ruleset: its walls, and its independent parts.

use crate::Walls;
use math::Number;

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
