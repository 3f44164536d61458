//! The `$$` diagrams of Sensei's Library and the forums.

use super::{Goban, Record, RecordEntry};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Error, Player};
use rules::Cell;

const EDGES: [char; 3] = ['|', '-', '+'];
const TAGS: [&str; 4] = ["[go]", "[/go]", "[diagram]", "[/diagram]"];

/// A line that starts with `$$`, without that.
struct Line<'a> {
    number: usize,
    text: &'a str,
    span: Range<usize>,
}

impl Line<'_> {
    fn fault(&self, cause: &str) -> Error {
        Error::notation(self.span.clone(), format!("Line {} {cause}", self.number))
    }

    fn is_edge(&self) -> bool {
        self.text.contains('-') && self.points().next().is_none()
    }

    fn points(&self) -> impl Iterator<Item = char> {
        let inner = self.text.trim_matches(|it: char| it.is_whitespace() || EDGES.contains(&it));
        inner.chars().filter(|it| !it.is_whitespace())
    }

    /// The first line is a title, unless it is clearly the start of the board.
    fn is_title_of(&self, rest: &[Self]) -> bool {
        let width = rest.iter().find(|it| !it.is_edge()).map(|it| it.points().count());
        let has_word =
            self.text.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_lowercase));
        let is_row = width.is_none_or(|it| it == self.points().count())
            && self.points().all(|it| meaning(it).is_some());
        let is_options = self.text.bytes().all(|it| b"BWcm0123456789".contains(&it));
        !self.is_edge() && (has_word || is_options || !is_row)
    }
}

/// The stone that `symbol` stands for, and whether it carries a square.
fn meaning(symbol: char) -> Option<(Option<Player>, bool)> {
    let stone = match symbol {
        'X' | 'B' | '#' | 'Y' | 'Z' => Some(Player::Left),
        'O' | 'W' | '@' | 'Q' | 'P' => Some(Player::Right),
        '.' | ',' | 'C' | 'S' | 'T' | 'M' | 'a'..='z' | '0'..='9' => None,
        _ => return None,
    };
    Some((stone, "#@S".contains(symbol)))
}

fn without_tags(mut line: &str) -> &str {
    for tag in TAGS {
        line = line.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        let is_tag = |part: &(&str, &str)| part.0.eq_ignore_ascii_case(tag);
        line = line.split_at_checked(tag.len()).filter(is_tag).map_or(line, |it| it.1);
        let end =
            line.split_at_checked(line.len().saturating_sub(tag.len())).map(|it| (it.1, it.0));
        line = end.filter(is_tag).map_or(line, |it| it.1);
    }
    line.trim()
}

/// The lines of the one diagram in `text`. Prose may stand round it.
fn lines(text: &str) -> Result<Vec<Line<'_>>, Error> {
    let (mut lines, mut start, mut has_ended) = (Vec::<Line>::new(), 0, false);
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    for (number, whole) in (1..).zip(text.split(ending)) {
        let span = start..start + whole.len();
        start = span.end + 1;
        match without_tags(whole).strip_prefix("$$").map(|text| Line { number, text, span }) {
            Some(line) if has_ended => {
                return Err(line.fault("starts a second diagram. Give one at a time."));
            }
            // These add arrows and links.
            Some(line)
                if !lines.is_empty()
                    && line.text.trim().chars().next().is_none_or(|it| "{[".contains(it)) => {}
            Some(line) => lines.push(line),
            None => has_ended |= !lines.is_empty() && !whole.trim().is_empty(),
        }
    }
    Ok(lines)
}

/// The side of the board and where `length` points start on it, given at which ends they reach its edge.
fn placed(length: usize, edges: [bool; 2], usual: usize) -> (usize, usize) {
    let side = usual.max(length + edges.iter().filter(|&&it| !it).count());
    match edges {
        [true, true] => (length, 0),
        [true, false] => (side, 0),
        [false, true] => (side, side - length),
        [false, false] => (side, (side - length) / 2),
    }
}

impl Goban {
    /// Whether `text` has a line that starts as those of a diagram do.
    pub fn is_diagram(text: &str) -> bool {
        text.split(['\n', '\r']).any(|line| without_tags(line).starts_with("$$"))
    }

    /// Reads a diagram. Its digits are the moves of the record.
    pub fn from_diagram(text: &str) -> Result<Record, Error> {
        let mut lines = lines(text)?;
        let has_title = lines.split_first().is_some_and(|(first, rest)| first.is_title_of(rest));
        let title = if has_title { lines.remove(0).text } else { "" };
        let options = title.split(char::is_whitespace).next().unwrap_or_default();
        let rows = Vec::from_iter(lines.iter().filter(|line| !line.is_edge()));
        let Some(first) = rows.first() else {
            return Err(Error::notation(
                0..text.len(),
                "This has no rows of a diagram. Each starts with $$.",
            ));
        };
        let inner =
            |line: &&Line| (first.number..rows[rows.len() - 1].number).contains(&line.number);
        if let Some(edge) = lines.iter().filter(inner).find(|line| line.is_edge()) {
            return Err(edge.fault("is an edge in the middle of the board."));
        }
        let (height, width) = (rows.len(), first.points().count());
        if height.max(width) > Self::FULL_SIDE || width == 0 {
            return Err(first.fault(&format!(
                "starts a board of {width}×{height}. A side has 1 to 19 points."
            )));
        }
        let upright = [lines.first(), lines.last()].map(|line| line.is_some_and(Line::is_edge));
        let across = [str::starts_with, str::ends_with].map(|has: fn(&str, [char; 3]) -> bool| {
            rows.iter().any(|it| has(it.text.trim(), EDGES))
        });
        let stated = options
            .split('m')
            .next()
            .unwrap_or_default()
            .trim_start_matches(['B', 'W', 'c'])
            .parse()
            .ok();
        let closed = [(upright, height), (across, width)]
            .into_iter()
            .find(|it| it.0 == [true; 2])
            .map(|it| it.1);
        let usual = stated.or(closed).unwrap_or(Self::FULL_SIDE).min(Self::FULL_SIDE);
        let ((height, top), (side, left)) =
            (placed(height, upright, usual), placed(width, across, usual));
        let (mut goban, mut digits) = (Self::new(height, side), [None; 10]);
        for (row, line) in (top..).zip(&rows) {
            for (column, symbol) in (left..).zip(line.points()) {
                let (stone, is_marked) = meaning(symbol).ok_or_else(|| {
                    line.fault(&format!(
                        "has “{symbol}”. Write X for Black, O for White and . for an empty point."
                    ))
                })?;
                goban.put((row, column), stone);
                goban.mark((row, column), is_marked);
                let place = symbol.to_digit(10).map(|digit| &mut digits[(digit as usize + 9) % 10]);
                if place.is_some_and(|place| place.replace((row, column)).is_some()) {
                    return Err(line.fault(&format!("has a second move {symbol}.")));
                }
            }
            let count = line.points().count();
            if count != width {
                return Err(line.fault(&format!(
                    "has {count} points, but line {} has {width}.",
                    first.number
                )));
            }
        }
        let small = rows.iter().find(|line| line.text.contains(['x', 'o']));
        if let Some(line) = small.filter(|_| {
            goban.cells().all(|cell| goban.stone(cell).is_none() || goban.is_marked(cell))
        }) {
            return Err(
                line.fault("has a small x or o, which labels an empty point. Stones are X and O.")
            );
        }
        let starter = if options.starts_with('W') { Player::Right } else { Player::Left };
        let turns = [starter, starter.opponent()].into_iter().cycle();
        let steps = turns
            .zip(digits)
            .filter(|it| it.1.is_some())
            .map(|(player, cell)| RecordEntry::Move(player, cell));
        let mut record = Record { starter, ..Record::new(goban, steps.collect()) };
        record.after(record.shown).map_err(|error| error.at(0..text.len()))?;
        // With squares it is a problem, and the digits, which hide theirs, are its answer.
        if record.start.cells().any(|cell| record.start.is_marked(cell)) {
            digits.into_iter().flatten().for_each(|cell| record.start.mark(cell, true));
            record.shown = 0;
        }
        Ok(record)
    }

    /// The part of the board within `frame` as a diagram, with up to ten `moves` as digits.
    pub fn diagram(
        &self,
        [top, left, bottom, right]: [usize; 4],
        title: &str,
        moves: &[(Player, Cell)],
    ) -> String {
        let starter = moves.first().map_or(Player::Left, |it| it.0);
        let fits = |&(index, &(player, cell)): &(usize, &(Player, Cell))| {
            (player == starter) == (index % 2 == 0)
                && self.stone(cell).is_none()
                && moves[..index].iter().all(|it| it.1 != cell)
        };
        let numbered =
            Vec::from_iter(moves.iter().enumerate().take(10).take_while(fits).map(|it| it.1.1));
        let symbol = |cell| match (
            numbered.iter().position(|&it| it == cell),
            self.stone(cell),
            self.is_marked(cell),
        ) {
            (Some(index), ..) => char::from(b"1234567890"[index]),
            (None, stone, true) => stone.map_or('S', |it| it.pick('#', '@')),
            (None, stone, false) => stone.map_or('.', |it| it.pick('X', 'O')),
        };
        let (rows, columns) = self.size();
        let line = |ends: &str, points: String| {
            let [start, end] =
                [left == 0, right + 1 == columns].map(|is_edge| if is_edge { ends } else { "" });
            String::from(format!("$$ {start}{points}{end}").trim_end()) + "\n"
        };
        let edge = |is_edge: bool| is_edge.then(|| line("+", "-".repeat(2 * (right - left) + 3)));
        let row = |row| {
            line(
                "|",
                (left..=right)
                    .flat_map(|column| [' ', symbol((row, column))])
                    .chain([' '])
                    .collect(),
            )
        };
        let title = Vec::from_iter(title.split(|it: char| it.is_whitespace() || "[]".contains(it)))
            .join(" ");
        let header = format!(
            "$${}c{} {title}",
            starter.pick('B', 'W'),
            rows.max(columns).min(Self::FULL_SIDE)
        );
        let lines = edge(top == 0)
            .into_iter()
            .chain((top..=bottom).map(row))
            .chain(edge(bottom + 1 == rows));
        format!("{}\n{}", header.trim_end(), String::from_iter(lines))
    }
}
