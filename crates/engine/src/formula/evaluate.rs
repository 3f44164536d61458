//! The value of a formula for one choice of its inputs.

use super::{Connective, Formula, FormulaKind, Formulas, Function, Node, Operator, Value};
use crate::Store;
use core::cmp::Ordering;
use math::{Error, ErrorKind, Limit, Map, Number, Player, cost};
use theory::values::Options;
use theory::{Game, Relation};

/// Gives the input with this index, or `None` if there is none this time.
type Inputs<'a> = &'a mut dyn FnMut(usize, &mut Store) -> Result<Option<Value>, Error>;

/// Why a formula has no value.
enum Lack {
    Undefined,
    Failure(Error),
}

impl From<Error> for Lack {
    fn from(error: Error) -> Self {
        if error.kind() == ErrorKind::Domain { Self::Undefined } else { Self::Failure(error) }
    }
}

impl From<Limit> for Lack {
    fn from(limit: Limit) -> Self {
        Self::Failure(limit.into())
    }
}

impl Formulas {
    /// The value of `formula`. It has none if it divides by zero, lacks an input, or gives a function
    /// something outside its domain. `and`, `or`, `implies` and `if` go only as far as they must.
    pub fn evaluate(
        &mut self,
        formula: Formula,
        inputs: Inputs,
        store: &mut Store,
    ) -> Result<Option<Value>, Error> {
        let Self { nodes, measured, .. } = self;
        match (Evaluation { nodes, measured, inputs, store }).value(formula) {
            Ok(value) => Ok(Some(value)),
            Err(Lack::Undefined) => Ok(None),
            Err(Lack::Failure(error)) => Err(error),
        }
    }
}

struct Evaluation<'a> {
    nodes: &'a [Node],
    measured: &'a mut Map<(Function, Game), Option<Value>>,
    inputs: Inputs<'a>,
    store: &'a mut Store,
}

impl Evaluation<'_> {
    fn value(&mut self, formula: Formula) -> Result<Value, Lack> {
        self.store.meter.spend(cost::FORMULA_INSTRUCTION)?;
        let Node { kind, operands, .. } = &self.nodes[formula.0];
        let value = match kind {
            FormulaKind::Constant(value) => value.clone(),
            FormulaKind::Input(index) => {
                (self.inputs)(*index, self.store)?.ok_or(Lack::Undefined)?
            }
            FormulaKind::Diagram(diagram) => Value::Game(self.store.diagram(diagram)?),
            FormulaKind::Negative => match self.value(operands[0])? {
                Value::Game(game) => Value::Game(self.store.negative(game)?),
                other @ (Value::Truth(_) | Value::Number(_)) => Value::Number(-number(other)?),
            },
            FormulaKind::Sum => self.sum(operands)?,
            FormulaKind::Braces { lefts } => {
                let options = self.games(operands)?;
                Value::Game(self.store.game(&options[..*lefts], &options[*lefts..])?)
            }
            FormulaKind::Call(operation) => {
                let arguments = self.games(operands)?;
                Value::Game(operation.apply(&arguments, self.store)?)
            }
            FormulaKind::Operator(operator) => self.operate(*operator, operands)?,
        };
        match value {
            Value::Game(game) => {
                Ok(self.store.as_number(game).cloned().map_or(value, Value::Number))
            }
            Value::Number(ref it) if it.is_too_long() => Err(Limit::Digits.into()),
            Value::Number(_) | Value::Truth(_) => Ok(value),
        }
    }

    fn as_game(&mut self, value: Value) -> Result<Game, Lack> {
        match value {
            Value::Game(game) => Ok(game),
            Value::Number(number) => Ok(self.store.number(&number)?),
            Value::Truth(_) => Err(Lack::Undefined),
        }
    }

    fn game(&mut self, formula: Formula) -> Result<Game, Lack> {
        self.value(formula).and_then(|it| self.as_game(it))
    }

    fn games(&mut self, formulas: &[Formula]) -> Result<Options, Lack> {
        formulas.iter().map(|&it| self.game(it)).collect()
    }

    fn holds(&mut self, claim: Formula) -> Result<bool, Lack> {
        Ok(self.value(claim)? == Value::Truth(true))
    }

    fn sum(&mut self, terms: &[Formula]) -> Result<Value, Lack> {
        let (mut numbers, mut games) = (Number::ZERO, Game::ZERO);
        for &term in terms {
            match self.value(term)? {
                Value::Game(game) => games = self.store.sum(games, game)?,
                other @ (Value::Truth(_) | Value::Number(_)) => numbers = numbers + number(other)?,
            }
        }
        Ok(match games {
            Game::ZERO => Value::Number(numbers),
            _ => Value::Game(self.store.values().translated(games, &numbers)?),
        })
    }

    fn order(&mut self, a: &Value, b: &Value) -> Result<Option<Ordering>, Lack> {
        match (a, b) {
            (Value::Number(a), Value::Number(b)) => Ok(Some(a.cmp(b))),
            (Value::Truth(a), Value::Truth(b)) => Ok(Some(a.cmp(b))),
            _ => {
                let (a, b) = (self.as_game(a.clone())?, self.as_game(b.clone())?);
                Ok(self.store.compare(a, b)?)
            }
        }
    }

    fn operate(&mut self, operator: Operator, operands: &[Formula]) -> Result<Value, Lack> {
        let (first, last) = (operands[0], operands[operands.len() - 1]);
        Ok(match operator {
            Operator::Not => Value::Truth(!self.holds(first)?),
            Operator::Join(Connective::And) => {
                Value::Truth(self.holds(first)? && self.holds(last)?)
            }
            Operator::Join(Connective::Or) => Value::Truth(self.holds(first)? || self.holds(last)?),
            Operator::Join(Connective::Implies) => {
                Value::Truth(!self.holds(first)? || self.holds(last)?)
            }
            Operator::Compare(sign) => {
                let (a, b) = (self.value(first)?, self.value(last)?);
                Value::Truth(sign.holds_for(match self.order(&a, &b)? {
                    Some(Ordering::Greater) => Relation::Greater,
                    Some(Ordering::Less) => Relation::Less,
                    Some(Ordering::Equal) => Relation::Equal,
                    None => Relation::Confused,
                }))
            }
            Operator::Times => match (self.value(first)?, self.value(last)?) {
                (Value::Number(factor), Value::Game(game))
                | (Value::Game(game), Value::Number(factor)) => {
                    Value::Game(self.store.values().scaled(&factor, game).map_err(Error::from)?)
                }
                (a, b) => self.weighed(number(a)? * number(b)?),
            },
            Operator::Over => {
                let (a, b) = (number(self.value(first)?)?, number(self.value(last)?)?);
                self.weighed(a.checked_div(&b).ok_or(Lack::Undefined)?)
            }
            Operator::Call(function) => self.call(function, operands)?,
        })
    }

    /// Products can grow numbers until each later step is slow.
    fn weighed(&self, number: Number) -> Value {
        if number.big_bits() > 0 {
            self.store.meter.allow_for(&number);
        }
        Value::Number(number)
    }

    fn call(&mut self, function: Function, arguments: &[Formula]) -> Result<Value, Lack> {
        let first = arguments[0];
        Ok(match function {
            Function::Abs => Value::Number(number(self.value(first)?)?.abs()),
            Function::Floor => Value::Number(number(self.value(first)?)?.floor()),
            Function::If => {
                let place = if self.holds(first)? { 1 } else { 2 };
                self.value(arguments[place])?
            }
            Function::Best(player) => {
                let mut best = self.value(first)?;
                for &argument in &arguments[1..] {
                    let rival = self.value(argument)?;
                    let order = self.order(&rival, &best)?.ok_or(Lack::Undefined)?;
                    if order.is_gt() == (player == Player::Left) {
                        best = rival;
                    }
                }
                best
            }
            Function::Wall(player) => {
                let (game, tax) = (self.game(first)?, number(self.value(arguments[1])?)?);
                let tax = Some(tax).filter(|it| !it.is_negative()).ok_or(Lack::Undefined)?;
                Value::Number(self.store.thermograph(game)?.walls[player].at(&tax))
            }
            Function::Measure(measure) => {
                let key = (function, self.game(first)?);
                if !self.measured.contains_key(&key) {
                    self.store
                        .meter
                        .hold(cost::hash_entry_bytes(size_of_val(&key) + size_of::<Value>()));
                    self.measured.insert(key, measure.of(key.1, self.store)?);
                }
                self.measured[&key].clone().ok_or(Lack::Undefined)?
            }
        })
    }
}

fn number(value: Value) -> Result<Number, Lack> {
    if let Value::Number(number) = value { Ok(number) } else { Err(Lack::Undefined) }
}
