//! A comparison in words.

use api::Comparison;
use math::Player;
use theory::Relation;

/// The relation, as it stands between two names.
pub fn relation(relation: Relation) -> &'static str {
    match relation {
        Relation::Greater => "is greater than",
        Relation::Less => "is less than",
        Relation::Equal => "equals",
        Relation::Confused => "is confused with",
    }
}

/// How the two sides of the step with this index compare, in a sentence.
pub fn compared(comparison: &Comparison, step: usize) -> String {
    let [first, second] = [step, step + 1].map(|side| &comparison.sides[side].label);
    format!("{first} {} {second}.", relation(comparison.steps[step].relation))
}

/// Whether the whole comparison is true, in a sentence.
pub fn truth(comparison: &Comparison) -> String {
    match (comparison.steps.len(), comparison.first_false()) {
        (1, None) => format!("True: {}", compared(comparison, 0)),
        (1, Some(_)) => format!("False: {}", compared(comparison, 0)),
        (count, None) => format!("True: all {count} steps hold."),
        (_, Some(step)) => format!("False at step {}: {}", step + 1, compared(comparison, step)),
    }
}

/// Who wins the difference at the step with this index, and then each player's start in it.
pub fn reason(comparison: &Comparison, step: usize) -> Vec<String> {
    let step = &comparison.steps[step];
    let (winner, meaning) = match step.relation {
        Relation::Greater => (super::by_players("Left wins", "Black wins"), "whoever starts"),
        Relation::Less => (super::by_players("Right wins", "White wins"), "whoever starts"),
        Relation::Equal => ("Whoever starts loses", "so it is 0"),
        Relation::Confused => ("Whoever starts wins", "so neither game is always the better"),
    };
    let start = |player: Player| match &step.winning_move[player] {
        Some(name) => format!("{} wins by starting with the move {name}.", super::name(player)),
        None if step.relation.favours_starter(player) => {
            format!("{} wins by starting.", super::name(player))
        }
        None => format!("{} has no winning move.", super::name(player)),
    };
    let lead = format!("{winner} their difference, {}, {meaning}.", step.difference);
    [lead].into_iter().chain(Player::BOTH.map(start)).collect()
}
