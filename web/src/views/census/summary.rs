//! What the census found: the counts, and how the readings fare.

use super::opener;
use crate::app::{App, Job};
use crate::ui::{
    block, button, card, disclosure, glossed_note, live, maybe, muted, row, span, stack, stat,
    table, text, warning, when,
};
use api::census::{Census, Class, Score};
use leptos::prelude::*;
use present::words::{self, number};

const LISTED_FACTORS: usize = 10;

pub fn totals(app: App, job: Job<Census>) -> AnyView {
    let content = maybe(move || {
        let census = job.report.get()?;
        let count = |name: &str, id, count: usize| stat(name, "", id, &(count as i64).into());
        let names = [
            ("Numbers", "numbers"),
            (words::by_players("Temp. 0", "Value 0"), "tepid"),
            ("Leaning foot", "leaning"),
            ("Vertical foot", "vertical"),
        ];
        let classes =
            names.into_iter().zip(census.classes).map(|((name, id), size)| count(name, id, size));
        let counts = [count("Rows", "rows", census.rows)].into_iter().chain(classes);
        let mut parts = vec![block("stats", counts)];
        parts.extend(census.warning.iter().filter(|_| census.claim.is_none()).map(warning));
        Some(stack(parts))
    });
    let is_hot = move || job.report.get().is_some_and(|census| census.hot_rows() > 0);
    let fold = move || {
        disclosure("readings", "Three readings, and where they fail", move || readings(app, job))
    };
    let has_template = app.part(|link| link.pool().has_template());
    let what = live(move || {
        let rows = match has_template.get() {
            true => {
                "Each row is one move. Its mark shows the temperature of the follow-up that it leaves"
            }
            false => "Each row is one game, taken as a threat. Its mark shows its temperature",
        };
        let crossover = "the crossover: how much the rest of the board must offer before that threat is ignored";
        glossed_note(format!("{}, and {crossover}.", words::worded(rows)))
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
    let test = button("link", words::reading(reading), move || {
        app.navigate(|link| link.inquiry.claim = reading.claim().into())
    });
    vec![test, block("words", [total, muted(split)]), failures]
}

fn function(app: App, census: &Census) -> AnyView {
    let [first, second] = &census.clash[..] else {
        return glossed_note(words::worded(
            "On this pool the crossover is a function of the temperature and the foot’s height.",
        ));
    };
    let [one, other] =
        [first, second].map(|row| row.crossover.as_ref().map(number).unwrap_or_default());
    let lead = format!(
        "The crossover is not a function of {} and foot height here. These two share both, and cross over at {one} and {other}:",
        words::temperature()
    );
    row([glossed_note(lead), opener(app, first), opener(app, second)])
}

fn factors(census: &Census) -> AnyView {
    let listed = census.factors.iter().take(LISTED_FACTORS);
    let mut chips = vec![span("name", words::worded("Crossover ÷ temperature"))];
    chips.extend(listed.map(|(factor, count)| {
        block("chip", [text(number(factor)), muted(format!(" on {count}"))])
    }));
    let more = census.factor_count.saturating_sub(LISTED_FACTORS);
    chips.extend((more > 0).then(|| muted(format!("and {more} rarer"))));
    row(chips)
}
