//! The sentence that leads, and the choices that it rests on.

use super::play::is_playable;
use crate::app::{App, Job};
use crate::browser;
use crate::ui::{block, button, komaster, lead, player_choices, when};
use api::Board;
use leptos::prelude::*;
use model::board::game::set_first;
use model::board::regions::region_name;
use present::words::{self, Sentence};

pub fn headline(app: App, job: Job<Board>) -> AnyView {
    let wording = app.wording();
    let first = app.part(|link| link.first);
    let is_in_play = app.part(|link| link.side.is_some());
    let sentence = lead(move || {
        let opening = Sentence::new(if is_in_play.get() { "At the start: " } else { "" });
        let board = job.current()?;
        Some(opening.then(words::board::lead(&board, first.get(), region_name, wording)))
    });
    let first_players = when(is_playable(job), move || {
        let choose = move |player| app.navigate(|link| set_first(link, player));
        player_choices("First player", "_ first", move || Some(first.get()), choose)
    });
    let way_to_game = when(is_playable(job), || {
        button("link stacked-only", "Play it ↓", || browser::scroll_to(".play", ".play"))
    });
    let komaster_matters = move || job.report.get().is_some_and(|board| board.komaster().is_some());
    block("headline", [sentence, first_players, komaster::one(app, komaster_matters), way_to_game])
}
