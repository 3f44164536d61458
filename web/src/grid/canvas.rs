//! The edits that can be made to the grid.

use crate::app::App;
use crate::history::Change;
use crate::job::Job;
use leptos::prelude::*;
use thermograph::notation::WrittenSum;
use thermograph::rules::{Action, Cell, Diagram};
use thermograph::{Number, Sides};
use thermograph_link::Link;
use thermograph_reactive::Derived;
use thermograph_report::GridReport;

/// A place on the grid, in cells down and across from its top left corner.
pub type Point = (f64, f64);

#[derive(Clone, Copy)]
pub struct Canvas {
    pub app: App,
    pub grid: Derived<Option<Diagram>>,
    pub job: Job<GridReport>,
    pub best: Derived<Vec<Action>>,
    /// For each player, whether those moves win the game.
    pub wins: Derived<Sides<bool>>,
}

impl Canvas {
    /// Starts from another grid.
    pub fn set(self, change: Change, diagram: &Diagram) {
        self.app.change(change, |link| {
            // A tax that suited some other kind of position would hide the first grid's moves.
            if self.grid.read_untracked().is_none() {
                link.tax = Number::ZERO;
            }
            self.write(link, diagram);
        });
    }

    /// Changes cells of this grid, which keeps those that are out of sight.
    fn edit(self, change: Change, diagram: &Diagram) {
        self.app.change(change, |link| {
            let uncut = link.uncut.clone();
            self.write(link, diagram);
            link.uncut = uncut;
        });
    }

    /// A name or a comment around the grid stays.
    fn write(self, link: &mut Link, diagram: &Diagram) {
        let (old, new) = (self.grid.get_untracked(), diagram.to_string());
        if old.as_ref() == Some(diagram) {
            return;
        }
        let is_dressed = old.is_some_and(|old| old.to_string() != link.position);
        let in_place = || WrittenSum::read(&link.position).ok()?.replaced(0, &new).ok();
        link.set_position(is_dressed.then(in_place).flatten().unwrap_or(new));
    }

    pub fn play(self, action: Action) {
        let old =
            self.grid.get_untracked().filter(|it| it.actions(action.player).contains(&action));
        old.iter().for_each(|old| self.edit(Change::Step, &old.after(action)));
    }

    pub fn paint(self, change: Change, cells: impl Iterator<Item = Cell>, symbol: u8) {
        let Some(old) = self.grid.get_untracked() else { return };
        self.edit(change, &cells.fold(old, |diagram, cell| diagram.painted(cell, symbol)));
    }

    /// What painting turns `cell` into.
    pub fn next_symbol(self, cell: Cell) -> Option<u8> {
        let diagram = self.grid.get_untracked()?;
        let now = diagram.grid.get(cell)?;
        let symbols = diagram.rules.description().contents.iter().map(|content| content.symbol);
        symbols.cycle().skip_while(|&it| it != now).nth(1)
    }

    /// Uses the tool at `point`. Of the moves on its cell, the nearest is played.
    pub fn tap(self, point: Point) -> Option<()> {
        let cell = cell_at(point)?;
        let Some(player) = self.app.link().tool else {
            self.paint(Change::Step, [cell].into_iter(), self.next_symbol(cell)?);
            return Some(());
        };
        let distance = |Action { from, to, .. }: &Action| {
            let middle = |from: usize, to: usize| (from + to + 1) as f64 / 2.0;
            (middle(from.0, to.0) - point.0).hypot(middle(from.1, to.1) - point.1)
        };
        let actions = self.grid.get_untracked()?.actions(player).into_iter().rev();
        let here = actions.filter(|action| [action.from, action.to].contains(&cell));
        self.play(here.min_by(|a, b| distance(a).total_cmp(&distance(b)))?);
        Some(())
    }

    /// Cells that are cut off are kept in the link, and come back when the grid grows.
    pub fn resize(self, rows: usize, columns: usize) {
        let Some(old) = self.grid.get_untracked() else { return };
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

pub fn cell_at((down, across): Point) -> Option<Cell> {
    (down >= 0.0 && across >= 0.0).then_some((down as usize, across as usize))
}
