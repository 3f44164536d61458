//! The scatter plot. Choosing a mark lists its rows in the table.

use super::{refine, unfiltered};
use crate::app::{App, Change, Job};
use crate::ui::{self, Frame, button, live, maybe, note, row, span};
use api::census::{Census, Class};
use leptos::html::Div;
use leptos::prelude::*;
use present::figures::{self, ScatterMark};
use present::words::{self};
use present::{Point, Wording};
use thermograph_reactive::Derived;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

const TITLE: &str = "Crossover against temperature";
/// A mark is far smaller than a finger, so the nearest within this many pixels is meant.
const REACH: f64 = 24.0;

pub fn card(app: App, job: Job<Census>) -> AnyView {
    let wording = app.wording();
    let (frame, element) = (Frame::new(0.62, 280.0), NodeRef::<Div>::new());
    let marks = Derived::new(move || {
        let size = frame.size.get();
        job.report
            .get()
            .map(|census| figures::scatter_marks(&census, size, wording))
            .unwrap_or_default()
    });
    let spots = app.part(|link| link.table.spots.clone());
    // Spots belong to the link's pool, and so mean nothing in a plot of the last one.
    let picked = Derived::new(move || {
        let first = *spots.read().first().filter(|_| job.status.is_fresh())?;
        marks.read().iter().find(|mark| mark.spots.contains(&first)).cloned()
    });
    let pick = move |mark: Option<ScatterMark>, change| {
        if untrack(|| job.status.is_fresh()) {
            refine(app, change, |query| match mark {
                Some(mark) => {
                    *query = unfiltered(query);
                    query.spots = mark.spots;
                }
                None => query.spots.clear(),
            });
        }
    };
    let nearest = move |event: &MouseEvent| {
        let bounds = element.get_untracked()?.get_bounding_client_rect();
        let scale = f64::from(frame.size.get_untracked().width) / bounds.width();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        let at = Point::new((x - bounds.left()) * scale, (y - bounds.top()) * scale);
        let marks = marks.read_untracked();
        let near = marks.iter().filter(|mark| mark.distance(at) <= REACH);
        near.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).cloned()
    };
    let click = move |event: MouseEvent| {
        if let Some(mark) = nearest(&event) {
            pick(Some(mark).filter(|it| it.spots != spots.get_untracked()), Change::Discrete);
        }
    };
    let press = move |event: KeyboardEvent| {
        let step = |forwards| next(&marks.read_untracked(), picked.get_untracked(), forwards);
        let mark = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowRight" | "ArrowUp" => step(true),
            "ArrowLeft" | "ArrowDown" => step(false),
            "Escape" => None,
            _ => return,
        };
        event.prevent_default();
        pick(mark, Change::Sliding);
    };
    let hovered = RwSignal::new(None);
    let hover = move |mark| {
        if hovered.get_untracked() != mark {
            hovered.set(mark);
        }
    };
    Effect::new(move || {
        marks.track();
        hover(None);
    });
    let ring = move |class: &'static str, mark: Option<ScatterMark>| {
        let (size, Point { x, y }) = (frame.size.get(), mark?.centre);
        let share = |part: f64, whole: u32| format!("{:.2}%", 100.0 * part / f64::from(whole));
        Some(view! { <div class=class style:left=share(x, size.width) style:top=share(y, size.height)></div> }.into_any())
    };
    let drawing = frame.show(TITLE, None, move |size| {
        Some(figures::census_scatter(&*job.report.get()?, size, wording))
    });
    let plot = view! {
        <div class="scatter" node_ref=element tabindex="0" role="group" aria-label="Plot. The arrow keys choose a mark."
            on:click=click on:keydown=press on:pointerleave=move |_| hover(None)
            on:pointermove=move |event: PointerEvent| hover(nearest(&event).filter(|_| event.pointer_type() != "touch"))>
            {drawing}
            {maybe(move || ring("ring", hovered.get()))}
            {maybe(move || ring("ring picked", picked.get()))}
        </div>
    };
    let remark = live(move || {
        // A link from a screen of another size may name more or fewer spots than the mark has.
        let picked = picked.get().filter(|mark| mark.spots == *spots.read());
        note(match (hovered.get().filter(|it| Some(it) != picked.as_ref()), picked) {
            (Some(mark), _) => format!("{}.", describe(&mark, wording)),
            (None, Some(mark)) => format!("{}: see the table.", describe(&mark, wording)),
            (None, None) => "A larger mark has more rows. Choose one to list them.".into(),
        })
    });
    let remark = view! { <div class="remark" role="status">{remark}</div> };
    ui::card(TITLE, [plot.into_any(), legend(app, job), remark.into_any()])
}

/// The mark after or before `from`, going by temperature and then by crossover.
fn next(marks: &[ScatterMark], from: Option<ScatterMark>, forwards: bool) -> Option<ScatterMark> {
    let order = |a: &&ScatterMark, b: &&ScatterMark| {
        let order = (&a.temperature, &a.crossover).cmp(&(&b.temperature, &b.crossover));
        if forwards { order } else { order.reverse() }
    };
    let beyond =
        marks.iter().filter(|it| from.as_ref().is_none_or(|from| order(it, &from).is_gt()));
    beyond.min_by(order).cloned().or(from)
}

fn describe(mark: &ScatterMark, wording: Wording) -> String {
    let (rows, place) =
        (words::census::rows(mark.rows()), if mark.is_exact { "at" } else { "around" });
    let (temperature, crossover) =
        (wording.number(&mark.temperature), wording.number(&mark.crossover));
    format!("{rows} {place} {} {temperature}, crossover {crossover}", wording.temperature())
}

fn legend(app: App, job: Job<Census>) -> AnyView {
    let wording = app.wording();
    let list_numbers = move || {
        refine(app, Change::Discrete, |query| {
            *query = unfiltered(query);
            query.class = Some(Class::Number);
        })
    };
    let numbers = maybe(move || {
        let count = job.report.get()?.classes[Class::Number as usize];
        let label = format!("numbers, with no crossover: {count}");
        (count > 0).then(|| button("link off-plot", label, list_numbers))
    });
    row([
        span("key leaning", "leaning foot"),
        span("key vertical", "vertical foot"),
        span("key both", "both"),
        span("key tepid", format!("{} 0", wording.temperature())),
        numbers,
    ])
}
