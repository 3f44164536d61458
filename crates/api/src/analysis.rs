//! A position's figures, without the story of how they arise.

use crate::Notice;
use math::{Corner, Number, Sides};
use theory::{Outcome, Thermograph};

wire_structs! {
    /// What `thermograph analyze` prints.
    pub struct Analysis {
        /// The canonical form, as text that reads back. `None` if it is out of reach.
        pub canonical: Option<String>,
        /// Who wins.
        pub outcome: Outcome,
        /// The result with Left first and no tax.
        pub left_stop: Number,
        /// The result with Right first and no tax.
        pub right_stop: Number,
        /// The value at which the walls meet.
        pub mean: Number,
        /// The tax at which the walls meet, or −1 for a number.
        pub temperature: Number,
        /// The corners of Left's wall, from tax 0 to the temperature.
        pub left_wall: Vec<Corner>,
        /// The corners of Right's wall.
        pub right_wall: Vec<Corner>,
        /// The walls at the tax that was asked about, if one was.
        pub at_tax: Option<Sides<Number>>,
        /// Text that was read, but may mean something else.
        #[serde(default)]
        pub notices: Vec<Notice>,
    }

    /// A thermograph to draw beside another.
    pub struct Outline {
        /// The position, in short.
        pub label: String,
        /// Its thermograph.
        pub thermograph: Thermograph,
    }
}
