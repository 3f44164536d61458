//! A position that is typed or pasted as text.

use super::canvas::Canvas;
use crate::app::Change;
use crate::ui::{block, button, maybe, row};
use diagnostics::Error;
use leptos::prelude::*;
use present::errors;
use rules::{Description, Layout, Rules};
use thermograph_reactive::Derived;

pub fn field(canvas: Canvas, rules: Rules) -> AnyView {
    let game = rules.description();
    let typed = canvas.app.draft(game.name, "");
    let input = move |event| {
        typed.set(event_target_value(&event));
        apply(canvas, rules, typed, Change::Editing);
    };
    let field = view! {
        <label class="field">
            <span>{label(game)}</span>
            <textarea
                rows="5"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                data-draft=""
                placeholder=game.sample.replace('|', "\n")
                prop:value=move || typed.get()
                on:focus=move |_| canvas.app.end_burst()
                on:input=input
            ></textarea>
        </label>
    };
    block("stack snug", [field.into_any(), remark(canvas, rules, typed)])
}

fn label(game: &Description) -> String {
    let form = match game.layout {
        Layout::Grid => "One row a line",
        Layout::Strip => "One line",
        Layout::Graph => "Vertices joined by -",
    };
    format!("{form}, with {}", game.legend())
}

fn apply(canvas: Canvas, rules: Rules, typed: RwSignal<String>, change: Change) {
    if let Ok(diagram) = rules.read(&typed.get_untracked()) {
        canvas.replace_diagram(change, &diagram);
    }
}

/// Says what is wrong with the text, or offers it again if the picture has moved on from it.
fn remark(canvas: Canvas, rules: Rules, typed: RwSignal<String>) -> AnyView {
    let reading = Derived::new(move || {
        let typed = typed.read();
        if typed.trim().is_empty() {
            return None;
        }
        Some(rules.read(&typed).map_err(|error| errors::cause(Error::from(error).cause())))
    });
    let use_text = move || apply(canvas, rules, typed, Change::Discrete);
    let remark = maybe(move || match reading.get()? {
        Ok(diagram) if Some(&diagram) == canvas.diagram.read().as_ref() => None,
        Ok(_) => Some(row([button("", "Use this text", use_text)])),
        Err(cause) => Some(view! { <p class="complaint" role="alert">{cause}</p> }.into_any()),
    });
    view! { <div data-about-draft="">{remark}</div> }.into_any()
}
