//! Answers requests, each as if it were the first.

use crate::census::{Pool, Pulse, Survey, Surveyor};
use crate::study::{StopsWatcher, Study};
use crate::{Failure, Question, Report, Request};
use crate::{analysis, board, comparison, details, game, go, grid, ko, sente, walls, winning};
use Groundwork::{Parts, Read, Search, Value};
use math::{Error, Interval, Player, Sides};
use std::rc::Rc;
use theory::Thermograph;
use thermograph::{Position, Store};

/// Groundwork that took less of the budget than this, about a millisecond, is done again.
const WORTH_KEEPING: f32 = 1.0 / 6000.0;

type Watcher = dyn Fn(&Sides<Thermograph>);

/// Work that many questions about one position begin with.
#[derive(Clone, Copy, PartialEq)]
enum Groundwork {
    Read,
    /// The value of each term, or the walls of a ko.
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
    kept: Vec<(Groundwork, Study)>,
    /// The last census, which stays while its rows are looked at one by one.
    survey: Option<((String, u32), Pool, Survey)>,
    /// Freeing a large store takes a fifth as long as filling it, so it waits until the answer is out.
    finished: Option<Study>,
    observer: Option<Rc<dyn Fn(f32)>>,
    watcher: Option<Rc<Watcher>>,
    stops_watcher: Option<Rc<StopsWatcher>>,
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
        self.survey = None;
    }

    /// Calls `watcher` with the band of a Go region for each komaster, whenever that narrows.
    pub fn watch(&mut self, watcher: impl Fn(&Sides<Thermograph>) + 'static) {
        self.watcher = Some(Rc::new(watcher));
    }

    /// Calls `watcher` with the bounds on a large board's stops, whenever they narrow.
    pub fn watch_stops(&mut self, watcher: impl Fn(&Sides<Interval>) + 'static) {
        self.stops_watcher = Some(Rc::new(watcher));
    }

    /// Like [`Session::answer`], for a caller who knows which kind of report the question gets.
    pub fn ask<T: TryFrom<Report>>(&mut self, request: &Request) -> Result<T, Failure> {
        let report = self.answer(request)?.try_into();
        report.map_err(|_| Failure::new("This question gets another kind of report."))
    }

    /// The report for `request`.
    pub fn answer(&mut self, request: &Request) -> Result<Report, Failure> {
        self.finished = None;
        let budget = request.budget.clamp(1, Request::MAX_BUDGET);
        if (&self.subject.0, self.subject.1) != (&request.position, budget) {
            (self.subject, self.kept) = ((request.position.clone(), budget), Vec::new());
        }
        let failure = |error| Failure::from_error(&error, &request.position);
        let mut about = |groundwork, report: &dyn Fn(&mut Study) -> Result<Report, Error>| {
            let mut study = self.prepare(groundwork).map_err(failure)?;
            study.stops_watcher = self.stops_watcher.clone();
            study.position.set_komaster(request.komaster);
            self.watcher
                .clone()
                .into_iter()
                .for_each(|it| study.position.watch(move |band| it(band)));
            report(self.finished.insert(study)).map_err(failure)
        };
        let insist = request.insist;
        match &request.question {
            Question::Analyze { tax } => about(Read, &|it| match it.has_ko() {
                true => Ok(ko::analysis(it, tax.as_ref())?.into()),
                false => Ok(analysis::report(it, tax.as_ref(), insist)?.into()),
            }),
            Question::Walls(focus) => {
                about(Parts, &|it| Ok(walls::report(it, focus, insist)?.into()))
            }
            Question::Tree(focus, unfolded) => {
                about(Parts, &|it| Ok(walls::with_tree(it, focus, unfolded, insist)?.into()))
            }
            Question::Outline(focus) => {
                about(Parts, &|it| Ok(analysis::outline(it, focus)?.into()))
            }
            Question::Cool(focus, tax) => {
                let groundwork = if focus.path.is_empty() { Value } else { Parts };
                about(groundwork, &|it| Ok(details::cooled(it, focus, tax)?.into()))
            }
            Question::Details(focus) => about(Parts, &|it| Ok(details::report(it, focus)?.into())),
            Question::Spell(focus) => about(Read, &|it| Ok(details::spellings(it, focus)?.into())),
            Question::Sente(mover) => {
                about(Parts, &|it| Ok(sente::report(it, *mover, insist)?.into()))
            }
            Question::Board => about(Read, &|it| Ok(board::report(it, insist)?.into())),
            Question::Play(so_far) => about(Search, &|it| Ok(game::report(it, so_far)?.into())),
            Question::Copies(region) => about(Read, &|it| Ok(board::copies(it, *region)?.into())),
            Question::Diagram => about(Parts, &|it| Ok(grid::report(it, insist)?.into())),
            Question::WinningMoves => about(Parts, &|it| Ok(winning::report(it)?.into())),
            Question::Losses(player) => about(Read, &|it| Ok(go::losses(it, *player)?.into())),
            Question::SpellOptions => about(Parts, &|it| Ok(details::option_texts(it)?.into())),
            Question::Glimpse => about(Read, &|it| Ok(analysis::glimpse(it)?.into())),
            Question::Compare => {
                Ok(comparison::of_chain(&request.position, self.new_store())?.into())
            }
            Question::CompareWith(second) => {
                Ok(comparison::of_pair(&request.position, second, self.new_store())?.into())
            }
            Question::Census(pool) => Ok(self.survey(pool)?.census().into()),
            Question::CensusTable(pool, query) => Ok(self.survey(pool)?.table(query).into()),
            Question::CensusFile(pool, format) => Ok(self.survey(pool)?.file(*format, None).into()),
            Question::CensusTableFile(pool, query, format) => {
                Ok(self.survey(pool)?.file(*format, Some(query)).into())
            }
        }
    }

    fn new_store(&self) -> Store {
        let mut store = Store::new();
        store.set_budget(self.subject.1);
        self.observer.clone().into_iter().for_each(|it| store.observe(move |share| it(share)));
        store
    }

    fn prepare(&mut self, groundwork: Groundwork) -> Result<Study, Error> {
        if let Some((_, study)) = self.kept.iter().find(|kept| kept.0 == groundwork) {
            return Ok(study.clone());
        }
        if groundwork == Read {
            let mut store = self.new_store();
            return Ok(Study::new(Position::read(&self.subject.0, &mut store)?, store));
        }
        let mut study = self.prepare(if groundwork == Parts { Read } else { Parts })?;
        let (root, before) = (study.position.root(), study.store.share_spent());
        match groundwork {
            // Its solver is too large to copy.
            Read | Parts if study.position.has_go() => {}
            Read | Parts if study.has_ko() => {
                drop(study.position.thermographs_by_komaster(root, &mut study.store)?);
            }
            Read | Parts => drop(study.parts(root)?),
            Value => drop(study.value(root)?),
            Search => {
                let regions = study.regions()?;
                Sides::try_new(|player: Player| study.store.sum_stop(&regions, player))?;
            }
        }
        if (study.store.share_spent() - before) * self.subject.1 as f32 > WORTH_KEEPING {
            self.kept.push((groundwork, study.clone()));
        }
        Ok(study)
    }

    fn survey(&mut self, pool: &Pool) -> Result<&Survey, Failure> {
        let pulse = Pulse::new(self.observer.clone());
        let kept = self.survey.take().filter(|kept| (&kept.0, &kept.1) == (&self.subject, pool));
        let survey = match kept {
            Some((.., survey)) => survey,
            None => Surveyor::new(self.subject.1, pulse).run(&self.subject.0, pool)?,
        };
        Ok(&self.survey.insert((self.subject.clone(), pool.clone(), survey)).2)
    }
}
