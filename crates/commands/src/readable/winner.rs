//! Who wins, and by which move.

use super::facts::joined;
use crate::command::Style;
use api::{MoveName, Start, Winner};
use math::Player;
use present::Wording;
use present::words::{capitalised, move_name, names};
use theory::Outcome;

/// A sentence for the outcome, and one for each player who wins by starting.
pub(crate) fn winner(outcome: Outcome, winner: &Winner, style: Style) -> String {
    let mut sentences = vec![capitalised(&names::outcome(outcome, Wording::TEXTBOOK)) + "."];
    for (starter, start) in known_starts(winner) {
        if start.wins {
            sentences.push(start_in_words(starter, start));
        }
    }
    sentences.join(if style == Style::ForPeopleOnOneLine { " " } else { "\n" })
}

pub(crate) fn half_of_winner(winner: &Winner) -> String {
    let known = known_starts(winner).map(|(starter, start)| start_in_words(starter, start));
    format!("Only this is known: {}", joined(known, " "))
}

fn known_starts(winner: &Winner) -> impl Iterator<Item = (Player, &Start)> {
    Player::BOTH.into_iter().filter_map(|starter| Some((starter, winner.starts[starter].as_ref()?)))
}

fn start_in_words(starter: Player, start: &Start) -> String {
    if !start.wins {
        return format!("{starter} loses by starting.");
    }
    match &start.opening {
        Some(opening) => {
            let to = if matches!(opening.name, MoveName::Option(_)) { "to " } else { "" };
            format!("{starter} wins by starting with the move {to}{}.", move_name(&opening.name))
        }
        None => format!("{starter} wins by starting, but no winning move is in reach."),
    }
}
