//! What is known of who wins a position, whether from its value or from the search for a winner.

use super::guess::guess;
use api::{BestActions, MoveName, MoveVerdict, Opening, Start, Walls};
use math::{Player, Sides};
use rules::{Action, Diagram};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub starts: Sides<Option<Start>>,
    /// For some of the moves of the player whose turn it is.
    pub verdicts: Vec<MoveVerdict>,
}

impl Findings {
    /// A position that needs a komaster has none.
    pub fn of_walls(walls: &Walls) -> Self {
        let starts = Sides::new(|player| {
            let wins = walls.summary.outcome?.is_won_by_starter(player);
            let opening = walls.perfect_action(player).filter(|_| wins).map(MoveName::Action);
            Some(Start { wins, opening: opening.map(|name| Opening { name, to: None }) })
        });
        Self { starts, verdicts: Vec::new() }
    }

    /// Whether it is known how `starter` fares, or with nobody how both do.
    pub fn settles(&self, starter: Option<Player>) -> bool {
        match starter {
            Some(player) => self.starts[player].is_some(),
            None => self.starts.left.is_some() && self.starts.right.is_some(),
        }
    }

    pub fn winning_action(&self, player: Player) -> Option<Action> {
        self.starts[player].as_ref()?.opening.as_ref()?.name.action()
    }

    pub fn is_known_to_win(&self, action: Action) -> bool {
        self.winning_action(action.player) == Some(action)
            || self.verdicts.contains(&MoveVerdict { action, wins: Some(true) })
    }

    /// A move of `player`'s that wins if any does. One who has lost plays on.
    pub fn perfect_action(&self, diagram: &Diagram, player: Player) -> Option<Action> {
        let wins = self.starts[player].as_ref()?.wins;
        if wins { self.winning_action(player) } else { guess(diagram, player) }
    }

    /// A verdict for each of `player`'s moves in `diagram`.
    pub fn all_verdicts(&self, diagram: &Diagram, player: Player) -> Vec<MoveVerdict> {
        let has_lost = self.starts[player].as_ref().is_some_and(|start| !start.wins);
        let winning_action = self.winning_action(player);
        let mut verdicts = Vec::new();
        for action in diagram.actions(player) {
            let wins = if has_lost {
                Some(false)
            } else if winning_action == Some(action) {
                Some(true)
            } else {
                let searched = self.verdicts.iter().find(|verdict| verdict.action == action);
                searched.and_then(|verdict| verdict.wins)
            };
            verdicts.push(MoveVerdict { action, wins });
        }
        verdicts
    }

    /// The moves that are known to win for `player`. The first keeps its place as more are found.
    pub fn best_actions(&self, diagram: &Diagram, player: Player) -> Option<BestActions> {
        let wins = self.starts[player].as_ref()?.wins;
        let first = self.winning_action(player);
        let mut actions = Vec::from_iter(first);
        for &MoveVerdict { action, wins } in &self.verdicts {
            if action.player == player && wins == Some(true) && Some(action) != first {
                actions.push(action);
            }
        }
        if wins && actions.is_empty() {
            return None;
        }
        let can_move = !diagram.actions(player).is_empty();
        Some(BestActions { foremost: actions.len(), actions, wins, can_move })
    }
}
