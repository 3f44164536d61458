//! Tells which kind of file a text is meant as.

use super::diagram_lines::without_tags;

/// Whether `text` looks like SGF or a `$$` diagram.
pub fn is_board(text: &str) -> bool {
    is_sgf(text) || is_diagram(text)
}

pub(super) fn is_diagram(text: &str) -> bool {
    text.split(['\n', '\r']).any(|line| without_tags(line).starts_with("$$"))
}

pub(super) fn is_sgf(text: &str) -> bool {
    let Some(start) = sgf_start(text) else { return false };
    let (header, game) = text.split_at(start);
    !header.contains(['$', '|', '{']) && game.contains('[')
}

/// Where the first game tree starts. A mail's header may stand before it.
pub(super) fn sgf_start(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(index, _)| index);
    brackets.find(|&index| text[index + 1..].trim_start().starts_with(';'))
}
