//! A template with its variables, and the positions that it stands for.

use super::variables::{self, Condition, Operand, Variable};
use super::{Pool, Pulse};
use crate::{Failure, Field};
use math::{Error, Number};
use std::fmt::Write;
use std::ops::{ControlFlow, Range};
use thermograph::{Position, Store};

const MOST_VARIABLES: usize = 26;
/// How many values and conditions may be tried while looking for what the orderings allow.
const MOST_TRIALS: usize = 60_000_000;
/// The most text that the positions of a pool may add up to.
const MOST_BYTES: usize = 100_000_000;

type Visitor<'a> = &'a mut dyn FnMut(&[Number]) -> ControlFlow<()>;

pub(super) struct Template<'a> {
    text: &'a str,
    tokens: thermograph::Template<'a>,
    /// Where each variable is used, and which.
    slots: Vec<(Range<usize>, usize)>,
    variables: Vec<Variable<'a>>,
    /// For each variable, the conditions that can be tested once it has its value.
    conditions: Vec<Vec<Condition>>,
    pulse: &'a Pulse,
    pub(super) size: usize,
}

impl<'a> Template<'a> {
    pub(super) fn read(
        text: &'a str,
        pool: &'a Pool,
        pulse: &'a Pulse,
        store: &mut Store,
    ) -> Result<Self, Failure> {
        let failure = |error| Failure::from_error(&error, text);
        let mut declared = variables::declared(&pool.ranges);
        // More than this is refused below, and each is compared with each token.
        declared.truncate(MOST_VARIABLES + 1);
        let tokens = thermograph::Template::read(text, &declared).map_err(failure)?;
        let uses: Vec<_> = tokens.uses().collect();
        let mut names = Vec::new();
        for span in &uses {
            if !names.contains(&&text[span.clone()]) {
                names.push(&text[span.clone()]);
            }
            if names.len() > MOST_VARIABLES {
                let cause = format!("This is past the limit of {MOST_VARIABLES} variables.");
                return Err(Failure::in_field(Field::Position, text, span.clone(), cause));
            }
        }
        let variables = variables::ranges(&pool.ranges, &names)?;
        let slot = |span: Range<usize>| {
            let index = variables.iter().position(|variable| variable.name == &text[span.clone()]);
            Some((span, index?))
        };
        let slots: Vec<_> = uses.into_iter().filter_map(slot).collect();
        tokens.fill(std::iter::repeat(&Number::ONE), store).map_err(failure)?;
        let mut conditions: Vec<_> = variables.iter().map(|_| Vec::new()).collect();
        for condition in variables::conditions(&pool.orderings, &variables)? {
            let index =
                |operand: &Operand| if let Operand::Variable(index) = operand { *index } else { 0 };
            let last = condition.operands.iter().map(index).max().unwrap_or(0);
            if let Some(list) = conditions.get_mut(last) {
                list.push(condition);
            }
        }
        let mut template = Self { text, tokens, slots, variables, conditions, pulse, size: 0 };
        template.size = template.count(&pool.ranges)?;
        Ok(template)
    }

    fn count(&self, ranges: &str) -> Result<usize, Failure> {
        let most = Pool::MAX_POSITIONS.min(MOST_BYTES / self.text.len().max(1));
        let product = self.variables.iter().fold(Number::ONE, |product, it| product * &it.count);
        let refuse = |size: String| {
            let limit = match most == Pool::MAX_POSITIONS {
                true => format!("{most} positions"),
                false => {
                    format!("{} MB of positions, or {most} of this length", MOST_BYTES / 1_000_000)
                }
            };
            let cause = format!("This pool has {size}, which is past the limit of {limit}.");
            Failure::in_field(Field::Ranges, ranges, 0..ranges.len(), cause)
        };
        if self.conditions.iter().all(Vec::is_empty) {
            let size = product.to_i64().and_then(|size| usize::try_from(size).ok());
            return size
                .filter(|&size| size <= most)
                .ok_or_else(|| refuse(format!("{product} positions")));
        }
        let mut size = 0;
        let walk = self.walk(&mut |_| {
            size += 1;
            if size > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match walk {
            ControlFlow::Continue(()) => Ok(size),
            ControlFlow::Break(()) => {
                Err(refuse(format!("{product} positions before its orderings")))
            }
        }
    }

    /// The variables, in the order of their values.
    pub(super) fn names(&self) -> Vec<String> {
        self.variables.iter().map(|it| it.name.into()).collect()
    }

    /// Visits each choice of values that the orderings allow.
    pub(super) fn walk(&self, visit: Visitor) -> ControlFlow<()> {
        self.extend(&mut Vec::new(), &mut 0, visit)
    }

    fn extend(
        &self,
        values: &mut Vec<Number>,
        trials: &mut usize,
        visit: Visitor,
    ) -> ControlFlow<()> {
        let Some(variable) = self.variables.get(values.len()) else { return visit(values) };
        let conditions = &self.conditions[values.len()];
        let mut value = variable.from.clone();
        for _ in 0..variable.count.to_i64().unwrap_or(i64::MAX) {
            self.pulse.step();
            *trials += 1 + conditions.len();
            if *trials > MOST_TRIALS {
                return ControlFlow::Break(());
            }
            let next = &value + &variable.step;
            values.push(std::mem::replace(&mut value, next));
            let is_met = |condition: &Condition| {
                self.pulse.step();
                let [left, right] = condition.operands.each_ref().map(|operand| match operand {
                    Operand::Variable(index) => &values[*index],
                    Operand::Constant(number) => number,
                });
                (condition.accepts)(left.cmp(right))
            };
            if conditions.iter().all(is_met) {
                self.extend(values, trials, visit)?;
            }
            values.pop();
        }
        ControlFlow::Continue(())
    }

    pub(super) fn position(&self, values: &[Number], store: &mut Store) -> Result<Position, Error> {
        self.tokens.fill(self.slots.iter().map(|(_, index)| &values[*index]), store)
    }

    /// The text of that position. A value that is not a whole option goes in brackets, so that
    /// it cannot run together with a neighbouring sign or digit.
    pub(super) fn text(&self, values: &[Number]) -> String {
        let mut position = String::with_capacity(self.text.len() + 8);
        let mut copied = 0;
        for (span, index) in &self.slots {
            position.push_str(&self.text[copied..span.start]);
            let stands_alone = self.text[..span.start].trim_end().ends_with(['{', '|', ','])
                && self.text[span.end..].trim_start().starts_with(['}', '|', ',']);
            let (open, close) = if stands_alone { ("", "") } else { ("(", ")") };
            // Writing to a string cannot fail.
            let _ = write!(position, "{open}{}{close}", values[*index]);
            copied = span.end;
        }
        position + &self.text[copied..]
    }
}
