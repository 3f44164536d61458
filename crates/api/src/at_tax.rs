//! What a [`Walls`] report says at one tax. A slider reads this, and never waits for the engine.

use crate::{OptionRow, Walls};
use math::{Number, Player};
use rules::Action;
use std::cmp::Ordering;
use theory::Ply;

/// What moving is worth to a player, once the tax is paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urge {
    /// The position is a number, in which no move is worth making.
    NoMove,
    /// Moving gains.
    Gains,
    /// The tax is the temperature.
    BreaksEven,
    /// The tax is above the temperature, but the mast has the player's colour.
    LosesNothing,
    /// Every move loses.
    Loses,
}

/// What one player gets by moving first at one tax.
#[derive(Clone, Debug, PartialEq)]
pub struct AtTax<'a> {
    /// The wall's value, or for a band the least that it can be.
    pub value: Number,
    /// Whether the player wants to move.
    pub urge: Urge,
    /// The options that get that value. Past the temperature, those that lose nothing. At tax 0,
    /// only those that win, if any option does.
    pub best: Vec<usize>,
    /// Whether the tax is 0, and those options win the game.
    pub wins: bool,
    /// The positions that the players move to in turn. Empty when moving gains nothing.
    pub line: Vec<&'a str>,
    /// For each of those moves, who makes it and what its tax adds to the score.
    pub payments: Vec<(Player, Number)>,
    /// The mean of the position that is left.
    pub rest: Number,
    /// The first moves, as long as play can repeat.
    pub plies: &'a [Ply],
    /// Whether play goes on after the line, round a cycle, into a band, or through many copies.
    pub is_cut: bool,
}

impl Walls {
    /// Reads off what `player` gets by moving first at `tax`.
    pub fn at_tax(&self, player: Player, tax: &Number) -> AtTax<'_> {
        let value = self.thermograph.walls[player].at(tax);
        let contributions =
            self.construction.iter().flat_map(|it| &it.scaffolds[player].contributions);
        let best = contributions.enumerate().filter(|(_, it)| it.line.at(tax) == value);
        let is_free = |option: &OptionRow| option.free_until.as_ref().is_some_and(|top| tax <= top);
        let free = self.options[player].iter().enumerate().filter(|(_, option)| is_free(option));
        let mut best: Vec<_> = best.map(|it| it.0).chain(free.map(|it| it.0)).collect();
        let line = match &self.lines_without_tax {
            Some(lines) if tax.is_zero() => Some(&lines[player]),
            _ => self.lines[player].iter().rfind(|line| line.from <= *tax),
        };
        let plies = line.map_or(&[][..], |line| &line.plies);
        let own = plies.first().filter(|ply| ply.player == player);
        if best.is_empty() {
            best.extend(own.map(|ply| ply.option));
        }
        let urge = match tax.cmp(&self.thermograph.temperature) {
            _ if own.is_some() => Urge::Gains,
            Ordering::Less if self.ko.is_some() => Urge::Loses,
            _ if self.construction.is_none() && self.colour(player).is_none() => Urge::NoMove,
            _ if best.is_empty() => Urge::Loses,
            Ordering::Less => Urge::Gains,
            Ordering::Equal => Urge::BreaksEven,
            Ordering::Greater => Urge::LosesNothing,
        };
        let winners = if tax.is_zero() { self.best_winners(player) } else { Vec::new() };
        let wins = !winners.is_empty();
        if wins {
            best = winners;
        }
        let moves = line.map_or(&[][..], |line| &line.moves);
        let movers = line.into_iter().flat_map(|line| line.movers(player));
        let payments = Vec::from_iter(movers.map(|it| (it, -it.gain(tax))));
        AtTax {
            line: moves
                .iter()
                .filter_map(|&index| self.labels.get(index))
                .map(String::as_str)
                .collect(),
            rest: match line.filter(|it| self.ko.is_none() && !it.is_cut) {
                Some(line) => line.rest.clone(),
                None => &value - payments.iter().map(|it| it.1.clone()).sum::<Number>(),
            },
            is_cut: line.is_some_and(|line| line.is_cut),
            payments,
            plies,
            value,
            urge,
            best,
            wins,
        }
    }

    /// Of `player`'s options that win, those that leave the best stop.
    fn best_winners(&self, player: Player) -> Vec<usize> {
        let winners = self.options[player].iter().enumerate().filter(|(_, option)| option.wins);
        let stops = winners.map(|(index, it)| (index, it.thermograph.stop(player.opponent())));
        let best = stops.clone().map(|it| it.1).max_by(|a, b| player.compare(a, b));
        stops.filter(|(_, stop)| Some(stop) == best.as_ref()).map(|it| it.0).collect()
    }

    /// Both players' best moves at `tax`, if the position is a diagram. At tax 0, every other
    /// winning move follows them.
    pub fn best_actions(&self, tax: &Number) -> Vec<Action> {
        let of = |player| {
            let (AtTax { mut best, wins, .. }, rows) =
                (self.at_tax(player, tax), &self.options[player]);
            let is_other_winner =
                |index: &usize| wins && rows[*index].wins && !best.contains(index);
            best.extend(Vec::from_iter((0..rows.len()).filter(is_other_winner)));
            best.into_iter().filter_map(move |index| rows[index].action)
        };
        Player::BOTH.into_iter().flat_map(of).collect()
    }
}

impl Walls {
    /// How far `player`'s option `row` falls short of their wall at `tax`.
    pub fn loss(&self, player: Player, row: &OptionRow, tax: &Number) -> Number {
        let result = row.thermograph.walls[player.opponent()].at(tax) - player.gain(tax);
        player.gain(&(self.thermograph.walls[player].at(tax) - result)).max(Number::ZERO)
    }

    /// The move of a perfect `player` with no tax: one that wins, if any does, and of those the one
    /// that leaves the best stop.
    pub fn perfect_action(&self, player: Player) -> Option<Action> {
        let merit =
            |row: &&OptionRow| (row.wins, player.gain(&row.thermograph.stop(player.opponent())));
        self.options[player].iter().rev().max_by_key(merit)?.action
    }
}
