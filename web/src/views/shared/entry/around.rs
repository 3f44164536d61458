//! Puts the position box over a view's body.

use super::position_box::PositionBox;
use super::reading::canonical_form_fold;
use super::remarks::remarks;
use super::subject::Subject;
use crate::app::{App, Job};
use crate::ui::{Reader, block, button, either, nothing, when};
use crate::views::shared::earlier_work::earlier_work;
use api::Summary;
use leptos::prelude::*;
use thermograph_link::{Link, View};
use thermograph_reactive::Derived;

/// The position box, over the `body` of a view that shows `job`. A comparison takes the body's place.
pub fn with_entry<T: Send + Sync>(
    job: Job<T>,
    summary_of: fn(&T) -> &Summary,
    body: impl Reader<AnyView>,
) -> AnyView {
    with_entry_saying(job, summary_of, nothing, Derived::new(|| false), body)
}

/// The same, with the view's `sentence` in the room that is kept for an error. While it
/// `tells_status`, that speaks for the job's progress and failure too.
pub fn with_entry_saying<T: Send + Sync>(
    job: Job<T>,
    summary_of: fn(&T) -> &Summary,
    sentence: impl Reader<AnyView>,
    tells_status: Derived<bool>,
    body: impl Reader<AnyView>,
) -> AnyView {
    let summary = Derived::new(move || Some(summary_of(&*job.report.get()?).clone()));
    entry_and_body(
        Subject::new(job.status, summary, tells_status),
        Box::new(sentence),
        Box::new(body),
    )
}

fn entry_and_body(
    subject: Subject,
    sentence: Box<dyn Reader<AnyView>>,
    body: Box<dyn Reader<AnyView>>,
) -> AnyView {
    let shows_comparison = subject.shows_comparison();
    let sentence = when(move || !shows_comparison.get(), sentence);
    let body = either(shows_comparison, move || subject.comparer.view(), body);
    block("view", [earlier_positions(subject.app), entry(subject, sentence), body])
}

fn entry(subject: Subject, sentence: AnyView) -> AnyView {
    let position_box = PositionBox::new(subject);
    let help = button("link", "Notation", move || subject.app.show("notation", true));
    let under = block("under", [help, remarks(subject, position_box, sentence)]);
    block("entry", [position_box.view(), under, long_form(subject)])
}

/// Games has it under the thermograph, where its coming does not move the picture.
fn long_form(subject: Subject) -> AnyView {
    if subject.app.link().view == View::Games {
        return nothing();
    }
    let is_shortened =
        move || subject.current_summary().is_some_and(|summary| summary.is_shortened);
    canonical_form_fold(subject.app, is_shortened)
}

/// Games offers its own earlier games, beside its picture.
fn earlier_positions(app: App) -> AnyView {
    if app.link().view == View::Games {
        return nothing();
    }
    earlier_work(app, Link::positions_aside, Link::bring_back_position, |link| link.aside.clear())
}
