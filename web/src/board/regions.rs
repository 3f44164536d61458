//! The regions in a row, hottest first, each of which can be edited in place.

use super::region_name;
use crate::app::App;
use crate::job::Job;
use crate::ui::{
    self, Dial, block, button, disclosure, maybe, moving_picture, note, text, text_field, toned,
};
use leptos::prelude::*;
use std::sync::Arc;
use thermograph::{Number, Player, notation};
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
        self.edit(|terms| {
            drop(terms.splice(index.min(terms.len())..(index + 1).min(terms.len()), replacement))
        });
    }
}

pub fn card(app: App, job: Job<Board>, dial: Dial) -> AnyView {
    let terms = Terms { app, text: StoredValue::default() };
    let in_full = RwSignal::new(false);
    let strip = maybe(move || {
        let board = job.report.get()?;
        terms.text.set_value((
            board.definitions.clone(),
            board.regions.iter().map(|it| it.text.clone()).collect(),
        ));
        let heat = |index: usize| &board.regions[index].thermograph.temperature;
        let mut ranked: Vec<usize> = Vec::new();
        for index in 0..board.regions.len() {
            ranked.insert(ranked.partition_point(|&other| heat(other) >= heat(index)), index);
        }
        let gaps = board
            .regions
            .iter()
            .map(|it| it.thermograph.stop(Player::Left) - it.thermograph.stop(Player::Right));
        let span = gaps.max().unwrap_or_default();
        let count = ranked.len();
        let listed = if in_full.get() { count } else { count.min(LISTED) };
        let mut tiles: Vec<_> = ranked[..listed]
            .iter()
            .map(|&index| tile(terms, board.clone(), index, dial, span.clone()))
            .collect();
        tiles.extend((listed < count).then(|| {
            button("link", format!("Show all {count} regions"), move || in_full.set(true))
        }));
        Some(block("strip", tiles))
    });
    let typed = RwSignal::new(String::new());
    let add = move || {
        terms.edit(|terms| terms.push(notation::as_term(&typed.get_untracked())));
        typed.set(String::new());
    };
    let adder = block(
        "row form",
        vec![text_field("New region", "{3|-1}", typed, add), button("", "Add region", add)],
    );
    let environment =
        disclosure("Add an environment of switches", RwSignal::new(false), move || {
            environment(terms)
        });
    ui::card(
        text("Regions, hottest first"),
        vec![
            strip,
            dial.slider("Tax", "Exact tax"),
            block("row spread top", vec![adder, environment]),
        ],
    )
}

fn tile(terms: Terms, board: Arc<Board>, index: usize, dial: Dial, span: Number) -> AnyView {
    let region = &board.regions[index];
    let (name, thermograph) = (region_name(index), &region.thermograph);
    let verdict = match region.verdict {
        Some(verdict) => words::verdict(verdict),
        None => if thermograph.is_number() { "A number" } else { "No points at stake" }.into(),
    };
    let [left, right] = Player::BOTH.map(|player| number(&thermograph.stop(player)));
    let facts = vec![
        toned("title", format!("Temperature {}", number(&thermograph.temperature))),
        block(
            "row facts",
            vec![
                toned("muted", format!("mean {}", number(&thermograph.mean))),
                toned("muted", format!("stops {left}, {right}")),
            ],
        ),
        toned("muted", verdict),
    ];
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
    let body = block("body", vec![field.into_any(), block("words", facts), block("row", actions)]);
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
    let form = vec![
        text_field("Step δ", "", step, add),
        text_field("Top t", "", top, add),
        button("", "Add switches", add),
    ];
    let said = maybe(move || {
        Some(
            complaint
                .get()
                .map_or_else(|| note("Adds ±δ, ±2δ, …, ±t."), |cause| toned("complaint", cause)),
        )
    });
    block("narrow", vec![block("row form", form), said])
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
