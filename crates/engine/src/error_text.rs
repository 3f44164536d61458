//! The words for the engine's errors.

use crate::AnalysisError;
use alloc::string::ToString;
use core::fmt;

impl fmt::Display for AnalysisError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoKomaster => formatter.write_str(
                "The position repeats, as in a ko, so it has walls only once a komaster is chosen.",
            ),
            Self::NoCanonicalForm { function, label, has_go_region } => {
                match function {
                    Some(name) => write!(formatter, "“{name}”")?,
                    None => formatter.write_str("This")?,
                }
                let cause =
                    if *has_go_region { "play in a Go region can repeat" } else { "it has a ko" };
                write!(formatter, " needs a canonical form, and {label} has none: {cause}.")
            }
            Self::NotGoRegion => formatter.write_str("This is not a Go region."),
            Self::SumWithKo => formatter.write_str(
                "Only a number can be added to a ko or a Go region. Its sum with other fights has \
                 no exact walls, but Board ranks its terms and counts it.",
            ),
            Self::MultipleOfKo => formatter.write_str(
                "A ko or a Go region has no multiples. Write each copy as a term, for Board to \
                 count.",
            ),
            Self::CircularDefinition => formatter.write_str(
                "This is defined by itself, with no move between. In a ko, each name is an option \
                 of the other.",
            ),
            Self::EndlessPlay(player) => write!(
                formatter,
                "{player} can move here for ever, as by a pass. That is no ko, and such loopy \
                 games have no thermograph in the komaster model."
            ),
            Self::GrowingScore => formatter.write_str(
                "This comes back with a number added, so the score would grow for ever. In a ko, \
                 taking back undoes the capture.",
            ),
        }
    }
}

impl From<AnalysisError> for math::Error {
    fn from(error: AnalysisError) -> Self {
        Self::domain(error.to_string())
    }
}
