//! Gives each player the other's moves, and keeps as much of the text as it can.

use super::splice::spliced;
use super::written::Barred;
use crate::error::{Error, Fault};
use crate::token::Kind;
use crate::tree::{NodeId, Tree};
use crate::write::{self, Signed};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use math::{Limit, Player, limit};

/// The text of the negative of `node`.
pub(super) fn swapped(tree: &Tree, node: NodeId) -> Result<String, Error> {
    swapped_at(tree, node, 0)
}

fn swapped_at(tree: &Tree, node: NodeId, depth: u32) -> Result<String, Error> {
    if depth > limit::DEPTH {
        return Err(Fault::Limit(Limit::Depth).into());
    }
    let Some(barred) = Barred::of(tree, node) else { return Ok(negative(tree, node)) };
    let mut sides = Vec::new();
    for player in Player::BOTH {
        let mut options = Vec::new();
        for &option in barred.options[player.opponent()] {
            options.push((tree.span(option), swapped_at(tree, option, depth + 1)?));
        }
        let side = spliced(tree.text(), barred.sides[player.opponent()].clone(), &options);
        sides.push((barred.sides[player].clone(), side));
    }
    Ok(spliced(tree.text(), tree.span(node), &sides))
}

/// For a node that has no bar of its own.
#[inline(never)]
fn negative(tree: &Tree, node: NodeId) -> String {
    let typed = tree.typed(node);
    match tree.tokens.list[tree.run(node)] {
        [sign, name] if sign.kind == Kind::Minus && name.kind == Kind::Name => {
            tree.tokens.typed(name).into()
        }
        [name] if name.kind == Kind::Name => format!("-{typed}"),
        _ => rewritten(tree, node).unwrap_or_else(|| format!("-({typed})")),
    }
}

/// The negative of `node` written afresh, if that loses no name or comment.
fn rewritten(tree: &Tree, node: NodeId) -> Option<String> {
    let run = tree.run(node);
    let names_before = tree.names().partition_point(|&name| tree.run(name).start < run.start);
    let next_name = tree.names().get(names_before);
    let has_name = next_name.is_some_and(|&name| tree.run(name).start < run.end);
    if has_name || tree.typed(node).contains("//") {
        return None;
    }
    write::text(tree, Signed::of(tree, node, true))
}
