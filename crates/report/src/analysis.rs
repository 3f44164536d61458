//! A position's figures, without the story of how they arise.

use crate::summary::{canonical_effort, value_within};
use crate::{Focus, SHORT_LABEL};
use thermograph::{
    Corner, Error, Number, Outcome, Player, Position, Sides, Store, Style, Thermograph,
};

/// Scripts ask for the canonical form by name, so it gets longer than it does on the page.
const CANONICAL_EFFORT: u32 = 100;
/// With more parts than this, a canonical form is either quick or hopeless.
const MOST_PARTS: usize = 12;

wire_structs! {
    /// What `thermograph analyze` prints.
    pub struct Analysis {
        /// The canonical form, as text that reads back. `None` if it is out of reach.
        pub canonical: Option<String>,
        /// Who wins.
        pub outcome: Outcome,
        /// The result with Left first and no tax.
        pub left_stop: Number,
        /// The result with Right first and no tax.
        pub right_stop: Number,
        /// The value at which the walls meet.
        pub mean: Number,
        /// The tax at which the walls meet, or −1 for a number.
        pub temperature: Number,
        /// The corners of Left's wall, from tax 0 to the temperature.
        pub left_wall: Vec<Corner>,
        /// The corners of Right's wall.
        pub right_wall: Vec<Corner>,
        /// The walls at the tax that was asked about, if one was.
        pub at_tax: Option<Sides<Number>>,
    }

    /// A thermograph to draw beside another.
    pub struct Outline {
        /// The position, in short.
        pub label: String,
        /// Its thermograph.
        pub thermograph: Thermograph,
    }
}

pub(crate) fn report(
    position: &mut Position,
    tax: Option<&Number>,
    insist: bool,
    store: &mut Store,
) -> Result<Analysis, Error> {
    let root = position.root();
    let is_promising = !insist && position.parts(root, store)?.len() <= MOST_PARTS;
    let effort = if is_promising { CANONICAL_EFFORT } else { canonical_effort(insist) };
    let value = value_within(position, root, effort, store)?;
    let thermograph = position.thermograph(root, store)?;
    let at_tax = |tax: &Number| Sides::new(|player| thermograph.walls[player].at(tax));
    Ok(Analysis {
        canonical: value.and_then(|game| store.text(game, Style::Plain).ok()),
        outcome: position.outcome(root, store)?,
        left_stop: thermograph.stop(Player::Left),
        right_stop: thermograph.stop(Player::Right),
        mean: thermograph.mean.clone(),
        temperature: thermograph.temperature.clone(),
        left_wall: thermograph.corners(Player::Left),
        right_wall: thermograph.corners(Player::Right),
        at_tax: tax.filter(|tax| !tax.is_negative()).map(at_tax),
    })
}

pub(crate) fn outline(
    position: &mut Position,
    focus: &Focus,
    store: &mut Store,
) -> Result<Outline, Error> {
    let form = focus.find(position, false, store)?.form;
    let thermograph = Thermograph::clone(&*position.thermograph(form, store)?);
    Ok(Outline { label: position.label(form, SHORT_LABEL, store), thermograph })
}
