//! Adding forms to a position.

use super::node::Node;
use super::{Form, NodeKind, Position};
use core::ops::Range;
use diagnostics::Error;
use math::{Limit, limit};
use theory::Game;

/// What a node takes over from its children.
#[derive(Default)]
pub(super) struct Inherited {
    pub(super) height: u32,
    pub(super) needs_komaster: bool,
}

impl Inherited {
    #[inline]
    fn take_over(&mut self, child: Form, nodes: &[Node]) {
        // The child of a name that is not bound yet may be no node at all.
        if let Some(node) = nodes.get(child.node_index()) {
            self.height = self.height.max(node.height + 1);
            self.needs_komaster |= node.needs_komaster;
        }
    }

    /// Once all the children are in. A form that can repeat has no height.
    #[inline]
    fn settled(self) -> Self {
        if self.needs_komaster { Self { height: 0, ..self } } else { self }
    }
}

impl Position {
    /// The canonical form of `game`, as a sub-position.
    #[inline]
    pub fn form_of(&mut self, game: Game) -> Form {
        self.push_node(Node {
            kind: NodeKind::Value(game),
            children: 0..0,
            span: 0..0,
            height: 0,
            needs_komaster: false,
            value: Some(game),
        })
    }

    /// `minuend − subtrahend`, as a sum in which each term keeps its form.
    pub fn difference(&mut self, minuend: Form, subtrahend: Form) -> Result<Form, Error> {
        self.add_sum(&[minuend, subtrahend.negative()])
    }

    /// A sum that has no place in the text.
    #[inline]
    pub(crate) fn add_sum(&mut self, terms: &[Form]) -> Result<Form, Error> {
        self.add(NodeKind::Sum, terms, 0..0)
    }

    /// A new node that stands at `span` in the text. It fails if the node would be too high.
    #[inline]
    pub(crate) fn add(
        &mut self,
        kind: NodeKind,
        children: &[Form],
        span: Range<usize>,
    ) -> Result<Form, Error> {
        self.add_over(kind, children.iter().copied(), span)
    }

    /// Like [`Position::add`], for children that stand in no list yet.
    #[inline(always)]
    pub(crate) fn add_over(
        &mut self,
        kind: NodeKind,
        children: impl Iterator<Item = Form>,
        span: Range<usize>,
    ) -> Result<Form, Error> {
        let first_link = self.links.len();
        let nodes = self.nodes.as_slice();
        let mut inherited = Inherited::default();
        #[allow(
            clippy::manual_inspect,
            reason = "after `inspect`, `extend` checks for room each time"
        )]
        self.links.extend(children.map(|child| {
            inherited.take_over(child, nodes);
            child
        }));
        let Inherited { height, needs_komaster } = inherited.settled();
        if height > limit::DEPTH {
            return Err(Error::from(Limit::Depth).at(span));
        }
        Ok(self.push_node(Node {
            kind,
            children: first_link as u32..self.links.len() as u32,
            span: span.start as u32..span.end as u32,
            height,
            needs_komaster,
            value: None,
        }))
    }

    /// Takes in the whole of `other` as a sub-position, which has no place in this one's text.
    pub(crate) fn absorb(&mut self, other: &Self) -> Form {
        let first_node = self.nodes.len() as u32;
        let first_link = self.links.len() as u32;
        let moved = |form: &Form| Form { node: form.node + first_node, ..*form };
        self.links.extend(other.links.iter().map(moved));
        for node in &other.nodes {
            let children = node.children.start + first_link..node.children.end + first_link;
            self.nodes.push(Node { children, span: 0..0, ..node.clone() });
        }
        for (region, form) in &other.go.forms {
            self.go.forms.insert(region.clone(), moved(form));
        }
        self.ko_names.absorb(&other.ko_names, first_node);
        moved(&other.root)
    }

    pub(crate) fn set_root(&mut self, root: Form) {
        self.root = root;
    }

    /// Marks a form that needs a komaster in itself, and not through its children.
    pub(crate) fn mark_as_needing_komaster(&mut self, form: Form) {
        self.nodes[form.node_index()].needs_komaster = true;
    }

    /// Keeps `value` as that of the node of `form`, whatever the sign of `form`.
    #[inline]
    pub(crate) fn keep_node_value(&mut self, form: Form, value: Game) {
        self.nodes[form.node_index()].value = Some(value);
    }

    #[inline]
    pub(super) fn inherited_from(&self, children: &[Form]) -> Inherited {
        let mut inherited = Inherited::default();
        for &child in children {
            inherited.take_over(child, &self.nodes);
        }
        inherited.settled()
    }

    #[inline]
    fn push_node(&mut self, node: Node) -> Form {
        self.nodes.push(node);
        Form::of_node(self.nodes.len() - 1)
    }
}
