//! Which of two games is the better, and why.

use crate::effort::BRIEF_EFFORT;
use crate::parts::comparing::{ComparedSides, by_values};
use crate::parts::comparing_by_search::by_values_or_search;
use crate::parts::summary::notices;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::{Comparison, ComparisonQuestion, Failure, Field, Request};
use diagnostics::Error;
use math::{Limit, Meter};
use theory::{Comparator, Relation};
use thermograph::{Chain, Position, Store};

impl Answerable for ComparisonQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Comparison, Failure> {
        session.compare(request, |workspace, sides| by_values_or_search(workspace, sides, request))
    }
}

impl Session {
    /// Like [`Session::ask`], for a program that must not link the search for a winner.
    pub fn compare_by_values(
        &mut self,
        request: &Request<ComparisonQuestion>,
    ) -> Result<Comparison, Failure> {
        self.compare(request, by_values)
    }

    fn compare(
        &mut self,
        request: &Request<ComparisonQuestion>,
        way: impl FnOnce(&mut Workspace, &ComparedSides) -> Result<Comparison, Error>,
    ) -> Result<Comparison, Failure> {
        let text = &request.subject.text();
        let failure = |error| Failure::from_error(&error, text);
        let mut store = self.empty_store(request);
        let mut second_notices = Vec::new();
        let Chain { position, sides: forms, names, signs } = match &request.question.second {
            None => Chain::read(text, &mut store).map_err(failure)?,
            Some(second_text) => {
                let first = read_with_parts(text, &mut store).map_err(failure)?;
                let second = read_with_parts(second_text, &mut store)
                    .map_err(|error| Failure::from_error_in(Field::Second, &error, second_text))?;
                second_notices = notices(&second);
                Chain::of(first, Comparator::Is(Relation::Equal), &second)
            }
        };
        let workspace = &mut Workspace::new(position, store);
        let comparison = way(workspace, &ComparedSides { forms, names, signs });
        Ok(Comparison { second_notices, ..comparison.map_err(failure)? })
    }
}

/// The parts are looked for at once, so that an error in one points into its own text. Those that
/// take long are left for later, since the answer may do without them.
fn read_with_parts(text: &str, store: &mut Store) -> Result<Position, Error> {
    let mut position = Position::read(text, store)?;
    let find_parts = |store: &mut Store| position.parts(position.root(), store);
    match Meter::with_share_in(store, |store| &store.meter, BRIEF_EFFORT, find_parts) {
        Err(error) if error.limit() != Some(Limit::Work) => Err(error),
        _ => Ok(position),
    }
}
