//! Errors, progress, and results that are out of date.

use super::controls::button;
use super::dynamic::{Reader, maybe, when};
use super::layout::{block, nothing, row};
use super::text::{game, muted, span};
use crate::app::{App, Job, Status};
use api::{Failure, Field, Notice, Request};
use leptos::prelude::*;
use std::sync::Arc;
use thermograph_reactive::Derived;

/// The texts that a job's errors point into.
#[derive(Clone)]
pub struct EditableTexts {
    pub read: Arc<dyn Fn(Field) -> String + Send + Sync>,
    pub write: Arc<dyn Fn(Field, String) + Send + Sync>,
}

pub const BUDGET_METER: &str = "work budget used";

/// The job's error or progress, when it has either.
pub fn error_or_progress(status: Status) -> AnyView {
    error_or_progress_with(status, BUDGET_METER, None)
}

/// Like `error_or_progress`. `meter` says what the bar measures.
pub fn error_or_progress_with(
    status: Status,
    meter: &'static str,
    texts: Option<EditableTexts>,
) -> AnyView {
    let progress = move || {
        let bar = view! { <progress aria-label=meter value=move || status.progress.get().unwrap_or(0.0).to_string()></progress> };
        let cancel = button("", "Cancel", move || status.cancel());
        block("row working", [span("", "Working…"), bar.into_any(), muted(meter), cancel])
    };
    let failure = move || Some(error(status, &status.failure.get()?, texts.as_ref()));
    block("trouble", [when(move || status.progress.read().is_some(), progress), maybe(failure)])
}

fn error(status: Status, failure: &Failure, texts: Option<&EditableTexts>) -> AnyView {
    let mut actions = Vec::new();
    let mut place = nothing();
    if let Some(texts) = texts {
        let field = failure.field;
        place = excerpt(&untrack(|| (texts.read)(field)), failure);
        for fix in &failure.fixes {
            let label = format!("Use {}", fix_label(fix, failure.start));
            let (write, fix) = (texts.write.clone(), fix.clone());
            actions.push(button("fix", label, move || write(field, fix.clone())));
        }
    }
    if failure.over_budget {
        actions.push(raise_budget(status.app));
    } else if failure.end == 0
        && texts.is_none_or(|texts| !untrack(|| (texts.read)(failure.field)).is_empty())
    {
        actions.push(button("", "Try again", move || status.retry()));
    }
    let (cause, id) = (failure.cause.clone(), if texts.is_some() { "error" } else { "side-error" });
    view! { <div class="error" role="alert" data-testid=id><p>{cause}</p>{place}{row(actions)}</div> }.into_any()
}

/// Text that may mean something else, with a button for each other reading.
pub fn notice(notice: &Notice, apply: impl Fn(String) + Clone + 'static) -> AnyView {
    let offer = |fix: &String| {
        let (label, fix, apply) = (fix_label(fix, notice.start), fix.clone(), apply.clone());
        button("fix", format!("Use {label}"), move || apply(fix.clone()))
    };
    let (message, offers) = (notice.message.clone(), row(notice.fixes.iter().map(offer)));
    view! { <div class="error notice" role="status" data-testid="notice"><p>{message}</p>{offers}</div> }.into_any()
}

/// The offer of more work, unless there is no more to be had.
pub fn raise_budget(app: App) -> AnyView {
    let now = app.with(|link| link.budget);
    let budget = (4 * now).min(Request::MAX_BUDGET as usize);
    if budget == now {
        return nothing();
    }
    let raise = move || app.navigate(|link| link.budget = budget);
    button("", format!("Raise the budget to {budget}×"), raise)
}

/// The characters shown on each side of a fault: about a line on a phone.
const CONTEXT: usize = 30;

fn slice(text: &str, from: usize, to: usize) -> String {
    text.chars().take(to).skip(from).collect()
}

/// The text around the fault, with the fault marked.
pub fn excerpt(text: &str, failure: &Failure) -> AnyView {
    let (start, end, length) = (failure.start, failure.end, text.chars().count());
    if end == 0 || (start == 0 && end >= length) {
        return nothing();
    }
    let (from, end) = (start.saturating_sub(CONTEXT), end.min(start + 2 * CONTEXT));
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    let before = format!("{}{}", dots(from > 0), slice(text, from, start));
    let after = format!("{}{}", slice(text, end, end + CONTEXT), dots(end + CONTEXT < length));
    view! { <p class="excerpt">{game(before)}<mark>{slice(text, start, end)}</mark>{game(after)}</p> }.into_any()
}

fn fix_label(fix: &str, near: usize) -> String {
    match fix.chars().count() {
        0 => "an empty box".into(),
        length if length <= 2 * CONTEXT => fix.into(),
        _ => format!("…{}…", slice(fix, near.saturating_sub(CONTEXT / 2), near + CONTEXT)),
    }
}

/// A view's results: absent until there is a report, and marked while they are out of date.
pub fn results<T: Send + Sync>(job: Job<T>, content: impl Reader<AnyView>) -> AnyView {
    let has_report = move || job.report.read().is_some();
    let is_stale = Derived::new(move || job.status.is_stale());
    let badge = || span("stale-badge", "Stale: this shows the last good input");
    let badge = when(move || is_stale.get() && has_report(), badge);
    marked_stale(is_stale, badge, when(has_report, content))
}

fn marked_stale(is_stale: Derived<bool>, badge: AnyView, content: AnyView) -> AnyView {
    view! { <div class=move || if is_stale.get() { "results stale" } else { "results" }.to_string()>{badge}{content}</div> }
        .into_any()
}
