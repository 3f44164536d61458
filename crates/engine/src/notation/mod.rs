//! Reading and writing positions. [`Position::read`](crate::Position::read) is the way in; this
//! module has the few helpers that work on the text alone.

mod characters;
mod functions;
mod group;
mod latex;
mod lexer;
mod names;
mod numeral;
mod parser;
mod term;
mod token;
pub(crate) mod write;

pub(crate) use parser::read;

use crate::{Error, Number};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use token::{Kind, Token};

pub(crate) fn read_number(text: &str) -> Result<Number, Error> {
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

/// The bytes of each use of a name that `text` does not define, such as a template's variables.
pub fn free_names(text: &str) -> Result<Vec<Range<usize>>, Error> {
    let tokens = lexer::tokens(text)?;
    let name = |token: &Token| (token.kind == Kind::Name).then(|| &text[token.span()]);
    let defining = tokens.windows(2).filter(|pair| pair[1].kind == Kind::Assign);
    let defined: crate::Map<_, ()> =
        defining.filter_map(|pair| Some((name(&pair[0])?, ()))).collect();
    let is_free = |&index: &usize| {
        let is_reserved = tokens.get(index + 1).is_some_and(Token::opens_arguments)
            || (index > 0 && tokens[index - 1].kind == Kind::Dot);
        name(&tokens[index]).is_some_and(|name| !is_reserved && !defined.contains_key(name))
    };
    Ok((0..tokens.len()).filter(is_free).map(|index| tokens[index].span()).collect())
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
