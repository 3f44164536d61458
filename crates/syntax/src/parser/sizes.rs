//! The errors for a board that is given by numbers, as in `Cram 4x5` and `Clobber("xo"*20)`.

use super::cursor::Parser;
use crate::error::{Error, Fault};
use crate::games::GameName;
use crate::reader::quote;
use crate::token::Token;
use alloc::format;
use core::ops::Range;
use math::limit;

const BETWEEN_SIDES: [&str; 6] = ["x", "X", "×", "*", ",", "by"];
const REPEATING_SIGNS: [&str; 4] = ["*", "×", "x", "^"];

impl Parser<'_, '_> {
    /// The error for a size after the `name` of `game`, if there is one. It is read from the text,
    /// since the `x5` of `4x5` is one token.
    #[cold]
    pub(super) fn size_for_diagram(&self, name: Token, game: GameName) -> Option<Error> {
        let text = self.tree.text();
        let after_name = &text[name.span().end..];
        let in_brackets = after_any(&["("], after_name);
        let (rows, rest) = leading_count(in_brackets.unwrap_or(after_name))?;
        let (columns, mut rest) = leading_count(after_any(&BETWEEN_SIDES, rest)?)?;
        if in_brackets.is_some() {
            rest = after_any(&[")"], rest)?;
        }
        let size = name.span().end..text.len() - rest.len();
        let typed = quote(self.spelling(name));
        let fault = Fault::SizeForDiagram { typed, sample: game.sample.into() };
        let error = fault.at(name.span().start..size.end);
        let rules = self.tokens().own_rules(name).map_or(game.name, |own| &text[own.span]);
        Some(match self.games.opening_of_size(rules, rows, columns) {
            Some(opening) => error.offer(size, &format!("({opening})")),
            None => error,
        })
    }

    /// Fails if a count follows the quotation just read, which holds the bytes `rows`.
    pub(super) fn refuse_repeated_rows(&self, rows: Range<usize>) -> Result<(), Error> {
        let text = self.tree.text();
        let quotation = self.previous().span();
        let after_sign = after_any(&REPEATING_SIGNS, &text[quotation.end..]);
        let Some((count, rest)) = after_sign.and_then(leading_count) else { return Ok(()) };
        let end = text.len() - rest.len();
        let error = Fault::RowsRepeated.at(quotation.end..end);
        let cells = &text[rows];
        // Several rows could be repeated downwards or across.
        if cells.contains('|') || cells.len().saturating_mul(count) > limit::GRID_SIDE {
            return Err(error);
        }
        Err(error.offer(quotation.start..end, &format!("\"{}\"", cells.repeat(count))))
    }
}

/// What follows the one of `signs` with which `text` starts, after any spaces.
fn after_any<'t>(signs: &[&str], text: &'t str) -> Option<&'t str> {
    signs.iter().find_map(|sign| text.trim_start().strip_prefix(sign))
}

/// The number with which `text` starts, after any spaces, and what follows it.
fn leading_count(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let count: u32 = text[..text.len() - rest.len()].parse().ok()?;
    Some((count as usize, rest))
}
