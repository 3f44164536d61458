//! The Sente view: up to what ambient is a move answered?

mod cards;

use crate::app::App;
use crate::entry::with_entry;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::*;
use leptos::prelude::*;
use std::sync::Arc;
use thermograph::Number;
use thermograph_figure::{ambient_top, follow_up_figure, position_figure, tax_axis};
use thermograph_report::{FollowUp, Question, Sente, words};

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
    let job = Job::<Sente>::asking(app, |link| Question::Sente(link.mover));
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

/// The choice of mover, which the census shares.
pub fn movers(app: App) -> AnyView {
    let choose =
        move |mover| app.go(|link| (link.mover, link.follow_up, link.ambient) = (mover, 0, None));
    players("Mover", "_ moves", move || Some(app.with(|link| link.mover)), choose)
}

fn headline(app: App, subject: Subject) -> AnyView {
    let sentence = maybe(move || {
        let sente = subject.report.get()?;
        let none = || format!("{} has no move in {}.", sente.mover, sente.label);
        let answer = subject.with(|sente, follow_up| Some(words::answer(sente.mover, follow_up)));
        Some(text(answer.unwrap_or_else(none)))
    });
    let why = maybe(move || {
        let reason = "Nobody gains by moving in a number, so the next player turns to the rest of the board at every ambient. There is no crossover.";
        subject.with(|_, follow_up| follow_up.answered.is_none().then(|| note(reason)))
    });
    let movers = movers(app);
    let moves = maybe(move || {
        let labels: Vec<_> =
            subject.report.get()?.follow_ups.iter().map(|it| format!("to {}", it.label)).collect();
        let choose = move |index| app.go(|link| (link.follow_up, link.ambient) = (index, None));
        (labels.len() > 1)
            .then(|| choices("Move", labels, move || Some(subject.index.get()), choose))
    });
    let sentence = view! { <p class="lead" data-testid="answer">{sentence}</p> }.into_any();
    block("card", [spread(sentence, movers), why, block("many", [moves])])
}

fn study(app: App, subject: Subject) -> AnyView {
    let ambient = Derived::new(move || {
        let halfway =
            || subject.with(|_, follow_up| Some(follow_up.answered.as_ref()?.crossover.half()));
        app.with(|link| link.ambient.clone()).or_else(halfway).unwrap_or_default()
    });
    let [before, after] = [(); 2].map(|()| Frame::new(1.0, 300.0));
    let corners = Derived::new(move || {
        let heights = subject.with(|_, follow_up| {
            let it = follow_up.answered.as_ref()?;
            let temperature = &follow_up.thermograph.temperature;
            let heights = [&it.crossover, &it.foot_height, &it.answerable_until, temperature];
            Some(heights.map(Number::clone))
        });
        heights.map(Vec::from).unwrap_or_default()
    });
    let set = Callback::new(move |ambient| app.set_ambient(ambient));
    let dial = Dial::new(ambient, corners, set, move |reach| {
        let top = subject.with(|_, follow_up| Some(ambient_top(follow_up)))?.max(reach);
        Some(tax_axis(&top, after.size.get()))
    });
    let draw = move |size| {
        let top = dial.axis.get()?.high().clone();
        subject.with(|sente, follow_up| {
            Some(follow_up_figure(sente.mover, follow_up, size, &top, &Number::ZERO))
        })
    };
    let caption = move |is_after: bool| {
        maybe(move || {
            subject.with(|sente, follow_up| {
                let follows = format!("The follow-up, after {}’s move", sente.mover);
                let title = if is_after { &follows } else { "The position, before the move" };
                let label = if is_after { &follow_up.label } else { &sente.label };
                Some(block("words", [toned("title", title), game(label)]))
            })
        })
    };
    let own = before.show("The position", None, move |size| {
        let size = after.level_with(size);
        Some(position_figure(&*subject.report.get()?, size))
    });
    let is_answerable = move || !corners.read().is_empty();
    let pair = vec![
        block("before", [caption(false), own]),
        block("after", [caption(true), after.show("The follow-up", Some(dial), draw)]),
    ];
    let slider = when(is_answerable, move || dial.slider("Ambient", "Exact ambient"));
    let figures = block("card main", [block("twins", pair), slider]);
    let [at_ambient, models, readings] = [cards::at_ambient, cards::models, cards::readings]
        .map(|build| when(is_answerable, move || build(subject, dial)));
    stack([block("columns", [figures, at_ambient]), block("halves", [models, readings])])
}
