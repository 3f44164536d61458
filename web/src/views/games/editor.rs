//! The controls around the picture: examples, tools, brushes and size.

use super::canvas::Canvas;
use super::{best_moves, opponent, paste, play, surface};
use crate::app::{Change, UndoDirection};
use crate::browser;
use crate::ui::{
    block, button, choices, disclosure, keeping_focus, live, muted, note, nothing, row, span,
    spread, stack, text, when,
};
use crate::views::shared::plot::Plot;
use games::diagram_in;
use leptos::prelude::*;
use math::Player;
use present::words;
use rules::{Diagram, Grid, Layout, Rules};
use thermograph_reactive::Derived;
use web_sys::{Event, FocusEvent, HtmlInputElement};

pub fn card(canvas: Canvas, plot: Plot) -> AnyView {
    let rules = Derived::new(move || canvas.diagram.read().as_ref().map(|it| it.rules));
    let body = live(move || match rules.get() {
        Some(rules) => untrack(|| editor(canvas, rules, plot)),
        None => no_drawing(canvas),
    });
    block("card", [body])
}

/// CGSuite's users ask for the value of a drawing by name.
fn no_drawing(canvas: Canvas) -> AnyView {
    let text = canvas.app.with(|link| link.position.clone());
    match text.trim_end().strip_suffix(".CanonicalForm").and_then(diagram_in) {
        Some(diagram) => row([
            note("The position above is the value of a drawing."),
            button("", "Show the drawing", move || canvas.set(Change::Discrete, &diagram)),
        ]),
        None => note("The position above is not a single drawing. Choose a game to start one."),
    }
}

fn editor(canvas: Canvas, rules: Rules, plot: Plot) -> AnyView {
    let wording = canvas.app.wording();
    let (game, tool) = (rules.description(), canvas.app.part(|link| link.tool));
    let rule =
        note(format!("{} Whoever cannot move loses.", words::rulesets::phrase(game.rule, wording)));
    let chosen =
        move || game.examples.iter().position(|it| rules.read(it.1).ok() == canvas.diagram.get());
    let choose = move |index: usize| {
        rules.read(game.examples[index].1).iter().for_each(|it| canvas.set(Change::Discrete, it))
    };
    let examples = choices(
        "Examples",
        game.examples.iter().map(|it| words::rulesets::phrase(it.0, wording)).collect(),
        chosen,
        choose,
    );
    let is_playing = Derived::new(move || tool.read().is_some());
    let options = live(move || match is_playing.get() {
        true => untrack(|| opponent::controls(canvas)),
        false => untrack(|| brushes(canvas, rules)),
    });
    let prompt = live(move || match (canvas.refusal.get(), tool.get()) {
        (Some(cause), _) => span("complaint", cause),
        (None, Some(player)) => play::prompt(canvas, player),
        (None, None)
            if canvas.job.status.failure.read().as_ref().is_some_and(|it| it.is_over_budget()) =>
        {
            muted(format!("This is too large to solve. About {} take a second.", game.reach))
        }
        (None, None) if !canvas.picked.read().is_empty() => {
            text("Tap another vertex to make or remove the edge.")
        }
        (None, None) if game.layout == Layout::Graph => {
            muted("Tap a space to add a vertex. Drag one to move it, or onto another to join them.")
        }
        (None, None) => {
            muted("Tap or drag to paint. The best moves are marked; Play rates them all.")
        }
    });
    let prompt = view! { <div class="prompt" role="status" data-testid="prompt" data-about-draft="">{prompt}</div> }.into_any();
    let has_hints = move || !is_playing.get() || canvas.app.with(|link| link.games.has_hints);
    stack([
        rule,
        examples,
        tools(canvas),
        surface::surface(canvas),
        keeping_focus("Next step", prompt),
        options,
        // When the figure is far below, the slider moves up to the moves that it changes.
        block("stacked-only", [plot.slider()]),
        when(has_hints, move || best_moves::list(canvas)),
        disclosure("paste", "Paste a drawing", move || paste::field(canvas, rules)),
    ])
}

fn tools(canvas: Canvas) -> AnyView {
    let wording = canvas.app.wording();
    let labels = vec![
        "Paint".into(),
        format!("Play {}", wording.name(Player::Left)),
        format!("Play {}", wording.name(Player::Right)),
    ];
    // Against the computer it shows the user's side, whoever is to move.
    let tool =
        canvas.app.part(|link| Some(link.games.computer.map_or(link.tool?, Player::opponent)));
    let chosen = move || Some(tool.get().map_or(0, |player| player.pick(1, 2)));
    let tool = choices("Tool", labels, chosen, move |index| {
        // On a small screen, whose turn it is and the choice of opponent are below the picture.
        if tool.get_untracked().is_none() {
            let reveal = || browser::scroll_to("[aria-label=Tool]", "[aria-label=Opponent]");
            request_animation_frame(reveal);
        }
        opponent::choose_side(canvas, index.checked_sub(1).map(|index| Player::BOTH[index]));
    });
    let undo = move || match canvas.picked.get_untracked().is_empty() {
        true => canvas.app.undo_or_redo(UndoDirection::Undo),
        false => canvas.pick(Vec::new()),
    };
    let is_idle = move |way| {
        let is_half_made = way == UndoDirection::Undo && !canvas.picked.read().is_empty();
        (!is_half_made && !canvas.app.can_undo_or_redo(way)).to_string()
    };
    let steps = view! {
        <button type="button" data-about-draft="" aria-disabled=move || is_idle(UndoDirection::Undo) on:click=move |_| undo()>"Undo"</button>
        <button type="button" data-about-draft="" aria-disabled=move || is_idle(UndoDirection::Redo) on:click=move |_| canvas.app.undo_or_redo(UndoDirection::Redo)>"Redo"</button>
    };
    spread(tool, row([steps.into_any()]))
}

fn brushes(canvas: Canvas, rules: Rules) -> AnyView {
    let wording = canvas.app.wording();
    let (app, game) = (canvas.app, rules.description());
    let names = game
        .cell_kinds
        .iter()
        .map(|it| it.name)
        .chain((game.layout == Layout::Graph).then_some(rules::Phrase::Fixed("Join")));
    let choose = move |index| {
        app.change(Change::Quiet, |link| {
            (link.games.brush, link.games.picked) = (index, Vec::new())
        })
    };
    let palette = choices(
        "Brush",
        names.map(|name| words::rulesets::phrase(name, wording)).collect(),
        move || Some(app.with(|link| link.games.brush)),
        choose,
    );
    let add = move || {
        canvas.layout.get_untracked().iter().for_each(|it| canvas.add_vertex(it.free_place()))
    };
    let size = match game.layout {
        Layout::Grid => [side(canvas, "Rows", true), side(canvas, "Columns", false)],
        Layout::Strip => [side(canvas, "Length", false), nothing()],
        Layout::Graph => [
            button("", "Add a vertex", add),
            button("", "Tidy", move || app.navigate(|link| link.games.places.clear())),
        ],
    };
    row((game.cell_kinds.len() > 2)
        .then_some(palette)
        .into_iter()
        .chain([row(size.into_iter().chain([button("", "Clear", move || canvas.clear())]))]))
}

/// A length takes effect as it is typed, so there is none waiting that could be lost.
fn side(canvas: Canvas, name: &'static str, is_rows: bool) -> AnyView {
    let measure = move |it: Diagram| if is_rows { it.grid.rows() } else { it.grid.columns() };
    let length = Derived::new(move || canvas.diagram.get().map_or(1, measure).to_string());
    let is_wrong = RwSignal::new(false);
    let resize = move |event: Event| {
        let Some(old) = canvas.diagram.get_untracked() else { return };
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
