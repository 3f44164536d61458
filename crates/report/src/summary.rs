//! How the input was read, its canonical form, and who wins.

use crate::study::Study;
use crate::{BRIEF_EFFORT, LONG_LABEL, Notice};
use math::Error;
use theory::{Game, Outcome};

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
        /// Whether play can repeat. There is then no canonical form, and no outcome.
        #[serde(default)]
        pub has_ko: bool,
        /// Whether that is because of a Go region.
        #[serde(default)]
        pub has_go: bool,
        /// Whether the budget has ended the search of one, and left a band.
        #[serde(default)]
        pub has_run_out: bool,
        /// Text that was read, but may mean something else.
        #[serde(default)]
        pub notices: Vec<Notice>,
    }
}

impl Summary {
    pub(crate) fn new(study: &mut Study, value: Option<Game>) -> Result<Self, Error> {
        let root = study.position.root();
        let canonical = value.map(|game| study.store.abridged(game, LONG_LABEL));
        Ok(Self {
            notices: Notice::all(&study.position),
            read_as: study.position.explained_label(root, LONG_LABEL, &mut study.store),
            is_shortened: canonical.as_ref().is_some_and(|label| label.is_shortened),
            canonical: canonical.map(|label| label.text),
            is_canonical: value.is_some() && study.position.is_canonical(root, &mut study.store)?,
            outcome: match study.has_ko() {
                true => None,
                false => {
                    study.store.attempt(BRIEF_EFFORT, |it| study.position.outcome(root, it))?
                }
            },
            has_ko: study.has_ko(),
            has_go: study.position.has_go(),
            has_run_out: study.position.has_run_out(),
        })
    }
}
