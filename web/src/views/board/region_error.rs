//! The error under a region that was typed and refused.

use crate::ui::{button, excerpt, row};
use api::Failure;
use leptos::prelude::*;
use present::errors;
use std::rc::Rc;

/// What is wrong with `typed`, and where. Each likely fix is a button that passes it to `mend`.
pub fn region_error(typed: &str, failure: &Failure, mend: Rc<dyn Fn(String)>) -> AnyView {
    let mut fixes = Vec::new();
    for fix in &failure.fixes {
        let fix = fix.trim().to_owned();
        let mend = mend.clone();
        fixes.push(button("fix", format!("Use {fix}"), move || mend(fix.clone())));
    }
    view! {
        <div class="error" role="alert" data-about-draft="" data-testid="region-error">
            <p>{errors::failure(failure)}</p>
            {excerpt(typed, failure)}
            {row(fixes)}
        </div>
    }
    .into_any()
}
