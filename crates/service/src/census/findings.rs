//! What an inquiry comes to on a whole pool.

use super::inquiry::{Cell, Slot};
use super::survey::{Entry, Survey};
use super::tally::groups;
use api::census::{ClaimCounts, Counterexample, Dependence, Finding, Plot, PlotPoint};
use std::collections::{HashMap, HashSet};

const LISTED_COUNTEREXAMPLES: usize = 4;

const LISTED_POINTS: usize = 4000;

impl Entry {
    pub(super) fn cell(&self, slot: &Slot) -> Option<&Cell> {
        self.cells[slot.1].as_ref()
    }

    pub(super) fn finding(&self, claim: &Slot) -> Finding {
        match self.cell(claim) {
            Some(Cell::Truth(true)) => Finding::Holds,
            Some(_) => Finding::Fails,
            None => Finding::Undefined,
        }
    }
}

/// Those that take entries take the admitted ones, the smallest first.
impl Survey {
    fn with<'a>(
        &'a self,
        finding: Finding,
        entries: &'a [&Entry],
    ) -> impl Iterator<Item = &'a &'a Entry> {
        entries.iter().filter(move |it| {
            self.slots.claim.as_ref().is_some_and(|claim| it.finding(claim) == finding)
        })
    }

    pub(super) fn claim_counts(&self, entries: &[&Entry]) -> Option<ClaimCounts> {
        self.slots.claim.as_ref()?;
        let [holds, fails, undefined] = Finding::ALL.map(|it| self.with(it, entries).count());
        Some(ClaimCounts { holds, fails, undefined })
    }

    pub(super) fn is_admitted(&self, entry: &Entry) -> bool {
        self.slots.filter.as_ref().is_none_or(|it| entry.finding(it) == Finding::Holds)
    }

    pub(super) fn premise_rows(&self, entries: &[&Entry]) -> Option<usize> {
        let premise = self.slots.premise.as_ref()?;
        Some(entries.iter().filter(|it| it.finding(premise) == Finding::Holds).count())
    }

    pub(super) fn counterexamples(&self, entries: &[&Entry]) -> Vec<Counterexample> {
        let mut seen = HashSet::new();
        let distinct = self.with(Finding::Fails, entries).filter(|it| seen.insert(&it.member.text));
        let example = |entry: &&Entry| {
            let reason = match (self.slots.sign, &*entry.cells) {
                (Some(sign), [.., Some(a), Some(b)]) => Some(format!("{a} {sign} {b} is false")),
                _ => None,
            };
            Counterexample { row: self.row(entry), reason }
        };
        distinct.take(LISTED_COUNTEREXAMPLES).map(example).collect()
    }

    pub(super) fn plot(&self, entries: &[&Entry]) -> Option<Plot> {
        let [across, up] = self.slots.axes.as_ref()?;
        let point = |entry: &Entry| {
            let along = |slot| match entry.cell(slot)? {
                Cell::Truth(truth) => Some(i64::from(*truth).into()),
                Cell::Number(number) => Some(number.clone()),
                Cell::Game(_) => None,
            };
            let fails =
                self.slots.claim.as_ref().is_some_and(|it| entry.finding(it) == Finding::Fails);
            Some(([along(across)?, along(up)?], fails))
        };
        let all = groups(entries, &self.pulse, point);
        let (listed, rare) = all.split_at(all.len().min(LISTED_POINTS));
        let rows = |groups: &[(&Entry, usize)]| groups.iter().map(|it| it.1).sum::<usize>();
        let listed = listed.iter().filter_map(|&(entry, count)| {
            point(entry).map(|(place, fails)| PlotPoint { place, fails, count })
        });
        let titles = [across.0.clone(), up.0.clone()];
        Some(Plot {
            titles,
            points: listed.collect(),
            rare: rows(rare),
            undefined: entries.len() - rows(&all),
        })
    }

    pub(super) fn dependence(&self, entries: &[&Entry]) -> Option<Dependence> {
        let (given, determined) = self.slots.dependence.as_ref()?;
        let (mut first, mut rows, mut clash) = (HashMap::new(), 0, Vec::new());
        for &entry in self.pulse.over(entries) {
            let key: Option<Vec<_>> = given.iter().map(|it| entry.cell(it)).collect();
            let Some((key, value)) = key.zip(entry.cell(determined)) else { continue };
            rows += 1;
            if clash.is_empty() {
                let earlier = *first.entry(key).or_insert((entry, value));
                let pair = [earlier, (entry, value)].into_iter().filter(|_| earlier.1 != value);
                clash.extend(pair.map(|(entry, value)| (self.row(entry), value.to_string())));
            }
        }
        let given = given.iter().map(|it| it.0.clone()).collect();
        Some(Dependence { given, determined: determined.0.clone(), rows, clash })
    }
}
