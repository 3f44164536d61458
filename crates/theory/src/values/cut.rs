//! Stops that remember who moves last, and the simplicity theorem stated with them.

use math::Meter;
use math::{Limit, Number, Player, Sides, cost};

/// The gap just above or just below a number.
///
/// A game is ≤ exactly the numbers above its Left cut, and ≥ exactly those below its Right cut.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cut {
    pub value: Number,
    pub above: bool,
}

impl Cut {
    /// A word that is in the order of the cuts, if the number is short enough.
    #[inline]
    pub(super) fn rank(&self) -> Option<i32> {
        Some(self.value.short_multiple()? | i32::from(self.above))
    }

    /// Whether `number` lies past this cut, on the side that `player` prefers.
    fn is_beaten_by(&self, player: Player, number: &Number) -> bool {
        let tie = self.above != (player == Player::Left);
        let order = player.compare(number, &self.value);
        order.is_gt() || (order.is_eq() && tie)
    }

    /// The nearest integer past this cut, on the side that `player` prefers.
    pub(super) fn next_integer(&self, player: Player) -> Number {
        let near = player.gain(&player.gain(&self.value).floor());
        if self.is_beaten_by(player, &near) { near } else { near + player.gain(&Number::ONE) }
    }
}

/// The simplest number that no Left option is ≥ and no Right option is ≤, given the best cut
/// that each player can move to. By the simplicity theorem, that is the form's value.
pub fn simplest_number(bounds: &Sides<Option<Cut>>, meter: &Meter) -> Result<Number, Limit> {
    let failing = |number: &Number| {
        Player::BOTH.into_iter().find_map(|player| {
            let cut = bounds[player].as_ref()?;
            (!cut.is_beaten_by(player, number)).then_some((player, cut))
        })
    };
    let Some((player, cut)) = failing(&Number::ZERO) else { return Ok(Number::ZERO) };
    if bounds[player.opponent()].as_ref().is_some_and(|other| other.value == cut.value) {
        // A single point, which bisection would miss if it is not dyadic.
        return Ok(cut.value.clone());
    }
    let (mut guess, mut step) = (cut.next_integer(player), Number::ONE);
    while let Some((player, _)) = failing(&guess) {
        meter.spend(cost::BISECT)?;
        step = step.half();
        guess = guess + player.gain(&step);
    }
    Ok(guess)
}
