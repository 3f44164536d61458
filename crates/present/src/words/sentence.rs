//! A sentence whose parts are marked, so that the page can colour them and define its terms.

use super::glossary::Term;
use super::wording::Wording;
use math::Player;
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

/// Words in their tones. No part is empty. Its `Display` is the plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub Vec<(Tone, String)>);

impl Sentence {
    /// One that starts with the running text `words`.
    pub fn new(words: impl Into<String>) -> Self {
        Self::default().say(words)
    }

    /// Adds running text.
    pub fn say(self, words: impl Into<String>) -> Self {
        self.with(Tone::Plain, words.into())
    }

    /// Adds a position's label.
    pub fn game(self, label: impl Into<String>) -> Self {
        self.with(Tone::Game, label.into())
    }

    /// Adds the words or the number that answer the question.
    pub fn answer(self, words: impl Into<String>) -> Self {
        self.with(Tone::Answer(None), words.into())
    }

    /// Adds what `player` gets.
    pub fn result(self, player: Player, words: String) -> Self {
        self.with(Tone::Answer(Some(player)), words)
    }

    /// Adds `player`'s name.
    pub fn player(self, player: Player, wording: Wording) -> Self {
        self.with(Tone::Player(player), wording.name(player).into())
    }

    /// Adds `words` that open the definition with this `key` in the glossary.
    pub fn term(self, key: &'static str, words: impl Into<String>) -> Self {
        debug_assert!(Term::find(key).is_some(), "the glossary has no entry for {key}");
        self.with(Tone::Term(key), words.into())
    }

    /// Adds a term of art that is spelled as its `key` is.
    pub fn mention(self, key: &'static str) -> Self {
        self.term(key, key)
    }

    /// Adds all of `more`.
    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Adds all of `more`, if there is any.
    pub fn then_any(self, more: Option<Self>) -> Self {
        match more {
            Some(more) => self.then(more),
            None => self,
        }
    }

    /// The same words, with only the first mention of each term marked.
    pub(super) fn without_repeated_terms(mut self) -> Self {
        for index in 0..self.0.len() {
            let (tone, _) = self.0[index];
            let is_repeated = self.0[..index].iter().any(|&(earlier, _)| earlier == tone);
            if matches!(tone, Tone::Term(_)) && is_repeated {
                self.0[index].0 = Tone::Plain;
            }
        }
        self
    }

    fn with(mut self, tone: Tone, words: String) -> Self {
        if !words.is_empty() {
            self.0.push((tone, words));
        }
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (_, words) in &self.0 {
            formatter.write_str(words)?;
        }
        Ok(())
    }
}
