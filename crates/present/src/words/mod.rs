//! The wording that the page, the figures and the command line share.

mod algebra;
mod comparison;
mod glossary;
pub mod go;
mod ko;
mod leads;
mod moves;
mod sentence;
mod walls;
mod wording;

pub use algebra::Working;
pub use comparison::{compared, reason, relation, truth};
pub use glossary::{GLOSSARY, Term};
pub use ko::{band, both_at_tax, both_komasters, cycle, ko_kind, no_crossover};
pub use leads::{board_lead, census_lead, dependence, games_lead, rows, sente_lead};
pub use moves::{cost, first_mistake, loss, outlook, standing};
pub use sentence::{Sentence, Tone};
pub use walls::{at_tax, narration, of_node, summary, way_to};
pub use wording::{
    Numbers, Players, Wording, by_players, capitalised, mean, name, number, range, temperature,
    with_names, worded,
};

use api::{Answered, AtAmbient, FollowUp, OptionFate, OptionRow, Walls};
use math::{Number, Player};
use std::cmp::Ordering;
use theory::{CrossoverRule, Outcome, Strategy, Verdict};

pub use rules::column_name as column;

/// Who wins.
pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => by_players("Left wins whoever starts", "Black wins whoever starts"),
        Outcome::Right => by_players("Right wins whoever starts", "White wins whoever starts"),
        Outcome::First => "whoever starts wins",
        Outcome::Second => "whoever starts loses",
    }
}

/// A verdict, in a word or two.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Sente(player) => format!("{}’s sente", name(player)),
        Verdict::Ambiguous(_) => "Ambiguous".into(),
        Verdict::Gote => "Gote".into(),
    }
}

/// The name of a reading.
pub fn reading(reading: CrossoverRule) -> &'static str {
    reading.name_and_formula().0
}

/// The name of a strategy.
pub fn strategy(strategy: Strategy) -> &'static str {
    strategy.name_and_plan().0
}

/// Whether `mover`'s move to `follow_up` is answered, in a sentence.
pub fn answer(mover: Player, follow_up: &FollowUp) -> String {
    if let Some(ko) = &follow_up.ko {
        return ko::answer(mover, follow_up, ko).to_string();
    }
    let whole = follow_up.canonical.as_ref().filter(|_| !follow_up.is_shortened);
    let label = whole.unwrap_or(&follow_up.label);
    match &follow_up.answered {
        Some(answered) => format!(
            "{mover}’s move to {label} is answered while the switch is at most {}.",
            answered.crossover,
            mover = name(mover)
        ),
        None => {
            format!(
                "{}’s move to {label} leaves a number, so there is nothing to answer.",
                name(mover)
            )
        }
    }
}

/// What kind of position this is, and how that shows in the picture.
pub fn character(walls: &Walls) -> (String, String) {
    let (mean, temperature) =
        (number(&walls.thermograph.mean), number(&walls.thermograph.temperature));
    if let Some(ko) = &walls.ko {
        return ko::character(ko);
    }
    let Some(construction) = &walls.construction else {
        let reason = "Nobody gains by moving at any tax, so there is only a mast. Its temperature, −1, is a convention.";
        let free = Player::BOTH.map(|it| walls.colour(it).map(|top| (name(it), number(top))));
        let reason = match &free {
            [None, None] => worded(reason),
            [Some((_, left)), Some((_, right))] if left == right => format!(
                "Nobody gains by moving, but either player can move without loss up to tax {left}, since the other has as good a reply. The mast has both colours that far."
            ),
            [Some((_, left)), Some((_, right))] => format!(
                "Nobody gains by moving, but {} can move without loss up to tax {left} and {} up to {right}. The mast has their colours that far.",
                name(Player::Left),
                name(Player::Right)
            ),
            [Some((it, top)), None] | [None, Some((it, top))] => format!(
                "Nobody gains by moving, but {it} can move without loss up to tax {top}. The mast has {it}’s colour that far."
            ),
        };
        return (format!("The number {mean}."), reason);
    };
    let Some(kind) = construction.verdict else {
        if walls.thermograph.is_number() {
            let reason = format!("Moving pays only with a subsidy: a tax below {temperature}.");
            return (format!("The number {mean}."), reason);
        }
        let reason =
            "The last move is at stake, but no points, so from tax 0 up there is only a mast.";
        return (format!("{mean} plus an infinitesimal."), reason.into());
    };
    let colour = |player| &construction.scaffolds[player].colour;
    let reason = match kind {
        Verdict::Sente(player) => format!(
            "{player}’s wall is vertical at the top, and the mast has {player}’s colour up to {}.",
            number(colour(player)),
            player = name(player)
        ),
        Verdict::Ambiguous(player) if *colour(player) > walls.thermograph.temperature => format!(
            "The mast has {player}’s colour up to {}, but {player}’s wall leans at the top.",
            number(colour(player)),
            player = name(player)
        ),
        Verdict::Ambiguous(player) => format!(
            "{player}’s wall is vertical at the top, but the mast is not {player}’s colour.",
            player = name(player)
        ),
        Verdict::Gote => "Both walls lean at the top, and the mast has no colour.".into(),
    };
    (format!("{}: count {mean}, move value {temperature}.", verdict(kind)), reason)
}

/// Why the option is not in the canonical form. `rows` are the player's options.
pub fn fate(fate: &OptionFate, rows: &[OptionRow]) -> String {
    match fate {
        OptionFate::Repeats(other) => format!("equal to {}", rows[*other].label),
        OptionFate::Dominated(other) => format!("dominated by {}", rows[*other].label),
        OptionFate::Reverses(reply) => format!("reverses out through {reply}"),
        OptionFate::Superseded => "dominated once another reverses out".into(),
    }
}

/// When `mover`'s move is answered in each model of the ambient: with one switch, and with many small moves.
pub fn models(mover: Player, temperature: &Number, answered: &Answered) -> [String; 2] {
    let answerer = name(mover.opponent());
    let beyond = match answered.answerable_until > *temperature {
        true => format!(", and may without loss up to {}", number(&answered.answerable_until)),
        false => String::new(),
    };
    [
        format!(
            "The rest of the board is ±t. {answerer} answers while t is at most this, the crossover."
        ),
        format!(
            "The rest has moves of every size up to t. {answerer} must answer while t is below this, the follow-up’s {}{beyond}.",
            self::temperature()
        ),
    ]
}

/// Whether answering is better than taking the switch, and by how much.
pub fn preference(answering: &AtAmbient) -> String {
    let margin = number(&answering.advantage.abs());
    match answering.advantage.cmp(&Number::ZERO) {
        Ordering::Greater => format!("Answering is better, by {margin}."),
        Ordering::Equal => "A tie, which counts as answered.".into(),
        Ordering::Less => format!("The switch is better, by {margin}."),
    }
}
