//! A position that is typed or pasted as text.

use super::canvas::Canvas;
use crate::app::Change;
use crate::ui::{block, button, maybe, row};
use diagnostics::Error;
use leptos::prelude::*;
use present::errors;
use rules::{Layout, Rules};
use thermograph_reactive::Derived;

pub fn field(canvas: Canvas, rules: Rules) -> AnyView {
    let typed = canvas.app.draft(rules.description().name, "");
    let read = Derived::new(move || {
        let typed = typed.read();
        (!typed.trim().is_empty())
            .then(|| rules.read(&typed).map_err(|error| errors::cause(Error::from(error).cause())))
    });
    let apply = move |change| {
        rules.read(&typed.get_untracked()).iter().for_each(|grid| canvas.set(change, grid))
    };
    let input = move |event| {
        typed.set(event_target_value(&event));
        apply(Change::Editing);
    };
    let remark = maybe(move || match read.get()? {
        Ok(grid) if Some(&grid) == canvas.diagram.read().as_ref() => None,
        Ok(_) => Some(row([button("", "Use this text", move || apply(Change::Discrete))])),
        Err(cause) => Some(view! { <p class="complaint" role="alert">{cause}</p> }.into_any()),
    });
    let description = rules.description();
    let form = match description.layout {
        Layout::Grid => "One row a line",
        Layout::Strip => "One line",
        Layout::Graph => "Vertices joined by -",
    };
    let field = view! {
        <label class="field">
            <span>{format!("{form}, with {}", description.legend())}</span>
            <textarea rows="5" spellcheck="false" autocapitalize="off" autocomplete="off" data-draft=""
                placeholder=description.sample.replace('|', "\n") prop:value=move || typed.get()
                on:focus=move |_| canvas.app.end_burst() on:input=input></textarea>
        </label>
    };
    let remark = view! { <div data-about-draft="">{remark}</div> };
    block("stack snug", [field.into_any(), remark.into_any()])
}
