//! Where the user's own claim and formulas are typed.

use super::form::Form;
use super::vocabulary::vocabulary;
use crate::ui::{block, button, disclosure, note, stack, when};
use api::Field;
use leptos::prelude::*;
use present::census::CONJECTURES;
use thermograph_link::Link;

/// The choice of `movers` stands beside Run, and `error_or_progress` right under it.
pub fn controls(form: Form, movers: AnyView, error_or_progress: AnyView) -> AnyView {
    let run = button("primary", "Run", move || form.run());
    let claim = block("row form", [form.text_box(Field::Claim), run, movers]);
    let folds = [
        disclosure("claims", "Claims to try", move || conjectures(form)),
        disclosure("words", "What a claim can say", vocabulary),
        disclosure("formulas", "Columns, filter and plot", move || formulas(form)),
    ];
    block("stack snug", [claim, error_or_progress, block("folds", folds), reminder(form)])
}

fn conjectures(form: Form) -> AnyView {
    let mut parts = vec![note("Each sounds right, and comes with a pool that refutes it.")];
    for conjecture in CONJECTURES {
        let run = move || form.run_with(&|link| link.load_conjecture(conjecture));
        parts.push(button("link", conjecture.title, run));
    }
    block("conjectures", parts)
}

fn formulas(form: Form) -> AnyView {
    let for_table = [form.text_box(Field::Columns), form.text_box(Field::Filter)];
    let for_pairs = [
        form.text_box(Field::Across),
        form.text_box(Field::Up),
        form.text_box(Field::Given),
        form.text_box(Field::Determined),
        button("", "Apply", move || form.run()),
    ];
    stack([block("row form pool", for_table), block("row form", for_pairs)])
}

/// With a template G and F differ, so whoever types a claim is told which is which.
fn reminder(form: Form) -> AnyView {
    const REMINDER: &str = "G is the position, and F its follow-up. Alone, T, temperature, mean \
                            and the other measures are F’s.";
    let has_template = form.app.part(Link::has_template);
    let claim = form.fields.typed(Field::Claim);
    when(move || has_template.get() && !claim.read().is_empty(), || note(REMINDER))
}
