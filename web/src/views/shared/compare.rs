//! What any view shows for a comparison: whether it is true, why, and both thermographs.

use super::inherited_tax;
use crate::app::{App, Job};
use crate::ui::{
    Dial, Frame, block, button, card, choices, either, error_or_progress, game, lead, maybe, note,
    results, span, stack, table, text,
};
use api::{Comparison, ComparisonQuestion, Outline};
use leptos::prelude::*;
use math::{Number, Player};
use model::corners::corner_heights;
use present::words::{self, Sentence, capitalised};
use present::{Wording, figures};
use thermograph_reactive::Derived;

/// The height of the sentence over the figure, in pixels.
const LEAD_HEIGHT: f64 = 40.0;
const NO_WALLS: &str = "This was settled by a search for who wins the difference. There are no \
    thermographs, since a value is out of reach.";

#[derive(Clone, Copy)]
pub struct Comparer {
    app: App,
    /// Whether the text in the box is a comparison.
    pub is_wanted: Derived<bool>,
    pub job: Job<Comparison>,
    /// Which pair in a chain of comparisons is on show: the chosen one, or else the first false one.
    pair_index: Derived<usize>,
}

impl Comparer {
    pub fn new(app: App) -> Self {
        let is_wanted = app.is_comparison();
        let job = Job::new(app, move || {
            if is_wanted.get() { app.ask(|_| ComparisonQuestion::default()) } else { None }
        });
        let chosen = app.part(|link| link.pair);
        let pair_index = Derived::new(move || {
            let Some(comparison) = job.report.get() else { return 0 };
            let index = chosen.get().or(comparison.first_false()).unwrap_or(0);
            index.min(comparison.pairs.len() - 1)
        });
        Self { app, is_wanted, job, pair_index }
    }

    pub fn view(self) -> AnyView {
        results(self.job, move || {
            let frame = Frame::under(Derived::new(|| LEAD_HEIGHT), 0.72, 330.0);
            let dial = self.dial(frame);
            inherited_tax::drop_when_off_axis(self.job.status, dial);
            let main = block("card main", [self.sentence(), self.figure(frame, dial)]);
            let wording = self.app.wording();
            let side = stack([
                maybe(move || self.pair_choices()),
                maybe(move || self.reason()),
                maybe(move || self.with_sides(|sides| facts(sides, &dial.value.read(), wording))),
            ]);
            block("columns", [main, side])
        })
    }

    /// The sentence and the figure alone, for an iframe.
    pub fn embedded(self) -> AnyView {
        let content = move || {
            let frame = Frame::embedded();
            block("", [self.sentence(), self.figure(frame, self.dial(frame))])
        };
        block("", [error_or_progress(self.job.status), results(self.job, content)])
    }

    /// Reads the two positions of the pair on show.
    fn with_sides<T>(self, read: impl FnOnce([&Outline; 2]) -> T) -> Option<T> {
        let comparison = self.job.report.get()?;
        comparison.outlines_of_pair(self.pair_index.get()).map(read)
    }

    fn dial(self, frame: Frame) -> Dial {
        let app = self.app;
        let wording = app.wording();
        let tax = app.part(|link| link.tax.clone().max(Number::ZERO));
        let corners = Derived::new(move || self.with_sides(corners_of_both).unwrap_or_default());
        Dial::new(tax, corners, Callback::new(move |tax| app.set_tax(tax)), move |reach| {
            let top = self.with_sides(figures::comparison_top)?.max(reach);
            Some(figures::tax_axis(&top, frame.size.get(), wording))
        })
    }

    fn figure(self, frame: Frame, dial: Dial) -> AnyView {
        let wording = self.app.wording();
        let both_thermographs = move || {
            let figure = frame.show("Both thermographs", Some(dial), move |size| {
                let top = dial.axis.get()?.high().clone();
                self.with_sides(|sides| figures::comparison(sides, size, &top, wording))
            });
            block("", [figure, dial.slider("Tax", "Exact tax")])
        };
        let has_walls = Derived::new(move || self.with_sides(|_| ()).is_some());
        either(has_walls, both_thermographs, move || self.in_place_of_walls())
    }

    fn in_place_of_walls(self) -> AnyView {
        let try_harder = move || self.app.navigate(|link| link.full_effort = true);
        let offer = move || {
            let can_try_harder = !self.job.status.had_full_effort();
            can_try_harder.then(|| button("link", "Try longer for the thermographs", try_harder))
        };
        block("stack snug", [note(NO_WALLS), block("", [maybe(offer)])])
    }

    fn sentence(self) -> AnyView {
        lead(move || Some(Sentence::new(words::comparison::truth(&*self.job.report.get()?))))
    }

    fn reason(self) -> Option<AnyView> {
        let comparison = self.job.report.get()?;
        let index = self.pair_index.get();
        let relation = words::names::relation(comparison.pairs.get(index)?.relation);
        let lines: Vec<_> = words::comparison::reason(&comparison, index, self.app.wording())
            .into_iter()
            .map(|line| view! { <p class="game">{line}</p> }.into_any())
            .collect();
        let reason = view! { <div class="stack snug" data-testid="reason" data-value=relation>{lines}</div> };
        Some(card("Why", [reason.into_any()]))
    }

    fn pair_choices(self) -> Option<AnyView> {
        let comparison = self.job.report.get()?;
        let pair_count = comparison.pairs.len();
        if pair_count < 2 {
            return None;
        }
        let labels = (0..pair_count).map(|index| pair_label(&comparison, index)).collect();
        let choose = move |index| self.app.navigate(|link| link.pair = Some(index));
        let buttons = choices("Steps", labels, move || Some(self.pair_index.get()), choose);
        Some(card("Steps", [block("steps", [buttons])]))
    }
}

fn corners_of_both([first, second]: [&Outline; 2]) -> Vec<Number> {
    corner_heights(&first.thermograph).chain(corner_heights(&second.thermograph)).collect()
}

fn pair_label(comparison: &Comparison, index: usize) -> String {
    let pair = &comparison.pairs[index];
    let first = &comparison.short_names[index];
    let second = &comparison.short_names[index + 1];
    let truth = if pair.holds { "✓ true" } else { "✗ false" };
    format!("{}.\u{2002}{first} {} {second}\u{2003}{truth}", index + 1, pair.sign)
}

/// A table of the two positions' numbers.
fn facts([first, second]: [&Outline; 2], tax: &Number, wording: Wording) -> AnyView {
    let number_row = |name: String, number_of: &dyn Fn(&Outline) -> Number| {
        let cell = |side| game(wording.number(&number_of(side)));
        vec![text(name), cell(first), cell(second)]
    };
    let mut rows = vec![
        vec![
            text("Position"),
            span("pin first solid", &first.label),
            span("pin second dashed", &second.label),
        ],
        number_row(capitalised(wording.mean()), &|side| side.thermograph.mean.clone()),
        number_row(capitalised(wording.temperature()), &|side| {
            side.thermograph.temperature.clone()
        }),
    ];
    for player in Player::BOTH {
        let name =
            format!("Score if {} starts, at tax {}", wording.name(player), wording.number(tax));
        rows.push(number_row(name, &|side| side.thermograph.walls[player].at(tax)));
    }
    block("card sides", [table(&["", "First", "Second"], rows)])
}
