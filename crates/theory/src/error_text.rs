//! The words for the errors of this crate.

use crate::OperationError;
use alloc::string::ToString;
use core::fmt;

impl fmt::Display for OperationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Limit(limit) => write!(f, "{limit}"),
            Self::NotDyadic(number) => write!(
                f,
                "This needs the moves inside {number}, and only fractions over a power of 2 have any."
            ),
            Self::FractionalCopies(factor) => {
                write!(f, "Only a whole number of copies can be taken, not {factor}.")
            }
            Self::PowToExponent(exponent) => write!(
                f,
                "PowTo needs a number that is 0 or more, over a power of 2, not {exponent}."
            ),
            Self::PowExponent(exponent) => write!(
                f,
                "Pow needs a number that is 1 or more, over a power of 2, not {exponent}."
            ),
            Self::PowBase => {
                f.write_str("Pow needs a game whose canonical form is {0|H}, such as ↑.")
            }
            Self::NegativeHeating => f.write_str("Heating by a negative amount is not defined."),
            Self::NegativeOverheating => {
                f.write_str("Overheating by a negative amount is not defined.")
            }
            Self::TaxTooLow(tax) => write!(f, "Cooling needs a tax above -1, not {tax}."),
        }
    }
}

impl core::error::Error for OperationError {}

impl From<OperationError> for math::Error {
    #[cold]
    fn from(error: OperationError) -> Self {
        if let OperationError::Limit(limit) = error {
            return limit.into();
        }
        Self::domain(error.to_string())
    }
}
