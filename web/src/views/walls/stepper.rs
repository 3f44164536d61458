//! "Build it": the construction a step at a time, with the option's thermograph beside.

use crate::app::App;
use crate::browser;
use crate::ui::{
    Frame, block, button, card, live, maybe, muted, note, phrase, row, span, spread, text, when,
};
use crate::views::shared::plot::Plot;
use leptos::prelude::*;
use present::Stage;
use present::figures;
use present::words;
use present::words::move_label;
use thermograph_reactive::Derived;

const SHEAR_MS: f64 = 1100.0;

pub fn bar(app: App, plot: Plot) -> AnyView {
    let wording = app.wording();
    let started = StoredValue::new(0.0);
    Effect::new(move || {
        if matches!(plot.stage.get(), Some(Stage::Shear(..))) && !browser::prefers_reduced_motion()
        {
            started.set_value(js_sys::Date::now());
            animate(plot.shear, started);
        }
    });
    let place = Derived::new(move || {
        let stages = Stage::all(&*plot.report.get()?);
        Some((stages.iter().position(|&stage| Some(stage) == plot.stage.get())?, stages.len()))
    });
    let leave = move || {
        app.navigate(|link| link.construction_stage = None);
        plot.frame.focus();
    };
    let step = move |forwards: bool| {
        let Some((index, count)) = place.get_untracked() else { return };
        let next = if forwards { index + 1 } else { index.saturating_sub(1) };
        if next < count {
            app.navigate(|link| link.construction_stage = Some(next))
        } else {
            leave()
        }
    };
    let bar = move || {
        let title = |(index, count)| span("title", format!("Step {} of {count}", index + 1));
        let count = maybe(move || place.get().map(title));
        let sentence = maybe(move || {
            words::construction::sentence(plot.stage.get()?, &*plot.report.get()?, wording)
                .map(phrase)
        });
        let next = NodeRef::<leptos::html::Button>::new();
        Effect::new(move || drop(next.get().map(|next| next.focus())));
        let is_last = move || place.get().is_some_and(|(index, count)| index + 1 == count);
        let next_label = live(move || text(if is_last() { "Finish" } else { "Next" }));
        let next = view! { <button type="button" class="primary" node_ref=next on:click=move |_| step(true)>{next_label}</button> };
        let leave = button("", "Leave", leave);
        let buttons = row([button("", "Back", move || step(false)), next.into_any(), leave]);
        let sentence = view! { <p aria-live="polite" data-testid="step">{sentence}</p> };
        block("stepper", [spread(count, buttons), sentence.into_any()])
    };
    when(move || place.read().is_some(), bar)
}

/// The algebra of the step.
pub fn working(plot: Plot) -> AnyView {
    let wording = App::current().wording();
    maybe(move || {
        let line = |it: words::algebra::Working| {
            let class = it.player.map_or("formula", |it| it.pick("formula left", "formula right"));
            block("words", [span(class, it.formula), muted(it.remark)])
        };
        let lines = words::algebra::working(plot.stage.get()?, &*plot.report.get()?, wording)
            .into_iter()
            .map(line);
        let lines = view! { <div class="stack snug" data-testid="algebra">{lines.collect::<Vec<_>>()}</div> };
        Some(card("In algebra", [lines.into_any(), note("t is the tax.")]))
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
    let wording = App::current().wording();
    let option = Derived::new(move || plot.stage.get()?.option());
    let beside = move || {
        let title = maybe(move || {
            let ((player, index), walls) = (option.get()?, plot.report.get()?);
            let label = move_label(&walls.options[player].get(index)?.label);
            Some(span("caption", format!("{}’s option {label}", wording.name(player))))
        });
        let figure = Frame::new(1.0, 0.0).show("The option", None, move |size| {
            let size = plot.frame.level_with(size);
            let (walls, option) = (plot.report.get()?, option.get()?);
            figures::option_beside(&walls, option, size, plot.dial.axis.read().as_ref()?, wording)
        });
        block("beside", [title, figure])
    };
    block("stage", [plot.figure(), when(move || option.read().is_some(), beside)])
}
