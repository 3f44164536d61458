//! The user's own questions: where they are typed, and their answers.

use super::form::Form;
use super::{game_of, opener};
use crate::app::{App, Job};
use crate::ui::{
    self, Frame, block, button, disclosure, game, maybe, miniature, muted, note, picture, row,
    stack, table, text, when,
};
use api::census::{Census, Counterexample};
use api::{Field, Outline, OutlineQuestion};
use leptos::prelude::*;
use math::Player;
use present::Size;
use present::census::{CONJECTURES, Conjecture};
use present::figures;
use present::words;
use thermograph_link::View;

const PICTURE: Size = Size { width: 170, height: 110 };

/// What a formula can say, by kind.
const VOCABULARY: [(&str, &str); 7] = [
    (
        "Games",
        "G is the position, and F the follow-up that the row’s move leaves. With no template, both are the pool’s game. A template’s variables are numbers.",
    ),
    (
        "Measures of F",
        "T, its temperature, which for any number is −1; h, the height of its foot; crossover; factor; mean; depth; bends; size, which is its cells or its birthday",
    ),
    (
        "Down the chain",
        "T0 is the temperature of G, T1 of F, T2 of the mover’s best option of F, and so on to T6",
    ),
    (
        "Signs",
        "+ - * /, and < <= == != >= >; <> for confused; and, or, not, implies; == between claims for “if and only if”",
    ),
    ("Numbers", "min(x, y), max(x, y), abs(x), floor(x), if(claim, x, y)"),
    (
        "Of any game",
        "temperature(G), mean, leftstop, rightstop, depth, bends, handovers, leftOption, rightOption; leftWall(G, t), rightWall, cool, heat, and the rest of the notation",
    ),
    (
        "True or false",
        "isNumber(G), isHot, isSente, isLeftSente, isRightSente, isGote, isAmbiguous",
    ),
];

pub fn controls(form: Form, movers: AnyView, trouble: AnyView) -> AnyView {
    let field = move |field| form.fields.show(field, move || form.run_typed());
    let run = button("primary", "Run", move || form.run_typed());
    let has_template = form.app.part(|link| link.has_template());
    let is_typed = move || has_template.get() && !form.fields.typed(Field::Claim).read().is_empty();
    let names = when(is_typed, || {
        note(
            "G is the position, and F its follow-up. Alone, T, temperature, mean and the other measures are F’s.",
        )
    });
    let example = move |it: &'static Conjecture| {
        button("link", it.title, move || form.run(&|link| link.load_conjecture(it)))
    };
    let examples = move || {
        block(
            "conjectures",
            [note("Each sounds right, and comes with a pool that refutes it.")]
                .into_iter()
                .chain(CONJECTURES.iter().map(example)),
        )
    };
    let vocabulary = || {
        let rows = VOCABULARY.map(|(kind, words)| vec![text(kind), text(words)]);
        block(
            "vocabulary",
            [
                table(&["Kind", "Names"], rows.into()),
                note("A row that divides by zero, or lacks a measure, is undefined."),
            ],
        )
    };
    let more = move || {
        stack([
            block("row form pool", [Field::Columns, Field::Filter].map(field)),
            block(
                "row form",
                [Field::Across, Field::Up, Field::Given, Field::Determined]
                    .map(field)
                    .into_iter()
                    .chain([button("", "Apply", move || form.run_typed())]),
            ),
        ])
    };
    let folds = [
        disclosure("claims", "Claims to try", examples),
        disclosure("words", "What a claim can say", vocabulary),
        disclosure("formulas", "Columns, filter and plot", more),
    ];
    block(
        "stack snug",
        [
            block("row form", [field(Field::Claim), run, movers]),
            trouble,
            block("folds", folds),
            names,
        ],
    )
}

/// The smallest counterexamples, and whether the given formulas determine the other.
pub fn answers(app: App, job: Job<Census>) -> AnyView {
    maybe(move || {
        let census = job.report.get()?;
        let examples = census.counterexamples.iter().map(|it| untrack(|| counterexample(app, it)));
        let failures = (!census.counterexamples.is_empty()).then(|| {
            ui::card("The smallest counterexamples", [block("counterexamples", examples)])
        });
        let dependence = census.dependence.as_ref().map(|it| {
            let clash = it.clash.iter().map(|(own, value)| {
                block(
                    "chip",
                    [opener(app, own), muted(format!(" has {} = {value}", it.determined))],
                )
            });
            block(
                "card tight",
                [row([text(words::census::dependence(it))].into_iter().chain(clash))],
            )
        });
        (failures.is_some() || dependence.is_some())
            .then(|| stack(failures.into_iter().chain(dependence)))
    })
}

fn counterexample(app: App, Counterexample { row, reason, .. }: &Counterexample) -> AnyView {
    let position = game_of(row).to_owned();
    let drawing = match &row.diagram {
        Some(diagram) => miniature(diagram),
        None => walls_of(app, position.clone()),
    };
    let label = game(row.diagram.as_ref().map_or(position.clone(), |it| it.text()));
    let reason = reason.as_ref().map(present::census::false_comparison).map(muted);
    view! {
        <button type="button" data-testid="counterexample" on:click=move |_| app.open(position.clone(), View::Walls)>{drawing}{label}{reason}</button>
    }
    .into_any()
}

fn walls_of(app: App, position: String) -> AnyView {
    let wording = app.wording();
    let job =
        Job::<Outline>::new(app, move || Some(app.request(&position, OutlineQuestion::default())));
    let drawing = maybe(move || {
        let Outline { label, thermograph, .. } = &*job.report.get()?;
        let (top, gap) = (
            figures::common_top([&thermograph.temperature]),
            thermograph.stop(Player::Left) - thermograph.stop(Player::Right),
        );
        Some(picture(&figures::thumbnail(
            label,
            thermograph,
            PICTURE,
            (&top, (&gap).max(&top)),
            None,
            wording,
        )))
    });
    view! { <span class="walls" aria-hidden="true">{drawing}</span> }.into_any()
}

pub fn plot_card(job: Job<Census>) -> AnyView {
    let wording = App::current().wording();
    let drawing = Frame::new(0.62, 280.0).show("The plot", None, move |size| {
        Some(figures::census_plot(job.report.get()?.plot.as_ref()?, size, wording))
    });
    let remark = maybe(move || {
        let census = job.report.get()?;
        let plot = census.plot.as_ref()?;
        let mut said = String::from("A larger mark has more rows.");
        said.extend(census.claim.as_ref().map(|_| " A cross is where the claim fails."));
        for (count, why) in
            [(plot.undefined, "with no number to plot"), (plot.rare, "at points too rare to show")]
        {
            said.extend(
                (count > 0).then(|| format!(" Left out: {} {why}.", words::census::rows(count))),
            );
        }
        Some(note(said))
    });
    ui::card("Your plot", [drawing, remark])
}
