//! Claims and formulas about games: the notation, with arithmetic, logic and named inputs.
//!
//! ```
//! use thermograph::formula::{Formulas, Value};
//! use thermograph::Store;
//!
//! let mut store = Store::new();
//! let mut formulas = Formulas::over(["b"]);
//! let claim = formulas.read_claim("temperature({b|0}) == b/2", &mut store)?;
//! let b = &mut |_, _: &mut Store| Ok(Some(Value::Number(3.into())));
//! assert_eq!(formulas.evaluate(claim, b, &mut store)?, Some(Value::Truth(true)));
//! # Ok::<(), thermograph::Error>(())
//! ```

mod evaluate;
mod function;
mod measures;

pub(crate) use function::{Connective, Function, Operator};

use crate::position::Operation;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use math::{Map, Number};
use rules::Diagram;
use theory::{Comparator, Game};

/// What a formula comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A claim's.
    Truth(bool),
    /// A number.
    Number(Number),
    /// A game. A formula gives one only if it is not a number.
    Game(Game),
}

/// A formula. It means something only to the [`Formulas`] that read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula(pub(crate) usize);

/// What a formula makes of its operands.
#[derive(Clone)]
pub(crate) enum FormulaKind {
    Constant(Value),
    Input(usize),
    Diagram(Rc<Diagram>),
    Negative,
    Sum,
    /// The first `lefts` operands are Left's options.
    Braces {
        lefts: usize,
    },
    Call(Operation),
    Operator(Operator),
}

#[derive(Clone)]
pub(crate) struct Node {
    pub(crate) kind: FormulaKind,
    pub(crate) operands: Vec<Formula>,
    pub(crate) is_claim: bool,
}

/// Formulas over the same inputs. Use them only with the [`Store`](crate::Store) that they were
/// read into, and read them again once that is cleared.
#[derive(Clone, Default)]
pub struct Formulas {
    pub(crate) nodes: Vec<Node>,
    /// Where a name is repeated, the first counts.
    pub(crate) names: Vec<(String, Formula)>,
    measured: Map<(Function, Game), Option<Value>>,
}

impl Formulas {
    /// With these names for its inputs, each of which is a number or a game.
    pub fn over<'a>(inputs: impl IntoIterator<Item = &'a str>) -> Self {
        let mut formulas = Self::default();
        for (index, name) in inputs.into_iter().enumerate() {
            let input = formulas.add(FormulaKind::Input(index), Vec::new(), false);
            formulas.names.push((name.into(), input));
        }
        formulas
    }

    /// Whether `formula` needs the input with this index.
    pub fn needs(&self, formula: Formula, input: usize) -> bool {
        let mut needs = Vec::with_capacity(formula.0 + 1);
        for node in &self.nodes[..=formula.0] {
            let is_it = matches!(node.kind, FormulaKind::Input(own) if own == input);
            needs.push(is_it || node.operands.iter().any(|it: &Formula| needs[it.0]));
        }
        needs[formula.0]
    }

    /// What `claim` assumes, if it is an implication.
    pub fn premise(&self, claim: Formula) -> Option<Formula> {
        let Node { kind, operands, .. } = &self.nodes[claim.0];
        matches!(kind, FormulaKind::Operator(Operator::Join(Connective::Implies)))
            .then(|| operands[0])
    }

    /// The sign and the two sides of what `claim` concludes, if that is one comparison.
    pub fn conclusion(&self, claim: Formula) -> Option<(Comparator, [Formula; 2])> {
        let Node { kind, operands, .. } = &self.nodes[claim.0];
        if let FormulaKind::Operator(Operator::Compare(sign)) = kind {
            return Some((*sign, [operands[0], operands[1]]));
        }
        self.premise(claim).and_then(|_| self.conclusion(operands[1]))
    }

    pub(crate) fn add(
        &mut self,
        kind: FormulaKind,
        operands: Vec<Formula>,
        is_claim: bool,
    ) -> Formula {
        self.nodes.push(Node { kind, operands, is_claim });
        Formula(self.nodes.len() - 1)
    }

    pub(crate) fn named(&self, name: &str) -> Option<Formula> {
        self.names.iter().find(|it| it.0 == name).map(|it| it.1)
    }
}
