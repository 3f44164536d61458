//! A question, with the position that it is about and the work that it may take.

use crate::subject::Subject;
use math::Player;
use serde::{Deserialize, Serialize};

/// The most times the default budget that a request gets.
pub const MAX_BUDGET: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request<Q> {
    pub subject: Subject,
    pub question: Q,
    /// How many times the default work budget may be spent, from 1 to [`MAX_BUDGET`].
    pub budget: u32,
    /// Whether to spend the whole budget on a canonical form or an exact result that is not
    /// quickly had, and that the answer could do without.
    pub full_effort: bool,
    /// The player who wins every ko fight. With nobody, a position that repeats is refused.
    pub komaster: Option<Player>,
}

impl<Q> Request<Q> {
    /// A request with the default budget and no komaster.
    pub fn new(subject: impl Into<Subject>, question: Q) -> Self {
        Self { subject: subject.into(), question, budget: 1, full_effort: false, komaster: None }
    }

    /// Asks another question about the same position, on the same terms.
    pub fn with_question<Other>(self, question: Other) -> Request<Other> {
        let Self { subject, budget, full_effort, komaster, .. } = self;
        Request { subject, question, budget, full_effort, komaster }
    }

    /// Splits the question from the rest of the request.
    pub fn take_question(self) -> (Request<()>, Q) {
        let Self { subject, question, budget, full_effort, komaster } = self;
        (Request { subject, question: (), budget, full_effort, komaster }, question)
    }
}
