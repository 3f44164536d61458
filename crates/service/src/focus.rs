//! Finds the sub-position that a question is about.

use crate::study::{Study, canonical_effort};
use crate::{BRIEF_EFFORT, Path, SHORT_LABEL};
use api::Focus;
use math::{Error, ErrorKind, Sides};
use rules::{Diagram, Rules};
use theory::{Convention, Game};
use thermograph::{Form, Move, MoveLocation};

pub(crate) struct Found {
    pub(crate) form: Form,
    /// The whole position, in the form that was asked for.
    pub(crate) root: Form,
    /// The value of the whole position, if it is in reach.
    pub(crate) whole: Option<Game>,
    /// A label for the whole position, and one for each option opened.
    pub(crate) trail: Vec<String>,
    /// The options that were opened, less any that only went round a cycle.
    pub(crate) path: Path,
    pub(crate) canonical: bool,
    pub(crate) convention: Convention,
    /// What could not be done as asked.
    pub(crate) notice: Option<String>,
}

/// The moves to list for `form`, and whether some are left out. Whether they are depends on the
/// form alone, so that a link always opens the same option.
pub(crate) fn listed_moves(
    study: &mut Study,
    form: Form,
) -> Result<(Sides<Vec<Move>>, bool), Error> {
    const MOST_PARTS_IN_FULL: usize = 10;
    let parts = if study.position.needs_komaster(form) { Vec::new() } else { study.parts(form)? };
    let fights = parts.iter().filter(|&&part| study.store.as_number(part).is_none()).count();
    let is_pruned = fights > MOST_PARTS_IN_FULL && study.position.diagram(form).is_none();
    let moves = Sides::try_new(|player| match is_pruned {
        true => study.position.sensible_moves(form, player, &mut study.store),
        false => study.position.moves(form, player, &mut study.store),
    })?;
    Ok((moves, is_pruned))
}

/// Completes "plays to …".
pub(crate) fn move_label(study: &mut Study, played: Move) -> Result<String, Error> {
    const PART_OF_LABEL: usize = SHORT_LABEL * 2 / 3;
    if let Some(action) = played.action {
        if study.position.needs_komaster(played.to) {
            return Ok(format!("the fight after {action}"));
        }
        let value =
            study.store.attempt(BRIEF_EFFORT, |store| study.position.value(played.to, store))?;
        let value = value.map_or("…".into(), |game| study.store.label(game, PART_OF_LABEL));
        return Ok(format!("{value} by {action}"));
    }
    let whole = study.position.abridged(played.to, SHORT_LABEL, &mut study.store);
    if whole.is_shortened
        && let MoveLocation::Term { from, to } = played.location
    {
        let [from, to] =
            [from, to].map(|form| study.position.abridged(form, PART_OF_LABEL, &mut study.store));
        // Diagrams look alike as text. Only the first ruleset's have been released in this place.
        let is_released = |it: Diagram| it.rules == Rules::DEFAULT && !to.is_shortened;
        let is_named = study.picture_after(played).is_some_and(|it| !is_released(it));
        let name = played.action_in_term.filter(|_| is_named).map(|it| it.to_string());
        return Ok(format!("{} in {}", name.unwrap_or(to.text), from.text));
    }
    Ok(whole.text)
}

pub(crate) fn find(focus: &Focus, study: &mut Study, insist: bool) -> Result<Found, Error> {
    let mut form = study.position.root();
    let mut convention = focus.convention();
    let wants_canonical = focus.canonical || !convention.suits_any_form();
    let whole = study.value_within(form, canonical_effort(insist))?;
    let mut notice = None;
    match whole.filter(|_| wants_canonical) {
        Some(game) => {
            form = study.position.form_of(game);
            study.position.set_convention(convention);
            match study.thermograph(form) {
                Err(error)
                    if !convention.suits_any_form()
                        && !matches!(error.kind(), ErrorKind::Limit(it) if it.is_budget()) =>
                {
                    notice = Some(format!("This position has no walls below zero. {error}"));
                    convention = Convention::default();
                    study.position.set_convention(convention);
                }
                walls => drop(walls?),
            }
        }
        None if wants_canonical => {
            let cause = match study.has_ko() {
                true => "A ko has no canonical form",
                false => "The canonical form is out of reach",
            };
            notice = Some(format!("{cause}, so this is the form as written, from tax 0."));
            convention = Convention::default();
        }
        None => {}
    }
    let (root, mut trail) = (form, vec![study.label(form)]);
    let (mut path, mut passed) = (Path::new(), vec![study.recurring(form)?]);
    for &(player, index) in &focus.path {
        let Some(&played) = listed_moves(study, form)?.0[player].get(index) else {
            let number = index.saturating_add(1);
            let player = player.pick("Left", "Right");
            notice = Some(format!("{player} has no option number {number} here."));
            break;
        };
        form = played.to;
        if let Some(depth) = passed.iter().position(|&it| it == form) {
            path.truncate(depth);
            trail.truncate(depth + 1);
            passed.truncate(depth + 1);
            continue;
        }
        path.push((player, index));
        trail.push(move_label(study, played)?);
        passed.push(form);
    }
    let canonical = wants_canonical && whole.is_some();
    Ok(Found { form, root, whole, trail, path, canonical, convention, notice })
}
