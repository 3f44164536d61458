//! Many copies of one region: the stops never stray from the mean by more than the temperature.

use super::region_name;
use crate::app::{App, Change, Job};
use crate::ui::{
    Frame, block, choices, controlled_disclosure, error_or_progress, glossed_note, live, maybe,
    note, stack,
};
use api::{Board, Copies, CopiesQuestion};
use leptos::prelude::*;
use present::figures;
use present::words::Sentence;
use thermograph_reactive::Derived;

pub fn fold(app: App, board: Job<Board>) -> AnyView {
    let is_open = app.part(|link| link.shows("copies") || link.copies.is_some());
    let set = move |is_open: bool| {
        app.change(Change::Quiet, |link| {
            link.show("copies", is_open);
            link.copies = link.copies.filter(|_| is_open);
        });
    };
    controlled_disclosure("Many copies of one region", is_open, Box::new(set), move || {
        content(app, board)
    })
}

fn content(app: App, board: Job<Board>) -> AnyView {
    let wording = app.wording();
    let count = Derived::new(move || board.report.get().map_or(0, |board| board.regions.len()));
    let chosen =
        Derived::new(move || app.with(|link| link.copies).filter(|&region| region < count.get()));
    let job = Job::<Copies>::new(app, move || {
        let region = chosen.get().filter(|_| board.status.is_fresh())?;
        app.ask(|_| CopiesQuestion { region })
    });
    let choose = move |region| app.navigate(|link| link.copies = Some(region));
    let regions = live(move || {
        let names = (0..count.get()).map(region_name).collect();
        choices("Region to take copies of", names, move || chosen.get(), choose)
    });
    let remark = maybe(move || {
        let Some(copies) = job.fresh() else {
            return Some(note("Choose a region to see how up to 64 copies of it play."));
        };
        let cut = format!(" The search reached its limit after {} copies.", copies.excess.len());
        let cut = if copies.complete { "" } else { &cut };
        Some(glossed_note(
            Sentence::new(format!("However many copies of {} there are, their ", copies.label))
                .term("stop", "stops")
                .say(" stay within its ")
                .term("temperature", wording.temperature())
                .say(" of their ")
                .term("mean", wording.mean())
                .say(format!(".{cut}")),
        ))
    });
    let plot = Frame::new(0.5, 240.0)
        .show("Copies", None, move |size| Some(figures::copies(&*job.fresh()?, size, wording)));
    stack([block("many", [regions]), error_or_progress(job.status), remark, plot])
}
