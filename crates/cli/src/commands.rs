//! Turns each command into a request, and its report into text.

use crate::arguments::{Arguments, Command, Figure, Survey};
use crate::{draw, go, json, readable};
use thermograph::Number;
use thermograph::notation::is_comparison;
use thermograph_report::census::Format;
use thermograph_report::{Analysis, Board, Comparison, Failure, Field, Notice, Question};
use thermograph_report::{KoAnalysis, Report, Request, Sente, Session};

pub struct Answer {
    pub text: String,
    pub notices: Vec<(Field, Notice)>,
}

impl Answer {
    pub fn new(text: String, notices: Vec<Notice>) -> Self {
        Self { text, notices: notices.into_iter().map(|it| (Field::Position, it)).collect() }
    }
}

/// Only `compare` would take a fix that is a comparison.
fn keep_positions(notices: &mut [Notice]) {
    notices.iter_mut().for_each(|notice| notice.fixes.retain(|fix| !is_comparison(fix)));
}

pub struct Runner<'a> {
    arguments: &'a Arguments,
    session: Session,
    /// In a batch, each answer is one line.
    in_batch: bool,
}

impl<'a> Runner<'a> {
    pub fn new(arguments: &'a Arguments, in_batch: bool) -> Self {
        Self { arguments, session: Session::new(), in_batch }
    }

    pub fn ask<T: TryFrom<Report>>(
        &mut self,
        position: &str,
        question: Question,
        insist: bool,
    ) -> Result<T, Failure> {
        let is_misplaced = !matches!(question, Question::Compare | Question::CompareWith(_))
            && is_comparison(position);
        let mut request = Request::new(position, question);
        (request.budget, request.insist) = (self.arguments.budget, insist);
        request.komaster = Some(self.arguments.komaster.into());
        self.session.ask(&request).map_err(|mut failure: Failure| {
            if is_misplaced {
                failure.cause += " To test a comparison, use the command compare.";
            }
            failure
        })
    }

    /// What to print for `position`.
    pub fn answer(&mut self, position: &str) -> Result<Answer, Failure> {
        let in_batch = self.in_batch;
        Ok(match &self.arguments.command {
            Command::Analyze { input, tax, canonical, moves } => {
                self.analyze(position, tax.as_ref(), (*canonical, *moves), input.json)?
            }
            Command::Compare { input, second } => self.compare(position, second, input.json)?,
            Command::Sente { input, mover } => {
                let mut sente: Sente =
                    self.ask(position, Question::Sente((*mover).into()), false)?;
                keep_positions(&mut sente.summary.notices);
                let text = match input.json {
                    true => json::sente(&sente),
                    false => readable::sente(&sente).text(in_batch),
                };
                Answer::new(text, sente.summary.notices)
            }
            Command::Board { input } => {
                let mut board: Board = self.ask(position, Question::Board, true)?;
                keep_positions(&mut board.summary.notices);
                let text = match input.json {
                    true => json::board(&board),
                    false => readable::board(&board).text(in_batch),
                };
                Answer::new(text, board.summary.notices)
            }
            Command::Draw(drawing) => {
                let (scene, mut notices) = draw::scene(self, position, drawing)?;
                if drawing.figure != Figure::Compare {
                    keep_positions(&mut notices);
                }
                Answer::new(draw::text(&scene, drawing.format, in_batch), notices)
            }
            Command::Go(file) => go::answer(self, file)?,
            Command::Census(survey) => Answer::new(self.census(position, survey)?, Vec::new()),
        })
    }

    fn analyze(
        &mut self,
        position: &str,
        tax: Option<&Number>,
        (insist, with_moves): (bool, bool),
        json: bool,
    ) -> Result<Answer, Failure> {
        let report: Report = self.ask(position, Question::Analyze { tax: tax.cloned() }, insist)?;
        let moves =
            with_moves.then(|| self.ask(position, Question::WinningMoves, false)).transpose()?;
        let (text, notices) = match (Analysis::try_from(report).map_err(KoAnalysis::try_from), json)
        {
            (Ok(mut analysis), _) => {
                keep_positions(&mut analysis.notices);
                let text = match json {
                    true => json::analysis(&analysis, moves.as_ref()),
                    false => readable::analysis(&analysis, tax, moves.as_ref()).text(self.in_batch),
                };
                (text, analysis.notices)
            }
            (Err(Ok(ko)), true) => (json::line(&ko), ko.notices),
            (Err(Ok(ko)), false) => (
                readable::ko(&ko, tax, self.arguments.komaster.into()).text(self.in_batch),
                ko.notices,
            ),
            (Err(Err(_)), _) => {
                return Err(Failure::new("This question gets another kind of report."));
            }
        };
        Ok(Answer::new(text, notices))
    }

    fn compare(
        &mut self,
        first: &str,
        second: &Option<String>,
        json: bool,
    ) -> Result<Answer, Failure> {
        let question = second.clone().map_or(Question::Compare, Question::CompareWith);
        let mut comparison: Comparison = self.ask(first, question, false)?;
        let has_signs = second.is_none();
        if !has_signs {
            keep_positions(&mut comparison.notices);
            keep_positions(&mut comparison.second_notices);
        }
        let text = match json {
            true => json::comparison(&comparison, has_signs),
            false => readable::comparison(&comparison, has_signs).text(self.in_batch),
        };
        let mut answer = Answer::new(text, comparison.notices);
        answer.notices.extend(comparison.second_notices.into_iter().map(|it| (Field::Second, it)));
        Ok(answer)
    }

    fn census(&mut self, template: &str, survey: &Survey) -> Result<String, Failure> {
        let (template, pool) = survey.family.pool(template, survey.mover.into());
        let formats = [
            (survey.json, Format::Json),
            (survey.spreadsheet, Format::Spreadsheet),
            (survey.csv, Format::Csv),
        ];
        if let Some((_, format)) = formats.into_iter().find(|(is_wanted, _)| *is_wanted) {
            return self.ask(template, Question::CensusFile(pool, format), false);
        }
        let census = self.ask(template, Question::Census(pool), false)?;
        Ok(readable::census(&census).text(self.in_batch))
    }
}
