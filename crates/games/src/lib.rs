//! The games that the notation can draw in quotes: the rulesets and Go.
//!
//! `syntax` knows no game, and this crate tells it of them. It reaches no solver, so the page reads
//! a text just as the engine does.

#![no_std]

extern crate alloc;

mod spaces;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use diagnostics::Error;
use go::{Region, Scoring};
use rules::{Description, Diagram, Grid, Opening, Rules};
use syntax::{GameName, GameNames, Games, WrittenDiagram, WrittenRules};

/// What the functions of `syntax` are given as their `games`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AllGames;

/// What a diagram in a text draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GamePosition {
    Ruleset(Diagram),
    Go(Region),
}

/// The position under a ruleset that `text` is, if it is just one.
pub fn diagram_in(text: &str) -> Option<Diagram> {
    match syntax::lone_diagram(text, &AllGames)? {
        GamePosition::Ruleset(diagram) => Some(diagram),
        GamePosition::Go(_) => None,
    }
}

/// Like [`Rules::read`], for `rows` that a user has typed: it asks about a space that may be a cell.
pub fn read_typed_rows(rules: &Rules, rows: &str) -> Result<Diagram, Error> {
    let diagram = rules.read(rows)?;
    syntax::refuse_doubtful_spaces(rules.callee(), rows, &AllGames)?;
    Ok(diagram)
}

fn own_rules(text: &str, WrittenRules { name, span }: &WrittenRules) -> Result<Rules, Error> {
    let name = name.clone().map(|name| &text[name]);
    Ok(Rules::read_own(name, text, span.clone())?)
}

fn listed_name(rules: &Rules) -> Option<GameName> {
    Some(game_name(rules.listed_description()?, true))
}

fn game_name(game: &Description<'static>, is_ruleset: bool) -> GameName {
    GameName { name: game.name, layout: game.layout.name(), sample: game.sample, is_ruleset }
}

impl GameNames for AllGames {
    fn named(&self, name: &str) -> Option<GameName> {
        if name.eq_ignore_ascii_case(Region::DESCRIPTION.name) {
            return Some(game_name(&Region::DESCRIPTION, false));
        }
        if name.eq_ignore_ascii_case(Region::JAPANESE_NAME) {
            let go = game_name(&Region::DESCRIPTION, false);
            return Some(GameName { name: Region::JAPANESE_NAME, ..go });
        }
        listed_name(&Rules::named(name)?)
    }

    fn rulesets(&self) -> Vec<GameName> {
        Rules::all().filter_map(|rules| listed_name(&rules)).collect()
    }

    fn term_of_rows(&self, ruleset: GameName, rows: &str) -> Option<String> {
        let diagram = Rules::named(ruleset.name)?.read(rows).ok()?;
        (diagram.grid.cells().count() > 1).then(|| diagram.to_string())
    }

    fn opening_of_size(&self, game: &str, rows: usize, columns: usize) -> Option<String> {
        if rows == 0 || columns == 0 || !Grid::may_have_size(rows, columns) {
            return None;
        }
        Some(match Rules::of_text(game).ok()?.description().opening? {
            Opening::Empty => format!("Grid.Empty({rows},{columns})"),
            Opening::Chequered => {
                let grid = Grid::from_fn(rows, columns, |(row, column)| b"xo"[(row + column) % 2]);
                format!("\"{grid}\"")
            }
        })
    }

    fn with_spaces_as_cells(&self, game: &str, rows: &str) -> Option<String> {
        spaces::as_cells(&Rules::of_text(game).ok()?, rows)
    }
}

impl Games for AllGames {
    type Diagram = GamePosition;
    type Error = Error;

    fn read(&self, text: &str, written: &WrittenDiagram) -> Result<GamePosition, Error> {
        let span = written.span.clone();
        let drawing = &text[span.clone()];
        let rules = match &written.own_rules {
            Some(own) => Some(own_rules(text, own)?),
            None => Rules::named(written.game.name),
        };
        Ok(match rules {
            Some(rules) if written.is_shorthand => {
                GamePosition::Ruleset(rules.shorthand(drawing, span)?)
            }
            Some(rules) => GamePosition::Ruleset(rules.read_at(drawing, span.start)?),
            None if written.game.name == Region::JAPANESE_NAME => GamePosition::Go(
                Region::read_at(drawing, span.start)?.counted_by(Scoring::Japanese),
            ),
            None => GamePosition::Go(Region::read_at(drawing, span.start)?),
        })
    }

    fn check_rules(&self, text: &str, written: &WrittenRules) -> Result<(), Error> {
        own_rules(text, written).map(drop)
    }

    fn check(&self, text: &str, written: &WrittenDiagram) -> Result<(), Error> {
        let GamePosition::Ruleset(diagram) = self.read(text, written)? else { return Ok(()) };
        diagram.check().map_err(|illegal| Error::from(illegal).at(written.whole.clone()))
    }
}
