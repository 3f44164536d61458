//! Two thermographs on one pair of axes, neither of them the main one.

use crate::frame::{Extent, common_top};
use crate::labels::outwards;
use crate::overlay::Gauge;
use crate::shape::{Font, Ink, Pen};
use crate::thermograph::describe;
use crate::{Scene, Size};
use api::Outline;
use math::{Number, Player};

/// The least top for the tax axis of a [`pair`].
pub fn pair_top(sides: [&Outline; 2]) -> Number {
    common_top(sides.map(|side| &side.thermograph.temperature))
}

/// `sides` up to the tax `top`. The first is broad and the second dashed, so that both show where
/// they coincide.
pub fn pair(sides: [&Outline; 2], size: Size, top: &Number) -> Scene {
    let pens = [Pen::new(Ink::Green, 4.6), Pen::new(Ink::Purple, 2.6).dashed(7, 6)];
    let mut extent = Extent::new(&sides[0].thermograph, Number::ZERO, top.clone());
    Player::BOTH.into_iter().for_each(|player| extent.include(sides[1].thermograph.stop(player)));
    let mut canvas = extent.canvas(size, "tax");
    for (side, pen) in sides.into_iter().zip(pens) {
        canvas.wash(&side.thermograph);
        Player::BOTH.into_iter().for_each(|player| canvas.wall(&side.thermograph, player, pen));
        canvas.mast(&side.thermograph, pen);
    }
    let is_first_higher = sides[0].thermograph.mean >= sides[1].thermograph.mean;
    let outer = if is_first_higher { Player::Left } else { Player::Right };
    for ((side, pen), edge) in sides.into_iter().zip(pens).zip([outer, outer.opponent()]) {
        let at = (canvas.apex(&side.thermograph).0, canvas.plot.top + 30.0);
        canvas.label(&[&side.label], Font::bold(pen.ink), at, &outwards(edge, 0));
    }
    let description = sides.map(|side| describe(&side.label, &side.thermograph)).join(" ");
    let gauge = Gauge::Pair([0, 1].map(|it| (sides[it].thermograph.clone(), pens[it].ink)).into());
    canvas.finish(description).with_gauge(gauge, None, true)
}
