//! Reading and writing positions. [`Position::read`](crate::Position::read) is the way in; this
//! module has the few helpers that work on the text alone.

#![expect(clippy::wildcard_enum_match_arm, reason = "a token that no rule takes is an error")]

mod characters;
mod functions;
mod group;
mod latex;
mod lexer;
mod names;
mod numeral;
mod parser;
mod sum;
mod template;
mod term;
mod token;
pub(crate) mod write;

pub use sum::WrittenSum;
pub use template::{Template, free_names};

use crate::{Error, Number, Position, Store};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;
use token::{Kind, Token};

impl Position {
    /// Reads `text`, in any spelling of the notation.
    pub fn read(text: &str, store: &mut Store) -> Result<Self, Error> {
        parser::parse(text, &lexer::tokens(text)?, store)
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tokens = lexer::tokens(text)?;
        let kinds: Vec<_> = tokens.iter().map(|token| &token.kind).collect();
        match kinds[..] {
            [Kind::Number(number), Kind::End] | [Kind::Plus, Kind::Number(number), Kind::End] => {
                Ok(number.clone())
            }
            [Kind::Minus, Kind::Number(number), Kind::End] => Ok(-number),
            _ => Err(Error::notation(0..text.len(), "Write a number such as 2, 1/3 or 0.25.")),
        }
    }
}

/// `text` with braces around it if it needs them to be one term of a sum, as `4|0` does.
pub fn as_term(text: &str) -> String {
    let mut depth = 0;
    let mut is_bare_bar = |token: &Token| {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            _ => {}
        }
        depth == 0 && matches!(token.kind, Kind::Bar(_))
    };
    let bare = lexer::tokens(text).is_ok_and(|tokens| tokens.iter().any(&mut is_bare_bar));
    if bare { format!("{{{}}}", text.trim()) } else { text.trim().into() }
}
