//! Reads the ranges and orderings of a template's variables.

use crate::{Failure, Field};
use math::Number;
use std::cmp::Ordering;

const RANGE_HELP: &str =
    "A range looks like b, c in 0..8, or d in 0..4 step 1/2. Part ranges with “;”.";

pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    pub(super) from: Number,
    pub(super) step: Number,
    pub(super) count: Number,
}

pub(super) enum Operand {
    Variable(usize),
    Constant(Number),
}

pub(super) struct Condition {
    pub(super) operands: [Operand; 2],
    pub(super) accepts: fn(Ordering) -> bool,
}

/// A field's text, which turns a complaint about a slice of it into a failure with a place.
#[derive(Clone, Copy)]
struct Source<'a>(Field, &'a str);

impl Source<'_> {
    fn complain(self, part: &str, cause: impl Into<String>) -> Failure {
        let start = part.as_ptr().addr() - self.1.as_ptr().addr();
        Failure::in_field(self.0, self.1, start..start + part.len(), cause)
    }

    fn number(self, part: &str) -> Result<Number, Failure> {
        let part = part.trim();
        syntax::read_number(part).map_err(|error| self.complain(part, error.to_string()))
    }
}

fn split_at_any<'a>(text: &'a str, separators: &[&str]) -> Option<(&'a str, &'a str)> {
    separators.iter().find_map(|separator| text.split_once(separator))
}

fn clauses<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(separators).map(str::trim).filter(|clause| !clause.is_empty())
}

const AFTER_NAMES: [&str; 4] = [" in ", "∈", "=", ":"];

/// The names that the ranges in `text` are for.
pub(super) fn declared(text: &str) -> Vec<&str> {
    let lists = clauses(text, &[';', '\n']).filter_map(|it| split_at_any(it, &AFTER_NAMES));
    lists.flat_map(|(listed, _)| clauses(listed, &[',', ' '])).collect()
}

/// `names` are the template's variables, and each must get one range.
pub(super) fn ranges<'a>(text: &'a str, names: &[&str]) -> Result<Vec<Variable<'a>>, Failure> {
    let source = Source(Field::Ranges, text);
    let mut variables: Vec<Variable> = Vec::new();
    for clause in clauses(text, &[';', '\n']) {
        let shape = || source.complain(clause, RANGE_HELP);
        let (listed, values) = split_at_any(clause, &AFTER_NAMES).ok_or_else(shape)?;
        let (values, step) = split_at_any(values, &["step", " by "]).unwrap_or((values, "1"));
        let (from, to) = split_at_any(values, &["...", "..", "…", " to "]).ok_or_else(shape)?;
        if to.contains(',') {
            return Err(shape());
        }
        let (from, to) = (source.number(from)?, source.number(to)?);
        let step = if step == "1" { Number::ONE } else { source.number(step)? };
        let Some(steps) = (&to - &from).checked_div(&step).filter(|_| step.is_positive()) else {
            return Err(source.complain(clause, "The step must be above 0."));
        };
        if steps.is_negative() {
            let cause = "This range is empty: it ends below its start.";
            return Err(source.complain(values.trim(), cause));
        }
        for name in clauses(listed, &[',', ' ']) {
            if !names.contains(&name) {
                let cause = format!("The template has no variable “{name}”.");
                return Err(source.complain(name, cause));
            }
            if variables.iter().any(|variable| variable.name == name) {
                return Err(source.complain(name, format!("“{name}” has two ranges.")));
            }
            let count = steps.floor() + Number::ONE;
            variables.push(Variable { name, from: from.clone(), step: step.clone(), count });
        }
    }
    let is_ranged = |name: &str| variables.iter().any(|variable| variable.name == name);
    let Some(name) = names.iter().find(|name| !is_ranged(name)) else { return Ok(variables) };
    let failure = source.complain(text, format!("The variable “{name}” has no range."));
    let given: String = clauses(text, &[';', '\n']).flat_map(|clause| [clause, "; "]).collect();
    let missing: Vec<_> = names.iter().copied().filter(|name| !is_ranged(name)).collect();
    // Past six variables, nine values each would pass the limit on positions.
    let top = if names.len() <= 6 { 8 } else { usize::from(names.len() < 20) };
    Err(Failure { fixes: vec![format!("{given}{} in 0..{top}", missing.join(", "))], ..failure })
}

pub(super) fn conditions(text: &str, variables: &[Variable]) -> Result<Vec<Condition>, Failure> {
    const SIGNS: [char; 7] = ['<', '>', '=', '!', '≤', '≥', '≠'];
    let source = Source(Field::Orderings, text);
    let operand = |part: &str| {
        let part = part.trim();
        match variables.iter().position(|variable| variable.name == part) {
            Some(index) => Ok(Operand::Variable(index)),
            None => syntax::read_number(part).map(Operand::Constant).map_err(|_| {
                source.complain(part, format!("“{part}” is neither a variable nor a number."))
            }),
        }
    };
    let mut conditions = Vec::new();
    for clause in clauses(text, &[',', ';', '\n']) {
        let shape = || source.complain(clause, "An ordering looks like a > b >= c.");
        let (mut left, mut rest) = clause.split_at(clause.find(SIGNS).ok_or_else(shape)?);
        while !rest.is_empty() {
            let (sign, after) = rest.split_at(rest.len() - rest.trim_start_matches(SIGNS).len());
            let (right, after) = after.split_at(after.find(SIGNS).unwrap_or(after.len()));
            let accepts = match sign {
                _ if left.trim().is_empty() || right.trim().is_empty() => return Err(shape()),
                "<" => Ordering::is_lt,
                "<=" | "≤" => Ordering::is_le,
                ">" => Ordering::is_gt,
                ">=" | "≥" => Ordering::is_ge,
                "=" | "==" => Ordering::is_eq,
                "!=" | "≠" | "<>" => Ordering::is_ne,
                _ => return Err(shape()),
            };
            conditions.push(Condition { operands: [operand(left)?, operand(right)?], accepts });
            (left, rest) = (right, after);
        }
    }
    Ok(conditions)
}
