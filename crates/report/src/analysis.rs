//! A position's figures, without the story of how they arise.

use crate::study::{Study, canonical_effort};
use crate::{Focus, Notice};
use math::{Corner, Error, Limit, Number, Player, Sides};
use theory::{Outcome, Thermograph};
use thermograph::Style;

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
        /// Text that was read, but may mean something else.
        #[serde(default)]
        pub notices: Vec<Notice>,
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
        notices: Notice::all(&study.position),
    })
}

pub(crate) fn glimpse(study: &mut Study) -> Result<Outline, Error> {
    /// About two seconds.
    const EFFORT: u32 = 250;
    Ok(study.attempt(EFFORT, |study| outline(study, &Focus::default()))?.ok_or(Limit::Work)?)
}

pub(crate) fn outline(study: &mut Study, focus: &Focus) -> Result<Outline, Error> {
    let form = focus.find(study, false)?.form;
    let thermograph = study.thermograph(form)?;
    Ok(Outline { label: study.label(form), thermograph })
}
