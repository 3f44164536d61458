//! The rows. They stay in the worker, which sorts and filters them and sends a page at a time.

use super::{METER, ask, opener};
use crate::app::App;
use crate::browser;
use crate::history::Change;
use crate::job::Job;
use crate::ui::{self, *};
use leptos::prelude::*;
use thermograph::{Number, Reading};
use thermograph_link::Link;
use thermograph_report::census::{Census, Class, Column, Format, Row, Table, TableQuery};
use thermograph_report::{Question, words};

const COLUMNS: [(&str, Option<Column>); 7] = [
    ("Position", Some(Column::Position)),
    ("Follow-up", None),
    ("Class", Some(Column::Class)),
    ("Temperature", Some(Column::Temperature)),
    ("Foot", Some(Column::Foot)),
    ("Crossover", Some(Column::Crossover)),
    ("Factor", Some(Column::Factor)),
];

/// Any change but turning the page goes back to the first.
fn refine(app: App, change: Change, edit: impl FnOnce(&mut TableQuery)) {
    app.change(change, |link| {
        link.table.page = 0;
        edit(&mut link.table);
    });
}

pub fn card(app: App, census: Job<Census>) -> AnyView {
    let job = Job::<Table>::new(app, move || {
        let question = |pool, link: &Link| Question::CensusTable(pool, link.table.clone());
        census.status.is_fresh().then(|| ask(app, question))
    });
    let readings = Reading::ALL.iter().map(|&reading| (words::reading(reading), None));
    let columns = COLUMNS.into_iter().chain(readings);
    let headings: Vec<_> = columns.map(|(name, column)| heading(app, name, column)).collect();
    let rows = move || Some(Vec::from_iter(job.report.get()?.rows.iter().map(|it| line(app, it))));
    let table = view! {
        <div class="scroll" tabindex="0" role="group" aria-label="Rows of the census">
            <table class="rows"><thead><tr>{headings}</tr></thead><tbody data-testid="census-rows">{rows}</tbody></table>
        </div>
    };
    let foot = spread(pager(app, job), downloads(app, census));
    ui::card("Rows", [filters(app), trouble_with(job.status, METER, None), table.into_any(), foot])
}

fn filters(app: App) -> AnyView {
    let in_link = app.part(|link| link.table.search.clone());
    let search = RwSignal::new(in_link.get_untracked());
    Effect::new(move || search.set(in_link.get()));
    Effect::new(move || {
        if search.get() != in_link.get_untracked() {
            refine(app, Change::Editing, |query| query.search = search.get_untracked());
        }
    });
    let classes = Class::ALL.map(|class| (class, class.name().into())).into();
    let failures = Reading::ALL.iter().map(|&it| (it, format!("{} fails", words::reading(it))));
    let class = filter(app, ["Class", "All classes"], classes, |query| &mut query.class);
    let failing =
        filter(app, ["Failures", "Any result"], failures.collect(), |query| &mut query.failing);
    block("row form", [class, failing, text_field("Find", "{4|0}", search, || {})])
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
    let choose = move |index| refine(app, Change::Step, |query| *field(query) = values[index]);
    choices(name, labels, move || listed.iter().position(|&it| it == current()), choose)
}

fn heading(app: App, name: &'static str, column: Option<Column>) -> AnyView {
    let order = move || {
        let (sort, descending) = app.with(|link| (link.table.sort, link.table.descending));
        (Some(sort) == column).then_some(if descending { "descending" } else { "ascending" })
    };
    let sort = move |column| {
        refine(app, Change::Step, |query| {
            (query.descending, query.sort) = (query.sort != column || !query.descending, column)
        })
    };
    let label =
        column.map_or_else(|| text(name), |column| button("sort", name, move || sort(column)));
    view! { <th scope="col" aria-sort=order>{label}</th> }.into_any()
}

fn line(app: App, row: &Row) -> AnyView {
    let number = |number: Option<&Number>| text(number.map_or("–".into(), words::number));
    let holds = |&reading: &Reading| match row.holds(reading) {
        Some(true) => toned("good", "holds"),
        Some(false) => toned("bad", "fails"),
        None => text("–"),
    };
    let heights = [&row.foot_height, &row.crossover, &row.factor].map(|it| number(it.as_ref()));
    let mut cells = vec![opener(app, row), game(&row.follow_up), text(row.class.name())];
    cells.push(number(Some(&row.temperature)));
    let cells = cells.into_iter().chain(heights).chain(Reading::ALL.iter().map(holds));
    let cells: Vec<_> = cells.map(|cell| view! { <td>{cell}</td> }.into_any()).collect();
    view! { <tr>{cells}</tr> }.into_any()
}

fn pager(app: App, job: Job<Table>) -> AnyView {
    let turn = move |forwards: bool| {
        let Some(table) = job.report.get_untracked() else { return };
        let last = table.matching.saturating_sub(1) / Table::PAGE;
        let page = if forwards { last.min(table.page + 1) } else { table.page.saturating_sub(1) };
        app.go(|link| link.table.page = page);
    };
    let place = maybe(move || {
        let table = job.report.get()?;
        let before = table.page * Table::PAGE;
        Some(muted(match table.matching {
            0 => "No row passes these filters".into(),
            all => format!("{} to {} of {all}", before + 1, before + table.rows.len()),
        }))
    });
    row([
        button("", "Previous", move || turn(false)),
        button("", "Next", move || turn(true)),
        place,
    ])
}

fn downloads(app: App, census: Job<Census>) -> AnyView {
    let wanted = RwSignal::new(None);
    let job = Job::<String>::new(app, move || {
        let format = wanted.get().filter(|_| census.status.is_fresh())?;
        Some(ask(app, |pool, _| Question::CensusFile(pool, format)))
    });
    Effect::new(move || {
        let Some(file) = job.report.get() else { return };
        match wanted.get_untracked() {
            Some(Format::Json) => browser::download("census.json", "application/json", &file),
            _ => browser::download("census.csv", "text/csv", &file),
        }
        wanted.set(None);
        job.report.set(None);
    });
    let save = move |label, format| button("", label, move || wanted.set(Some(format)));
    let trouble = trouble_with(job.status, METER, None);
    row([trouble, save("Download CSV", Format::Csv), save("Download JSON", Format::Json)])
}
