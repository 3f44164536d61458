//! A sum of regions: the account, the exact result, and how rules of thumb fare.

use crate::focus::listed_moves;
use crate::study::Study;
use crate::{
    BRIEF_EFFORT, Ko, LEAST_EFFORT, SHORT_LABEL, Stop, Summary, WHOLE_BUDGET, stops, walls,
};
use math::{Error, ErrorKind, Interval, Limit, Number, Player, Sides};
use rules::{Action, Diagram};
use theory::{Account, Game, Strategy, Thermograph, Turn, Verdict};
use thermograph::Store;

const MOST_COPIES: usize = 64;
const NO_SEARCH_WITH_GO: &str =
    "Go regions are solved one at a time, so their sum has no exact result.";
const NO_SEARCH_WITH_KO: &str =
    "With a ko, the exact result depends on the ko threats, which the board does not show.";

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

pub(crate) fn report(study: &mut Study, insist: bool) -> Result<Board, Error> {
    let values = (!study.has_ko()).then(|| study.regions_in_reach()).transpose()?;
    let mut regions = Vec::new();
    for (form, text) in study.position.terms()? {
        let (moves, _) = listed_moves(study, form)?;
        regions.push(Region {
            text,
            label: study.label(form),
            thermograph: study.thermograph(form)?,
            verdict: walls::construction(study, form, &moves)?.and_then(|it| it.verdict),
            ko: Ko::of(study, form)?,
            diagram: study.position.diagram(form).cloned(),
        });
    }
    let value = study.value_within(study.position.root(), LEAST_EFFORT)?;
    let edges = |edge: usize| regions.iter().map(move |region| region.thermograph.edges()[edge]);
    let (account, mut stops) = (Account::new(edges(0)), None);
    let (solution, over_budget) = match values {
        Some(None) => {
            let thermograph = study.thermograph(study.position.root())?;
            (Ok(Solution { thermograph, playouts: None }), false)
        }
        Some(Some(values)) => {
            let has_walls = study
                .store
                .attempt(2 * BRIEF_EFFORT, |it| Ok(it.sum_thermograph(&values)?))?
                .is_some();
            let effort = if insist { WHOLE_BUDGET * 9 / 10 } else { 3 * BRIEF_EFFORT };
            stops = (!has_walls)
                .then(|| stops::search(study, &values, account.bounds.clone(), effort))
                .transpose()?;
            solve(study, &values, insist)?
        }
        None if study.position.has_go() => (Err(NO_SEARCH_WITH_GO.into()), false),
        None => (Err(NO_SEARCH_WITH_KO.into()), false),
    };
    let has_band = regions.iter().any(|region| !region.thermograph.is_exact());
    Ok(Board {
        summary: Summary::new(study, value)?,
        definitions: study.position.definitions(),
        account,
        stops: stops.filter(|_| solution.is_err()),
        high_account: has_band.then(|| Account::new(edges(1))),
        regions,
        solution,
        over_budget,
    })
}

/// The solution or why there is none, and whether a larger budget might give what it lacks.
fn solve(
    study: &mut Study,
    values: &[Game],
    insist: bool,
) -> Result<(Result<Solution, String>, bool), Error> {
    let effort = if insist { WHOLE_BUDGET } else { 2 * BRIEF_EFFORT };
    let mut obstacle = Limit::Work;
    let thermograph = study.store.attempt(effort, |store| {
        Ok(store.sum_thermograph(values).inspect_err(|&limit| obstacle = limit)?)
    })?;
    let solution = match thermograph {
        Some(thermograph) => {
            let play = |store: &mut Store| {
                Sides::try_new(|first| playouts(values, first, store)).inspect_err(|error| {
                    if let ErrorKind::Limit(limit) = error.kind() {
                        obstacle = limit;
                    }
                })
            };
            Ok(Solution { thermograph, playouts: study.store.attempt(effort, play)? })
        }
        None => Err(obstacle.to_string()),
    };
    let is_whole = solution.as_ref().is_ok_and(|solution| solution.playouts.is_some());
    Ok((solution, !is_whole && obstacle.is_budget()))
}

fn playouts(regions: &[Game], first: Player, store: &mut Store) -> Result<Vec<Playout>, Error> {
    let best = store.sum_stop(regions, first)?;
    let playout = |strategy| {
        let turns = store.play_out(regions, first, strategy)?;
        let lost: Number = turns.iter().map(|turn| turn.player.gain(&turn.loss)).sum();
        let step = |Turn { player, played, loss, gives_up_win, .. }: Turn| Step {
            player,
            region: played.region,
            to: store.label(played.to, SHORT_LABEL),
            loss,
            gives_up_win,
            action: None,
        };
        Ok(Playout { strategy, steps: turns.into_iter().map(step).collect(), result: &best - lost })
    };
    Strategy::ALL.iter().copied().map(playout).collect()
}

pub(crate) fn copies(study: &mut Study, region: usize) -> Result<Copies, Error> {
    let terms = study.position.terms()?;
    let form = terms.get(region).or(terms.last()).map_or(study.position.root(), |term| term.0);
    let game = study.value(form)?;
    let one = study.store.thermograph(game)?;
    let mut excess = Vec::new();
    let finished = study.store.attempt(WHOLE_BUDGET / 4, |store| {
        for count in 1..=MOST_COPIES {
            let sum = store.sum_thermograph(&vec![game; count])?;
            excess.push(Sides::new(|player| sum.stop(player) - &sum.mean));
        }
        Ok(())
    })?;
    let label = study.label(form);
    Ok(Copies { label, temperature: one.temperature.clone(), excess, complete: finished.is_some() })
}
