//! How the text in the box was read, and its canonical form.

use super::subject::Subject;
use crate::app::{App, Job, Status};
use crate::ui::{
    Reader, button, copy_button, disclosure, error_or_progress, game, maybe, note, stack, term,
    text, when,
};
use api::{Focus, Spellings, SpellingsQuestion, Summary};
use leptos::prelude::*;
use present::words;
use std::sync::Arc;
use thermograph_link::View;

/// Laying out more characters than this would stall the page.
const LONGEST_FORM_SHOWN: usize = 20_000;

pub fn reading(subject: Subject) -> Option<AnyView> {
    let parts = if subject.comparer.is_wanted.get() {
        vec![game(&subject.comparer.job.current()?.read_as)]
    } else {
        reading_of_position(subject.status, &subject.current_summary()?)
    };
    Some(view! { <p class="read-as" data-testid="reading">"Read as "{parts}</p> }.into_any())
}

fn reading_of_position(status: Status, summary: &Summary) -> Vec<AnyView> {
    let mut parts = vec![game(&summary.read_as), text(" · ")];
    parts.extend(about_canonical_form(status, summary));
    if let Some(outcome) = summary.outcome {
        parts.push(text(format!(" · {}", words::names::outcome(outcome, status.app.wording()))));
    }
    parts
}

/// The canonical form, or why it is not given.
fn about_canonical_form(status: Status, summary: &Summary) -> Vec<AnyView> {
    let app = status.app;
    if summary.is_canonical {
        return vec![text("already "), term("canonical", "canonical")];
    }
    match &summary.canonical {
        Some(_) if summary.is_shortened => vec![text("its canonical form is long")],
        Some(canonical) => vec![term("canonical", "canonical form"), text(" "), game(canonical)],
        None if summary.has_go => vec![text("Left is Black, and Right is White")],
        None if summary.needs_komaster => vec![text("has a "), term("ko", "ko")],
        None if app.link().view == View::Board => vec![text("canonical form not needed here")],
        None if status.had_full_effort() => vec![text("canonical form too large to work out")],
        None => vec![
            text("canonical form takes a while "),
            button("link", "(work it out)", move || app.navigate(|link| link.full_effort = true)),
        ],
    }
}

/// The fold for a canonical form that is too long for the reading.
pub fn canonical_form_fold(app: App, is_shortened: impl Reader<bool>) -> AnyView {
    let content = move || canonical_form(app);
    when(is_shortened, move || disclosure("form", "The canonical form in full", content))
}

fn canonical_form(app: App) -> AnyView {
    let job = Job::asking(app, |_| SpellingsQuestion {
        focus: Focus { canonical: true, ..Focus::default() },
    });
    stack([maybe(move || job.fresh().map(spelled_out)), error_or_progress(job.status)])
}

fn spelled_out(spellings: Arc<Spellings>) -> AnyView {
    let shown: String = spellings.plain.chars().take(LONGEST_FORM_SHOWN).collect();
    let is_cut = shown.len() < spellings.plain.len();
    let remark = note(if is_cut { "This is its beginning. The copy has all of it." } else { "" });
    let copy = copy_button("Copy it", move || spellings.plain.clone());
    view! {
        <pre tabindex="0" role="group" aria-label="Canonical form">{shown}</pre>
        {remark}
        {copy}
    }
    .into_any()
}
