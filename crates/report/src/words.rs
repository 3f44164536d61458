//! The wording that the page, the figures and the command line share.

use crate::FollowUp;
use thermograph::domineering::{Domino, Grid};
use thermograph::{Number, Outcome, Player, Reading, Strategy, Verdict};

/// `number` with a true minus sign.
pub fn number(number: &Number) -> String {
    number.to_string().replace('-', "−")
}

/// Who wins.
pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => "Left wins whoever starts",
        Outcome::Right => "Right wins whoever starts",
        Outcome::First => "whoever starts wins",
        Outcome::Second => "whoever starts loses",
    }
}

/// A verdict, in a word or two.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Sente(player) => format!("{player}’s sente"),
        Verdict::Ambiguous(_) => "Ambiguous".into(),
        Verdict::Gote => "Gote".into(),
    }
}

/// The name of a reading.
pub fn reading(reading: Reading) -> &'static str {
    match reading {
        Reading::FootRule => "Foot rule",
        Reading::FootLaw => "Foot law",
        Reading::HalfGap => "Half the gap",
        _ => "Reading",
    }
}

/// The name of a strategy.
pub fn strategy(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Best => "Best play",
        Strategy::HottestFirst => "Hottest first",
        Strategy::Sentestrat => "Sentestrat",
        _ => "Strategy",
    }
}

/// Whether `mover`'s move to `follow_up` is answered, in a sentence.
pub fn answer(mover: Player, follow_up: &FollowUp) -> String {
    let whole = follow_up.canonical.as_ref().filter(|_| !follow_up.label.contains('…'));
    let label = whole.unwrap_or(&follow_up.label);
    match &follow_up.answered {
        Some(answered) => format!(
            "{mover}’s move to {label} is answered while the switch is at most {}.",
            answered.crossover
        ),
        None => {
            format!("{mover}’s move to {label} leaves a number, so there is nothing to answer.")
        }
    }
}

/// A cell's column in letters, as in a spreadsheet.
pub fn column(column: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column)]).collect()
}

/// A domino by its two cells, with rows counted from the top: `a1–a2`.
pub fn domino(domino: Domino) -> String {
    domino.cells().map(|(row, at)| format!("{}{}", column(at), row + 1)).join("–")
}

/// `grid` as a term of the notation.
pub fn grid_term(grid: &Grid) -> String {
    format!("Domineering(\"{grid}\")")
}
