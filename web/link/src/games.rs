//! The Games view's part of a link.

use crate::Link;
use math::Player;
use rules::{Cell, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Games {
    /// The index of the content that is painted. One past the last joins vertices.
    pub brush: usize,
    /// The side that moves by itself.
    pub computer: Option<Player>,
    /// Whether play is shown with the best moves, and with how each other fares.
    pub has_hints: bool,
    /// Where the vertices of a graph were put by hand.
    pub places: Vec<Cell>,
    /// The cells of a move, or the end of an edge, that is half made.
    pub picked: Vec<Cell>,
    /// The position that play began from.
    pub began: Option<String>,
    /// The cells of the last move.
    pub last: Vec<Cell>,
    /// Its name.
    pub played: Option<String>,
    /// The cells that were covered in play, two for each move, by who did it and in reading order.
    pub covered: Vec<(Player, usize)>,
    /// The games that are not on show, at most one for each ruleset, as fragments of links.
    pub kept: Vec<String>,
}

impl Default for Games {
    fn default() -> Self {
        let (computer, places, picked, began, last, played, covered, kept) = Default::default();
        Self {
            brush: 1,
            has_hints: true,
            computer,
            places,
            picked,
            began,
            last,
            played,
            covered,
            kept,
        }
    }
}

impl Games {
    pub(crate) fn forget_position(&mut self) {
        self.picked.clear();
        (self.places, self.began, self.last, self.played, self.covered) = Default::default();
    }
}

impl Link {
    /// Puts the game on show aside, and takes up that of `rules`.
    pub fn switch_game(&mut self, rules: Rules, rules_of: impl Fn(&str) -> Option<Rules>) {
        let (old, mut kept) = (rules_of(&self.position), std::mem::take(&mut self.games.kept));
        let rules_in = |fragment: &str| rules_of(&Self::read(fragment).0.position);
        let own = kept.extract_if(.., |it| rules_in(it) == Some(rules)).last();
        kept.retain(|it| rules_in(it).is_some_and(|it| Some(it) != old));
        kept.extend(
            old.filter(|&it| first_position_of(it) != self.position).map(|_| self.game_alone()),
        );
        let own = own.map_or(Self::to(&first_position_of(rules)), |it| Self::read(&it).0);
        self.set_position(own.position);
        // A game in progress goes on with its own turn and its own opponent.
        let computer = if own.tool.is_some() { own.games.computer } else { self.games.computer };
        self.tool = own.tool.or(self.tool);
        self.games = Games { computer, has_hints: self.games.has_hints, kept, ..own.games };
    }

    fn game_alone(&self) -> String {
        let tool = self.tool.filter(|_| self.games.began.is_some());
        let games = Games { computer: tool.and(self.games.computer), ..self.games.clone() };
        Self { tool, games, ..Self::to(&self.position) }.write()[1..].into()
    }
}

/// The position that a ruleset opens on.
pub fn first_position_of(rules: Rules) -> String {
    let game = rules.description();
    format!("{}(\"{}\")", game.name, game.examples.first().map_or(game.sample, |it| it.1))
}
