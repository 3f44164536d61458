//! Remarks on text that was read, but may mean something else.

use crate::failure::characters;
use thermograph::Position;

wire_structs! {
    /// How a piece of the text was read, and the other reading.
    pub struct Notice {
        /// Names both readings.
        pub message: String,
        /// The first character that it is about, counting code points from 0.
        pub start: usize,
        /// The character after the last.
        pub end: usize,
        /// The whole text, spelled so that it has the other reading.
        pub fixes: Vec<String>,
    }
}

impl Notice {
    pub(crate) fn all(position: &Position) -> Vec<Self> {
        let text = position.source();
        let notice = |notice: &math::Notice| {
            let (start, end) = characters(text, notice.span.clone());
            let fixes = notice.fixes.iter().map(|fix| fix.apply(text)).collect();
            Self { message: notice.message.clone(), start, end, fixes }
        };
        position.notices().iter().map(notice).collect()
    }
}
