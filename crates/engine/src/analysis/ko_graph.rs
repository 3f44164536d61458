//! Builds and solves the graph of play from a form that needs a komaster.
//!
//! The graph has a node for each form that play can reach while it can still repeat, and a leaf with
//! known walls for each option that needs no komaster. Node 0 is the form that it was built from.

use crate::Store;
use crate::position::{Form, GraphNode, Position, SolvedGraph};
use alloc::rc::Rc;
use alloc::vec::Vec;
use diagnostics::{AnalysisError, Error};
use math::descent::{Continuation, descend};
use math::{Map, Number, Player, Sides, cost};
use rules::Cell;
use theory::graphs::{Edge, Graph, Node, OnePlayerCycle, Solution};

impl Position {
    /// The solved graph that `form` is in, and its node there.
    pub(super) fn solved_graph(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<GraphNode, Error> {
        let form = self.recurring(form, store)?;
        if let Some(known) = self.solved_graphs.nodes.get(&form) {
            return Ok(known.clone());
        }
        let mut explorer = Explorer::new(self, store);
        explorer.explore_from(form)?;
        let Explorer { forms, nodes, points, .. } = explorer;

        let graph = Graph::new(nodes).map_err(|cycle| self.endless_play(&cycle, &forms, store))?;
        let graph = Rc::new(graph);
        let solutions =
            Sides::try_new(|komaster| Solution::new(graph.clone(), komaster, &store.meter))?;
        let solved = Rc::new(SolvedGraph { forms, graph, solutions, points });
        for (node, &form) in solved.forms.iter().enumerate() {
            self.solved_graphs.nodes.entry(form).or_insert_with(|| (solved.clone(), node));
        }
        Ok((solved, 0))
    }

    /// The refusal of `cycle`. It points to the name that closes the cycle, if the text has one.
    fn endless_play(&mut self, cycle: &OnePlayerCycle, forms: &[Form], store: &mut Store) -> Error {
        let from = self.without_offset(forms[cycle.from], store);
        let to = self.without_offset(forms[cycle.to], store);
        let at_fault = self.mention(to, from).unwrap_or(from);
        self.refusal(at_fault, AnalysisError::EndlessPlay(cycle.player))
    }

    /// The braces of `form`, or `form` itself if no budget is left to find them.
    fn without_offset(&mut self, form: Form, store: &mut Store) -> Form {
        self.braces_of(form, store).map_or(form, |(braces, _)| braces)
    }
}

/// A depth-first search through the forms, which gives each a node.
struct Explorer<'a> {
    position: &'a mut Position,
    store: &'a mut Store,
    nodes: Vec<Node>,
    /// The form at each node.
    forms: Vec<Form>,
    node_of_form: Map<Form, usize>,
    /// For a node that is a Go region, the point of each option.
    points: Map<usize, Sides<Vec<Cell>>>,
    /// The braces of the forms on the way to the one in hand.
    unfinished: Map<Form, ()>,
}

/// A form whose options are being followed.
struct Visit {
    node: usize,
    braces: Form,
    /// The number that is added to the braces, and so to each option.
    offset: Number,
    /// The options that are left, the next one last.
    untried: Sides<Vec<Form>>,
}

impl<'a> Explorer<'a> {
    fn new(position: &'a mut Position, store: &'a mut Store) -> Self {
        Self {
            position,
            store,
            nodes: Vec::new(),
            forms: Vec::new(),
            node_of_form: Map::default(),
            points: Map::default(),
            unfinished: Map::default(),
        }
    }

    fn explore_from(&mut self, root: Form) -> Result<(), Error> {
        let Some(first) = self.add_node(root)? else { return Ok(()) };
        descend(first, |visit, _| self.follow_options(visit))
    }

    /// Adds an edge for each untried option, and breaks off at one that has options of its own.
    fn follow_options(&mut self, visit: &mut Visit) -> Result<Continuation<Visit, ()>, Error> {
        for player in Player::BOTH {
            while let Some(option) = visit.untried[player].pop() {
                let option = self.position.plus_number(option, &visit.offset, self.store)?;
                let known_node = self.node_of_form.get(&option).copied();
                let edge = Edge::to(known_node.unwrap_or(self.nodes.len()));
                if let Node::Open { options, .. } = &mut self.nodes[visit.node] {
                    options[player].push(edge);
                }
                self.store.meter.hold(cost::GRAPH_MOVE_BYTES);
                self.store.meter.spend_exactly(cost::EXPLORE_MOVE)?;
                if known_node.is_none()
                    && let Some(inner) = self.add_node(option)?
                {
                    return Ok(Continuation::Call(inner));
                }
            }
        }
        self.unfinished.remove(&visit.braces);
        Ok(Continuation::Return(()))
    }

    /// Gives the new `form` a node, and a visit if it has options to follow.
    fn add_node(&mut self, form: Form) -> Result<Option<Visit>, Error> {
        let node = self.nodes.len();
        self.node_of_form.insert(form, node);
        self.forms.push(form);
        self.store.meter.hold(cost::GRAPH_NODE_BYTES);
        if !self.position.needs_komaster(form) {
            self.nodes.push(Node::Known(self.position.thermograph(form, self.store)?));
            return Ok(None);
        }

        let (braces, offset) = self.position.braces_of(form, self.store)?;
        let is_back_with_new_offset = self.unfinished.insert(braces, ()).is_some();
        let go_walls = self.position.go_walls(braces, &offset, self.store)?;
        let is_go_region = go_walls.is_some();
        let options = Sides::default();
        self.nodes.push(Node::Open { options, origin: offset.clone(), found: go_walls });

        if is_back_with_new_offset {
            // Sending two and returning one comes back with a prisoner more. One round is enough.
            if is_go_region {
                return Ok(None);
            }
            return Err(self.position.refusal(braces, AnalysisError::GrowingScore));
        }
        let untried = if is_go_region {
            self.untried_go_options(node, braces)?
        } else {
            Sides::new(|player| {
                self.position.written_options(braces, player).into_iter().rev().collect()
            })
        };
        Ok(Some(Visit { node, braces, offset, untried }))
    }

    /// Where the sensible moves of `region` lead, with their prisoners added, the first one last.
    /// It keeps their points for `node`.
    fn untried_go_options(&mut self, node: usize, region: Form) -> Result<Sides<Vec<Form>>, Error> {
        let moves = self.position.go_moves(region, self.store)?;
        let points = Sides::new(|player| moves[player].iter().map(|made| made.cell).collect());
        self.points.insert(node, points);
        Sides::try_new(|player| {
            let mut options = Vec::new();
            for made in moves[player].iter().rev() {
                let prisoners = Number::from(i64::from(made.prisoners));
                options.push(self.position.plus_number(made.to, &prisoners, self.store)?);
            }
            Ok(options)
        })
    }
}
