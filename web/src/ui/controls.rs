//! Buttons, switches and fields. Each boxes its handlers at once, so that its code exists once.

use super::dynamic::{Reader, live};
use super::layout::text;
use crate::app::App;
use crate::browser;
use leptos::html::Div;
use leptos::prelude::*;
use math::Player;
use std::sync::Arc;
use std::time::Duration;
use web_sys::{KeyboardEvent, MouseEvent};

/// How long a button says that it has copied.
const CONFIRMATION_TIME: Duration = Duration::from_millis(1600);

type Getter<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Setter<T> = Arc<dyn Fn(T) + Send + Sync>;

pub fn button(
    class: &'static str,
    label: impl Into<String>,
    click: impl Fn() + 'static,
) -> AnyView {
    fn erased(class: &'static str, label: String, click: Box<dyn Fn()>) -> AnyView {
        view! { <button type="button" class=class on:click=move |_| click()>{label}</button> }
            .into_any()
    }
    erased(class, label.into(), Box::new(click))
}

/// Copies what `content` gives. If the browser refuses, the text is shown for copying by hand.
pub fn copy_button(label: &'static str, content: impl Reader<String>) -> AnyView {
    fn erased(label: &'static str, content: Getter<String>) -> AnyView {
        let is_confirming = RwSignal::new(false);
        let click = move |_| copy_and_confirm(content(), is_confirming);
        let confirmation = live(move || text(if is_confirming.get() { "Copied" } else { "" }));
        view! {
            <span class="copy">
                <button type="button" on:click=click>{label}</button>
                <span role="status">{confirmation}</span>
            </span>
        }
        .into_any()
    }
    erased(label, Arc::new(content))
}

fn copy_and_confirm(content: String, is_confirming: RwSignal<bool>) {
    browser::copy(&content.clone(), move |has_worked| {
        if has_worked {
            is_confirming.try_set(true);
            set_timeout(move || _ = is_confirming.try_set(false), CONFIRMATION_TIME);
        } else {
            let _ = window().prompt_with_message_and_default("Copy this by hand:", &content);
        }
    });
}

pub fn checkbox(
    label: &'static str,
    is_on: impl Reader<bool>,
    set: impl Fn(bool) + Send + Sync + 'static,
) -> AnyView {
    fn erased(label: &'static str, is_on: Getter<bool>, set: Setter<bool>) -> AnyView {
        let change = move |event| set(event_target_checked(&event));
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || is_on() on:change=change />
                {label}
            </label>
        }
        .into_any()
    }
    erased(label, Arc::new(is_on), Arc::new(set))
}

/// A row of buttons of which at most one is pressed. Pressing that one again does nothing.
pub fn choices(
    name: &'static str,
    labels: Vec<String>,
    chosen: impl Reader<Option<usize>>,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        name: &'static str,
        labels: Vec<String>,
        chosen: Getter<Option<usize>>,
        choose: Setter<usize>,
    ) -> AnyView {
        let mut buttons = Vec::new();
        for (index, label) in labels.into_iter().enumerate() {
            buttons.push(choice(index, label, chosen.clone(), choose.clone()));
        }
        view! { <div class="choices" role="group" aria-label=name>{buttons}</div> }.into_any()
    }
    erased(name, labels, Arc::new(chosen), Arc::new(choose))
}

fn choice(
    index: usize,
    label: String,
    chosen: Getter<Option<usize>>,
    choose: Setter<usize>,
) -> AnyView {
    let is_chosen = move || chosen() == Some(index);
    let is_pressed = {
        let is_chosen = is_chosen.clone();
        move || is_chosen().to_string()
    };
    let click = move |_| {
        if !untrack(&is_chosen) {
            choose(index);
        }
    };
    view! { <button type="button" aria-pressed=is_pressed on:click=click>{label}</button> }
        .into_any()
}

/// A choice of Left or Right, whose name stands for the `_` in `label`.
pub fn player_choices(
    name: &'static str,
    label: &str,
    chosen: impl Reader<Option<Player>>,
    choose: impl Fn(Player) + Send + Sync + 'static,
) -> AnyView {
    let wording = App::current().wording();
    let labels = Player::BOTH.map(|player| label.replace('_', wording.name(player))).into();
    let chosen_index = move || Some(chosen()?.pick(0, 1));
    choices(name, labels, chosen_index, move |index| choose(Player::BOTH[index]))
}

/// A labelled box that edits `content`, and calls `submit` on Enter. While it holds text, Ctrl+Z in
/// it undoes typing and not edits of the link.
pub fn text_field(
    label: &'static str,
    hint: &'static str,
    content: RwSignal<String>,
    submit: impl Fn() + 'static,
) -> AnyView {
    fn erased(
        label: &'static str,
        hint: &'static str,
        content: RwSignal<String>,
        submit: Box<dyn Fn()>,
    ) -> AnyView {
        let submit_on_enter = move |press: KeyboardEvent| {
            if press.key() == "Enter" {
                submit();
            }
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <input
                    type="text"
                    placeholder=hint
                    data-draft=""
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    prop:value=move || content.get()
                    on:input=move |event| content.set(event_target_value(&event))
                    on:keydown=submit_on_enter
                />
            </label>
        }
        .into_any()
    }
    erased(label, hint, content, Box::new(submit))
}

/// Holds buttons that vanish when pressed. It takes their focus, so that Tab leads to the new ones.
pub fn keeping_focus(name: &'static str, content: AnyView) -> AnyView {
    let element = NodeRef::<Div>::new();
    let take_focus = move |click: MouseEvent| {
        let is_by_key = click.detail() == 0;
        if is_by_key && let Some(element) = element.get_untracked() {
            let _ = element.focus();
        }
    };
    view! {
        <div node_ref=element role="group" aria-label=name tabindex="-1" on:click=take_focus>
            {content}
        </div>
    }
    .into_any()
}
