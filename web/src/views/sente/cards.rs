//! What the Sente view says of a follow-up that is not a number.

use super::Subject;
use crate::app::App;
use crate::ui::{
    Dial, Frame, block, card_under, game, glossed_note, live, maybe, muted, note, paragraph,
    player_name, span, stack, stat, table, text,
};
use api::{AmbientMove, AtAmbient, Prediction};
use leptos::prelude::*;
use math::{Number, Player};
use present::figures;
use present::words::move_label;
use present::words::{self, Sentence};

pub fn at_ambient(subject: Subject, dial: Dial) -> AnyView {
    let wording = App::current().wording();
    let title =
        live(move || text(format!("Against the switch ±{}", wording.number(&dial.value.read()))));
    let results = maybe(move || {
        subject.with(|sente, follow_up| {
            let [answering, switching] =
                follow_up.answered.as_ref()?.at_ambient(sente.mover, &dial.value.read());
            let verdict = words::sente::preference(&answering, wording);
            let answers = way(Sentence::new("answers"), "answering", &answering);
            let sides = block(
                "pair",
                [
                    answers,
                    way(Sentence::new("takes the ").mention("switch"), "switching", &switching),
                ],
            );
            let is_cut = follow_up.answered.as_ref()?.is_cut;
            let sides =
                stack([sides].into_iter().chain(is_cut.then(|| {
                    note("In so large a sum, only the first move of each line is shown.")
                })));
            Some(view! { <p class="title" data-testid="better">{verdict}</p>{sides} }.into_any())
        })
    });
    card_under(title, vec![results])
}

pub fn results(subject: Subject, dial: Dial) -> AnyView {
    let wording = App::current().wording();
    Frame::new(0.55, 210.0).follow("The two results", dial, move |size| {
        let top = dial.axis.get()?.high().clone();
        subject.with(|_, follow_up| {
            Some(figures::sente_results(
                follow_up.answered.as_ref()?,
                size,
                &top,
                &Number::ZERO,
                wording,
            ))
        })
    })
}

fn way(name: Sentence, id: &str, way: &AtAmbient) -> AnyView {
    let wording = App::current().wording();
    let step = |(player, to): &(Player, AmbientMove)| {
        let (verb, object) = match to {
            AmbientMove::Local(label) => (" to ", move_label(label)),
            AmbientMove::Switch(score) => (" takes ", wording.number(score)),
        };
        block("", [player_name(*player), text(verb), game(object)])
    };
    let starter = way.moves.first().map(|it| wording.name(it.0)).unwrap_or_default();
    let result = stat(Sentence::new(format!("{starter} ")).then(name), "", id, &way.result);
    block("side", [result, block("ledger", way.moves.iter().map(step))])
}

pub fn models(subject: Subject) -> AnyView {
    let wording = App::current().wording();
    maybe(move || {
        subject.with(|sente, follow_up| {
            let (answered, temperature) =
                (follow_up.answered.as_ref()?, &follow_up.thermograph.temperature);
            let [switch, many] = words::sente::models(sente.mover, temperature, answered, wording).map(note);
            let switch = [stat(Sentence::new("One ").mention("switch"), "", "crossover", &answered.measures.crossover), switch];
            let many = [stat(Sentence::new("Many small moves"), "", "follow-up-temperature", temperature), many];
            let why = match answered.measures.crossover == *temperature {
                true => Sentence::new("Here the two agree."),
                false => Sentence::new("They differ because a lone ").mention("switch").say(" goes whole to whoever gets there first, while among many small moves the loser of one takes the next."),
            };
            Some(stack([block("pair", [block("side", switch), block("side", many)]), glossed_note(why)]))
        })
    })
}

pub fn readings(subject: Subject) -> AnyView {
    let wording = App::current().wording();
    let row = move |prediction: &Prediction| {
        let name = words::names::reading(prediction.reading);
        let formula = words::names::reading_formula(prediction.reading);
        let name = block("words", [text(name), muted(formula)]);
        let (tone, verdict) =
            if prediction.holds { ("good", "✓\u{a0}right") } else { ("bad", "✗\u{a0}wrong") };
        vec![name, text(wording.number(&prediction.predicted)), span(tone, verdict)]
    };
    maybe(move || {
        subject.with(|_, follow_up| {
            let answered = follow_up.answered.as_ref()?;
            if answered.predictions().is_empty() {
                return Some(note(format!(
                    "The readings speak only of follow-ups with a {} above 0.",
                    wording.temperature()
                )));
            }
            let [exact, heat, height] = [
                &answered.measures.crossover,
                &follow_up.thermograph.temperature,
                &answered.measures.foot_height,
            ]
            .map(|number| wording.number(number));
            let facts = Sentence::new("Each ").term("reading", "reading").say(format!(
                " guesses from the follow-up’s {} T = {heat} and ",
                wording.temperature()
            ));
            let facts = paragraph(
                "note",
                facts
                    .term("foot", "foot")
                    .say(format!(" height h = {height}. The exact crossover is {exact}.")),
            );
            Some(block(
                "",
                [
                    facts,
                    table(
                        &["Reading", "Predicts", "Here"],
                        answered.predictions().iter().map(row).collect(),
                    ),
                ],
            ))
        })
    })
}
