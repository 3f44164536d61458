//! The answer: the sentence, the check one ring wider, and the thermograph.

use super::Study;
use crate::app::{Change, Job};
use crate::ui::{
    Frame, block, button, error_or_progress, komaster, lead, maybe, phrase, player_choices, span,
    spread, text, when,
};
use crate::views::shared::plot::Plot;
use crate::views::shared::readout;
use api::{Ko, Outline, QuickOutlineQuestion};
use go::{Endgame, Goban};
use leptos::prelude::*;
use math::{Number, Player};
use present::errors;
use present::figures;
use present::words::{Players, Sentence};
use thermograph_link::{Link, Tool, View};
use thermograph_reactive::Derived;

fn subject(study: Study) -> String {
    let is_alone = study.table.read().as_ref().is_ok_and(|it| it.regions.len() == 1);
    let name = study
        .fight
        .get()
        .filter(|_| !is_alone)
        .map_or("This".into(), |it| format!("Region {}", it.name));
    if study.go.read().tried.is_empty() {
        name
    } else {
        format!("Now {}", name.replace("This", "this").replace("Region", "region"))
    }
}

fn slider(plot: Plot) -> AnyView {
    plot.dial.slider("Rest of the board", "Exact value of the rest")
}

pub fn summary(study: Study) -> AnyView {
    let wording = study.app.wording();
    let Study { app, job, plot, .. } = study;
    let first = lead(move || {
        Some(match (&*study.table.read(), study.fight.get(), job.status.band()) {
            (Err(failure), ..) => Sentence::new(errors::go_play(failure)),
            (_, None, _) => {
                let first =
                    if study.go.read().tool == Tool::Ask { "Tap" } else { "Choose Value, and tap" };
                Sentence::new(format!("{first} the point that you are asking about."))
            }
            (_, _, Some(band)) => {
                let count = present::go::words::count(
                    &band[app.with(|link| link.komaster.player())],
                    wording,
                );
                Sentence::new("Not solved yet. So far the count is sure to be ")
                    .answer(count)
                    .say(".")
            }
            _ => present::go::words::lead(&subject(study), &*job.current()?, wording),
        })
    });
    let starter = app.part(|link| link.starter);
    let second = maybe(move || {
        let ((fight, walls), table) = (study.solved()?, study.table.get().ok()?);
        Some(phrase(
            present::go::words::advice(
                &table.now,
                &fight,
                &walls,
                starter.get(),
                &plot.dial.value.read(),
                wording,
            )
            .then(present::go::words::of_kos(&walls, wording)),
        ))
    });
    let choose = move |starter: Player| {
        app.navigate(|link| {
            (link.starter, link.go.solver) = (starter, link.go.solver.map(|_| starter.opponent()))
        })
    };
    let starters = player_choices("Whose turn", "_ to play", move || Some(starter.get()), choose);
    let matters = move || {
        job.current()
            .is_some_and(|it| it.ko.as_ref().is_some_and(|ko| Ko::matters(ko) && !ko.has_run_out))
    };
    let second = view! { <p class="at-tax" data-testid="at-tax">{second}</p> }.into_any();
    let band = when(move || job.status.is_fresh(), move || readout::band(plot));
    let controls = spread(starters, komaster::one_or_both(app, matters));
    // On a phone the figure is far from the moves that its slider changes.
    let is_solved = move || study.fight.read().is_some() && job.current().is_some();
    let near = when(is_solved, move || block("stacked-only", [slider(plot)]));
    block(
        "card summary",
        [
            super::play::review(study),
            first,
            ring(study),
            second,
            error_or_progress(job.status),
            band,
            controls,
            near,
        ],
    )
}

/// The board with one more ring round the region that is looked at.
fn grown(study: Study) -> Option<Goban> {
    let point = study.fight.get()?.marked.first_point();
    Some(study.go.read().before_tries().grown(Some(point)))
}

pub fn widen(study: Study) {
    let Some(grown) = untrack(|| grown(study)) else { return };
    let focus = study.fight.get_untracked().map(|it| it.marked.first_point());
    study.edit(Change::Discrete, |go| {
        go.take_marks_of(&grown);
        go.show_marks();
        go.focus = focus;
    });
}

/// A region that is drawn too tight is another game, so each is tried one ring wider, unasked.
fn ring(study: Study) -> AnyView {
    let wording = study.app.wording();
    let app = study.app;
    let is_due = Derived::new(move || {
        study.go.read().tried.is_empty()
            && study.job.fresh().is_some_and(|it| it.thermograph.is_exact())
    });
    let wider = Derived::new(move || {
        let (fight, table) = (study.fight.get()?, Endgame::new(grown(study)?, &[]).ok()?);
        let wider = &table.regions[table.region_at(fight.marked.first_point())?];
        (wider.region.in_play().count() > fight.marked.region.in_play().count())
            .then(|| wider.term())
    });
    let job = Job::<Outline>::new(app.with_background_worker(), move || {
        Some(app.request(&wider.get().filter(|_| is_due.get())?, QuickOutlineQuestion))
    });
    let said = maybe(move || {
        let own = study.job.fresh().filter(|_| is_due.get())?;
        Some(match (wider.get(), job.fresh().filter(|it| it.thermograph.is_exact())) {
            (None, _) => {
                span("good", "Safe stones wall this region in, so a wider one is the same.")
            }
            (_, Some(it)) if it.thermograph.temperature == own.thermograph.temperature => {
                span("good", "The value holds with one more ring of points in play.")
            }
            (_, Some(it)) => {
                let changed = format!(
                    "Take care: with one more ring of points in play, a move gains {}. Believe that, unless the ring takes in a separate fight. ",
                    wording.number(&it.thermograph.temperature)
                );
                let offer = button("", "Use the wider region", move || widen(study));
                view! { <span class="banner warning">{changed}{offer}</span> }.into_any()
            }
            _ if job.status.is_fresh() || job.status.failure.read().is_some() => {
                text("The region may be too tight: a wider one is too large to check at once.")
            }
            _ => text("Checking a wider region…"),
        })
    });
    view! { <p class="note ring" data-testid="ring">{said}</p> }.into_any()
}

pub fn figure(study: Study) -> AnyView {
    let wording = study.app.wording();
    let Study { app, job, plot, .. } = study;
    let narrowing = move || {
        let figure = Frame::new(0.7, 260.0).show("The band so far", None, move |size| {
            let band = job.status.band()?[app.with(|link| link.komaster.player())].clone();
            let top = figures::common_top(band.edges().map(|edge| &edge.temperature));
            Some(
                figures::outline("the region so far", &band, size, &top, &Number::ZERO, wording)
                    .printed_at(None),
            )
        });
        block("card main", [figure])
    };
    let solved =
        move || block("card main", [plot.figure(), block("side-by-side-only", [slider(plot)])]);
    let is_narrowing = Derived::new(move || job.status.band().is_some());
    let is_solved =
        move || !is_narrowing.get() && study.fight.read().is_some() && job.current().is_some();
    vec![when(move || is_narrowing.get(), narrowing), when(is_solved, solved)].into_any()
}

/// Opens `position` in another view, which goes on speaking of Black and White.
pub fn open(study: Study, position: String, view: View) {
    study.app.navigate(|link: &mut Link| {
        link.set_position(position);
        (link.view, link.wording.players) = (view, Players::BlackAndWhite);
    });
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
