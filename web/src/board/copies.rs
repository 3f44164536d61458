//! Many copies of one region: the stops never stray from the mean by more than the temperature.

use super::region_name;
use crate::app::App;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{self, *};
use leptos::prelude::*;
use thermograph_report::{Board, Copies, Question};

pub fn card(app: App, board: Job<Board>) -> AnyView {
    let count = Derived::new(move || board.report.get().map_or(0, |board| board.regions.len()));
    let chosen =
        Derived::new(move || app.with(|link| link.copies).filter(|&region| region < count.get()));
    let job = Job::<Copies>::new(app, move || {
        let region = chosen.get().filter(|_| board.status.is_fresh())?;
        app.ask(|_| Question::Copies(region))
    });
    let choose = move |region| app.go(|link| link.copies = Some(region));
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
        Some(note(format!(
            "However many copies of {} there are, their stops stay within its temperature of their mean.{cut}",
            copies.label
        )))
    });
    let plot = Frame::new(0.5, 240.0)
        .show("Copies", None, move |size| Some(thermograph_figure::copies(&*job.fresh()?, size)));
    ui::card("Copies", [block("many", [regions]), trouble(job.status), remark, plot])
}
