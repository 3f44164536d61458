//! Everything that a position holds, and the settings that its answers rest on.
//!
//! Invariants: nodes are only ever added, so a [`Form`] stays valid. A node comes after its
//! children, unless a name or a ko leads to them. No node is higher than `limit::DEPTH`, which
//! bounds every recursion over forms.

use super::Form;
use super::go_regions::GoRegions;
use super::ko_names::KoNames;
use super::node::Node;
use super::solved_graph::SolvedGraphs;
use super::source_text::SourceText;
use alloc::vec::Vec;
use math::{Limit, Map, Player, Sides};
use syntax::Notice;
use theory::Convention;

/// How a large multiple is taken.
#[derive(Clone, Copy)]
pub(crate) enum Spreading {
    /// As one term, whose canonical form comes by doubling.
    Whole,
    /// As a term for each copy, since its canonical form is past this limit.
    CopyByCopy(Limit),
}

/// Text that has been read, with every sub-position that has been asked about since.
///
/// Values are worked out when they are first needed, so a sum whose canonical form is out of reach
/// still has a thermograph. Use a position only with the [`Store`](crate::Store) that it was read
/// into.
#[derive(Clone)]
pub struct Position {
    // The forms.
    pub(super) nodes: Vec<Node>,
    /// The children of all the nodes, one node's after another's.
    pub(super) links: Vec<Form>,
    pub(super) root: Form,

    // How they were written.
    pub(crate) source: SourceText,
    pub(super) ko_names: KoNames,

    // The settings.
    pub(crate) convention: Convention,
    pub(crate) komaster: Option<Player>,

    // What analysis has found so far.
    /// The stops of each node that was read, where machine words can hold them.
    pub(crate) stop_ranks: Vec<Sides<i32>>,
    /// The large multiples that have been looked at, and how each is taken.
    pub(super) spread_multiples: Map<u32, Spreading>,
    /// The calls that had too many moves to list them all.
    pub(crate) shortened_calls: Vec<Form>,
    pub(crate) solved_graphs: SolvedGraphs,
    pub(crate) go: GoRegions,
}

impl Position {
    /// A position with no forms yet, and room for this many forms and links to children.
    pub(crate) fn with_room(text: &str, forms: usize, links: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(forms),
            links: Vec::with_capacity(links),
            root: Form::UNRESOLVED,
            source: SourceText { text: text.into(), ..SourceText::default() },
            ko_names: KoNames::default(),
            convention: Convention::default(),
            komaster: None,
            stop_ranks: Vec::with_capacity(forms),
            spread_multiples: Map::default(),
            shortened_calls: Vec::new(),
            solved_graphs: SolvedGraphs::default(),
            go: GoRegions::default(),
        }
    }

    /// The whole position.
    pub fn root(&self) -> Form {
        self.root
    }

    /// The text that was read.
    pub fn source(&self) -> &str {
        &self.source.text
    }

    /// Remarks on text that was read, but may mean something else. Ordinary input has none.
    pub fn notices(&self) -> &[Notice] {
        &self.source.notices
    }

    /// Sets the convention of the thermographs, and so of the moves that they are built from.
    pub fn set_convention(&mut self, convention: Convention) {
        self.convention = convention;
    }

    /// Chooses who wins every ko fight. Until then, a form that needs a komaster has no thermograph.
    pub fn set_komaster(&mut self, komaster: Option<Player>) {
        self.komaster = komaster;
    }
}
