//! The dialog for another board: pasted, an example, or empty.

use super::Opener;
use crate::app::App;
use crate::ui::{block, button, complaint, picture, stack, text_field};
use go::{EXAMPLES, Goban};
use leptos::prelude::*;
use math::Player;
use present::go::Picture;
use thermograph_link::{Go, Tool};

pub fn boards(app: App) -> AnyView {
    let opener = Opener::current();
    let typed = app.draft("diagram", "");
    let area = view! {
        <label class="field"><span>"Paste SGF or a $$ diagram, here or anywhere on the page"</span>
            <textarea class="paste" rows="3" data-draft="" placeholder="$$ | . X O ." spellcheck="false" autocapitalize="off"
                prop:value=move || typed.get() on:input=move |event| typed.set(event_target_value(&event))></textarea>
        </label>
    };
    let open = button("", "Open", move || _ = opener.open(&typed.get_untracked(), "The text"));
    let fault = view! { <div data-about-draft="">{complaint(opener.fault)}</div> }.into_any();
    let example = |(index, &go::Example { title, .. }): (usize, &go::Example)| {
        let go = Go::example(index);
        let mut drawn = Picture::of(go.before_tries());
        drawn.frame = go.frame();
        let drawing = picture(&present::go::goban(&drawn));
        view! { <button type="button" on:click=move |_| opener.show(go.clone(), Player::Left)><div aria-hidden="true">{drawing}</div>{title}</button> }.into_any()
    };
    stack([
        block("row form", [area.into_any(), open]),
        fault,
        empty(app, opener),
        block("boards", EXAMPLES.iter().enumerate().map(example)),
    ])
}

fn empty(app: App, opener: Opener) -> AnyView {
    let (size, fault) = (app.draft("size", "9"), RwSignal::new(None));
    let make = move || {
        let side =
            |text: &str| text.trim().parse().ok().filter(|it| (1..=Goban::FULL_SIDE).contains(it));
        let text = size.get_untracked();
        let (columns, rows) = text.split_once(['x', 'X', '×', '*']).unwrap_or((&text, &text));
        match side(rows).zip(side(columns)) {
            Some((rows, columns)) => opener.show(
                Go {
                    goban: Some(Goban::new(rows, columns)),
                    tool: Tool::Stone(Player::Left),
                    ..Go::default()
                },
                Player::Left,
            ),
            None => fault.set(Some("Write a size from 1 to 19, such as 13 or 9×5.".into())),
        }
    };
    let fault = view! { <div data-about-draft="">{complaint(fault)}</div> }.into_any();
    block(
        "narrow",
        [
            block(
                "row form",
                [
                    text_field("Size of an empty board", "19", size, make),
                    button("", "New board", make),
                ],
            ),
            fault,
        ],
    )
}
