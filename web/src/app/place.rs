//! Where the reader was in a view that they left, so that Back can return them there.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

#[derive(Clone)]
pub struct Place {
    scroll: f64,
    /// A view is built afresh, so its control is found again by name, and rank among its namesakes.
    focus: Option<(String, usize)>,
}

fn name(control: &Element) -> String {
    control.get_attribute("aria-label").or_else(|| control.text_content()).unwrap_or_default()
}

fn controls_named(wanted: &str) -> Vec<HtmlElement> {
    let all = document().query_selector_all("main :is(button, a, input, textarea, [tabindex])");
    let all = all.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
    all.map(JsCast::unchecked_into::<HtmlElement>)
        .filter(|control| name(control) == wanted)
        .collect()
}

impl Place {
    pub fn here() -> Self {
        let focus = document().active_element().and_then(|focused| {
            let rank = controls_named(&name(&focused)).iter().position(|it| **it == focused)?;
            Some((name(&focused), rank))
        });
        Self { scroll: window().scroll_y().unwrap_or_default(), focus }
    }

    pub fn restore(&self) {
        if let Some((name, rank)) = &self.focus {
            controls_named(name).get(*rank).map(HtmlElement::focus);
        }
        window().scroll_to_with_x_and_y(0.0, self.scroll);
    }
}
