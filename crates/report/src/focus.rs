//! Finds the sub-position that a question is about.

use crate::summary::{canonical_effort, value_within};
use crate::{GLANCE, SHORT_LABEL};
use thermograph::{Error, ErrorKind, Form, Game, Move, Player, Position, Sides, Site, Store};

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
    pub(crate) below_zero: bool,
    /// What could not be done as asked.
    pub(crate) notice: Option<String>,
}

impl Focus {
    pub(crate) fn find(
        &self,
        position: &mut Position,
        insist: bool,
        store: &mut Store,
    ) -> Result<Found, Error> {
        let mut form = position.root();
        let wants_canonical = self.canonical || self.below_zero;
        let whole = value_within(position, form, canonical_effort(insist), store)?;
        let (mut below_zero, mut notice) = (false, None);
        match whole.filter(|_| wants_canonical) {
            Some(game) => {
                form = position.form_of(game);
                match self.below_zero.then(|| store.thermograph_below_zero(game)) {
                    Some(Ok(_)) => below_zero = true,
                    Some(Err(error)) if error.kind() == ErrorKind::Domain => {
                        notice = Some(format!("This position has no walls below zero. {error}"));
                    }
                    Some(Err(error)) => return Err(error),
                    None => {}
                }
            }
            None if wants_canonical => {
                let text = "The canonical form is out of reach, so this is the form as written, from tax 0.";
                notice = Some(text.into());
            }
            None => {}
        }
        if below_zero {
            position.continue_below_zero();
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
        Ok(Found { form, whole, trail, canonical, below_zero, notice })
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
    let is_pruned = fights > MOST_PARTS_IN_FULL && position.grid(form).is_none();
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
    let whole = position.label(played.to, SHORT_LABEL, store);
    Ok(match played.site {
        Site::Term { from, to } if whole.contains('…') => {
            let [from, to] =
                [from, to].map(|form| position.label(form, SHORT_LABEL * 2 / 3, store));
            format!("{to} in {from}")
        }
        Site::Domino(domino) => {
            let value = store.attempt(GLANCE, |store| position.value(played.to, store))?;
            let value = value.map_or("…".into(), |game| store.label(game, SHORT_LABEL * 2 / 3));
            format!("{value} by {}", crate::words::domino(domino))
        }
        _ => whole,
    })
}
