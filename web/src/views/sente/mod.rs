//! The Sente view: up to what ambient is a move answered?

mod cards;

use crate::app::{App, Job};
use crate::ui::{
    Dial, Frame, block, choices, disclosure, komaster, lead, maybe, paragraph, player_choices,
    results, spread, stack, when,
};
use crate::views::shared::entry::{is_sum, with_entry};
use api::{FollowUp, Sente, SenteQuestion};
use leptos::prelude::*;
use math::Number;
use present::figures;
use present::words::move_label;
use present::words::{self, Sentence};
use std::sync::Arc;
use thermograph_reactive::Derived;

/// The height in pixels of the card that leads.
const HEADLINE: f64 = 100.0;

/// The move that is being looked at.
#[derive(Clone, Copy)]
struct Subject {
    report: RwSignal<Option<Arc<Sente>>>,
    index: Derived<usize>,
}

impl Subject {
    fn with<T>(self, read: impl FnOnce(&Sente, &FollowUp) -> Option<T>) -> Option<T> {
        let sente = self.report.get()?;
        read(&sente, sente.follow_ups.get(self.index.get())?)
    }
}

pub fn view(app: App) -> AnyView {
    let job = Job::<Sente>::asking(app, |link| SenteQuestion { mover: link.mover });
    let content = move || {
        let index = Derived::new(move || {
            let count = job.report.get().map_or(0, |sente| sente.follow_ups.len());
            app.with(|link| link.follow_up).min(count.saturating_sub(1))
        });
        let subject = Subject { report: job.report, index };
        let has_move = move || subject.with(|_, _| Some(())).is_some();
        stack([headline(app, subject), when(has_move, move || study(app, subject))])
    };
    with_entry(job, |report| &report.summary, move || results(job, content))
}

fn movers(app: App) -> AnyView {
    let choose = move |mover| app.navigate(|link| link.set_mover(mover));
    player_choices("Mover", "_ moves", move || Some(app.with(|link| link.mover)), choose)
}

fn headline(app: App, subject: Subject) -> AnyView {
    let wording = app.wording();
    let sentence = lead(move || {
        let sente = subject.report.get()?;
        let none = || {
            Sentence::default()
                .player(sente.mover, wording)
                .say(" has no move in ")
                .game(&sente.label)
                .say(".")
        };
        let answer = subject
            .with(|sente, follow_up| Some(words::sente::lead(sente.mover, follow_up, wording)));
        Some(answer.unwrap_or_else(none))
    });
    let is_sum = is_sum(app);
    let why = maybe(move || {
        subject.with(|_, follow_up| Some(paragraph("note", explanation(follow_up, is_sum.get()))))
    });
    let movers = movers(app);
    let moves = maybe(move || {
        let labels: Vec<_> = subject
            .report
            .get()?
            .follow_ups
            .iter()
            .map(|it| format!("to {}", move_label(&it.label)))
            .collect();
        let choose =
            move |index| app.navigate(|link| (link.follow_up, link.ambient) = (index, None));
        (labels.len() > 1)
            .then(|| choices("Move", labels, move || Some(subject.index.get()), choose))
    });
    let komaster =
        komaster::one(app, move || subject.report.get().is_some_and(|it| it.komaster_matters));
    block("card", [spread(sentence, movers), why, komaster, block("many", [moves])])
}

fn explanation(follow_up: &FollowUp, is_sum: bool) -> Sentence {
    if follow_up.ko.is_some() {
        return words::sente::no_crossover();
    }
    if follow_up.answered.is_none() {
        return Sentence::new(
            "Nobody gains by moving in a number, so the next player always turns to the rest of the board.",
        );
    }
    let threat = match is_sum {
        true => Sentence::new(
            "The whole sum is taken as one fight, so a move in any of its terms is an answer",
        ),
        false => Sentence::new("The move leaves a ").term("follow-up", "follow-up"),
    };
    let threat = threat.say(". The rest of the board, or ");
    let rest = threat.term("ambient", "ambient").say(", is one ").term("switch", "switch");
    rest.say(" here. Raise it past the ")
        .term("crossover", "crossover")
        .say(", and the threat is ignored.")
}

fn study(app: App, subject: Subject) -> AnyView {
    let wording = app.wording();
    let ambient = Derived::new(move || {
        let halfway = || {
            subject
                .with(|_, follow_up| Some(follow_up.answered.as_ref()?.measures.crossover.half()))
        };
        app.with(|link| link.ambient.clone()).or_else(halfway).unwrap_or_default()
    });
    let frame =
        Frame::under(app.part(|link| link.tour.map_or(HEADLINE, |_| 2.0 * HEADLINE)), 0.75, 320.0);
    let corners = Derived::new(move || {
        let heights = subject.with(|_, follow_up| {
            let it = follow_up.answered.as_ref()?;
            let temperature = &follow_up.thermograph.temperature;
            let heights = [
                &it.measures.crossover,
                &it.measures.foot_height,
                &it.measures.answerable_until,
                temperature,
            ];
            Some(heights.map(Number::clone))
        });
        heights.map(Vec::from).unwrap_or_default()
    });
    let set = Callback::new(move |ambient| app.set_ambient(ambient));
    let dial = Dial::new(ambient, corners, set, move |reach| {
        let top = subject.with(|sente, it| Some(figures::sente_top(sente, it)))?.max(reach);
        Some(figures::tax_axis(&top, frame.size.get(), wording))
    });
    let figure = frame.show("Before and after", Some(dial), move |size| {
        let top = dial.axis.get()?.high().clone();
        subject.with(|sente, follow_up| Some(figures::sente(sente, follow_up, size, &top, wording)))
    });
    let is_answerable = move || !corners.read().is_empty();
    let slider = when(is_answerable, move || dial.slider("Ambient", "Exact ambient"));
    let side = move || {
        let folds = [
            disclosure("results", "Both results, at every ambient", move || {
                cards::results(subject, dial)
            }),
            disclosure("models", "Two models of the ambient", move || cards::models(subject)),
            disclosure("readings", "Three readings", move || cards::readings(subject)),
        ];
        stack([cards::at_ambient(subject, dial), block("card tight", folds)])
    };
    block("columns", [block("card main", [figure, slider]), when(is_answerable, side)])
}
