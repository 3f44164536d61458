//! What the page and a worker post to each other survives postcard's format, which has no field names. A type with
//! `flatten`, `untagged` or `skip_serializing_if` would not.

use crate::support::pool;
use api::census::{CensusFileQuestion, CensusQuestion, CensusTableQuestion, Format, TableQuery};
use api::go::{DeadStonesQuestion, FightQuestion, LossesQuestion};
use api::go::{EndgameStartQuestion, MapQuestion, RatingQuestion};
use api::{AnalysisQuestion, AnyQuestion, BoardQuestion, ComparisonQuestion, CooledQuestion};
use api::{CopiesQuestion, DetailsQuestion, Focus, GridQuestion, OptionTextsQuestion};
use api::{
    HeapsQuestion, MoveVerdictsQuestion, OutlineQuestion, PartialResult, PlayQuestion, Request,
};
use api::{SenteQuestion, SpellingsQuestion, WallsQuestion, WinnerQuestion, WinningMovesQuestion};
use go::{FightQuery, FightSeed, GamePosition, Goban};
use math::{Interval, Player, Sides};
use serde::Serialize;
use serde::de::DeserializeOwned;
use service::Session;
use std::collections::BTreeSet;
use std::fmt::Debug;

const SUM: &str = "{5|{4|0}} + {1/3, 123456789012345678901234567|-1/2}";
const KO: &str = "A={B|0}; B={9|A}; A";
const GO: &str = "Go(\"x....o|xxxooo\")";
const GRID: &str = "Domineering(\"...|...\")";

fn assert_survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).as_ref(), Ok(value));
}

fn request(position: &str, question: impl Into<AnyQuestion>) -> Request<AnyQuestion> {
    Request { komaster: Some(Player::Left), ..Request::new(position, question.into()) }
}

#[test]
fn every_kind_of_question_and_answer_survives() {
    let pool = || pool("a = 1..3", "");
    let template = "{5|{a|0}}";
    let goban: Goban = "x2o-xxxo".parse().unwrap();
    let query = FightQuery::new(goban.clone(), Vec::new(), FightSeed::Tap((0, 1)));
    let position = GamePosition::new(goban.clone(), Player::Left);
    let requests = [
        request(SUM, AnalysisQuestion::default()),
        request(KO, AnalysisQuestion::default()),
        request(SUM, BoardQuestion),
        request(template, CensusQuestion { pool: pool() }),
        request(template, CensusFileQuestion { pool: pool(), query: None, format: Format::Csv }),
        request(template, CensusTableQuestion { pool: pool(), query: TableQuery::default() }),
        request("{4|0} > 1", ComparisonQuestion::default()),
        request(SUM, CooledQuestion { focus: Focus::default(), tax: 1.into() }),
        request("{4|0}", CopiesQuestion { region: 0 }),
        request(SUM, DetailsQuestion { focus: Focus::default() }),
        request("", EndgameStartQuestion { gobans: vec![goban.clone()] }),
        request("", MapQuestion { position: position.clone() }),
        request("", RatingQuestion { position, point: None }),
        request("", DeadStonesQuestion { goban }),
        request("", FightQuestion { query }),
        request(GRID, GridQuestion::default()),
        request("Nim(1,2) + Kayles(3)", HeapsQuestion),
        request(GO, LossesQuestion { player: Player::Left }),
        request(GRID, MoveVerdictsQuestion { mover: Player::Left }),
        request(SUM, OptionTextsQuestion),
        request(SUM, OutlineQuestion { focus: Focus::default() }),
        request(SUM, PlayQuestion::new(Player::Right, Player::Left)),
        request(SUM, SenteQuestion { mover: Player::Right }),
        request(KO, SenteQuestion { mover: Player::Left }),
        request(SUM, SpellingsQuestion { focus: Focus::default() }),
        request(SUM, WallsQuestion::default()),
        request(KO, WallsQuestion::default()),
        request(GO, WallsQuestion::default()),
        request(GRID, WinnerQuestion::default()),
        request(GRID, WinningMovesQuestion),
    ];
    // Postcard writes the index of a variant first, and refuses one that is past the last.
    let kind_of =
        |request: &Request<AnyQuestion>| postcard::to_allocvec(&request.question).unwrap()[0];
    let kinds: BTreeSet<u8> = requests.iter().map(kind_of).collect();
    let next_kind = postcard::from_bytes::<AnyQuestion>(&[kinds.len() as u8]);
    assert_eq!(next_kind, Err(postcard::Error::SerdeDeCustom), "a question is missing above");

    for request in requests {
        assert_survives(&request);
        assert_survives(&Session::new().ask_any(request, present::census::file).unwrap());
    }
}

#[test]
fn failures_survive() {
    let requests = [
        request("{4|", WallsQuestion::default()),
        request("{4|0} + nonsense", WallsQuestion::default()),
        request("Clobber(\"xq\")", WallsQuestion::default()),
        request(&"{".repeat(100_000), WallsQuestion::default()),
        request("{a|0}", CensusQuestion { pool: pool("b = 1..3", "") }),
    ];
    for request in requests {
        assert_survives(&Session::new().ask_any(request, present::census::file).unwrap_err());
    }
}

#[test]
fn partial_results_survive() {
    let walls = crate::support::ask(SUM, OutlineQuestion::default()).thermograph;
    assert_survives(&PartialResult::Band(Box::new(Sides::new(|_| walls.clone()))));
    let bounds = Sides::new(|_| Interval { from: 1.into(), to: 2.into() });
    assert_survives(&PartialResult::Stops(Box::new(bounds)));
}
