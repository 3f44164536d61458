//! What the rows of the census are, and how many there are of each class.

use super::readings;
use crate::app::{App, Job};
use crate::ui::{self, block, disclosure, glossed_note, live, maybe, stack, stat, warning, when};
use api::census::{Census, Class};
use leptos::prelude::*;
use present::Wording;
use present::words::Sentence;
use thermograph_link::Link;

pub fn card(app: App, job: Job<Census>) -> AnyView {
    let wording = app.wording();
    let has_template = app.part(Link::has_template);
    let explanation = live(move || glossed_note(explanation(has_template.get(), wording)));
    let counts = maybe(move || Some(counts(&*job.report.get()?, wording)));
    let has_hot_rows = move || job.report.get().is_some_and(|census| census.hot_rows() > 0);
    let readings = when(has_hot_rows, move || {
        let title = "Three readings, and where they fail";
        disclosure("readings", title, move || readings::readings(app, job))
    });
    ui::card("The family", [explanation, counts, readings])
}

fn explanation(has_template: bool, wording: Wording) -> Sentence {
    let opening = if has_template {
        Sentence::new("Each row is one move. Its mark shows the ")
            .term("temperature", wording.temperature())
            .say(" of the ")
            .mention("follow-up")
            .say(" that it leaves")
    } else {
        Sentence::new("Each row is one game, taken as a threat. Its mark shows its ")
            .term("temperature", wording.temperature())
    };
    let ending = Sentence::new(", and the ")
        .mention("crossover")
        .say(": how much the rest of the board must offer before that threat is ignored.");
    opening.then(ending)
}

fn counts(census: &Census, wording: Wording) -> AnyView {
    let tepid = wording.pick("Temp. 0", "Value 0");
    let counts = [
        count(Sentence::new("Rows"), "rows", census.rows),
        count(Sentence::new("Numbers"), "numbers", census.rows_of(Class::Number)),
        count(Sentence::new(tepid), "tepid", census.rows_of(Class::Tepid)),
        count(Sentence::new("Leaning ").mention("foot"), "leaning", census.rows_of(Class::Leaning)),
        count(
            Sentence::new("Vertical ").mention("foot"),
            "vertical",
            census.rows_of(Class::Vertical),
        ),
    ];
    let mut parts = vec![block("stats", counts)];
    if census.claim.is_none() {
        parts.extend(present::census::warning(census).map(warning));
    }
    stack(parts)
}

fn count(name: Sentence, test_id: &str, rows: usize) -> AnyView {
    stat(name, "", test_id, &(rows as i64).into())
}
