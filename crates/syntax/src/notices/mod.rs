//! Finds text that reads, but that people often mean another way.

mod arithmetic;
mod reader;
mod separators;

use crate::notice::Notice;
use crate::token::{Kind, Tokens};
use alloc::vec::Vec;
use reader::Reader;

/// More would bury the position. Once these are mended, the next ones show.
const MOST_NOTICES: usize = 3;

/// `will_do` vets the text that each fix gives.
pub(crate) fn find(tokens: &Tokens, will_do: &dyn Fn(&str) -> bool) -> Vec<Notice> {
    let reader = Reader { tokens };
    let mut notices = Vec::new();
    if tokens.is_plain {
        // Every other doubt needs a sign that plain text lacks.
        notices.extend(reader.date());
        notices.extend(reader.decimal_commas());
    } else {
        notices.extend(reader.comment_of_numbers(will_do));
        notices.extend(reader.date());
        notices.extend(reader.second_column());
        notices.extend(reader.decimal_commas());
        let places = 0..tokens.list.len() - 1;
        notices.extend(places.filter_map(|place| at_token(&reader, place)).take(MOST_NOTICES));
        notices.extend(reader.double_bar());
    }
    notices.truncate(MOST_NOTICES);
    for notice in &mut notices {
        notice.fixes.retain(|fix| will_do(&fix.apply(tokens.text)));
    }
    notices
}

fn at_token(reader: &Reader, place: usize) -> Option<Notice> {
    match reader.token(place).kind {
        Kind::Name => reader.loose_subscript(place),
        _ if place == 0 => None,
        Kind::Star => reader.product(place).or_else(|| reader.bare_tiny(place)),
        Kind::Ups(_) => reader.power(place).or_else(|| reader.bare_tiny(place)),
        Kind::PlusMinus => reader.plus_minus(place),
        Kind::Colon => reader.colon(place),
        _ => None,
    }
}
