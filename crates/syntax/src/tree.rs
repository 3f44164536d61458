//! The syntax tree, as one flat list of nodes.
//!
//! Every node comes after its children, so one pass in order visits a tree of any depth without
//! recursion. Only a name can point forwards. Abbreviations such as `±G` and `Tiny(G)` are spelled
//! out as braces, so a node can have two parents; and the parts of a literal such as `1↑*` stay in
//! the list with none.

use crate::error::Fault;
use crate::function::FunctionNode;
use crate::games::{WrittenDiagram, WrittenRules};
use crate::heap_game::HeapGame;
use crate::operation::Operation;
use crate::signs::{Comparison, Connective, Uptimal};
use crate::token::{Kind, Tokens};
use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Number, Sides};

/// A node. It means something only to its own [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// Its place among [`Tree::nodes`].
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A number, ups and a nimber, written together: `1/2`, `*3` or `-1↑*`. Each is within its limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Literal {
    pub number: Number,
    /// Downs count below 0.
    pub ups: i32,
    pub nimber: u32,
}

impl Literal {
    pub(crate) fn of_number(number: Number) -> Self {
        Self { number, ups: 0, nimber: 0 }
    }

    pub(crate) fn is_number(&self) -> bool {
        self.ups == 0 && self.nimber == 0
    }
}

/// What a node makes of its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum NodeKind {
    /// The commonest literal, which needs no table.
    Integer(i32),
    /// A place in [`Tree::literals`].
    Literal(u32),
    Uptimal(Uptimal),
    /// The first `lefts` children are Left's options, and the rest are Right's.
    Braces {
        lefts: u32,
        bar: Bar,
    },
    /// Brackets that only group.
    Brackets,
    /// `+G`.
    Positive,
    /// `-G`.
    Negative,
    /// The `- H` of `G - H`.
    Subtracted,
    Sum,
    /// A position and the infinitesimal that is written straight after it, as in `{1|0}*`.
    Suffixed,
    /// Two children: the factor, for which [`Tree::number`] has a value, and the position.
    Multiple,
    Call(Operation),
    /// `ko(a, b, stages, taken)`. The children are a and b.
    Ko {
        stages: u32,
        taken: u32,
    },
    /// A place in [`Tree::diagrams`].
    Diagram(u32),
    /// A [`Document`](crate::Document) gives each name its definition. In a formula it has none.
    Name {
        definition: Option<NodeId>,
    },
    /// Only a formula or a function has these.
    Operator(Operator),
    /// Outside a function, this is always one of [`Tree::calls`].
    Function(FunctionNode),
}

/// How Left's options are parted from Right's, with the place of the bar among the tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// `{4|0}` or `(4|0)`.
    Enclosed(u32),
    /// `4|0`.
    Bare(u32),
    /// The `4|0` of `5||4|0`.
    Inner(u32),
    /// `±1`, `Tiny(2)` or `\game{4}{0}`.
    Implied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Times,
    Over,
    Compare(Comparison),
    Not,
    Join(Connective),
    /// A place among the functions that the [`FormulaParser`](crate::FormulaParser) was given.
    Call(u32),
}

/// A position or a comparison, with its name if it is a definition.
#[derive(Clone, Debug)]
pub struct Statement {
    pub name: Option<Range<usize>>,
    /// The position, or the first side of the comparison.
    pub root: NodeId,
    /// The further sides of the comparison.
    pub compared: Vec<ComparedSide>,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct ComparedSide {
    /// The sign before it.
    pub sign: Comparison,
    pub sign_span: Range<usize>,
    pub root: NodeId,
}

impl Statement {
    /// The root, and the further sides if it is a comparison.
    pub fn sides(&self) -> impl Iterator<Item = NodeId> {
        [self.root].into_iter().chain(self.compared.iter().map(|side| side.root))
    }
}

/// The definition of a function.
#[derive(Clone, Debug)]
pub struct WrittenFunction {
    pub name: Range<usize>,
    /// The bytes between the brackets after its name.
    pub parameters: Range<usize>,
    /// They have the first slots.
    pub parameter_count: usize,
    /// `None` only while the text is being parsed.
    pub body: Option<NodeId>,
    pub span: Range<usize>,
}

/// Whether equal small integers may be one node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaves {
    /// Each has a node, with its own place in the text. An edit needs that.
    Apart,
    /// In the everyday notation, where three options in four can be leaves, the first of each value
    /// stands for the rest. No ko is there, whose graph would tell them apart.
    Shared,
}

struct Node {
    kind: NodeKind,
    tokens: Range<u32>,
    links: Range<u32>,
}

pub struct Tree<'a> {
    pub(crate) tokens: Tokens<'a>,
    nodes: Vec<Node>,
    /// The children of all the nodes.
    links: Vec<NodeId>,
    pub(crate) literals: Vec<Literal>,
    pub(crate) diagrams: Vec<WrittenDiagram>,
    /// Those that stand without a board, as in a definition.
    pub(crate) own_rules: Vec<WrittenRules>,
    /// Each use of a name, in the order of the text.
    pub(crate) names: Vec<NodeId>,
    pub(crate) functions: Vec<WrittenFunction>,
    pub(crate) calls: Vec<NodeId>,
}

impl<'a> Tree<'a> {
    pub(crate) fn over(tokens: Tokens<'a>) -> Self {
        // In nested braces, every other token is a comma or a bar.
        let room = tokens.list.len() / 2;
        Self {
            tokens,
            nodes: Vec::with_capacity(room),
            links: Vec::with_capacity(room),
            literals: Vec::new(),
            diagrams: Vec::new(),
            own_rules: Vec::new(),
            names: Vec::new(),
            functions: Vec::new(),
            calls: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn add_leaf(&mut self, kind: NodeKind, tokens: Range<usize>) -> NodeId {
        self.push(kind, tokens, 0..0)
    }

    #[inline]
    pub(crate) fn add(
        &mut self,
        kind: NodeKind,
        children: &[NodeId],
        tokens: Range<usize>,
    ) -> NodeId {
        let first_link = self.links.len() as u32;
        self.links.extend_from_slice(children);
        self.push(kind, tokens, first_link..self.links.len() as u32)
    }

    #[inline]
    fn push(&mut self, kind: NodeKind, tokens: Range<usize>, links: Range<u32>) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { kind, tokens: tokens.start as u32..tokens.end as u32, links });
        id
    }

    pub(crate) fn define(&mut self, name: NodeId, definition: NodeId) {
        self.nodes[name.index()].kind = NodeKind::Name { definition: Some(definition) };
    }

    pub fn text(&self) -> &'a str {
        self.tokens.text
    }

    #[inline]
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, NodeKind)> {
        self.nodes.iter().enumerate().map(|(index, node)| (NodeId(index as u32), node.kind))
    }

    /// How many children all the nodes have together.
    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn diagrams(&self) -> &[WrittenDiagram] {
        &self.diagrams
    }

    /// Each use of a name, in the order of the text.
    pub fn names(&self) -> &[NodeId] {
        &self.names
    }

    /// The functions that the text defines, in order.
    pub fn functions(&self) -> &[WrittenFunction] {
        &self.functions
    }

    /// The calls of those and of heap games that are positions, and so not inside a definition or
    /// another call. They are in the order of the nodes.
    pub fn calls(&self) -> &[NodeId] {
        &self.calls
    }

    pub(crate) fn function_names(&self) -> impl Iterator<Item = &'a str> {
        self.functions.iter().map(|function| &self.text()[function.name.clone()])
    }

    /// The place of a function among [`Tree::functions`].
    pub(crate) fn function_named(&self, name: &str) -> Option<usize> {
        self.function_names().position(|known| known == name)
    }

    /// The fault that shows how the user's function or the heap game with this `name` is called.
    pub(crate) fn how_to_call(&self, name: &str) -> Option<Fault> {
        let (function, parameters) = if let Some(index) = self.function_named(name) {
            (name.into(), &self.text()[self.functions[index].parameters.clone()])
        } else {
            let game = HeapGame::named(name)?;
            (format!("{}{}", game.name(), game.sample_settings()), game.sample_sizes())
        };
        Some(Fault::WrongArguments { typed: name.into(), function, parameters: parameters.into() })
    }

    #[inline]
    pub fn kind(&self, node: NodeId) -> NodeKind {
        self.nodes[node.index()].kind
    }

    #[inline]
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        let links = &self.nodes[node.index()].links;
        &self.links[links.start as usize..links.end as usize]
    }

    /// Each player's options, if `node` is braces.
    pub(crate) fn options(&self, node: NodeId) -> Option<Sides<&[NodeId]>> {
        let NodeKind::Braces { lefts, .. } = self.kind(node) else { return None };
        let (left, right) = self.children(node).split_at(lefts as usize);
        Some(Sides { left, right })
    }

    /// The places of the tokens of `node`.
    #[inline]
    pub(crate) fn run(&self, node: NodeId) -> Range<usize> {
        let tokens = &self.nodes[node.index()].tokens;
        tokens.start as usize..tokens.end as usize
    }

    /// The bytes of `node`.
    #[inline]
    pub fn span(&self, node: NodeId) -> Range<usize> {
        self.tokens.span(self.run(node))
    }

    /// The bytes of `node`, with the LaTeX that belongs to its ends. Brackets can be put around them.
    pub fn outer_span(&self, node: NodeId) -> Range<usize> {
        self.tokens.outer_span(self.run(node))
    }

    /// Whether `node` starts with a `±` that also joins it to the term before, as in `3 ± 1`.
    pub fn starts_with_joining_sign(&self, node: NodeId) -> bool {
        let (before, own) = self.tokens.list.split_at(self.run(node).start);
        own[0].kind == Kind::PlusMinus && before.last().is_some_and(|last| last.ends_position())
    }

    /// The bytes that an error about `node` points at. For the `4|0` of `5||4|0` they are those of
    /// the whole, whose nodes follow one another, the outermost last.
    #[inline]
    pub fn error_span(&self, mut node: NodeId) -> Range<usize> {
        while let NodeKind::Braces { bar: Bar::Inner(_), .. } = self.kind(node) {
            node.0 += 1;
        }
        self.span(node)
    }

    pub fn typed(&self, node: NodeId) -> &'a str {
        &self.text()[self.span(node)]
    }

    /// `node` without the signs and the idle brackets around it, and whether those negate it.
    pub fn unwrapped(&self, mut node: NodeId) -> (NodeId, bool) {
        let mut is_negated = false;
        loop {
            match self.kind(node) {
                NodeKind::Negative | NodeKind::Subtracted => is_negated = !is_negated,
                NodeKind::Brackets | NodeKind::Positive => {}
                _ => return (node, is_negated),
            }
            node = self.children(node)[0];
        }
    }

    /// The literal that `node` itself is, if it is one.
    pub(crate) fn literal(&self, node: NodeId) -> Option<Literal> {
        match self.kind(node) {
            NodeKind::Integer(integer) => Some(Literal::of_number(i64::from(integer).into())),
            NodeKind::Literal(place) => Some(self.literals[place as usize].clone()),
            _ => None,
        }
    }

    /// The number that `node` is written as, with any signs and brackets around it.
    pub fn number(&self, node: NodeId) -> Option<Number> {
        let (inner, is_negated) = self.unwrapped(node);
        let Literal { number, .. } = self.literal(inner).filter(Literal::is_number)?;
        Some(if is_negated { -number } else { number })
    }
}
