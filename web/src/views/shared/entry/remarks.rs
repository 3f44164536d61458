//! What is said under the position box: how its text was read, what is wrong, and what to try.

use super::position_box::PositionBox;
use super::reading::reading;
use super::subject::{Subject, is_sum};
use crate::app::App;
use crate::ui::{
    BUDGET_METER, EditableTexts, block, button, error_or_progress_with, maybe, note, notice, when,
};
use api::Failure;
use games::{AllGames, diagram_in};
use leptos::prelude::*;
use math::Limit;
use model::census::pools::open_template;
use rules::Layout;
use std::sync::Arc;
use syntax::WrittenSum;
use thermograph_link::{Link, View};
use thermograph_reactive::Derived;

const SIMPLEST_FIGHT: &str = "{6|2}";

/// The remarks, with the view's own `sentence` among them.
pub fn remarks(subject: Subject, position_box: PositionBox, sentence: AnyView) -> AnyView {
    let remarks = [
        maybe(move || reading(subject)),
        sentence,
        notices(subject, position_box),
        error_or_progress(subject, position_box),
        offer_of_games_view(subject, position_box),
        offer_of_board_view(subject),
        offer_of_census(subject, position_box),
        offer_of_simple_fight(subject.app, position_box),
    ];
    block("said", remarks)
}

fn notices(subject: Subject, position_box: PositionBox) -> AnyView {
    let notices = Derived::new(move || subject.current_notices());
    let apply_fix = move |fix| {
        // A fix is a whole text, so one for the text of a moment ago would undo the latest keys.
        if untrack(|| subject.reader_status().is_fresh()) {
            position_box.apply_fix(fix);
        }
    };
    maybe(move || {
        let notices = notices.get()?;
        Some(block("notices", notices.iter().map(|doubt| notice(doubt, apply_fix))))
    })
}

fn error_or_progress(subject: Subject, position_box: PositionBox) -> AnyView {
    let texts = EditableTexts {
        read: Arc::new(move |_| position_box.text.get()),
        write: Arc::new(move |_, fix| position_box.apply_fix(fix)),
    };
    maybe(move || {
        if subject.is_status_told_by_view() {
            return None;
        }
        Some(error_or_progress_with(subject.reader_status(), BUDGET_METER, Some(texts.clone())))
    })
}

fn offer_of_games_view(subject: Subject, position_box: PositionBox) -> AnyView {
    let app = subject.app;
    let is_offered = move || {
        let failure = subject.status.failure.read();
        let is_too_large = failure.as_ref().is_some_and(|failure| {
            failure.is_over_budget() || failure.limit() == Some(Limit::Region)
        });
        is_too_large
            && app.with(|link| link.view != View::Games)
            && has_term_to_search(&position_box.text.read())
    };
    let offer = move || {
        let reason = "Games finds the winner of a far larger board, without its value.";
        let open = move || app.navigate(Link::ask_who_wins);
        block("row pointer", [note(reason), button("primary", "Who wins?", open)])
    };
    when(is_offered, offer)
}

/// A lone diagram may come after the definition of its rules, which its term leaves out.
fn has_term_to_search(position: &str) -> bool {
    let is_searched = |text: &str| {
        diagram_in(text)
            .is_some_and(|diagram| diagram.rules.description().layout != Layout::Drawing)
    };
    is_searched(position)
        || WrittenSum::read(position, AllGames)
            .is_ok_and(|sum| sum.terms().into_iter().any(is_searched))
}

fn offer_of_board_view(subject: Subject) -> AnyView {
    let app = subject.app;
    let is_sum = is_sum(app);
    let is_in_other_view = app.part(|link| link.view != View::Board);
    let is_too_large =
        move || subject.status.failure.read().as_ref().is_some_and(Failure::is_over_budget);
    let open = move || app.navigate(|link| link.open(link.position.clone(), View::Board));
    let offer = move || {
        let reason = "Board finds the result and the best move of a large sum without its walls.";
        block("row pointer", [note(reason), button("primary", "Open it in Board", open)])
    };
    let is_offered = move || {
        is_too_large()
            && is_in_other_view.get()
            && is_sum.get()
            && !subject.is_status_told_by_view()
    };
    when(is_offered, offer)
}

fn offer_of_census(subject: Subject, position_box: PositionBox) -> AnyView {
    let app = subject.app;
    maybe(move || {
        let letters = subject.reader_status().failure.get()?.unknown_letters()?.to_vec();
        let open = move || {
            let template = position_box.text.get_untracked();
            app.navigate(|link| open_template(link, &template, &letters));
        };
        Some(block("row pointer", [button("", "Try many values in Census", open)]))
    })
}

fn offer_of_simple_fight(app: App, position_box: PositionBox) -> AnyView {
    let is_blank = move || position_box.text.read().trim().is_empty();
    let open = move || app.open(SIMPLEST_FIGHT.into(), View::Walls);
    let offer = move || button("link", "Or start from a simple fight, and edit its tree", open);
    when(move || is_blank() && app.with(|link| link.view == View::Walls), offer)
}
