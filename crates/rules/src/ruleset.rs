//! What a ruleset has to say about itself.

use crate::action::Action;
use crate::contest::{Arena, Board};
use crate::description::Description;
use crate::geometry::cell::Cell;
use crate::geometry::graph::Edge;
use crate::geometry::grid::Grid;
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Limit, Player};
use serde::{Deserialize, Serialize};
use theory::values::{Options, Values};

/// The rules of one game. A move changes what cells hold, and never the edges of a graph.
///
/// A game of pieces on a grid or a strip need only implement
/// [`BitboardRuleset`](crate::BitboardRuleset), and gets this trait from that.
pub trait Ruleset {
    const DESCRIPTION: &'static Description<'static>;
    /// The same game as `rules(…)`, if patterns can say it.
    const DEFINITION: Option<&'static str> = None;

    /// `player`'s moves. Links count moves in this order, so it must never change.
    fn actions(position: Arrangement, player: Player) -> Vec<Action>;

    /// What the cells hold after one of the [`actions`](Ruleset::actions).
    fn after(position: Arrangement, action: Action) -> Grid;

    /// The cells of each independent part, in reading order. One with no moves may be left out.
    fn parts(position: Arrangement) -> Vec<Vec<Cell>>;

    /// Refuses a position that no game could lead to.
    fn check(_position: Arrangement) -> Result<(), IllegalPosition> {
        Ok(())
    }

    /// The cells of the position in which the players have changed places.
    fn negative(position: Arrangement) -> Grid {
        Self::DESCRIPTION.with_colours_swapped(position.grid)
    }

    /// Links count the members in their order, so it must never change.
    fn census() -> Census;

    fn solver() -> Box<dyn Solver>;
}

/// A position, without the name of its ruleset.
#[derive(Clone, Copy)]
pub struct Arrangement<'a> {
    /// What each cell holds. A strip is one row, and so are the vertices of a graph.
    pub grid: &'a Grid,
    /// The edges of a graph, in order. In a drawing the cells are edges, and these are their ends.
    pub edges: &'a [Edge],
}

/// Why no game could lead to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IllegalPosition {
    /// The group of stones on this cell has no empty cell beside it.
    GroupWithoutLiberty(Cell),
}

/// A position that can come up, and moves that lead from it back to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repetition {
    pub grid: Grid,
    pub moves: Vec<Action>,
}

/// For each size from one cell up, the positions that a census takes, once up to symmetry. It need
/// not end: no size above [`CensusRange::most`](crate::CensusRange::most) is asked for.
pub type Census = Box<dyn Iterator<Item = Vec<CensusMember>>>;

/// Like an [`Arrangement`], but it owns its data.
pub struct CensusMember {
    pub grid: Grid,
    pub edges: Vec<Edge>,
    /// Whether swapping the players gives the same position again, up to symmetry.
    pub is_own_mirror: bool,
}

/// Finds values under one ruleset. It may remember them, so every call must pass the same `values`.
pub trait Solver {
    /// The value of each of the [`parts`](Ruleset::parts) of a legal `position`, in their order.
    fn solve(&mut self, position: Arrangement, values: &mut Values) -> Result<Options, Limit>;

    /// How play comes back to a position, if that is why `solve` has met [`Limit::Depth`].
    fn repetition(&mut self, _position: Arrangement, _values: &mut Values) -> Option<Repetition> {
        None
    }

    /// The rules for a search for the winner on `board`. With none, the winner is found from values.
    fn arena(&self, _board: &Board) -> Option<Box<dyn Arena>> {
        None
    }

    /// A clone, with all that it remembers.
    fn duplicate(&self) -> Box<dyn Solver>;
}

impl Clone for Box<dyn Solver> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// Something that every ruleset can make: its description, its moves, its census or its solver.
///
/// The list of rulesets is generic in this, and so is compiled apart for each. That is why a program
/// that asks for no solver links none.
pub(crate) trait FromRuleset: 'static {
    fn of<R: Ruleset>() -> Self;
}
