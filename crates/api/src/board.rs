//! A sum of regions: the account, the exact result, and how rules of thumb fare.

use crate::{Ko, Stop, Summary};
use math::{Interval, Number, Player, Sides};
use rules::{Action, Diagram};
use theory::{Account, Strategy, Thermograph, Verdict};

wire_structs! {
    /// A position seen as a board of regions.
    pub struct Board {
        /// About the whole position.
        pub summary: Summary,
        /// The definitions that the regions' texts may use, each followed by `; `.
        pub definitions: String,
        /// The terms of the outermost sum, in the order written.
        pub regions: Vec<Region>,
        /// What the regions' means and temperatures tell. With a ko, its bounds are not sure.
        pub account: Account,
        /// If a region is a band: the account by the upper edges. `account` is by the lower.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub high_account: Option<Account>,
        /// The exact solution, or why there is none.
        pub solution: Result<Solution, String>,
        /// If there is none, and no ko: what is known of each first player's result all the same.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub stops: Option<Sides<Stop>>,
        /// Whether a larger budget might give what the solution lacks.
        #[serde(default)]
        pub over_budget: bool,
    }

    /// One term of a board.
    pub struct Region {
        /// As typed. Joined by ` + ` after the definitions, these texts spell the board.
        pub text: String,
        /// In short.
        pub label: String,
        /// Its own thermograph.
        pub thermograph: Thermograph,
        /// `None` unless it is hot.
        pub verdict: Option<Verdict>,
        /// Its picture, if it is a position under a ruleset.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub diagram: Option<Diagram>,
        /// If play in it can repeat: its walls for each komaster.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ko: Option<Ko>,
    }

    /// What the exact search found.
    pub struct Solution {
        /// The thermograph of the whole sum.
        pub thermograph: Thermograph,
        /// For each first player: best play, hottest first and sentestrat. `None` if following
        /// them was past the budget.
        pub playouts: Option<Sides<Vec<Playout>>>,
    }

    /// A game in which the first player follows a strategy and the other plays perfectly.
    pub struct Playout {
        /// The first player's strategy.
        pub strategy: Strategy,
        /// The moves.
        pub steps: Vec<Step>,
        /// The final score.
        pub result: Number,
    }

    /// One move on a board.
    pub struct Step {
        /// Who moved.
        pub player: Player,
        /// The index of the region.
        pub region: usize,
        /// What the region became, in short.
        pub to: String,
        /// How much worse for the mover this is than the best move.
        pub loss: Number,
        /// Whether it loses the game, where another move would have won.
        #[serde(default)]
        pub gives_up_win: bool,
        /// The move under the region's ruleset, if it has one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub action: Option<Action>,
    }

    /// How far the stops of many copies of a region stray from their mean.
    pub struct Copies {
        /// The region, in short.
        pub label: String,
        /// Its temperature, which bounds the excess.
        pub temperature: Number,
        /// For n from 1 to 64, or as far as the budget goes: the stops of n copies, less n means.
        pub excess: Vec<Sides<Number>>,
        /// Whether n reaches 64.
        pub complete: bool,
    }
}

impl Board {
    /// The account by the lower edges of any bands, and by the upper.
    pub fn accounts(&self) -> [&Account; 2] {
        [&self.account, self.high_account.as_ref().unwrap_or(&self.account)]
    }

    /// The result of best play when `first` starts, if it is known.
    pub fn stop(&self, first: Player) -> Option<Number> {
        match &self.solution {
            Ok(solution) => Some(solution.thermograph.stop(first)),
            Err(_) => self.stops.as_ref()?[first].exact().cloned(),
        }
    }

    /// Where best play is sure to end when `first` starts: by the account, and any unfinished search.
    pub fn bounds(&self, first: Player) -> &Interval {
        let searched = self.stops.as_ref().map(|it| &it[first]).filter(|it| it.exact().is_none());
        searched.map_or(&self.account.bounds[first], |it| &it.bounds)
    }

    /// A best first move, if one is known.
    pub fn best_move(&self, first: Player) -> Option<&Step> {
        match &self.solution {
            Ok(solution) => solution.playouts.as_ref()?[first].first()?.steps.first(),
            Err(_) => self.stops.as_ref()?[first].best.as_ref(),
        }
    }

    /// The komaster, if the walls of a region depend on who that is.
    pub fn komaster(&self) -> Option<Player> {
        let kos = self.regions.iter().filter_map(|region| region.ko.as_ref());
        kos.filter(|ko| ko.matters()).map(|ko| ko.komaster).next()
    }
}
