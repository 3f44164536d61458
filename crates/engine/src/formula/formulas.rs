//! A set of formulas over the same inputs, and what their shapes tell.
//!
//! Invariant: a node comes after its operands.

use super::measure::Measure;
use super::node::Node;
use super::{Formula, FormulaKind, Operator, Value};
use alloc::string::String;
use alloc::vec::Vec;
use math::Map;
use syntax::Connective;
use theory::{Comparator, Game};

/// Each measure of a game that has been taken, or `None` if the game has no such measure.
pub(super) type Measurements = Map<(Measure, Game), Option<Value>>;

/// Formulas over the same inputs. Use them only with the [`Store`](crate::Store) that they were
/// read into, and read them again once that is cleared.
#[derive(Clone, Default)]
pub struct Formulas {
    pub(crate) nodes: Vec<Node>,
    /// Where a name is repeated, the first counts.
    pub(crate) names: Vec<(String, Formula)>,
    pub(super) measurements: Measurements,
}

impl Formulas {
    /// No formulas yet, and these names for the inputs, each of which is a number or a game.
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
        let mut needs_input = Vec::with_capacity(formula.0 + 1);
        for node in &self.nodes[..=formula.0] {
            let is_input = matches!(node.kind, FormulaKind::Input(index) if index == input);
            let has_input = node.operands.iter().any(|operand| needs_input[operand.0]);
            needs_input.push(is_input || has_input);
        }
        needs_input[formula.0]
    }

    /// What `claim` assumes, if it is an implication.
    pub fn premise(&self, claim: Formula) -> Option<Formula> {
        let Node { kind, operands, .. } = &self.nodes[claim.0];
        let FormulaKind::Operator(Operator::Join(Connective::Implies)) = kind else { return None };
        Some(operands[0])
    }

    /// The sign and the two sides of what `claim` concludes, if that is one comparison.
    pub fn conclusion(&self, claim: Formula) -> Option<(Comparator, [Formula; 2])> {
        let Node { kind, operands, .. } = &self.nodes[claim.0];
        if let FormulaKind::Operator(Operator::Compare(sign)) = kind {
            return Some((*sign, [operands[0], operands[1]]));
        }
        if self.premise(claim).is_some() { self.conclusion(operands[1]) } else { None }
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

    pub(crate) fn named(&self, wanted: &str) -> Option<Formula> {
        self.names.iter().find(|(name, _)| name == wanted).map(|&(_, formula)| formula)
    }
}
