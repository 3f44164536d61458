//! A position's figures, without the story of how they arise.

use crate::Focus;
use crate::study::{Study, canonical_effort};
use api::{Analysis, Outline};
use math::{Error, Limit, Number, Player, Sides};
use thermograph::Style;

/// Scripts ask for the canonical form by name, so it gets longer than it does on the page.
const CANONICAL_EFFORT: u32 = 100;

/// With more parts than this, a canonical form is either quick or hopeless.
const MOST_PARTS: usize = 12;

pub(crate) fn report(
    study: &mut Study,
    tax: Option<&Number>,
    insist: bool,
) -> Result<Analysis, Error> {
    let root = study.position.root();
    let is_promising = !insist && study.parts(root)?.len() <= MOST_PARTS;
    let effort = if is_promising { CANONICAL_EFFORT } else { canonical_effort(insist) };
    let value = study.value_within(root, effort)?;
    let thermograph = study.thermograph(root)?;
    let at_tax = |tax: &Number| Sides::new(|player| thermograph.walls[player].at(tax));
    Ok(Analysis {
        canonical: value.and_then(|game| study.store.text(game, Style::Plain).ok()),
        outcome: study.position.outcome(root, &mut study.store)?,
        left_stop: thermograph.stop(Player::Left),
        right_stop: thermograph.stop(Player::Right),
        mean: thermograph.mean.clone(),
        temperature: thermograph.temperature.clone(),
        left_wall: thermograph.corners(Player::Left),
        right_wall: thermograph.corners(Player::Right),
        at_tax: tax.filter(|tax| !tax.is_negative()).map(at_tax),
        notices: crate::notice::all(&study.position),
    })
}

pub(crate) fn glimpse(study: &mut Study) -> Result<Outline, Error> {
    /// About two seconds.
    const EFFORT: u32 = 250;
    Ok(study.attempt(EFFORT, |study| outline(study, &Focus::default()))?.ok_or(Limit::Work)?)
}

pub(crate) fn outline(study: &mut Study, focus: &Focus) -> Result<Outline, Error> {
    let form = crate::focus::find(focus, study, false)?.form;
    let thermograph = study.thermograph(form)?;
    Ok(Outline { label: study.label(form), thermograph })
}
