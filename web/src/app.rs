//! The state that every view shares.

use crate::client::Client;
use crate::history::{Change, History};
use crate::reactive::{Derived, unsubscribe_on_cleanup};
use leptos::ev;
use leptos::prelude::*;
use thermograph::Number;
use thermograph_link::{Link, View};
use thermograph_report::{Question, Request};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Examples,
    Export,
    Notation,
}

#[derive(Clone, Copy)]
pub struct App {
    link: RwSignal<Link>,
    /// What was wrong with the link that was opened.
    pub problems: RwSignal<Vec<String>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub client: StoredValue<Client, LocalStorage>,
    history: StoredValue<History, LocalStorage>,
}

impl App {
    pub fn new() -> Self {
        let (link, problems) = Link::read(&History::fragment());
        let link = RwSignal::new(link);
        let app = Self {
            link,
            problems: RwSignal::new(problems),
            dialog: RwSignal::new(None),
            client: StoredValue::new_local(Client::new()),
            history: StoredValue::new_local(History::new(link)),
        };
        if History::fragment().is_empty() {
            app.change(Change::Quiet, |_| {});
        }
        window_event_listener(ev::popstate, move |_| {
            app.history.with_value(History::forget);
            let (link, problems) = Link::read(&History::fragment());
            app.link.set(link);
            app.problems.set(problems);
            app.dialog.set(None);
        });
        window_event_listener(ev::pointerup, move |_| app.history.with_value(History::flush));
        window_event_listener(ev::beforeunload, move |_| app.history.with_value(History::flush));
        app
    }

    /// Reads the link, and subscribes to every change of it.
    pub fn with<T>(self, read: impl FnOnce(&Link) -> T) -> T {
        unsubscribe_on_cleanup();
        read(&self.link.read())
    }

    pub fn link(self) -> Link {
        self.link.get_untracked()
    }

    /// A piece of the link that notifies only when that piece changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(self, read: fn(&Link) -> T) -> Derived<T> {
        Derived::new(move || self.with(read))
    }

    pub fn change(self, change: Change, edit: impl FnOnce(&mut Link)) {
        // `edit` works on a copy, so that it is free to read the app.
        let mut edited = self.link();
        edit(&mut edited);
        self.store(change, Box::new(|link| *link = edited));
    }

    fn store(self, change: Change, edit: Box<dyn FnOnce(&mut Link)>) {
        self.history.with_value(|history| history.record(change, edit));
        if change != Change::Quiet && !self.problems.read_untracked().is_empty() {
            self.problems.set(Vec::new());
        }
    }

    /// A change that Back undoes on its own.
    pub fn go(self, edit: impl FnOnce(&mut Link)) {
        self.change(Change::Step, edit);
    }

    pub fn open(self, position: String, view: View) {
        self.go(|link| {
            link.set_position(position);
            link.view = view;
        });
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub fn set_tax(self, tax: Number) {
        self.store(Change::Sliding, Box::new(|link| link.tax = tax));
    }

    pub fn set_ambient(self, ambient: Number) {
        self.store(Change::Sliding, Box::new(|link| link.ambient = Some(ambient)));
    }

    /// Whether the last thing that the user changed was the position's text.
    pub fn was_editing(self) -> bool {
        self.history.with_value(|history| history.last_change() == Some(Change::Editing))
    }

    pub fn request(self, position: &str, question: Question) -> Request {
        let mut request = Request::new(position, question);
        request.budget = self.with(|link| link.budget as u32);
        request
    }

    /// A request about the position in the link.
    pub fn ask(self, question: impl FnOnce(&Link) -> Question) -> Option<Request> {
        let (position, question) = self.with(|link| (link.position.clone(), question(link)));
        Some(self.request(&position, question))
    }
}
