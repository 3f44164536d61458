//! Forms that can repeat: their graph, and what its solution says of them.

use super::Move;
use crate::Store;
use crate::position::{Form, GraphNode, NodeKind, Position, SolvedGraph};
use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use math::descent::{Continuation, descend};
use math::{Error, Map, Number, Player, Sides, cost};
use rules::{Action, Cell};
use theory::graphs::{Edge, Graph, Node, OnePlayerCycle, Solution};
use theory::{Construction, Thermograph};

/// A form whose options are being found: its node, its braces, and the number added to those.
struct Frame {
    node: usize,
    braces: Form,
    offset: Number,
    untried: Sides<Vec<Form>>,
}

impl Position {
    /// Who wins every ko fight, or a refusal if nobody has been chosen.
    pub fn komaster(&self) -> Result<Player, Error> {
        let message =
            "The position repeats, as in a ko, so it has walls only once a komaster is chosen.";
        self.komaster.ok_or_else(|| Error::domain(message))
    }

    /// The form that play comes back to when it repeats `form`, which may be written another way.
    pub fn recurring(&mut self, form: Form, store: &mut Store) -> Result<Form, Error> {
        self.plus(form, &Number::ZERO, store)
    }

    /// The thermograph of `form` for each komaster.
    pub fn thermographs_by_komaster(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<Sides<Rc<Thermograph>>, Error> {
        if !self.needs_komaster(form) {
            return Sides::try_new(|_| self.thermograph(form, store));
        }
        // A region's walls need not wait for those of its options.
        let (own, offset) = self.braces_of(form, store)?;
        if let Some(walls) = self.go_walls(own, &offset, store)? {
            return Ok(walls);
        }
        let (fight, node) = self.solved_graph(form, store)?;
        Ok(Sides::new(|komaster| fight.solutions[komaster].thermograph(node)))
    }

    /// If the walls of `form` are a band for `komaster`: the forms round a cycle that causes it.
    /// None is named where there is a Go region.
    pub fn open_cycle(
        &mut self,
        form: Form,
        komaster: Player,
        store: &mut Store,
    ) -> Result<Vec<Form>, Error> {
        if self.has_go() || self.thermographs_by_komaster(form, store)?[komaster].is_exact() {
            return Ok(Vec::new());
        }
        let (fight, node) = self.solved_graph(form, store)?;
        let cycle = fight.solutions[komaster].open_cycle(node, &store.meter);
        Ok(cycle.into_iter().map(|node| fight.forms[node]).collect())
    }

    /// How the walls of `form`, which has a ko, arise. There is none for a band, or if a player
    /// has no move, or a capture that cannot be finished.
    pub fn ko_construction(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<Option<Construction>, Error> {
        let ((fight, node), komaster) = (self.solved_graph(form, store)?, self.komaster()?);
        let solution = &fight.solutions[komaster];
        let offers = Sides::try_new(|player| solution.offers(node, player, &store.meter))?;
        let lines =
            Sides::try_new(|it| offers[it].iter().cloned().collect::<Option<_>>().ok_or(()));
        let walls = solution.thermograph(node);
        let is_in_ko = |player| fight.graph.options(node, player).iter().any(|edge| edge.is_ko);
        let construction = lines.ok().filter(|_| walls.is_exact());
        let mut construction = construction.and_then(|it| Construction::of_offers(&walls, it));
        if let Some(it) = construction.as_mut().filter(|_| Player::BOTH.into_iter().any(is_in_ko)) {
            it.verdict = None;
        }
        Ok(construction)
    }

    pub(super) fn ko_moves(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<Move>, Error> {
        let (fight, node) = self.solved_graph(form, store)?;
        Ok((0..fight.graph.options(node, player).len())
            .map(|it| fight.played(node, player, it))
            .collect())
    }

    /// The refusal to give `form`, which has a ko, a value.
    pub(super) fn no_value(&self, form: Form, store: &mut Store) -> Error {
        const ROOM: usize = 40;
        let (need, subject) = match self.kind(form) {
            NodeKind::Call(operation) => {
                let ko = self.children(form).find(|&it| self.needs_komaster(it));
                (format!("“{}”", operation.name()), ko.unwrap_or(form))
            }
            NodeKind::Value(_)
            | NodeKind::Braces { .. }
            | NodeKind::Sum
            | NodeKind::Multiple(_) => (String::from("This"), form),
            NodeKind::Diagram(_) | NodeKind::Go(_) | NodeKind::Name => (String::from("This"), form),
        };
        let label = self.label(subject, ROOM, store);
        let cause = if self.has_go() { "play in a Go region can repeat" } else { "it has a ko" };
        self.fault(form, format!("{need} needs a canonical form, and {label} has none: {cause}."))
    }

    /// Forms that were made after reading have no place in the text.
    fn fault(&self, form: Form, message: impl Into<String>) -> Error {
        let (error, span) = (Error::domain(message), self.span(form));
        if span.is_empty() { error } else { error.at(span) }
    }

    /// `form`, which has a ko, as braces or a Go region, plus a number.
    pub(super) fn braces_of(
        &mut self,
        mut form: Form,
        store: &mut Store,
    ) -> Result<(Form, Number), Error> {
        const ONLY_NUMBERS: &str = "Only a number can be added to a ko or a Go region. Its sum with other \
                                    fights has no exact walls, but Board ranks its terms and counts it.";
        let mut offset = Number::ZERO;
        for _ in 0..self.node_count() {
            match self.kind(form) {
                NodeKind::Braces { .. } => return Ok((form, offset)),
                NodeKind::Go(_) => return Ok((self.go_form(form)?, offset)),
                NodeKind::Sum => {}
                NodeKind::Multiple(_) => {
                    let message = "A ko or a Go region has no multiples. Write each copy as a term, for Board to count.";
                    return Err(self.fault(form, message));
                }
                NodeKind::Call(_) | NodeKind::Value(_) | NodeKind::Diagram(_) | NodeKind::Name => {
                    return Err(self.no_value(form, store));
                }
            }
            let (kos, others): (Vec<_>, Vec<_>) =
                self.children(form).partition(|&it| self.needs_komaster(it));
            store.meter.spend_exactly(cost::LIST_MOVE_IN_SUM.of(kos.len() + others.len()))?;
            let [ko] = kos[..] else { return Err(self.fault(form, ONLY_NUMBERS)) };
            for other in others {
                let value = self.value(other, store)?;
                offset = offset
                    + store.as_number(value).ok_or_else(|| self.fault(form, ONLY_NUMBERS))?;
            }
            form = ko;
        }
        Err(self.fault(
            form,
            alloc::string::ToString::to_string(&crate::AnalysisError::CircularDefinition),
        ))
    }

    /// `form` plus `number`. Equal sums that have a ko are one form.
    fn plus(&mut self, form: Form, number: &Number, store: &mut Store) -> Result<Form, Error> {
        let (form, offset) = if self.needs_komaster(form) {
            self.braces_of(form, store)?
        } else {
            (form, Number::ZERO)
        };
        let key = (form, offset + number);
        if key.1.is_zero() {
            return Ok(form);
        }
        if let Some(&known) = self.solved_graphs.shifted_forms.get(&key) {
            return Ok(known);
        }
        let own = self.literal_number(form, store);
        let added = self.form_of(store.number(&(&key.1 + own.clone().unwrap_or_default()))?);
        let sum =
            if own.is_some() { added } else { self.add(NodeKind::Sum, &[form, added], 0..0)? };
        self.solved_graphs.shifted_forms.insert(key, sum);
        Ok(sum)
    }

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
        let Found { forms, nodes, points, .. } = self.explore(form, store)?;
        let graph = Graph::new(nodes).map_err(|it| self.endless(&it, &forms, store))?;
        let graph = Rc::new(graph);
        let solutions = Sides::try_new(|it| Solution::new(graph.clone(), it, &store.meter))?;
        let fight = Rc::new(SolvedGraph { forms, graph, solutions, points });
        for (node, &form) in fight.forms.iter().enumerate() {
            self.solved_graphs.nodes.entry(form).or_insert_with(|| (fight.clone(), node));
        }
        Ok((fight, 0))
    }

    fn endless(&mut self, endless: &OnePlayerCycle, forms: &[Form], store: &mut Store) -> Error {
        let message = format!(
            "{} can move here for ever, as by a pass. That is no ko, and such loopy games have no \
             thermograph in the komaster model.",
            endless.player
        );
        let [from, to] = [endless.from, endless.to]
            .map(|node| self.braces_of(forms[node], store).map_or(forms[node], |it| it.0));
        self.fault(self.mention(to, from).unwrap_or(from), message)
    }

    /// Every form that play from `root` can reach while it can still repeat, and their options.
    fn explore(&mut self, root: Form, store: &mut Store) -> Result<Found, Error> {
        let mut found = Found::default();
        let Some(first) = found.add(root, self, store)? else {
            return Ok(found);
        };
        descend(first, |frame, _| {
            for player in Player::BOTH {
                while let Some(option) = frame.untried[player].pop() {
                    let option = self.plus(option, &frame.offset, store)?;
                    let known = found.places.get(&option).copied();
                    let edge = Edge::to(known.unwrap_or(found.nodes.len()));
                    if let Node::Open { options, .. } = &mut found.nodes[frame.node] {
                        options[player].push(edge);
                    }
                    store.meter.hold(cost::GRAPH_MOVE_BYTES);
                    store.meter.spend_exactly(cost::EXPLORE_MOVE)?;
                    if known.is_none()
                        && let Some(inner) = found.add(option, self, store)?
                    {
                        return Ok::<_, Error>(Continuation::Call(inner));
                    }
                }
            }
            found.unfinished.remove(&frame.braces);
            Ok(Continuation::Return(()))
        })?;
        Ok(found)
    }
}

impl SolvedGraph {
    pub(super) fn played(&self, node: usize, player: Player, option: usize) -> Move {
        let (edge, cell) = (
            self.graph.options(node, player)[option],
            self.points.get(&node).map(|it| it[player][option]),
        );
        let action = cell.map(|cell| Action::placing(player, cell, cell));
        Move { is_ko: edge.is_ko, action, ..Move::whole(self.forms[edge.to]) }
    }
}

#[derive(Default)]
struct Found {
    forms: Vec<Form>,
    nodes: Vec<Node>,
    places: Map<Form, usize>,
    points: Map<usize, Sides<Vec<Cell>>>,
    /// The braces of the forms on the way to the one in hand.
    unfinished: Map<Form, ()>,
}

impl Found {
    /// Gives the new `form` a node, and a frame if it has options to follow.
    fn add(
        &mut self,
        form: Form,
        position: &mut Position,
        store: &mut Store,
    ) -> Result<Option<Frame>, Error> {
        let node = self.nodes.len();
        self.places.insert(form, node);
        self.forms.push(form);
        store.meter.hold(cost::GRAPH_NODE_BYTES);
        if !position.needs_komaster(form) {
            self.nodes.push(Node::Known(position.thermograph(form, store)?));
            return Ok(None);
        }
        let (braces, offset) = position.braces_of(form, store)?;
        let is_back = self.unfinished.insert(braces, ()).is_some();
        let found = position.go_walls(braces, &offset, store)?;
        let is_region = found.is_some();
        self.nodes.push(Node::Open { options: Sides::default(), origin: offset.clone(), found });
        if is_region {
            // Sending two and returning one comes back with a prisoner more. One round is enough.
            if is_back {
                return Ok(None);
            }
            let moves = position.go_moves(braces, store)?;
            self.points
                .insert(node, Sides::new(|it| moves[it].iter().map(|made| made.0).collect()));
            let untried = Sides::try_new(|player| {
                let with_prisoners = |&(_, to, count): &(Cell, Form, i32)| {
                    position.plus(to, &i64::from(count).into(), store)
                };
                moves[player].iter().rev().map(with_prisoners).collect()
            })?;
            return Ok(Some(Frame { node, braces, offset, untried }));
        }
        if is_back {
            let message = "This comes back with a number added, so the score would grow for ever. \
                           In a ko, taking back undoes the capture.";
            return Err(position.fault(braces, message));
        }
        let untried =
            Sides::new(|it| position.written_options(braces, it).into_iter().rev().collect());
        Ok(Some(Frame { node, braces, offset, untried }))
    }
}
