//! A template with its variables, and the positions that it stands for.

use super::heartbeat::Heartbeat;
use super::orderings::{Condition, read_orderings};
use super::ranges::{Variable, declared_names, read_ranges};
use api::census::{CensusError, Pool};
use api::{Failure, Field};
use diagnostics::Error;
use math::Number;
use std::fmt::Write;
use std::ops::{ControlFlow, Range};
use thermograph::{Position, Store, Template};

const MOST_VARIABLES: usize = 26;
/// How many values and conditions may be tried while looking for what the orderings allow.
const MOST_TRIALS: usize = 60_000_000;

/// It is called with a value for each variable.
type Visitor<'a> = &'a mut dyn FnMut(&[Number]) -> ControlFlow<()>;

pub(super) struct Family<'a> {
    text: &'a str,
    template: Template<'a>,
    /// Where in the text each variable is used, and its index.
    uses: Vec<(Range<usize>, usize)>,
    variables: Vec<Variable<'a>>,
    /// For each variable, the conditions that can be tested once it has its value.
    conditions: Vec<Vec<Condition>>,
    heartbeat: &'a Heartbeat,
}

impl<'a> Family<'a> {
    pub(super) fn read(
        text: &'a str,
        pool: &'a Pool,
        heartbeat: &'a Heartbeat,
        store: &mut Store,
    ) -> Result<Self, Failure> {
        let failure = |error| Failure::from_error(&error, text);
        let mut declared = declared_names(&pool.ranges);
        // More than this is refused below, and each is compared with each token.
        declared.truncate(MOST_VARIABLES + 1);
        let template = Template::read(text, &declared).map_err(failure)?;
        let spans: Vec<_> = template.uses().collect();
        let variables = read_ranges(&pool.ranges, &used_names(text, &spans)?)?;
        let mut uses = Vec::new();
        for span in spans {
            let index = variables.iter().position(|variable| variable.name == &text[span.clone()]);
            uses.push((span, index.expect("each name has been given a range")));
        }
        // A mistake in the template is told here, where it can be pointed at.
        template.fill(std::iter::repeat(&Number::ONE), store).map_err(failure)?;

        let mut conditions: Vec<_> = variables.iter().map(|_| Vec::new()).collect();
        for condition in read_orderings(&pool.orderings, &variables)? {
            if let Some(testable) = conditions.get_mut(condition.last_variable()) {
                testable.push(condition);
            }
        }
        Ok(Self { text, template, uses, variables, conditions, heartbeat })
    }

    /// How many positions there are. If they are too many, the failure points at the `ranges`.
    pub(super) fn size(&self, ranges: &str) -> Result<usize, Failure> {
        let most = Pool::MAX_POSITIONS.min(Pool::MAX_BYTES / self.text.len().max(1));
        let counts = self.variables.iter().map(|variable| &variable.values.count);
        let product = counts.fold(Number::ONE, |product, count| product * count);
        let has_orderings = self.conditions.iter().any(|testable| !testable.is_empty());
        let size = if has_orderings {
            self.count_up_to(most)
        } else {
            product.to_i64().and_then(|size| usize::try_from(size).ok())
        };
        size.filter(|&size| size <= most).ok_or_else(|| {
            let error = CensusError::TooManyPositions { count: product, has_orderings, most };
            Failure::in_field(Field::Ranges, ranges, 0..ranges.len(), error.into())
        })
    }

    fn count_up_to(&self, most: usize) -> Option<usize> {
        let mut count = 0;
        let walk = self.walk(&mut |_| {
            count += 1;
            if count > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        walk.is_continue().then_some(count)
    }

    /// The variables, in the order of their values.
    pub(super) fn names(&self) -> Vec<String> {
        self.variables.iter().map(|variable| variable.name.into()).collect()
    }

    /// Visits each choice of values that the orderings allow. It breaks off after too many trials.
    pub(super) fn walk(&self, visit: Visitor) -> ControlFlow<()> {
        self.walk_from(&mut Vec::new(), &mut 0, visit)
    }

    /// `chosen` holds the values of the first variables.
    fn walk_from(
        &self,
        chosen: &mut Vec<Number>,
        trials: &mut usize,
        visit: Visitor,
    ) -> ControlFlow<()> {
        let Some(Variable { values, .. }) = self.variables.get(chosen.len()) else {
            return visit(chosen);
        };
        let conditions = &self.conditions[chosen.len()];
        let mut value = values.first.clone();
        for _ in 0..values.count.to_i64().unwrap_or(i64::MAX) {
            self.heartbeat.tick();
            *trials += 1 + conditions.len();
            if *trials > MOST_TRIALS {
                return ControlFlow::Break(());
            }
            let next = &value + &values.increment;
            chosen.push(value);
            if self.heartbeat.ticking(conditions).all(|condition| condition.is_met_by(chosen)) {
                self.walk_from(chosen, trials, visit)?;
            }
            chosen.pop();
            value = next;
        }
        ControlFlow::Continue(())
    }

    pub(super) fn position(&self, values: &[Number], store: &mut Store) -> Result<Position, Error> {
        self.template.fill(self.uses.iter().map(|(_, index)| &values[*index]), store)
    }

    /// The text of that position. A value that is not a whole option goes in brackets, so that
    /// it cannot run together with a neighbouring sign or digit.
    pub(super) fn text(&self, values: &[Number]) -> String {
        const ROOM_TO_GROW: usize = 8;
        let mut position = String::with_capacity(self.text.len() + ROOM_TO_GROW);
        let mut copied = 0;
        for (span, index) in &self.uses {
            position.push_str(&self.text[copied..span.start]);
            let is_whole_option = self.text[..span.start].trim_end().ends_with(['{', '|', ','])
                && self.text[span.end..].trim_start().starts_with(['}', '|', ',']);
            let value = &values[*index];
            let written = if is_whole_option {
                write!(position, "{value}")
            } else {
                write!(position, "({value})")
            };
            written.expect("writing to a string cannot fail");
            copied = span.end;
        }
        position + &self.text[copied..]
    }
}

/// The different names at these `spans` of `text`.
fn used_names<'a>(text: &'a str, spans: &[Range<usize>]) -> Result<Vec<&'a str>, Failure> {
    let mut names = Vec::new();
    for span in spans {
        let name = &text[span.clone()];
        if !names.contains(&name) {
            names.push(name);
        }
        if names.len() > MOST_VARIABLES {
            let error = CensusError::TooManyVariables(MOST_VARIABLES);
            return Err(Failure::in_field(Field::Position, text, span.clone(), error.into()));
        }
    }
    Ok(names)
}
