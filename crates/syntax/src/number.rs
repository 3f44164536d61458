//! One number on its own.

use crate::error::{Error, Fault, Mendable};
use crate::lexer;
use crate::token::Kind;
use alloc::vec::Vec;
use math::Number;

/// A number as people type it: `-7/2`, `0.25` or `4½`.
pub fn read_number(text: &str) -> Result<Number, Error> {
    let tokens = lexer::position_tokens(text).map_err(|mut error| {
        // The lexer's fixes are meant for positions.
        error.replace_fixes(Vec::new());
        error
    })?;
    let number = match tokens.list[..] {
        [number, _end] => tokens.number(number),
        [sign, number, _end] if sign.kind == Kind::Plus => tokens.number(number),
        [sign, number, _end] if sign.kind == Kind::Minus => tokens.number(number).map(|size| -size),
        _ => None,
    };
    number.ok_or_else(|| Fault::NotANumber.at(0..text.len()))
}
