//! Many copies of one region: the stops never stray from the mean by more than the temperature.

use super::region_name;
use crate::app::App;
use crate::entry::BUDGET_METER;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{self, Frame, block, choices, maybe, note, text, trouble};
use leptos::prelude::*;
use thermograph_report::{Board, Copies, Question};

pub fn card(app: App, board: Job<Board>) -> AnyView {
    let count = Derived::new(move |_| board.report.get().map_or(0, |board| board.regions.len()));
    let chosen =
        Derived::new(move |_| app.with(|link| link.copies).filter(|&region| region < count.get()));
    let job = Job::<Copies>::new(app, move || {
        let region = chosen.get().filter(|_| board.status.is_fresh())?;
        app.ask(|_| Question::Copies(region))
    });
    let regions = maybe(move || {
        let choose = move |region| app.go(|link| link.copies = Some(region));
        Some(choices(
            "Region to take copies of",
            (0..count.get()).map(region_name).collect(),
            move || chosen.get(),
            choose,
        ))
    });
    let remark = maybe(move || {
        let Some(copies) = job.fresh() else {
            return Some(note("Choose a region to see how up to 64 copies of it play."));
        };
        let cut = if copies.complete {
            String::new()
        } else {
            format!(" The search reached its limit after {} copies.", copies.excess.len())
        };
        Some(note(format!(
            "However many copies of {} there are, their stops stay within its temperature of their mean.{cut}",
            copies.label
        )))
    });
    let plot = Frame::new(0.5, 240.0)
        .show(None, move |size| Some(thermograph_figure::copies(&*job.fresh()?, size)));
    ui::card(
        text("Copies"),
        vec![
            block("many", vec![regions]),
            trouble(app, job.status, BUDGET_METER, None),
            remark,
            plot,
        ],
    )
}
