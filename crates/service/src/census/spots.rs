//! The plane of temperature and crossover, cut into so few spots that a plot can show them all.

use super::grouping::Group;
use super::measures::Measures;
use super::rows::CensusRows;
use api::census::{Class, Spot};
use math::Number;
use std::collections::HashMap;

/// The spots along each axis: about a mark's width apart in a full-size plot. Links hold places,
/// so this cannot change.
const SPOTS_PER_AXIS: i64 = 64;

pub(super) struct Plane {
    greatest_temperature: Number,
    greatest_crossover: Number,
}

impl Plane {
    /// The place of the spot that a follow-up is in. A number is in none.
    pub(super) fn place(&self, measures: &Measures) -> Option<usize> {
        let up = index_along_axis(measures.crossover.as_ref()?, &self.greatest_crossover);
        let across = index_along_axis(&measures.temperature, &self.greatest_temperature);
        Some((up * SPOTS_PER_AXIS + across) as usize)
    }
}

/// An axis whose greatest value is 0 has only the first index.
fn index_along_axis(value: &Number, greatest: &Number) -> i64 {
    let index = (value * Number::from(SPOTS_PER_AXIS - 1)).checked_div(greatest);
    index.and_then(|index| index.floor().to_i64()).unwrap_or(0).max(0)
}

impl CensusRows {
    pub(super) fn plane(&self) -> Plane {
        let all = || self.heartbeat.ticking(&self.entries).map(|entry| &*entry.measures);
        let temperature = all().map(|measures| &measures.temperature).max();
        let crossover = all().filter_map(|measures| measures.crossover.as_ref()).max();
        Plane {
            greatest_temperature: temperature.cloned().unwrap_or(Number::ZERO),
            greatest_crossover: crossover.cloned().unwrap_or(Number::ZERO),
        }
    }

    /// The spots of `points`, of which the commonest comes first.
    pub(super) fn spots(&self, points: &[Group]) -> Vec<Spot> {
        let plane = self.plane();
        let mut indices = HashMap::new();
        let mut spots = Vec::new();
        for (rank, point) in self.heartbeat.ticking(points).enumerate() {
            let Measures { temperature, crossover, class, .. } = &*point.first.measures;
            let Some(crossover) = crossover else { continue };
            let Some(place) = plane.place(&point.first.measures) else { continue };
            let index = *indices.entry(place).or_insert(spots.len());
            if index == spots.len() {
                spots.push(Spot {
                    place,
                    temperature: temperature.clone(),
                    crossover: crossover.clone(),
                    rank,
                    is_exact: true,
                    classes: [0; Class::ALL.len()],
                });
            }
            let spot = &mut spots[index];
            spot.is_exact &= spot.temperature == *temperature && spot.crossover == *crossover;
            spot.classes[*class as usize] += point.count;
        }
        spots
    }
}
