//! The words for the errors of this crate.

use crate::limit::{
    BARS, COMPARED, DEPTH, DIGITS, GO_POINTS, GRID_SIDE, HALVINGS, INPUT_BYTES, KO_STAGES,
    LISTED_MOVES, LISTED_TERMS, MULTIPLE, NESTING, NIMBER, UPS, UPTIMAL,
};
use crate::{Limit, ParseNumberError};
use core::fmt;

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input => write!(f, "The text is past the size limit of {INPUT_BYTES} bytes."),
            Self::Nesting => write!(f, "This is past the nesting limit of {NESTING} levels."),
            Self::Bars => write!(f, "This is past the limit of {BARS} bars in a row."),
            Self::Depth => write!(f, "Play here can run past the depth limit of {DEPTH} moves."),
            Self::Digits => write!(f, "A number here is past the limit of {DIGITS} digits."),
            Self::Nimber => write!(f, "This is past the nimber limit, *{NIMBER}."),
            Self::Ups => write!(f, "This is past the limit of {UPS} ups or downs."),
            Self::Multiple => write!(f, "This multiple is past the limit of {MULTIPLE} copies."),
            Self::Moves => write!(
                f,
                "This is past the limit of {LISTED_MOVES} options a side that can be listed."
            ),
            Self::Terms => write!(f, "This board is past the limit of {LISTED_TERMS} regions."),
            Self::Grid => {
                write!(f, "This grid is past the size limit of {GRID_SIDE} cells a side.")
            }
            Self::Region => f.write_str(
                "A connected region of this grid is past the size limit: it must fit in about \
                 110 cells, such as 10×11, 5×20 or 2×40.",
            ),
            Self::Halvings => write!(
                f,
                "This needs the moves inside a number whose denominator is past the limit of 2^{HALVINGS}."
            ),
            Self::Uptimal => write!(f, "This is past the limit of {UPTIMAL} for a power of ↑."),
            Self::Compared => {
                write!(f, "This is past the limit of {COMPARED} positions in one comparison.")
            }
            Self::Stages => write!(f, "This is past the limit of {KO_STAGES} stages of ko in all."),
            Self::GoPoints => write!(
                f,
                "This is past the limit of {GO_POINTS} points in play in one Go region. Mark only the \
                 points that either player could sensibly play on, and part separate fights by safe stones."
            ),
            Self::Vertices => write!(f, "This graph is past the limit of {GRID_SIDE} vertices."),
            Self::SolverNotLoaded => f.write_str("The solver of this game is not loaded."),
            Self::Work => f.write_str("This needs more work than the work budget allows."),
            Self::Memory => f.write_str("This needs more memory than the work budget allows."),
        }
    }
}

impl core::error::Error for Limit {}

impl fmt::Display for ParseNumberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Malformed => "This is not an integer or a fraction such as -7/2.",
            Self::ZeroDenominator => "A denominator cannot be 0.",
        })
    }
}

impl core::error::Error for ParseNumberError {}
