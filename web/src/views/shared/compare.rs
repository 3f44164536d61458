//! What any view shows for a comparison: whether it is true, why, and both thermographs.

use crate::app::{App, Job};
use crate::ui::{
    Dial, Frame, block, card, choices, error_or_progress, game, lead, maybe, results, span, stack,
    table, text,
};
use api::{Comparison, ComparisonQuestion, Outline};
use leptos::prelude::*;
use math::{Number, Player};
use model::corners::corner_heights;
use present::figures;
use present::words::{self};
use thermograph_reactive::Derived;

/// The height of the sentence over the figure, in pixels.
const LEAD_HEIGHT: f64 = 40.0;

#[derive(Clone, Copy)]
pub struct Comparer {
    /// Whether the text in the box is a comparison.
    pub is_wanted: Derived<bool>,
    pub job: Job<Comparison>,
    /// The index of the step on show.
    step: Derived<usize>,
}

impl Comparer {
    pub fn new(app: App) -> Self {
        let is_wanted = app.is_comparison();
        let ask =
            move || is_wanted.get().then(|| app.ask(|_| ComparisonQuestion::default())).flatten();
        let job = Job::<Comparison>::new(app, ask);
        let chosen = app.part(|link| link.pair);
        let step = Derived::new(move || {
            let Some(report) = job.report.get() else { return 0 };
            chosen.get().or(report.first_false()).unwrap_or(0).min(report.pairs.len() - 1)
        });
        Self { is_wanted, job, step }
    }

    fn with_sides<T>(self, read: impl FnOnce([&Outline; 2]) -> T) -> Option<T> {
        let (report, step) = (self.job.report.get()?, self.step.get());
        Some(read([report.sides.get(step)?, report.sides.get(step + 1)?]))
    }

    fn dial(self, app: App, frame: Frame) -> Dial {
        let wording = app.wording();
        let tax = app.part(|link| link.tax.clone().max(Number::ZERO));
        let corners = Derived::new(move || {
            self.with_sides(|sides| {
                sides.iter().flat_map(|it| corner_heights(&it.thermograph)).collect()
            })
            .unwrap_or_default()
        });
        Dial::new(tax, corners, Callback::new(move |tax| app.set_tax(tax)), move |reach| {
            self.with_sides(|sides| {
                figures::tax_axis(
                    &figures::comparison_top(sides).max(reach),
                    frame.size.get(),
                    wording,
                )
            })
        })
    }

    fn figure(self, frame: Frame, dial: Dial) -> AnyView {
        let wording = App::current().wording();
        let figure = frame.show("Both thermographs", Some(dial), move |size| {
            let top = dial.axis.get()?.high().clone();
            self.with_sides(|sides| figures::comparison(sides, size, &top, wording))
        });
        block("", [figure, dial.slider("Tax", "Exact tax")])
    }

    fn sentence(self) -> AnyView {
        lead(move || Some(words::Sentence::new(words::comparison::truth(&*self.job.report.get()?))))
    }

    /// The sentence and the figure alone, for an iframe.
    pub fn embedded(self, app: App) -> AnyView {
        let content = move || {
            let frame = Frame::embedded();
            block("", [self.sentence(), self.figure(frame, self.dial(app, frame))])
        };
        block("", [error_or_progress(self.job.status), results(self.job, content)])
    }

    pub fn view(self, app: App) -> AnyView {
        results(self.job, move || {
            let frame = Frame::under(Derived::new(|| LEAD_HEIGHT), 0.72, 330.0);
            let dial = self.dial(app, frame);
            let main = block("card main", [self.sentence(), self.figure(frame, dial)]);
            let reason = maybe(move || self.reason());
            let facts = maybe(move || self.with_sides(|sides| facts(sides, &dial.value.read())));
            block("columns", [main, stack([self.steps(app), reason, facts])])
        })
    }

    fn reason(self) -> Option<AnyView> {
        let wording = App::current().wording();
        let (report, index) = (self.job.report.get()?, self.step.get());
        let relation = words::names::relation(report.pairs.get(index)?.relation);
        let lines = words::comparison::reason(&report, index, wording).into_iter();
        let lines: Vec<_> =
            lines.map(|line| view! { <p class="game">{line}</p> }.into_any()).collect();
        let lines = view! { <div class="stack snug" data-testid="reason" data-value=relation>{lines}</div> };
        Some(card("Why", [lines.into_any()]))
    }

    fn steps(self, app: App) -> AnyView {
        maybe(move || {
            let report = self.job.report.get().filter(|report| report.pairs.len() > 1)?;
            let label = |(index, step): (usize, &api::ComparedPair)| {
                let [first, second] = [index, index + 1].map(|side| &report.sides[side].label);
                let mark = if step.holds { "✓ true" } else { "✗ false" };
                format!("{}.\u{2002}{first} {} {second}\u{2003}{mark}", index + 1, step.sign)
            };
            let labels = report.pairs.iter().enumerate().map(label).collect();
            let choose = move |index| app.navigate(|link| link.pair = Some(index));
            let steps = choices("Steps", labels, move || Some(self.step.get()), choose);
            Some(card("Steps", [block("steps", [steps])]))
        })
    }
}

fn facts(sides: [&Outline; 2], tax: &Number) -> AnyView {
    let wording = App::current().wording();
    let line = |name: String, read: &dyn Fn(&Outline) -> Number| {
        [text(name)]
            .into_iter()
            .chain(sides.map(|side| game(wording.number(&read(side)))))
            .collect()
    };
    let names = sides.into_iter().zip(["pin first solid", "pin second dashed"]);
    let mut rows = vec![
        [text("Position")]
            .into_iter()
            .chain(names.map(|(side, class)| span(class, &side.label)))
            .collect(),
        line(words::capitalised(wording.mean()), &|side| side.thermograph.mean.clone()),
        line(words::capitalised(wording.temperature()), &|side| {
            side.thermograph.temperature.clone()
        }),
    ];
    rows.extend(Player::BOTH.map(|player| {
        let name = format!(
            "{player} first, at tax {}",
            wording.number(tax),
            player = wording.name(player)
        );
        line(name, &|side| side.thermograph.walls[player].at(tax))
    }));
    block("card sides", [table(&["", "First", "Second"], rows)])
}
