//! The arithmetic of a height that the user sets: how far its axis goes, and where keys move it.

use math::Number;
use present::Axis;

/// At most about this many presses of an arrow key cross the axis.
const ARROW_PRESSES: u32 = 40;
/// An axis grows to reach the value, up to this many times its usual height. Past that the walls
/// would be a sliver, so the line waits at the top of the usual axis.
const MOST_STRETCH: i64 = 3;
/// The lengths of an axis whose numbers floats can stand for.
const FLOAT_LENGTHS: std::ops::Range<f64> = 1e-6..1e9;
/// A slider's position is rounded to twelve decimal places.
const POSITION_SCALE: f64 = 1e12;

/// How high an axis that usually ends at `usual_top` goes while it shows `value`.
pub fn reach(value: Number, usual_top: Number) -> Number {
    let is_stretched = value > usual_top && value <= &usual_top * Number::from(MOST_STRETCH);
    if is_stretched { value } else { usual_top }
}

/// Where a press of `key` moves `value`, if it is a key that moves sliders.
pub fn after_key(key: &str, value: &Number, axis: &Axis, corners: &[Number]) -> Option<Number> {
    match key {
        "ArrowUp" | "ArrowRight" => Some(axis.nudge(value, true, ARROW_PRESSES, corners)),
        "ArrowDown" | "ArrowLeft" => Some(axis.nudge(value, false, ARROW_PRESSES, corners)),
        "PageUp" => Some(axis.nudge(value, true, 1, corners)),
        "PageDown" => Some(axis.nudge(value, false, 1, corners)),
        "Home" => Some(axis.low().clone()),
        "End" => Some(axis.high().clone()),
        _ => None,
    }
}

/// The ends of a range input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SliderRange {
    pub low: f64,
    pub high: f64,
}

impl SliderRange {
    pub const UNIT: Self = Self { low: 0.0, high: 1.0 };

    /// The axis's own numbers where floats can hold them, and otherwise 0 to 1.
    pub fn of(axis: &Axis) -> Self {
        let low = axis.low().approximate();
        let high = axis.high().approximate();
        if FLOAT_LENGTHS.contains(&(high - low)) { Self { low, high } } else { Self::UNIT }
    }

    pub fn position_at(self, share: f64) -> f64 {
        let position = self.low + share * (self.high - self.low);
        (position * POSITION_SCALE).round() / POSITION_SCALE
    }

    pub fn share_at(self, position: f64) -> f64 {
        (position - self.low) / (self.high - self.low)
    }
}

#[cfg(test)]
mod tests {
    use super::{SliderRange, after_key, reach};
    use math::Number;
    use present::{Axis, Size, Wording, figures};

    fn number(text: &str) -> Number {
        text.parse().unwrap()
    }

    fn axis_up_to(top: &str) -> Axis {
        figures::tax_axis(&number(top), Size::PRINT, Wording::TEXTBOOK)
    }

    #[test]
    fn an_axis_stretches_to_three_times_its_height_and_no_further() {
        for (value, expected) in [("1", "2"), ("5", "5"), ("6", "6"), ("13/2", "2")] {
            assert_eq!(reach(number(value), number("2")), number(expected));
        }
    }

    #[test]
    fn keys_stop_at_round_numbers_corners_and_the_ends() {
        let axis = axis_up_to("10");
        let corners = [number("4/3")];
        let after = |key, value| after_key(key, &number(value), &axis, &corners);
        assert_eq!(after("ArrowUp", "1"), Some(number("5/4")));
        assert_eq!(after("ArrowRight", "5/4"), Some(number("4/3")));
        assert_eq!(after("ArrowDown", "3/2"), Some(number("4/3")));
        assert_eq!(after("ArrowLeft", "0"), Some(number("0")));
        assert_eq!(after("PageUp", "0"), Some(number("4/3")));
        assert_eq!(after("PageDown", "9"), Some(number("4/3")));
        assert_eq!(after("Home", "3"), Some(number("0")));
        assert_eq!(after("End", "3"), Some(number("10")));
        assert_eq!(after("Tab", "3"), None);
    }

    #[test]
    fn a_slider_has_the_numbers_of_its_axis_if_floats_can_hold_them() {
        assert_eq!(SliderRange::of(&axis_up_to("10")), SliderRange { low: 0.0, high: 10.0 });
        assert_eq!(SliderRange::of(&axis_up_to("1000000000000")), SliderRange::UNIT);
        assert_eq!(SliderRange::of(&axis_up_to("1/1000000000")), SliderRange::UNIT);
    }

    #[test]
    fn positions_and_shares_convert_without_the_noise_of_floats() {
        let range = SliderRange { low: -1.0, high: 2.0 };
        assert_eq!(range.position_at(0.4), 0.2);
        assert_eq!(range.share_at(0.5), 0.5);
    }
}
