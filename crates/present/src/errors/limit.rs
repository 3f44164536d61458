//! The limit that an input or its work is past.

use math::Limit;
use math::limit::{
    BARS, COMPARED, DEPTH, DIGITS, DRAWN_EDGES, GO_POINTS, GO_SIDE, GRID_SIDE, HALVINGS,
    INPUT_BYTES, KO_STAGES, LISTED_MOVES, LISTED_TERMS, MULTIPLE, NESTING, NIMBER, UPS, UPTIMAL,
};

pub fn limit(limit: Limit) -> String {
    match limit {
        Limit::Input => format!("The text is past the size limit of {INPUT_BYTES} bytes."),
        Limit::Nesting => format!("This is past the nesting limit of {NESTING} levels."),
        Limit::Bars => format!("This is past the limit of {BARS} bars in a row."),
        Limit::Depth => format!("Play here can run past the depth limit of {DEPTH} moves."),
        Limit::Digits => format!("A number here is past the limit of {DIGITS} digits."),
        Limit::Nimber => format!("This is past the nimber limit, *{NIMBER}."),
        Limit::Ups => format!("This is past the limit of {UPS} ups or downs."),
        Limit::Multiple => format!("This multiple is past the limit of {MULTIPLE} copies."),
        Limit::Moves => {
            format!("This is past the limit of {LISTED_MOVES} options a side that can be listed.")
        }
        Limit::Terms => format!("This board is past the limit of {LISTED_TERMS} regions."),
        Limit::Grid => format!(
            "This grid is past the size limit of {GRID_SIDE} cells a side and about 1600 in all, \
             such as 40×40 or 12×128."
        ),
        Limit::Region => {
            "A connected region of this grid is past the size limit: it must fit in about 110 \
             cells, such as 10×11, 5×20, 2×40 or 1×61."
                .into()
        }
        Limit::Halvings => format!(
            "This needs the moves inside a number whose denominator is past the limit of \
             2^{HALVINGS}."
        ),
        Limit::Uptimal => format!("This is past the limit of {UPTIMAL} for a power of ↑."),
        Limit::Compared => {
            format!("This is past the limit of {COMPARED} positions in one comparison.")
        }
        Limit::Stages => format!("This is past the limit of {KO_STAGES} stages of ko in all."),
        Limit::GoPoints => format!(
            "This is past the limit of {GO_POINTS} points in play in one Go region. Mark only the \
             points that either player could sensibly play on, and part separate fights by safe \
             stones."
        ),
        Limit::GoSide => format!("This Go region is past the limit of {GO_SIDE} points a side."),
        Limit::Vertices => format!("This graph is past the limit of {GRID_SIDE} vertices."),
        Limit::Edges => format!("This drawing is past the limit of {DRAWN_EDGES} edges."),
        Limit::SolverNotLoaded => "The solver of this game is not loaded.".into(),
        Limit::Work => "This needs more work than the work budget allows.".into(),
        Limit::Memory => "This needs more memory than the work budget allows.".into(),
    }
}
