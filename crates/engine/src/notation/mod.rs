//! Reading and writing positions. [`Position::read`](crate::Position::read) is the way in; this
//! module has the few helpers that work on the text alone.

#![expect(clippy::wildcard_enum_match_arm, reason = "a token that no rule takes is an error")]

mod chain;
mod characters;
mod formula;
mod functions;
mod group;
mod latex;
mod lexer;
mod names;
mod notices;
mod numeral;
mod operators;
mod parser;
mod plain;
mod repair;
mod roles;
mod slips;
mod sum;
mod template;
mod term;
mod token;
mod tree;
mod uptimal;

pub use chain::{Chain, is_comparison};
pub use sum::WrittenSum;
pub use template::{Template, free_names};
pub use tree::TreeEdit;

use crate::{Position, Store};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use math::{Error, Number};
use token::{Kind, Token};

impl Position {
    /// Reads `text`, in any spelling of the notation.
    pub fn read(text: &str, store: &mut Store) -> Result<Self, Error> {
        let mut read = || {
            if let Some(position) = plain::read(text, store) {
                return Ok(position);
            }
            let tokens = lexer::tokens(text)?;
            let (mut position, layout) = parser::parse(text, &tokens, store)?;
            layout.refuse()?;
            position.source.notices.extend(notices::find(text, &tokens));
            Ok(position)
        };
        let mut position =
            read().map_err(|error| repair::vetted(error, text, &repair::position))?;
        position.compute_stop_ranks(store);
        Ok(position)
    }
}

/// A number as people type it: `-7/2`, `0.25` or `4½`.
pub fn read_number(text: &str) -> Result<Number, Error> {
    let tokens = lexer::tokens(text).map_err(|mut error| {
        // They are meant for positions.
        error.take_fixes();
        error
    })?;
    let kinds: Vec<_> = tokens.iter().map(|token| &token.kind).collect();
    match kinds[..] {
        [Kind::Number(number), Kind::End] | [Kind::Plus, Kind::Number(number), Kind::End] => {
            Ok(number.clone())
        }
        [Kind::Minus, Kind::Number(number), Kind::End] => Ok(-number),
        _ => Err(Error::notation(0..text.len(), "Write a number such as 2, 1/3 or 0.25.")),
    }
}

/// `text` with brackets around it if it needs them to be one term of a sum, as `4|0` does.
pub fn as_term(text: &str) -> String {
    let tokens = lexer::tokens(text).unwrap_or_default();
    let has = |wanted: fn(&Kind) -> bool| {
        Token::outside_brackets(&tokens).any(|index| wanted(&tokens[index].kind))
    };
    let text = text.trim();
    if has(|kind| matches!(kind, Kind::Bar(_))) {
        format!("{{{text}}}")
    } else if has(|kind| matches!(kind, Kind::Infix(_))) {
        format!("({text})")
    } else {
        text.into()
    }
}
