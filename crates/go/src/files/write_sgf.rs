//! Writes a goban as SGF, with lines of play as its variations.

use crate::board::Goban;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use math::Player;
use rules::Cell;
use sgf_parse::SgfNode;
use sgf_parse::go::{Move, Point, Prop};

pub struct Variation {
    pub moves: Vec<(Player, Cell)>,
    /// It stands at the first move.
    pub comment: String,
}

/// Squares mark the points in play. A variation with no move is left out.
pub fn write_sgf(goban: &Goban, comment: &str, variations: &[Variation]) -> String {
    let (rows, columns) = goban.size();
    let mut properties = vec![
        Prop::GM(1),
        Prop::FF(4),
        Prop::CA("UTF-8".into()),
        Prop::SZ((columns as u8, rows as u8)),
    ];
    let stones = goban.stones().placed;
    for (name, cells) in [("AB", stones.left), ("AW", stones.right), ("SQ", goban.marks())] {
        // The library keeps a known list in a hash set, whose order changes from one run to the next.
        if !cells.is_empty() {
            properties.push(Prop::Unknown(name.into(), cells.cells().map(spelling).collect()));
        }
    }
    properties.push(Prop::C(comment.into()));
    let children = variations.iter().filter_map(first_node).collect();
    SgfNode::new(properties, children, true).serialize() + "\n"
}

fn spelling((row, column): Cell) -> String {
    [column, row].into_iter().map(|index| char::from(b'a' + index as u8)).collect()
}

fn first_node(variation: &Variation) -> Option<SgfNode<Prop>> {
    let mut following = Vec::new();
    for &(player, (row, column)) in variation.moves.iter().rev() {
        let played = Move::Move(Point { x: column as u8, y: row as u8 });
        let property = match player {
            Player::Left => Prop::B(played),
            Player::Right => Prop::W(played),
        };
        following = vec![SgfNode::new(vec![property], following, false)];
    }
    let mut first = following.pop()?;
    first.properties.push(Prop::C(variation.comment.as_str().into()));
    Some(first)
}
