//! A height that the user sets, by slider, by keys, by typing, or by dragging in a figure.

use super::exact_box::exact_box;
use super::layout::block;
use leptos::html::Input;
use leptos::prelude::*;
use math::Number;
use model::dial::{SliderRange, after_key, reach};
use present::Axis;
use std::sync::Arc;
use thermograph_reactive::Derived;
use web_sys::{HtmlElement, HtmlInputElement, KeyboardEvent};

/// The events on the window that end a drag.
const DRAG_ENDS: [&str; 3] = ["pointerup", "pointercancel", "popstate"];

#[derive(Clone, Copy)]
pub struct Dial {
    pub axis: Derived<Option<Axis>>,
    /// The heights to snap to.
    pub corners: Derived<Vec<Number>>,
    pub value: Derived<Number>,
    set: Callback<Number>,
    /// The top of the axis, while a drag keeps it from shrinking under the hand.
    held_top: RwSignal<Option<Number>>,
}

impl Dial {
    /// `axis_reaching` gives an axis that goes at least as high as it is told.
    pub fn new(
        value: Derived<Number>,
        corners: Derived<Vec<Number>>,
        set: Callback<Number>,
        axis_reaching: impl Fn(Number) -> Option<Axis> + Send + Sync + 'static,
    ) -> Self {
        Self::erased(value, corners, set, Arc::new(axis_reaching))
    }

    fn erased(
        value: Derived<Number>,
        corners: Derived<Vec<Number>>,
        set: Callback<Number>,
        axis_reaching: Arc<dyn Fn(Number) -> Option<Axis> + Send + Sync>,
    ) -> Self {
        let held_top = RwSignal::new(None);
        let usual_top = Derived::new({
            let axis_reaching = axis_reaching.clone();
            move || axis_reaching(Number::ZERO).map_or(Number::ZERO, |axis| axis.high().clone())
        });
        let top = Derived::new(move || {
            let free_top = reach(value.get(), usual_top.get());
            held_top.get().unwrap_or(free_top)
        });
        let axis = Derived::new(move || axis_reaching(top.get()));
        for event in DRAG_ENDS {
            let listener = window_event_listener_untyped(event, move |_| held_top.set(None));
            on_cleanup(move || listener.remove());
        }
        Self { axis, corners, value, set, held_top }
    }

    /// The slider called `name`, and beside it the box called `exact_name`.
    pub fn slider(self, name: &'static str, exact_name: &'static str) -> AnyView {
        let slider = self.range_input(name);
        block("dial", [slider, exact_box(exact_name, self.value, self.axis, self.set)])
    }

    /// Follows a drag that has come to `share` of the way up the axis.
    pub(super) fn slide_to(self, share: f64) {
        let axis = self.axis.get_untracked();
        self.held_top.set(axis.map(|axis| axis.high().clone()));
        if let Some(axis) = self.axis.get_untracked() {
            let height = axis.snap(share, &self.corners.read_untracked());
            self.move_to(height);
        }
    }

    pub(super) fn follow_key(self, press: &KeyboardEvent) {
        if press.alt_key() || press.ctrl_key() || press.meta_key() {
            return;
        }
        let Some(axis) = self.axis.get_untracked() else { return };
        let value = self.value.get_untracked();
        let height = after_key(&press.key(), &value, &axis, &self.corners.read_untracked());
        if let Some(height) = height {
            self.move_to(height);
            press.prevent_default();
        }
    }

    fn move_to(self, height: Number) {
        if height != self.value.get_untracked() {
            self.set.run(height);
        }
    }

    fn range_input(self, name: &'static str) -> AnyView {
        let element = NodeRef::<Input>::new();
        Effect::new(move || {
            if let Some(input) = element.get() {
                // A slide that snaps back to the same value must still put the thumb back.
                self.held_top.track();
                place_thumb(&input, self.axis.read().as_ref(), &self.value.read());
            }
        });
        let slide = move |event| {
            let range =
                self.axis.read_untracked().as_ref().map_or(SliderRange::UNIT, SliderRange::of);
            let position = event_target::<HtmlInputElement>(&event).value_as_number();
            self.slide_to(range.share_at(position));
        };
        view! {
            <label class="slider">
                <span>{name}</span>
                <input
                    type="range"
                    step="any"
                    node_ref=element
                    aria-valuetext=move || self.value.read().to_string()
                    on:input=slide
                    on:change=move |_| self.held_top.set(None)
                    on:keydown=move |press| self.follow_key(&press)
                />
            </label>
        }
        .into_any()
    }
}

/// With no axis there is nothing to set, and the thumb stays at the start.
fn place_thumb(input: &HtmlInputElement, axis: Option<&Axis>, value: &Number) {
    let range = axis.map_or(SliderRange::UNIT, SliderRange::of);
    let share = axis.map_or(0.0, |axis| axis.share(value).min(1.0));
    // The ends go first, or the browser would clamp the value to the old ones.
    input.set_min(&range.low.to_string());
    input.set_max(&range.high.to_string());
    input.set_value_as_number(range.position_at(share));
    let _ = HtmlElement::style(input).set_property("--share", &share.to_string());
}
