//! The controls around the grid: presets, size, tools, the best moves, and pasted rows.

use super::RULES;
use super::canvas::Canvas;
use super::cells;
use crate::app::App;
use crate::history::Change;
use crate::job::Job;
use crate::ui::{self, *};
use crate::undo::Way;
use crate::walls::Plot;
use leptos::prelude::*;
use thermograph::rules::{Action, Diagram, Grid};
use thermograph::{Player, Sides};
use thermograph_reactive::Derived;
use thermograph_report::{GridReport, words};
use web_sys::{Event, FocusEvent, HtmlInputElement};

const LISTED_MOVES: usize = 8;

pub fn card(app: App, grid: Derived<Option<Diagram>>, job: Job<GridReport>, plot: Plot) -> AnyView {
    let best = Derived::new(move || {
        job.fresh().map(|it| it.walls.best_actions(&plot.dial.value.read())).unwrap_or_default()
    });
    let wins = Derived::new(move || {
        let (report, tax) = (job.fresh(), plot.dial.value.get());
        Sides::new(|player| report.as_ref().is_some_and(|it| it.walls.at_tax(player, &tax).wins))
    });
    let canvas = Canvas { app, grid, job, best, wins };
    let examples = RULES.description().examples;
    let chosen = move || examples.iter().position(|(_, rows)| RULES.read(rows).ok() == grid.get());
    let choose = move |index: usize| {
        RULES.read(examples[index].1).iter().for_each(|grid| canvas.set(Change::Step, grid))
    };
    let presets =
        choices("Presets", examples.iter().map(|it| words::worded(it.0)).collect(), chosen, choose);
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
    let labels = ["Paint", "Play Left", "Play Right"].map(words::with_names).into();
    let tool = canvas.app.part(|link| link.tool);
    let chosen = move || Some(tool.get().map_or(0, |player| player.pick(1, 2)));
    let tool = choices("Tool", labels, chosen, move |index| {
        canvas.app.go(|link| link.tool = index.checked_sub(1).map(|index| Player::BOTH[index]))
    });
    let step = |label, way| button("", label, move || canvas.app.step(way));
    let steps = row([step("Undo", Way::Undo), step("Redo", Way::Redo)]);
    stack([spread(tool, steps), row([side(canvas, "Rows", true), side(canvas, "Columns", false)])])
}

/// A length takes effect as it is typed, so there is none waiting that could be lost.
fn side(canvas: Canvas, name: &'static str, is_rows: bool) -> AnyView {
    let measure = move |it: Diagram| if is_rows { it.grid.rows() } else { it.grid.columns() };
    let length = Derived::new(move || canvas.grid.get().map_or(1, measure).to_string());
    let is_wrong = RwSignal::new(false);
    let resize = move |event: Event| {
        let Some(old) = canvas.grid.get_untracked() else { return };
        let typed =
            event_target_value(&event).parse().ok().filter(|it| (1..=Grid::MAX_SIDE).contains(it));
        is_wrong.set(typed.is_none());
        match typed {
            Some(rows) if is_rows => canvas.resize(rows, old.grid.columns()),
            Some(columns) => canvas.resize(old.grid.rows(), columns),
            None => {}
        }
    };
    let tidy = move |event: FocusEvent| {
        let input = event_target::<HtmlInputElement>(&event);
        is_wrong.try_set(false);
        length.try_get_untracked().iter().for_each(|length| input.set_value(length));
    };
    let advice = || {
        view! { <span class="complaint" role="alert" data-about-draft="">{format!("Give 1 to {}.", Grid::MAX_SIDE)}</span> }.into_any()
    };
    view! {
        <label class="check">{name}
            <input type="number" min="1" max=Grid::MAX_SIDE.to_string() prop:value=move || length.get()
                aria-invalid=move || is_wrong.get().to_string() on:focus=move |_| canvas.app.end_burst() on:input=resize on:blur=tidy />
        </label>
        {when(move || is_wrong.get(), advice)}
    }
    .into_any()
}

fn best_moves(canvas: Canvas) -> AnyView {
    let side = move |player: Player| {
        maybe(move || {
            let own: Vec<_> =
                canvas.best.get().into_iter().filter(|action| action.player == player).collect();
            let play =
                |&action: &Action| button("small", action.to_string(), move || canvas.play(action));
            let title = if canvas.wins.get()[player] { " wins by" } else { "’s best" };
            let mut parts =
                vec![toned(player_class(player), format!("{}{title}", words::name(player)))];
            parts.extend(own.iter().take(LISTED_MOVES).map(play));
            let is_idle = own.is_empty() && canvas.job.status.is_fresh();
            let can_move = canvas.grid.get().is_some_and(|it| !it.actions(player).is_empty());
            let why = if can_move { "no move is worth the tax" } else { "there is no move" };
            parts.extend(is_idle.then(|| muted(why)));
            let unlisted = own.len().saturating_sub(LISTED_MOVES);
            parts.extend((unlisted > 0).then(|| muted(format!("and {unlisted} more"))));
            Some(block("row best", parts))
        })
    };
    let [left, right] = Player::BOTH.map(side);
    let rule = words::with_names(RULES.description().rule);
    let hint = format!(
        "{rule} The best moves at this tax are drawn, and at tax 0 all that win. Choose one to play it."
    );
    keeping_focus("Best moves", block("stack snug", [left, right, note(hint)]))
}

fn paste(canvas: Canvas) -> AnyView {
    let typed = canvas.app.draft("rows", "");
    let read = Derived::new(move || {
        let typed = typed.read();
        (!typed.trim().is_empty()).then(|| RULES.read(&typed).map_err(|error| error.to_string()))
    });
    let apply = move |change| {
        RULES.read(&typed.get_untracked()).iter().for_each(|grid| canvas.set(change, grid))
    };
    let input = move |event| {
        typed.set(event_target_value(&event));
        apply(Change::Editing);
    };
    let remark = maybe(move || match read.get()? {
        Ok(grid) if Some(&grid) == canvas.grid.read().as_ref() => None,
        Ok(_) => Some(row([button("", "Use these rows", move || apply(Change::Step))])),
        Err(cause) => Some(view! { <p class="complaint" role="alert">{cause}</p> }.into_any()),
    });
    let description = RULES.description();
    let field = view! {
        <label class="field">
            <span>{format!("One row a line, with {}", description.legend())}</span>
            <textarea rows="5" spellcheck="false" autocapitalize="off" autocomplete="off" data-draft=""
                placeholder=description.sample.replace('|', "\n") prop:value=move || typed.get()
                on:focus=move |_| canvas.app.end_burst() on:input=input></textarea>
        </label>
    };
    let remark = view! { <div data-about-draft="">{remark}</div> };
    block("stack snug", [field.into_any(), remark.into_any()])
}
