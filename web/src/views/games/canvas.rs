//! The position on show, as signals that all parts of the view share.

use super::search::Search;
use crate::app::{App, Change, Job};
use crate::ui::Dial;
use crate::views::shared::plot::Plot;
use api::GridReport;
use games::diagram_in;
use leptos::prelude::*;
use math::Player;
use model::games::{brush, edits, picks, solving};
use present::figures::DiagramLayout;
use rules::{Cell, Diagram, Rules};
use std::sync::Arc;
use thermograph_reactive::Derived;

#[derive(Clone, Copy)]
pub struct Canvas {
    pub app: App,
    /// The page reads it from the link's text, since painting must not wait for the worker.
    pub diagram: Derived<Option<Diagram>>,
    pub layout: Derived<Option<DiagramLayout>>,
    /// It asks for the value.
    pub job: Job<GridReport>,
    pub is_value_brief: Derived<bool>,
    pub search: Search,
    pub dial: Dial,
    /// The cells of a move, or the end of an edge, that is half made.
    pub picked: Derived<Vec<Cell>>,
    /// A position that the last move is proved to win, and the player who has lost it.
    pub proved_lost: StoredValue<Option<(Diagram, Player)>>,
    /// The position that play began from, in the game in which the computer last had to guess.
    pub hurried_game: StoredValue<Option<String>>,
    /// Why the last tap did nothing.
    pub refusal: RwSignal<Option<String>>,
}

impl Canvas {
    /// With the plot of its value, whose dial it shares.
    pub fn with_plot(app: App) -> (Self, Plot) {
        let position = app.part(|link| link.position.clone());
        let diagram = Derived::new(move || diagram_in(&position.read()));
        let is_value_brief = Derived::new(move || {
            app.with(|link| solving::is_value_brief(link, diagram.read().as_ref()))
        });
        let job = Job::new(app, move || {
            Some(app.with(|link| solving::value_request(link, is_value_brief.get())))
        });
        let search = Search::new(app, job);
        let walls = Derived::uncompared(move || Some(Arc::new(job.report.get()?.walls.clone())));
        let plot = Plot::new(job.status, Signal::derive(move || walls.get()), None);

        let places = app.part(|link| link.games.places.clone());
        let layout = Derived::new(move || {
            Some(DiagramLayout::new(diagram.read().as_ref()?, &places.read()))
        });

        let tool_and_brush = app.part(|link| (link.tool, link.games.brush));
        let picked_in_link = app.part(|link| link.games.picked.clone());
        let picked = Derived::new(move || {
            let cells = picked_in_link.get();
            let (tool, brush) = tool_and_brush.get();
            let fits = |diagram: &Diagram| picks::can_be_picked(diagram, tool, brush, &cells);
            if cells.is_empty() || diagram.read().as_ref().is_some_and(fits) {
                cells
            } else {
                Vec::new()
            }
        });

        let refusal = RwSignal::new(None);
        Effect::new(move || {
            // A refusal lasts until the next tap, or until the position or the tool changes.
            position.track();
            tool_and_brush.track();
            refusal.set(None);
        });
        let dial = plot.dial;
        let canvas = Self {
            app,
            diagram,
            layout,
            job,
            is_value_brief,
            search,
            dial,
            picked,
            proved_lost: StoredValue::new(None),
            hurried_game: StoredValue::new(None),
            refusal,
        };
        (canvas, plot)
    }

    pub fn rules(self) -> Option<Rules> {
        Some(self.diagram.read().as_ref()?.rules.clone())
    }

    pub fn has_own_rules(self) -> bool {
        self.diagram.read().as_ref().is_some_and(|diagram| diagram.rules.own().is_some())
    }

    pub fn is_graph(self) -> bool {
        self.diagram.read().as_ref().is_some_and(brush::is_graph)
    }

    pub fn is_drawing(self) -> bool {
        self.diagram.read().as_ref().is_some_and(brush::is_drawing)
    }

    pub fn pick(self, cells: Vec<Cell>) {
        self.refusal.set(None);
        self.app.change(Change::Quiet, |link| link.games.picked = cells);
    }

    pub fn unpick(self) {
        self.pick(Vec::new());
    }

    /// Starts from another position.
    pub fn start_from(self, change: Change, new: &Diagram) {
        let old = self.diagram.get_untracked();
        self.app.change(change, |link| edits::start_from(link, old.as_ref(), new));
    }
}
