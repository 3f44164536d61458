//! Opens a board from a file or from text that is pasted or dropped anywhere on the page.

use crate::app::App;
use crate::ui::{button, maybe, note};
use leptos::ev;
use leptos::prelude::*;
use math::{Number, Player};
use thermograph_link::{Go, View};
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, Element, File, HtmlInputElement};

#[derive(Clone, Copy)]
pub struct Opener {
    app: App,
    /// Why the last text could not be opened.
    pub fault: RwSignal<Option<String>>,
}

impl Opener {
    pub fn provide(app: App) -> Self {
        let opener = Self { app, fault: RwSignal::new(None) };
        provide_context(opener);
        if app.link().embed {
            return opener;
        }
        let place = app.part(|link| (link.view, link.go.clone(), link.position.clone()));
        Effect::new(move || {
            place.track();
            opener.fault.set(None);
        });
        window_event_listener(ev::paste, move |event| {
            // The box that is there for it keeps a diagram that has a fault, so that it can be mended.
            let is_kept = event
                .target()
                .is_some_and(|it| it.unchecked_into::<Element>().matches(".paste") == Ok(true));
            if event
                .clipboard_data()
                .and_then(|it| opener.receive(&it))
                .is_some_and(|is_open| is_open || !is_kept)
            {
                event.prevent_default();
            }
        });
        window_event_listener(ev::dragover, |event| event.prevent_default());
        window_event_listener(ev::drop, move |event| {
            event
                .data_transfer()
                .and_then(|it| opener.receive(&it))
                .into_iter()
                .for_each(|_| event.prevent_default());
        });
        opener
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// `None` if `data` is not meant as a board, and otherwise whether that has been opened.
    fn receive(self, data: &DataTransfer) -> Option<bool> {
        let text = data.get_data("text/plain").unwrap_or_default();
        if go::is_board(&text) {
            return Some(self.open(&text, "The text"));
        }
        // What is copied from a document can come with a picture of itself.
        data.files()?.get(0).filter(|it| text.is_empty() || it.name().ends_with("sgf")).map(
            |file| {
                self.open_file(&file);
                true
            },
        )
    }

    fn open_file(self, file: &File) {
        let name = file.name();
        let read = Closure::once(move |text: JsValue| {
            _ = self.open(&text.as_string().unwrap_or_default(), &name)
        });
        let _ = file.text().then(&read);
        read.forget();
    }

    /// Tells whether it worked. `source` names the text in a complaint.
    pub fn open(self, text: &str, source: &str) -> bool {
        let record = go::read(text);
        self.fault.set(record.as_ref().err().map(|error| {
            format!("{source} could not be opened. {}", present::errors::go_file(error))
        }));
        record
            .map(|it| (it.turn(it.shown), it))
            .map(|(turn, it)| self.show(Go::of(&it), turn))
            .is_ok()
    }

    pub fn show(self, go: Go, starter: Player) {
        self.app.show("boards", false);
        self.app.navigate(|link| {
            link.leave_tour();
            (link.view, link.go, link.starter) = (View::Go, go, starter);
            (link.tax, link.budget) = (Number::ZERO, 1);
        });
    }

    pub fn chooser(self) -> AnyView {
        let choose = move |event| {
            let input = event_target::<HtmlInputElement>(&event);
            input.files().and_then(|it| it.get(0)).iter().for_each(|file| self.open_file(file));
            input.set_value("");
        };
        view! { <label class="chooser">"Open SGF"<input type="file" class="unseen" on:change=choose /></label> }.into_any()
    }

    pub fn banner(self) -> AnyView {
        maybe(move || {
            let cause = self.fault.get().filter(|_| !self.app.with(|link| link.shows("boards")))?;
            let dismiss = button("", "Dismiss", move || self.fault.set(None));
            Some(view! { <div class="banner warning" role="alert" data-about-draft="">{note(cause)}{dismiss}</div> }.into_any())
        })
    }
}
