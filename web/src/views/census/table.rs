//! The rows. They stay in the worker, which sorts and filters them and sends a page at a time.

use super::{METER, ask, button_while, downloads, marked, opener, refine, unfiltered};
use crate::app::{App, Change, Job};
use crate::ui::{
    self, block, button, choices, error_or_progress_with, game, live, maybe, muted, row, span, text,
};
use api::census::{Census, CensusTableQuestion, Class, Column, Finding, Row, Table, TableQuery};
use leptos::prelude::*;
use math::Number;
use present::words;
use theory::CrossoverRule;
use thermograph_link::Link;
use thermograph_reactive::Derived;

const FOLLOW_UP: &str = "Follow-up";
const COLUMNS: [(&str, Option<Column>); 7] = [
    ("Position", Some(Column::Position)),
    (FOLLOW_UP, None),
    ("Class", Some(Column::Class)),
    ("Temperature", Some(Column::Temperature)),
    ("Foot", Some(Column::Foot)),
    ("Crossover", Some(Column::Crossover)),
    ("Factor", Some(Column::Factor)),
];

pub fn card(app: App, census: Job<Census>) -> AnyView {
    let wording = app.wording();
    let job = Job::<Table>::new(app, move || {
        let question = |pool, link: &Link| CensusTableQuestion { pool, query: link.table.clone() };
        census.status.is_fresh().then(|| ask(app, question))
    });
    // Those of the last good census, as the rows are.
    let own = Derived::new(move || {
        census.report.get().map(|it| (it.claim.is_some(), it.columns.clone())).unwrap_or_default()
    });
    let has_template = app.part(|link| link.has_template());
    let headings = live(move || {
        let (has_claim, added) = own.get();
        let built_in = COLUMNS.map(|(name, column)| {
            let name = if name == FOLLOW_UP && !has_template.get() { "Game" } else { name };
            heading(
                app,
                if column == Some(Column::Temperature) {
                    words::capitalised(wording.temperature())
                } else {
                    name.into()
                },
                column.map(Sort::BuiltIn),
            )
        });
        let added = added
            .into_iter()
            .zip(0..)
            .map(|(name, index)| heading(app, name, Some(Sort::Added(index))));
        let tests = if has_claim {
            vec!["Your claim"]
        } else {
            CrossoverRule::ALL.iter().map(|&it| words::names::reading(it)).collect()
        };
        let tests = tests.into_iter().map(|name| heading(app, name.into(), None));
        Vec::from_iter(built_in.into_iter().chain(added).chain(tests)).into_any()
    });
    let rows = move || Some(Vec::from_iter(job.report.get()?.rows.iter().map(|it| line(app, it))));
    let table = view! {
        <div class="scroll" tabindex="0" role="group" aria-label="Rows of the census">
            <table class="rows"><thead><tr>{headings}</tr></thead><tbody data-testid="census-rows">{rows}</tbody></table>
        </div>
    };
    let is_stale = move || job.status.is_stale() && !census.status.is_stale();
    let table =
        marked(is_stale, || text("Stale: these are the rows from before"), table.into_any());
    // Above the rows, the buttons stay put when a page is shorter than the last.
    let actions = block("row spread top", [pager(app, job), downloads::buttons(app, census, job)]);
    ui::card(
        "Rows",
        [filters(app), actions, table, error_or_progress_with(job.status, METER, None)],
    )
}

fn find(app: App) -> AnyView {
    let search = app.part(|link| link.table.search.clone());
    let input = move |event| {
        refine(app, Change::Editing, |query| query.search = event_target_value(&event))
    };
    view! {
        <label class="field">
            <span>"Find"</span>
            <input type="text" placeholder="{4|0}" spellcheck="false" autocapitalize="off" autocomplete="off"
                prop:value=move || search.get() on:input=input />
        </label>
    }
    .into_any()
}

fn filters(app: App) -> AnyView {
    let wording = app.wording();
    let classes = Class::ALL.map(|class| (class, words::census::class(class, wording))).into();
    let class = filter(app, ["Class", "All classes"], classes, |query| &mut query.class);
    let has_claim = app.part(|link| !link.inquiry.claim.trim().is_empty());
    let failing = live(move || {
        let failures = CrossoverRule::ALL
            .iter()
            .map(|&it| (it, format!("{} fails", words::names::reading(it))));
        let findings = Finding::ALL.map(|it| (it, present::census::finding_name(it).into()));
        match has_claim.get() {
            true => {
                filter(app, ["Findings", "Any result"], findings.into(), |query| &mut query.finding)
            }
            false => filter(app, ["Failures", "Any result"], failures.collect(), |query| {
                &mut query.failing
            }),
        }
    });
    block("row form", [class, failing, find(app)])
}

/// A choice of one of `options` for a `field` of the query, or of `any`.
fn filter<T: Copy + PartialEq + Send + Sync + 'static>(
    app: App,
    [name, any]: [&'static str; 2],
    options: Vec<(T, String)>,
    field: fn(&mut TableQuery) -> &mut Option<T>,
) -> AnyView {
    let options = options.into_iter().map(|(value, label)| (Some(value), label));
    let (values, labels): (Vec<_>, _) = [(None, any.into())].into_iter().chain(options).unzip();
    let (listed, current) = (values.clone(), move || *field(&mut app.with(|it| it.table.clone())));
    let choose = move |index| refine(app, Change::Discrete, |query| *field(query) = values[index]);
    choices(name, labels, move || listed.iter().position(|&it| it == current()), choose)
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    BuiltIn(Column),
    Added(usize),
}

fn sort_of(query: &TableQuery) -> Sort {
    query.column.map_or(Sort::BuiltIn(query.sort), Sort::Added)
}

fn heading(app: App, name: String, own: Option<Sort>) -> AnyView {
    let order = move || {
        let (sort, descending) = app.with(|link| (sort_of(&link.table), link.table.descending));
        (Some(sort) == own).then_some(if descending { "descending" } else { "ascending" })
    };
    let sort = move |own| {
        refine(app, Change::Discrete, |query| {
            query.descending = sort_of(query) != own || !query.descending;
            match own {
                Sort::BuiltIn(column) => (query.sort, query.column) = (column, None),
                Sort::Added(index) => query.column = Some(index),
            }
        })
    };
    let label = match own {
        Some(own) => button("sort", name, move || sort(own)),
        None => text(name),
    };
    view! { <th scope="col" aria-sort=order>{label}</th> }.into_any()
}

fn line(app: App, row: &Row) -> AnyView {
    let wording = app.wording();
    let number =
        |number: Option<&Number>| text(number.map_or("–".into(), |number| wording.number(number)));
    let verdict = |holds| match holds {
        Some(true) => span("good", "holds"),
        Some(false) => span("bad", "fails"),
        None => text("–"),
    };
    let tests = match row.claim {
        Some(Finding::Undefined) => vec![muted("undefined")],
        Some(finding) => vec![verdict(Some(finding == Finding::Holds))],
        None => CrossoverRule::ALL.iter().map(|&it| verdict(row.holds(it))).collect(),
    };
    let added = row.columns.iter().map(|it| game(it.as_deref().unwrap_or("–")));
    let heights = [&row.foot_height, &row.crossover, &row.factor].map(|it| number(it.as_ref()));
    let mut cells = vec![
        opener(app, row),
        game(&row.follow_up),
        text(words::census::class(row.class, wording)),
    ];
    cells.push(number(Some(&row.temperature)));
    let cells = cells.into_iter().chain(heights).chain(added).chain(tests);
    let cells: Vec<_> = cells.map(|cell| view! { <td>{cell}</td> }.into_any()).collect();
    view! { <tr>{cells}</tr> }.into_any()
}

fn pager(app: App, job: Job<Table>) -> AnyView {
    let last = move || job.report.get().map_or(0, |it| it.matching.saturating_sub(1) / Table::PAGE);
    // The link's page, since the report's lags behind quick presses.
    let page = move || app.with(|link| link.table.page).min(last());
    let turn_to = move |page: usize| app.navigate(|link| link.table.page = page);
    let has_spots = app.part(|link| !link.table.spots.is_empty());
    let place = maybe(move || {
        let table = job.report.get()?;
        let before = table.page * Table::PAGE;
        let scope = if has_spots.get() { " in the chosen mark" } else { "" };
        Some(muted(match table.matching {
            0 => format!("No row{scope} passes these filters"),
            all => format!("{} to {} of {all}{scope}", before + 1, before + table.rows.len()),
        }))
    });
    let is_filtered = move || {
        app.with(|link| link.table != unfiltered(&link.table) || !link.inquiry.filter.is_empty())
    };
    let clear = move || {
        app.navigate(|link| {
            (link.table, link.inquiry.filter) = (unfiltered(&link.table), String::new());
            link.table.page = 0;
        })
    };
    row([
        button_while(
            move || page() > 0,
            text("Previous"),
            move || turn_to(untrack(page).saturating_sub(1)),
        ),
        button_while(move || page() < last(), text("Next"), move || turn_to(untrack(page) + 1)),
        button_while(is_filtered, text("Clear filters"), clear),
        place,
    ])
}
