//! A number in the tree, which can be typed over, dragged, or moved by the arrow keys.

use super::editor::Editor;
use api::Path;
use leptos::html::Input;
use leptos::prelude::*;
use math::Number;
use syntax::TreeEdit;
use thermograph_reactive::Derived;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

/// The pixels of a drag that make one point. A pointer that strays less is still clicking.
const PIXELS_PER_POINT: i32 = 14;

#[derive(Clone)]
struct Drag {
    from: (i32, i32),
    number: Number,
    has_moved: bool,
}

pub fn field(editor: Editor, path: StoredValue<Path>, name: String) -> AnyView {
    let element = NodeRef::<Input>::new();
    let value =
        Derived::new(move || editor.node(&path.read_value(), |it| it.thermograph.mean.clone()));
    let (typed, drag) = (RwSignal::new(String::new()), StoredValue::new(None::<Drag>));
    let is_held = move || {
        let has_focus = element.get_untracked().is_some_and(|it| it.matches(":focus") == Ok(true));
        has_focus || drag.read_value().is_some()
    };
    // The tree lags behind the keys, so it must not write over them.
    Effect::new(move || {
        if let Some(value) = value.get().filter(|_| !(is_held() && editor.has_renumbered())) {
            typed.set(value.to_string());
        }
    });
    let on_arrival = StoredValue::new(None::<Number>);
    let number = move || syntax::read_number(&typed.read()).ok();
    let set = move |number: Number| {
        typed.set(number.to_string());
        editor.edit(&path.get_value(), &TreeEdit::Set(number));
    };
    let restore = move || {
        editor.refusal.set(None);
        on_arrival.get_value().into_iter().for_each(set);
    };
    let input = move |event| {
        typed.set(event_target_value(&event));
        match untrack(number) {
            Some(number) => editor.edit(&path.get_value(), &TreeEdit::Set(number)),
            None => editor.refusal.set(Some("Write a number such as 5, −2, 1/2 or 0.25.".into())),
        }
    };
    let key = move |event: KeyboardEvent| {
        let step = if event.shift_key() { Number::ONE.half().half() } else { Number::ONE };
        let step = match event.key().as_str() {
            "ArrowUp" => step,
            "ArrowDown" => -step,
            "Enter" => return element.get_untracked().iter().for_each(|it| it.select()),
            "Escape" => return restore(),
            _ => return,
        };
        event.prevent_default();
        untrack(number).into_iter().for_each(|number| set(number + &step));
    };
    let press = move |event: PointerEvent| {
        let from = (event.client_x(), event.client_y());
        let number = untrack(number).filter(|_| event.button() == 0);
        drag.set_value(number.map(|number| Drag { from, number, has_moved: false }));
        editor.app.end_burst();
        element.get_untracked().map(|it| it.set_pointer_capture(event.pointer_id()));
    };
    let slide = move |event: PointerEvent| {
        let Some(old) = drag.get_value().filter(|_| event.buttons() != 0) else { return };
        // Up is more, and so is left, as on the figure.
        let points =
            (old.from.0 - event.client_x() + old.from.1 - event.client_y()) / PIXELS_PER_POINT;
        let new = &old.number + Number::from(i64::from(points));
        if untrack(number).as_ref() != Some(&new) {
            drag.set_value(Some(Drag { has_moved: true, ..old }));
            set(new);
        }
    };
    let click = move |_: MouseEvent| {
        let was_dragged = drag.write_value().take().is_some_and(|it| it.has_moved);
        if let Some(input) = element.get_untracked().filter(|_| !was_dragged) {
            let _ = input.focus();
            input.select();
        }
    };
    let focus = move |_| {
        on_arrival.set_value(untrack(number));
        editor.app.end_burst();
        element.get_untracked().iter().for_each(|it| it.select());
    };
    // The start of a slip such as 1,5 was a number, and must not be what stays.
    let tidy = move |_| {
        if typed.try_with_untracked(|it| syntax::read_number(it).is_err()) == Some(true) {
            restore();
        }
    };
    view! {
        <input type="text" class="face" node_ref=element aria-label=name autocomplete="off" spellcheck="false" enterkeyhint="done"
            aria-invalid=move || number().is_none().to_string() prop:value=move || typed.get()
            on:input=input on:keydown=key on:focus=focus on:blur=tidy on:click=click on:mousedown=|event| event.prevent_default()
            on:pointerdown=press on:pointermove=slide on:lostpointercapture=move |_| release(drag) />
    }
    .into_any()
}

/// The click that follows a drag must still learn of it, so it is forgotten a moment later.
fn release(drag: StoredValue<Option<Drag>>) {
    request_animation_frame(move || _ = drag.try_set_value(None));
}
