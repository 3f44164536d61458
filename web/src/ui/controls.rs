//! Buttons, switches and fields. Each boxes its handlers at once, so that its code exists once.

use super::dynamic::{Reader, live, when};
use super::layout::{block, text};
use crate::app::App;
use crate::browser;
use leptos::prelude::*;
use math::Player;
use std::sync::Arc;
use std::time::Duration;
use thermograph_reactive::Derived;
use web_sys::KeyboardEvent;

type Read<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Write<T> = Arc<dyn Fn(T) + Send + Sync>;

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
    fn erased(label: &'static str, content: Read<String>) -> AnyView {
        let copied = RwSignal::new(false);
        let click = move |_| {
            let content = content();
            browser::copy(&content.clone(), move |worked| {
                if worked {
                    copied.try_set(true);
                    set_timeout(move || _ = copied.try_set(false), Duration::from_millis(1600));
                } else {
                    _ = window().prompt_with_message_and_default("Copy this by hand:", &content);
                }
            });
        };
        let said = live(move || text(if copied.get() { "Copied" } else { "" }));
        view! {
            <span class="copy"><button type="button" on:click=click>{label}</button><span role="status">{said}</span></span>
        }
        .into_any()
    }
    erased(label, Arc::new(content))
}

pub fn checkbox(
    label: &'static str,
    is_on: impl Reader<bool>,
    set: impl Fn(bool) + Send + Sync + 'static,
) -> AnyView {
    fn erased(label: &'static str, is_on: Read<bool>, set: Write<bool>) -> AnyView {
        let change = move |event| set(event_target_checked(&event));
        view! { <label class="check"><input type="checkbox" prop:checked=move || is_on() on:change=change />{label}</label> }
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
        chosen: Read<Option<usize>>,
        choose: Write<usize>,
    ) -> AnyView {
        let one = |(index, label): (usize, String)| {
            let (chosen, choose) = (chosen.clone(), choose.clone());
            let is_chosen = move || chosen() == Some(index);
            let is_chosen_now = is_chosen.clone();
            let click = move |_| _ = (!untrack(&is_chosen_now)).then(|| choose(index));
            let pressed = move || is_chosen().to_string();
            view! { <button type="button" aria-pressed=pressed on:click=click>{label}</button> }
                .into_any()
        };
        let buttons: Vec<_> = labels.into_iter().enumerate().map(one).collect();
        view! { <div class="choices" role="group" aria-label=name>{buttons}</div> }.into_any()
    }
    erased(name, labels, Arc::new(chosen), Arc::new(choose))
}

/// A choice of Left or Right, which stands for the `_` in `label`.
pub fn player_choices(
    name: &'static str,
    label: &str,
    chosen: impl Reader<Option<Player>>,
    choose: impl Fn(Player) + Send + Sync + 'static,
) -> AnyView {
    let labels = Player::BOTH.map(|player| label.replace('_', present::words::name(player))).into();
    let chosen = move || Some(chosen()?.pick(0, 1));
    choices(name, labels, chosen, move |index| choose(Player::BOTH[index]))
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
        let key = move |event: KeyboardEvent| _ = (event.key() == "Enter").then(&submit);
        view! {
            <label class="field">
                <span>{label}</span>
                <input type="text" placeholder=hint data-draft="" spellcheck="false" autocapitalize="off" autocomplete="off"
                    prop:value=move || content.get()
                    on:input=move |event| content.set(event_target_value(&event))
                    on:keydown=key />
            </label>
        }
        .into_any()
    }
    erased(label, hint, content, Box::new(submit))
}

/// Holds buttons that vanish when pressed. It takes their focus, so that Tab leads to the new ones.
pub fn keeping_focus(name: &'static str, content: AnyView) -> AnyView {
    let element = NodeRef::<leptos::html::Div>::new();
    let click = move |event: web_sys::MouseEvent| {
        let is_by_key = event.detail() == 0;
        element.get_untracked().filter(|_| is_by_key).map(|element| element.focus());
    };
    view! { <div node_ref=element role="group" aria-label=name tabindex="-1" on:click=click>{content}</div> }.into_any()
}

/// Detail on demand. The content is not built, and asks the worker nothing, until it is opened.
/// `name` stands for it in the link.
pub fn disclosure(
    name: &'static str,
    title: &'static str,
    content: impl Reader<AnyView>,
) -> AnyView {
    let app = App::current();
    controlled_disclosure(
        title,
        app.shows(name),
        Box::new(move |is_open| app.show(name, is_open)),
        content,
    )
}

/// A disclosure whose owner says when it is open.
pub fn controlled_disclosure(
    title: &'static str,
    is_open: Derived<bool>,
    set: Box<dyn Fn(bool)>,
    content: impl Reader<AnyView>,
) -> AnyView {
    let toggle = view! {
        <button type="button" class="disclose" aria-expanded=move || is_open.get().to_string()
            on:click=move |_| set(!is_open.get_untracked())>{title}</button>
    };
    block("disclosure", [toggle.into_any(), when(move || is_open.get(), content)])
}
