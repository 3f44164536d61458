//! Adds up the rows of a census.

use super::grouping::{Group, groups, sorted_indices};
use super::measures::Measures;
use super::rows::{CensusRows, Entry};
use api::census::{Census, Class, Point, Row, Score};
use std::collections::HashMap;
use theory::CrossoverRule;

const LISTED_FACTORS: usize = 40;
const LISTED_COUNTEREXAMPLES: usize = 3;
const LISTED_POINTS: usize = 1500;

impl CensusRows {
    pub(crate) fn totals(&self) -> Census {
        let entries = self.smallest_first();
        let factors = groups(&entries, &self.heartbeat, |entry| entry.measures.factor.as_ref());
        let points = groups(&entries, &self.heartbeat, |entry| {
            let Measures { temperature, crossover, class, .. } = &*entry.measures;
            Some((temperature, crossover.as_ref()?, *class as u8))
        });
        let factor_of = |group: &Group| Some((group.first.measures.factor.clone()?, group.count));
        let point_of = |group: &Group| Point { example: self.row(group.first), count: group.count };
        let admitted: Vec<_> =
            entries.iter().copied().filter(|entry| self.is_admitted(entry)).collect();
        Census {
            positions: self.positions,
            rows: entries.len(),
            classes: Class::ALL.map(|class| self.count_of(class)),
            factors: factors.iter().take(LISTED_FACTORS).filter_map(factor_of).collect(),
            factor_count: factors.len(),
            scores: CrossoverRule::ALL.iter().map(|&rule| self.score(rule, &entries)).collect(),
            clash: self.clash(&entries),
            points: points.iter().take(LISTED_POINTS).map(point_of).collect(),
            point_count: points.len(),
            spots: self.spots(&points),
            claim: self.claim_counts(&admitted),
            premise_rows: self.premise_rows(&admitted),
            counterexamples: self.counterexamples(&admitted),
            columns: self.column_titles(),
            plot: self.plot(&admitted),
            dependence: self.dependence(&admitted),
        }
    }

    fn smallest_first(&self) -> Vec<&Entry> {
        let entries = &self.entries;
        let order = sorted_indices(entries.len(), &self.heartbeat, &|one, other| {
            entries[one].member.size.cmp(&entries[other].member.size)
        });
        order.into_iter().map(|index| &entries[index]).collect()
    }

    fn count_of(&self, class: Class) -> usize {
        self.entries.iter().filter(|entry| entry.measures.class == class).count()
    }

    fn score(&self, rule: CrossoverRule, entries: &[&Entry]) -> Score {
        let mut score = Score { rule, leaning: 0, vertical: 0, counterexamples: Vec::new() };
        for entry in entries {
            let Some(holds) = entry.measures.holds(rule) else { continue };
            if !holds {
                if score.counterexamples.len() < LISTED_COUNTEREXAMPLES {
                    score.counterexamples.push(self.row(entry));
                }
            } else if entry.measures.class == Class::Leaning {
                score.leaning += 1;
            } else {
                score.vertical += 1;
            }
        }
        score
    }

    /// The first two hot rows with the same temperature and foot height but different crossovers.
    fn clash(&self, entries: &[&Entry]) -> Vec<Row> {
        let mut first_with = HashMap::new();
        for &entry in self.heartbeat.ticking(entries) {
            let Measures { temperature, foot_height, crossover, .. } = &*entry.measures;
            if !temperature.is_positive() {
                continue;
            }
            let earlier = *first_with.entry((temperature, foot_height)).or_insert(entry);
            if earlier.measures.crossover != *crossover {
                return vec![self.row(earlier), self.row(entry)];
            }
        }
        Vec::new()
    }
}
