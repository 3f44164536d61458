//! Writes a part of a goban as a `$$` diagram.

use crate::board::{Goban, Rectangle};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use math::Player;
use rules::Cell;

const DIGITS: &[u8] = b"1234567890";

/// The part of `goban` within `frame`, with up to ten `moves` as digits.
pub fn write_diagram(
    goban: &Goban,
    frame: Rectangle,
    title: &str,
    moves: &[(Player, Cell)],
) -> String {
    let starter = moves.first().map_or(Player::Left, |&(player, _)| player);
    let numbered = numbered_cells(goban, starter, moves);
    let whole = goban.whole();
    let mut text = title_line(goban, starter, title);
    let mut add_line = |side_edge: char, points: &str| {
        text += "$$ ";
        if frame.left == whole.left {
            text.push(side_edge);
        }
        text += points;
        if frame.right == whole.right {
            text.push(side_edge);
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    };
    let edge = "-".repeat(2 * frame.columns() + 1);
    if frame.top == whole.top {
        add_line('+', &edge);
    }
    for row in frame.top..=frame.bottom {
        let mut points = String::from(" ");
        for column in frame.left..=frame.right {
            points.push(symbol(goban, (row, column), &numbered));
            points.push(' ');
        }
        add_line('|', &points);
    }
    if frame.bottom == whole.bottom {
        add_line('+', &edge);
    }
    text
}

/// A line end or a forum's tag in the title would end the diagram, so neither is kept.
fn title_line(goban: &Goban, starter: Player, title: &str) -> String {
    let (rows, columns) = goban.size();
    let side = rows.max(columns).min(Goban::FULL_SIDE);
    let title = title.replace(|symbol: char| symbol.is_whitespace() || "[]".contains(symbol), " ");
    let line = format!("$${}c{side} {title}", starter.pick('B', 'W'));
    format!("{}\n", line.trim_end())
}

/// The cells of the first moves, for as long as those alternate and each has a point to itself.
fn numbered_cells(goban: &Goban, starter: Player, moves: &[(Player, Cell)]) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut turn = starter;
    for &(player, cell) in moves.iter().take(DIGITS.len()) {
        if player != turn || goban.stone(cell).is_some() || cells.contains(&cell) {
            break;
        }
        cells.push(cell);
        turn = turn.opponent();
    }
    cells
}

fn symbol(goban: &Goban, cell: Cell, numbered: &[Cell]) -> char {
    if let Some(index) = numbered.iter().position(|&played| played == cell) {
        char::from(DIGITS[index])
    } else if goban.is_marked(cell) {
        goban.stone(cell).map_or('S', |owner| owner.pick('#', '@'))
    } else {
        goban.stone(cell).map_or('.', |owner| owner.pick('X', 'O'))
    }
}
