//! What is worked out only when somebody asks: the cooled game, incentives, other spellings.

use math::{Number, Sides};

wire_structs! {
    /// A position cooled by a tax.
    pub struct Cooled {
        /// The tax.
        pub tax: Number,
        /// The cooled game, with `…` for what does not fit a line.
        pub label: String,
    }

    /// More about a value. Each text has `…` for what does not fit a line.
    pub struct Details {
        /// Each player's incentives in canonical form. `None` if they are out of reach.
        pub incentives: Option<Sides<Vec<String>>>,
        /// The reduced canonical form. `None` if it is out of reach.
        pub reduced: Option<String>,
        /// The atomic weight. `None` unless the game is all-small, and the weight in reach.
        pub atomic_weight: Option<String>,
    }

    /// The options that [`Walls`](crate::Walls) lists for a position as written.
    pub struct OptionTexts {
        /// Each as text that reads back.
        pub options: Sides<Vec<String>>,
    }

    /// A position as text that reads back.
    pub struct Spellings {
        /// As plain text.
        pub plain: String,
        /// For LaTeX's mathematics mode.
        pub latex: String,
        /// In ASCII, spelled for CGSuite.
        pub cgsuite: String,
        /// Whether the position has a ko, which CGSuite has no such spelling for.
        #[serde(default)]
        pub has_ko: bool,
    }
}
