//! The position on show, and the edits that can be made to it.

use crate::app::{App, Change, Job};
use crate::ui::Dial;
use api::GridReport;
use games::{AllGames, diagram_in};
use leptos::prelude::*;
use math::{Limit, Number, Player};
use present::errors;
use present::figures::DiagramLayout;
use rules::{Appearance, Cell, Diagram, Grid, Layout, Rules};
use syntax::WrittenSum;
use thermograph_link::Link;
use thermograph_reactive::Derived;

#[derive(Clone, Copy)]
pub struct Canvas {
    pub app: App,
    pub diagram: Derived<Option<Diagram>>,
    pub layout: Derived<Option<DiagramLayout>>,
    pub job: Job<GridReport>,
    pub dial: Dial,
    /// The cells of a move, or the end of an edge, that is half made.
    pub picked: Derived<Vec<Cell>>,
    /// Why the last tap did nothing.
    pub refusal: RwSignal<Option<String>>,
    /// The latest text that was a drawing, so that a slip in typing does not cost it.
    last_drawn: StoredValue<Option<String>>,
}

/// A link may name any cells, whatever the position and the tool.
fn can_begin_with(diagram: &Diagram, side: Option<Player>, brush: usize, cells: &[Cell]) -> bool {
    let game = diagram.rules.description();
    let joins = game.layout == Layout::Graph && brush >= game.cell_kinds.len();
    match side {
        Some(player) => diagram.actions(player).iter().any(|it| it.stages().starts_with(cells)),
        None => joins && matches!(*cells, [vertex] if diagram.grid.get(vertex).is_some()),
    }
}

impl Canvas {
    pub fn new(app: App, job: Job<GridReport>, dial: Dial) -> Self {
        let position = app.part(|link| link.position.clone());
        let diagram = Derived::new(move || diagram_in(&position.read()));
        let places = app.part(|link| link.games.places.clone());
        let layout = Derived::new(move || {
            Some(DiagramLayout::new(diagram.read().as_ref()?, &places.read()))
        });
        let tool = app.part(|link| (link.tool, link.games.brush));
        let in_link = app.part(|link| link.games.picked.clone());
        let picked = Derived::new(move || {
            let (cells, (side, brush)) = (in_link.get(), tool.get());
            let fits = |it: &Diagram| can_begin_with(it, side, brush, &cells);
            if cells.is_empty() || diagram.read().as_ref().is_some_and(fits) {
                cells
            } else {
                Vec::new()
            }
        });
        let refusal = RwSignal::default();
        let last_drawn = StoredValue::new(None);
        Effect::new(move || {
            let text = position.get();
            if diagram.read().is_some() {
                last_drawn.set_value(Some(text));
            }
            tool.track();
            refusal.set(None);
        });
        Self { app, diagram, layout, job, dial, picked, refusal, last_drawn }
    }

    pub fn pick(self, cells: Vec<Cell>) {
        self.app.change(Change::Quiet, |link| link.games.picked = cells);
    }

    pub fn is_graph(self) -> bool {
        self.diagram
            .read()
            .as_ref()
            .is_some_and(|it| it.rules.description().layout == Layout::Graph)
    }

    /// Opens another ruleset as it was left. A tax that suited the last position could hide all of
    /// its moves.
    pub fn start(self, rules: Rules) {
        let rules_of = |text: &str| diagram_in(text).map(|it| it.rules);
        self.app.navigate(|link| {
            self.last_drawn.get_value().into_iter().for_each(|it| link.set_position(it));
            if rules_of(&link.position) != Some(rules) {
                link.switch_game(rules, rules_of);
            }
            (link.tax, link.games.brush) = (Number::ZERO, 1);
        });
    }

    /// Empties every cell, or leaves a graph one vertex.
    pub fn clear(self) {
        let Some(old) = self.diagram.get_untracked() else { return };
        let old = if untrack(|| self.is_graph()) { old.resized(1, 1) } else { old };
        let empty = old.rules.description().cell_kinds[0].symbol;
        self.set(
            Change::Discrete,
            &old.grid.cells().fold(old.clone(), |all, it| all.painted(it, empty)),
        );
    }

    /// Starts from another position of this ruleset.
    pub fn set(self, change: Change, diagram: &Diagram) {
        self.app.change(change, |link| self.write(link, diagram));
    }

    /// Changes this position in `link`, and keeps what is out of sight and where its vertices are.
    pub fn rewrite(self, link: &mut Link, diagram: &Diagram) {
        let kept = (link.uncut.clone(), link.games.places.clone());
        self.write(link, diagram);
        (link.uncut, link.games.places) = kept;
    }

    /// A name or a comment around the position stays.
    fn write(self, link: &mut Link, diagram: &Diagram) {
        let (old, new) = (self.diagram.get_untracked(), diagram.to_string());
        if old.as_ref() == Some(diagram) {
            return;
        }
        let is_dressed = old.is_some_and(|old| old.to_string() != link.position);
        let in_place = || WrittenSum::read(&link.position, AllGames).ok()?.replaced(0, &new).ok();
        link.set_position(is_dressed.then(in_place).flatten().unwrap_or(new));
    }

    pub fn paint(self, change: Change, cells: impl Iterator<Item = Cell>, symbol: u8) {
        let Some(old) = self.diagram.get_untracked() else { return };
        let new = cells.fold(old, |diagram, cell| diagram.painted(cell, symbol));
        self.app.change(change, |link| self.rewrite(link, &new));
    }

    /// What the brush turns `cell` into: its own content, or else nothing.
    pub fn next_symbol(self, cell: Cell) -> Option<u8> {
        let diagram = self.diagram.get_untracked()?;
        let contents = diagram.rules.description().cell_kinds;
        let brush = self.app.link().games.brush;
        let own = contents.get(brush).filter(|_| contents.len() > 2).or(contents.get(1))?.symbol;
        Some(if diagram.grid.get(cell)? == own { contents[0].symbol } else { own })
    }

    /// Changes a graph and the places of its vertices, none of which moves by itself.
    fn reshape(
        self,
        change: Change,
        edit: impl FnOnce(Diagram, &mut Vec<Cell>) -> Option<Diagram>,
    ) {
        let (Some(old), Some(mut layout)) =
            (self.diagram.get_untracked(), self.layout.get_untracked())
        else {
            return;
        };
        let Some(new) = edit(old, &mut layout.places) else { return };
        self.app.change(change, |link| {
            self.write(link, &new);
            link.games.places = layout.places;
        });
    }

    pub fn add_vertex(self, place: Cell) {
        self.reshape(Change::Discrete, |old, places| {
            if places.len() == Grid::MAX_SIDE {
                self.refusal.set(Some(errors::limit(Limit::Vertices)));
                return None;
            }
            places.push(place);
            Some(old.resized(1, places.len()))
        });
    }

    pub fn move_vertex(self, (_, vertex): Cell, place: Cell) {
        self.reshape(Change::Discrete, |old, places| {
            places.get_mut(vertex).map(|it| *it = place).map(|()| old)
        });
    }

    /// Makes the edge, or takes it away.
    pub fn join(self, (_, a): Cell, (_, b): Cell) {
        self.pick(Vec::new());
        self.reshape(Change::Discrete, |old, _| {
            let (edge, mut edges) = ((a.min(b), a.max(b)), old.edges.clone());
            if edges.extract_if(.., |it| *it == edge).count() == 0 {
                edges.push(edge);
            }
            Some(old.joined(edges))
        });
    }

    /// Uses the brush on a vertex.
    pub fn tap_vertex(self, cell: Cell) -> Option<()> {
        let contents = self.diagram.get_untracked()?.rules.description().cell_kinds;
        match (contents.get(self.app.link().games.brush), self.picked.get_untracked().first()) {
            (None, None) => self.pick(vec![cell]),
            (None, Some(&first)) if first == cell => self.pick(Vec::new()),
            (None, Some(&first)) => self.join(first, cell),
            (Some(content), _) if content.appearance == Appearance::Blocked => {
                self.reshape(Change::Discrete, |old, places| {
                    places.remove(cell.1);
                    old.only(&Vec::from_iter(old.grid.cells().filter(|&it| it != cell)))
                })
            }
            (Some(_), _) => {
                self.paint(Change::Discrete, [cell].into_iter(), self.next_symbol(cell)?)
            }
        }
        Some(())
    }

    /// Cells that are cut off are kept in the link, and come back when the grid grows.
    pub fn resize(self, rows: usize, columns: usize) {
        let Some(old) = self.diagram.get_untracked() else { return };
        let new_size = |it: &Diagram| it.resized(rows, columns);
        let around = |it: &Diagram, other: &Diagram| {
            let (own, other) = (&it.grid, &other.grid);
            it.resized(own.rows().max(other.rows()), own.columns().max(other.columns()))
        };
        self.app.change(Change::Editing, |link| {
            let uncut = link.uncut.as_ref().and_then(|rows| old.rules.read(rows).ok());
            let mut whole = around(uncut.as_ref().unwrap_or(&old), &old);
            for (cell, symbol) in old.grid.cells().filter_map(|it| Some((it, old.grid.get(it)?))) {
                if whole.grid.get(cell) != Some(symbol) {
                    whole = whole.painted(cell, symbol);
                }
            }
            let new = new_size(&whole);
            self.write(link, &new);
            link.uncut =
                (around(&new, &whole) != around(&whole, &new)).then(|| whole.grid.to_string());
        });
    }
}
