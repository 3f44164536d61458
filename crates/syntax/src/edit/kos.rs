//! Edits in and under `ko(a, b, n, k)`, whose inner stages have no text of their own.

use crate::error::{Error, Fault};
use crate::fix::Edit;
use crate::token::Kind;
use crate::tree::{NodeId, NodeKind, Tree};
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use math::{Player, Sides};

/// A ko with this many stages is not written out.
const TOO_MANY_STAGES: u32 = 50;

fn ends(tree: &Tree, ko: NodeId) -> Sides<NodeId> {
    Sides::new(|player| tree.children(ko)[player.pick(0, 1)])
}

/// If `node` is a ko: the end that `path` comes to and after how many moves, unless it stays among
/// the stages.
pub(super) fn end_along(
    tree: &Tree,
    node: NodeId,
    path: &[(Player, usize)],
) -> Option<(NodeId, usize)> {
    let NodeKind::Ko { stages, mut taken } = tree.kind(node) else { return None };
    for (moves, &(player, option)) in (1..).zip(path) {
        if option > 0 {
            return None;
        }
        if taken == player.pick(0, stages) {
            return Some((ends(tree, node)[player], moves));
        }
        taken = taken.checked_add_signed(player.pick(-1, 1))?;
    }
    None
}

/// Gives each stage of the ko `node` a definition.
pub(super) fn stages_named(tree: &Tree, node: NodeId) -> Result<Vec<Edit>, Error> {
    let NodeKind::Ko { stages: stages @ ..TOO_MANY_STAGES, taken } = tree.kind(node) else {
        return Err(Fault::KoOnlyInText.into());
    };
    let names = unused_names(tree, stages as usize + 1);
    let ends = ends(tree, node);
    let mut definitions = String::new();
    for (stage, name) in names.iter().enumerate() {
        let left = if stage == 0 { tree.typed(ends.left) } else { &names[stage - 1] };
        let right = names.get(stage + 1).map_or(tree.typed(ends.right), String::as_str);
        definitions.push_str(&format!("{name}={{{left}|{right}}}; "));
    }
    Ok(vec![(0..0, definitions), (tree.span(node), names[taken as usize].clone())])
}

fn unused_names(tree: &Tree, count: usize) -> Vec<String> {
    let is_unused = |name: &String| {
        let mut words = tree.tokens.list.iter().filter(|token| token.kind == Kind::Name);
        words.all(|&word| tree.tokens.typed(word) != name)
    };
    (1..).map(|number| format!("K{number}")).filter(is_unused).take(count).collect()
}
