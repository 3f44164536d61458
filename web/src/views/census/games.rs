//! How the readings, which come from nested switches, fare on each real game.

use crate::app::{App, Job};
use crate::ui::{block, button, disclosure, live, muted, span, table, text, when};
use api::census::{Census, CensusQuestion, Pool, PoolSource};
use leptos::prelude::*;
use present::words;
use rules::Rules;
use theory::CrossoverRule;

pub fn card(app: App) -> AnyView {
    let fold =
        move || disclosure("games", "The three readings on all eight games", move || table_of(app));
    when(move || app.with(|link| link.cells.is_some()), move || block("card tight", [fold()]))
}

fn table_of(app: App) -> AnyView {
    let line = |rules: Rules| {
        let cells = rules.description().census.usual;
        // The first worker keeps the census that is on show.
        let job = Job::<Census>::new(app.with_background_worker(), move || {
            let source = PoolSource::Ruleset { rules: Some(rules), cells };
            let pool = Pool { source, mover: app.with(|link| link.mover), ..Pool::default() };
            Some(app.request("", CensusQuestion { pool }))
        });
        let figure = move |reading: Option<CrossoverRule>| {
            live(move || {
                let Some(census) = job.fresh() else { return muted("…") };
                let (hot, score) = (
                    census.hot_rows(),
                    census.scores.iter().find(|it| Some(it.reading) == reading),
                );
                match score.map(|it| it.leaning + it.vertical) {
                    _ if reading.is_none() => text(hot.to_string()),
                    Some(holds) if holds < hot => text(format!("{}%", 100 * holds / hot)),
                    _ if hot == 0 => muted("–"),
                    _ => span("good", "all"),
                }
            })
        };
        let open = move || {
            app.navigate(|link| {
                (link.rules, link.cells, link.table.page, link.table.spots) =
                    (rules, Some(cells), 0, Vec::new())
            })
        };
        let name = button("link", format!("{}, to {cells} cells", rules.description().title), open);
        [name, figure(None)]
            .into_iter()
            .chain(CrossoverRule::ALL.iter().map(|&it| figure(Some(it))))
            .collect()
    };
    let headings = Vec::from_iter(
        ["Game", "Hot positions"]
            .into_iter()
            .chain(CrossoverRule::ALL.iter().map(|&it| words::names::reading(it))),
    );
    table(&headings, Rules::all().map(line).collect())
}
