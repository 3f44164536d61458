//! The commands that the command line and the JavaScript package share, and their JSON.

mod construction;
mod drawing;
mod go;
mod json;
mod ko;

pub use drawing::{Drawing, Figure};
pub use go::GoSettings;
pub use json::{Json, failure_json};
pub use ko::{BandEdge, KoFigures, KoWalls};

use api::census::{CensusFileQuestion, Format, Pool};
use api::{
    Analysis, AnalysisQuestion, AnyQuestion, Board, BoardQuestion, Comparison, ComparisonQuestion,
    Cooled, CooledQuestion, Details, DetailsQuestion, Failure, Focus, LoopfreeAnalysis, Notice,
    OptionTexts, OptionTextsQuestion, Request, Sente, SenteQuestion, Walls, WallsQuestion,
    WinningMoves, WinningMovesQuestion,
};
use math::{Number, Player};
use service::{Answerable, Session};
use syntax::is_comparison;
use theory::Thermograph;

/// What [`Script::analyze`] works out besides the walls.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[serde(deny_unknown_fields)]
pub struct Extras {
    /// What each player gets at this tax.
    pub tax: Option<Number>,
    /// The canonical form of a large sum, for most of the budget.
    pub canonical: bool,
    /// The winning moves.
    pub moves: bool,
    /// The options, the bends, the mast's colours, the verdict, and the best moves at the tax.
    pub construction: bool,
    /// The walls from tax −1.
    pub below_zero: bool,
    /// The incentives, the reduced form, the atomic weight, and the game cooled by the tax.
    pub details: bool,
}

/// The figures of a position.
pub enum Figures {
    /// Of one that cannot repeat.
    Plain(Box<LoopfreeAnalysis>),
    /// Of one that can.
    Ko(Box<KoFigures>),
}

/// A position's figures, with the [`Extras`] that were asked for.
pub struct Analyzed {
    /// The figures.
    pub figures: Figures,
    /// The winning moves.
    pub winning_moves: Option<WinningMoves>,
    tax: Option<Number>,
    construction: Option<Box<(Walls, OptionTexts)>>,
    below_zero: Option<Thermograph>,
    details: Option<Box<(Details, Option<Cooled>)>>,
}

impl Analyzed {
    /// Text that was read, but may mean something else.
    pub fn notices(&self) -> &[Notice] {
        match &self.figures {
            Figures::Plain(it) => &it.notices,
            Figures::Ko(it) => &it.notices,
        }
    }
}

/// A comparison, which is either spelled out or of two positions that were given apart.
pub struct Compared {
    /// The comparison.
    pub comparison: Comparison,
    /// Whether it was spelled out, so that it holds or fails.
    pub has_signs: bool,
}

/// Runs commands under one budget and one komaster.
pub struct Script {
    session: Session,
    budget: u32,
    komaster: Player,
}

/// Drops the fixes that are comparisons, which only [`Script::compare`] would take.
pub fn keep_positions(notices: &mut [Notice]) {
    notices.iter_mut().for_each(|notice| notice.fixes.retain(|fix| !is_comparison(fix)));
}

fn with_hint(mut failure: Failure, position: &str) -> Failure {
    if failure.field == api::Field::Position && is_comparison(position) {
        failure.cause += " To test a comparison, use the command compare.";
    }
    failure
}

impl Script {
    /// Each command may spend `budget` times the default.
    pub fn new(budget: u32, komaster: Player) -> Self {
        Self { session: Session::new(), budget, komaster }
    }

    /// Asks any question. See [`Request::full_effort`].
    pub fn ask<Q: Answerable + Clone>(
        &mut self,
        position: &str,
        question: Q,
        full_effort: bool,
    ) -> Result<Q::Answer, Failure> {
        let compares = matches!(question.clone().into(), AnyQuestion::Comparison(_));
        let request = Request { full_effort, ..self.request(position, question) };
        self.session
            .ask(&request)
            .map_err(|failure| if compares { failure } else { with_hint(failure, position) })
    }

    fn request<Q>(&self, position: &str, question: Q) -> Request<Q> {
        Request {
            budget: self.budget,
            komaster: Some(self.komaster),
            ..Request::new(position, question)
        }
    }

    /// Every row of a census, as the text of a file.
    pub fn census_file(
        &mut self,
        template: &str,
        pool: Pool,
        format: Format,
    ) -> Result<String, Failure> {
        let request = self.request(template, CensusFileQuestion { pool, query: None, format });
        let file = self.session.census_file(&request, present::census::file);
        file.map_err(|failure| with_hint(failure, template))
    }

    /// The figures of `position`.
    pub fn analyze(&mut self, position: &str, extras: &Extras) -> Result<Analyzed, Failure> {
        let Extras { tax, canonical, moves, construction, below_zero, details } = extras.clone();
        if tax.as_ref().is_some_and(Number::is_negative) {
            return Err(Failure::new("The tax must be 0 or more."));
        }
        let figures = match self.ask(position, AnalysisQuestion { tax: tax.clone() }, canonical)? {
            Analysis::Loopfree(mut analysis) => {
                keep_positions(&mut analysis.notices);
                Figures::Plain(analysis)
            }
            Analysis::Ko(analysis) => Figures::Ko(Box::new(KoFigures::new(*analysis))),
        };
        Ok(Analyzed {
            figures,
            winning_moves: moves
                .then(|| self.ask(position, WinningMovesQuestion, false))
                .transpose()?,
            construction: construction.then(|| self.construction(position)).transpose()?,
            below_zero: below_zero.then(|| self.below_zero(position)).transpose()?.flatten(),
            details: details.then(|| self.details(position, tax.clone())).transpose()?,
            tax,
        })
    }

    fn construction(&mut self, position: &str) -> Result<Box<(Walls, OptionTexts)>, Failure> {
        let walls = self.ask(position, WallsQuestion::default(), false)?;
        Ok((walls, self.ask(position, OptionTextsQuestion, false)?).into())
    }

    /// A ko has no walls there, nor has a position with a third in it.
    fn below_zero(&mut self, position: &str) -> Result<Option<Thermograph>, Failure> {
        let focus = Focus { below_zero: true, ..Focus::default() };
        let Walls { below_zero, thermograph, .. } =
            self.ask(position, WallsQuestion::without_tree(focus), true)?;
        Ok(below_zero.then_some(thermograph))
    }

    fn details(
        &mut self,
        position: &str,
        tax: Option<Number>,
    ) -> Result<Box<(Details, Option<Cooled>)>, Failure> {
        let cooled = tax
            .map(|tax| self.ask(position, CooledQuestion { focus: Focus::default(), tax }, false))
            .transpose()?;
        Ok((self.ask(position, DetailsQuestion::default(), false)?, cooled).into())
    }

    /// Compares `first` with `second`, or else tests the comparison that `first` spells.
    pub fn compare(&mut self, first: &str, second: Option<&str>) -> Result<Compared, Failure> {
        let question = ComparisonQuestion { second: second.map(String::from) };
        let mut comparison: Comparison = self.ask(first, question, false)?;
        if second.is_some() {
            keep_positions(&mut comparison.notices);
            keep_positions(&mut comparison.second_notices);
        }
        Ok(Compared { comparison, has_signs: second.is_none() })
    }

    /// When each of `mover`'s moves is answered.
    pub fn sente(&mut self, position: &str, mover: Player) -> Result<Sente, Failure> {
        let mut sente: Sente = self.ask(position, SenteQuestion { mover }, false)?;
        keep_positions(&mut sente.summary.notices);
        Ok(sente)
    }

    /// The regions of a sum, and its result.
    pub fn board(&mut self, position: &str) -> Result<Board, Failure> {
        let mut board: Board = self.ask(position, BoardQuestion, true)?;
        keep_positions(&mut board.summary.notices);
        Ok(board)
    }
}
