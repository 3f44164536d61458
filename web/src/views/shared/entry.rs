//! The position box, and what is said under it.

use crate::app::{App, Change, Job, Status, UndoDirection};
use crate::ui::{
    BUDGET_METER, EditableTexts, Reader, block, button, copy_button, disclosure, error_or_progress,
    error_or_progress_with, game, live, maybe, note, nothing, notice, stack, term, text, when,
};
use crate::views::shared::compare::Comparer;
use api::{Field, Focus, Spellings, SpellingsQuestion, Summary};
use games::AllGames;
use leptos::html::Textarea;
use leptos::prelude::*;
use present::words;
use std::sync::Arc;
use syntax::WrittenSum;
use thermograph_link::View;
use thermograph_reactive::Derived;
use web_sys::{InputEvent, KeyboardEvent};

const SIMPLEST_FIGHT: &str = "{6|2}";

/// The position box, over the `body` of a view that shows `job`. A comparison takes the body's place.
pub fn with_entry<T: Send + Sync>(
    job: Job<T>,
    summary: fn(&T) -> &Summary,
    body: impl Reader<AnyView>,
) -> AnyView {
    with_entry_saying(job, summary, nothing, body)
}

/// The same, with the view's `sentence` in the room that is kept for an error.
pub fn with_entry_saying<T: Send + Sync>(
    job: Job<T>,
    summary: fn(&T) -> &Summary,
    sentence: impl Reader<AnyView>,
    body: impl Reader<AnyView>,
) -> AnyView {
    let summary = Derived::new(move || Some(summary(&*job.report.get()?).clone()));
    around(job.status, summary, Box::new(sentence), Box::new(body))
}

fn around(
    status: Status,
    summary: Derived<Option<Summary>>,
    sentence: Box<dyn Reader<AnyView>>,
    body: Box<dyn Reader<AnyView>>,
) -> AnyView {
    let (app, comparer) = (status.app, Comparer::new(status.app));
    let was_shown = StoredValue::new(false);
    // While the text does not read, the last good result stays, of whichever kind it was.
    let is_comparing = Derived::new(move || {
        if comparer.is_wanted.get() {
            was_shown.update_value(|it| *it |= comparer.job.status.is_fresh());
        } else if status.is_fresh() || status.is_idle() {
            was_shown.set_value(false);
        }
        was_shown.get_value()
    });
    let body = live(move || match is_comparing.get() {
        true => untrack(|| comparer.view(app)),
        false => untrack(&body),
    });
    let sentence = when(move || !is_comparing.get(), sentence);
    block("view", [entry(status, summary, comparer, sentence), body])
}

fn entry(
    status: Status,
    summary: Derived<Option<Summary>>,
    comparer: Comparer,
    sentence: AnyView,
) -> AnyView {
    let app = status.app;
    let heeded = move || if comparer.is_wanted.get() { comparer.job.status } else { status };
    let position = app.part(|link| link.position.clone());
    let element = NodeRef::<Textarea>::new();
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        // Setting the same text would move the caret.
        if element.value() != *position.read() {
            element.set_value(&position.read());
        }
        let style = web_sys::HtmlElement::style(&element);
        let _ = style.set_property("height", "auto");
        let _ = style.set_property("height", &format!("{}px", element.scroll_height() + 2));
    });
    let input = move |event| {
        app.change(Change::Editing, |link| link.set_position(event_target_value(&event)))
    };
    let key = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
            event.prevent_default();
        }
    };
    // The Edit menu and a phone's shake come this way, and the browser's own undo knows only typing.
    let undo = move |event: InputEvent| {
        let ways = [("historyUndo", UndoDirection::Undo), ("historyRedo", UndoDirection::Redo)];
        if let Some((_, way)) = ways.into_iter().find(|(name, _)| *name == event.input_type()) {
            event.prevent_default();
            app.undo_or_redo(way);
        }
    };
    let is_invalid =
        move || heeded().failure.read().as_ref().is_some_and(|failure| failure.end > 0).to_string();
    let input = view! {
        <textarea node_ref=element rows="1" aria-label="Position" aria-invalid=is_invalid placeholder="{5|{4|0}}"
            spellcheck="false" autocapitalize="off" autocomplete="off" on:focus=move |_| app.end_burst() on:beforeinput=undo on:input=input on:keydown=key></textarea>
    };
    let texts = EditableTexts {
        read: Arc::new(move |_| position.get()),
        write: Arc::new(move |_, fixed| {
            app.navigate(|link| link.set_position(fixed));
            element.get_untracked().map(|element| element.focus());
        }),
    };
    let is_stale = Derived::new(move || comparer.is_wanted.get() || status.is_stale());
    let said = maybe(move || match comparer.is_wanted.get() {
        true => Some(read_as(vec![game(&comparer.job.current()?.read_as)])),
        false => Some(reading(status, summary.get().filter(|_| !is_stale.get())?)),
    });
    let notices = Derived::new(move || match comparer.is_wanted.get() {
        true => comparer.job.current().map(|it| it.notices.clone()),
        false => summary.get().filter(|_| !is_stale.get()).map(|it| it.notices),
    });
    let write = texts.write.clone();
    let notices = maybe(move || {
        let write = write.clone();
        // A fix is a whole text, so one for the text of a moment ago would undo the latest keys.
        let apply =
            move |fix| _ = untrack(|| heeded().is_fresh()).then(|| write(Field::Position, fix));
        Some(block("notices", notices.get()?.iter().map(|it| notice(it, apply.clone()))))
    });
    let trouble = live(move || error_or_progress_with(heeded(), BUDGET_METER, Some(texts.clone())));
    let help = button("link", "Notation", move || app.show("notation", true));
    let is_elided = move || !is_stale.get() && summary.get().is_some_and(|it| it.is_shortened);
    let in_full = move || disclosure("form", "The canonical form in full", move || whole_form(app));
    let draw = move || app.open(SIMPLEST_FIGHT.into(), View::Walls);
    let is_blank =
        move || position.read().trim().is_empty() && app.with(|link| link.view == View::Walls);
    let draw = when(is_blank, move || {
        button("link", "Or start from a simple fight, and edit its tree", draw)
    });
    let is_too_large = move || status.failure.read().as_ref().is_some_and(|it| it.is_over_budget());
    let (is_sum, is_one_fight) = (is_sum(app), app.part(|link| link.view != View::Board));
    let suits_board = move || is_too_large() && is_one_fight.get() && is_sum.get();
    let board = when(suits_board, move || pointer_to_board(app));
    let said = block("said", [said, sentence, notices, trouble, board, draw]);
    block("entry", [input.into_any(), block("under", [help, said]), when(is_elided, in_full)])
}

/// Whether the position is written as a sum. It is read again only when its text changes.
pub fn is_sum(app: App) -> Derived<bool> {
    let position = app.part(|link| link.position.clone());
    Derived::new(move || {
        WrittenSum::read(&position.read(), AllGames).is_ok_and(|it| it.terms().len() > 1)
    })
}

fn pointer_to_board(app: App) -> AnyView {
    let open = button("primary", "Open it in Board", move || {
        app.navigate(|link| (link.view, link.figure) = (View::Board, 0))
    });
    block(
        "row pointer",
        [note("Board finds the result and the best move of a large sum without its walls."), open],
    )
}

fn reading(status: Status, summary: Summary) -> AnyView {
    let wording = App::current().wording();
    let mut parts = vec![game(summary.read_as), text(" · ")];
    match summary.canonical {
        _ if summary.is_canonical => parts.push(text("already canonical")),
        Some(_) if summary.is_shortened => parts.push(text("its canonical form is long")),
        Some(canonical) => parts.extend([text("canonical form "), game(canonical)]),
        None if summary.has_go => parts.push(text("Left is Black, and Right is White")),
        None if summary.has_ko => parts.extend([text("has a "), term("ko", "ko")]),
        None if status.app.link().view == View::Board => {
            parts.push(text("canonical form not needed here"))
        }
        None if status.had_full_effort() => parts.push(text("canonical form out of reach")),
        None => parts.extend([
            text("canonical form too large to have at once "),
            button("link", "(work it out)", move || {
                status.app.navigate(|link| link.full_effort = true)
            }),
        ]),
    }
    parts.extend(
        summary
            .outcome
            .map(|outcome| text(format!(" · {}", words::names::outcome(outcome, wording)))),
    );
    read_as(parts)
}

fn read_as(parts: Vec<AnyView>) -> AnyView {
    view! { <p class="read-as" data-testid="reading">"Read as "{parts}</p> }.into_any()
}

fn whole_form(app: App) -> AnyView {
    /// Laying out more than this would stall the page.
    const SHOWN: usize = 20_000;
    let mut focus = Focus::default();
    focus.canonical = true;
    let job =
        Job::<Spellings>::new(app, move || app.ask(|_| SpellingsQuestion { focus: focus.clone() }));
    let form = move || {
        let spellings = job.fresh()?;
        let plain = &spellings.clone().plain;
        let copy = copy_button("Copy it", move || spellings.plain.clone());
        let shown: String = plain.chars().take(SHOWN).collect();
        let is_cut = shown.len() < plain.len();
        let rest = note(if is_cut { "This is its beginning. The copy has all of it." } else { "" });
        Some(view! { <pre tabindex="0" role="group" aria-label="Canonical form">{shown}</pre>{rest}{copy} }.into_any())
    };
    stack([maybe(form), error_or_progress(job.status)])
}
