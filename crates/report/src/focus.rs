//! Finds the sub-position that a question is about.

use crate::summary::{canonical_effort, value_within};
use crate::{BRIEF_EFFORT, SHORT_LABEL};
use thermograph::{
    Convention, Error, ErrorKind, Form, Game, Move, Player, Position, Sides, Site, Store,
};

wire_settings! {
    /// A sub-position, and the way to look at it.
    pub struct Focus {
        /// The options to open, from the whole position down: whose, and which.
        pub path: Vec<(Player, usize)>,
        /// Whether to start from the canonical form, and not the form as written.
        pub canonical: bool,
        /// Whether walls start at tax −1. They are then those of the canonical form.
        pub below_zero: bool,
    }
}

pub(crate) struct Found {
    pub(crate) form: Form,
    /// The value of the whole position, if it is in reach.
    pub(crate) whole: Option<Game>,
    /// A label for the whole position, and one for each option opened.
    pub(crate) trail: Vec<String>,
    pub(crate) canonical: bool,
    pub(crate) convention: Convention,
    /// What could not be done as asked.
    pub(crate) notice: Option<String>,
}

impl Focus {
    /// The convention that is asked for.
    pub fn convention(&self) -> Convention {
        if self.below_zero { Convention::BelowZero } else { Convention::Standard }
    }

    pub(crate) fn find(
        &self,
        position: &mut Position,
        insist: bool,
        store: &mut Store,
    ) -> Result<Found, Error> {
        let mut form = position.root();
        let mut convention = self.convention();
        let wants_canonical = self.canonical || !convention.suits_any_form();
        let whole = value_within(position, form, canonical_effort(insist), store)?;
        let mut notice = None;
        match whole.filter(|_| wants_canonical) {
            Some(game) => {
                form = position.form_of(game);
                position.set_convention(convention);
                match position.thermograph(form, store) {
                    Err(error) if error.kind() == ErrorKind::Domain => {
                        notice = Some(format!("This position has no walls below zero. {error}"));
                        convention = Convention::default();
                        position.set_convention(convention);
                    }
                    walls => drop(walls?),
                }
            }
            None if wants_canonical => {
                let text = "The canonical form is out of reach, so this is the form as written, from tax 0.";
                (notice, convention) = (Some(text.into()), Convention::default());
            }
            None => {}
        }
        let mut trail = vec![position.label(form, SHORT_LABEL, store)];
        for &(player, index) in &self.path {
            let Some(&played) = listed_moves(position, form, store)?.0[player].get(index) else {
                notice = Some(format!(
                    "{player} has no option number {} here.",
                    index.saturating_add(1)
                ));
                break;
            };
            trail.push(move_label(position, played, store)?);
            form = played.to;
        }
        let canonical = wants_canonical && whole.is_some();
        Ok(Found { form, whole, trail, canonical, convention, notice })
    }
}

/// The moves to list for `form`, and whether some are left out. Whether they are depends on the
/// form alone, so that a link always opens the same option.
pub(crate) fn listed_moves(
    position: &mut Position,
    form: Form,
    store: &mut Store,
) -> Result<(Sides<Vec<Move>>, bool), Error> {
    const MOST_PARTS_IN_FULL: usize = 10;
    let parts = position.parts(form, store)?;
    let fights = parts.iter().filter(|&&part| store.as_number(part).is_none()).count();
    let is_pruned = fights > MOST_PARTS_IN_FULL && position.diagram(form).is_none();
    let moves = Sides::try_new(|player| match is_pruned {
        true => position.sensible_moves(form, player, store),
        false => position.moves(form, player, store),
    })?;
    Ok((moves, is_pruned))
}

/// Completes "plays to …".
pub(crate) fn move_label(
    position: &mut Position,
    played: Move,
    store: &mut Store,
) -> Result<String, Error> {
    const PART_OF_LABEL: usize = SHORT_LABEL * 2 / 3;
    if let Some(action) = played.action {
        let value = store.attempt(BRIEF_EFFORT, |store| position.value(played.to, store))?;
        let value = value.map_or("…".into(), |game| store.label(game, PART_OF_LABEL));
        return Ok(format!("{value} by {action}"));
    }
    let whole = position.abridged(played.to, SHORT_LABEL, store);
    if whole.is_shortened
        && let Site::Term { from, to } = played.site
    {
        let [from, to] = [from, to].map(|form| position.label(form, PART_OF_LABEL, store));
        return Ok(format!("{to} in {from}"));
    }
    Ok(whole.text)
}
