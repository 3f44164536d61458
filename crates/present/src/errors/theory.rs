//! Why an operation on values has no result.

use super::limit::limit;
use theory::OperationError;

pub(super) fn operation(error: &OperationError) -> String {
    match error {
        OperationError::Limit(reached) => limit(*reached),
        OperationError::NotDyadic(number) => format!(
            "This needs the moves inside {number}, and only fractions over a power of 2 have any."
        ),
        OperationError::FractionalCopies(factor) => {
            format!("Only a whole number of copies can be taken, not {factor}.")
        }
        OperationError::PowToExponent(exponent) => {
            format!("PowTo needs a number that is 0 or more, over a power of 2, not {exponent}.")
        }
        OperationError::PowExponent(exponent) => {
            format!("Pow needs a number that is 1 or more, over a power of 2, not {exponent}.")
        }
        OperationError::PowBase => {
            "Pow needs a game whose canonical form is {0|H}, such as ↑.".into()
        }
        OperationError::NegativeHeating => "Heating by a negative amount is not defined.".into(),
        OperationError::NegativeOverheating => {
            "Overheating by a negative amount is not defined.".into()
        }
        OperationError::TaxTooLow(tax) => format!("Cooling needs a tax above -1, not {tax}."),
    }
}
