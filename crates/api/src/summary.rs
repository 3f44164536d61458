//! How the input was read, its canonical form, and who wins.

use crate::Notice;
use theory::Outcome;

wire_structs! {
    /// The line under the input box.
    pub struct Summary {
        /// The position as it was read, with `…` for what does not fit a line.
        pub read_as: String,
        /// The canonical form, likewise. `None` if it is out of reach.
        pub canonical: Option<String>,
        /// Whether that has left anything out.
        #[serde(default)]
        pub is_shortened: bool,
        /// Whether the position was written in canonical form.
        pub is_canonical: bool,
        /// Who wins. `None` if that is out of reach.
        pub outcome: Option<Outcome>,
        /// Whether play can repeat. There is then no canonical form, and no outcome.
        #[serde(default)]
        pub has_ko: bool,
        /// Whether that is because of a Go region.
        #[serde(default)]
        pub has_go: bool,
        /// Whether the budget has ended the search of one, and left a band.
        #[serde(default)]
        pub has_run_out: bool,
        /// Text that was read, but may mean something else.
        #[serde(default)]
        pub notices: Vec<Notice>,
    }
}
