//! The regions in a row, hottest first, each of which can be edited in place.

use super::region_name;
use crate::app::App;
use crate::job::Job;
use crate::ui::{self, *};
use leptos::prelude::*;
use std::sync::Arc;
use thermograph::{Number, Player, Thermograph, notation};
use thermograph_figure::{Size, thumbnail};
use thermograph_report::Board;
use thermograph_report::words::{self, number};

const LISTED: usize = 23;
const MOST_SWITCHES: i64 = 200;
const THUMBNAIL: Size = Size { width: 190, height: 128 };

/// The board's terms. An edit shows here at once, so a second need not wait for the report.
#[derive(Clone, Copy)]
struct Terms {
    app: App,
    text: StoredValue<(String, Vec<String>)>,
}

impl Terms {
    fn edit(self, change: impl FnOnce(&mut Vec<String>)) {
        let (definitions, mut terms) = self.text.get_value();
        change(&mut terms);
        terms.retain(|term| !term.is_empty());
        let sum = if terms.is_empty() { "0".into() } else { terms.join(" + ") };
        self.app.go(|link| link.set_position(format!("{definitions}{sum}")));
        self.text.set_value((definitions, terms));
    }

    fn replace(self, index: usize, copies: usize, text: &str) {
        let replacement = std::iter::repeat_n(notation::as_term(text), copies);
        let place = |terms: &[String]| index.min(terms.len())..(index + 1).min(terms.len());
        self.edit(|terms| drop(terms.splice(place(terms), replacement)));
    }
}

pub fn card(app: App, job: Job<Board>, dial: Dial) -> AnyView {
    let terms = Terms { app, text: StoredValue::default() };
    let in_full = app.shows("regions");
    let strip = maybe(move || {
        let board = job.report.get()?;
        let texts = board.regions.iter().map(|it| it.text.clone()).collect();
        terms.text.set_value((board.definitions.clone(), texts));
        let heat = |index: usize| &board.regions[index].thermograph.temperature;
        let mut ranked: Vec<usize> = Vec::new();
        for index in 0..board.regions.len() {
            ranked.insert(ranked.partition_point(|&other| heat(other) >= heat(index)), index);
        }
        let gap = |it: &Thermograph| it.stop(Player::Left) - it.stop(Player::Right);
        let span = board.regions.iter().map(|it| gap(&it.thermograph)).max().unwrap_or_default();
        let count = ranked.len();
        let listed = if in_full.get() { count } else { count.min(LISTED) };
        let tile = |&index: &usize| tile(terms, board.clone(), index, dial, span.clone());
        let all = || {
            button("link", format!("Show all {count} regions"), move || app.show("regions", true))
        };
        Some(block("strip", ranked[..listed].iter().map(tile).chain((listed < count).then(all))))
    });
    let typed = RwSignal::new(String::new());
    let add = move || {
        terms.edit(|terms| terms.push(notation::as_term(&typed.get_untracked())));
        typed.set(String::new());
    };
    let adder = [text_field("New region", "{3|-1}", typed, add), button("", "Add region", add)];
    let environment =
        disclosure("switches", "Add an environment of switches", move || environment(terms));
    let forms = block("row spread top", [block("row form", adder), environment]);
    ui::card("Regions, hottest first", [strip, dial.slider("Tax", "Exact tax"), forms])
}

fn tile(terms: Terms, board: Arc<Board>, index: usize, dial: Dial, span: Number) -> AnyView {
    let region = &board.regions[index];
    let (name, thermograph) = (region_name(index), &region.thermograph);
    let verdict = match region.verdict {
        Some(verdict) => words::verdict(verdict),
        None => if thermograph.is_number() { "A number" } else { "No points at stake" }.into(),
    };
    let [left, right] = Player::BOTH.map(|player| number(&thermograph.stop(player)));
    let [temperature, mean] = [&thermograph.temperature, &thermograph.mean].map(number);
    let figures = [format!("mean {mean}"), format!("stops {left}, {right}")].map(muted);
    let title = toned("title", format!("Temperature {temperature}"));
    let facts = [title, block("row facts", figures), muted(verdict)];
    let (typed, copied) = (region.text.clone(), region.text.clone());
    let field = view! {
        <label class="region-name">
            <span aria-hidden="true">{name.clone()}</span>
            <input type="text" aria-label=format!("Region {name}") spellcheck="false" autocomplete="off" prop:value=typed
                on:change=move |event| terms.replace(index, 1, &event_target_value(&event)) />
        </label>
    };
    let actions = vec![
        button("link", "Copy", move || terms.replace(index, 2, &copied)),
        button("link", "Remove", move || terms.replace(index, 0, "")),
    ];
    let drawing = moving_picture(dial, move || {
        let (region, axis) = (&board.regions[index], dial.axis.get()?);
        let scale = (axis.high(), (&span).max(axis.high()));
        Some(thumbnail(&region.label, &region.thermograph, THUMBNAIL, scale, Some(&Number::ZERO)))
    });
    let body = block("body", [field.into_any(), block("words", facts), row(actions)]);
    view! { <div class="region" role="group" aria-label=format!("Fight {name}") data-testid="region">{drawing}{body}</div> }.into_any()
}

fn environment(terms: Terms) -> AnyView {
    let (step, top) = (RwSignal::new("1".to_string()), RwSignal::new("4".to_string()));
    let complaint = RwSignal::new(None);
    let add = move || match switches(&step.get_untracked(), &top.get_untracked()) {
        Ok(switches) => {
            complaint.set(None);
            terms.edit(|terms| terms.extend(switches));
        }
        Err(cause) => complaint.set(Some(cause)),
    };
    let (step, top) = (text_field("Step δ", "", step, add), text_field("Top t", "", top, add));
    let form = [step, top, button("", "Add switches", add)];
    let said = live(move || match complaint.get() {
        Some(cause) => toned("complaint", cause),
        None => note("Adds ±δ, ±2δ, …, ±t."),
    });
    block("narrow", [block("row form", form), said])
}

fn switches(step: &str, top: &str) -> Result<Vec<String>, String> {
    let read = |text: &str, name: &str| {
        let number = text.parse().ok().filter(Number::is_positive);
        number.ok_or_else(|| format!("{name} must be a number above 0, such as 1/2."))
    };
    let (step, top) = (read(step, "δ")?, read(top, "t")?);
    match top.checked_div(&step).and_then(|count| count.to_i64()) {
        Some(count @ ..=MOST_SWITCHES) => {
            Ok((1..=count).map(|times| format!("±{}", &step * Number::from(times))).collect())
        }
        _ => Err(format!("t must be a whole multiple of δ, and at most {MOST_SWITCHES} times it.")),
    }
}
