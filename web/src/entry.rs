//! The position box, and what is said under it.

use crate::app::{App, Dialog};
use crate::history::Change;
use crate::job::{Job, Status};
use crate::reactive::Derived;
use crate::ui::{Texts, block, button, copy_button, disclosure, game, maybe, note, text, trouble};
use leptos::html::Textarea;
use leptos::prelude::*;
use std::sync::Arc;
use thermograph_report::{Focus, Question, Spellings, Summary, words};
use web_sys::KeyboardEvent;

pub const BUDGET_METER: &str = "work budget used";

pub fn entry(app: App, status: Status, summary: Derived<Option<Summary>>) -> AnyView {
    let position = app.part(|link| link.position.clone());
    let element = NodeRef::<Textarea>::new();
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        // Setting the same text would move the caret.
        if element.value() != *position.read() {
            element.set_value(&position.read());
        }
        let style = web_sys::HtmlElement::style(&element);
        let _ = style.set_property("height", "auto");
        let _ = style.set_property("height", &format!("{}px", element.scroll_height() + 2));
    });
    let input = move |event| {
        app.change(Change::Editing, |link| link.set_position(event_target_value(&event)))
    };
    let key = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
        }
    };
    let is_invalid =
        move || status.failure.read().as_ref().is_some_and(|failure| failure.end > 0).to_string();
    let input = view! {
        <textarea node_ref=element rows="1" aria-label="Position" aria-invalid=is_invalid placeholder="{5|{4|0}}"
            spellcheck="false" autocapitalize="off" autocomplete="off" on:input=input on:keydown=key></textarea>
    };
    let texts = Texts {
        read: Arc::new(move |_| position.get()),
        write: Arc::new(move |_, fixed| {
            app.go(|link| link.set_position(fixed));
            element.get_untracked().map(|element| element.focus());
        }),
    };
    let is_stale = Derived::new(move |_| status.is_stale());
    let said = maybe(move || {
        summary.get().filter(|_| !is_stale.get()).map(|summary| reading(status, summary))
    });
    let help = button("link", "Notation", move || app.dialog.set(Some(Dialog::Notation)));
    let is_elided = Derived::new(move |_| {
        !is_stale.get() && summary.read().as_ref().is_some_and(|it| it.is_shortened)
    });
    let in_full = move || {
        is_elided.get().then(|| {
            disclosure("The canonical form in full", RwSignal::new(false), move || whole_form(app))
        })
    };
    let under = block(
        "under",
        vec![help, block("said", vec![said, trouble(app, status, BUDGET_METER, Some(texts))])],
    );
    block("entry", vec![input.into_any(), under, maybe(in_full)])
}

fn reading(status: Status, summary: Summary) -> AnyView {
    let mut parts = vec![text("Read as "), game(summary.read_as), text(" · ")];
    match summary.canonical {
        _ if summary.is_canonical => parts.push(text("already canonical")),
        Some(_) if summary.is_shortened => parts.push(text("its canonical form is long")),
        Some(canonical) => parts.extend([text("canonical form "), game(canonical)]),
        None if status.has_insisted() => parts.push(text("canonical form out of reach")),
        None => parts.extend([
            text("canonical form too large to have at once "),
            button("link", "(work it out)", move || status.insist()),
        ]),
    }
    parts.extend(summary.outcome.map(|outcome| text(format!(" · {}", words::outcome(outcome)))));
    view! { <p data-testid="reading">{parts}</p> }.into_any()
}

fn whole_form(app: App) -> AnyView {
    /// Laying out more than this would stall the page.
    const SHOWN: usize = 20_000;
    let mut focus = Focus::default();
    focus.canonical = true;
    let job = Job::<Spellings>::new(app, move || app.ask(|_| Question::Spell(focus.clone())));
    let copy = copy_button("Copy it", move || {
        job.report.get_untracked().map(|it| it.plain.clone()).unwrap_or_default()
    });
    let form = move || {
        let plain = &job.fresh()?.plain;
        let shown: String = plain.chars().take(SHOWN).collect();
        let rest = note(if shown.len() < plain.len() {
            "This is its beginning. The copy has all of it."
        } else {
            ""
        });
        Some(view! { <pre tabindex="0" role="group" aria-label="Canonical form">{shown}</pre>{rest} }.into_any())
    };
    block("stack", vec![maybe(form), trouble(app, job.status, BUDGET_METER, None), copy])
}
