//! The totals of a census, and a page of its table. Both are read off the rows that the session keeps.

use crate::session::{Answerable, Session};
use api::census::{Census, CensusQuestion, CensusTableQuestion, Table};
use api::{Failure, Request};

impl Answerable for CensusQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Census, Failure> {
        let pool = &request.question.pool;
        Ok(session.census_rows(&request.subject.text(), request.budget, pool)?.totals())
    }
}

impl Answerable for CensusTableQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Table, Failure> {
        let Self { pool, query } = &request.question;
        Ok(session.census_rows(&request.subject.text(), request.budget, pool)?.table(query))
    }
}
