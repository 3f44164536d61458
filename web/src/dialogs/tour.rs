//! *Learn*: the tour. Each stop is a link, and its figures are computed when it is shown.

use crate::app::{App, Job};
use crate::browser;
use crate::ui::{
    block, button, game, glossed_note, maybe, muted, open_glossary, picture, row, span, stack,
};
use api::{Outline, OutlineQuestion, Request};
use leptos::prelude::*;
use math::Player;
use present::Size;
use present::figures;
use present::words;
use present::words::tour::{STOP_COUNT, Stop, stops};
use thermograph_link::Link;
use web_sys::MouseEvent;

fn visit(app: App, index: usize) {
    if let Some(stop) = Link::tour_stop(index) {
        app.navigate(|link| *link = Link { wording: link.wording, ..stop });
    }
}

pub fn gallery(app: App) -> AnyView {
    let wording = app.wording();
    let stop = |(index, stop): (usize, &Stop)| {
        let link = Link::tour_stop(index)?;
        let mut request = Request::new(&link.position, OutlineQuestion::default());
        request.komaster = Some(link.komaster.player());
        let job = Job::<Outline>::new(app, move || Some(request.clone()));
        let drawing = move || {
            let Outline { label, thermograph, .. } = &*job.report.get()?;
            let top = figures::common_top([&thermograph.temperature]);
            let span =
                (thermograph.stop(Player::Left) - thermograph.stop(Player::Right)).max(top.clone());
            let size = Size { width: 84, height: 76 };
            Some(picture(&figures::thumbnail(
                label,
                thermograph,
                size,
                (&top, &span),
                None,
                wording,
            )))
        };
        let facts = move || {
            let Outline { thermograph, .. } = &*job.report.get()?;
            let [temperature, mean] =
                [&thermograph.temperature, &thermograph.mean].map(|number| wording.number(number));
            Some(muted(format!(
                "{} {temperature} · {} {mean}",
                wording.temperature(),
                wording.mean()
            )))
        };
        let words =
            block("words", [span("title", &stop.title), game(link.position.clone()), maybe(facts)]);
        let address = link.write();
        let click = move |event: MouseEvent| {
            if browser::intercept_plain_click(&event) {
                app.show("examples", false);
                visit(app, index);
            }
        };
        Some(view! { <li><a href=address on:click=click><div class="thumb" aria-hidden="true">{maybe(drawing)}</div>{words}</a></li> }
            .into_any())
    };
    let stops: Vec<_> = stops(wording).iter().enumerate().filter_map(stop).collect();
    let begin = move || {
        app.welcome.set_wanted(true);
        app.navigate(|link| *link = Link { wording: link.wording, ..Link::read("").0 });
    };
    let glossary = move || open_glossary(app, words::GLOSSARY[0].key);
    let notation = move || {
        app.show("examples", false);
        app.show("notation", true);
    };
    let ways = row([
        button("", "Back to the first example", begin),
        button("", "Glossary", glossary),
        button("", "Notation", notation),
    ]);
    stack([ways, view! { <ol class="gallery">{stops}</ol> }.into_any()])
}

/// The lesson of the stop that is open.
pub fn banner(app: App) -> AnyView {
    let current =
        app.part(|link| link.tour.filter(|&index| index < STOP_COUNT).zip(Some(link.wording)));
    maybe(move || {
        let (index, _) = current.get()?;
        let stop = stops(app.wording()).into_iter().nth(index)?;
        let go = move |label, to: usize| button("", label, move || visit(app, to % STOP_COUNT));
        let title = span("title", format!("{} of {} · {}", index + 1, STOP_COUNT, stop.title));
        let leave = button("", "End tour", move || app.navigate(Link::leave_tour));
        let previous = go("Previous stop", index + STOP_COUNT - 1);
        let buttons = row([previous, go("Next stop", index + 1), leave]);
        Some(block("banner lesson", [block("", [title, glossed_note(stop.lesson)]), buttons]))
    })
}
