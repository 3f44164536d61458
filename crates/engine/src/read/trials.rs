//! What a text must pass before it is offered as a fix.

use super::forms::Reading;
use crate::{Form, Position, Store};
use alloc::vec::Vec;
use diagnostics::Error;

/// The thousandths of the budget, a few milliseconds, spent on finding a fault in what was read.
const TRIAL_EFFORT: u32 = 1;

/// For a place that takes one position.
pub(super) fn try_position(text: &str) -> Result<(), Error> {
    let mut store = Store::new();
    let Reading { document, mut position, .. } = Reading::of_text(text, &mut store)?;
    document.require_position()?;
    try_form(position.root(), &mut position, &mut store)
}

/// For a place that takes a comparison too.
pub(super) fn try_position_or_comparison(text: &str) -> Result<(), Error> {
    let mut store = Store::new();
    let Reading { mut position, sides, .. } = Reading::of_text(text, &mut store)?;
    for form in sides.into_iter().chain([position.root()]) {
        try_form(form, &mut position, &mut store)?;
    }
    Ok(())
}

/// For the fix of a notice.
pub(super) fn will_do(text: &str) -> bool {
    try_position_or_comparison(text).is_ok()
}

/// Fails if a little work on `form` meets a fault that no budget would cure.
fn try_form(form: Form, position: &mut Position, store: &mut Store) -> Result<(), Error> {
    let mut outcome = Ok(());
    store.attempt(TRIAL_EFFORT, |store| {
        outcome = work_on(form, position, store);
        Ok(())
    })?;
    match outcome {
        Err(fault) if fault.is_over_budget() => Ok(()),
        outcome => outcome,
    }
}

fn work_on(form: Form, position: &mut Position, store: &mut Store) -> Result<(), Error> {
    if !position.needs_komaster(form) {
        return position.parts(form, store).map(drop);
    }
    // A ko beside other fights is a board, though it has no walls as a whole.
    let terms: Vec<Form> = position.source.terms.iter().map(|term| term.form).collect();
    for term in terms {
        position.thermographs_by_komaster(term, store)?;
    }
    Ok(())
}
