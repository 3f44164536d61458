//! What the Games view says of a position under a ruleset.

use super::sentence::Sentence;
use super::wording::{Wording, capitalised};
use super::{move_name, names};
use api::{Start, Walls};
use math::{Player, Sides};
use rules::Phrase;
use theory::Outcome;

/// A value with more characters would bury the rest of the sentence.
const LONGEST_VALUE: usize = 40;

/// Who wins and by which move, as far as the `starts` that are known tell.
pub fn who_wins(starts: &Sides<Option<Start>>, wording: Wording) -> Option<Sentence> {
    let (Some(left), Some(right)) = (&starts.left, &starts.right) else {
        let mut known = Player::BOTH.into_iter().flat_map(|player| {
            Some(result_of_start(player, starts[player].as_ref()?, "moving first", wording))
        });
        return known.next();
    };
    let outcome = Outcome::from_wins(Sides { left: left.wins, right: right.wins });
    let sentence = Sentence::default().answer(capitalised(&names::outcome(outcome, wording)));
    let moves = [(Player::Left, left), (Player::Right, right)]
        .map(|(player, start)| Some((player, winning_move(start)?)));
    let sentence = match moves {
        [Some((left, lefts)), Some((right, rights))] => sentence
            .say(": ")
            .player(left, wording)
            .say(" by ")
            .game(lefts)
            .say(", and ")
            .player(right, wording)
            .say(" by ")
            .game(rights),
        [Some((player, played)), None] | [None, Some((player, played))] => {
            sentence.say(". Moving first, ").player(player, wording).say(" wins by ").game(played)
        }
        [None, None] => sentence,
    };
    Some(sentence.say("."))
}

/// Who wins a game in which it is `mover`'s turn, and by which move.
pub fn who_wins_from_here(mover: Player, start: &Start, wording: Wording) -> Sentence {
    result_of_start(mover, start, "to move", wording)
}

fn result_of_start(starter: Player, start: &Start, turn: &str, wording: Wording) -> Sentence {
    let winner = if start.wins { starter } else { starter.opponent() };
    let sentence = Sentence::new(format!("With {} {turn}, ", wording.name(starter)))
        .answer(format!("{} wins", wording.name(winner)));
    match winning_move(start) {
        Some(played) => sentence.say(" by ").game(played).say("."),
        None => sentence.say("."),
    }
}

fn winning_move(start: &Start) -> Option<String> {
    Some(move_name(&start.opening.as_ref()?.name))
}

/// The value of a position that has no ko, and its temperature.
pub fn value(walls: &Walls, wording: Wording) -> Sentence {
    let opening = Sentence::new("The ").term("canonical", "value");
    let value = match &walls.summary.canonical {
        Some(value) if value.chars().count() <= LONGEST_VALUE => opening.say(" is ").game(value),
        _ => opening
            .say(" is too long to write here. Its ")
            .term("mean", wording.mean())
            .say(" is ")
            .answer(wording.number(&walls.thermograph.mean)),
    };
    let temperature = &walls.thermograph.temperature;
    if temperature.is_negative() {
        return value.say(". It is a ").mention("number").say(", so nobody gains by moving.");
    }
    value
        .say(", and the ")
        .term("temperature", wording.temperature())
        .say(", or what a move here is worth, is ")
        .answer(wording.number(temperature))
        .say(".")
}

/// A ruleset's own words.
pub fn phrase(phrase: Phrase, wording: Wording) -> String {
    match phrase {
        Phrase::Fixed(words) => words.into(),
        Phrase::Naming(write) => write(wording.name(Player::Left), wording.name(Player::Right)),
        Phrase::NameOf(player) => wording.name(player).into(),
        Phrase::Temperature(value) => format!("{} {value}", capitalised(wording.temperature())),
    }
}
