//! The box in which the position is typed. It grows to fit its text.

use super::subject::Subject;
use crate::app::{Change, UndoDirection};
use leptos::html::Textarea;
use leptos::prelude::*;
use thermograph_reactive::Derived;
use web_sys::{HtmlElement, HtmlTextAreaElement, InputEvent, KeyboardEvent};

/// The pixels of the box's top and bottom borders, which its scroll height leaves out.
const BORDERS: i32 = 2;

#[derive(Clone, Copy)]
pub struct PositionBox {
    subject: Subject,
    pub text: Derived<String>,
    element: NodeRef<Textarea>,
}

impl PositionBox {
    pub fn new(subject: Subject) -> Self {
        let text = subject.app.part(|link| link.position.clone());
        let element = NodeRef::new();
        Effect::new(move || {
            if let Some(element) = element.get() {
                show_text(&element, &text.read());
            }
        });
        Self { subject, text, element }
    }

    /// Replaces the text, and takes the focus from the button that did so.
    pub fn apply_fix(self, fix: String) {
        self.subject.app.navigate(|link| link.set_position(fix));
        if let Some(element) = self.element.get_untracked() {
            let _ = element.focus();
        }
    }

    pub fn view(self) -> AnyView {
        let app = self.subject.app;
        let input = move |event| {
            app.change(Change::Editing, |link| link.set_position(event_target_value(&event)));
        };
        // The Edit menu and a phone's shake come this way, and the browser's own undo knows only typing.
        let before_input = move |event: InputEvent| {
            if let Some(direction) = UndoDirection::of_input_type(&event.input_type()) {
                event.prevent_default();
                app.undo_or_redo(direction);
            } else if is_all_selected(&event_target(&event)) {
                // What comes is a new position, and not more of the last edit.
                app.end_burst();
                app.is_tax_inherited.set_value(true);
            }
        };
        view! {
            <textarea
                node_ref=self.element
                rows="1"
                aria-label="Position"
                aria-invalid=move || self.has_fault().to_string()
                placeholder="{5|{4|0}}"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                on:focus=move |_| app.end_burst()
                on:beforeinput=before_input
                on:input=input
                on:keydown=ignore_plain_enter
            ></textarea>
        }
        .into_any()
    }

    /// Whether there is a failure that points into the text.
    fn has_fault(self) -> bool {
        let status = self.subject.reader_status();
        !self.subject.is_status_told_by_view()
            && status.failure.read().as_ref().is_some_and(|failure| failure.end > 0)
    }
}

fn show_text(element: &HtmlTextAreaElement, text: &str) {
    // Setting the same text would move the caret.
    if element.value() != text {
        element.set_value(text);
    }
    let style = HtmlElement::style(element);
    let _ = style.set_property("height", "auto");
    let _ = style.set_property("height", &format!("{}px", element.scroll_height() + BORDERS));
}

fn is_all_selected(element: &HtmlTextAreaElement) -> bool {
    element.selection_start() == Ok(Some(0))
        && element.selection_end() == Ok(Some(element.text_length()))
}

fn ignore_plain_enter(press: KeyboardEvent) {
    if press.key() == "Enter" && !press.shift_key() && !press.is_composing() {
        press.prevent_default();
    }
}
