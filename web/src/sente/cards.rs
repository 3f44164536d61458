//! What the Sente view says of a follow-up that is not a number.

use super::Subject;
use crate::ui::{
    Dial, Frame, block, card, game, live, maybe, note, player_class, stat, table, text, toned,
};
use leptos::prelude::*;
use thermograph::{Number, Player, Reading};
use thermograph_figure::crossing;
use thermograph_report::words::{self, number};
use thermograph_report::{AnswerLine, Prediction};

pub fn at_ambient(subject: Subject, dial: Dial) -> AnyView {
    let title = live(move || text(format!("Against the switch ±{}", number(&dial.value.read()))));
    let results = maybe(move || {
        subject.with(|sente, follow_up| {
            let (answered, ambient, player) =
                (follow_up.answered.as_ref()?, dial.value.get(), sente.mover.opponent());
            let (answering, switching) =
                (answered.answering.at(&ambient), answered.switching.at(&ambient));
            let margin = number(&(&answering - &switching).abs());
            let verdict = match player.compare(&answering, &switching) {
                std::cmp::Ordering::Greater => {
                    format!("Answering is better, by {margin}.")
                }
                std::cmp::Ordering::Equal => "A tie, which counts as answered.".into(),
                std::cmp::Ordering::Less => {
                    format!("The switch is better, by {margin}.")
                }
            };
            let side = |name: &str, id, result: &Number, line: Option<&AnswerLine>| {
                let result = stat(format!("{player} {name}"), "", id, result);
                block(
                    "side",
                    [result]
                        .into_iter()
                        .chain(line.map(|line| moves(line, player, &ambient)))
                        .collect(),
                )
            };
            let sides = vec![
                side(
                    "answers",
                    "answering",
                    &answering,
                    answered.answer_lines.iter().rfind(|line| line.from <= ambient),
                ),
                side("takes the switch", "switching", &switching, Some(&answered.switch_line)),
            ];
            Some(
                view! { <p class="title" data-testid="better">{verdict}</p>{block("pair", sides)} }
                    .into_any(),
            )
        })
    });
    let plot = Frame::new(0.55, 210.0).follow(dial, move |size| {
        let top = dial.axis.get()?.high().clone();
        subject.with(|_, follow_up| {
            Some(crossing(follow_up.answered.as_ref()?, size, &top, &Number::ZERO))
        })
    });
    card(title, vec![results, plot])
}

fn moves(line: &AnswerLine, first: Player, ambient: &Number) -> AnyView {
    let step = |(to, &player): (&Option<String>, &Player)| {
        let (verb, object) = to
            .as_ref()
            .map_or_else(|| (" takes ", number(&player.gain(ambient))), |to| (" to ", to.clone()));
        block("", vec![toned(player_class(player), player.to_string()), text(verb), game(object)])
    };
    block(
        "ledger",
        line.moves.iter().zip([first, first.opponent()].iter().cycle()).map(step).collect(),
    )
}

pub fn models(subject: Subject, _: Dial) -> AnyView {
    let both = maybe(move || {
        subject.with(|sente, follow_up| {
            let (answered, player) = (follow_up.answered.as_ref()?, sente.mover.opponent());
            let (temperature, until) = (&follow_up.thermograph.temperature, &answered.answerable_until);
            let switch = vec![
                stat("One switch".into(), "", "crossover", &answered.crossover),
                note(format!("The rest of the board is ±t. {player} answers while t is at most this, the crossover.")),
            ];
            let beyond = match until > temperature {
                true => format!(", and may without loss up to {}", number(until)),
                false => String::new(),
            };
            let many = vec![
                stat("Many small moves".into(), "", "follow-up-temperature", temperature),
                note(format!("The rest has moves of every size up to t. {player} must answer while t is below this, the follow-up’s temperature{beyond}.")),
            ];
            Some(block("pair", vec![block("side", switch), block("side", many)]))
        })
    });
    let why = "They differ because a lone switch goes whole to whoever gets there first, while among many small moves the loser of one takes the next.";
    card(text("Two models of the ambient"), vec![both, note(why)])
}

pub fn readings(subject: Subject, _: Dial) -> AnyView {
    let row = |prediction: &Prediction| {
        let rule = match prediction.reading {
            Reading::FootRule => "T if the foot leans, else T/2",
            Reading::FootLaw => "T − min(T, h)/2",
            _ => "half the distance between the stops",
        };
        let name =
            block("words", vec![text(words::reading(prediction.reading)), toned("muted", rule)]);
        let verdict = if prediction.holds {
            toned("good", "✓\u{a0}right")
        } else {
            toned("bad", "✗\u{a0}wrong")
        };
        vec![name, text(number(&prediction.predicted)), verdict]
    };
    let content = maybe(move || {
        subject.with(|_, follow_up| {
            let answered = follow_up.answered.as_ref()?;
            if answered.predictions.is_empty() {
                return Some(note("The readings speak only of follow-ups with a temperature above 0."));
            }
            let [exact, heat, height] = [&answered.crossover, &follow_up.thermograph.temperature, &answered.foot_height].map(number);
            let facts = note(format!("Guesses from the follow-up’s picture, with temperature T = {heat} and foot height h = {height}. The exact crossover is {exact}."));
            Some(block("", vec![facts, table(&["Reading", "Predicts", "Here"], answered.predictions.iter().map(row).collect())]))
        })
    });
    card(text("Three readings"), vec![content])
}
