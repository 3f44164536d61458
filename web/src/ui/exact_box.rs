//! The box beside a slider, in which its height can be typed exactly.

use super::text::complaint;
use leptos::prelude::*;
use math::Number;
use present::Axis;
use syntax::read_number;
use thermograph_reactive::Derived;

pub(super) fn exact_box(
    name: &'static str,
    value: Derived<Number>,
    axis: Derived<Option<Axis>>,
    set: Callback<Number>,
) -> AnyView {
    let typed = RwSignal::new(String::new());
    let fault = RwSignal::new(None::<String>);
    // What is being typed stays as it is for as long as it means the value.
    Effect::new(move || {
        let value = value.get();
        let means_value = read_number(&typed.read_untracked()).is_ok_and(|height| height == value);
        if !means_value {
            typed.set(value.to_string());
            fault.set(None);
        }
    });
    let input = move |event| {
        typed.set(event_target_value(&event));
        let floor = axis.get_untracked().map_or(Number::ZERO, |axis| axis.low().clone());
        let height = read_number(&typed.read_untracked());
        match height {
            Ok(height) if height < floor => fault.set(Some(format!("It must be {floor} or more."))),
            Ok(height) => {
                set.run(height);
                fault.set(None);
            }
            Err(_) => fault.set(Some("Write a number such as 2, 1/3 or 0.25.".into())),
        }
    };
    view! {
        <input
            type="text"
            class="exact"
            data-draft=""
            aria-label=name
            autocomplete="off"
            spellcheck="false"
            aria-invalid=move || fault.read().is_some().to_string()
            prop:value=move || typed.get()
            on:input=input
        />
        {complaint(fault)}
    }
    .into_any()
}
