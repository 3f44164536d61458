//! The games that are put aside while another ruleset is on show. Each is kept as a link of its own.

use crate::games::{Games, first_position_of};
use crate::link::Link;
use rules::Rules;

impl Link {
    /// Puts the game on show aside, and takes up that of `rules`. `rules_of` tells the ruleset of a
    /// position.
    pub fn switch_game(&mut self, rules: Rules, rules_of: impl Fn(&str) -> Option<Rules>) {
        let old_rules = rules_of(&self.position);
        let mut resumed = Self::to(&first_position_of(rules));
        let mut kept = Vec::new();
        for fragment in std::mem::take(&mut self.games.kept) {
            let (game, _) = Self::read(&fragment);
            let kept_rules = rules_of(&game.position);
            if kept_rules == Some(rules) {
                resumed = game;
            } else if kept_rules.is_some() && kept_rules != old_rules {
                kept.push(fragment);
            }
        }
        if old_rules.is_some_and(|old_rules| first_position_of(old_rules) != self.position) {
            kept.push(self.fragment_of_game());
        }

        self.set_position(resumed.position);
        // A game in progress goes on with its own turn and its own opponent.
        let mut computer = self.games.computer;
        if resumed.tool.is_some() {
            self.tool = resumed.tool;
            computer = resumed.games.computer;
        }
        self.games = Games { computer, has_hints: self.games.has_hints, kept, ..resumed.games };
    }

    /// The fragment, without its `#`, of a link that has the game on show and nothing else.
    fn fragment_of_game(&self) -> String {
        let mut game = Self { games: self.games.clone(), ..Self::to(&self.position) };
        let is_in_progress = self.tool.is_some() && self.games.began.is_some();
        if is_in_progress {
            game.tool = self.tool;
        } else {
            game.games.computer = None;
        }
        game.write().split_off(1)
    }
}
