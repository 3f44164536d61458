//! How positions compare, and why.

use super::facts::Facts;
use api::Comparison;
use present::Wording;
use present::words::comparison::{reason, relation};

pub(crate) fn comparison(comparison: &Comparison, has_signs: bool) -> Facts {
    let mut facts = Facts::default();
    if has_signs {
        facts.add("Claim", comparison.first_false().is_none());
    }
    for (index, pair) in comparison.pairs.iter().enumerate() {
        let name = if comparison.pairs.len() == 1 {
            "Relation".into()
        } else {
            format!("Step {}, {}", index + 1, pair.holds)
        };
        facts.add(name, relation(comparison, index));
        facts.add("  Why", reason(comparison, index, Wording::TEXTBOOK).join(" "));
    }
    facts
}
