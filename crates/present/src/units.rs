//! The units of a TikZ picture. They are the figure's own, as far as TeX's arithmetic reaches.

use crate::Axis;
use crate::axis::{ratio, round_step, round_up};
use math::Number;

/// Points to a pixel.
pub(crate) const SCALE: f64 = 0.55;
/// TeX holds no number, and no length in points, above 16,383.
const LARGEST: f64 = 15_000.0;
/// TeX keeps five decimal places, so a unit outside these lengths in points would be drawn amiss.
const UNIT_LENGTHS: std::ops::Range<f64> = 0.05..5000.0;

/// Coordinate `c` stands for `origin + c × unit`.
pub(crate) struct Units {
    origin: Number,
    unit: Number,
    /// The pixel of coordinate 0, and the pixels from there to coordinate 1.
    zero: f64,
    step: f64,
}

impl Units {
    pub(crate) fn of(axis: &Axis) -> Self {
        let scaled = |unit: Number, origin: Number| {
            let pixels = axis.pixel(axis.high()) - axis.pixel(axis.low());
            let step = pixels * ratio(&unit, &axis.span());
            let zero = axis.pixel(axis.low()) - step * ratio(&(axis.low() - &origin), &unit);
            Self { origin, unit, zero, step }
        };
        let round = round_step(&axis.span(), 4);
        let near = |unit: &Number| round_up(axis.low(), unit.max(&round));
        let own = [scaled(Number::ONE, Number::ZERO), scaled(Number::ONE, near(&Number::ONE))];
        own.into_iter().find(Self::fits).unwrap_or_else(|| scaled(round.clone(), near(&round)))
    }

    fn fits(&self) -> bool {
        // No figure is wider or higher than this many pixels, but for a tree, whose units always fit.
        let farthest = self.zero.abs() + 1000.0;
        UNIT_LENGTHS.contains(&self.length().abs())
            && farthest * SCALE < LARGEST
            && farthest / self.step.abs() < LARGEST
    }

    /// The length of a unit in points, positive to the right or down.
    pub(crate) fn length(&self) -> f64 {
        self.step * SCALE
    }

    pub(crate) fn coordinate(&self, pixel: f64) -> String {
        let written = format!("{:.4}", (pixel - self.zero) / self.step);
        let trimmed = written.trim_end_matches('0').trim_end_matches('.');
        if trimmed == "-0" { "0" } else { trimmed }.into()
    }

    /// What the coordinate `name` stands for, unless that is itself.
    pub(crate) fn meaning(&self, name: char) -> Option<String> {
        let is_own = self.origin.is_zero() && self.unit == Number::ONE;
        (!is_own).then(|| format!("% {name} stands for {} + {} * {name}\n", self.origin, self.unit))
    }
}
