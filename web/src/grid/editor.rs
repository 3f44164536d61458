//! The controls around the grid: presets, size, tools, the best moves, and pasted rows.

use super::RULES;
use super::cells::{self, Canvas};
use crate::app::App;
use crate::history::Change;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{self, *};
use crate::walls::Plot;
use leptos::prelude::*;
use thermograph::Player;
use thermograph::rules::{Action, Diagram, Grid};
use thermograph_report::GridReport;

const LISTED_MOVES: usize = 8;

pub fn card(app: App, grid: Derived<Option<Diagram>>, job: Job<GridReport>, plot: Plot) -> AnyView {
    let best = Derived::new(move || {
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
    let has_grid = Derived::new(move || grid.read().is_some());
    let body = live(move || match has_grid.get() {
        true => untrack(|| {
            // When the figure is far below, the slider moves up to the moves that it changes.
            let slider = block("stacked-only", [plot.slider()]);
            stack([tools(canvas), cells::grid(canvas), slider, best_moves(canvas)])
        }),
        false => {
            note("The position is not a single grid. Choose a preset or paste rows to start one.")
        }
    });
    let paste = disclosure("paste", "Paste rows", move || paste(canvas));
    ui::card("The grid", [stack([presets, body, paste])])
}

fn tools(canvas: Canvas) -> AnyView {
    let labels = ["Paint", "Play Left", "Play Right"].map(String::from).into();
    let chosen = move || Some(canvas.tool.get().map_or(0, |player| player.pick(1, 2)));
    let tool = choices("Tool", labels, chosen, move |index| {
        canvas.tool.set(index.checked_sub(1).map(|index| Player::BOTH[index]))
    });
    let side = move |name: &'static str, is_rows: bool| {
        let measure = move |it: Diagram| if is_rows { it.grid.rows() } else { it.grid.columns() };
        let length = move || canvas.grid.get().map_or(1, measure).to_string();
        let resize = move |event| {
            let Some(old) = canvas.grid.get_untracked() else { return };
            let Ok(length @ 1..) = event_target_value(&event).parse::<usize>() else { return };
            let (rows, columns) =
                if is_rows { (length, old.grid.columns()) } else { (old.grid.rows(), length) };
            canvas.set(Change::Step, &old.resized(rows, columns));
        };
        view! { <label class="check">{name}<input type="number" min="1" max=Grid::MAX_SIDE.to_string() prop:value=length on:change=resize /></label> }.into_any()
    };
    spread(tool, row([side("Rows", true), side("Columns", false)]))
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
            let is_idle = own.is_empty() && canvas.job.status.is_fresh();
            parts.extend(is_idle.then(|| muted("no move is worth the tax")));
            parts.extend((own.len() > LISTED_MOVES).then(|| muted("and more")));
            Some(block("row best", parts))
        })
    };
    let [left, right] = Player::BOTH.map(side);
    let rule = RULES.description().rule;
    let hint = format!("{rule} The best moves at this tax are drawn; click a name to play one.");
    keeping_focus("Best moves", block("stack snug", [left, right, note(hint)]))
}

fn paste(canvas: Canvas) -> AnyView {
    let cause = RwSignal::new(None);
    let input = move |event| {
        let grid = RULES.read(&event_target_value(&event));
        grid.iter().for_each(|grid| canvas.set(Change::Editing, grid));
        cause.set(grid.err().map(|error| error.to_string()));
    };
    view! {
        <label class="field">
            <span>{format!("One row a line, with {}", RULES.description().legend())}</span>
            <textarea rows="5" spellcheck="false" on:input=input></textarea>
        </label>
        {complaint(cause)}
    }
    .into_any()
}
