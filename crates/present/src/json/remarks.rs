//! Notices and errors, with their places and fixes.

use crate::errors;
use api::Field;
use serde::Serialize;

/// A remark on text that was read, but may mean something else.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Notice {
    pub message: String,
    /// `start` and `end` count code points from 0.
    pub start: usize,
    pub end: usize,
    /// Each fix is the whole text, mended.
    pub fixes: Vec<String>,
}

impl Notice {
    pub fn all(notices: &[api::Notice]) -> Vec<Self> {
        notices.iter().map(Self::of).collect()
    }

    fn of(notice: &api::Notice) -> Self {
        Self {
            message: errors::doubt(&notice.doubt),
            start: notice.start,
            end: notice.end,
            fixes: notice.fixes.clone(),
        }
    }
}

/// Why a text has no result.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Failure {
    #[serde(flatten)]
    pub remark: Notice,
    /// The text that is at fault, such as the `"position"` or the `"second"` of a comparison.
    pub field: Field,
    /// Where the text stands in a batch of the command line.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub line: Option<usize>,
}
