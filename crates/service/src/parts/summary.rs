//! How the input was read, its canonical form, and who wins.

use crate::effort::BRIEF_EFFORT;
use crate::label_lengths::LONG_LABEL;
use crate::workspace::Workspace;
use api::{Notice, Summary};
use diagnostics::Error;
use theory::Game;
use thermograph::Position;

/// `value` is that of the whole position, if it is in reach.
pub(crate) fn summary(workspace: &mut Workspace, value: Option<Game>) -> Result<Summary, Error> {
    let root = workspace.root();
    let needs_komaster = workspace.needs_komaster();
    let Workspace { position, store, .. } = workspace;
    let canonical = value.map(|game| store.abridged(game, LONG_LABEL));
    let read_as = position.explained_label(root, LONG_LABEL, store);
    let is_canonical = value.is_some() && position.is_canonical(root, store)?;
    let outcome = if needs_komaster {
        None
    } else {
        store.attempt(BRIEF_EFFORT, |store| position.outcome(root, store))?
    };
    Ok(Summary {
        read_as,
        is_shortened: canonical.as_ref().is_some_and(|label| label.is_shortened),
        canonical: canonical.map(|label| label.text),
        is_canonical,
        outcome,
        needs_komaster,
        has_go: position.has_go(),
        has_run_out: position.has_run_out(),
        notices: notices(position),
    })
}

pub(crate) fn notices(position: &Position) -> Vec<Notice> {
    position.notices().iter().map(|notice| Notice::new(notice, position.source())).collect()
}
