//! What the parser must be told of the games that are drawn in quotes, as in `Domineering("..")`.

use crate::error::{Error, Mendable};
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameName {
    pub name: &'static str,
    /// What one of its diagrams is called: a grid, a strip or a graph.
    pub layout: &'static str,
    /// Rows that show how a position is written.
    pub sample: &'static str,
    /// Go is no ruleset: play in it can repeat, and it has no shorthand.
    pub is_ruleset: bool,
}

impl GameName {
    /// It stands for every game whose rules are in the text.
    pub const OWN: Self = Self { name: "rules", layout: "grid", sample: "xo|ox", is_ruleset: true };
}

/// The bytes of a `rules(…)`, and of its name if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenRules {
    pub name: Option<Range<usize>>,
    pub span: Range<usize>,
}

/// The part of a text that draws a position of `game`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenDiagram {
    pub game: GameName,
    /// The rules, if they are the user's own.
    pub own_rules: Option<WrittenRules>,
    /// The bytes between the quotes, or those of the shorthand.
    pub span: Range<usize>,
    /// Whether it is written like `Grid.Empty(3,4)`.
    pub is_shorthand: bool,
    /// The bytes from the name of the game to the closing bracket.
    pub whole: Range<usize>,
}

pub trait GameNames {
    fn named(&self, name: &str) -> Option<GameName>;

    /// The first is the one that messages take as their example.
    fn rulesets(&self) -> Vec<GameName>;

    /// `rows` as a whole term of `ruleset`, if they draw more than one of its cells.
    fn term_of_rows(&self, ruleset: GameName, rows: &str) -> Option<String>;

    /// What goes in the brackets of `game` for its usual first position of this size, if it has one.
    /// `game` is a name, or `rules(…)`.
    fn opening_of_size(&self, game: &str, rows: usize, columns: usize) -> Option<String>;

    /// `rows` with an empty cell for each space, if that is what its spaces may stand for. `game`
    /// is a name, or `rules(…)`.
    fn with_spaces_as_cells(&self, game: &str, rows: &str) -> Option<String>;
}

pub trait Games: GameNames {
    type Diagram;
    /// A fault in a diagram, or in the text around it.
    type Error: From<Error> + Mendable;

    /// `text` is the whole text, which the span of `diagram` and of any error point into.
    fn read(&self, text: &str, diagram: &WrittenDiagram) -> Result<Self::Diagram, Self::Error>;

    /// Fails if `rules` have a mistake.
    fn check_rules(&self, text: &str, rules: &WrittenRules) -> Result<(), Self::Error>;

    /// Like [`Games::read`], and also fails if the rules do not allow the position.
    fn check(&self, text: &str, diagram: &WrittenDiagram) -> Result<(), Self::Error>;
}

/// The ruleset that messages take as their example.
pub(crate) fn example_ruleset(games: &dyn GameNames) -> &'static str {
    games.rulesets().first().map_or("Game", |ruleset| ruleset.name)
}
