//! The dialog for another goban: pasted, an example, or empty.

use super::opener::Opener;
use crate::app::App;
use crate::ui::{block, button, complaint, picture, stack, text_field};
use go::EXAMPLES;
use leptos::prelude::*;
use math::Player;
use present::go::Picture;
use thermograph_link::Go;

pub fn boards(app: App) -> AnyView {
    let opener = Opener::current();
    stack([
        paste_form(app, opener),
        fault_of_draft(opener.fault),
        empty_goban_form(app, opener),
        block("boards", (0..EXAMPLES.len()).map(|index| example_button(opener, index))),
    ])
}

fn fault_of_draft(fault: RwSignal<Option<String>>) -> AnyView {
    view! { <div data-about-draft="">{complaint(fault)}</div> }.into_any()
}

fn paste_form(app: App, opener: Opener) -> AnyView {
    let typed = app.draft("diagram", "");
    let field = view! {
        <label class="field">
            <span>"Paste SGF or a $$ diagram, here or anywhere on the page"</span>
            <textarea
                class="paste"
                rows="3"
                data-draft=""
                placeholder="$$ | . X O ."
                spellcheck="false"
                autocapitalize="off"
                prop:value=move || typed.get()
                on:input=move |event| typed.set(event_target_value(&event))
            ></textarea>
        </label>
    };
    let open = button("", "Open", move || {
        opener.open(&typed.get_untracked(), "The text");
    });
    block("row form", [field.into_any(), open])
}

fn empty_goban_form(app: App, opener: Opener) -> AnyView {
    let size = app.draft("size", "9");
    let fault = RwSignal::new(None);
    let make = move || match model::go::empty_goban(&size.get_untracked()) {
        Some(go) => opener.show(go, Player::Left),
        None => fault.set(Some("Write a size from 1 to 19, such as 13 or 9×5.".into())),
    };
    let form =
        [text_field("Size of an empty board", "19", size, make), button("", "New board", make)];
    block("narrow", [block("row form", form), fault_of_draft(fault)])
}

fn example_button(opener: Opener, index: usize) -> AnyView {
    let go = Go::example(index);
    let cropped = Picture { frame: go.frame(), ..Picture::of(go.before_tries()) };
    view! {
        <button type="button" on:click=move |_| opener.show(go.clone(), Player::Left)>
            <div aria-hidden="true">{picture(&present::go::goban(&cropped))}</div>
            {EXAMPLES[index].title}
        </button>
    }
    .into_any()
}
