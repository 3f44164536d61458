//! Why a position that was read has no answer to a question.

use alloc::string::String;
use math::Player;
use serde::{Deserialize, Serialize};

/// A refusal that comes of a ko or a Go region.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnalysisError {
    /// Walls were asked for before a komaster was chosen.
    NoKomaster,
    /// A form that needs a komaster was asked for its canonical value.
    NoCanonicalForm {
        /// The name of the function of the notation that needs the value, if one does.
        function: Option<String>,
        /// The form, shortened.
        label: String,
        /// Whether the position has a Go region, and not only kos.
        has_go_region: bool,
    },
    /// What only a Go region has is asked of something else.
    NotGoRegion,
    /// Something other than a number is added to a ko or a Go region.
    SumWithKo,
    /// A ko or a Go region is multiplied.
    MultipleOfKo,
    /// A form is defined by itself, with no move between.
    CircularDefinition,
    /// This player can move for ever, as by a pass.
    EndlessPlay(Player),
    /// Play comes back to a form with a number added.
    GrowingScore,
}
