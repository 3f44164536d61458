//! Best play in a graph, as far as it can repeat.

use super::equations::Unknown;
use super::{Node, Solution};
use alloc::vec::Vec;
use math::Meter;
use math::{Limit, Number, Piecewise, Player};

/// A line is cut here. Best play at tax 0 may go round for ever, and nobody reads more.
const MOST_PLIES: usize = 40;

/// A move in a position that can repeat. One player may make several in a row, while the other
/// plays elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ply {
    /// Who makes it.
    pub player: Player,
    /// Which of their options it is.
    pub option: usize,
    /// Whether it takes a ko.
    pub is_ko: bool,
}

/// Best play from just above one tax.
pub struct Play {
    pub plies: Vec<Ply>,
    /// The node that the plies lead to, and whose turn it is there.
    pub end: usize,
    pub turn: Player,
    /// Whether play goes on there in a way that is not followed.
    pub is_cut: bool,
    /// Play is the same up to this tax at least.
    pub until: Option<Number>,
    from: Number,
}

impl Play {
    fn heed(&mut self, line: &Piecewise) {
        let bend = line.bends().find(|&tax| *tax > self.from).cloned();
        self.until = self.until.take().into_iter().chain(bend).min();
    }

    /// The first of `offers` that is best for `player`, and what it gives.
    fn choose<T>(&mut self, player: Player, offers: Vec<(T, Piecewise)>) -> Option<(T, Piecewise)> {
        let envelope = Piecewise::envelope(player, offers.iter().map(|it| &it.1))?;
        let is_best =
            |it: &(T, Piecewise)| it.1.leaving(&self.from) == envelope.leaving(&self.from);
        let best = offers.into_iter().find(is_best)?;
        [&envelope, &best.1].into_iter().for_each(|line| self.heed(line));
        Some(best)
    }
}

impl Solution {
    pub fn play(
        &self,
        start: usize,
        turn: Player,
        from: &Number,
        meter: &Meter,
    ) -> Result<Play, Limit> {
        let equations = self.equations(meter);
        let (plies, from) = (Vec::new(), from.clone());
        let mut play = Play { plies, end: start, turn, is_cut: false, until: None, from };
        let mut banned = None;
        while let Node::Open { options, .. } = &equations.graph.nodes[play.end] {
            let node = play.end;
            play.is_cut = play.plies.len() == MOST_PLIES || !self.is_exact(Unknown::Walls(node));
            let chosen = match banned {
                _ if play.is_cut => None,
                Some(banned) => self.after_capture(&mut play, banned, meter)?,
                None => self.free_move(&mut play, meter)?,
            };
            let Some((player, option)) = chosen else { break };
            let edge = options[player][option];
            play.plies.push(Ply { player, option, is_ko: edge.is_ko });
            play.end = edge.to;
            play.turn = player.opponent();
            banned = equations.is_capture(player, edge).then_some(node);
        }
        Ok(play)
    }

    fn best_move(
        &self,
        play: &mut Play,
        player: Player,
        meter: &Meter,
    ) -> Result<Option<(usize, Piecewise)>, Limit> {
        let offers = self.offers(play.end, player, meter)?.into_iter().enumerate();
        Ok(play.choose(player, offers.filter_map(|(index, it)| Some((index, it?))).collect()))
    }

    /// In a hill the player whose turn it is moves. On a leaning mast, whoever is pushing it does.
    fn free_move(&self, play: &mut Play, meter: &Meter) -> Result<Option<(Player, usize)>, Limit> {
        let (node, turn) = (play.end, play.turn);
        let walls = &self.sure.left.walls[node].walls;
        Player::BOTH.into_iter().for_each(|player| play.heed(&walls[player]));
        let wall = walls[turn].leaving(&play.from);
        if wall == walls[turn.opponent()].leaving(&play.from) && wall.1.is_zero() {
            return Ok(None);
        }
        for player in [turn, turn.opponent()] {
            let best = self.best_move(play, player, meter)?;
            if let Some((option, _)) = best.filter(|it| it.1.leaving(&play.from) == wall) {
                return Ok(Some((player, option)));
            }
        }
        Ok(None)
    }

    /// The opponent may not go back to `banned`. Unless they reply some other way, the komaster
    /// must move again.
    fn after_capture(
        &self,
        play: &mut Play,
        banned: usize,
        meter: &Meter,
    ) -> Result<Option<(Player, usize)>, Limit> {
        let ((node, other), komaster) = ((play.end, play.turn), play.turn.opponent());
        let again = self.best_move(play, komaster, meter)?;
        let mut ways = Vec::from_iter(again.map(|(option, line)| ((komaster, option), line)));
        for (option, reply) in self.equations(meter).replies(banned, node) {
            let line = self.sure[komaster].walls[reply.to].contribution(other, &Number::ZERO);
            ways.push(((other, option), line));
        }
        Ok(play.choose(other, ways).map(|it| it.0))
    }
}
