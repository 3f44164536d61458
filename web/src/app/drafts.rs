//! Text that was typed and is not in the link yet. It outlives its box, so that none is lost.

use api::Failure;

/// Text in a region's box in the Board view that is not on the board yet.
#[derive(Clone, PartialEq)]
pub struct RegionDraft {
    pub index: usize,
    /// The region that it was typed over. If another takes that place, the draft is not its.
    pub over: String,
    pub typed: String,
    pub failure: Option<Failure>,
}
