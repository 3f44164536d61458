//! The spellings that text can be written in.

/// A spelling of the notation. Every one reads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `{1/2*|-1}`.
    Plain,
    /// `{1/2* | −1}`, for reading on a page. Tinies and uptimals go by their names.
    Spaced,
    /// `\{\frac{1}{2}{\ast} \mid -1\}`.
    Latex,
    /// `{1/2+*|-1}`, in ASCII alone.
    CgSuite,
}
