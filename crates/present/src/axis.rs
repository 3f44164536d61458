//! The one place where exact numbers become pixels.

use math::Number;

/// A range of numbers, laid along a range of pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    low: Number,
    high: Number,
    pixels: (f64, f64),
}

impl Axis {
    /// `pixels` are where `low` and `high` go.
    pub(crate) fn new(low: Number, high: Number, pixels: (f64, f64)) -> Self {
        let high = if high > low { high } else { &low + Number::ONE };
        Self { low, high, pixels }
    }

    /// The least number shown.
    pub fn low(&self) -> &Number {
        &self.low
    }

    /// The greatest number shown.
    pub fn high(&self) -> &Number {
        &self.high
    }

    pub(crate) fn span(&self) -> Number {
        &self.high - &self.low
    }

    /// How far along the axis `number` is, from 0 to 1.
    pub fn share(&self, number: &Number) -> f64 {
        ratio(&(number - &self.low), &self.span())
    }

    /// Where `number` is drawn.
    pub fn pixel(&self, number: &Number) -> f64 {
        self.pixels.0 + self.share(number) * (self.pixels.1 - self.pixels.0)
    }

    /// How far along the axis `pixel` is.
    pub fn share_at(&self, pixel: f64) -> f64 {
        (pixel - self.pixels.0) / (self.pixels.1 - self.pixels.0)
    }

    /// The number that a pointer at `share` picks: one of `corners` if it is close, else a round one.
    pub fn snap(&self, share: f64, corners: &[Number]) -> Number {
        // About five pixels of a main figure.
        const PULL: f64 = 0.014;
        let share = share.clamp(0.0, 1.0);
        let distance = |corner: &Number| (self.share(corner) - share).abs();
        let near = corners.iter().filter(|&corner| distance(corner) < PULL);
        if let Some(corner) = near.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            return corner.clone();
        }
        let step = self.step(64);
        let exact = &self.low + scaled(&self.span(), share);
        round_down(&(exact + step.half()), &step).clamp(self.low.clone(), self.high.clone())
    }

    /// Where a key press leads from `number`: to the next round number or corner, up or down.
    /// `parts` is about how many presses cross the axis.
    pub fn nudge(&self, number: &Number, up: bool, parts: u32, corners: &[Number]) -> Number {
        let step = self.step(parts);
        let next = if up {
            let round = round_down(number, &step) + &step;
            corners.iter().filter(|&corner| corner > number).fold(&round, Ord::min).clone()
        } else {
            let round = round_up(number, &step) - &step;
            corners.iter().filter(|&corner| corner < number).fold(&round, Ord::max).clone()
        };
        next.clamp(self.low.clone(), self.high.clone())
    }

    pub(crate) fn step(&self, parts: u32) -> Number {
        round_step(&self.span(), parts)
    }

    /// The multiples of `step` on the axis, rising.
    pub(crate) fn multiples(&self, step: &Number) -> Vec<Number> {
        let all = std::iter::successors(Some(round_up(&self.low, step)), |tick| Some(tick + step));
        all.take_while(|tick| *tick <= self.high).collect()
    }

    /// Round numbers at least `gap` pixels apart.
    pub(crate) fn ticks(&self, gap: f64) -> Vec<Number> {
        self.multiples(&self.step(((self.pixels.1 - self.pixels.0).abs() / gap) as u32))
    }
}

/// `part / whole` as a float, however large or small the two are.
pub(crate) fn ratio(part: &Number, whole: &Number) -> f64 {
    let rough = whole.approximate();
    // Exact division is slow, and is needed only where a float could overflow or vanish.
    if (1e-6..1e9).contains(&rough) {
        return part.approximate() / rough;
    }
    part.checked_div(whole).map_or(0.0, |share| share.approximate())
}

/// `number × factor`, to about one part in 4096.
pub(crate) fn scaled(number: &Number, factor: f64) -> Number {
    let factor = Number::from((factor * 4096.0).round() as i64).checked_div(&4096.into());
    number * factor.unwrap_or_default()
}

/// The least round step that cuts `span` into at most `parts`: 1, 2 or 5 times a power of ten, or
/// below 1 a power of a half, as the corners are.
pub(crate) fn round_step(span: &Number, parts: u32) -> Number {
    let least = span.checked_div(&i64::from(parts.max(1)).into()).unwrap_or_default();
    let mut step = Number::ONE;
    while least.is_positive() && step.half() >= least {
        step = step.half();
    }
    let mut factors = [2.0, 2.5, 2.0].into_iter().cycle();
    while step < least {
        step = scaled(&step, factors.next().unwrap_or(2.0));
    }
    step
}

fn round_down(number: &Number, step: &Number) -> Number {
    number.checked_div(step).unwrap_or_default().floor() * step
}

pub(crate) fn round_up(number: &Number, step: &Number) -> Number {
    -round_down(&-number, step)
}
