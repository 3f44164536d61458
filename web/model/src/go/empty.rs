//! A new goban of a size that the user has typed.

use go::Goban;
use math::Player;
use thermograph_link::{Go, Tool};

/// An empty goban, ready for Black stones. `size` is one side, or the columns and the rows: `9×5`.
pub fn empty_goban(size: &str) -> Option<Go> {
    let (columns, rows) = size.split_once(['x', 'X', '×', '*']).unwrap_or((size, size));
    let goban = Goban::new(read_side(rows)?, read_side(columns)?);
    Some(Go { goban: Some(goban), tool: Tool::Stone(Player::Left), ..Go::default() })
}

fn read_side(text: &str) -> Option<usize> {
    text.trim().parse().ok().filter(|side| (1..=Goban::FULL_SIDE).contains(side))
}
