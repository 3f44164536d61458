//! What a position keeps for the forms that need a komaster: their graphs of play, solved.

use super::Form;
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Map, Number, Sides};
use rules::Cell;
use theory::graphs::{Graph, Solution};

/// All the forms that can be reached from one, solved for both komasters.
pub(crate) struct SolvedGraph {
    /// The form at each node of the graph.
    pub(crate) forms: Vec<Form>,
    pub(crate) graph: Rc<Graph>,
    /// The solution for each komaster.
    pub(crate) solutions: Sides<Solution>,
    /// For a node that is a Go region, the point of each option.
    pub(crate) points: Map<usize, Sides<Vec<Cell>>>,
}

/// A solved graph, and a node of it.
pub(crate) type GraphNode = (Rc<SolvedGraph>, usize);

#[derive(Clone, Default)]
pub(crate) struct SolvedGraphs {
    /// The one form that stands for some form plus a number.
    pub(crate) shifted_forms: Map<(Form, Number), Form>,
    /// The first graph that each form was found in.
    pub(crate) nodes: Map<Form, GraphNode>,
}
