//! Many copies of one region: the stops never stray from the mean by more than the temperature.

use crate::app::{App, Change, Job};
use crate::ui::{
    Frame, block, choices, controlled_disclosure, error_or_progress, glossed_note, live, note,
    stack,
};
use api::{Board, Copies, CopiesQuestion};
use leptos::prelude::*;
use model::board::copies::{caption, is_open, set_open};
use model::board::regions::region_name;
use present::figures;
use thermograph_reactive::Derived;

const FIGURE_ASPECT: f64 = 0.5;
const LEAST_FIGURE_HEIGHT: f64 = 240.0;

pub fn fold(app: App, board_job: Job<Board>) -> AnyView {
    let toggle = move |opens| app.change(Change::Quiet, |link| set_open(link, opens));
    let content = move || content(app, board_job);
    controlled_disclosure("Many copies of one region", app.part(is_open), Box::new(toggle), content)
}

fn content(app: App, board_job: Job<Board>) -> AnyView {
    let wording = app.wording();
    let region_count =
        Derived::new(move || board_job.report.get().map_or(0, |board| board.regions.len()));
    let chosen = Derived::new(move || {
        app.with(|link| link.copies).filter(|&region| region < region_count.get())
    });
    let job = Job::<Copies>::new(app, move || {
        let region = chosen.get()?;
        if board_job.status.is_fresh() { app.ask(|_| CopiesQuestion { region }) } else { None }
    });
    let regions = live(move || {
        let names = (0..region_count.get()).map(region_name).collect();
        let choose = move |region| app.navigate(|link| link.copies = Some(region));
        choices("Region to take copies of", names, move || chosen.get(), choose)
    });
    let remark = live(move || match job.fresh() {
        Some(copies) => glossed_note(caption(&copies, wording)),
        None => note("Choose a region to see how up to 64 copies of it play."),
    });
    let plot = Frame::new(FIGURE_ASPECT, LEAST_FIGURE_HEIGHT)
        .show("Copies", None, move |size| Some(figures::copies(&*job.fresh()?, size, wording)));
    stack([block("many", [regions]), error_or_progress(job.status), remark, plot])
}
