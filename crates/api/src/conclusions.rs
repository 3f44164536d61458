//! What follows at once from an answer, so that no sentence or figure has to reason about play.

use crate::{AtTax, Board, Step, Walls};
use math::{Number, Player};
use rules::Action;
use theory::{Strategy, Verdict};

/// A move under a ruleset, and how it fares at a tax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedAction {
    pub action: Action,
    pub loss: Number,
    /// At tax 0, whether it wins. At any other, whether it loses nothing.
    pub is_good: bool,
}

impl Walls {
    /// A number, or a number plus an infinitesimal, has none.
    pub fn verdict(&self) -> Option<Verdict> {
        self.construction.as_ref()?.verdict
    }

    /// Whether the walls are one somewhere below the temperature, as only a ko's can be.
    pub fn has_cave(&self) -> bool {
        let thermograph = &self.thermograph;
        let apart: Number = thermograph.hills().iter().map(|hill| &hill.to - &hill.from).sum();
        apart < &thermograph.temperature - thermograph.floor()
    }

    /// `player`'s moves under a ruleset, the best at `tax` first.
    pub fn rated_actions(&self, player: Player, tax: &Number) -> Vec<RatedAction> {
        let mut rated: Vec<RatedAction> = Vec::new();
        for option in &self.options[player] {
            let Some(action) = option.action else { continue };
            let loss = self.loss(player, option, tax);
            let is_good = if tax.is_zero() { option.wins } else { loss.is_zero() };
            let place =
                rated.partition_point(|other| (!other.is_good, &other.loss) <= (!is_good, &loss));
            rated.insert(place, RatedAction { action, loss, is_good });
        }
        rated
    }
}

impl AtTax<'_> {
    /// Whether the line ends with `starter` and the other having paid equally often.
    pub fn taxes_cancel(&self, starter: Player) -> bool {
        let own_payments = self.payments.iter().filter(|(payer, _)| *payer == starter).count();
        !self.line.is_empty() && !self.is_cut && self.line.len() == 2 * own_payments
    }

    /// Whether, after the first move, `player` goes on moving until the ko is over.
    pub fn is_ko_won_by(&self, player: Player) -> bool {
        self.plies.iter().skip(1).take_while(|ply| ply.player == player).any(|ply| !ply.is_ko)
    }
}

impl Board {
    /// Whether it is solved, and no points are left to fight for.
    pub fn is_settled(&self) -> bool {
        self.solution.as_ref().is_ok_and(|solution| !solution.thermograph.temperature.is_positive())
    }

    /// The move that `first` starts with by `strategy`, if that was played out.
    pub fn opening_move(&self, first: Player, strategy: Strategy) -> Option<&Step> {
        let playouts = self.solution.as_ref().ok()?.playouts.iter();
        let mut own = playouts.flat_map(|playouts| &playouts[first]);
        own.find(|playout| playout.strategy == strategy)?.steps.first()
    }

    /// The indices of the regions that are exact and hot, the hottest first.
    pub fn hot_regions(&self) -> Vec<usize> {
        let temperature = |index: usize| &self.regions[index].thermograph.temperature;
        let mut hot = Vec::new();
        for (index, region) in self.regions.iter().enumerate() {
            if region.thermograph.is_exact() && temperature(index).is_positive() {
                let place = hot.partition_point(|&other| temperature(other) >= temperature(index));
                hot.insert(place, index);
            }
        }
        hot
    }
}
