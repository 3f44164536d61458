//! What the Sente view says: whether a move is answered, and for how long.

use super::remarks::move_label;
use super::sentence::Sentence;
use super::wording::Wording;
use api::{Answered, AtAmbient, FollowUp, KoFollowUp};
use math::{Interval, Number, Player};
use std::cmp::Ordering;

/// Whether `mover`'s move to `follow_up` is answered.
pub fn lead(mover: Player, follow_up: &FollowUp, wording: Wording) -> Sentence {
    if let Some(ko) = &follow_up.ko {
        return lead_with_ko(mover, follow_up, ko, wording);
    }
    let answerer = if_moved(mover, follow_up, wording).player(mover.opponent(), wording);
    match &follow_up.answered {
        Some(answered) => answerer
            .say(" answers while the rest of the board is at most ")
            .answer(wording.number(&answered.measures.crossover))
            .say("."),
        None => answerer.say(" has nothing to answer: that is a ").mention("number").say("."),
    }
}

fn if_moved(mover: Player, follow_up: &FollowUp, wording: Wording) -> Sentence {
    Sentence::new("If ")
        .player(mover, wording)
        .say(" moves to ")
        .game(move_label(&follow_up.label))
        .say(", ")
}

fn lead_with_ko(
    mover: Player,
    follow_up: &FollowUp,
    ko: &KoFollowUp,
    wording: Wording,
) -> Sentence {
    if ko.is_capture {
        return Sentence::new("If ")
            .player(mover, wording)
            .say(" takes the ")
            .mention("ko")
            .say(", ")
            .player(mover.opponent(), wording)
            .say(" must play elsewhere before taking it back. ")
            .player(ko.komaster, wording)
            .say(", as ")
            .mention("komaster")
            .say(", wins that fight.");
    }
    let opening = if_moved(mover, follow_up, wording);
    let Some(ambients) = ko.answered.as_deref() else {
        return opening.say("a ").mention("band").say(" leaves open when that is answered.");
    };
    let answerer = opening.player(mover.opponent(), wording);
    if ambients.is_empty() {
        return answerer.say(" gains nothing by answering.");
    }
    let ranges: Vec<String> = ambients.iter().map(|range| ambient_range(range, wording)).collect();
    answerer
        .say(" answers while the many small moves elsewhere are worth ")
        .answer(ranges.join(" or "))
        .say(".")
}

fn ambient_range(Interval { from, to }: &Interval, wording: Wording) -> String {
    if from.is_zero() {
        format!("less than {}", wording.number(to))
    } else {
        format!("from {} to {}", wording.number(from), wording.number(to))
    }
}

/// Like [`lead`], for a list of moves in plain text.
pub fn list_entry(mover: Player, follow_up: &FollowUp, wording: Wording) -> String {
    if let Some(ko) = &follow_up.ko {
        return lead_with_ko(mover, follow_up, ko, wording).to_string();
    }
    let mover = wording.name(mover);
    let label = match &follow_up.canonical {
        Some(canonical) if !follow_up.is_shortened => canonical,
        _ => &move_label(&follow_up.label),
    };
    match &follow_up.answered {
        Some(answered) => {
            let crossover = &answered.measures.crossover;
            format!(
                "{mover}’s move to {label} is answered while the switch is at most {crossover}."
            )
        }
        None => {
            format!("{mover}’s move to {label} leaves a number, so there is nothing to answer.")
        }
    }
}

/// Why no more is said of a move that leaves a ko.
pub fn no_crossover() -> Sentence {
    Sentence::new("There is no ")
        .mention("crossover")
        .say(". That needs the exact result beside one ")
        .mention("switch")
        .say(", and where play can repeat the result depends on the ")
        .mention("ko")
        .say(" threats.")
}

/// When `mover`'s move is answered in each model of the ambient: with one switch, and with many
/// small moves. `temperature` is the follow-up's.
pub fn models(
    mover: Player,
    temperature: &Number,
    answered: &Answered,
    wording: Wording,
) -> [String; 2] {
    let answerer = wording.name(mover.opponent());
    let one_switch = format!(
        "The rest of the board is ±t. {answerer} answers while t is at most this, the crossover."
    );
    let mut many_moves = format!(
        "The rest has moves of every size up to t. {answerer} must answer while t is below this, the follow-up’s {}",
        wording.temperature()
    );
    if answered.measures.answerable_until > *temperature {
        let until = wording.number(&answered.measures.answerable_until);
        many_moves += &format!(", and may without loss up to {until}");
    }
    [one_switch, many_moves + "."]
}

/// Whether answering is better than taking the switch, and by how much.
pub fn preference(answering: &AtAmbient, wording: Wording) -> String {
    let margin = wording.number(&answering.advantage.abs());
    match answering.advantage.cmp(&Number::ZERO) {
        Ordering::Greater => format!("Answering is better, by {margin}."),
        Ordering::Equal => "A tie, which counts as answered.".into(),
        Ordering::Less => format!("The switch is better, by {margin}."),
    }
}
