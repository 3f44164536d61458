//! Errors, progress, and results that are out of date.

use super::{block, button, game, live, maybe, nothing, toned};
use crate::app::App;
use crate::job::Status;
use crate::reactive::Derived;
use leptos::prelude::*;
use std::sync::Arc;
use thermograph_report::{Failure, Field, Request};

/// The texts that a job's errors point into.
#[derive(Clone)]
pub struct Texts {
    pub read: Arc<dyn Fn(Field) -> String + Send + Sync>,
    pub write: Arc<dyn Fn(Field, String) + Send + Sync>,
}

/// The job's error or progress, when it has either. `meter` says what the bar measures.
pub fn trouble(app: App, status: Status, meter: &'static str, texts: Option<Texts>) -> AnyView {
    let is_working = Derived::new(move |_| status.progress.read().is_some());
    let progress = move || {
        let bar = view! { <progress aria-label=meter value=move || status.progress.get().unwrap_or(0.0).to_string()></progress> };
        let parts = vec![
            toned("", "Working…"),
            bar.into_any(),
            toned("muted", meter),
            button("", "Cancel", move || status.cancel()),
        ];
        is_working.get().then(|| block("row working", parts))
    };
    let failure = move || Some(error(app, status, &status.failure.get()?, texts.as_ref()));
    block("trouble", vec![maybe(progress), maybe(failure)])
}

fn error(app: App, status: Status, failure: &Failure, texts: Option<&Texts>) -> AnyView {
    let mut actions = Vec::new();
    let mut place = nothing();
    if let Some(texts) = texts {
        let field = failure.field;
        place = excerpt(&untrack(|| (texts.read)(field)), failure);
        for fix in &failure.fixes {
            let (write, fix, label) =
                (texts.write.clone(), fix.clone(), fix_label(fix, failure.start));
            actions.push(button("fix", format!("Use {label}"), move || write(field, fix.clone())));
        }
    }
    if failure.over_budget {
        actions.push(raise_budget(app));
    } else if failure.end == 0
        && texts.is_none_or(|texts| !untrack(|| (texts.read)(failure.field)).is_empty())
    {
        actions.push(button("", "Try again", move || status.retry()));
    }
    let (cause, id) = (failure.cause.clone(), if texts.is_some() { "error" } else { "side-error" });
    view! { <div class="error" role="alert" data-testid=id><p>{cause}</p>{place}{block("row", actions)}</div> }.into_any()
}

/// The offer of more work, unless there is no more to be had.
pub fn raise_budget(app: App) -> AnyView {
    let budget = (4 * app.link().budget).min(Request::MAX_BUDGET as usize);
    if budget == app.link().budget {
        return nothing();
    }
    button("", format!("Raise the budget to {budget}×"), move || {
        app.go(|link| link.budget = budget)
    })
}

/// The characters shown on each side of a fault: about a line on a phone.
const CONTEXT: usize = 30;

fn slice(text: &str, from: usize, to: usize) -> String {
    text.chars().take(to).skip(from).collect()
}

/// The text around the fault, with the fault marked.
fn excerpt(text: &str, failure: &Failure) -> AnyView {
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
pub fn results(
    status: Status,
    has_report: impl Fn() -> bool + Send + Sync + 'static,
    content: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let (has_report, is_stale) =
        (Derived::new(move |_| has_report()), Derived::new(move |_| status.is_stale()));
    let badge = move || {
        (is_stale.get() && has_report.get())
            .then(|| toned("stale-badge", "Stale: this shows the last good input"))
    };
    let content = live(move || if has_report.get() { untrack(&content) } else { nothing() });
    view! { <div class=move || if is_stale.get() { "results stale" } else { "results" }.to_string()>{maybe(badge)}{content}</div> }
        .into_any()
}
