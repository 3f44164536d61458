//! Answers a question whose kind is known only when it arrives, as a worker must.

use crate::session::{Answerable, Session};
use api::census::{CensusFileQuestion, CensusListing};
use api::{Answerer, AnyAnswer, AnyQuestion, Failure, Request};
use math::Limit;

/// Words the file of a census. A host passes `present::census::file`.
pub type WriteCensusFile = fn(&Request<CensusFileQuestion>, &dyn CensusListing) -> String;

impl Session {
    pub fn ask_any(
        &mut self,
        request: Request<AnyQuestion>,
        write_census_file: WriteCensusFile,
    ) -> Result<AnyAnswer, Failure> {
        request.put_to(&mut Dispatcher { session: self, write_census_file })
    }

    /// Refuses a question that is not [basic](Answerable::IS_BASIC), as it would a position whose solver
    /// is not loaded. In a program that asks only in this way, the linker leaves the others out.
    pub fn ask_if_basic(&mut self, request: Request<AnyQuestion>) -> Result<AnyAnswer, Failure> {
        request.put_to(&mut BasicOnly(self))
    }

    /// Has `write` make the file that `request` asks for, from rows that stay in the session.
    pub fn census_file(
        &mut self,
        request: &Request<CensusFileQuestion>,
        write: WriteCensusFile,
    ) -> Result<String, Failure> {
        let CensusFileQuestion { pool, query, .. } = &request.question;
        let rows = self.census_rows(&request.subject.text(), request.budget, pool)?;
        Ok(write(request, &rows.listing(query.as_ref())))
    }
}

struct Dispatcher<'a> {
    session: &'a mut Session,
    write_census_file: WriteCensusFile,
}

impl<Q: Answerable> Answerer<Q> for Dispatcher<'_> {
    fn answer(&mut self, request: &Request<Q>) -> Result<Q::Answer, Failure> {
        self.session.ask(request)
    }
}

impl Answerer<CensusFileQuestion> for Dispatcher<'_> {
    fn answer(&mut self, request: &Request<CensusFileQuestion>) -> Result<String, Failure> {
        self.session.census_file(request, self.write_census_file)
    }
}

struct BasicOnly<'a>(&'a mut Session);

impl<Q: Answerable> Answerer<Q> for BasicOnly<'_> {
    fn answer(&mut self, request: &Request<Q>) -> Result<Q::Answer, Failure> {
        if Q::IS_BASIC { self.0.ask(request) } else { Err(not_loaded()) }
    }
}

impl Answerer<CensusFileQuestion> for BasicOnly<'_> {
    fn answer(&mut self, _: &Request<CensusFileQuestion>) -> Result<String, Failure> {
        Err(not_loaded())
    }
}

fn not_loaded() -> Failure {
    Failure::from_error(&Limit::SolverNotLoaded.into(), "")
}
