//! A board being played by the user against perfect play.

use crate::Step;
use math::{Number, Player};
use rules::{Action, Diagram};

wire_structs! {
    /// The sides, and the moves made so far.
    pub struct GameSoFar {
        /// The user's side. The other side moves by itself.
        pub user: Player,
        /// Who started.
        pub first: Player,
        /// Each move as the index of a region and of its canonical option.
        #[serde(default)]
        pub moves: Vec<(usize, usize)>,
        /// Whether to work out what each of the user's moves would cost.
        #[serde(default)]
        pub costs: bool,
        /// Whether to give only the costs that come at once.
        #[serde(default)]
        pub is_hurried: bool,
    }

    /// A game that waits for the user, or is over.
    pub struct GameInPlay {
        /// The moves made, with any reply to the last, in the form of [`GameSoFar::moves`].
        pub moves: Vec<(usize, usize)>,
        /// The same moves, described.
        pub steps: Vec<Step>,
        /// The regions as they now stand.
        pub regions: Vec<RegionInPlay>,
        /// The result of best play from the start.
        pub best: Number,
        /// The result of best play from here. Once the game is over, its result.
        pub outlook: Number,
        /// Whether the user wins, with best play from here.
        #[serde(default)]
        pub is_won_by_user: bool,
        /// Whether every region is a number.
        pub is_over: bool,
        /// What could not be done as asked.
        pub notice: Option<String>,
    }

    /// A region during a game.
    pub struct RegionInPlay {
        /// Its value, in short.
        pub label: String,
        /// Its temperature.
        pub temperature: Number,
        /// Its picture, for as long as each move in it has been one under its ruleset.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub diagram: Option<Diagram>,
        /// The user's moves in it.
        pub choices: Vec<Choice>,
    }

    /// A move that the user could make.
    pub struct Choice {
        /// What the region would become, in short.
        pub label: String,
        /// A move under the region's ruleset that leaves that value, and the picture after it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub picture: Option<(Action, Diagram)>,
        /// How much worse it is than the best move, if that was asked and is in reach.
        pub cost: Option<Number>,
        /// Whether it wins the game. It is false while the cost is not known.
        #[serde(default)]
        pub wins: bool,
    }
}

impl GameSoFar {
    /// A game that has not begun.
    pub fn new(user: Player, first: Player) -> Self {
        Self { user, first, moves: Vec::new(), costs: false, is_hurried: false }
    }
}
