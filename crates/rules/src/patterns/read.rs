//! Reads the rules of a game:
//!
//! ```text
//! rules     = "rules" "(" { player ":" { pattern } } ")"
//! player    = "left" | "right" | "both"
//! pattern   = drawing "->" drawing direction { direction }
//! direction = "east" | "south" | "west" | "north" | "any"
//! ```
//!
//! Words are in either case. A comma or a semicolon may follow any direction.

use super::error::{PatternError, PatternErrorKind as Kind};
use super::pattern::{Direction, EMPTY, FILLED, Pattern, Patterns, add_symbols};
use crate::geometry::grid::Grid;
use alloc::vec::Vec;
use core::ops::Range;
use math::Player;

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];
const ARROWS: [&str; 8] = ["->", "→", "-->", "=>", "–>", "—>", "−>", "⟶"];
const PLAYERS: [(&str, Option<Player>); 3] =
    [("left", Some(Player::Left)), ("right", Some(Player::Right)), ("both", None)];

struct Reader<'a> {
    /// The whole input, up to the end of the rules.
    text: &'a str,
    at: usize,
    /// The letters of the drawings so far, as they were typed.
    letters: Vec<u8>,
}

impl Patterns {
    /// Reads the `rules(…)` that has the bytes `span` of `text`.
    pub fn read(text: &str, span: Range<usize>) -> Result<Self, PatternError> {
        let mut reader = Reader { text: &text[..span.end], at: span.start, letters: Vec::new() };
        let is_opened = reader.eat_word("rules") && reader.eat("(");
        let written = if is_opened { reader.patterns()? } else { Vec::new() };
        if written.is_empty() || !reader.rest().is_empty() {
            return Err(Kind::NoPatterns.at(span));
        }
        Ok(Self::new(written))
    }
}

impl<'a> Reader<'a> {
    /// Those up to the closing bracket.
    fn patterns(&mut self) -> Result<Vec<Pattern>, PatternError> {
        let mut patterns = Vec::new();
        let mut live_symbols = Vec::new();
        let mut mover = None;
        loop {
            self.skip_separators();
            if self.eat(")") {
                return Ok(patterns);
            }
            if let Some(player) = self.player() {
                mover = Some(player);
                continue;
            }
            let start = self.at;
            let next = self.next_item();
            let is_heading = self.text[next.end..].trim_start().starts_with(':');
            let (Some(mover), false) = (mover, is_heading) else {
                return Err(Kind::MissingPlayer.at(next));
            };
            let pattern = self.pattern(mover)?;
            add_symbols(&pattern.before, &mut live_symbols);
            patterns.push(pattern);
            if patterns.len() > Patterns::MOST || live_symbols.len() > Patterns::MOST_LIVE_SYMBOLS {
                return Err(Kind::TooLarge.at(start..self.at));
            }
        }
    }

    fn player(&mut self) -> Option<Option<Player>> {
        let &(_, player) = PLAYERS.iter().find(|(name, _)| self.is_at_word(name))?;
        self.at = self.next_item().end;
        self.eat(":");
        Some(player)
    }

    fn pattern(&mut self, mover: Option<Player>) -> Result<Pattern, PatternError> {
        let (before, first_span) = self.drawing()?;
        if !ARROWS.iter().any(|arrow| self.eat(arrow)) {
            return Err(Kind::MissingArrow.at(self.next_item()));
        }
        let (after, span) = self.drawing()?;
        if (before.rows(), before.columns()) != (after.rows(), after.columns()) {
            return Err(Kind::SizesDiffer.at(span));
        }
        if before == after {
            return Err(Kind::NoChange.at(first_span.start..span.end));
        }
        let mut directions = self.directions()?;
        if directions.is_empty() {
            // One cell looks the same from every side.
            if before.area() > 1 {
                return Err(Kind::MissingDirection.at(span));
            }
            directions.extend(Direction::ALL);
        }
        Ok(Pattern { mover, before, after, directions })
    }

    fn directions(&mut self) -> Result<Vec<Direction>, PatternError> {
        let mut is_named = [false; 4];
        loop {
            let word = self.next_item();
            let mut is_direction = false;
            for (direction, is_named) in Direction::ALL.iter().zip(&mut is_named) {
                if self.is_at_word(direction.name()) || self.is_at_word("any") {
                    *is_named = true;
                    is_direction = true;
                }
            }
            if is_direction || (is_named.contains(&true) && self.is_at_word("and")) {
                self.at = word.end;
                self.skip_separators();
                continue;
            }
            // With no colon, `left` and `right` are more likely meant as directions.
            let is_heading = self.text[word.end..].trim_start().starts_with(':');
            if self.rest().starts_with(char::is_alphabetic) && !is_heading {
                return Err(Kind::UnknownDirection.at(word));
            }
            return Ok(Direction::ALL.into_iter().filter(|&way| is_named[way as usize]).collect());
        }
    }

    /// With its bytes, from one quotation mark to the other.
    fn drawing(&mut self) -> Result<(Grid, Range<usize>), PatternError> {
        let opening = self.next_item();
        let Some(inside) = self.rest().strip_prefix(QUOTES) else {
            return Err(Kind::MissingDrawing.at(opening));
        };
        let length = inside.find(QUOTES).filter(|&length| !inside[..length].contains(['>', '→']));
        let rows = &inside[..length.ok_or(Kind::UnclosedDrawing.at(opening.clone()))?];
        self.at += rows.len() + opening.len();
        self.at = self.next_item().end;
        let span = opening.start..self.at;
        let mut symbols = Vec::new();
        let mut columns = 0;
        let mut row_start = opening.end;
        for row in rows.split(['|', '\n']) {
            let length_before = symbols.len();
            self.row(row, row_start, row.len() < rows.len(), &mut symbols)?;
            row_start += row.len() + 1;
            let length = symbols.len() - length_before;
            if columns == 0 {
                columns = length;
            } else if length != columns && length > 0 {
                return Err(Kind::RaggedDrawing.at(span));
            }
        }
        if columns == 0 {
            return Err(Kind::MissingDrawing.at(span));
        }
        if !Grid::may_have_size(symbols.len() / columns, columns) {
            return Err(Kind::TooLarge.at(span));
        }
        Ok((Grid::from_symbols(columns, symbols), span))
    }

    /// A space may be meant for an empty cell, unless it only sets one of several rows apart.
    fn row(
        &mut self,
        row: &str,
        start: usize,
        is_one_of_several: bool,
        symbols: &mut Vec<u8>,
    ) -> Result<(), PatternError> {
        let cells = if is_one_of_several { row.trim() } else { row };
        let start = start + if is_one_of_several { row.len() - row.trim_start().len() } else { 0 };
        for (index, typed) in cells.char_indices() {
            let span = start + index..start + index + typed.len_utf8();
            match typed {
                '.' | '·' | '□' => symbols.push(EMPTY),
                '…' => symbols.extend([EMPTY; 3]),
                '#' | '■' => symbols.push(FILLED),
                '\\' if cells[index..].starts_with("\\#") => {}
                'a'..='z' | 'A'..='Z' => {
                    let letter = typed as u8;
                    if self.letters.contains(&(letter ^ b'a' ^ b'A')) {
                        return Err(Kind::LetterInBothCases(typed).at(span));
                    }
                    if !self.letters.contains(&letter) {
                        self.letters.push(letter);
                    }
                    symbols.push(letter.to_ascii_lowercase());
                }
                _ => return Err(Kind::UnknownSymbol(typed).at(span)),
            }
        }
        Ok(())
    }

    /// Passes space and comments, and gives what follows.
    fn rest(&mut self) -> &'a str {
        let mut rest = self.text[self.at..].trim_start();
        while rest.starts_with("//") {
            rest = rest.trim_start_matches(|typed| typed != '\n' && typed != '\r').trim_start();
        }
        self.at = self.text.len() - rest.len();
        rest
    }

    /// The bytes of the next word, or else of the next character.
    fn next_item(&mut self) -> Range<usize> {
        let rest = self.rest();
        let word = rest.len() - rest.trim_start_matches(char::is_alphabetic).len();
        let character = rest.chars().next().map_or(0, char::len_utf8);
        self.at..self.at + word.max(character)
    }

    fn is_at_word(&mut self, word: &str) -> bool {
        let next = self.next_item();
        self.text[next].eq_ignore_ascii_case(word)
    }

    fn eat_word(&mut self, word: &str) -> bool {
        let is_there = self.is_at_word(word);
        if is_there {
            self.at += word.len();
        }
        is_there
    }

    fn eat(&mut self, sign: &str) -> bool {
        let is_there = self.rest().starts_with(sign);
        if is_there {
            self.at += sign.len();
        }
        is_there
    }

    fn skip_separators(&mut self) {
        while self.eat(",") || self.eat(";") {}
    }
}
