//! Which sub-position a question is about.

use diagnostics::Cause;
use math::Player;
use serde::{Deserialize, Serialize};
use theory::Convention;

/// The moves from the whole position to a sub-position: whose each is, and which of their options.
pub type Path = Vec<(Player, usize)>;

/// A sub-position, and the way to look at it. The default is the whole position as it is written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Focus {
    pub path: Path,
    /// Whether to start from the canonical form, and not the form as written.
    pub canonical: bool,
    /// Whether walls start at tax −1. They are then those of the canonical form.
    pub below_zero: bool,
}

impl Focus {
    pub fn convention(&self) -> Convention {
        if self.below_zero { Convention::BelowZero } else { Convention::Standard }
    }
}

/// Why a [`Focus`] could not be followed as it was asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FocusRemark {
    /// The walls start at tax 0 instead.
    NoWallsBelowZero(Box<Cause>),
    /// The form as written is used, from tax 0, since a ko has no canonical form.
    KoHasNoCanonicalForm,
    /// The form as written is used, from tax 0.
    CanonicalFormOutOfReach,
    /// The path is followed only up to this move.
    NoSuchOption { player: Player, index: usize },
}
