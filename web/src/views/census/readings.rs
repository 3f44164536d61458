//! How the three readings of the crossover fare on the pool.

use super::opener::opener;
use crate::app::{App, Job};
use crate::ui::{block, button, glossed_note, maybe, muted, row, span, stack, table, text};
use api::census::{Census, Class, Score};
use leptos::prelude::*;
use model::census::remarks::number_or_dash;
use present::Wording;
use present::words::{Sentence, names};

const LISTED_FACTORS: usize = 10;

pub fn readings(app: App, job: Job<Census>) -> AnyView {
    maybe(move || {
        let census = job.report.get()?;
        let rows = census.scores.iter().map(|score| score_cells(app, &census, score)).collect();
        let scores = table(&["Reading", "Holds on", "Smallest failures"], rows);
        Some(stack([scores, dependence(app, &census), factors(&census, app.wording())]))
    })
}

fn score_cells(app: App, census: &Census, score: &Score) -> Vec<AnyView> {
    let reading = score.rule;
    let test_as_claim = move || app.navigate(|link| link.inquiry.claim = reading.claim().into());
    let name = button("link", names::reading(reading), test_as_claim);

    let class = if score.holds() == census.hot_rows() { "good" } else { "title" };
    let total = span(class, format!("{} of {}", score.holds(), census.hot_rows()));
    let by_foot = muted(format!(
        "leaning\u{a0}{}/{}, vertical\u{a0}{}/{}",
        score.leaning,
        census.rows_of(Class::Leaning),
        score.vertical,
        census.rows_of(Class::Vertical),
    ));

    let failures = if score.counterexamples.is_empty() {
        muted("none")
    } else {
        row(score.counterexamples.iter().map(|failure| opener(app, failure)))
    };
    vec![name, block("words", [total, by_foot]), failures]
}

/// Says whether the temperature and the foot's height determine the crossover.
fn dependence(app: App, census: &Census) -> AnyView {
    let wording = app.wording();
    let [first, second] = &census.clash[..] else {
        return glossed_note(
            Sentence::new("On this pool the ")
                .mention("crossover")
                .say(" is a function of the ")
                .term("temperature", wording.temperature())
                .say(" and the ")
                .mention("foot")
                .say("’s height."),
        );
    };
    let one = number_or_dash(first.crossover.as_ref(), wording);
    let other = number_or_dash(second.crossover.as_ref(), wording);
    let sentence = Sentence::new("The ")
        .mention("crossover")
        .say(" is not a function of ")
        .term("temperature", wording.temperature())
        .say(" and ")
        .mention("foot")
        .say(format!(" height here. These two share both, and cross over at {one} and {other}:"));
    row([glossed_note(sentence), opener(app, first), opener(app, second)])
}

fn factors(census: &Census, wording: Wording) -> AnyView {
    let mut parts = vec![span("name", format!("Crossover ÷ {}", wording.temperature()))];
    for (factor, rows) in census.factors.iter().take(LISTED_FACTORS) {
        parts.push(block("chip", [text(wording.number(factor)), muted(format!(" on {rows}"))]));
    }
    if census.factor_count > LISTED_FACTORS {
        parts.push(muted(format!("and {} rarer", census.factor_count - LISTED_FACTORS)));
    }
    row(parts)
}
