//! What a position that repeats adds to the other answers.

use crate::workspace::Workspace;
use api::Ko;
use diagnostics::Error;
use math::{Player, Sides};
use theory::Thermograph;
use thermograph::Form;

/// The walls of `form` for each komaster, if it has a ko.
pub(crate) fn ko_of(workspace: &mut Workspace, form: Form) -> Result<Option<Ko>, Error> {
    if !workspace.position.needs_komaster(form) {
        return Ok(None);
    }
    let komaster = workspace.position.komaster()?;
    let thermographs = workspace.position.thermographs_by_komaster(form, &mut workspace.store)?;
    let cycles = Sides::try_new(|komaster| cycle_labels(workspace, form, komaster))?;
    Ok(Some(Ko {
        komaster,
        thermographs: Sides::new(|komaster| Thermograph::clone(&thermographs[komaster])),
        cycles,
        is_go: workspace.position.has_go(),
        has_run_out: workspace.position.has_run_out(),
    }))
}

fn cycle_labels(
    workspace: &mut Workspace,
    form: Form,
    komaster: Player,
) -> Result<Vec<String>, Error> {
    let cycle = workspace.position.open_cycle(form, komaster, &mut workspace.store)?;
    Ok(cycle.into_iter().map(|form| workspace.label(form)).collect())
}
