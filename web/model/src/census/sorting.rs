//! The table's headings, and the order that pressing one asks for.

use api::census::{Census, Column, TableQuery};
use present::Wording;
use present::words::{capitalised, names};
use theory::CrossoverRule;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SortKey {
    BuiltIn(Column),
    /// The user's own column with this index.
    Added(usize),
}

impl SortKey {
    pub fn of(query: &TableQuery) -> Self {
        query.column.map_or(Self::BuiltIn(query.sort), Self::Added)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub title: String,
    /// Not every column can be sorted by.
    pub key: Option<SortKey>,
}

/// The built-in columns, then the user's own, and then one for each thing that is tested.
pub fn headings(census: &Census, has_template: bool, wording: Wording) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut add = |title: &str, key| headings.push(Heading { title: title.into(), key });
    let built_in = |column| Some(SortKey::BuiltIn(column));
    add("Position", built_in(Column::Position));
    add(if has_template { "Follow-up" } else { "Game" }, None);
    add("Class", built_in(Column::Class));
    add(&capitalised(wording.temperature()), built_in(Column::Temperature));
    add("Foot", built_in(Column::Foot));
    add("Crossover", built_in(Column::Crossover));
    add("Factor", built_in(Column::Factor));
    for (index, title) in census.columns.iter().enumerate() {
        add(title, Some(SortKey::Added(index)));
    }
    if census.claim.is_some() {
        add("Your claim", None);
    } else {
        for &rule in CrossoverRule::ALL {
            add(names::reading(rule), None);
        }
    }
    headings
}

/// A column is sorted downwards at first, and the other way at each further press.
pub fn sort_by(query: &mut TableQuery, key: SortKey) {
    query.descending = SortKey::of(query) != key || !query.descending;
    match key {
        SortKey::BuiltIn(column) => {
            query.sort = column;
            query.column = None;
        }
        SortKey::Added(index) => query.column = Some(index),
    }
}

/// The `aria-sort` of the heading with `key`, if the rows are sorted by it.
pub fn direction(query: &TableQuery, key: Option<SortKey>) -> Option<&'static str> {
    if key != Some(SortKey::of(query)) {
        return None;
    }
    Some(if query.descending { "descending" } else { "ascending" })
}
