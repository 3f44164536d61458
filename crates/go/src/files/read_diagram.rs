//! Reads a `$$` diagram, which may show only a part of a goban.

use super::diagram_lines::{Line, diagram_lines, meaning};
use super::errors::{DiagramError, LineFault};
use crate::board::{Goban, Record, RecordEntry};
use alloc::vec::Vec;
use math::Player;
use rules::Cell;

/// The cells of the moves 1 to 10, which are written as `1` to `9` and `0`.
type NumberedCells = [Option<Cell>; 10];

/// The first word of the title, such as `Wc19m41`.
struct Options {
    starter: Player,
    side: Option<usize>,
}

impl Options {
    fn read(title: &str) -> Self {
        let word = title.split_once(char::is_whitespace).map_or(title, |(word, _)| word);
        let before_move_number = word.split_once('m').map_or(word, |(before, _)| before);
        Self {
            starter: if word.starts_with('W') { Player::Right } else { Player::Left },
            side: before_move_number.trim_start_matches(['B', 'W', 'c']).parse().ok(),
        }
    }
}

/// How many points a diagram shows in one direction, and at which ends they reach the edge.
struct Extent {
    length: usize,
    starts_at_edge: bool,
    ends_at_edge: bool,
}

impl Extent {
    /// The side of the goban, if both its edges are shown.
    fn closed_side(&self) -> Option<usize> {
        (self.starts_at_edge && self.ends_at_edge).then_some(self.length)
    }

    /// The side of the goban. Past an open end there is at least one more line.
    fn side(&self, usual_side: usize) -> usize {
        let open_ends = usize::from(!self.starts_at_edge) + usize::from(!self.ends_at_edge);
        self.closed_side().unwrap_or(usual_side.max(self.length + open_ends))
    }

    /// Where on the goban the points that are shown start.
    fn start(&self, usual_side: usize) -> usize {
        let hidden = self.side(usual_side) - self.length;
        if self.starts_at_edge {
            0
        } else if self.ends_at_edge {
            hidden
        } else {
            hidden / 2
        }
    }
}

/// Reads a diagram. Its digits are the moves of the record.
pub fn read_diagram(text: &str) -> Result<Record, DiagramError> {
    let all_lines = diagram_lines(text)?;
    let (title, lines) = match all_lines.split_first() {
        Some((first, rest)) if first.is_title_of(rest) => (first.text, rest),
        _ => ("", &all_lines[..]),
    };
    let options = Options::read(title);
    let rows: Vec<&Line> = lines.iter().filter(|line| !line.is_edge()).collect();
    if rows.is_empty() {
        return Err(DiagramError::NoRows { span: 0..text.len() });
    }
    let (mut goban, origin) = empty_goban(lines, &rows, options.side)?;
    let numbered = set_up(&mut goban, origin, &rows)?;
    refuse_small_letters_as_stones(&goban, &rows)?;

    // With squares it is a problem, and the digits, which hide theirs, are its answer.
    let is_problem = goban.marked_cells().next().is_some();
    let mut moves = Vec::new();
    let mut player = options.starter;
    for cell in numbered {
        if let Some(cell) = cell {
            moves.push(RecordEntry::Move(player, Some(cell)));
            goban.mark(cell, is_problem);
        }
        player = player.opponent();
    }
    let mut record = Record::new(goban, moves);
    record.starter = options.starter;
    if let Err(error) = record.after(record.moves()) {
        return Err(DiagramError::IllegalMove { span: 0..text.len(), error });
    }
    if is_problem {
        record.shown = 0;
    }
    Ok(record)
}

/// The goban that `lines` show a part of, and the cell of it at which the first of `rows` starts.
fn empty_goban(
    lines: &[Line],
    rows: &[&Line],
    stated_side: Option<usize>,
) -> Result<(Goban, Cell), DiagramError> {
    let first_row = rows[0];
    let between_rows = first_row.number..rows[rows.len() - 1].number;
    let is_inner_edge = |line: &&Line| line.is_edge() && between_rows.contains(&line.number);
    if let Some(edge) = lines.iter().find(is_inner_edge) {
        return Err(edge.error(LineFault::EdgeInTheMiddle));
    }
    let down = Extent {
        length: rows.len(),
        starts_at_edge: lines.first().is_some_and(Line::is_edge),
        ends_at_edge: lines.last().is_some_and(Line::is_edge),
    };
    let across = Extent {
        length: first_row.symbols().count(),
        starts_at_edge: rows.iter().any(|row| row.has_left_edge()),
        ends_at_edge: rows.iter().any(|row| row.has_right_edge()),
    };
    if down.length.max(across.length) > Goban::FULL_SIDE || across.length == 0 {
        return Err(first_row.error(LineFault::Size { rows: down.length, columns: across.length }));
    }
    let known_side = stated_side.or(down.closed_side()).or(across.closed_side());
    let usual_side = known_side.unwrap_or(Goban::FULL_SIDE).min(Goban::FULL_SIDE);
    let goban = Goban::new(down.side(usual_side), across.side(usual_side));
    Ok((goban, (down.start(usual_side), across.start(usual_side))))
}

/// Puts the stones and the squares of `rows` on `goban`.
fn set_up(
    goban: &mut Goban,
    (top, left): Cell,
    rows: &[&Line],
) -> Result<NumberedCells, DiagramError> {
    let first_line = rows[0].number;
    let first_points = rows[0].symbols().count();
    let mut numbered = NumberedCells::default();
    for (row, line) in (top..).zip(rows) {
        for (column, symbol) in (left..).zip(line.symbols()) {
            let cell = (row, column);
            let meaning =
                meaning(symbol).ok_or_else(|| line.error(LineFault::UnknownSymbol(symbol)))?;
            goban.put(cell, meaning.stone);
            goban.mark(cell, meaning.has_square);
            if let Some(index) = "1234567890".find(symbol)
                && numbered[index].replace(cell).is_some()
            {
                return Err(line.error(LineFault::RepeatedDigit(symbol)));
            }
        }
        let points = line.symbols().count();
        if points != first_points {
            return Err(line.error(LineFault::Ragged { points, first_line, first_points }));
        }
    }
    Ok(numbered)
}

/// Where there is no plain stone, an `x` or an `o` was surely meant as one.
fn refuse_small_letters_as_stones(goban: &Goban, rows: &[&Line]) -> Result<(), DiagramError> {
    let has_plain_stone =
        goban.cells().any(|cell| goban.stone(cell).is_some() && !goban.is_marked(cell));
    match rows.iter().find(|line| line.text.contains(['x', 'o'])) {
        Some(line) if !has_plain_stone => Err(line.error(LineFault::SmallLetterAsStone)),
        _ => Ok(()),
    }
}
