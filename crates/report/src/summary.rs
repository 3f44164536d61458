//! How the input was read, its canonical form, and who wins.

use crate::{BRIEF_EFFORT, LONG_LABEL, WHOLE_BUDGET};
use thermograph::{Error, Form, Game, Outcome, Position, Store};

wire_structs! {
    /// The line under the input box.
    pub struct Summary {
        /// The position as it was read, with `…` for what does not fit a line.
        pub read_as: String,
        /// The canonical form, likewise. `None` if it is out of reach.
        pub canonical: Option<String>,
        /// Whether that has left anything out.
        #[serde(default)]
        pub is_shortened: bool,
        /// Whether the position was written in canonical form.
        pub is_canonical: bool,
        /// Who wins. `None` if that is out of reach.
        pub outcome: Option<Outcome>,
    }
}

/// The value of `form`, unless it is a sum that takes more than `effort` thousandths of the budget.
pub(crate) fn value_within(
    position: &mut Position,
    form: Form,
    effort: u32,
    store: &mut Store,
) -> Result<Option<Game>, Error> {
    if position.parts(form, store)?.len() <= 1 {
        return position.value(form, store).map(Some);
    }
    store.attempt(effort, |store| position.value(form, store))
}

/// The effort for a canonical form that the page could do without. Some budget is always left.
pub(crate) fn canonical_effort(insist: bool) -> u32 {
    if insist { WHOLE_BUDGET * 3 / 4 } else { BRIEF_EFFORT }
}

impl Summary {
    pub(crate) fn new(
        position: &mut Position,
        value: Option<Game>,
        store: &mut Store,
    ) -> Result<Self, Error> {
        let root = position.root();
        let canonical = value.map(|game| store.abridged(game, LONG_LABEL));
        Ok(Self {
            read_as: position.label(root, LONG_LABEL, store),
            is_shortened: canonical.as_ref().is_some_and(|label| label.is_shortened),
            canonical: canonical.map(|label| label.text),
            is_canonical: value.is_some() && position.is_canonical(root, store)?,
            outcome: store.attempt(BRIEF_EFFORT, |store| position.outcome(root, store))?,
        })
    }
}
