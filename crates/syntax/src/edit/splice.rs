//! Makes several replacements in a text at once.

use crate::fix::Edit;
use alloc::string::String;
use core::ops::Range;

/// The `span` of `text`, with `edits` made in it. They are in order.
pub(super) fn spliced(text: &str, span: Range<usize>, edits: &[Edit]) -> String {
    let mut whole = String::new();
    let mut done = span.start;
    for (place, new) in edits {
        append(&mut whole, &text[done..place.start]);
        append(&mut whole, new);
        done = place.end;
    }
    append(&mut whole, &text[done..span.end]);
    whole
}

fn append(whole: &mut String, piece: &str) {
    // Two bars that came to touch would read as one longer bar.
    if whole.ends_with('|') && piece.starts_with('|') {
        whole.push(' ');
    }
    whole.push_str(piece);
}
