//! What is worked out only when somebody asks: the cooled game, incentives, other spellings.

use crate::{Focus, LONG_LABEL, WHOLE_BUDGET};
use thermograph::{Error, Game, Number, Position, Sides, Store, Style};

wire_structs! {
    /// A position cooled by a tax.
    pub struct Cooled {
        /// The tax.
        pub tax: Number,
        /// The cooled game, with `…` for what does not fit a line.
        pub label: String,
    }

    /// More about a value. Each text has `…` for what does not fit a line.
    pub struct Details {
        /// Each player's incentives in canonical form. `None` if they are out of reach.
        pub incentives: Option<Sides<Vec<String>>>,
        /// The reduced canonical form. `None` if it is out of reach.
        pub reduced: Option<String>,
        /// The atomic weight. `None` unless the game is all-small, and the weight in reach.
        pub atomic_weight: Option<String>,
    }

    /// A position as text that reads back.
    pub struct Spellings {
        /// As plain text.
        pub plain: String,
        /// For LaTeX's mathematics mode.
        pub latex: String,
        /// In ASCII, spelled for CGSuite.
        pub cgsuite: String,
    }
}

fn value(position: &mut Position, focus: &Focus, store: &mut Store) -> Result<Game, Error> {
    let form = focus.find(position, false, store)?.form;
    position.value(form, store)
}

pub(crate) fn cooled(
    position: &mut Position,
    focus: &Focus,
    tax: &Number,
    store: &mut Store,
) -> Result<Cooled, Error> {
    let game = value(position, focus, store)?;
    let cooled = store.cool(game, tax)?;
    Ok(Cooled { tax: tax.clone(), label: store.label(cooled, LONG_LABEL) })
}

pub(crate) fn report(
    position: &mut Position,
    focus: &Focus,
    store: &mut Store,
) -> Result<Details, Error> {
    const EFFORT: u32 = WHOLE_BUDGET / 4;
    let game = value(position, focus, store)?;
    let incentives = store
        .attempt(EFFORT, |store| Ok(Sides::try_new(|player| store.incentives(game, player))?))?;
    let reduced = store.attempt(EFFORT, |store| Ok(store.reduced(game)?))?;
    let weight = store.attempt(EFFORT, |store| Ok(store.atomic_weight(game)?))?.flatten();
    let mut label = |game: Game| store.label(game, LONG_LABEL);
    Ok(Details {
        incentives: incentives
            .map(|games| Sides::new(|player| games[player].iter().map(|&it| label(it)).collect())),
        reduced: reduced.map(&mut label),
        atomic_weight: weight.map(label),
    })
}

pub(crate) fn spellings(
    position: &mut Position,
    focus: &Focus,
    store: &mut Store,
) -> Result<Spellings, Error> {
    let form = match *focus == Focus::default() {
        true => position.root(),
        false => focus.find(position, focus.canonical, store)?.form,
    };
    Ok(Spellings {
        plain: position.text(form, Style::Plain, store)?,
        latex: position.text(form, Style::Latex, store)?,
        cgsuite: position.text(form, Style::CgSuite, store)?,
    })
}
