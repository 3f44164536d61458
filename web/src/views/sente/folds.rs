//! What more can be said of a move that is answered: its results, models and readings.

use super::studied_move::StudiedMove;
use crate::ui::{
    Dial, Frame, block, disclosure, glossed_note, maybe, muted, note, span, stack, stat, table,
    text,
};
use api::{FollowUp, Prediction};
use leptos::prelude::*;
use math::{Number, Player};
use model::sente::{basis_of_readings, models_compared};
use present::words::{self, Sentence};
use present::{Wording, figures};

const FIGURE_ASPECT: f64 = 0.55;
const LEAST_FIGURE_HEIGHT: f64 = 210.0;

pub fn card(studied: StudiedMove, dial: Dial, wording: Wording) -> AnyView {
    let results = disclosure("results", "Both results, at every ambient", move || {
        both_results(studied, dial, wording)
    });
    let models = disclosure("models", "Two models of the ambient", move || {
        maybe(move || studied.with(|sente, follow_up| models(sente.mover, follow_up, wording)))
    });
    let readings = disclosure("readings", "Three readings", move || {
        maybe(move || studied.with(|_, follow_up| readings(follow_up, wording)))
    });
    block("card tight", [results, models, readings])
}

fn both_results(studied: StudiedMove, dial: Dial, wording: Wording) -> AnyView {
    Frame::new(FIGURE_ASPECT, LEAST_FIGURE_HEIGHT).follow("The two results", dial, move |size| {
        let top = dial.axis.get()?.high().clone();
        studied.with(|_, follow_up| {
            let answered = follow_up.answered.as_ref()?;
            Some(figures::sente_results(answered, size, &top, &Number::ZERO, wording))
        })
    })
}

fn models(mover: Player, follow_up: &FollowUp, wording: Wording) -> Option<AnyView> {
    let answered = follow_up.answered.as_ref()?;
    let crossover = &answered.measures.crossover;
    let temperature = &follow_up.thermograph.temperature;
    let [with_one_switch, with_many_moves] =
        words::sente::models(mover, temperature, answered, wording);
    let one_switch = [
        stat(Sentence::new("One ").mention("switch"), "", "crossover", crossover),
        note(with_one_switch),
    ];
    let many_moves = [
        stat(Sentence::new("Many small moves"), "", "follow-up-temperature", temperature),
        note(with_many_moves),
    ];
    let both = block("pair", [block("side", one_switch), block("side", many_moves)]);
    Some(stack([both, glossed_note(models_compared(answered, temperature))]))
}

fn readings(follow_up: &FollowUp, wording: Wording) -> Option<AnyView> {
    let answered = follow_up.answered.as_ref()?;
    let predictions = answered.predictions();
    if predictions.is_empty() {
        let temperature = wording.temperature();
        return Some(note(format!(
            "The readings speak only of follow-ups with a {temperature} above 0."
        )));
    }
    let basis = basis_of_readings(answered, &follow_up.thermograph.temperature, wording);
    let rows = predictions.iter().map(|prediction| reading_row(prediction, wording)).collect();
    Some(block("", [glossed_note(basis), table(&["Reading", "Predicts", "Here"], rows)]))
}

fn reading_row(prediction: &Prediction, wording: Wording) -> Vec<AnyView> {
    let name = text(words::names::reading(prediction.reading));
    let formula = muted(words::names::reading_formula(prediction.reading));
    let verdict = if prediction.holds {
        span("good", "✓\u{a0}right")
    } else {
        span("bad", "✗\u{a0}wrong")
    };
    vec![block("words", [name, formula]), text(wording.number(&prediction.predicted)), verdict]
}
