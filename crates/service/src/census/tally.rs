//! What a census adds up to.

use super::survey::{Entry, Survey};
use super::{Class, Pulse, Row};
use api::census::{Census, Point, Score};
use std::collections::HashMap;
use theory::CrossoverRule;

const LISTED_FACTORS: usize = 40;

const LISTED_COUNTEREXAMPLES: usize = 3;

const LISTED_POINTS: usize = 1500;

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
