//! Go regions as forms. One has the walls that the search finds, and its sensible moves as options.

use crate::Store;
use crate::position::{Form, GoMove, NodeKind, Position, SolvedGraph};
use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::cell::RefCell;
use core::ops::Range;
use go::{MoveBounds, Region, SensiblePosition, Solver};
use math::{Error, Limit, Number, Player, Sides};
use rules::Cell;
use theory::Thermograph;

/// The thousandths of the budget for the walls of all the regions in a text, for the positions that
/// their sensible moves lead to, and for what every move of one player gives.
const WALLS_EFFORT: u32 = 800;
const OPTIONS_EFFORT: u32 = 150;
const OFFERS_EFFORT: u32 = 400;

impl Position {
    /// Whether the text has a Go region. Like a ko, that has walls for each komaster, but no value.
    pub fn has_go(&self) -> bool {
        !self.regions.forms.is_empty()
    }

    /// Whether the budget has ended the search of a Go region, and left a band.
    pub fn has_run_out(&self) -> bool {
        self.regions.has_run_out
    }

    /// Calls `watcher` with each komaster's band, whenever the search of a Go region narrows it.
    pub fn watch(&mut self, watcher: impl Fn(&Sides<Thermograph>) + 'static) {
        self.regions.watcher = Some(Rc::new(watcher));
    }

    /// The region that `form` is, if it is one.
    pub fn go_region(&self, form: Form) -> Option<Region> {
        let NodeKind::Go(region) = self.kind(form) else { return None };
        Some(if form.is_negated() { region.negated() } else { Region::clone(region) })
    }

    pub(crate) fn add_go(&mut self, region: Region, span: Range<usize>) -> Result<Form, Error> {
        let is_written = !span.is_empty();
        let region = Rc::new(region);
        if let Some(&known) = self.regions.forms.get(&region).filter(|_| !is_written) {
            return Ok(known);
        }
        let form = self.add(NodeKind::Go(region.clone()), &[], span)?;
        self.mark_as_needing_komaster(form);
        self.regions.written += u32::from(is_written && !self.regions.forms.contains_key(&region));
        self.regions.forms.entry(region).or_insert(form);
        Ok(form)
    }

    /// The one form that stands for `form`, if that is a region.
    pub(super) fn go_form(&mut self, form: Form) -> Result<Form, Error> {
        self.go_region(form).map_or(Ok(form), |region| self.add_go(region, 0..0))
    }

    fn solver(&mut self, form: Form, region: &Region) -> Result<Rc<RefCell<Solver>>, Error> {
        let kept = self.regions.solver.take().filter(|it| it.borrow().region == *region);
        let new = || Ok::<_, Limit>(Rc::new(RefCell::new(Solver::new(region)?)));
        let solver =
            kept.map_or_else(new, Ok).map_err(|limit| Error::limit(self.span(form), limit))?;
        Ok(self.regions.solver.insert(solver).clone())
    }

    /// The walls of `form` plus `offset` for each komaster, if it is a region that [`Position::go_form`] gave.
    pub(super) fn go_walls(
        &mut self,
        form: Form,
        offset: &Number,
        store: &Store,
    ) -> Result<Option<Sides<Rc<Thermograph>>>, Error> {
        let NodeKind::Go(region) = self.kind(form).clone() else { return Ok(None) };
        if !self.regions.walls.contains_key(&form) {
            let (solver, effort) =
                (self.solver(form, &region)?, WALLS_EFFORT / self.regions.written.max(1));
            let walls = solver.borrow_mut().solve(
                effort.max(1),
                &store.meter,
                self.regions.watcher.as_deref(),
            );
            self.regions.has_run_out |= solver.borrow().has_run_out;
            self.regions.walls.insert(form, walls);
        }
        Ok(Some(Sides::new(|komaster| {
            Rc::new(self.regions.walls[&form][komaster].shifted(offset))
        })))
    }

    /// The sensible moves of the region `form`, once its walls are known.
    pub(super) fn go_moves(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<Sides<Vec<GoMove>>, Error> {
        if let (NodeKind::Go(region), false) =
            (self.kind(form).clone(), self.regions.moves.contains_key(&form))
        {
            let (solver, effort) =
                (self.solver(form, &region)?, OPTIONS_EFFORT / self.regions.written.max(1));
            let found = solver.borrow_mut().sensible(effort.max(1), &store.meter);
            self.regions.has_run_out |= solver.borrow().has_run_out;
            self.keep_sensible(found, store)?;
        }
        Ok(self.regions.moves.get(&form).cloned().unwrap_or_default())
    }

    fn keep_sensible(
        &mut self,
        found: Vec<SensiblePosition>,
        store: &mut Store,
    ) -> Result<(), Error> {
        let mut forms = Vec::new();
        for (index, SensiblePosition { region, walls, moves }) in found.iter().enumerate() {
            let is_flat = walls.left == walls.right
                && walls.left.is_exact()
                && walls.left.temperature.is_zero();
            forms.push(match index > 0 && is_flat && *moves == Sides::default() {
                true => self.form_of(store.number(&walls.left.mean)?),
                false => self.add_go(region.clone(), 0..0)?,
            });
        }
        for (SensiblePosition { walls, moves, .. }, &form) in found.into_iter().zip(&forms) {
            let led = |&(cell, to, prisoners): &(Cell, usize, i32)| (cell, forms[to], prisoners);
            self.regions
                .moves
                .entry(form)
                .or_insert(Sides::new(|it| moves[it].iter().map(led).collect()));
            self.regions.walls.entry(form).or_insert(walls);
        }
        Ok(())
    }

    /// What every move of `player`'s gives in `form`, which is a Go region plus a number. Nobody
    /// moves in an area that is settled.
    pub fn go_offers(
        &mut self,
        form: Form,
        player: Player,
        store: &mut Store,
    ) -> Result<Vec<MoveBounds>, Error> {
        let not_go = || Error::domain("This is not a Go region.");
        let (form, offset) =
            self.needs_komaster(form).then(|| self.braces_of(form, store)).ok_or_else(not_go)??;
        let NodeKind::Go(region) = self.kind(form).clone() else { return Err(not_go()) };
        let solver = self.solver(form, &region)?;
        let mut offers =
            solver.borrow_mut().offers(player, self.komaster()?, OFFERS_EFFORT, &store.meter);
        self.regions.has_run_out |= solver.borrow().has_run_out;
        for line in offers.iter_mut().flat_map(|offer| offer.bounds.iter_mut().flatten()) {
            *line = line.plus_line(&offset, &Number::ZERO);
        }
        Ok(offers)
    }

    /// The sensible moves of the Go region `form` as a game in braces, if those alone give its walls.
    pub fn go_as_game(&mut self, form: Form, store: &mut Store) -> Result<Option<String>, Error> {
        if !self.needs_komaster(form) {
            return Ok(None);
        }
        let (fight, root) = self.solved_graph(form, store)?;
        let text = Spelling::of(&fight, root);
        let mut again = Self::read(&text, store)?;
        let walls = again.thermographs_by_komaster(again.root(), store)?;
        let is_same = |it| {
            walls[it].is_exact()
                && fight.solutions[it]
                    .thermograph(root)
                    .edges()
                    .iter()
                    .all(|edge| edge.walls == walls[it].walls)
        };
        Ok(Player::BOTH.into_iter().all(is_same).then_some(text))
    }
}

/// Writes a graph with names for the nodes that are met more than once.
struct Spelling<'a> {
    fight: &'a SolvedGraph,
    mentions: Vec<usize>,
    named: Vec<usize>,
}

impl<'a> Spelling<'a> {
    fn of(fight: &'a SolvedGraph, root: usize) -> String {
        let (mut mentions, mut queue) = (vec![0; fight.forms.len()], vec![root]);
        while let Some(node) = queue.pop() {
            mentions[node] += 1;
            let options = Player::BOTH.into_iter().flat_map(|it| fight.graph.options(node, it));
            queue.extend(options.filter(|_| mentions[node] == 1).map(|edge| edge.to));
        }
        let mut spelling = Self { fight, mentions, named: Vec::new() };
        let (subject, mut text, mut next) = (spelling.mention(root), String::new(), 0);
        while let Some(&node) = spelling.named.get(next) {
            next += 1;
            text += &format!("G{next}={}; ", spelling.braces(node));
        }
        text + &subject
    }

    fn mention(&mut self, node: usize) -> String {
        if Player::BOTH.iter().all(|&it| self.fight.graph.options(node, it).is_empty()) {
            return self.fight.solutions.left.thermograph(node).mean.to_string();
        } else if self.mentions[node] == 1 {
            return self.braces(node);
        }
        self.named.extend((!self.named.contains(&node)).then_some(node));
        format!("G{}", 1 + self.named.iter().take_while(|&&it| it != node).count())
    }

    fn braces(&mut self, node: usize) -> String {
        let graph = &self.fight.graph;
        let [left, right] = Player::BOTH.map(|it| {
            Vec::from_iter(graph.options(node, it).iter().map(|edge| self.mention(edge.to)))
                .join(",")
        });
        format!("{{{left}|{right}}}")
    }
}
