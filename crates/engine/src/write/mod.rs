//! Values and forms as text that reads back, or as a short label that may leave parts out.

mod form;
mod kos;
mod shared;
mod value;

use crate::Store;
use alloc::string::String;
use math::{Limit, Map, limit};
use theory::Game;

/// A spelling of the notation. Every one reads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `{1/2*|-1}`.
    Plain,
    /// `{1/2* | −1}`, for reading on a page. Tinies and uptimals go by their names.
    Spaced,
    /// `\{\frac{1}{2}{\ast} \mid -1\}`.
    Latex,
    /// `{1/2+*|-1}`, in ASCII alone.
    CgSuite,
}

/// A position in a limited number of characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The text, with `…` for what does not fit.
    pub text: String,
    /// Whether anything was left out.
    pub is_shortened: bool,
}

/// The text did not fit.
pub(crate) struct Full;

type Written = Result<(), Full>;

/// Deeper than this, a tree could pass the reader's nesting limit.
const DEEPEST: usize = limit::NESTING - 4;
/// The most options or terms that a label lists before it leaves the rest out.
const MOST_LISTED: usize = 3;
/// No line of text can be read to a greater depth.
const MOST_LEVELS: usize = 12;

pub(crate) struct Writer<'a> {
    store: &'a mut Store,
    style: Style,
    text: String,
    /// How many more characters fit.
    room: usize,
    depth: usize,
    has_value: bool,
    /// How many characters say something, unlike those that only join or stand for others.
    substance: usize,
    /// The depth from which a label leaves things out.
    elide_from: Option<usize>,
    /// The place in a list from which a label leaves things out.
    listed: Option<usize>,
    names: Map<Game, usize>,
}

impl<'a> Writer<'a> {
    fn new(store: &'a mut Store, style: Style, room: usize) -> Self {
        let (text, names) = (String::new(), Map::default());
        Self {
            store,
            style,
            text,
            room,
            depth: 0,
            has_value: false,
            substance: 0,
            elide_from: None,
            listed: None,
            names,
        }
    }

    /// All of what `write` writes, if that fits in `room` characters.
    fn whole(
        store: &mut Store,
        style: Style,
        room: usize,
        write: &dyn Fn(&mut Writer) -> Written,
    ) -> Option<String> {
        let mut writer = Writer::new(store, style, room);
        write(&mut writer).ok().map(|()| writer.text)
    }

    /// As much of what `write` writes as fits in `room` characters.
    fn label(store: &mut Store, room: usize, write: &dyn Fn(&mut Writer) -> Written) -> Label {
        if let Some(text) = Self::whole(store, Style::Spaced, room, write) {
            return Label { text, is_shortened: false };
        }
        let attempts = (1..=MOST_LISTED).map(|listed| Self::abridged(store, room, listed, write));
        // An outline with no value in it says less than the beginning of the whole text.
        let text = attempts
            .flatten()
            .max_by_key(|(substance, _)| *substance)
            .map_or_else(|| Self::beginning(store, room, write), |(_, text)| text);
        Label { text, is_shortened: true }
    }

    fn beginning(store: &mut Store, room: usize, write: &dyn Fn(&mut Writer) -> Written) -> String {
        let mut writer = Writer::new(store, Style::Spaced, room);
        let _ = write(&mut writer);
        writer.text.chars().take(room.saturating_sub(1)).chain(['…']).collect()
    }

    /// As many levels as fit with lists cut to `listed` items, and their substance, if they show a value.
    fn abridged(
        store: &mut Store,
        room: usize,
        listed: usize,
        write: &dyn Fn(&mut Writer) -> Written,
    ) -> Option<(usize, String)> {
        let fitting = (1..=MOST_LEVELS).map_while(|levels| {
            let mut writer = Writer::new(store, Style::Spaced, room);
            (writer.elide_from, writer.listed) = (Some(levels), Some(listed));
            write(&mut writer).ok()?;
            Some(writer.has_value.then_some((writer.substance, writer.text)))
        });
        fitting.last()?
    }

    fn put(&mut self, text: &str) -> Written {
        if self.elide_from.is_some() {
            self.substance += text.chars().filter(|&it| !"…,+ ".contains(it)).count();
        }
        self.text.push_str(text);
        let length = text.bytes().filter(|byte| byte & 0xc0 != 0x80).count();
        self.room = self.room.checked_sub(length).ok_or(Full)?;
        Ok(())
    }

    /// Writes the spelling for this style: plain, spaced, LaTeX or CGSuite.
    fn spell(&mut self, spellings: [&str; 4]) -> Written {
        self.put(spellings[self.style as usize])
    }

    fn minus(&mut self) -> Written {
        self.spell(["-", "−", "-", "-"])
    }

    fn deeper(&mut self, write: impl FnOnce(&mut Self) -> Written) -> Written {
        if self.elide_from == Some(self.depth) {
            return self.put("…");
        }
        if self.depth >= DEEPEST {
            return Err(Full);
        }
        self.depth += 1;
        write(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn list<T: Copy>(&mut self, items: &[T], write: &dyn Fn(&mut Self, T) -> Written) -> Written {
        for (index, &item) in items.iter().enumerate() {
            if index > 0 {
                self.spell([",", ", ", ", ", ","])?;
            }
            if self.listed == Some(index) {
                return self.put("…");
            }
            write(self, item)?;
        }
        Ok(())
    }

    fn braces<T: Copy>(
        &mut self,
        left: &[T],
        right: &[T],
        write: &dyn Fn(&mut Self, T) -> Written,
    ) -> Written {
        self.deeper(|writer| {
            writer.spell(["{", "{", "\\{", "{"])?;
            writer.list(left, write)?;
            writer.spell(["|", " | ", " \\mid ", "|"])?;
            writer.list(right, write)?;
            writer.spell(["}", "}", "\\}", "}"])
        })
    }
}

impl Store {
    /// `game` as text that reads back. A form that would be long as a tree has names for its
    /// shared parts. It fails only if even that is past the size limit for input.
    pub fn text(&mut self, game: Game, style: Style) -> Result<String, Limit> {
        const LONGEST_TREE: usize = 2000;
        Writer::whole(self, style, LONGEST_TREE, &|writer| writer.game(game))
            .or_else(|| {
                Writer::whole(self, style, limit::INPUT_BYTES, &|writer| writer.named(game))
            })
            .filter(|text| text.len() <= limit::INPUT_BYTES)
            .ok_or(Limit::Input)
    }

    /// `game` in at most `room` characters, with `…` for what does not fit.
    pub fn label(&mut self, game: Game, room: usize) -> String {
        self.abridged(game, room).text
    }

    /// Like [`Store::label`], and tells whether anything was left out.
    pub fn abridged(&mut self, game: Game, room: usize) -> Label {
        Writer::label(self, room, &|writer| writer.game(game))
    }
}
