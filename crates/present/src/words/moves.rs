//! What is said of a move: when it is best, what it costs, and whether it wins.

use super::{fate, number};
use api::{Choice, GameInPlay, Playout, Step, Walls};
use math::{Interval, Player};

const LISTED_BENDS: usize = 3;

/// When the option is best, which bends it causes, and what simplifying does to it.
pub fn standing(walls: &Walls, player: Player, index: usize) -> Vec<String> {
    let capture = walls.options[player][index].is_ko.then(|| "takes a ko".into());
    capture.into_iter().chain(merits(walls, player, index)).collect()
}

fn merits(walls: &Walls, player: Player, index: usize) -> Vec<String> {
    let rows = &walls.options[player];
    let Some(construction) = &walls.construction else {
        let free = rows[index].free_until.iter();
        return free.map(|tax| format!("loses nothing up to tax {}", number(tax))).collect();
    };
    let scaffold = &construction.scaffolds[player];
    let gives_up_win = !rows[index].wins && rows.iter().any(|row| row.wins);
    let range = |Interval { from, to }: &Interval| {
        let (low, high) = (number(from), number(to));
        match (gives_up_win && !from.is_positive() && !to.is_negative(), from == to) {
            (false, true) => Some(format!("at tax {low}")),
            (false, false) => Some(format!("for tax {low} to {high}")),
            (true, true) => None,
            (true, false) if from.is_zero() => Some(format!("above tax 0 up to {high}")),
            (true, false) => Some(format!("for tax {low} to {high} but for 0")),
        }
    };
    let contacts = &scaffold.contributions[index].best;
    let ranges: Vec<_> = contacts.iter().filter_map(range).collect();
    let mut facts = vec![match (contacts.is_empty(), ranges.is_empty()) {
        (true, _) => "never reaches the wall".into(),
        (false, true) => "keeps the stop, but loses the game".into(),
        (false, false) => format!("best {}", ranges.join(" and ")),
    }];
    let taken_over = scaffold.bends.iter().filter(|bend| bend.is_handover() && bend.above == index);
    let inherited = scaffold.bends.iter().filter(|bend| bend.inherited == Some(index));
    for (kind, bends) in
        [("◆ takes over", taken_over.collect::<Vec<_>>()), ("○ bends", inherited.collect())]
    {
        let taxes: Vec<_> = bends.iter().take(LISTED_BENDS).map(|bend| number(&bend.tax)).collect();
        let more = if bends.len() > LISTED_BENDS { ", …" } else { "" };
        facts.extend((!bends.is_empty()).then(|| format!("{kind} at {}{more}", taxes.join(", "))));
    }
    facts.extend(rows[index].fate.as_ref().map(|it| fate(it, rows)));
    facts
}

/// What a move that the user could make costs, if that is known.
pub fn cost(game: &GameInPlay, choice: &Choice) -> Option<String> {
    let (cost, can_win) = (choice.cost.as_ref()?, game.is_won_by_user);
    Some(match (cost.is_zero(), choice.wins) {
        (true, true) => "best, and wins".into(),
        (true, false) if can_win => "loses the game".into(),
        (true, false) => "best".into(),
        (false, true) => format!("loses {}, but wins", number(cost)),
        (false, false) if can_win => format!("loses {} and the game", number(cost)),
        (false, false) => format!("loses {}", number(cost)),
    })
}

/// What a move that was made has lost, if anything.
pub fn loss(step: &Step) -> Option<String> {
    match (step.loss.is_positive(), step.gives_up_win) {
        (true, true) => Some(format!("loses {} and the game", number(&step.loss))),
        (true, false) => Some(format!("loses {}", number(&step.loss))),
        (false, true) => Some("loses the game".into()),
        (false, false) => None,
    }
}

/// The first mistake of a game, as in "Its first mistake, at move 3, loses 1."
pub fn first_mistake(playout: &Playout) -> Option<String> {
    let mut moves = playout.steps.iter().zip(1..);
    moves.find_map(|(step, count)| {
        Some(format!("Its first mistake, at move {count}, {}.", loss(step)?))
    })
}

/// Where a game stands, for the user.
pub fn outlook(game: &GameInPlay) -> String {
    let (outlook, best) = (number(&game.outlook), number(&game.best));
    let score = match (game.is_over, game.outlook == game.best) {
        (true, true) => format!("The game ends at {outlook}, as best play does."),
        (true, false) => format!("The game ends at {outlook}. Best play gets {best}."),
        (false, true) => format!("Your move. Best play ends at {outlook}."),
        (false, false) => format!(
            "Your move. Best play from here ends at {outlook}; from the start it was {best}."
        ),
    };
    let winner = match (game.is_over, game.is_won_by_user, game.outlook.is_zero()) {
        (true, true, true) => "Your opponent has no move left, so you win.",
        (true, false, true) => "You have no move left, so you lose.",
        (true, true, false) => "You win.",
        (true, false, false) => "You lose.",
        (false, true, _) => "You can win.",
        (false, false, _) => "You cannot win.",
    };
    format!("{score} {winner}")
}
