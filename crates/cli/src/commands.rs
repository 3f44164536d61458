//! Turns each command into a request, and its report into text.

use crate::arguments::{Arguments, Command, Drawing, Picture, Survey};
use crate::{json, readable};
use thermograph_figure::{Size, WallsOptions};
use thermograph_report::census::{Format, PRESETS, Pool};
use thermograph_report::{Board, Failure, Focus, Question, Report, Request, Session, Walls};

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

    fn ask<T: TryFrom<Report>>(
        &mut self,
        position: &str,
        question: Question,
        insist: bool,
    ) -> Result<T, Failure> {
        let mut request = Request::new(position, question);
        (request.budget, request.insist) = (self.arguments.budget, insist);
        self.session.ask(&request)
    }

    /// What to print for `position`.
    pub fn answer(&mut self, position: &str) -> Result<String, Failure> {
        let in_batch = self.in_batch;
        Ok(match &self.arguments.command {
            Command::Analyze { input, tax, canonical } => {
                let analysis =
                    self.ask(position, Question::Analyze { tax: tax.clone() }, *canonical)?;
                match input.json {
                    true => json::line(&analysis),
                    false => readable::analysis(&analysis, tax.as_ref()).text(in_batch),
                }
            }
            Command::Sente { input, mover } => {
                let sente = self.ask(position, Question::Sente((*mover).into()), false)?;
                match input.json {
                    true => json::sente(&sente),
                    false => readable::sente(&sente).text(in_batch),
                }
            }
            Command::Board { input } => {
                let board: Board = self.ask(position, Question::Board, true)?;
                match input.json {
                    true => json::board(&board),
                    false => readable::board(&board).text(in_batch),
                }
            }
            Command::Draw(drawing) => self.draw(position, drawing)?,
            Command::Census(survey) => self.census(position, survey)?,
        })
    }

    fn draw(&mut self, position: &str, drawing: &Drawing) -> Result<String, Failure> {
        let mut focus = Focus::default();
        (focus.canonical, focus.below_zero) = (drawing.canonical, drawing.below_zero);
        let walls: Walls =
            self.ask(position, Question::Walls(focus), drawing.canonical || drawing.below_zero)?;
        if let Some(notice) = walls.notice {
            return Err(Failure::new(notice));
        }
        if drawing.tax.as_ref().is_some_and(|tax| *tax < walls.floor()) {
            return Err(Failure::new(format!("The tax must be {} or more.", walls.floor())));
        }
        let mut options = WallsOptions::new(Size::PRINT);
        (options.tax, options.construction) = (drawing.tax.clone(), drawing.construction);
        let scene = thermograph_figure::walls(&walls, &options);
        Ok(match (drawing.format, self.in_batch) {
            (Picture::Svg, false) => scene.svg(),
            (Picture::Svg, true) => scene.svg_on_one_line(),
            (Picture::Tikz, false) => scene.tikz(),
            (Picture::Tikz, true) => scene.tikz_on_one_line(),
        })
    }

    fn census(&mut self, template: &str, survey: &Survey) -> Result<String, Failure> {
        let mut pool = Pool::default();
        (pool.ranges, pool.orderings) = (survey.ranges.join("; "), survey.orderings.join("; "));
        pool.mover = Some(survey.mover.into());
        pool.set_cells(survey.cells);
        let preset = PRESETS.iter().find(|preset| survey.preset.as_deref() == Some(preset.key));
        let texts = preset.map(|preset| preset.texts(survey.mover.into()));
        if let Some([_, ranges, orderings]) = texts {
            (pool.ranges, pool.orderings) = (ranges.into(), orderings.into());
        }
        let template = texts.map_or(template, |[template, ..]| template);
        if survey.json || survey.csv {
            let format = if survey.json { Format::Json } else { Format::Csv };
            return self.ask(template, Question::CensusFile(pool, format), false);
        }
        let census = self.ask(template, Question::Census(pool), false)?;
        Ok(readable::census(&census).text(self.in_batch))
    }
}
