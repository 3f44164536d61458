//! Remarks on text that was read, but may mean something else.

use crate::characters;
use api::Notice;
use thermograph::Position;

pub(crate) fn all(position: &Position) -> Vec<Notice> {
    let text = position.source();
    let notice = |notice: &syntax::Notice| {
        let (start, end) = characters(text, notice.span.clone());
        let fixes = notice.fixes.iter().map(|fix| fix.apply(text)).collect();
        Notice { message: notice.to_string(), start, end, fixes }
    };
    position.notices().iter().map(notice).collect()
}
