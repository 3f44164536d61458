//! Reads the conditions on a template's variables: `a > b >= c, d != 0`.

use super::ranges::Variable;
use super::typed_text::{TypedText, clauses};
use api::census::CensusError;
use api::{Failure, Field};
use math::Number;
use std::cmp::Ordering;
use syntax::read_number;

const BETWEEN_ORDERINGS: &[char] = &[',', ';', '\n'];
const SIGN_CHARACTERS: [char; 7] = ['<', '>', '=', '!', '≤', '≥', '≠'];

/// One sign of an ordering, with what stands on each side of it.
pub(super) struct Condition {
    left: Operand,
    right: Operand,
    accepts: fn(Ordering) -> bool,
}

enum Operand {
    Variable(usize),
    Constant(Number),
}

impl Condition {
    /// The index of the variable after which it can be tested. With only constants, it is the first.
    pub(super) fn last_variable(&self) -> usize {
        self.left.variable().max(self.right.variable()).unwrap_or(0)
    }

    pub(super) fn is_met_by(&self, values: &[Number]) -> bool {
        (self.accepts)(self.left.value(values).cmp(self.right.value(values)))
    }
}

impl Operand {
    fn variable(&self) -> Option<usize> {
        match self {
            Self::Variable(index) => Some(*index),
            Self::Constant(_) => None,
        }
    }

    fn value<'a>(&'a self, values: &'a [Number]) -> &'a Number {
        match self {
            Self::Variable(index) => &values[*index],
            Self::Constant(number) => number,
        }
    }
}

pub(super) fn read_orderings(
    text: &str,
    variables: &[Variable],
) -> Result<Vec<Condition>, Failure> {
    let typed = TypedText { field: Field::Orderings, text };
    let mut conditions = Vec::new();
    for ordering in clauses(text, BETWEEN_ORDERINGS) {
        let malformed = || typed.refuse(ordering, CensusError::MalformedOrdering);
        let first_sign = ordering.find(SIGN_CHARACTERS).ok_or_else(malformed)?;
        let (mut left, mut rest) = ordering.split_at(first_sign);
        while !rest.is_empty() {
            let after_sign = rest.trim_start_matches(SIGN_CHARACTERS);
            let sign = &rest[..rest.len() - after_sign.len()];
            let next_sign = after_sign.find(SIGN_CHARACTERS).unwrap_or(after_sign.len());
            let right = &after_sign[..next_sign];
            if left.trim().is_empty() || right.trim().is_empty() {
                return Err(malformed());
            }
            conditions.push(Condition {
                accepts: test_of(sign).ok_or_else(malformed)?,
                left: operand(typed, left.trim(), variables)?,
                right: operand(typed, right.trim(), variables)?,
            });
            left = right;
            rest = &after_sign[next_sign..];
        }
    }
    Ok(conditions)
}

fn test_of(sign: &str) -> Option<fn(Ordering) -> bool> {
    match sign {
        "<" => Some(Ordering::is_lt),
        "<=" | "≤" => Some(Ordering::is_le),
        ">" => Some(Ordering::is_gt),
        ">=" | "≥" => Some(Ordering::is_ge),
        "=" | "==" => Some(Ordering::is_eq),
        "!=" | "≠" | "<>" => Some(Ordering::is_ne),
        _ => None,
    }
}

fn operand(typed: TypedText, part: &str, variables: &[Variable]) -> Result<Operand, Failure> {
    if let Some(index) = variables.iter().position(|variable| variable.name == part) {
        return Ok(Operand::Variable(index));
    }
    let unknown = |_| typed.refuse(part, CensusError::UnknownOperand(part.into()));
    read_number(part).map(Operand::Constant).map_err(unknown)
}
