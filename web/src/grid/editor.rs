//! The controls around the grid: presets, size, tools, the best moves, and pasted rows.

use super::RULES;
use super::cells::{self, Canvas};
use crate::app::App;
use crate::history::Change;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{
    self, block, button, choices, disclosure, keeping_focus, maybe, note, player_class, text, toned,
};
use crate::walls::Plot;
use leptos::prelude::*;
use thermograph::Player;
use thermograph::rules::{Action, Diagram, Grid};
use thermograph_report::GridReport;

const LISTED_MOVES: usize = 8;

pub fn card(app: App, grid: Derived<Option<Diagram>>, job: Job<GridReport>, plot: Plot) -> AnyView {
    let best = Derived::new(move |_| {
        job.fresh().map(|it| it.walls.best_actions(&plot.dial.value.read())).unwrap_or_default()
    });
    let canvas = Canvas { app, grid, job, best, tool: RwSignal::new(None) };
    let examples = RULES.description().examples;
    let chosen = move || examples.iter().position(|(_, rows)| RULES.read(rows).ok() == grid.get());
    let choose = move |index: usize| {
        RULES.read(examples[index].1).iter().for_each(|grid| canvas.set(Change::Step, grid))
    };
    let presets =
        choices("Presets", examples.iter().map(|it| it.0.into()).collect(), chosen, choose);
    let has_grid = Derived::new(move |_| grid.read().is_some());
    let body = maybe(move || {
        Some(match has_grid.get() {
            true => untrack(|| {
                // When the figure is far below, the slider moves up to the moves that it changes.
                let slider = block("stacked-only", vec![plot.slider()]);
                block("stack", vec![tools(canvas), cells::grid(canvas), slider, best_moves(canvas)])
            }),
            false => note(
                "The position is not a single grid. Choose a preset or paste rows to start one.",
            ),
        })
    });
    let paste = disclosure("Paste rows", RwSignal::new(false), move || paste(canvas));
    ui::card(text("The grid"), vec![block("stack", vec![presets, body, paste])])
}

fn tools(canvas: Canvas) -> AnyView {
    let labels = ["Paint", "Play Left", "Play Right"].map(String::from).into();
    let chosen = move || Some(canvas.tool.get().map_or(0, |player| player.pick(1, 2)));
    let tool = choices("Tool", labels, chosen, move |index| {
        canvas.tool.set(index.checked_sub(1).map(|index| Player::BOTH[index]))
    });
    let side = move |name: &'static str, is_rows: bool| {
        let length = move || {
            canvas
                .grid
                .get()
                .map_or(1, |it| if is_rows { it.grid.rows() } else { it.grid.columns() })
                .to_string()
        };
        let resize = move |event| {
            let (Some(old), Ok(length @ 1..)) =
                (canvas.grid.get_untracked(), event_target_value(&event).parse::<usize>())
            else {
                return;
            };
            let (rows, columns) =
                if is_rows { (length, old.grid.columns()) } else { (old.grid.rows(), length) };
            canvas.set(Change::Step, &old.resized(rows, columns));
        };
        view! { <label class="check">{name}<input type="number" min="1" max=Grid::MAX_SIDE.to_string() prop:value=length on:change=resize /></label> }.into_any()
    };
    block("row spread", vec![tool, block("row", vec![side("Rows", true), side("Columns", false)])])
}

fn best_moves(canvas: Canvas) -> AnyView {
    let side = move |player: Player| {
        maybe(move || {
            let own: Vec<_> =
                canvas.best.get().into_iter().filter(|action| action.player == player).collect();
            let play =
                |&action: &Action| button("small", action.to_string(), move || canvas.play(action));
            let mut parts = vec![toned(player_class(player), format!("{player}’s best"))];
            parts.extend(own.iter().take(LISTED_MOVES).map(play));
            parts.extend(
                (own.is_empty() && canvas.job.status.is_fresh())
                    .then(|| toned("muted", "no move is worth the tax")),
            );
            parts.extend((own.len() > LISTED_MOVES).then(|| toned("muted", "and more")));
            Some(block("row best", parts))
        })
    };
    let mut parts = Vec::from(Player::BOTH.map(side));
    parts.push(note(format!(
        "{} The best moves at this tax are drawn; click a name to play one.",
        RULES.description().rule
    )));
    keeping_focus("Best moves", block("stack snug", parts))
}

fn paste(canvas: Canvas) -> AnyView {
    let complaint = RwSignal::new(None);
    let input = move |event| {
        let grid = RULES.read(&event_target_value(&event));
        grid.iter().for_each(|grid| canvas.set(Change::Editing, grid));
        complaint.set(grid.err().map(|error| error.to_string()));
    };
    let complain = maybe(move || {
        Some(view! { <p class="complaint" role="alert">{complaint.get()?}</p> }.into_any())
    });
    view! {
        <label class="field">
            <span>{format!("One row a line, with {}", RULES.description().legend())}</span>
            <textarea rows="5" spellcheck="false" on:input=input></textarea>
        </label>
        {complain}
    }
    .into_any()
}
