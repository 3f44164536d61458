//! The list of all questions, which ties each to its type of answer.

use crate::analysis::{Analysis, AnalysisQuestion};
use crate::board::{Board, BoardQuestion};
use crate::census::ValueTable;
use crate::census::{Census, CensusFileQuestion, CensusQuestion, CensusTableQuestion, Table};
use crate::comparison::{Comparison, ComparisonQuestion};
use crate::cooled::{Cooled, CooledQuestion};
use crate::copies::{Copies, CopiesQuestion};
use crate::details::{Details, DetailsQuestion};
use crate::failure::Failure;
use crate::go::{DeadStonesQuestion, FightQuestion, Losses, LossesQuestion};
use crate::go::{EndgameStartQuestion, MapQuestion, RatingQuestion};
use crate::grid::{GridQuestion, GridReport};
use crate::heaps::{Heaps, HeapsQuestion};
use crate::move_verdicts::{MoveVerdict, MoveVerdictsQuestion};
use crate::option_texts::{OptionTexts, OptionTextsQuestion};
use crate::outline::{Outline, OutlineQuestion};
use crate::packed::PackedAnswer;
use crate::play::{GameInPlay, PlayQuestion};
use crate::request::Request;
use crate::sente::{Sente, SenteQuestion};
use crate::spellings::{Spellings, SpellingsQuestion};
use crate::walls::{Walls, WallsQuestion};
use crate::winner::{Winner, WinnerQuestion};
use crate::winning_moves::{WinningMoves, WinningMovesQuestion};
use go::{FightMap, FoundFight, RatedMove};
use rules::Cell;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Something that can be asked about a position.
pub trait Question: Into<AnyQuestion> {
    type Answer: Serialize + DeserializeOwned;
}

/// Something that answers questions of one kind.
pub trait Answerer<Q: Question> {
    fn answer(&mut self, request: &Request<Q>) -> Result<Q::Answer, Failure>;
}

/// Implements [`Question`] for each line of the list, and derives the envelopes from it.
macro_rules! questions {
    ($($name:ident($question:ty) -> $answer:ty,)*) => {
        /// Any question, as it travels to a worker.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyQuestion {
            $($name($question),)*
        }

        /// Any answer. It has the name of its question.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyAnswer {
            $($name(Box<$answer>),)*
        }

        $(
            impl From<$question> for AnyQuestion {
                fn from(question: $question) -> Self {
                    Self::$name(question)
                }
            }

            impl Question for $question {
                type Answer = $answer;
            }
        )*

        impl AnyAnswer {
            pub fn packed(&self) -> PackedAnswer {
                if let Self::Walls(walls) = self {
                    return PackedAnswer::of_walls(walls);
                }
                if let Self::Census(census) = self {
                    let has_run_out = census.values.as_ref().is_some_and(ValueTable::has_run_out);
                    return PackedAnswer { has_run_out, ..PackedAnswer::of(census) };
                }
                match self {
                    $(Self::$name(answer) => PackedAnswer::of(answer),)*
                }
            }
        }

        impl Request<AnyQuestion> {
            /// Opens the envelope, and puts the question to something that answers every kind.
            pub fn put_to<A>(self, answerer: &mut A) -> Result<AnyAnswer, Failure>
            where
                $(A: Answerer<$question>,)*
            {
                let (rest, question) = self.take_question();
                match question {
                    $(AnyQuestion::$name(question) => {
                        let answer = answerer.answer(&rest.with_question(question))?;
                        Ok(AnyAnswer::$name(Box::new(answer)))
                    })*
                }
            }
        }
    };
}

questions! {
    // The basic worker answers these, and knows them by their places in the list.
    Comparison(ComparisonQuestion) -> Comparison,
    Cooled(CooledQuestion) -> Cooled,
    Details(DetailsQuestion) -> Details,
    Outline(OutlineQuestion) -> Outline,
    Spellings(SpellingsQuestion) -> Spellings,
    Walls(WallsQuestion) -> Walls,

    Analysis(AnalysisQuestion) -> Analysis,
    Board(BoardQuestion) -> Board,
    Census(CensusQuestion) -> Census,
    CensusFile(CensusFileQuestion) -> String,
    CensusTable(CensusTableQuestion) -> Table,
    Copies(CopiesQuestion) -> Copies,
    DeadStones(DeadStonesQuestion) -> Vec<Cell>,
    EndgameStart(EndgameStartQuestion) -> Option<usize>,
    Fight(FightQuestion) -> Option<FoundFight>,
    Grid(GridQuestion) -> GridReport,
    Heaps(HeapsQuestion) -> Heaps,
    Losses(LossesQuestion) -> Losses,
    Map(MapQuestion) -> FightMap,
    MoveVerdicts(MoveVerdictsQuestion) -> Vec<MoveVerdict>,
    OptionTexts(OptionTextsQuestion) -> OptionTexts,
    Play(PlayQuestion) -> GameInPlay,
    Rating(RatingQuestion) -> RatedMove,
    Sente(SenteQuestion) -> Sente,
    Winner(WinnerQuestion) -> Winner,
    WinningMoves(WinningMovesQuestion) -> WinningMoves,
}

impl<Q: Question> Request<Q> {
    /// The same request, with its question in the envelope that a worker takes.
    pub fn into_any(self) -> Request<AnyQuestion> {
        let (rest, question) = self.take_question();
        rest.with_question(question.into())
    }
}
