//! Every key of a link, in the order that they are written.

use crate::value::Value;
use crate::{Link, MOST_PINS};
use api::Request;
use present::words::Term;
use rules::Rules;

/// Each change of a Go board replays its moves. No game has nearly so many.
const MOST_STEPS: usize = 5000;

pub struct Field {
    pub key: &'static str,
    /// Completes "The …" in a complaint.
    pub meaning: &'static str,
    pub read: fn(&mut Link, &str) -> Option<()>,
    pub write: fn(&Link) -> Vec<String>,
}

macro_rules! field {
    ($key:literal, $meaning:literal, $($place:ident).+ $(, $is_valid:expr)?) => {
        Field {
            key: $key,
            meaning: $meaning,
            read: |link, text| {
                link.$($place).+ = Value::read(text)$(.filter($is_valid))??;
                Some(())
            },
            write: |link| Vec::from_iter(link.$($place).+.write()),
        }
    };
}

pub const FIELDS: &[Field] = &[
    field!("g", "position", position),
    field!("t", "tax", tax),
    field!("view", "view", view),
    field!("komaster", "komaster", komaster),
    field!("open", "option to open", focus.path),
    field!("canonical", "choice of form", focus.canonical),
    field!("below", "switch for walls below zero", focus.below_zero),
    field!("lines", "switch for the construction", construction),
    field!("step", "step", construction_stage),
    field!("starts", "player who starts", starter),
    Field {
        key: "unfold",
        meaning: "node to unfold",
        read: |link, text| Value::read(text).map(|path| link.unfolded.push(path)),
        write: |link| link.unfolded.iter().filter_map(Value::write).collect(),
    },
    Field {
        key: "pin",
        meaning: "pinned position",
        read: |link, text| (link.pins.len() < MOST_PINS).then(|| link.pins.push(text.into())),
        write: |link| link.pins.clone(),
    },
    field!("pair", "step of the comparison", pair),
    field!("tour", "stop of the tour", tour),
    field!("mover", "mover", mover),
    field!("move", "move", follow_up),
    field!("ambient", "ambient", ambient, |it: &Option<math::Number>| {
        it.as_ref().is_some_and(|ambient| !ambient.is_negative())
    }),
    field!("first", "first player", first),
    field!("side", "side to play", side),
    field!("moves", "game so far", moves),
    field!("costs", "switch for costs", costs),
    field!("copies", "region to copy", copies),
    field!("tool", "tool", tool),
    field!("brush", "brush", games.brush),
    field!("computer", "side of the computer", games.computer),
    field!("hints", "switch for hints", games.has_hints),
    field!("places", "list of places of the vertices", games.places),
    field!("began", "position that play began from", games.began),
    field!("picked", "half-made move", games.picked),
    field!("last", "last move", games.last),
    field!("played", "name of the last move", games.played),
    field!("covered", "list of covered cells", games.covered, |it: &Vec<_>| it.len() <= MOST_STEPS),
    Field {
        key: "kept",
        meaning: "position of another ruleset",
        read: |link, text| {
            (link.games.kept.len() < Rules::all().count())
                .then(|| link.games.kept.push(text.into()))
        },
        write: |link| link.games.kept.clone(),
    },
    field!("uncut", "grid before it was cut", uncut),
    field!("unsplit", "grid that the regions are from", unsplit),
    field!("goban", "Go board", go.goban),
    field!("record", "game record", go.record, |it: &Vec<_>| it.len() <= MOST_STEPS),
    field!("made", "number of moves made", go.made),
    field!("tried", "list of moves tried", go.tried, |it: &Vec<_>| it.len() <= MOST_STEPS),
    field!("region", "point of the region", go.focus),
    field!("crop", "part of the board on show", go.crop),
    field!("tap", "tool for the board", go.tool),
    field!("solver", "colour of the solver", go.solver),
    field!("template", "template", template),
    field!("ranges", "list of ranges", ranges),
    field!("order", "list of orderings", orderings),
    field!("cells", "size of the regions", cells),
    field!("ruleset", "ruleset", rules),
    field!("day", "day that the games are born by", day),
    field!("random", "number of random games", random),
    field!("depth", "depth of the random games", depth),
    field!("seed", "seed", seed),
    field!("claim", "claim", inquiry.claim),
    field!("columns", "list of columns", inquiry.columns),
    field!("only", "filter", inquiry.filter),
    field!("across", "formula to plot across", inquiry.across),
    field!("up", "formula to plot up", inquiry.up),
    field!("given", "list of given formulas", inquiry.given),
    field!("determine", "formula to determine", inquiry.determined),
    field!("column", "added column to sort by", table.column),
    field!("finding", "finding to list", table.finding),
    field!("sort", "column to sort by", table.sort),
    field!("down", "direction of sorting", table.descending),
    field!("class", "class to list", table.class),
    field!("fails", "reading to list failures of", table.failing),
    field!("find", "text to find", table.search),
    field!("spots", "list of spots to list", table.spots),
    field!("page", "page", table.page),
    field!("players", "choice of names", wording.players),
    field!("numbers", "way to write numbers", wording.numbers),
    field!("budget", "budget", budget, |it: &usize| (1..=Request::MAX_BUDGET as usize)
        .contains(it)),
    field!("full", "switch for the canonical form", full_effort),
    field!("show", "list of what is open", shown, |it: &Vec<String>| {
        it.iter().all(|name| !name.is_empty())
    }),
    field!("figure", "figure to export", figure),
    field!("title", "title to export", title),
    field!("term", "term", term, |it: &Option<String>| it
        .as_deref()
        .and_then(Term::find)
        .is_some()),
    field!("try", "tax in the example", example_tax, |it: &Option<math::Number>| {
        it.as_ref().is_some_and(|tax| !tax.is_negative())
    }),
    field!("embed", "switch for embedding", embed),
];
