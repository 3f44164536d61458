//! "Build it": the construction a step at a time, with the option's thermograph beside.

use super::Plot;
use crate::app::App;
use crate::browser;
use crate::reactive::Derived;
use crate::ui::{Frame, block, button, live, maybe, text, toned};
use leptos::prelude::*;
use thermograph_figure::{Size, Stage, option_beside};
use thermograph_report::Walls;

const SHEAR_MS: f64 = 1100.0;

/// The stage that a link's step stands for. A step past the end is the last.
pub fn stage_of(walls: &Walls, step: Option<usize>) -> Option<Stage> {
    let stages = Stage::all(walls);
    stages.get(step?).or(stages.last()).copied()
}

pub fn bar(app: App, plot: Plot) -> AnyView {
    let started = StoredValue::new(0.0);
    Effect::new(move || {
        if matches!(plot.stage.get(), Some(Stage::Shear(..))) && !browser::prefers_reduced_motion()
        {
            started.set_value(js_sys::Date::now());
            animate(plot.shear, started);
        }
    });
    let place = Derived::new(move |_| {
        let stages = Stage::all(&*plot.report.get()?);
        Some((stages.iter().position(|&stage| Some(stage) == plot.stage.get())?, stages.len()))
    });
    let is_stepping = Derived::new(move |_| place.read().is_some());
    let step = move |forwards: bool| {
        let Some((index, count)) = place.get_untracked() else { return };
        let next = if forwards {
            Some(index + 1).filter(|&next| next < count)
        } else {
            Some(index.saturating_sub(1))
        };
        app.go(|link| link.step = next);
    };
    maybe(move || {
        is_stepping.get().then(|| {
            let count = maybe(move || place.get().map(|(index, count)| toned("title", format!("Step {} of {count}", index + 1))));
            let sentence = maybe(move || Some(text(plot.stage.get()?.sentence(&*plot.report.get()?))));
            let next = NodeRef::<leptos::html::Button>::new();
            Effect::new(move || drop(next.get().map(|next| next.focus())));
            let next_label = live(move || text(if place.get().is_some_and(|(index, count)| index + 1 == count) { "Finish" } else { "Next" }));
            let next = view! { <button type="button" class="primary" node_ref=next on:click=move |_| step(true)>{next_label}</button> };
            let leave = button("", "Leave", move || app.go(|link| link.step = None));
            let buttons = block("row", vec![button("", "Back", move || step(false)), next.into_any(), leave]);
            let sentence = view! { <p aria-live="polite" data-testid="step">{sentence}</p> };
            block("stepper", vec![block("row spread", vec![count, buttons]), sentence.into_any()])
        })
    })
}

fn animate(shear: RwSignal<f64>, started: StoredValue<f64>) {
    let Some(start) = started.try_get_value() else { return };
    let share = ((js_sys::Date::now() - start) / SHEAR_MS).min(1.0);
    shear.try_set(share * share * (3.0 - 2.0 * share));
    if share < 1.0 {
        request_animation_frame(move || animate(shear, started));
    }
}

/// The main figure, and beside it the thermograph of the option that the step is about.
pub fn figures(plot: Plot) -> AnyView {
    let option = Derived::new(move |_| plot.stage.get()?.option());
    let has_option = Derived::new(move |_| option.read().is_some());
    let beside = move || {
        has_option.get().then(|| {
            let title = maybe(move || {
                let ((player, index), walls) = (option.get()?, plot.report.get()?);
                Some(toned(
                    "caption",
                    format!("{player}’s option {}", walls.options[player].get(index)?.label),
                ))
            });
            let figure = untrack(|| Frame::new(1.0, 0.0)).show(None, move |size| {
                let size = Size { height: plot.frame.size.get().height, ..size };
                option_beside(
                    &*plot.report.get()?,
                    option.get()?,
                    size,
                    plot.dial.axis.read().as_ref()?,
                )
            });
            block("beside", vec![title, figure])
        })
    };
    block("stage", vec![plot.figure(), maybe(beside)])
}
