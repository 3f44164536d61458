//! Puts the questions of commands to one session, under one budget and one komaster.

use crate::complaint::Complaint;
use crate::steps::{Step, StepListener};
use crate::{option_values, threads, whole_numbers};
use api::census::{Census, CensusFileQuestion, CensusQuestion, Pool, ValueTable};
use api::{
    Comparison, ComparisonQuestion, Failure, Field, PartialResult, Progress, Request, Subject,
    Winner, WinnerQuestion,
};
use math::Player;
use serde::Deserialize;
use service::{Answerable, Session};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;
use syntax::is_comparison;
use thermograph::{Position, Store};

// The options that every command takes.
#[derive(Clone, Copy, clap::Args, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    /// Allow this many times the default work, which is several seconds and under 1 GiB
    #[arg(long, global = true, default_value_t = Self::default().budget, value_name = "TIMES")]
    #[arg(value_parser = whole_numbers::budget, allow_negative_numbers = true)]
    #[serde(deserialize_with = "whole_numbers::budget_in_json")]
    pub budget: u32,
    /// Who wins every ko fight: left, unless an exported Go file says right
    #[cfg_attr(test, ts(as = "Player"))]
    #[arg(long, global = true, ignore_case = true, value_parser = option_values::player())]
    komaster: Option<Player>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { budget: 1, komaster: None }
    }
}

/// How hard to try for the parts of an answer that it could do without.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Effort {
    Usual,
    Full,
}

impl Effort {
    pub(crate) fn full_if(condition: bool) -> Self {
        if condition { Self::Full } else { Self::Usual }
    }
}

/// Makes a step of what is new in a table of values, if anything is.
pub(crate) type StepsOfTable = Box<dyn FnMut(&ValueTable) -> Option<Step>>;

pub struct Runner {
    session: Session,
    settings: Settings,
    step_listener: Rc<RefCell<StepListener>>,
    heartbeat: Rc<dyn Fn(f32)>,
    /// Who is komaster if the settings do not say.
    pub(crate) usual_komaster: Player,
}

impl Runner {
    pub fn new(settings: Settings, step_listener: StepListener) -> Self {
        let step_listener = Rc::new(RefCell::new(step_listener));
        let heartbeat = Rc::new(|_| ());
        let session = Session::new();
        Self { session, settings, step_listener, heartbeat, usual_komaster: Player::Left }
    }

    /// The same runner, whose searches for a winner use every core.
    pub fn on_every_core(self) -> Self {
        Self { session: self.session.with_threads(threads::every_core()), ..self }
    }

    /// Has `heartbeat` called every few milliseconds of work, with the share of it that is spent.
    pub fn set_heartbeat(&mut self, heartbeat: impl Fn(f32) + 'static) {
        self.heartbeat = Rc::new(heartbeat);
        self.report_partial_results(|_| None);
    }

    /// Hands a finished step to the host, which may ask for no more.
    pub(crate) fn report(&mut self, step: Step) -> ControlFlow<()> {
        self.step_listener.borrow_mut()(step)
    }

    /// Hands the host a step for each partial result that `step_of` makes one of. An answer cannot
    /// be cut short, so it comes whole even if the host asks for no more.
    pub(crate) fn report_partial_results(
        &mut self,
        step_of: impl Fn(PartialResult) -> Option<Step> + 'static,
    ) {
        let step_listener = Rc::clone(&self.step_listener);
        let heartbeat = Rc::clone(&self.heartbeat);
        self.session.listen(move |progress| match progress {
            Progress::Share(share) => heartbeat(share),
            Progress::Partial(result) => {
                if let Some(step) = step_of(result) {
                    let _ = step_listener.borrow_mut()(step);
                }
            }
        });
    }

    pub(crate) fn ask<Q: Answerable>(
        &mut self,
        position: &str,
        question: Q,
        effort: Effort,
    ) -> Result<Q::Answer, Complaint> {
        let request = self.request(position, question, effort);
        self.session.ask(&request).map_err(|failure| {
            let mut complaint = complaint_about_position(failure, position);
            if complaint.is_over_budget && has_diagram_to_search(position) {
                complaint.cause += " To find only who wins, and how, use the command outcome.";
            }
            complaint
        })
    }

    pub(crate) fn winner(&mut self, position: &str) -> Result<Winner, Complaint> {
        let request = self.request(position, WinnerQuestion::default(), Effort::Usual);
        self.session.ask(&request).map_err(|failure| complaint_about_position(failure, position))
    }

    pub(crate) fn ask_about_go_region<Q: Answerable>(
        &mut self,
        region: &go::EndgameRegion,
        question: Q,
    ) -> Result<Q::Answer, Complaint> {
        let request = self.request(region, question, Effort::Usual);
        Ok(self.session.ask(&request)?)
    }

    /// For a question that holds its own goban.
    pub(crate) fn ask_about_goban<Q: Answerable>(
        &mut self,
        question: Q,
    ) -> Result<Q::Answer, Complaint> {
        let request = self.request("", question, Effort::Usual);
        Ok(self.session.ask(&request)?)
    }

    pub(crate) fn compare(
        &mut self,
        first: &str,
        second: Option<String>,
        effort: Effort,
    ) -> Result<Comparison, Complaint> {
        let request = self.request(first, ComparisonQuestion { second }, effort);
        Ok(self.session.ask(&request)?)
    }

    /// If the census is a table of values, the host is handed each step that `steps` makes of it.
    pub(crate) fn census(
        &mut self,
        template: &str,
        pool: Pool,
        steps: StepsOfTable,
    ) -> Result<Census, Complaint> {
        let request = self.request(template, CensusQuestion { pool }, Effort::Usual);
        let mut watcher = self.table_watcher(steps);
        let census = self.session.watch_census(&request, Some(&mut watcher));
        census.map_err(|failure| complaint_about_position(failure, template))
    }

    pub(crate) fn census_file(
        &mut self,
        template: &str,
        question: CensusFileQuestion,
        steps: StepsOfTable,
    ) -> Result<String, Complaint> {
        let request = self.request(template, question, Effort::Usual);
        let mut watcher = self.table_watcher(steps);
        let file = self.session.census_file(&request, present::census::file, Some(&mut watcher));
        file.map_err(|failure| complaint_about_position(failure, template))
    }

    fn table_watcher(
        &self,
        mut steps: StepsOfTable,
    ) -> impl FnMut(&ValueTable) -> ControlFlow<()> + use<> {
        let step_listener = Rc::clone(&self.step_listener);
        move |table| match steps(table) {
            Some(step) => step_listener.borrow_mut()(step),
            None => ControlFlow::Continue(()),
        }
    }

    fn request<Q>(&self, subject: impl Into<Subject>, question: Q, effort: Effort) -> Request<Q> {
        Request {
            budget: self.settings.budget,
            full_effort: effort == Effort::Full,
            komaster: Some(self.settings.komaster.unwrap_or(self.usual_komaster)),
            ..Request::new(subject, question)
        }
    }
}

/// The position as it is written, with nothing solved.
pub(crate) fn read_position(text: &str) -> Result<Position, Complaint> {
    Position::read(text, &mut Store::new())
        .map_err(|error| complaint_about_position(Failure::from_error(&error, text), text))
}

/// The text is read again, which is little beside the whole budget that has been spent on it.
fn has_diagram_to_search(text: &str) -> bool {
    read_position(text).is_ok_and(|position| position.has_diagram_to_search(position.root()))
}

fn complaint_about_position(failure: Failure, position: &str) -> Complaint {
    let mut complaint = Complaint::from(failure);
    if complaint.field == Field::Position && is_comparison(position) {
        complaint.cause += " To test a comparison, use the command compare.";
    }
    complaint
}
