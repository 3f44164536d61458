//! The warnings about the link itself, which stand over any view.

use crate::app::App;
use crate::ui::{button, maybe, note, warning, when};
use leptos::prelude::*;

const TOO_LONG: &str = "This is too long for a link. Reloading this tab keeps it, but its address \
                        will not open it anywhere else: copy the text to keep or share it.";

pub fn link_problems(app: App) -> AnyView {
    maybe(move || {
        let problems = app.problems.get();
        if problems.is_empty() {
            return None;
        }
        let notes: Vec<_> = problems.iter().map(|problem| note(problem.to_string())).collect();
        let dismiss = button("", "Dismiss", move || app.problems.set(Vec::new()));
        let banner = view! {
            <div class="banner warning" role="alert" data-testid="link-problem">
                <div>
                    <strong>"This link is damaged. What could be read is shown."</strong>
                    {notes}
                </div>
                {dismiss}
            </div>
        };
        Some(banner.into_any())
    })
}

pub fn too_long(app: App) -> AnyView {
    when(move || app.is_too_long.get(), || warning(TOO_LONG))
}
