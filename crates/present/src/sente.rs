//! A position beside its follow-up, with the foot and the crossover marked on the follow-up.

use crate::band::height;
use crate::canvas::Canvas;
use crate::frame::{Extent, common_top};
use crate::labels::outwards;
use crate::overlay::Gauge;
use crate::shape::{Font, Ink, Pen};
use crate::text::short;
use crate::thermograph::{WALL, describe};
use crate::words;
use crate::{Scene, Size};
use api::{Answered, FollowUp, Sente};
use math::{Number, Player};
use theory::Thermograph;

/// A top for the ambient that shows everything marked on `follow_up`.
pub fn ambient_top(follow_up: &FollowUp) -> Number {
    let marked = follow_up.answered.iter().flat_map(|it| [&it.crossover, &it.foot_height]);
    common_top(marked.chain([height(&follow_up.thermograph)]))
}

/// The thermograph of the position before the move.
pub fn position_figure(sente: &Sente, size: Size) -> Scene {
    let top = common_top([&sente.thermograph.temperature]);
    let mut canvas = Extent::new(&sente.thermograph, Number::ZERO, top).canvas(size, "tax");
    canvas.thermograph(&sente.thermograph, 2.6);
    canvas.label_apex(&sente.thermograph);
    canvas.finish(describe(&sente.label, &sente.thermograph))
}

/// The thermograph of `mover`'s follow-up up to `top`, with a line at `ambient`.
pub fn follow_up_figure(
    mover: Player,
    follow_up: &FollowUp,
    size: Size,
    top: &Number,
    ambient: &Number,
) -> Scene {
    let thermograph = &follow_up.thermograph;
    let mut canvas =
        Extent::new(thermograph, Number::ZERO, top.clone()).canvas(size, "tax, ambient");
    match &follow_up.answered {
        Some(answered) => canvas.follow_up(thermograph, answered, mover),
        None => {
            canvas.thermograph(thermograph, WALL);
            canvas.label_apex(thermograph);
        }
    }
    canvas.finish(describe(&follow_up.label, thermograph)).with_gauge(
        gauge(follow_up),
        Some(ambient),
        true,
    )
}

/// The height that the axis of [`sente_pair`] needs.
pub fn sente_top(sente: &Sente, follow_up: &FollowUp) -> Number {
    ambient_top(follow_up).max(common_top([height(&sente.thermograph)]))
}

/// The position and, in bold, its follow-up, on one pair of axes up to `top`.
pub fn sente_pair(sente: &Sente, follow_up: &FollowUp, size: Size, top: &Number) -> Scene {
    let (before, after) = (&sente.thermograph, &follow_up.thermograph);
    let mut extent = Extent::new(after, Number::ZERO, top.clone());
    extent.include_walls(before);
    let mut canvas = extent.canvas(size, "tax, ambient");
    canvas.companion(before, Pen::new(Ink::Purple, 2.1).dashed(7, 5));
    match &follow_up.answered {
        Some(answered) => canvas.follow_up(after, answered, sente.mover),
        None => canvas.thermograph(after, WALL),
    }
    let masts = [
        (before, ["before the move", "before"], Ink::Purple, sente.mover.opponent()),
        (after, ["after the move", "after"], Ink::Strong, sente.mover),
    ];
    for (thermograph, wordings, ink, side) in masts {
        let at = (canvas.x.pixel(&thermograph.mean), canvas.plot.top + 6.0);
        canvas.required_label(&wordings, Font::bold(ink), at, &outwards(side, 0));
    }
    let description = [describe(&sente.label, before), describe(&follow_up.label, after)].join(" ");
    canvas.finish(description).with_gauge(gauge(follow_up), None, true)
}

fn gauge(follow_up: &FollowUp) -> Gauge {
    match follow_up.answered {
        Some(_) => Gauge::Ambient(follow_up.thermograph.clone()),
        None => Gauge::None,
    }
}

impl Canvas {
    fn follow_up(&mut self, thermograph: &Thermograph, answered: &Answered, mover: Player) {
        let (height, wall) = (&answered.foot_height, &thermograph.walls[mover]);
        let foot = if height.is_positive() {
            [&Number::ZERO, height].map(|tax| self.point(&thermograph.stop(mover), tax))
        } else {
            let end = wall.bends().next().unwrap_or(&Number::ZERO).min(&thermograph.temperature);
            [&Number::ZERO, end].map(|tax| self.point(&wall.at(tax), tax))
        };
        self.path(&foot, Pen::new(Ink::Glow, 14.0), None);
        let heights = [
            ("crossover", &answered.crossover, Ink::Green, (8, 4)),
            (words::temperature(), &thermograph.temperature, Ink::Muted, (2, 4)),
        ];
        for (_, height, ink, (dash, gap)) in heights {
            self.path(&self.level(height), Pen::new(ink, 1.5).dashed(dash, gap), None);
        }
        self.thermograph(thermograph, WALL);
        for (name, height, ink, _) in heights {
            let ends = self.level(height);
            // The ends of the plot are left to the handle of the ambient's line.
            let inset = 0.2 * (ends[1].0 - ends[0].0);
            let (at, inwards) = mover
                .pick(((ends[1].0 - inset, ends[1].1), -1), ((ends[0].0 + inset, ends[0].1), 1));
            let (height, font) = (short(height), Font { size: 13.0, ..Font::bold(ink) });
            let headings = [(inwards, -1), (inwards, 1), (-inwards, -1), (-inwards, 1)];
            self.label(&[&format!("{name} {height}"), &height], font, at, &headings);
        }
        let wordings = match height.is_positive() {
            true => ["vertical foot, height", "foot height", "foot"]
                .map(|name| format!("{name} {}", short(height))),
            false => ["leaning foot, height 0".into(), "leaning foot".into(), "foot 0".into()],
        };
        let middle = (0.3 * foot[0].0 + 0.7 * foot[1].0, 0.3 * foot[0].1 + 0.7 * foot[1].1);
        let font = Font { size: 13.0, ..Font::bold(Ink::of(mover)) };
        let wordings = wordings.each_ref().map(String::as_str);
        self.required_label(&wordings, font, middle, &outwards(mover, 0));
    }
}
