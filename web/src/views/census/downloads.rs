//! The table as a file: all of its pages, filtered and sorted as it is when the file is asked for.

use super::{METER, ask, button_while};
use crate::app::{App, Job};
use crate::browser;
use crate::ui::{error_or_progress_with, live, row, stack, text};
use api::census::{Census, CensusFileQuestion, Format, Table};
use leptos::prelude::*;
use present::words;

pub fn buttons(app: App, census: Job<Census>, table: Job<Table>) -> AnyView {
    let download = move |format,
                         name: &'static str,
                         file_name: &'static str,
                         media_type: &'static str| {
        let asked = RwSignal::new(None);
        let job = Job::<String>::new(app, move || asked.get());
        Effect::new(move || {
            let Some(file) = job.report.get() else { return };
            browser::download(file_name, media_type, &file);
            asked.set(None);
            job.report.set(None);
        });
        let click = move || {
            let request = untrack(|| {
                ask(app, |pool, link| {
                    let mut query = link.table.clone();
                    query.page = 0;
                    CensusFileQuestion { pool, query: Some(query), format }
                })
            });
            asked.set(Some(request));
            job.status.retry();
        };
        let count = move || table.report.get().map_or(0, |table| table.matching);
        let is_usable = move || census.status.is_fresh() && !table.status.is_stale() && count() > 0;
        let label = live(move || text(format!("Download {} {name}", words::census::rows(count()))));
        (button_while(is_usable, label, click), error_or_progress_with(job.status, METER, None))
    };
    let sheet = download(Format::Spreadsheet, "for a spreadsheet", "census-sheet.csv", "text/csv");
    let csv = download(Format::Csv, "as CSV", "census.csv", "text/csv");
    let json = download(Format::Json, "as JSON", "census.json", "application/json");
    stack([row([sheet.0, csv.0, json.0]), sheet.1, csv.1, json.1])
}
