//! One region: its walls, its box and its figures. Its size does not depend on any report.

use super::region_name;
use super::terms::{Terms, slip};
use crate::app::App;
use crate::app::Job;
use crate::ui::{Dial, block, maybe, miniature, moving_picture, muted, nothing, span};
use api::{Board, Ko, Region};
use leptos::prelude::*;
use math::{Number, Player};
use present::Size;
use present::figures;
use present::words::{self};
use theory::Thermograph;
use thermograph_reactive::Derived;
use web_sys::KeyboardEvent;

const THUMBNAIL: Size = Size { width: 190, height: 128 };
const MOST_LINES: usize = 4;

/// A region's part of the report.
#[derive(Clone, PartialEq)]
struct Facts {
    region: Region,
    /// How many regions are hotter.
    hotter: usize,
    /// The widest gap between any region's stops, so that all are drawn to one scale.
    span: Number,
}

/// The last report may be of the board before an edit, so a region is found in it by its text.
fn facts_of(text: &str, board: &Board) -> Option<Facts> {
    let region = board.regions.iter().find(|region| region.text == text)?.clone();
    let all = || board.regions.iter().map(|region| &region.thermograph);
    let hotter =
        all().filter(|it| it.is_exact() && it.temperature > region.thermograph.temperature).count();
    let gap = |it: &Thermograph| {
        let [low, high] = it.edges();
        high.stop(Player::Left).max(high.mean.clone())
            - low.stop(Player::Right).min(low.mean.clone())
    };
    Some(Facts { region, hotter, span: all().map(gap).max()? })
}

pub fn tile(terms: Terms, job: Job<Board>, index: usize, dial: Dial, actions: AnyView) -> AnyView {
    let wording = App::current().wording();
    let facts = Derived::new(move || facts_of(&terms.text(index), &*job.report.get()?));
    let drawing = moving_picture(dial, move || {
        let (Facts { region, span, .. }, axis) = (facts.get()?, dial.axis.get()?);
        let scale = (axis.high(), (&span).max(axis.high()));
        Some(figures::thumbnail(
            &region.label,
            &region.thermograph,
            THUMBNAIL,
            scale,
            Some(&Number::ZERO),
            wording,
        ))
    });
    let mend = move |fixed| {
        terms.set_draft(index, fixed, None);
        terms.commit(index);
    };
    let draft = Derived::new(move || terms.draft(index));
    let error = maybe(move || {
        let draft = draft.get()?;
        Some(slip(&draft.typed, &draft.failure?, mend))
    });
    let words = block("words", [maybe(move || Some(described(&facts.get()?)))]);
    let position = maybe(move || facts.get()?.region.diagram.as_ref().map(miniature));
    let parts = vec![
        block("sketch", [drawing, position, error]),
        block("body", [field(terms, index), actions, words]),
    ];
    view! { <div class="region" role="group" aria-label=format!("Fight {}", region_name(index)) data-testid="region">{parts}</div> }.into_any()
}

/// A text area, because a one-line box would drop the line ends of a grid or a comment.
fn field(terms: Terms, index: usize) -> AnyView {
    let name = region_name(index);
    let draft = Derived::new(move || terms.draft(index));
    let shown = move || draft.get().map_or_else(|| terms.text(index), |draft| draft.typed);
    let lines = move || terms.text(index).lines().count().clamp(1, MOST_LINES).to_string();
    let is_invalid = move || draft.get().is_some_and(|it| it.failure.is_some()).to_string();
    let key = move |event: KeyboardEvent| match event.key().as_str() {
        _ if event.is_composing() => {}
        "Enter" => {
            event.prevent_default();
            terms.commit(index);
        }
        "Escape" => terms.drop_draft(index),
        _ => {}
    };
    view! {
        <label class="region-name">
            <span aria-hidden="true">{name.clone()}</span>
            <textarea rows=lines wrap="off" aria-label=format!("Region {name}") aria-invalid=is_invalid placeholder="{3|-1}"
                spellcheck="false" autocapitalize="off" autocomplete="off" data-draft=move || draft.read().as_ref().map(|_| "")
                prop:value=shown on:keydown=key on:blur=move |_| commit_if_shown(terms, index)
                on:input=move |event| terms.set_draft(index, event_target_value(&event), None)></textarea>
        </label>
    }
    .into_any()
}

/// A box also loses the focus when its view is taken down.
fn commit_if_shown(terms: Terms, index: usize) {
    if terms.texts.try_read_untracked().is_some() {
        terms.commit(index);
    }
}

fn described(Facts { region, hotter, .. }: &Facts) -> AnyView {
    let wording = App::current().wording();
    let thermograph = &region.thermograph;
    if !thermograph.is_exact() {
        let means = wording.range(thermograph.edges().map(|edge| &edge.mean));
        return block(
            "words",
            [
                span("title", "A band"),
                muted(format!("{} {means}", wording.mean())),
                muted("Not ranked"),
            ],
        );
    }
    let verdict = match (region.verdict, region.ko.as_ref().map(Ko::kind)) {
        _ if region.ko.as_ref().is_some_and(|ko| ko.is_go) => {
            words::capitalised(&present::go::words::kind(thermograph, region.verdict, wording))
        }
        (_, Some(Some(kind))) => format!("A {} ko", words::names::ko_kind(kind)),
        (_, Some(None)) => "A ko".into(),
        (Some(verdict), None) => words::names::verdict(verdict, wording),
        (None, None) => {
            if thermograph.is_number() { "A number" } else { "No points at stake" }.into()
        }
    };
    let [left, right] = Player::BOTH.map(|player| wording.number(&thermograph.stop(player)));
    let [temperature, mean] =
        [&thermograph.temperature, &thermograph.mean].map(|number| wording.number(number));
    let figures =
        [format!("{} {mean}", wording.mean()), format!("stops {left}, {right}")].map(muted);
    let rank = match hotter + 1 {
        _ if !thermograph.temperature.is_positive() => nothing(),
        1 => span("rank first", "hottest"),
        rank => span("rank", format!("{} hottest", ordinal(rank))),
    };
    let title =
        span("title", format!("{} {temperature}", words::capitalised(wording.temperature())));
    block("words", [title, block("row facts", figures), muted(verdict), rank])
}

fn ordinal(count: usize) -> String {
    let ending = match (count / 10 % 10, count % 10) {
        (1, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{count}{ending}")
}
