//! How the input was read, its canonical form, and who wins.

use crate::study::Study;
use crate::{BRIEF_EFFORT, LONG_LABEL};
use api::Summary;
use math::Error;
use theory::Game;

pub(crate) fn new(study: &mut Study, value: Option<Game>) -> Result<Summary, Error> {
    let root = study.position.root();
    let canonical = value.map(|game| study.store.abridged(game, LONG_LABEL));
    Ok(Summary {
        notices: crate::notice::all(&study.position),
        read_as: study.position.explained_label(root, LONG_LABEL, &mut study.store),
        is_shortened: canonical.as_ref().is_some_and(|label| label.is_shortened),
        canonical: canonical.map(|label| label.text),
        is_canonical: value.is_some() && study.position.is_canonical(root, &mut study.store)?,
        outcome: match study.has_ko() {
            true => None,
            false => study.store.attempt(BRIEF_EFFORT, |it| study.position.outcome(root, it))?,
        },
        has_ko: study.has_ko(),
        has_go: study.position.has_go(),
        has_run_out: study.position.has_run_out(),
    })
}
