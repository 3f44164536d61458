//! What a census adds up to.

use super::survey::{Entry, Survey};
use super::{ClaimCounts, Class, Counterexample, Dependence, Plot, Pulse, Row, Spot};
use math::Number;
use std::collections::HashMap;
use theory::CrossoverRule;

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
        /// How the claim fares, if there is one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub claim: Option<ClaimCounts>,
        /// If it is an implication: the rows that meet its premise.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub premise_rows: Option<usize>,
        /// One for each of the smallest positions that it fails on.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub counterexamples: Vec<Counterexample>,
        /// The titles of the added columns.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub columns: Vec<String>,
        /// The plot, if one was asked for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub plot: Option<Plot>,
        /// Whether the given formulas determine the other, if any are given.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub dependence: Option<Dependence>,
    }

    /// How often a reading gives the crossover.
    pub struct Score {
        /// The reading.
        pub reading: CrossoverRule,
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
pub(super) fn groups<'a, K: Eq + std::hash::Hash>(
    entries: &[&'a Entry],
    pulse: &Pulse,
    key: impl Fn(&'a Entry) -> Option<K>,
) -> Vec<(&'a Entry, usize)> {
    let mut places = HashMap::new();
    let mut groups = Vec::new();
    for &entry in pulse.over(entries) {
        let Some(key) = key(entry) else { continue };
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
        let factors = groups(&entries, pulse, |entry| entry.facts.factor.as_ref());
        let points = groups(&entries, pulse, |entry| {
            let row = &entry.facts;
            Some((&row.temperature, row.crossover.as_ref()?, row.class as u8))
        });
        let factor = |(entry, count): &(&Entry, usize)| Some((entry.facts.factor.clone()?, *count));
        let point = |&(entry, count): &(&Entry, usize)| Point { example: self.row(entry), count };
        let admitted = Vec::from_iter(entries.iter().copied().filter(|it| self.is_admitted(it)));
        Census {
            premise_rows: self.premise_rows(&admitted),
            positions: self.positions,
            rows: all.len(),
            classes,
            factors: factors.iter().take(LISTED_FACTORS).filter_map(factor).collect(),
            factor_count: factors.len(),
            scores: CrossoverRule::ALL
                .iter()
                .map(|&reading| self.score(reading, &entries))
                .collect(),
            warning: warning(classes).map(String::from),
            clash: self.clash(&entries),
            points: points.iter().take(LISTED_POINTS).map(point).collect(),
            point_count: points.len(),
            spots: self.spots(&points),
            claim: self.claim_counts(&admitted),
            counterexamples: self.counterexamples(&admitted),
            columns: self.slots.columns.iter().map(|it| it.0.clone()).collect(),
            plot: self.plot(&admitted),
            dependence: self.dependence(&admitted),
        }
    }

    fn score(&self, reading: CrossoverRule, entries: &[&Entry]) -> Score {
        let with = |holds| entries.iter().filter(move |it| it.facts.holds(reading) == Some(holds));
        let count = |class| with(true).filter(|it| it.facts.class == class).count();
        Score {
            reading,
            leaning: count(Class::Leaning),
            vertical: count(Class::Vertical),
            counterexamples: with(false)
                .take(LISTED_COUNTEREXAMPLES)
                .map(|it| self.row(it))
                .collect(),
        }
    }

    fn clash(&self, entries: &[&Entry]) -> Vec<Row> {
        let mut first = HashMap::new();
        let mut hot =
            self.pulse.over(entries).filter(|entry| entry.facts.temperature.is_positive());
        let pair = hot.find_map(|&entry| {
            let Row { temperature, foot_height, crossover, .. } = &*entry.facts;
            let earlier = *first.entry((temperature, foot_height)).or_insert(entry);
            (earlier.facts.crossover != *crossover)
                .then(|| vec![self.row(earlier), self.row(entry)])
        });
        pair.unwrap_or_default()
    }
}

impl Row {
    /// Whether `reading` gives this row's crossover. `None` unless the row is hot.
    pub fn holds(&self, reading: CrossoverRule) -> Option<bool> {
        self.predictions.iter().find(|it| it.reading == reading).map(|it| it.holds)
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
