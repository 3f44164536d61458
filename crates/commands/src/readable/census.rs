//! What a census found.

use super::facts::{Facts, joined};
use api::census::{Census, Class, Dependence, Row};
use present::census::{class_name, false_comparison, warning};
use present::words::{self, names};

/// The answers to the user's own questions, or if there are none, how the rules of thumb fare.
pub(crate) fn census(census: &Census, claim: &str) -> Facts {
    let mut facts = Facts::default();
    if census.claim.is_some() {
        add_claim(&mut facts, census, claim);
    }
    if let Some(dependence) = &census.dependence {
        add_dependence(&mut facts, dependence);
    }
    if census.claim.is_none() && census.dependence.is_none() {
        add_totals(&mut facts, census);
        add_scores(&mut facts, census);
    }
    facts
}

fn game_of(row: &Row) -> &str {
    row.game.as_ref().unwrap_or(&row.position)
}

fn add_claim(facts: &mut Facts, census: &Census, claim: &str) {
    facts.add("Claim", claim);
    facts.add("Result", words::census::lead(census));
    for counterexample in &census.counterexamples {
        let game = game_of(&counterexample.row);
        match &counterexample.reason {
            Some(reason) => {
                facts.add("  fails on", format!("{game}: {}", false_comparison(reason)))
            }
            None => facts.add("  fails on", game),
        }
    }
}

fn add_dependence(facts: &mut Facts, dependence: &Dependence) {
    facts.add("Dependence", words::census::dependence(dependence));
    for (row, value) in &dependence.clash {
        facts.add(format!("  {value}"), game_of(row));
    }
}

fn add_totals(facts: &mut Facts, census: &Census) {
    facts.add("Rows", format!("{}, from {} positions", census.rows, census.positions));
    for (class, count) in Class::ALL.into_iter().zip(census.classes) {
        facts.add(format!("  {}", class_name(class)), count);
    }
    let factors = census.factors.iter().map(|(factor, count)| format!("{factor} ({count})"));
    facts.add(
        "Crossover/temperature",
        format!("{} values: {}", census.factor_count, joined(factors, ", ")),
    );
}

fn add_scores(facts: &mut Facts, census: &Census) {
    for score in &census.scores {
        let holds = format!(
            "holds on {} of {} hot rows ({} leaning, {} vertical)",
            score.leaning + score.vertical,
            census.hot_rows(),
            score.leaning,
            score.vertical,
        );
        facts.add(names::reading(score.rule), holds);
        for row in &score.counterexamples {
            facts.add("  fails on", &row.position);
        }
    }
    let verdict = if census.clash.is_empty() {
        "determine the crossover on this pool".into()
    } else {
        let positions = census.clash.iter().map(|row| row.position.clone());
        format!("do not determine the crossover: see {}", joined(positions, " and "))
    };
    facts.add("Temperature and foot", verdict);
    if let Some(warning) = warning(census) {
        facts.add("Warning", warning);
    }
}
