//! The rows. They stay in the worker, which sorts and filters them and sends a page at a time.

use super::{ask, opener};
use crate::app::App;
use crate::browser;
use crate::history::Change;
use crate::job::Job;
use crate::ui::{self, block, button, choices, game, maybe, text, text_field, toned, trouble};
use leptos::prelude::*;
use thermograph::{Number, Reading};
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
        census
            .status
            .is_fresh()
            .then(|| ask(app, |pool, link| Question::CensusTable(pool, link.table.clone())))
    });
    let readings = Reading::ALL.iter().map(|&reading| (words::reading(reading), None));
    let headings: Vec<_> = COLUMNS
        .into_iter()
        .chain(readings)
        .map(|(name, column)| heading(app, name, column))
        .collect();
    let rows = move || {
        job.report.get().map(|table| table.rows.iter().map(|it| row(app, it)).collect::<Vec<_>>())
    };
    let table = view! {
        <div class="scroll" tabindex="0" role="group" aria-label="Rows of the census">
            <table class="rows"><thead><tr>{headings}</tr></thead><tbody data-testid="census-rows">{rows}</tbody></table>
        </div>
    };
    let foot = block("row spread", vec![pager(app, job), downloads(app, census)]);
    ui::card(
        text("Rows"),
        vec![
            filters(app),
            trouble(app, job.status, "of the pool done", None),
            table.into_any(),
            foot,
        ],
    )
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
    let classes =
        ["All classes"].into_iter().chain(Class::ALL.map(Class::name)).map(String::from).collect();
    let class =
        move || Some(app.with(|link| link.table.class.map_or(0, |class| class as usize + 1)));
    let set_class = move |index: usize| {
        refine(app, Change::Step, |query| {
            query.class = index.checked_sub(1).map(|index| Class::ALL[index])
        })
    };
    let failures = Reading::ALL.iter().map(|&reading| format!("{} fails", words::reading(reading)));
    let failing = move || {
        Some(
            Reading::ALL
                .iter()
                .position(|&it| Some(it) == app.with(|link| link.table.failing))
                .map_or(0, |index| index + 1),
        )
    };
    let set_failing = move |index: usize| {
        refine(app, Change::Step, |query| {
            query.failing = index.checked_sub(1).map(|index| Reading::ALL[index])
        })
    };
    block(
        "row form",
        vec![
            choices("Class", classes, class, set_class),
            choices(
                "Failures",
                ["Any result".into()].into_iter().chain(failures).collect(),
                failing,
                set_failing,
            ),
            text_field("Find", "{4|0}", search, || {}),
        ],
    )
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

fn row(app: App, row: &Row) -> AnyView {
    let number = |number: Option<&Number>| text(number.map_or("–".into(), words::number));
    let holds = |&reading: &Reading| match row.holds(reading) {
        Some(true) => toned("good", "holds"),
        Some(false) => toned("bad", "fails"),
        None => text("–"),
    };
    let figures = [
        Some(&row.temperature),
        row.foot_height.as_ref(),
        row.crossover.as_ref(),
        row.factor.as_ref(),
    ]
    .map(number);
    let cells = [opener(app, row), game(&row.follow_up), text(row.class.name())]
        .into_iter()
        .chain(figures)
        .chain(Reading::ALL.iter().map(holds));
    let cells: Vec<_> = cells.map(|cell| view! { <td>{cell}</td> }.into_any()).collect();
    view! { <tr>{cells}</tr> }.into_any()
}

fn pager(app: App, job: Job<Table>) -> AnyView {
    let turn = move |forwards: bool| {
        let Some(table) = job.report.get_untracked() else { return };
        let last = table.matching.saturating_sub(1) / Table::PAGE;
        app.go(|link| {
            link.table.page =
                if forwards { last.min(table.page + 1) } else { table.page.saturating_sub(1) }
        });
    };
    let place = maybe(move || {
        let table = job.report.get()?;
        let before = table.page * Table::PAGE;
        Some(toned(
            "muted",
            match table.matching {
                0 => "No row passes these filters".into(),
                matching => {
                    format!("{} to {} of {matching}", before + 1, before + table.rows.len())
                }
            },
        ))
    });
    block(
        "row",
        vec![
            button("", "Previous", move || turn(false)),
            button("", "Next", move || turn(true)),
            place,
        ],
    )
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
    block(
        "row",
        vec![
            trouble(app, job.status, "of the pool done", None),
            save("Download CSV", Format::Csv),
            save("Download JSON", Format::Json),
        ],
    )
}
