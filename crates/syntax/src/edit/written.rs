//! Where the parts of a position stand in its text.

use crate::token::Token;
use crate::tree::{Bar, NodeId, NodeKind, Tree};
use core::ops::Range;
use math::{Player, Sides};

/// `node` without idle brackets, and for a name, its definition.
pub(super) fn meaning(tree: &Tree, mut node: NodeId) -> NodeId {
    loop {
        node = match tree.kind(node) {
            NodeKind::Brackets => tree.children(node)[0],
            NodeKind::Name { definition: Some(definition) } => definition,
            _ => return node,
        };
    }
}

/// A node that is written with a bar.
pub(super) struct Barred<'t> {
    pub(super) node: NodeId,
    pub(super) options: Sides<&'t [NodeId]>,
    /// The bytes of each player's options, or of the `∅` for none. If there is nothing at all,
    /// the empty span beside the bar.
    pub(super) sides: Sides<Range<usize>>,
}

impl<'t> Barred<'t> {
    pub(super) fn of(tree: &'t Tree, node: NodeId) -> Option<Self> {
        let run = tree.run(node);
        let (bar, inside) = match tree.kind(node) {
            NodeKind::Braces { bar: Bar::Enclosed(bar), .. } => (bar, run.start + 1..run.end - 1),
            NodeKind::Braces { bar: Bar::Bare(bar) | Bar::Inner(bar), .. } => (bar, run),
            _ => return None,
        };
        let bar = bar as usize;
        let side = |player: Player| {
            let run = player.pick(inside.start..bar, bar + 1..inside.end);
            if run.is_empty() {
                let beside: fn(Token) -> Range<usize> = player.pick(Token::before, Token::after);
                beside(tree.tokens.list[bar])
            } else {
                tree.tokens.span(run)
            }
        };
        Some(Self { node, options: tree.options(node)?, sides: Sides::new(side) })
    }

    /// Like [`Barred::of`], for a node that has an option.
    pub(super) fn with_options(tree: &'t Tree, node: NodeId) -> Option<Self> {
        if tree.children(node).is_empty() { None } else { Self::of(tree, node) }
    }
}
