//! The first visit's explanation, and *Show me*, which raises the tax while it narrates.

use crate::app::{App, Welcome};
use crate::browser;
use crate::ui::{button, live, phrase, row, text, when};
use crate::views::shared::plot::Plot;
use leptos::prelude::*;
use math::{Number, Player};
use model::corners::corner_heights;
use present::Wording;
use present::words::{self, Sentence};
use std::time::Duration;
use thermograph_reactive::Derived;

/// The sweep rises to the temperature in this many steps, and goes a quarter as far again.
const STEPS: i64 = 8;
const LAST_STEP: i64 = STEPS + STEPS / 4;
const STEP_MS: u64 = 800;
/// The time to read one of its sentences.
const PAUSE_MS: u64 = 4200;

/// A showing in progress: its step, and the tax that it set there.
#[derive(Clone, Copy)]
struct Show {
    plot: Plot,
    step: RwSignal<Option<(i64, Number)>>,
    /// Counts the stops, so that a timer from before one does nothing.
    stops: StoredValue<u32>,
}

impl Show {
    fn temperature(self) -> Option<Number> {
        corner_heights(&self.plot.report.get()?.thermograph).max().filter(Number::is_positive)
    }

    fn stop(self) {
        self.stops.try_update_value(|count| *count += 1);
        self.step.try_set(None);
    }

    fn go_to(self, step: i64) -> Option<()> {
        self.stop();
        let tax =
            (untrack(|| self.temperature())? * Number::from(step)).checked_div(&STEPS.into())?;
        self.step.set(Some((step, tax.clone())));
        self.plot.status.app.set_tax(tax);
        if step < LAST_STEP && !browser::prefers_reduced_motion() {
            let wait = Duration::from_millis(if step % STEPS == 0 { PAUSE_MS } else { STEP_MS });
            let stops = self.stops.get_value();
            let goes_on = move || self.stops.try_get_value() == Some(stops);
            set_timeout(move || _ = goes_on().then(|| self.go_to(step + 1)), wait);
        }
        Some(())
    }
}

pub fn banner(app: App, plot: Plot) -> AnyView {
    let welcome = app.welcome;
    when(move || app.with(|link| welcome.is_shown(link)), move || content(app, plot, welcome))
}

fn content(app: App, plot: Plot, welcome: Welcome) -> AnyView {
    let wording = app.wording();
    let show = Show { plot, step: RwSignal::new(None), stops: StoredValue::new(0) };
    on_cleanup(move || show.stop());
    // Whoever takes the slider, or changes the position, has taken over.
    Effect::new(move || {
        let tax = plot.dial.value.get();
        if show.step.read_untracked().as_ref().is_some_and(|(_, own)| *own != tax) {
            show.stop();
        }
    });
    let subject = app.part(|link| (link.position.clone(), link.focus.clone(), link.shown.clone()));
    Effect::new(move || {
        subject.track();
        show.stop();
    });
    let said = Derived::new(move || {
        let narration =
            |(_, tax)| Some(words::walls::narration(&*plot.report.get()?, &tax, wording));
        show.step.get().and_then(narration).unwrap_or_else(|| explanation(wording))
    });
    let step = move || show.step.read().as_ref().map(|it| it.0);
    let label = live(move || {
        text(match step() {
            None => "Show me",
            Some(LAST_STEP) => "Again",
            Some(_) if browser::prefers_reduced_motion() => "Next",
            Some(_) => "Stop",
        })
    });
    let press = move |_| match untrack(step) {
        None | Some(LAST_STEP) => {
            show.go_to(0);
            browser::scroll_to(".welcome", ".stage");
        }
        Some(step) if browser::prefers_reduced_motion() => {
            _ = show.go_to((step + STEPS / 2).min(LAST_STEP))
        }
        Some(_) => show.stop(),
    };
    let is_idle = move || show.temperature().is_none();
    let start = view! { <button type="button" class="primary" hidden=is_idle on:click=press>{label}</button> };
    let dismiss = move || {
        welcome.set_wanted(false);
        plot.frame.focus();
    };
    let buttons = row([start.into_any(), button("", "Got it", dismiss)]);
    view! {
        <div class="banner welcome" data-testid="welcome" data-about-draft="">
            <p aria-live="polite">{live(move || phrase(said.get()))}</p>{buttons}
        </div>
    }
    .into_any()
}

fn explanation(wording: Wording) -> Sentence {
    let question =
        Sentence::default().answer("How urgent is this fight? ").player(Player::Left, wording);
    let aims = question
        .say(" wants the score high and ")
        .player(Player::Right, wording)
        .say(" wants it low. Charge a ");
    let method = aims
        .term("tax", "tax")
        .say(" for every move, and drag it up until nobody wants to move. That height is the ");
    method.term("temperature", wording.temperature()).say(".")
}
