//! Reads an SGF file as a record, with its variations and comments.
//!
//! A fault in the main line refuses the file. A fault in a variation only ends that variation.

use super::errors::{NodeFault, SgfError};
use super::sgf_syntax::parse_game;
use crate::board::{CellSet, Goban, Record, RecordEntry, RecordNode};
use alloc::vec;
use alloc::vec::Vec;
use math::Player;
use rules::Cell;
use sgf_parse::go::{Move, Point, Prop};
use sgf_parse::{Color, SgfNode, SgfProp};

/// The properties that change the goban. A fault in any other is of no concern.
const NEEDED_PROPERTIES: [&str; 7] = ["B", "W", "AB", "AW", "AE", "SQ", "SZ"];
/// Old programs write a pass as a move on `tt`.
const OLD_PASS: Cell = (19, 19);

pub(super) fn read_sgf(text: &str) -> Result<Record, SgfError> {
    let root = parse_game(text)?;
    let mut goban = empty_goban(&root)?;
    let mut starter = Player::Left;
    let mut moves = 0;
    let mut moves_before_squares = None;
    for (number, node) in (1..).zip(root.main_variation()) {
        let content = read_node(node, &goban).map_err(|fault| SgfError::Node { number, fault })?;
        starter = content.turn.unwrap_or(starter);
        moves += content.node.entries.iter().filter_map(|entry| entry.mover()).count();
        if moves_before_squares.is_none() && !content.squares.is_empty() {
            goban = goban.with_marks(content.squares);
            moves_before_squares = Some(moves);
        }
    }
    let nodes = read_tree(&root, &goban);
    let mut record = Record::of_tree(goban, nodes);
    record.starter = starter;

    // A problem is about its first position. A game, which sets up no White stones, is about its last.
    let is_problem = !record.start().stones().placed.right.is_empty();
    record.shown = moves_before_squares.unwrap_or(if is_problem { 0 } else { moves });
    // The lines of a study leave out the ko threats.
    let has_variations = root.main_variation().any(|node| node.children.len() > 1);
    if moves_before_squares.is_some() || has_variations {
        record.end_before_retake();
    }
    record.after(record.moves()).map_err(SgfError::IllegalMove)?;
    Ok(record)
}

fn empty_goban(root: &SgfNode<Prop>) -> Result<Goban, SgfError> {
    let Some(&Prop::SZ((columns, rows))) = root.get_property("SZ") else {
        return Ok(Goban::new(Goban::FULL_SIDE, Goban::FULL_SIDE));
    };
    let rows = usize::from(rows);
    let columns = usize::from(columns);
    let sides = 1..=Goban::FULL_SIDE;
    if !sides.contains(&rows) || !sides.contains(&columns) {
        return Err(SgfError::Size { rows, columns });
    }
    Ok(Goban::new(rows, columns))
}

/// Every node that can be read and whose parent could, in the order of the file.
fn read_tree(root: &SgfNode<Prop>, goban: &Goban) -> Vec<RecordNode> {
    let mut nodes: Vec<RecordNode> = Vec::new();
    let mut pending: Vec<(&SgfNode<Prop>, Option<usize>)> = vec![(root, None)];
    while let Some((node, parent)) = pending.pop() {
        let Ok(content) = read_node(node, goban) else { continue };
        let index = nodes.len();
        nodes.push(content.node);
        if let Some(parent) = parent {
            nodes[parent].children.push(index);
        }
        pending.extend(node.children.iter().rev().map(|child| (child, Some(index))));
    }
    nodes
}

#[derive(Default)]
struct NodeContent {
    /// What is set up comes before any move. It has no children yet.
    node: RecordNode,
    squares: CellSet,
    turn: Option<Player>,
}

#[expect(clippy::wildcard_enum_match_arm, reason = "most of SGF does not bear on the goban")]
fn read_node(node: &SgfNode<Prop>, goban: &Goban) -> Result<NodeContent, NodeFault> {
    let mut content = NodeContent::default();
    let mut moves = Vec::new();
    for property in node.properties() {
        let mut set_up = |stone, points| {
            let cells = read_points(points, property, goban)?.cells();
            content.node.entries.extend(cells.map(|cell| RecordEntry::Put(stone, cell)));
            Ok(())
        };
        match property {
            Prop::AB(points) => set_up(Some(Player::Left), points)?,
            Prop::AW(points) => set_up(Some(Player::Right), points)?,
            Prop::AE(points) => set_up(None, points)?,
            Prop::SQ(points) => {
                content.squares = content.squares | read_points(points, property, goban)?;
            }
            Prop::B(played) => moves.push(read_move(Player::Left, played)),
            Prop::W(played) => moves.push(read_move(Player::Right, played)),
            Prop::PL(Color::Black) => content.turn = Some(Player::Left),
            Prop::PL(Color::White) => content.turn = Some(Player::Right),
            Prop::C(comment) => content.node.comment = Some(comment.text.clone()),
            Prop::Invalid(name, _) if NEEDED_PROPERTIES.contains(&name.as_str()) => {
                return Err(NodeFault::UnreadableValue { property: name.clone() });
            }
            // The parser drops the small letters of a name, as old files need.
            Prop::Unknown(name, _) if name.is_empty() => {
                return Err(NodeFault::PropertyInSmallLetters);
            }
            _ => {}
        }
    }
    content.node.entries.extend(moves);
    Ok(content)
}

fn cell_of(point: &Point) -> Cell {
    (point.y.into(), point.x.into())
}

fn read_points<'a>(
    points: impl IntoIterator<Item = &'a Point>,
    property: &Prop,
    goban: &Goban,
) -> Result<CellSet, NodeFault> {
    let mut cells = CellSet::EMPTY;
    for cell in points.into_iter().map(cell_of) {
        if !goban.contains(cell) {
            let (rows, columns) = goban.size();
            let property = property.identifier();
            return Err(NodeFault::PointOffTheGoban { property, rows, columns });
        }
        cells.put(cell, true);
    }
    Ok(cells)
}

fn read_move(player: Player, played: &Move) -> RecordEntry {
    match played {
        Move::Move(point) if cell_of(point) != OLD_PASS => {
            RecordEntry::Move(player, Some(cell_of(point)))
        }
        Move::Move(_) | Move::Pass => RecordEntry::Move(player, None),
    }
}
