//! How many characters the label of a position may take.

/// A label in a list or on a figure.
pub(crate) const SHORT_LABEL: usize = 36;
/// A label on a line of its own.
pub(crate) const LONG_LABEL: usize = 120;
