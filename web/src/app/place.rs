//! Where the reader was in a view that they left, so that Back can return them there.

use super::address;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

const CONTROLS: &str = "main :is(button, a, input, textarea, [tabindex])";

#[derive(Clone)]
pub struct Place {
    /// The id of the entry of history that was left.
    entry_id: Option<f64>,
    scroll: f64,
    focus: Option<ControlName>,
}

/// A view is built afresh, so its control is found again by name, and by rank among its namesakes.
#[derive(Clone)]
struct ControlName {
    name: String,
    rank: usize,
}

impl Place {
    pub fn here() -> Self {
        Self {
            entry_id: address::entry_id(),
            scroll: window().scroll_y().unwrap_or(0.0),
            focus: focused_control(),
        }
    }

    /// The last of `places` that is in the current entry of history.
    pub fn last_in_current_entry(places: &[Self]) -> Option<Self> {
        let entry_id = address::entry_id();
        places.iter().rfind(|place| place.entry_id == entry_id).cloned()
    }

    pub fn restore(&self) {
        if let Some(ControlName { name, rank }) = &self.focus
            && let Some(control) = controls_named(name).get(*rank)
        {
            let _ = control.focus();
        }
        window().scroll_to_with_x_and_y(0.0, self.scroll);
    }
}

fn focused_control() -> Option<ControlName> {
    let focused = document().active_element()?;
    let name = name_of(&focused);
    let rank = controls_named(&name).iter().position(|control| **control == focused)?;
    Some(ControlName { name, rank })
}

fn name_of(control: &Element) -> String {
    control.get_attribute("aria-label").or_else(|| control.text_content()).unwrap_or_default()
}

fn controls_named(name: &str) -> Vec<HtmlElement> {
    let controls = document().query_selector_all(CONTROLS).expect("the selector is valid");
    (0..controls.length())
        .filter_map(|index| controls.get(index))
        .map(JsCast::unchecked_into::<HtmlElement>)
        .filter(|control| name_of(control) == name)
        .collect()
}
