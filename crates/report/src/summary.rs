//! How the input was read, its canonical form, and who wins.

use crate::{EVERYTHING, GLANCE, LONG_LABEL};
use thermograph::{Error, Form, Game, Outcome, Position, Store};

wire_structs! {
    /// The line under the input box.
    pub struct Summary {
        /// The position as it was read, with `…` for what does not fit a line.
        pub read_as: String,
        /// The canonical form, likewise. `None` if it is out of reach.
        pub canonical: Option<String>,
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
    if insist { EVERYTHING * 3 / 4 } else { GLANCE }
}

impl Summary {
    pub(crate) fn new(
        position: &mut Position,
        value: Option<Game>,
        store: &mut Store,
    ) -> Result<Self, Error> {
        let root = position.root();
        Ok(Self {
            read_as: position.label(root, LONG_LABEL, store),
            canonical: value.map(|game| store.label(game, LONG_LABEL)),
            is_canonical: value.is_some_and(|game| is_canonical(position, game, store)),
            outcome: store.attempt(GLANCE, |store| position.outcome(root, store))?,
        })
    }
}

/// A canonical form is the smallest form of its value, so one with the same symbols is the same
/// form with its options in another order.
fn is_canonical(position: &Position, game: Game, store: &mut Store) -> bool {
    const ROOM: usize = 30_000;
    let symbols = |text: String| {
        let mut counts = [0_u32; 256];
        text.bytes().for_each(|byte| counts[usize::from(byte)] += 1);
        (!text.contains('…')).then_some(counts)
    };
    let written = symbols(position.label(position.root(), ROOM, store));
    written.is_some() && written == symbols(store.label(game, ROOM))
}
