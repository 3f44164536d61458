//! Finds the sub-position that a question is about.

use math::Player;
use theory::Convention;

wire_settings! {
    /// A sub-position, and the way to look at it.
    pub struct Focus {
        /// The options to open, from the whole position down: whose, and which.
        pub path: Vec<(Player, usize)>,
        /// Whether to start from the canonical form, and not the form as written.
        pub canonical: bool,
        /// Whether walls start at tax −1. They are then those of the canonical form.
        pub below_zero: bool,
    }
}

impl Focus {
    /// The convention that is asked for.
    pub fn convention(&self) -> Convention {
        if self.below_zero { Convention::BelowZero } else { Convention::Standard }
    }
}
