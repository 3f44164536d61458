//! What can be asked, and the report that each question gets.

use crate::census::{Census, Format, Pool, Table, TableQuery};
use crate::go::Losses;
use crate::{
    Analysis, Board, Comparison, Cooled, Copies, Details, Focus, GameInPlay, GameSoFar, GridReport,
    KoAnalysis, OptionTexts, Outline, Path, Sente, Spellings, Walls, WinningMoves,
};
use math::{Interval, Number, Player, Sides};
use serde::{Deserialize, Serialize};
use theory::Thermograph;

wire_structs! {
    /// A question about a position.
    pub struct Request {
        /// The position as typed. For a census, the template.
        pub position: String,
        /// What is asked about it.
        pub question: Question,
        /// How many times the default work budget may be spent. 0 counts as 1.
        #[serde(default)]
        pub budget: u32,
        /// Whether to spend the whole budget on a canonical form or an exact result that is not
        /// quickly had, and that the report could do without.
        #[serde(default)]
        pub insist: bool,
        /// Who wins every ko fight. With nobody, a position that repeats is refused.
        #[serde(default)]
        pub komaster: Option<Player>,
    }
}

impl Request {
    /// The most times the default budget that a request gets.
    pub const MAX_BUDGET: u32 = 1000;

    /// A request with the default budget.
    pub fn new(position: impl Into<String>, question: Question) -> Self {
        Self { position: position.into(), question, budget: 1, insist: false, komaster: None }
    }
}

/// What a [`Request`] asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    /// Gives an [`Analysis`], or for a position with a ko a [`KoAnalysis`].
    Analyze {
        /// A tax to read the walls at.
        tax: Option<Number>,
    },
    /// Gives [`Walls`].
    Walls(Focus),
    /// Gives an [`Outline`].
    Outline(Focus),
    /// Gives [`Cooled`], for this tax.
    Cool(Focus, Number),
    /// Gives [`Details`].
    Details(Focus),
    /// Gives [`Spellings`].
    Spell(Focus),
    /// Gives [`Sente`], for the moves of this player.
    Sente(Player),
    /// Gives a [`Board`].
    Board,
    /// Gives a [`GameInPlay`].
    Play(GameSoFar),
    /// Gives [`Copies`] of the region with this index.
    Copies(usize),
    /// Gives a [`GridReport`].
    Diagram,
    /// Gives a [`Census`].
    Census(Pool),
    /// Gives a [`Table`] of some rows of the census.
    CensusTable(Pool, TableQuery),
    /// Gives all rows of the census as the text of a file.
    CensusFile(Pool, Format),
    /// Gives the rows that the query lists, on all of its pages, as the text of a file.
    CensusTableFile(Pool, TableQuery, Format),
    /// Gives the [`Comparison`] that the text spells, such as `G > H` or `A = B = C`.
    Compare,
    /// Gives the [`Comparison`] of the position with this one.
    CompareWith(String),
    /// Gives [`WinningMoves`].
    WinningMoves,
    /// Gives [`Walls`] with its tree, in which these nodes are unfolded.
    Tree(Focus, Vec<Path>),
    /// Gives the [`Losses`] of this player's moves in a Go region.
    Losses(Player),
    /// Gives an [`Outline`] for a part of the budget, which for a Go region may be a band.
    Glimpse,
    /// Gives [`OptionTexts`].
    SpellOptions,
}

/// How far a long search has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// The band of a Go region, for each komaster.
    Band(Box<Sides<Thermograph>>),
    /// The bounds on a board's result, for each first player.
    Stops(Box<Sides<Interval>>),
}

macro_rules! reports {
    ($($variant:ident($report:ty)),*) => {
        /// The answer to a [`Question`]. Each kind can be taken out with `try_into`.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Report {$(
            #[doc = concat!("A [`", stringify!($report), "`].")]
            $variant(Box<$report>),
        )*}

        $(
            impl From<$report> for Report {
                fn from(report: $report) -> Self {
                    Self::$variant(Box::new(report))
                }
            }

            impl TryFrom<Report> for $report {
                type Error = Report;

                fn try_from(report: Report) -> Result<Self, Report> {
                    match report {
                        Report::$variant(report) => Ok(*report),
                        other => Err(other),
                    }
                }
            }
        )*
    };
}

reports!(
    Analysis(Analysis),
    Walls(Walls),
    Outline(Outline),
    Cooled(Cooled),
    Details(Details),
    Spellings(Spellings),
    Sente(Sente),
    Board(Board),
    Game(GameInPlay),
    Copies(Copies),
    Grid(GridReport),
    Census(Census),
    Table(Table),
    File(String),
    Comparison(Comparison),
    WinningMoves(WinningMoves),
    KoAnalysis(KoAnalysis),
    Losses(Losses),
    OptionTexts(OptionTexts)
);
