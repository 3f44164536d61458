//! The plane of temperature and crossover, cut into so few spots that a plot can show them all.

use super::Row;
use super::survey::{Entry, Survey};
use api::census::Spot;
use math::Number;
use std::collections::HashMap;

/// The spots along each axis: about a mark's width apart in a full-size plot. Links hold places,
/// so this cannot change.
const SIDE: i64 = 64;

/// The greatest temperature and the greatest crossover of a pool.
pub(super) struct Plane([Number; 2]);

impl Plane {
    /// The spot that `row` is in. A number is in none.
    pub(super) fn place(&self, row: &Row) -> Option<usize> {
        let along = |value: &Number, most: &Number| {
            let share = (value * Number::from(SIDE - 1)).checked_div(most);
            share.and_then(|it| it.floor().to_i64()).unwrap_or(0).max(0)
        };
        let up = along(row.crossover.as_ref()?, &self.0[1]);
        Some((up * SIDE + along(&row.temperature, &self.0[0])) as usize)
    }
}

impl Survey {
    pub(super) fn plane(&self) -> Plane {
        let rows = || self.pulse.over(&self.entries).map(|entry| &*entry.facts);
        let hottest = rows().map(|row| &row.temperature).max();
        let highest = rows().filter_map(|row| row.crossover.as_ref()).max();
        Plane([hottest, highest].map(|most| most.cloned().unwrap_or_default()))
    }

    /// The spots of `points`, which come with their counts, the commonest first.
    pub(super) fn spots(&self, points: &[(&Entry, usize)]) -> Vec<Spot> {
        let (plane, mut indices, mut spots) = (self.plane(), HashMap::new(), Vec::new());
        for (rank, (entry, count)) in self.pulse.over(points).enumerate() {
            let row = &*entry.facts;
            let (Some(place), Some(crossover)) = (plane.place(row), &row.crossover) else {
                continue;
            };
            let index = *indices.entry(place).or_insert(spots.len());
            if index == spots.len() {
                let (temperature, crossover) = (row.temperature.clone(), crossover.clone());
                let classes = [0; 4];
                spots.push(Spot { place, temperature, crossover, rank, is_exact: true, classes });
            }
            let spot = &mut spots[index];
            spot.is_exact &= spot.temperature == row.temperature && spot.crossover == *crossover;
            spot.classes[row.class as usize] += count;
        }
        spots
    }
}
