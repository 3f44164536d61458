//! A sentence whose parts are marked, so that the page can colour them and define its terms.

use super::{Term, name, number};
use math::{Number, Player};
use std::fmt;

/// How a part of a [`Sentence`] is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// As running text.
    Plain,
    /// As a position.
    Game,
    /// As the answer, in the colour of the player whose result it is, if it is one's.
    Answer(Option<Player>),
    /// As this player's name.
    Player(Player),
    /// As the term of art that has this key in the glossary.
    Term(&'static str),
}

/// Words in their tones. Its `Display` is the plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub Vec<(Tone, String)>);

impl Sentence {
    /// One that starts with `words`.
    pub fn new(words: impl Into<String>) -> Self {
        Self::default().say(words)
    }

    /// `prose`, with the first mention of each term of art marked.
    pub fn glossed(prose: &str) -> Self {
        let (mut sentence, mut said) = (Self::default(), 0);
        for (place, key) in Term::mentions(prose) {
            sentence = sentence.say(&prose[said..place.start]).term(key, &prose[place.clone()]);
            said = place.end;
        }
        sentence.say(&prose[said..])
    }

    fn with(mut self, tone: Tone, words: String) -> Self {
        self.0.extend((!words.is_empty()).then_some((tone, words)));
        self
    }

    /// Adds running text.
    pub fn say(self, words: impl Into<String>) -> Self {
        self.with(Tone::Plain, words.into())
    }

    /// Adds a position's label.
    pub fn game(self, label: impl Into<String>) -> Self {
        self.with(Tone::Game, label.into())
    }

    /// Adds a number that answers the question.
    pub fn answer(self, value: &Number) -> Self {
        self.with(Tone::Answer(None), number(value))
    }

    /// Adds words that answer the question.
    pub fn stress(self, words: impl Into<String>) -> Self {
        self.with(Tone::Answer(None), words.into())
    }

    /// Adds what `player` gets.
    pub fn result(self, player: Player, value: &Number) -> Self {
        self.owned(player, number(value))
    }

    /// Adds words for what `player` gets.
    pub fn owned(self, player: Player, words: String) -> Self {
        self.with(Tone::Answer(Some(player)), words)
    }

    /// Adds `player`'s name.
    pub fn player(self, player: Player) -> Self {
        self.with(Tone::Player(player), name(player).into())
    }

    /// Adds `words` that open the definition with this `key`.
    pub fn term(self, key: &'static str, words: impl Into<String>) -> Self {
        self.with(Tone::Term(key), words.into())
    }

    /// Adds all of `more`.
    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, words)| f.write_str(words))
    }
}
