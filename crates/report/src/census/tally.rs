//! What a census adds up to.

use super::survey::{Entry, Survey};
use super::{Class, Pulse, Row, Spot};
use std::collections::HashMap;
use thermograph::{Number, Reading};

const LISTED_FACTORS: usize = 40;
const LISTED_COUNTEREXAMPLES: usize = 3;
const LISTED_POINTS: usize = 1500;

wire_structs! {
    /// The totals of a census.
    pub struct Census {
        /// The positions in the pool.
        pub positions: usize,
        /// Their follow-ups.
        pub rows: usize,
        /// How many rows are of each class, in the order of [`Class::ALL`].
        pub classes: [usize; 4],
        /// The commonest values of crossover over temperature, with their counts.
        pub factors: Vec<(Number, usize)>,
        /// How many different factors occur.
        pub factor_count: usize,
        /// How each reading fares on the hot rows.
        pub scores: Vec<Score>,
        /// Set when the pool cannot have tested the readings properly.
        pub warning: Option<String>,
        /// Two hot rows with the same temperature and foot height but different crossovers. Empty
        /// if the crossover is a function of those two on this pool.
        pub clash: Vec<Row>,
        /// The commonest pairs of temperature and crossover, by class.
        pub points: Vec<Point>,
        /// How many different points there are.
        pub point_count: usize,
        /// Where every row but the numbers lies, however many points there are.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub spots: Vec<Spot>,
    }

    /// How often a reading gives the crossover.
    pub struct Score {
        /// The reading.
        pub reading: Reading,
        /// The rows with a leaning foot that it holds on.
        pub leaning: usize,
        /// The rows with a vertical foot that it holds on.
        pub vertical: usize,
        /// The smallest rows that it fails on.
        pub counterexamples: Vec<Row>,
    }

    /// Rows of one class with one temperature and one crossover.
    pub struct Point {
        /// The smallest of them.
        pub example: Row,
        /// How many there are.
        pub count: usize,
    }
}

impl Census {
    /// The rows with a temperature above 0.
    pub fn hot_rows(&self) -> usize {
        self.classes[Class::Leaning as usize] + self.classes[Class::Vertical as usize]
    }
}

/// The first entry and the size of each group with one key, the largest group first.
fn groups<'a, K: Eq + std::hash::Hash>(
    entries: &[&'a Entry],
    pulse: &Pulse,
    key: impl Fn(&'a Row) -> Option<K>,
) -> Vec<(&'a Entry, usize)> {
    let mut places = HashMap::new();
    let mut groups = Vec::new();
    for &entry in pulse.over(entries) {
        let Some(key) = key(&entry.facts) else { continue };
        let place = *places.entry(key).or_insert(groups.len());
        if place == groups.len() {
            groups.push((entry, 0));
        }
        groups[place].1 += 1;
    }
    let order = sorted(groups.len(), pulse, &|a, b| groups[b].1.cmp(&groups[a].1));
    order.into_iter().map(|place| groups[place]).collect()
}

/// The indices below `count`, stably sorted. One copy of the sort serves every use.
pub(super) fn sorted(
    count: usize,
    pulse: &Pulse,
    order: &dyn Fn(usize, usize) -> std::cmp::Ordering,
) -> Vec<usize> {
    let mut indices: Vec<_> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| {
        pulse.step();
        order(a, b).then(a.cmp(&b))
    });
    indices
}

impl Survey {
    pub(crate) fn census(&self) -> Census {
        let (all, pulse) = (&self.entries, &*self.pulse);
        let order = sorted(all.len(), pulse, &|a, b| all[a].member.size.cmp(&all[b].member.size));
        let entries: Vec<_> = order.into_iter().map(|index| &all[index]).collect();
        let classes =
            Class::ALL.map(|class| all.iter().filter(|it| it.facts.class == class).count());
        let factors = groups(&entries, pulse, |row| row.factor.as_ref());
        let points = groups(&entries, pulse, |row| {
            Some((&row.temperature, row.crossover.as_ref()?, row.class as u8))
        });
        let factor = |(entry, count): &(&Entry, usize)| Some((entry.facts.factor.clone()?, *count));
        let point = |&(entry, count): &(&Entry, usize)| Point { example: entry.row(), count };
        Census {
            positions: self.positions,
            rows: all.len(),
            classes,
            factors: factors.iter().take(LISTED_FACTORS).filter_map(factor).collect(),
            factor_count: factors.len(),
            scores: Reading::ALL.iter().map(|&reading| score(reading, &entries)).collect(),
            warning: warning(classes).map(String::from),
            clash: clash(&entries, pulse),
            points: points.iter().take(LISTED_POINTS).map(point).collect(),
            point_count: points.len(),
            spots: self.spots(&points),
        }
    }
}

impl Row {
    /// Whether `reading` gives this row's crossover. `None` unless the row is hot.
    pub fn holds(&self, reading: Reading) -> Option<bool> {
        self.predictions.iter().find(|it| it.reading == reading).map(|it| it.holds)
    }
}

fn score(reading: Reading, entries: &[&Entry]) -> Score {
    let with = |holds| entries.iter().filter(move |it| it.facts.holds(reading) == Some(holds));
    let count = |class| with(true).filter(|it| it.facts.class == class).count();
    Score {
        reading,
        leaning: count(Class::Leaning),
        vertical: count(Class::Vertical),
        counterexamples: with(false).take(LISTED_COUNTEREXAMPLES).map(|it| it.row()).collect(),
    }
}

fn warning([.., leaning, vertical]: [usize; 4]) -> Option<&'static str> {
    match (leaning, vertical) {
        (0, 0) => Some("No follow-up in this pool is hot, so no reading was tested."),
        (_, 0) => {
            Some("Every foot in this pool leans, so no reading was tested on a vertical one.")
        }
        (0, _) => {
            Some("Every foot in this pool is vertical, so no reading was tested on a leaning one.")
        }
        _ => None,
    }
}

fn clash(entries: &[&Entry], pulse: &Pulse) -> Vec<Row> {
    let mut first = HashMap::new();
    let mut hot = pulse.over(entries).filter(|entry| entry.facts.temperature.is_positive());
    let pair = hot.find_map(|&entry| {
        let Row { temperature, foot_height, crossover, .. } = &*entry.facts;
        let earlier = *first.entry((temperature, foot_height)).or_insert(entry);
        (earlier.facts.crossover != *crossover).then(|| vec![earlier.row(), entry.row()])
    });
    pair.unwrap_or_default()
}
