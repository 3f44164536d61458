//! Where the names of a [`Document`](crate::Document) lead, and whether they lead back.

use crate::error::{Error, Fault};
use crate::tree::{NodeId, NodeKind, Tree};
use alloc::vec;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Not,
    Open,
    Done,
}

/// Whether play from `root` can repeat: it reaches a ko, a Go region, or a cycle of names.
pub(crate) fn can_repeat(tree: &Tree, root: NodeId) -> bool {
    let mut can_repeat = false;
    visit_all(tree, root, &mut |node, is_cycle| {
        can_repeat |= is_cycle
            || match tree.kind(node) {
                NodeKind::Ko { .. } => true,
                NodeKind::Diagram(place) => !tree.diagrams()[place as usize].game.is_ruleset,
                _ => false,
            };
    });
    can_repeat
}

/// Fails if `root` uses a name that stands for itself with no more than signs between, as in
/// `A = -A`.
pub(crate) fn refuse_circular_names(tree: &Tree, root: NodeId) -> Result<(), Error> {
    if tree.names().is_empty() {
        return Ok(());
    }
    // The name from which each name was first followed.
    let mut origins = vec![None; tree.nodes().len()];
    let mut circular = None;
    visit_all(tree, root, &mut |origin, is_met_again| {
        if is_met_again || origins[origin.index()].is_some() {
            return;
        }
        let mut name = origin;
        while let NodeKind::Name { definition: Some(definition) } = tree.kind(name) {
            if let Some(earlier) = origins[name.index()] {
                if earlier == origin {
                    circular = Some(name);
                }
                return;
            }
            origins[name.index()] = Some(origin);
            (name, _) = tree.unwrapped(definition);
        }
    });
    circular.map_or(Ok(()), |name| Err(Fault::CircularDefinition.at(tree.span(name))))
}

/// A depth-first search from `root`, through names. `visit` is called when a node is first met,
/// and again with `true` if it is met from within itself.
fn visit_all(tree: &Tree, root: NodeId, visit: &mut dyn FnMut(NodeId, bool)) {
    let mut visits = vec![Visit::Not; tree.nodes().len()];
    // Each node to come, and whether it is being left.
    let mut waiting = vec![(root, false)];
    while let Some((node, is_left)) = waiting.pop() {
        match visits[node.index()] {
            _ if is_left => visits[node.index()] = Visit::Done,
            Visit::Done => {}
            Visit::Open => visit(node, true),
            Visit::Not => {
                visit(node, false);
                visits[node.index()] = Visit::Open;
                waiting.push((node, true));
                waiting.extend(tree.children(node).iter().map(|&child| (child, false)));
                if let NodeKind::Name { definition: Some(definition) } = tree.kind(node) {
                    waiting.push((definition, false));
                }
            }
        }
    }
}
