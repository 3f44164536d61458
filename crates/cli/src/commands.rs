//! Runs each command, and turns its report into text.

use crate::arguments::{Arguments, Command, Survey};
use crate::drawing::Picture;
use crate::{go, readable};
use ::commands::{Extras, Figures, Json, Script};
use api::census::{CensusQuestion, Format};
use api::{Failure, Field, Notice};

pub struct Answer {
    pub text: String,
    pub notices: Vec<(Field, Notice)>,
}

impl Answer {
    pub fn new(text: String, notices: Vec<Notice>) -> Self {
        Self { text, notices: notices.into_iter().map(|it| (Field::Position, it)).collect() }
    }
}

pub struct Runner<'a> {
    arguments: &'a Arguments,
    script: Script,
    /// In a batch, each answer is one line.
    in_batch: bool,
}

impl<'a> Runner<'a> {
    pub fn new(arguments: &'a Arguments, in_batch: bool) -> Self {
        Self {
            arguments,
            script: Script::new(arguments.budget, arguments.komaster.into()),
            in_batch,
        }
    }

    /// What to print for `position`.
    pub fn answer(&mut self, position: &str) -> Result<Answer, Failure> {
        let (command, in_batch) = (&self.arguments.command, self.in_batch);
        let json = command.source().json;
        Ok(match command {
            Command::Analyze { extras, .. } => self.analyze(position, &extras.into(), json)?,
            Command::Compare { second, .. } => {
                let compared = self.script.compare(position, second.as_deref())?;
                let text = match json {
                    true => compared.json(),
                    false => readable::comparison(&compared.comparison, compared.has_signs)
                        .text(in_batch),
                };
                let mut answer = Answer::new(text, compared.comparison.notices);
                answer.notices.extend(
                    compared.comparison.second_notices.into_iter().map(|it| (Field::Second, it)),
                );
                answer
            }
            Command::Sente { mover, .. } => {
                let sente = self.script.sente(position, (*mover).into())?;
                let text = if json { sente.json() } else { readable::sente(&sente).text(in_batch) };
                Answer::new(text, sente.summary.notices)
            }
            Command::Board { .. } => {
                let board = self.script.board(position)?;
                let text = if json { board.json() } else { readable::board(&board).text(in_batch) };
                Answer::new(text, board.summary.notices)
            }
            Command::Draw(flags) => {
                let (position, drawing) = flags.drawing(position);
                let (scene, notices) = drawing.scene(&mut self.script, position)?;
                let text = match (flags.format, in_batch) {
                    (Picture::Svg, false) => scene.svg(),
                    (Picture::Svg, true) => scene.svg_on_one_line(),
                    (Picture::Tikz, false) => scene.tikz(),
                    (Picture::Tikz, true) => scene.tikz_on_one_line(),
                };
                Answer::new(text, notices)
            }
            Command::Go(file) => Answer::new(go::answer(&mut self.script, file)?, Vec::new()),
            Command::Census(survey) => Answer::new(self.census(position, survey)?, Vec::new()),
        })
    }

    fn analyze(&mut self, position: &str, extras: &Extras, json: bool) -> Result<Answer, Failure> {
        let (analyzed, tax) = (self.script.analyze(position, extras)?, extras.tax.as_ref());
        let text = match &analyzed.figures {
            _ if json => analyzed.json(),
            Figures::Plain(it) => {
                readable::analysis(it, tax, analyzed.winning_moves.as_ref()).text(self.in_batch)
            }
            Figures::Ko(it) => {
                readable::ko(it, tax, self.arguments.komaster.into()).text(self.in_batch)
            }
        };
        Ok(Answer::new(text, analyzed.notices().into()))
    }

    fn census(&mut self, template: &str, survey: &Survey) -> Result<String, Failure> {
        let (template, pool) = survey.family.pool(template, survey.mover.into());
        let formats = [
            (survey.json, Format::Json),
            (survey.spreadsheet, Format::Spreadsheet),
            (survey.csv, Format::Csv),
        ];
        if let Some((_, format)) = formats.into_iter().find(|(is_wanted, _)| *is_wanted) {
            return self.script.census_file(template, pool, format);
        }
        let claim = pool.inquiry.claim.clone();
        let census = self.script.ask(template, CensusQuestion { pool }, false)?;
        Ok(readable::census(&census, &claim).text(self.in_batch))
    }
}
