//! A ruleset's own words, where they depend on what the reader calls the players and the measures.

use alloc::string::String;
use math::Player;

#[derive(Clone, Copy, Debug)]
pub enum Phrase {
    /// Words that name no player.
    Fixed(&'static str),
    /// Words that are written from the names of Left and of Right.
    Naming(fn(&str, &str) -> String),
    NameOf(Player),
    /// A title that gives a position's temperature.
    Temperature(i64),
}
