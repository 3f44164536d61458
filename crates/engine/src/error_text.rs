//! The words for the engine's errors.

use crate::{AnalysisError, FormulaError, FunctionError};
use alloc::format;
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

impl From<FunctionError> for math::Error {
    fn from(error: FunctionError) -> Self {
        Self::domain(match error {
            FunctionError::TaxIsNoNumber => "A game can be cooled only by a number.",
            FunctionError::PowerIsNoNumber => "A power must be a number.",
            FunctionError::NotAllSmall => {
                "Only an all-small game has an atomic weight: one in which both players can move, \
                 or neither, at every turn."
            }
        })
    }
}

impl From<FormulaError> for math::Error {
    fn from(error: FormulaError) -> Self {
        match error {
            FormulaError::ClaimWanted { span } => Self::notation(
                span,
                "This is a value, where a claim is wanted. Compare it with something, as in T > 0.",
            ),
            FormulaError::ValueWanted { span } => Self::notation(
                span,
                "This is true or false, where a value is wanted. To count it, write if(…, 1, 0).",
            ),
            FormulaError::UnknownName { span, name, known, fixes } => {
                let known = known.join(", ");
                let message = format!("The name “{name}” is unknown. There are {known}.");
                fixes.into_iter().fold(Self::notation(span, message), Self::with_fix)
            }
            FormulaError::NameTaken { span, fix } => {
                let message = "This name has a meaning already. To compare with it, write ==.";
                Self::notation(span, message).with_fix(fix)
            }
        }
    }
}
