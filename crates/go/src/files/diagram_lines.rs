//! Finds the lines of a `$$` diagram in a text, and tells its title, its edges and its rows apart.

use super::errors::{DiagramError, LineFault};
use alloc::vec::Vec;
use core::ops::Range;
use math::Player;

const EDGES: [char; 3] = ['|', '-', '+'];
const TAGS: [&str; 4] = ["[go]", "[/go]", "[diagram]", "[/diagram]"];
const BYTE_ORDER_MARK: char = '\u{feff}';

/// What a symbol of a diagram puts on its point.
pub(super) struct Meaning {
    pub(super) stone: Option<Player>,
    pub(super) has_square: bool,
}

pub(super) fn meaning(symbol: char) -> Option<Meaning> {
    let stone = match symbol {
        'X' | 'B' | '#' | 'Y' | 'Z' => Some(Player::Left),
        'O' | 'W' | '@' | 'Q' | 'P' => Some(Player::Right),
        '.' | ',' | 'C' | 'S' | 'T' | 'M' | 'a'..='z' | '0'..='9' => None,
        _ => return None,
    };
    Some(Meaning { stone, has_square: "#@S".contains(symbol) })
}

/// A line that starts with `$$`.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// What follows the `$$`.
    pub(super) text: &'a str,
    span: Range<usize>,
}

impl Line<'_> {
    pub(super) fn error(&self, fault: LineFault) -> DiagramError {
        DiagramError::Line { span: self.span.clone(), number: self.number, fault }
    }

    /// Whether it is the top or the bottom edge of the goban.
    pub(super) fn is_edge(&self) -> bool {
        self.text.contains('-') && self.symbols().next().is_none()
    }

    pub(super) fn has_left_edge(&self) -> bool {
        self.text.trim().starts_with(EDGES)
    }

    pub(super) fn has_right_edge(&self) -> bool {
        self.text.trim().ends_with(EDGES)
    }

    /// One for each point.
    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        let is_border = |symbol: char| symbol.is_whitespace() || EDGES.contains(&symbol);
        self.text.trim_matches(is_border).chars().filter(|symbol| !symbol.is_whitespace())
    }

    /// The first line is a title, unless it is clearly the start of the goban.
    pub(super) fn is_title_of(&self, rest: &[Self]) -> bool {
        let next_row = rest.iter().find(|line| !line.is_edge());
        let is_like_a_row = next_row
            .is_none_or(|row| row.symbols().count() == self.symbols().count())
            && self.symbols().all(|symbol| meaning(symbol).is_some());
        let has_word =
            self.text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
        let is_only_options = self.text.bytes().all(|byte| b"BWcm0123456789".contains(&byte));
        !self.is_edge() && (has_word || is_only_options || !is_like_a_row)
    }

    /// Whether it is blank, or adds an arrow or a link.
    fn is_decoration(&self) -> bool {
        let text = self.text.trim();
        text.is_empty() || text.starts_with(['{', '['])
    }
}

/// `line` without the tags of a forum at its ends.
pub(super) fn without_tags(mut line: &str) -> &str {
    for tag in TAGS {
        line =
            line.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == BYTE_ORDER_MARK);
        if let Some((start, rest)) = line.split_at_checked(tag.len())
            && start.eq_ignore_ascii_case(tag)
        {
            line = rest;
        }
        if let Some((rest, end)) = line.split_at_checked(line.len().saturating_sub(tag.len()))
            && end.eq_ignore_ascii_case(tag)
        {
            line = rest;
        }
    }
    line.trim()
}

/// The lines of the one diagram in `text`. Prose may stand round it.
pub(super) fn diagram_lines(text: &str) -> Result<Vec<Line<'_>>, DiagramError> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = Vec::new();
    let mut start = 0;
    let mut has_ended = false;
    for (number, whole_line) in (1..).zip(text.split(line_end)) {
        let span = start..start + whole_line.len();
        start = span.end + 1;
        let Some(text) = without_tags(whole_line).strip_prefix("$$") else {
            has_ended |= !lines.is_empty() && !whole_line.trim().is_empty();
            continue;
        };
        let line = Line { number, text, span };
        if has_ended {
            return Err(line.error(LineFault::SecondDiagram));
        }
        if lines.is_empty() || !line.is_decoration() {
            lines.push(line);
        }
    }
    Ok(lines)
}
