//! A figure that is on show as a file, the position as text, and the walls in an iframe.

use crate::app::{App, Change, Job};
use crate::browser;
use crate::ui::{
    OfferedFigures, WALLS_FIGURE, block, button, checkbox, choices, copy_button, error_or_progress,
    live, maybe, note, picture, row, span, stack, warning, when,
};
use api::{Spellings, SpellingsQuestion};
use leptos::prelude::*;
use model::export::{file_stem, iframe_code};
use present::Scene;
use thermograph_link::View;
use thermograph_reactive::Derived;

/// A longer title would be set too small to read.
const LONGEST_TITLE: &str = "90";

pub fn panel(app: App) -> AnyView {
    let view = app.link().view;
    let is_comparing = app.is_comparison();
    let mut parts = vec![figure(app)];
    let has_position = !matches!(view, View::Census | View::Go);
    parts.push(when(move || has_position && !is_comparing.get(), move || spellings(app)));
    parts.extend((view == View::Go).then(|| go_texts(app)));
    if matches!(view, View::Walls | View::Board | View::Games) {
        parts.push(row([
            span("name", "Embed"),
            copy_button("Copy iframe code", move || {
                iframe_code(&browser::address(&app.link().embedded()))
            }),
        ]));
    }
    block("stack export", parts)
}

fn figure(app: App) -> AnyView {
    let figures = OfferedFigures::current();
    let names = Derived::new(move || figures.names());
    let chosen = Derived::new(move || {
        app.with(|link| link.figure).min(names.read().len().saturating_sub(1))
    });
    let without_line = app.shows("no-line");
    let (is_grey, is_blank, title) =
        (app.shows("grey"), app.shows("blank"), app.part(|link| link.title.clone()));
    let scene = Derived::new(move || {
        let scene = figures.printed(names.read().get(chosen.get())?, !without_line.get())?;
        let scene = if is_blank.get() { scene.emptied() } else { scene };
        Some(if is_grey.get() { scene.in_grey() } else { scene }.titled(&title.read()))
    });
    let choice = maybe(move || {
        let labels = names.read().iter().map(ToString::to_string).collect::<Vec<_>>();
        let choose = move |index| app.change(Change::Quiet, |link| link.figure = index);
        (labels.len() > 1).then(|| choices("Figure", labels, move || Some(chosen.get()), choose))
    });
    let preview = live(move || match &*scene.read() {
        Some(scene) => block("paper", [picture(scene)]),
        None => note("There is no figure on show."),
    });
    let save = move |label, write: fn(String, &Scene)| {
        let stem = move || file_stem(names.get().get(chosen.get()).unwrap_or(&WALLS_FIGURE));
        button("", label, move || {
            scene.read_untracked().iter().for_each(|it| write(untrack(stem), it))
        })
    };
    let controls = move || {
        let has_line =
            move || names.read().get(chosen.get()).is_some_and(|name| figures.has_line(name));
        let line = move || {
            checkbox(
                if app.link().view == View::Sente {
                    "With the ambient’s line"
                } else {
                    "With the tax line"
                },
                move || !without_line.get(),
                move |on| app.show("no-line", !on),
            )
        };
        let construction = move |on| app.change(Change::Quiet, |link| link.construction = on);
        let construction = move || {
            checkbox(
                "With the construction",
                move || app.with(|link| link.construction),
                construction,
            )
        };
        let files = [
            span("name", "Download"),
            save("SVG", |stem, it| browser::download(&(stem + ".svg"), "image/svg+xml", &it.svg())),
            save("PNG", |stem, it| browser::download_png(stem + ".png", it)),
            save("TikZ", |stem, it| browser::download(&(stem + ".tex"), "text/plain", &it.tikz())),
        ];
        let grey = checkbox("Greyscale", move || is_grey.get(), move |on| app.show("grey", on));
        let blank =
            move || checkbox("Empty axes", move || is_blank.get(), move |on| app.show("blank", on));
        let has_axes = move || scene.read().as_ref().is_some_and(Scene::has_axes);
        let is_walls = move || {
            names.read().get(chosen.get()) == Some(&WALLS_FIGURE) && app.link().view == View::Walls
        };
        let switches =
            [when(is_walls, construction), when(has_line, line), grey, when(has_axes, blank)];
        let name =
            move |event| app.change(Change::Quiet, |link| link.title = event_target_value(&event));
        let title = view! {
            <label class="check wide">"Title"<input type="text" maxlength=LONGEST_TITLE data-draft="" prop:value=move || title.get() on:input=name /></label>
        };
        stack([title.into_any(), row(switches), row(files)])
    };
    let stale = block(
        "while-stale",
        [warning("The text has an error, so this is the last good input’s figure.")],
    );
    stack([stale, choice, preview, when(move || scene.read().is_some(), controls)])
}

fn spellings(app: App) -> AnyView {
    let job =
        Job::<Spellings>::asking(app, |link| SpellingsQuestion { focus: link.focus_in_view() });
    let copies = maybe(move || {
        let texts = job.fresh()?;
        let spelled =
            [("Plain text", &texts.plain), ("LaTeX", &texts.latex), ("CGSuite", &texts.cgsuite)];
        let buttons =
            spelled.into_iter().take(if texts.has_ko { 2 } else { 3 }).map(|(label, text)| {
                let text = text.clone();
                copy_button(label, move || text.clone())
            });
        Some(row([span("name", "Copy as")].into_iter().chain(buttons)))
    });
    block("", [error_or_progress(job.status), copies])
}

fn go_texts(app: App) -> AnyView {
    let copy = move || app.go_diagram().unwrap_or_default();
    let save = move || {
        if let Some(sgf) = app.go_sgf() {
            browser::download("board.sgf", "application/x-go-sgf", &sgf);
        }
    };
    row([
        span("name", "The board"),
        copy_button("Copy $$ diagram", copy),
        button("", "Download SGF", save),
    ])
}
