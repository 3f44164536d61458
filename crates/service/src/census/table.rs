//! A page of a census's rows, filtered and sorted.

use super::search::Search;
use super::survey::{Entry, Survey};
use super::tally::sorted;
use api::census::{Column, Table, TableQuery};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

impl Survey {
    /// The rows that pass the filters of `query`, in its order.
    pub(super) fn listed(&self, query: &TableQuery) -> Vec<&Entry> {
        let (mut search, mut is_picked) = (Search::new(&query.search), HashMap::new());
        let spots: HashSet<_> = query.spots.iter().collect();
        let plane = (!spots.is_empty()).then(|| self.plane());
        let passes = |entry: &&Entry| {
            query.class.is_none_or(|class| entry.facts.class == class)
                && query.failing.is_none_or(|reading| entry.facts.holds(reading) == Some(false))
                && query
                    .finding
                    .zip(self.slots.claim.as_ref())
                    .is_none_or(|(wanted, claim)| entry.finding(claim) == wanted)
                && self.is_admitted(entry)
                && plane.as_ref().is_none_or(|plane| {
                    let is_in = || plane.place(&entry.facts).is_some_and(|it| spots.contains(&it));
                    *is_picked.entry(Rc::as_ptr(&entry.facts)).or_insert_with(is_in)
                })
                && (search.finds(&entry.facts.follow_up)
                    || search.finds(&self.position(&entry.member)))
        };
        let entries: Vec<_> = self.pulse.over(&self.entries).filter(passes).collect();
        let added = query.column.and_then(|it| self.slots.columns.get(it));
        let order = sorted(entries.len(), &self.pulse, &|first, second| {
            let (a, b) = (&entries[first].facts, &entries[second].facts);
            let order = match query.sort {
                _ if let Some(slot) = added => {
                    entries[first].cell(slot).cmp(&entries[second].cell(slot))
                }
                Column::Position => first.cmp(&second),
                Column::Class => a.class.cmp(&b.class),
                Column::Temperature => a.temperature.cmp(&b.temperature),
                Column::Foot => a.foot_height.cmp(&b.foot_height),
                Column::Crossover => a.crossover.cmp(&b.crossover),
                Column::Factor => a.factor.cmp(&b.factor),
            };
            if query.descending { order.reverse() } else { order }
        });
        order.into_iter().map(|index| entries[index]).collect()
    }

    pub(crate) fn table(&self, query: &TableQuery) -> Table {
        let entries = self.listed(query);
        let page = query.page.min(entries.len().saturating_sub(1) / Table::PAGE);
        let shown = entries.iter().skip(page * Table::PAGE).take(Table::PAGE);
        Table { rows: shown.map(|entry| self.row(entry)).collect(), matching: entries.len(), page }
    }
}
