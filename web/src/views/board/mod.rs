//! The Board view: many fights at once.

mod account;
mod copies;
mod game;
mod regions;
mod strategies;
mod terms;
mod tile;

use crate::app::{App, Job};
use crate::browser;
use crate::ui::{
    Dial, Frame, Reader, block, button, komaster, lead, player_choices, results, stack, when,
};
use crate::views::shared::entry::with_entry;
use api::{Board, BoardQuestion};
use leptos::prelude::*;
use math::{Number, Player};
use model::corners::corner_heights;
use present::figures;
use present::words::{self, Sentence};
use thermograph_reactive::Derived;

pub fn view(app: App) -> AnyView {
    let terms = terms::Terms::new(app);
    let is_empty = Derived::new(move || terms.is_empty());
    let job =
        Job::<Board>::new(app, move || app.ask(|_| BoardQuestion).filter(|_| !is_empty.get()));
    Effect::new(move || _ = is_empty.get().then(|| job.report.set(None)));
    // The account comes at once. A search that needs more than a moment follows it.
    Effect::new(move || {
        if job.fresh().is_some_and(|board| board.over_budget) {
            job.status.use_full_effort();
        }
    });
    let frame = Frame::new(0.6, 300.0);
    let dial = dial(app, job, frame);
    let content = move || {
        let middle = block("columns", [account::sum(app, job, frame, dial), account::card(job)]);
        let folds =
            move || block("card tight", [strategies::fold(app, job), copies::fold(app, job)]);
        stack([middle, when(is_playable(job), folds)])
    };
    let body = move || {
        let play = when(move || !is_empty.get(), move || block("play", [game::card(app, job)]));
        let top = block("columns", [regions::card(app, terms, job, dial), play]);
        stack([headline(app, job), top, results(job, content)])
    };
    with_entry(job, |report| &report.summary, body)
}

fn has_stops(board: &Board) -> bool {
    Player::BOTH.into_iter().all(|it| board.stop(it).is_some())
}

/// A board with a ko has no exact search, and so no lines of play.
fn is_playable(job: Job<Board>) -> impl Reader<bool> {
    move || job.report.get().is_none_or(|board| !board.summary.has_ko)
}

fn headline(app: App, job: Job<Board>) -> AnyView {
    let wording = app.wording();
    let first = app.part(|link| link.first);
    let is_in_play = app.part(|link| link.side.is_some());
    let sentence = lead(move || {
        let when = Sentence::new(if is_in_play.get() { "At the start: " } else { "" });
        Some(when.then(words::board::lead(&*job.current()?, first.get(), region_name, wording)))
    });
    let choose = move |first| app.navigate(|link| (link.first, link.moves) = (first, Vec::new()));
    let starters =
        move || player_choices("First player", "_ first", move || Some(first.get()), choose);
    let play =
        || button("link stacked-only", "Play it ↓", || browser::scroll_to(".play", ".play"));
    let [starters, play] = [when(is_playable(job), starters), when(is_playable(job), play)];
    let komaster =
        komaster::one(app, move || job.report.get().is_some_and(|it| it.komaster().is_some()));
    block("headline", [sentence, starters, komaster, play])
}

fn dial(app: App, job: Job<Board>, frame: Frame) -> Dial {
    let wording = app.wording();
    let tax = app.part(|link| link.tax.clone().max(Number::ZERO));
    let corners = Derived::new(move || {
        let Some(board) = job.report.get() else { return Vec::new() };
        let of_sum =
            board.solution.iter().flat_map(|solution| corner_heights(&solution.thermograph));
        of_sum.chain(board.account.stakes.iter().cloned()).collect()
    });
    Dial::new(tax, corners, Callback::new(move |tax| app.set_tax(tax)), move |reach| {
        let top =
            figures::common_top(job.report.get()?.accounts().into_iter().flat_map(|it| &it.stakes))
                .max(reach);
        Some(figures::tax_axis(&top, frame.size.get(), wording))
    })
}

/// Regions go by letter, which cannot be mistaken for a score.
fn region_name(index: usize) -> String {
    let round = index / (26 * 27);
    let letters = words::names::column(index % (26 * 27)).to_ascii_uppercase();
    if round == 0 { letters } else { format!("{letters}{round}") }
}
