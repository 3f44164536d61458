//! The timetable of *Show me*, which raises the tax in equal rises while it narrates.

use math::Number;
use std::time::Duration;

const RISES_TO_TEMPERATURE: i64 = 8;
/// The tax goes a quarter as far again as the temperature.
const ALL_RISES: i64 = RISES_TO_TEMPERATURE + RISES_TO_TEMPERATURE / 4;
const TIME_TO_RISE: Duration = Duration::from_millis(800);
const TIME_TO_READ: Duration = Duration::from_millis(4200);

/// How far the showing has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    rises: i64,
}

impl Moment {
    pub const FIRST: Self = Self { rises: 0 };

    pub fn is_last(self) -> bool {
        self.rises == ALL_RISES
    }

    pub fn tax(self, temperature: Number) -> Number {
        let tax =
            (temperature * Number::from(self.rises)).checked_div(&RISES_TO_TEMPERATURE.into());
        tax.expect("the number of rises is not zero")
    }

    /// The showing pauses for its sentence at tax 0 and at the temperature.
    pub fn duration(self) -> Duration {
        if self.rises % RISES_TO_TEMPERATURE == 0 { TIME_TO_READ } else { TIME_TO_RISE }
    }

    pub fn next(self) -> Self {
        self.later_by(1)
    }

    /// Where a press of Next leads, for a user who wants no motion.
    pub fn next_by_hand(self) -> Self {
        self.later_by(RISES_TO_TEMPERATURE / 2)
    }

    fn later_by(self, rises: i64) -> Self {
        Self { rises: (self.rises + rises).min(ALL_RISES) }
    }
}

#[cfg(test)]
mod tests {
    use super::{Moment, TIME_TO_READ};
    use math::Number;

    fn whole_showing(next: fn(Moment) -> Moment) -> Vec<Moment> {
        let mut moments = vec![Moment::FIRST];
        let mut moment = Moment::FIRST;
        while !moment.is_last() {
            moment = next(moment);
            moments.push(moment);
        }
        moments
    }

    fn taxes(moments: &[Moment]) -> Vec<String> {
        moments.iter().map(|moment| moment.tax(Number::from(4)).to_string()).collect()
    }

    #[test]
    fn the_tax_rises_past_the_temperature_and_pauses_twice() {
        let mut moments = whole_showing(Moment::next);
        let expected = ["0", "1/2", "1", "3/2", "2", "5/2", "3", "7/2", "4", "9/2", "5"];
        assert_eq!(taxes(&moments), expected);
        moments.retain(|moment| moment.duration() == TIME_TO_READ);
        assert_eq!(taxes(&moments), ["0", "4"]);
    }

    #[test]
    fn by_hand_it_takes_three_presses() {
        assert_eq!(taxes(&whole_showing(Moment::next_by_hand)), ["0", "2", "4", "5"]);
    }
}
