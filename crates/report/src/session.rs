//! Answers requests, and keeps between them what the next one is likely to need.

use crate::census::{Pool, Survey};
use crate::{Failure, Question, Report, Request};
use crate::{analysis, board, details, game, grid, sente, walls};
use std::rc::Rc;
use thermograph::{Error, Position, Store};

/// Past this size the store is emptied for each new position, so that memory cannot creep.
const KEPT_BYTES: u64 = 4 << 20;

/// Answers requests one after another.
#[derive(Default)]
pub struct Session {
    store: Store,
    position: String,
    survey: Option<(String, Pool, Survey)>,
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
    }

    /// Like [`Session::answer`], for a caller who knows which kind of report the question gets.
    pub fn ask<T: TryFrom<Report>>(&mut self, request: &Request) -> Result<T, Failure> {
        let report = self.answer(request)?.try_into();
        report.map_err(|_| Failure::new("This question gets another kind of report."))
    }

    /// The report for `request`.
    pub fn answer(&mut self, request: &Request) -> Result<Report, Failure> {
        if self.position != request.position {
            self.position.clone_from(&request.position);
            if self.store.bytes() > KEPT_BYTES {
                self.store.clear();
            }
        }
        self.store.set_budget(request.budget.clamp(1, Request::MAX_BUDGET));
        Ok(match &request.question {
            Question::Census(pool) => self.survey(pool)?.census().into(),
            Question::CensusTable(pool, query) => self.survey(pool)?.table(query).into(),
            Question::CensusFile(pool, format) => self.survey(pool)?.file(*format).into(),
            _ => {
                if let Some(observer) = self.observer.clone() {
                    self.store.observe(move |share| observer(share));
                }
                about_position(request, &mut self.store)
                    .map_err(|error| Failure::from_error(&error, &request.position))?
            }
        })
    }

    fn survey(&mut self, pool: &Pool) -> Result<&Survey, Failure> {
        let kept = self
            .survey
            .take()
            .filter(|(template, own, _)| *template == self.position && own == pool);
        let survey = match kept {
            Some((.., survey)) => survey,
            None => {
                self.store.observe(|_| {});
                let progress = |share| self.observer.iter().for_each(|observer| observer(share));
                Survey::run(&self.position, pool, &mut self.store, &progress)?
            }
        };
        Ok(&self.survey.insert((self.position.clone(), pool.clone(), survey)).2)
    }
}

fn about_position(request: &Request, store: &mut Store) -> Result<Report, Error> {
    let position = &mut Position::read(&request.position, store)?;
    let insist = request.insist;
    Ok(match &request.question {
        Question::Walls(focus) => walls::report(position, focus, insist, store)?.into(),
        Question::Outline(focus) => analysis::outline(position, focus, store)?.into(),
        Question::Cool(focus, tax) => details::cooled(position, focus, tax, store)?.into(),
        Question::Details(focus) => details::report(position, focus, store)?.into(),
        Question::Spell(focus) => details::spellings(position, focus, store)?.into(),
        Question::Sente(mover) => sente::report(position, *mover, insist, store)?.into(),
        Question::Board => board::report(position, insist, store)?.into(),
        Question::Play(so_far) => game::report(position, so_far, store)?.into(),
        Question::Copies(region) => board::copies(position, *region, store)?.into(),
        Question::Domineering => grid::report(position, insist, store)?.into(),
        Question::Analyze { tax } => {
            analysis::report(position, tax.as_ref(), insist, store)?.into()
        }
        Question::Census(_) | Question::CensusTable(..) | Question::CensusFile(..) => {
            unreachable!("a census has a template, and is answered before any position is read")
        }
    })
}
