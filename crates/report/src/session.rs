//! Answers requests, each as if it were the first.

use crate::census::{Pool, Survey};
use crate::{Failure, Question, Report, Request};
use crate::{analysis, board, details, game, grid, sente, walls};
use std::rc::Rc;
use thermograph::{Error, Position, Store};

/// Groundwork that took less of the budget than this, about a millisecond, is done again.
const WORTH_KEEPING: f32 = 1.0 / 6000.0;

/// Work that many questions about one position begin with.
#[derive(Clone, Copy, PartialEq)]
enum Groundwork {
    /// The value of each term.
    Parts,
    /// Those, and the canonical form of the whole.
    Value,
    /// Those, and the search of their sum.
    Search,
}

/// Answers requests one after another. An answer depends on its request alone.
///
/// Each request starts from an empty store, or from a copy of one that has done only the request's
/// own groundwork and has been charged for it. So what is kept saves time, but never budget.
#[derive(Default)]
pub struct Session {
    /// The position and the budget that what is kept belongs to.
    subject: (String, u32),
    kept: Vec<(Groundwork, Position, Store)>,
    /// The last census, which stays while its rows are looked at one by one.
    survey: Option<((String, u32), Pool, Survey)>,
    observer: Option<Rc<dyn Fn(f32)>>,
}

impl Session {
    /// A session that has computed nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `observer` during long work with a share from 0 to 1: of the pool for a census, and
    /// otherwise of the budget.
    pub fn observe(&mut self, observer: impl Fn(f32) + 'static) {
        self.observer = Some(Rc::new(observer));
        self.kept.clear();
    }

    /// Like [`Session::answer`], for a caller who knows which kind of report the question gets.
    pub fn ask<T: TryFrom<Report>>(&mut self, request: &Request) -> Result<T, Failure> {
        let report = self.answer(request)?.try_into();
        report.map_err(|_| Failure::new("This question gets another kind of report."))
    }

    /// The report for `request`.
    pub fn answer(&mut self, request: &Request) -> Result<Report, Failure> {
        use Groundwork::{Parts, Search, Value};
        let budget = request.budget.clamp(1, Request::MAX_BUDGET);
        if (&self.subject.0, self.subject.1) != (&request.position, budget) {
            (self.subject, self.kept) = ((request.position.clone(), budget), Vec::new());
        }
        let insist = request.insist;
        match &request.question {
            Question::Analyze { tax } => {
                self.about(None, |it, store| analysis::report(it, tax.as_ref(), insist, store))
            }
            Question::Walls(focus) => {
                self.about(Some(Parts), |it, store| walls::report(it, focus, insist, store))
            }
            Question::Outline(focus) => {
                self.about(Some(Parts), |it, store| analysis::outline(it, focus, store))
            }
            Question::Cool(focus, tax) => {
                let groundwork = if focus.path.is_empty() { Value } else { Parts };
                self.about(Some(groundwork), |it, store| details::cooled(it, focus, tax, store))
            }
            Question::Details(focus) => {
                self.about(Some(Parts), |it, store| details::report(it, focus, store))
            }
            Question::Spell(focus) => {
                self.about(None, |it, store| details::spellings(it, focus, store))
            }
            Question::Sente(mover) => {
                self.about(Some(Parts), |it, store| sente::report(it, *mover, insist, store))
            }
            Question::Board => self.about(None, |it, store| board::report(it, insist, store)),
            Question::Play(so_far) => {
                self.about(Some(Search), |it, store| game::report(it, so_far, store))
            }
            Question::Copies(region) => {
                self.about(None, |it, store| board::copies(it, *region, store))
            }
            Question::Diagram | Question::Domineering => {
                self.about(Some(Parts), |it, store| grid::report(it, insist, store))
            }
            Question::Census(pool) => Ok(self.survey(pool)?.census().into()),
            Question::CensusTable(pool, query) => Ok(self.survey(pool)?.table(query).into()),
            Question::CensusFile(pool, format) => Ok(self.survey(pool)?.file(*format).into()),
        }
    }

    fn about<T: Into<Report>>(
        &mut self,
        groundwork: Option<Groundwork>,
        report: impl FnOnce(&mut Position, &mut Store) -> Result<T, Error>,
    ) -> Result<Report, Failure> {
        let report =
            self.prepare(groundwork).and_then(|(mut it, mut store)| report(&mut it, &mut store));
        report.map(Into::into).map_err(|error| Failure::from_error(&error, &self.subject.0))
    }

    fn new_store(&self) -> Store {
        let mut store = Store::new();
        store.set_budget(self.subject.1);
        store
    }

    fn prepare(&mut self, groundwork: Option<Groundwork>) -> Result<(Position, Store), Error> {
        let Some(groundwork) = groundwork else {
            let mut store = self.new_store();
            self.observer.clone().into_iter().for_each(|it| store.observe(move |share| it(share)));
            return Ok((Position::read(&self.subject.0, &mut store)?, store));
        };
        if let Some((_, position, store)) = self.kept.iter().find(|kept| kept.0 == groundwork) {
            return Ok((position.clone(), store.clone()));
        }
        let (mut position, mut store) =
            self.prepare(Some(Groundwork::Parts).filter(|&it| it != groundwork))?;
        let (root, before) = (position.root(), store.share_spent());
        match groundwork {
            Groundwork::Parts => drop(position.parts(root, &mut store)?),
            Groundwork::Value => drop(position.value(root, &mut store)?),
            Groundwork::Search => {
                let regions = board::region_values(&mut position, &mut store)?;
                store.sum_thermograph(&regions)?;
            }
        }
        if (store.share_spent() - before) * self.subject.1 as f32 > WORTH_KEEPING {
            self.kept.push((groundwork, position.clone(), store.clone()));
        }
        Ok((position, store))
    }

    fn survey(&mut self, pool: &Pool) -> Result<&Survey, Failure> {
        let survey =
            match self.survey.take().filter(|kept| (&kept.0, &kept.1) == (&self.subject, pool)) {
                Some((.., survey)) => survey,
                None => {
                    let progress =
                        |share| self.observer.iter().for_each(|observer| observer(share));
                    Survey::run(&self.subject.0, pool, &mut self.new_store(), &progress)?
                }
            };
        Ok(&self.survey.insert((self.subject.clone(), pool.clone(), survey)).2)
    }
}
