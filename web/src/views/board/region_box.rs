//! The box in which a region is edited. Its text goes on the board at Enter, or when it is left.

use super::region_error::region_error;
use super::terms::Terms;
use crate::ui::maybe;
use leptos::prelude::*;
use model::board::regions::region_name;
use std::rc::Rc;
use thermograph_reactive::Derived;
use web_sys::KeyboardEvent;

const MOST_LINES: usize = 4;

/// A text area, because a one-line box would drop the line ends of a grid or a comment.
pub fn region_box(terms: Terms, index: usize) -> AnyView {
    let name = region_name(index);
    let draft = Derived::new(move || terms.draft(index));
    let content = move || draft.get().map_or_else(|| terms.text(index), |draft| draft.typed);
    let line_count = move || terms.text(index).lines().count().clamp(1, MOST_LINES).to_string();
    let is_invalid = move || draft.get().is_some_and(|draft| draft.failure.is_some()).to_string();
    let draft_mark = move || draft.read().is_some().then_some("");
    let commit_on_leaving = move |_| {
        // A box also loses the focus when its view is taken down.
        if !terms.is_disposed() {
            terms.commit_draft(index);
        }
    };
    view! {
        <label class="region-name">
            <span aria-hidden="true">{name.clone()}</span>
            <textarea
                rows=line_count
                wrap="off"
                aria-label=format!("Region {name}")
                aria-invalid=is_invalid
                placeholder="{3|-1}"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                data-draft=draft_mark
                prop:value=content
                on:keydown=move |press| follow_key(terms, index, &press)
                on:blur=commit_on_leaving
                on:input=move |event| terms.set_draft(index, event_target_value(&event), None)
            ></textarea>
        </label>
    }
    .into_any()
}

fn follow_key(terms: Terms, index: usize, press: &KeyboardEvent) {
    if press.is_composing() {
        return;
    }
    match press.key().as_str() {
        "Enter" => {
            press.prevent_default();
            terms.commit_draft(index);
        }
        "Escape" => terms.discard_draft(index),
        _ => {}
    }
}

/// Why the text in the box was refused, if it was.
pub fn draft_error(terms: Terms, index: usize) -> AnyView {
    let draft = Derived::new(move || terms.draft(index));
    let mend = move |fixed| {
        terms.set_draft(index, fixed, None);
        terms.commit_draft(index);
    };
    maybe(move || {
        let draft = draft.get()?;
        Some(region_error(&draft.typed, &draft.failure?, Rc::new(mend)))
    })
}
