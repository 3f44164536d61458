//! Canonical values, as the field prints them.

use super::symbols::{self, Symbol};
use super::writer::{Writer, Written, readable_text, whole_text};
use super::{Label, Style};
use crate::Store;
use alloc::format;
use alloc::string::{String, ToString};
use math::{Limit, Number, Player, Sides};
use theory::Game;
use theory::values::{NamedInfinitesimal, UpStar};

/// A value that takes more characters than this as a tree has names for its shared parts.
const LONGEST_TREE: usize = 2000;

const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The characters of [`Store::text_in_braces`]: room for ten options that are each a long tree.
const LONGEST_TO_EDIT: usize = 10 * LONGEST_TREE;

impl Store {
    /// `game` as text that reads back. A form that would be long as a tree has names for its
    /// shared parts. It fails only if even that is past the size limit for input.
    pub fn text(&mut self, game: Game, style: Style) -> Result<String, Limit> {
        if let Some(tree) = whole_text(self, style, LONGEST_TREE, &|writer| writer.game(game)) {
            return Ok(tree);
        }
        readable_text(self, style, &|writer| writer.game_with_shared_parts(game))
    }

    /// The canonical options of `game` in braces, even if it has a shorter spelling such as `↑`.
    /// `None` if that would be too long to edit.
    pub fn text_in_braces(&mut self, game: Game) -> Option<String> {
        whole_text(self, Style::Plain, LONGEST_TO_EDIT, &|writer| {
            let options = Sides::new(|player| writer.store.options(game, player));
            writer.braces(&options.left, &options.right, &Writer::game)
        })
    }

    /// `game` in at most `room` characters, with `…` for what does not fit.
    pub fn label(&mut self, game: Game, room: usize) -> String {
        self.abridged(game, room).text
    }

    /// Like [`Store::label`], and tells whether anything was left out.
    pub fn abridged(&mut self, game: Game, room: usize) -> Label {
        Label::fitted(self, room, &|writer| writer.game(game))
    }
}

impl Writer<'_> {
    pub(super) fn number(&mut self, number: &Number) -> Written {
        self.shows_value = true;
        if number.is_negative() {
            self.symbol(&symbols::NEGATIVE)?;
        }
        if self.style == Style::Latex && !number.is_integer() {
            let (numerator, denominator) = number.abs().as_fraction();
            return self.put(&format!("\\frac{{{numerator}}}{{{denominator}}}"));
        }
        self.put(&number.abs().to_string())
    }

    pub(super) fn game(&mut self, game: Game) -> Written {
        if let Some((number, infinitesimal)) = self.store.values.as_number_up_star(game) {
            return self.number_up_star(&number.clone(), infinitesimal);
        }
        match self.part_numbers.get(&game) {
            Some(&number) => self.part_name(number),
            None => self.game_in_full(game),
        }
    }

    pub(super) fn part_name(&mut self, number: usize) -> Written {
        self.put(&format!("G{number}"))
    }

    /// `game` itself and not its name as a shared part. It is no number plus ups and stars.
    pub(super) fn game_in_full(&mut self, game: Game) -> Written {
        if let Some(size) = self.store.values.as_switch(game) {
            return self.switch(&size.clone());
        }
        if self.style == Style::Spaced
            && let Some(infinitesimal) = self.store.values().as_named(game)
        {
            let number = self.store.stop(game, Player::Left).clone();
            return self.number_plus_named(&number, infinitesimal);
        }
        let left_options = self.store.options(game, Player::Left);
        let right_options = self.store.options(game, Player::Right);
        self.braces(&left_options, &right_options, &Self::game)
    }

    fn switch(&mut self, size: &Number) -> Written {
        self.symbol(&symbols::PLUS_OR_MINUS)?;
        if self.style != Style::CgSuite || size.is_integer() {
            return self.number(size);
        }
        self.put("(")?;
        self.number(size)?;
        self.put(")")
    }

    fn number_plus_named(&mut self, number: &Number, infinitesimal: NamedInfinitesimal) -> Written {
        self.shows_value = true;
        if !number.is_zero() {
            self.number(number)?;
        }
        match infinitesimal {
            NamedInfinitesimal::Tiny(owner, size) => {
                if !number.is_zero() {
                    self.put(" + ")?;
                }
                self.put(owner.pick("Tiny(", "Miny("))?;
                self.game(size)?;
                self.put(")")
            }
            NamedInfinitesimal::Uptimal(uptimal, has_star) => {
                self.symbol(uptimal.owner.pick(&symbols::UP, &symbols::DOWN))?;
                let order = uptimal.order.to_string();
                let order = if uptimal.is_sum { format!("[{order}]") } else { superscript(&order) };
                self.put(&order)?;
                if has_star {
                    self.symbol(&symbols::STAR)?;
                }
                Ok(())
            }
        }
    }

    fn number_up_star(&mut self, number: &Number, infinitesimal: UpStar) -> Written {
        self.shows_value = true;
        if infinitesimal == UpStar::ZERO {
            return self.number(number);
        }
        if !number.is_zero() {
            self.number(number)?;
            self.symbol(&symbols::PLUS_INFINITESIMAL)?;
        }
        let UpStar { ups, nimber } = infinitesimal;
        match ups {
            0 => {}
            2 => self.symbol(&symbols::DOUBLE_UP)?,
            -2 => self.symbol(&symbols::DOUBLE_DOWN)?,
            1.. => self.symbol_with_count(&symbols::UP, ups.unsigned_abs())?,
            ..0 => self.symbol_with_count(&symbols::DOWN, ups.unsigned_abs())?,
        }
        if nimber > 0 {
            self.symbol_with_count(&symbols::STAR, nimber)?;
        }
        Ok(())
    }

    /// `↑3` or `*2`. A count of 1 goes without saying.
    fn symbol_with_count(&mut self, symbol: &Symbol, count: u32) -> Written {
        self.symbol(symbol)?;
        if count > 1 {
            self.put(&count.to_string())?;
        }
        Ok(())
    }
}

fn superscript(digits: &str) -> String {
    digits.bytes().map(|digit| SUPERSCRIPT_DIGITS[usize::from(digit - b'0')]).collect()
}
