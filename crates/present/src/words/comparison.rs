//! A comparison in words. A chain such as `A < B < C` has a link between each side and the next,
//! which the user knows as a step.

use super::names;
use super::remarks::move_name;
use super::wording::Wording;
use api::Comparison;
use math::Player;
use theory::Relation;

/// How the two sides of the link with this index compare.
pub fn relation(comparison: &Comparison, index: usize) -> String {
    let first = &comparison.short_names[index];
    let second = &comparison.short_names[index + 1];
    format!("{first} {} {second}.", names::relation(comparison.pairs[index].relation))
}

/// Whether the whole comparison is true.
pub fn truth(comparison: &Comparison) -> String {
    match (comparison.pairs.len(), comparison.first_false()) {
        (1, None) => format!("True: {}", relation(comparison, 0)),
        (1, Some(_)) => format!("False: {}", relation(comparison, 0)),
        (count, None) => format!("True: all {count} steps hold."),
        (_, Some(index)) => format!("False at step {}: {}", index + 1, relation(comparison, index)),
    }
}

/// Who wins the difference at the link with this index, and then each player's start in it.
pub fn reason(comparison: &Comparison, index: usize, wording: Wording) -> Vec<String> {
    let link = &comparison.pairs[index];
    let difference = format!("their difference, {}", link.difference);
    let always_wins =
        |player| format!("{} wins {difference}, whoever starts.", wording.name(player));
    let mut sentences = vec![match link.relation {
        Relation::Greater => always_wins(Player::Left),
        Relation::Less => always_wins(Player::Right),
        Relation::Equal => format!("Whoever starts loses {difference}, so it is 0."),
        Relation::Confused => {
            format!("Whoever starts wins {difference}, so neither game is always the better.")
        }
    }];
    for player in Player::BOTH {
        let name = wording.name(player);
        sentences.push(match &link.winning_move[player] {
            Some(winning_move) => {
                format!("{name} wins by starting with the move {}.", move_name(winning_move))
            }
            None if link.relation.favours_starter(player) => format!("{name} wins by starting."),
            None => format!("{name} has no winning move."),
        });
    }
    sentences
}
