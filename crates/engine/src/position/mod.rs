//! A position as it was written: its braces, sums and grids, before anything is simplified.

mod evaluate;
mod foresight;
mod go;
mod kos;
mod lines;
mod moves;
mod operation;
mod repeats;
mod source;
mod winning;

pub use lines::Line;
pub use moves::{Move, Site};
pub(crate) use operation::Operation;
pub(crate) use repeats::ShortKo;
pub(crate) use source::{Term, takes_sign};

use crate::Store;
use ::go::Region;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Error, Limit, Notice, Number, Player, limit};
use rules::Diagram;
use theory::{Convention, Game};

/// A sub-position of a [`Position`], as written. It means something only to that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Form {
    node: u32,
    negated: bool,
}

impl Form {
    pub(crate) const UNRESOLVED: Self = Self { node: 0, negated: false };

    #[inline]
    pub(crate) fn negated_if(self, negate: bool) -> Self {
        Self { node: self.node, negated: self.negated != negate }
    }

    pub(crate) fn is_negated(self) -> bool {
        self.negated
    }
}

/// What a node makes of its children.
#[derive(Clone)]
pub(crate) enum Syntax {
    /// A canonical form.
    Value(Game),
    /// The first `lefts` children are Left's options, and the rest are Right's.
    Braces {
        lefts: u32,
    },
    Sum,
    Multiple(Number),
    Call(Operation),
    Diagram(Rc<Diagram>),
    Go(Rc<Region>),
    /// Stands for its child. No link leads to one once the text is read.
    Name,
}

#[derive(Clone)]
struct Node {
    syntax: Syntax,
    children: Range<u32>,
    span: Range<u32>,
    /// The longest line of play through forms that cannot repeat.
    height: u32,
    has_ko: bool,
    value: Option<Game>,
}

/// Text that has been read, with every sub-position that has been asked about since.
///
/// Values are worked out when they are first needed, so a sum whose canonical form is out of reach
/// still has a thermograph. Use a position only with the [`Store`] that it was read into.
#[derive(Clone)]
pub struct Position {
    nodes: Vec<Node>,
    links: Vec<Form>,
    /// The stops of each node that was read, where words can hold them.
    foreseen: Vec<Option<foresight::Ranks>>,
    root: Form,
    convention: Convention,
    text: String,
    terms: Vec<Term>,
    definitions: Vec<Range<usize>>,
    spellings: repeats::Spellings,
    /// The large multiples that have been looked at, and whether each is taken copy by copy.
    spread: math::Map<u32, bool>,
    kos: kos::Kos,
    regions: go::Regions,
    pub(crate) notices: Vec<Notice>,
}

impl Position {
    pub(crate) fn with_room(text: &str, tokens: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(tokens / 2),
            links: Vec::with_capacity(tokens / 2),
            foreseen: Vec::new(),
            root: Form::UNRESOLVED,
            convention: Convention::default(),
            text: text.into(),
            terms: Vec::new(),
            definitions: Vec::new(),
            spellings: repeats::Spellings::default(),
            spread: math::Map::default(),
            kos: kos::Kos::default(),
            regions: go::Regions::default(),
            notices: Vec::new(),
        }
    }

    /// The whole position.
    pub fn root(&self) -> Form {
        self.root
    }

    /// The text that was read.
    pub fn source(&self) -> &str {
        &self.text
    }

    /// Remarks on text that was read, but may mean something else. Ordinary input has none.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Takes in the whole of `other` as a sub-position, which has no place in this one's text.
    pub(crate) fn absorb(&mut self, other: &Self) -> Form {
        let (nodes, links) = (self.nodes.len() as u32, self.links.len() as u32);
        let moved = |form: &Form| Form { node: form.node + nodes, ..*form };
        self.links.extend(other.links.iter().map(moved));
        self.nodes.extend(other.nodes.iter().map(|node| {
            let children = node.children.start + links..node.children.end + links;
            Node { children, span: 0..0, ..node.clone() }
        }));
        self.regions
            .forms
            .extend(other.regions.forms.iter().map(|(it, form)| (it.clone(), moved(form))));
        self.spellings.absorb(&other.spellings, nodes);
        moved(&other.root)
    }

    /// Makes thermographs start at tax −1. Moves are then those of canonical forms, fractions
    /// included.
    pub fn continue_below_zero(&mut self) {
        self.set_convention(Convention::BelowZero);
    }

    /// Sets the convention of the thermographs, and so of the moves that they are built from.
    pub fn set_convention(&mut self, convention: Convention) {
        self.convention = convention;
    }

    /// The canonical form of `game`, as a sub-position.
    #[inline]
    pub fn form_of(&mut self, game: Game) -> Form {
        let (syntax, value) = (Syntax::Value(game), Some(game));
        self.nodes.push(Node {
            syntax,
            children: 0..0,
            span: 0..0,
            height: 0,
            has_ko: false,
            value,
        });
        Form { node: self.nodes.len() as u32 - 1, negated: false }
    }

    #[inline]
    pub(crate) fn add(
        &mut self,
        syntax: Syntax,
        children: &[Form],
        span: Range<usize>,
    ) -> Result<Form, Error> {
        let (height, has_ko) = self.height_over(children);
        if height > limit::DEPTH {
            return Err(Error::limit(span, Limit::Depth));
        }
        let start = self.links.len() as u32;
        self.links.extend_from_slice(children);
        let (children, span) = (start..self.links.len() as u32, span.start as u32..span.end as u32);
        self.nodes.push(Node { syntax, children, span, height, has_ko, value: None });
        Ok(Form { node: self.nodes.len() as u32 - 1, negated: false })
    }

    /// The height of a node with these `children`, and whether one of them has a ko.
    #[inline]
    fn height_over(&self, children: &[Form]) -> (u32, bool) {
        let nodes = children.iter().filter_map(|child| self.nodes.get(child.node as usize));
        let (height, has_ko) =
            nodes.fold((0, false), |all, it| (all.0.max(it.height + 1), all.1 || it.has_ko));
        (if has_ko { 0 } else { height }, has_ko)
    }

    #[inline]
    fn node(&self, form: Form) -> &Node {
        &self.nodes[form.node as usize]
    }

    #[inline]
    fn link_range(&self, form: Form) -> Range<usize> {
        let children = &self.node(form).children;
        children.start as usize..children.end as usize
    }

    pub(crate) fn syntax(&self, form: Form) -> &Syntax {
        &self.node(form).syntax
    }

    pub(crate) fn span(&self, form: Form) -> Range<usize> {
        let span = &self.node(form).span;
        span.start as usize..span.end as usize
    }

    /// The children of `form`, with its sign passed on to them.
    pub(crate) fn children(&self, form: Form) -> impl Iterator<Item = Form> {
        self.links[self.link_range(form)].iter().map(move |child| child.negated_if(form.negated))
    }

    /// `player`'s options between the braces of `form`.
    pub(crate) fn listed(&self, form: Form, player: Player) -> Vec<Form> {
        let Syntax::Braces { lefts } = *self.syntax(form) else { return Vec::new() };
        let wants_first = (player == Player::Left) != form.negated;
        let is_wanted = |&(index, _): &(usize, Form)| (index < lefts as usize) == wants_first;
        self.children(form).enumerate().filter(is_wanted).map(|(_, option)| option).collect()
    }

    pub(crate) fn is_sum(&self, form: Form) -> bool {
        matches!(self.syntax(form), Syntax::Sum)
    }

    /// The value of `form`, if it was written as a value and needs no working out.
    pub(crate) fn literal(&self, form: Form) -> Option<Game> {
        let Syntax::Value(game) = self.syntax(form) else { return None };
        (!form.negated).then_some(*game)
    }

    pub(crate) fn literal_number(&self, form: Form, store: &Store) -> Option<Number> {
        let number = store.as_number(self.literal(form.negated_if(form.negated))?)?;
        Some(if form.negated { -number } else { number.clone() })
    }

    /// Whether `form` is a sum, a diagram or the negative of a ko, whose moves follow from rules.
    pub fn is_compound(&self, form: Form) -> bool {
        if self.has_ko(form) {
            return form.negated || !matches!(self.syntax(form), Syntax::Braces { .. });
        }
        self.summands(form) != [form] || matches!(self.syntax(form), Syntax::Diagram(_))
    }

    /// Whether the options of `form` stand in the text.
    pub fn has_written_options(&self, form: Form) -> bool {
        matches!(self.syntax(form), Syntax::Braces { .. })
    }

    /// The position under a ruleset, if `form` is one.
    pub fn diagram(&self, form: Form) -> Option<&Diagram> {
        let Syntax::Diagram(diagram) = self.syntax(form) else { return None };
        (!form.negated).then_some(diagram)
    }
}
