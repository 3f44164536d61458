//! The controls that choose which rows the table lists.

use crate::app::{App, Change};
use crate::ui::{block, choices, live};
use api::census::TableQuery;
use leptos::prelude::*;
use model::census::filters::{self, Filter};

/// Changes which rows are listed, or their order, and goes back to the first page of them.
pub fn refine(app: App, change: Change, edit: &dyn Fn(&mut TableQuery)) {
    app.change(change, |link| filters::refine(&mut link.table, edit));
}

pub fn controls(app: App) -> AnyView {
    let has_claim = app.part(|link| !link.inquiry.claim.trim().is_empty());
    let by_result = live(move || {
        filter_choices(app, if has_claim.get() { Filter::Finding } else { Filter::Failure })
    });
    block("row form", [filter_choices(app, Filter::Class), by_result, search_box(app)])
}

fn filter_choices(app: App, filter: Filter) -> AnyView {
    let chosen = move || Some(app.with(|link| filter.chosen(&link.table)));
    let choose = move |index| refine(app, Change::Discrete, &|query| filter.choose(query, index));
    choices(filter.name(), filter.labels(app.wording()), chosen, choose)
}

fn search_box(app: App) -> AnyView {
    let search = app.part(|link| link.table.search.clone());
    let input = move |event| {
        refine(app, Change::Editing, &|query| query.search = event_target_value(&event));
    };
    view! {
        <label class="field">
            <span>"Find"</span>
            <input
                type="text"
                placeholder="{4|0}"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                prop:value=move || search.get()
                on:input=input
            />
        </label>
    }
    .into_any()
}
