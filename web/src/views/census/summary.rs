//! What the census found: the counts, and how the readings fare.

use super::opener;
use crate::app::{App, Job};
use crate::ui::{
    block, button, card, disclosure, glossed_note, live, maybe, muted, row, span, stack, stat,
    table, text, warning, when,
};
use api::census::{Census, Class, Score};
use leptos::prelude::*;
use present::words::{self, Sentence};

const LISTED_FACTORS: usize = 10;

pub fn totals(app: App, job: Job<Census>) -> AnyView {
    let wording = app.wording();
    let content = maybe(move || {
        let census = job.report.get()?;
        let count = |name: Sentence, id, count: usize| stat(name, "", id, &(count as i64).into());
        let names = [
            (Sentence::new("Numbers"), "numbers"),
            (Sentence::new(wording.pick("Temp. 0", "Value 0")), "tepid"),
            (Sentence::new("Leaning ").mention("foot"), "leaning"),
            (Sentence::new("Vertical ").mention("foot"), "vertical"),
        ];
        let classes =
            names.into_iter().zip(census.classes).map(|((name, id), size)| count(name, id, size));
        let counts = [count(Sentence::new("Rows"), "rows", census.rows)].into_iter().chain(classes);
        let mut parts = vec![block("stats", counts)];
        parts.extend(
            present::census::warning(&census)
                .into_iter()
                .filter(|_| census.claim.is_none())
                .map(warning),
        );
        Some(stack(parts))
    });
    let is_hot = move || job.report.get().is_some_and(|census| census.hot_rows() > 0);
    let fold = move || {
        disclosure("readings", "Three readings, and where they fail", move || readings(app, job))
    };
    let has_template = app.part(|link| link.has_template());
    let what =
        live(move || {
            let rows = if has_template.get() {
                Sentence::new("Each row is one move. Its mark shows the ")
                    .term("temperature", wording.temperature())
                    .say(" of the ")
                    .mention("follow-up")
                    .say(" that it leaves")
            } else {
                Sentence::new("Each row is one game, taken as a threat. Its mark shows its ")
                    .term("temperature", wording.temperature())
            };
            glossed_note(rows.then(
                Sentence::new(", and the ").mention("crossover").say(
                    ": how much the rest of the board must offer before that threat is ignored.",
                ),
            ))
        });
    card("The family", [what, content, when(is_hot, fold)])
}

fn readings(app: App, job: Job<Census>) -> AnyView {
    maybe(move || {
        let census = job.report.get()?;
        let scores = census.scores.iter().map(|it| score(app, &census, it)).collect();
        let scores = table(&["Reading", "Holds on", "Smallest failures"], scores);
        Some(stack([scores, function(app, &census), factors(&census)]))
    })
}

fn score(app: App, census: &Census, score: &Score) -> Vec<AnyView> {
    let Score { leaning, vertical, .. } = score;
    let (holds, hot) = (leaning + vertical, census.hot_rows());
    let [all_leaning, all_vertical] =
        [Class::Leaning, Class::Vertical].map(|class| census.classes[class as usize]);
    let split =
        format!("leaning\u{a0}{leaning}/{all_leaning}, vertical\u{a0}{vertical}/{all_vertical}");
    let total = span(if holds == hot { "good" } else { "title" }, format!("{holds} of {hot}"));
    let failures = match &score.counterexamples[..] {
        [] => muted("none"),
        rows => row(rows.iter().map(|row| opener(app, row))),
    };
    let reading = score.reading;
    let test = button("link", words::names::reading(reading), move || {
        app.navigate(|link| link.inquiry.claim = reading.claim().into())
    });
    vec![test, block("words", [total, muted(split)]), failures]
}

fn function(app: App, census: &Census) -> AnyView {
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
    let [one, other] = [first, second]
        .map(|row| row.crossover.as_ref().map(|number| wording.number(number)).unwrap_or_default());
    let lead = Sentence::new("The ")
        .mention("crossover")
        .say(" is not a function of ")
        .term("temperature", wording.temperature())
        .say(" and ")
        .mention("foot")
        .say(format!(" height here. These two share both, and cross over at {one} and {other}:"));
    row([glossed_note(lead), opener(app, first), opener(app, second)])
}

fn factors(census: &Census) -> AnyView {
    let wording = App::current().wording();
    let listed = census.factors.iter().take(LISTED_FACTORS);
    let mut chips = vec![span("name", format!("Crossover ÷ {}", wording.temperature()))];
    chips.extend(listed.map(|(factor, count)| {
        block("chip", [text(wording.number(factor)), muted(format!(" on {count}"))])
    }));
    let more = census.factor_count.saturating_sub(LISTED_FACTORS);
    chips.extend((more > 0).then(|| muted(format!("and {more} rarer"))));
    row(chips)
}
