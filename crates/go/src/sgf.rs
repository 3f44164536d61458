//! SGF files: the main line of one in, and a board with its values and best play out.

#![expect(clippy::wildcard_enum_match_arm, reason = "most of SGF does not bear on the board")]

use super::Endgame;
use super::{Goban, Record, RecordEntry};
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use math::Error;
use math::Player;
use rules::Cell;
use sgf_parse::go::{Move, Point, Prop};
use sgf_parse::{Color, GameTree, LexerError, SgfNode, SgfParseError, SgfProp};

/// The parser frees its tree by recursion, so a longer line could overflow the stack.
const MOST_NODES_IN_A_LINE: usize = 2000;
const MOST_BYTES: usize = 4_000_000;
/// The properties that change the board. A fault in any other is of no concern.
const NEEDED: [&str; 7] = ["B", "W", "AB", "AW", "AE", "SQ", "SZ"];

/// Where the first game tree starts. A mail's header may stand before it.
fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|it| it.0).find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

pub(super) fn starts_as_sgf(text: &str) -> bool {
    start(text).is_some_and(|at| !text[..at].contains(['$', '|', '{']) && text[at..].contains('['))
}

fn longest_line(text: &str) -> usize {
    let (mut forks, mut length, mut longest) = (Vec::new(), 0, 0);
    let (mut is_value, mut is_escaped) = (false, false);
    for byte in text.bytes() {
        match (core::mem::take(&mut is_escaped), is_value, byte) {
            (false, true, b'\\') => is_escaped = true,
            (false, _, b'[' | b']') => is_value = byte == b'[',
            (false, false, b';') => (length, longest) = (length + 1, longest.max(length + 1)),
            (false, false, b'(') => forks.push(length),
            (false, false, b')') => length = forks.pop().unwrap_or(0),
            _ => {}
        }
    }
    longest
}

fn game(text: &str) -> Result<SgfNode<Prop>, String> {
    let start = start(text).ok_or(
        "This is neither SGF, which starts with (;, nor a diagram, whose lines start with $$.",
    )?;
    if text.len() > MOST_BYTES || longest_line(text) > MOST_NODES_IN_A_LINE {
        return Err(format!(
            "This is past the limit of {MOST_BYTES} bytes, or of {MOST_NODES_IN_A_LINE} moves in one line."
        ));
    }
    let end =
        text.rfind(')').filter(|&end| end > start && !text[end..].contains(['[', ']', ';', '(']));
    let mut games =
        sgf_parse::parse(&text[start..end.map_or(text.len(), |end| end + 1)]).map_err(|error| {
            match error {
                SgfParseError::UnexpectedEndOfData
                | SgfParseError::LexerError(
                    LexerError::UnexpectedEndOfPropertyValue
                    | LexerError::MissingPropertyIdentifier,
                ) => {
                    format!(
                        "The file is cut short: it ends on line {}, inside a game.",
                        text.trim_end().lines().count()
                    )
                }
                error => format!(
                    "The file is not well-formed SGF: {}.",
                    error.to_string().to_ascii_lowercase()
                ),
            }
        })?;
    match (games.pop(), games.len()) {
        (Some(GameTree::GoGame(root)), 0) => Ok(root),
        (_, 0) => {
            Err("This is a record of another game: its first node has a GM that is not 1.".into())
        }
        (_, others) => Err(format!(
            "The file holds {} games. Save the one that you want on its own.",
            others + 1
        )),
    }
}

fn cells<'a>(points: impl IntoIterator<Item = &'a Point>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(points.into_iter().map(|it| (it.y.into(), it.x.into())));
    cells.sort_unstable();
    cells
}

fn refusal(cause: String) -> Error {
    Error::notation(0..0, cause)
}

/// Whether `text` looks like SGF or a `$$` diagram.
pub fn is_board(text: &str) -> bool {
    starts_as_sgf(text) || Goban::is_diagram(text)
}

/// Reads SGF or a `$$` diagram.
pub fn read(text: &str) -> Result<Record, Error> {
    if starts_as_sgf(text) || !Goban::is_diagram(text) {
        read_sgf(text)
    } else {
        Goban::from_diagram(text)
    }
}

fn read_sgf(text: &str) -> Result<Record, Error> {
    let root = game(text).map_err(refusal)?;
    let (columns, rows) = match root.get_property("SZ") {
        Some(&Prop::SZ((columns, rows))) => (columns.into(), rows.into()),
        _ => (Goban::FULL_SIDE, Goban::FULL_SIDE),
    };
    if ![rows, columns].iter().all(|side| (1..=Goban::FULL_SIDE).contains(side)) {
        return Err(refusal(format!(
            "The first node gives a board of {columns}×{rows}. A side has 1 to 19 points."
        )));
    }
    let (mut record, mut marked_at) = (Record::new(Goban::new(rows, columns), Vec::new()), None);
    for (number, node) in (1..).zip(root.main_variation()) {
        let fault = |cause: String| refusal(format!("Node {number} of the main line {cause}"));
        let (mut marks, mut moves) = (Vec::new(), Vec::new());
        for property in node.properties() {
            let (points, stone) = match property {
                Prop::AB(points) => (cells(points), Some(Some(Player::Left))),
                Prop::AW(points) => (cells(points), Some(Some(Player::Right))),
                Prop::AE(points) => (cells(points), Some(None)),
                Prop::SQ(points) => (cells(points), None),
                Prop::B(made) | Prop::W(made) => {
                    let player =
                        if property.identifier() == "B" { Player::Left } else { Player::Right };
                    // Old programs write a pass as tt.
                    let cell = if let Move::Move(it) = made {
                        Some((it.y.into(), it.x.into()))
                    } else {
                        None
                    };
                    moves.push(RecordEntry::Move(player, cell.filter(|&cell| cell != (19, 19))));
                    continue;
                }
                Prop::PL(colour) => {
                    record.starter =
                        if *colour == Color::Black { Player::Left } else { Player::Right };
                    continue;
                }
                Prop::Invalid(name, _) if NEEDED.contains(&&**name) => {
                    return Err(fault(format!("has a {name} whose value cannot be read.")));
                }
                Prop::Unknown(name, _) if name.is_empty() => {
                    return Err(fault(
                        "has a property in small letters. Their names are capitals, as in AB."
                            .into(),
                    ));
                }
                _ => continue,
            };
            if !points.iter().all(|&cell| record.start.contains(cell)) {
                return Err(fault(format!(
                    "has a point in {} that is off the {columns}×{rows} board.",
                    property.identifier()
                )));
            }
            match (stone, record.steps.is_empty()) {
                (None, _) => marks.extend(points),
                (Some(stone), true) => {
                    points.into_iter().for_each(|cell| record.start.put(cell, stone))
                }
                (Some(stone), false) => record
                    .steps
                    .extend(points.into_iter().map(|cell| RecordEntry::Put(stone, cell))),
            }
        }
        record.steps.extend(moves);
        if marked_at.is_none() && !marks.is_empty() {
            marks.into_iter().for_each(|cell| record.start.mark(cell, true));
            marked_at = Some(record.moves());
        }
    }
    // A problem is about its first position. A game, which sets up no White stones, is about its last.
    let is_problem =
        record.start.cells().any(|cell| record.start.stone(cell) == Some(Player::Right));
    record.shown = marked_at.unwrap_or(if is_problem { 0 } else { record.moves() });
    // The lines of a study leave out the ko threats.
    if marked_at.is_some() || root.main_variation().any(|node| node.children.len() > 1) {
        record.end_before_retake();
    }
    record.after(record.moves()).map_err(|error| refusal(error.to_string()))?;
    Ok(record)
}

/// The board of `table` with `comment`, and each of `lines` as a variation with its own.
pub fn write_sgf(
    table: &Endgame,
    comment: &str,
    lines: &[(Vec<(Player, Cell)>, String)],
) -> String {
    let point = |(row, column): Cell| Point { x: column as u8, y: row as u8 };
    let remark = |text: &str| Prop::C(text.into());
    let (goban, (rows, columns)) = (&table.now, table.now.size());
    let points = |holds: &dyn Fn(Cell) -> bool| {
        goban.cells().filter(|&it| holds(it)).map(point).collect::<Vec<_>>()
    };
    let mut properties = vec![
        Prop::GM(1),
        Prop::FF(4),
        Prop::CA("UTF-8".into()),
        Prop::SZ((columns as u8, rows as u8)),
    ];
    // A list is a set to the library, whose order would change from one run to the next.
    let lists = [
        ("AB", points(&|it| goban.stone(it) == Some(Player::Left))),
        ("AW", points(&|it| goban.stone(it) == Some(Player::Right))),
        ("SQ", points(&|it| goban.is_marked(it))),
    ];
    for (name, points) in lists.into_iter().filter(|it| !it.1.is_empty()) {
        let spelled =
            |it: &Point| [it.x, it.y].into_iter().map(|it| char::from(b'a' + it)).collect();
        properties.push(Prop::Unknown(name.into(), points.iter().map(spelled).collect()));
    }
    properties.push(remark(comment));
    let variation = |(moves, text): &(Vec<(Player, Cell)>, String)| {
        moves.iter().enumerate().rev().fold(None, |next, (index, &(player, cell))| {
            let made = player.pick(Prop::B as fn(_) -> _, Prop::W)(Move::Move(point(cell)));
            let own = [made].into_iter().chain((index == 0).then(|| remark(text)));
            Some(SgfNode::new(own.collect(), Vec::from_iter(next), false))
        })
    };
    SgfNode::new(properties, lines.iter().filter_map(variation).collect(), true).serialize() + "\n"
}
