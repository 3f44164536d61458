//! The values of the user's formulas on one row, and where among them each formula's is.

use math::Number;
use std::fmt;
use std::rc::Rc;
use theory::Comparator;

/// The value of a formula on a row.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Cell {
    Truth(bool),
    Number(Number),
    /// A game, as the text of its canonical form.
    Game(Rc<str>),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Game(text) => text.fmt(f),
        }
    }
}

/// A formula that has a cell in every row.
pub(super) struct Slot {
    pub(super) title: String,
    /// The index of its cell.
    pub(super) index: usize,
}

/// Where the answer to each part of an inquiry is.
#[derive(Default)]
pub(super) struct Slots {
    pub(super) claim: Option<Slot>,
    /// What the claim assumes, if it is an implication.
    pub(super) premise: Option<Slot>,
    /// The sign that the claim concludes with. Its two sides are a failing row's last two cells.
    pub(super) sign: Option<Comparator>,
    pub(super) columns: Vec<Slot>,
    pub(super) filter: Option<Slot>,
    /// What is plotted across, and what is plotted up.
    pub(super) axes: Option<[Slot; 2]>,
    pub(super) given: Vec<Slot>,
    /// What the given formulas may determine, if any are given.
    pub(super) determined: Option<Slot>,
}
