//! Why an operation on values has no result.

use math::{Limit, Number};
use serde::{Deserialize, Serialize};

/// The error of an operation that is not defined for every value. One that is, such as a sum, can
/// fail only with a [`Limit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OperationError {
    Limit(Limit),
    /// The moves inside this number were needed, and it has none because it is not dyadic.
    NotDyadic(Number),
    /// A game that is not a number was multiplied by this fraction.
    FractionalCopies(Number),
    /// This exponent of `PowTo` is negative, or not dyadic.
    PowToExponent(Number),
    /// This exponent of `Pow` is below 1, or not dyadic.
    PowExponent(Number),
    /// The base of `Pow` does not have the canonical form `{0|H}`.
    PowBase,
    /// The bonus for heating is below 0.
    NegativeHeating,
    /// The unit or the bonus for overheating is below 0.
    NegativeOverheating,
    /// This tax for cooling is not above −1.
    TaxTooLow(Number),
}

impl From<Limit> for OperationError {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}
