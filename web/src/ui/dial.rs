//! A height that the user sets, by slider, by keys, by typing, or by dragging in a figure.

use super::layout::block;
use leptos::html::Input;
use leptos::prelude::*;
use math::Number;
use present::Axis;
use thermograph_reactive::Derived;
use web_sys::KeyboardEvent;

/// At most about this many presses of an arrow key cross the axis.
const KEY_STEPS: u32 = 40;
/// An axis grows to reach the value, up to this many times its usual height. Past that the walls
/// would be a sliver, so the line waits at the top of the usual axis.
const MOST_STRETCH: i64 = 3;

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
        axis_reaching: impl Fn(Number) -> Option<Axis> + Clone + Send + Sync + 'static,
    ) -> Self {
        let held_top = RwSignal::new(None);
        let usual_top = Derived::new({
            let axis_reaching = axis_reaching.clone();
            move || axis_reaching(Number::ZERO).map(|axis| axis.high().clone()).unwrap_or_default()
        });
        let reach = Derived::new(move || {
            let (value, usual) = (value.get(), usual_top.get());
            let is_stretched = value > usual && value <= &usual * Number::from(MOST_STRETCH);
            held_top.get().unwrap_or(if is_stretched { value } else { usual })
        });
        let axis = Derived::new(move || axis_reaching(reach.get()));
        for event in ["pointerup", "pointercancel", "popstate"] {
            let listener = window_event_listener_untyped(event, move |_| held_top.set(None));
            on_cleanup(move || listener.remove());
        }
        Self { axis, corners, value, set, held_top }
    }

    fn adjust(self, choose: &dyn Fn(&Axis, &[Number]) -> Option<Number>) -> bool {
        let Some(axis) = self.axis.get_untracked() else { return false };
        let Some(height) = choose(&axis, &self.corners.read_untracked()) else { return false };
        if height != self.value.get_untracked() {
            self.set.run(height);
        }
        true
    }

    pub(super) fn slide(self, share: f64) {
        self.held_top.set(self.axis.get_untracked().map(|axis| axis.high().clone()));
        self.adjust(&|axis, corners| Some(axis.snap(share, corners)));
    }

    pub(super) fn press(self, event: &KeyboardEvent) {
        let value = self.value.get_untracked();
        let is_ours = !(event.alt_key() || event.ctrl_key() || event.meta_key());
        let choose = |axis: &Axis, corners: &[Number]| match event.key().as_str() {
            "ArrowUp" | "ArrowRight" => Some(axis.nudge(&value, true, KEY_STEPS, corners)),
            "ArrowDown" | "ArrowLeft" => Some(axis.nudge(&value, false, KEY_STEPS, corners)),
            "PageUp" => Some(axis.nudge(&value, true, 1, corners)),
            "PageDown" => Some(axis.nudge(&value, false, 1, corners)),
            "Home" => Some(axis.low().clone()),
            "End" => Some(axis.high().clone()),
            _ => None,
        };
        if is_ours && self.adjust(&choose) {
            event.prevent_default();
        }
    }

    /// The slider called `name`, and beside it the box called `exact_name`.
    pub fn slider(self, name: &'static str, exact_name: &'static str) -> AnyView {
        let range = NodeRef::<Input>::new();
        let ends = move || self.axis.read().as_ref().map_or((0.0, 1.0), slider_ends);
        // The ends go first, or the browser would clamp the value to the old ones.
        Effect::new(move || {
            let (Some(input), Some(axis)) = (range.get(), self.axis.get()) else { return };
            let (low, high) = slider_ends(&axis);
            // A slide that snaps back to the same value must still put the thumb back.
            self.held_top.track();
            let share = axis.share(&self.value.read()).min(1.0);
            input.set_min(&low.to_string());
            input.set_max(&high.to_string());
            input.set_value_as_number(((low + share * (high - low)) * 1e12).round() / 1e12);
            let _ = web_sys::HtmlElement::style(&input).set_property("--share", &share.to_string());
        });
        let slide = move |event| {
            let (low, high) = untrack(ends);
            let position = event_target::<web_sys::HtmlInputElement>(&event).value_as_number();
            self.slide((position - low) / (high - low));
        };
        let slider = view! {
            <label class="slider">
                <span>{name}</span>
                <input type="range" step="any" node_ref=range aria-valuetext=move || self.value.read().to_string()
                    on:input=slide on:change=move |_| self.held_top.set(None) on:keydown=move |event| self.press(&event) />
            </label>
        };
        block("dial", [slider.into_any(), self.exact_box(exact_name)])
    }

    fn exact_box(self, name: &'static str) -> AnyView {
        let typed = RwSignal::new(String::new());
        let complaint = RwSignal::new(None::<String>);
        // What is being typed stays as it is for as long as it means the value.
        Effect::new(move || {
            let value = self.value.get();
            if thermograph::notation::read_number(&typed.read_untracked()).ok()
                != Some(value.clone())
            {
                typed.set(value.to_string());
                complaint.set(None);
            }
        });
        let input = move |event| {
            typed.set(event_target_value(&event));
            let floor =
                self.axis.get_untracked().map(|axis| axis.low().clone()).unwrap_or_default();
            complaint.set(match thermograph::notation::read_number(&typed.read_untracked()) {
                Ok(height) if height < floor => Some(format!("It must be {floor} or more.")),
                Ok(height) => {
                    self.set.run(height);
                    None
                }
                Err(_) => Some("Write a number such as 2, 1/3 or 0.25.".into()),
            });
        };
        view! {
            <input type="text" class="exact" data-draft="" aria-label=name autocomplete="off" spellcheck="false"
                aria-invalid=move || complaint.read().is_some().to_string() prop:value=move || typed.get() on:input=input />
            {super::text::complaint(complaint)}
        }
        .into_any()
    }
}

/// The axis's own numbers where floats can hold them, and otherwise 0 to 1.
fn slider_ends(axis: &Axis) -> (f64, f64) {
    let (low, high) = (axis.low().approximate(), axis.high().approximate());
    if (1e-6..1e9).contains(&(high - low)) { (low, high) } else { (0.0, 1.0) }
}
