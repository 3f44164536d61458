//! The state that every view shares.

use super::address;
use super::client::Client;
use super::drafts::RegionDraft;
use super::go_texts::GoTexts;
use super::history::{Change, History};
use super::place::Place;
use super::undo::{self, Edits, UndoDirection};
use super::welcome::Welcome;
use api::{Question, Request};
use leptos::ev;
use leptos::prelude::*;
use math::Number;
use thermograph_link::{Link, View};
use thermograph_reactive::{Derived, unsubscribe_on_cleanup};

type Draft = (&'static str, RwSignal<String>);

#[derive(Clone, Copy)]
pub struct App {
    link: RwSignal<Link>,
    /// What was wrong with the link that was opened.
    pub problems: RwSignal<Vec<String>>,
    pub is_too_long: RwSignal<bool>,
    pub client: StoredValue<Client, LocalStorage>,
    background_client: StoredValue<Client, LocalStorage>,
    history: StoredValue<History, LocalStorage>,
    edits: StoredValue<Edits>,
    /// For each entry of history that was left for another view, where the reader was.
    places: StoredValue<Vec<(Option<f64>, Place)>>,
    drafts: StoredValue<(Owner, Vec<Draft>)>,
    pub region_drafts: RwSignal<Vec<RegionDraft>>,
    pub welcome: Welcome,
    /// The inner value belongs to the Go view, and is disposed of with it.
    go_texts: StoredValue<Option<StoredValue<GoTexts>>>,
}

fn link_in_address() -> (Link, Vec<String>) {
    match address::fragment().as_str() {
        address::TOO_LONG => {
            (Link::to(""), vec!["Its position was too long for an address.".into()])
        }
        fragment => Link::read(fragment),
    }
}

impl App {
    pub fn new() -> Self {
        let (link, problems) = link_in_address();
        link.wording_in_view().adopt();
        let (link, problems) = (RwSignal::new(link), RwSignal::new(problems));
        let is_too_long = RwSignal::new(address::is_too_long(&address::fragment()));
        let client = StoredValue::new_local(Client::new());
        let history = StoredValue::new_local(History::new(link, is_too_long));
        let (edits, places) = Default::default();
        let drafts = StoredValue::new((Owner::new(), Vec::new()));
        let app = Self {
            link,
            problems,
            is_too_long,
            client,
            history,
            edits,
            places,
            drafts,
            background_client: StoredValue::new_local(Client::unstarted()),
            region_drafts: RwSignal::new(Vec::new()),
            welcome: Welcome::new(),
            go_texts: StoredValue::new(None),
        };
        provide_context(app);
        if address::fragment().is_empty() {
            app.store(Change::Quiet, Box::new(|_| {}));
        }
        window_event_listener(ev::popstate, move |_| app.follow_address());
        window_event_listener(ev::pointerup, move |_| history.with_value(History::flush));
        window_event_listener(ev::beforeunload, move |_| history.with_value(History::flush));
        window_event_listener(ev::keydown, move |event| {
            if let Some(way) = undo::asked_by(&event) {
                event.prevent_default();
                app.undo_or_redo(way);
            }
        });
        app
    }

    /// For a control that is built with no `App` at hand.
    pub fn current() -> Self {
        expect_context()
    }

    /// The app with a second worker, for slow jobs that must not hold up the first.
    pub fn with_background_worker(mut self) -> Self {
        self.client = self.background_client;
        self
    }

    fn follow_address(self) {
        self.history.with_value(History::forget);
        let (before, (link, problems)) = (self.link(), link_in_address());
        let id = address::entry_id();
        let place = self.places.read_value().iter().rfind(|it| it.0 == id).map(|it| it.1.clone());
        if let Some(place) = place.filter(|_| link.view != before.view) {
            self.client.get_value().when_idle(Box::new(move || place.restore()));
        }
        self.edits.write_value().follow(before, &link);
        link.wording_in_view().adopt();
        self.link.set(link);
        self.problems.set(problems);
        self.is_too_long.set(address::is_too_long(&address::fragment()));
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

    /// Every change of the link but a slide comes through here. One that changes nothing does nothing.
    pub fn change(self, change: Change, edit: impl FnOnce(&mut Link)) {
        // `edit` works on a copy, so that it is free to read the app.
        let mut edited = self.link();
        edit(&mut edited);
        self.replace(change, edited);
    }

    fn replace(self, change: Change, edited: Link) {
        let before = self.link();
        if edited == before {
            return;
        }
        if edited.view != before.view {
            self.places.write_value().push((address::entry_id(), Place::here()));
        }
        // A whole tour is one edit, so that one undo leads back to the user's own position.
        let stop = before.tour.filter(|_| edited.tour.is_some()).and_then(Link::tour_stop);
        let goes_on = self.history.read_value().continues(change)
            || stop.is_some_and(|it| it.has_same_work(&before));
        if !edited.has_same_work(&before) && !goes_on {
            self.edits.write_value().record(before);
        }
        self.store(change, Box::new(|link| *link = edited));
    }

    fn store(self, change: Change, edit: Box<dyn FnOnce(&mut Link)>) {
        self.history.get_value().record(change, edit);
        self.link.read_untracked().wording_in_view().adopt();
        if change != Change::Quiet && !self.problems.read_untracked().is_empty() {
            self.problems.set(Vec::new());
        }
    }

    /// A change that Back undoes on its own.
    pub fn navigate(self, edit: impl FnOnce(&mut Link)) {
        self.change(Change::Discrete, edit);
    }

    pub fn can_undo_or_redo(self, way: UndoDirection) -> bool {
        self.with(|link| self.edits.read_value().can_step(way, link))
    }

    /// Takes back the last edit, or makes it again.
    pub fn undo_or_redo(self, way: UndoDirection) {
        let Some(mut link) = self.edits.write_value().step(way, self.link()) else { return };
        link.shown = self.link().shown;
        // The tool stays in hand, but in a game it also says whose turn it is.
        link.tool = self.link().tool.map(|now| link.tool.unwrap_or(now));
        (link.games.brush, link.games.has_hints) =
            (self.link().games.brush, self.link().games.has_hints);
        link.go.tool = self.link().go.tool;
        self.store(Change::Discrete, Box::new(|now| *now = link));
    }

    /// The next `Change::Editing` is an edit of its own, however soon it comes.
    pub fn end_burst(self) {
        self.history.with_value(History::end_burst);
    }

    pub fn open(self, position: String, view: View) {
        self.navigate(|link| {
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

    /// Whether the position is written as a comparison. It is read again only when its text changes.
    pub fn is_comparison(self) -> Derived<bool> {
        let position = self.part(|link| link.position.clone());
        Derived::new(move || thermograph::notation::is_comparison(&position.read()))
    }

    /// Lets Export use `texts` for as long as the part of the page that is being built lasts.
    pub fn offer_go_texts(self, texts: GoTexts) {
        self.go_texts.set_value(Some(StoredValue::new(texts)));
    }

    pub fn go_diagram(self) -> Option<String> {
        self.go_texts.get_value()?.try_with_value(|texts| untrack(&texts.diagram))
    }

    pub fn go_sgf(self) -> Option<String> {
        self.go_texts.get_value()?.try_with_value(|texts| untrack(&texts.sgf))?
    }

    /// Whether the fold or dialog called `name` is open.
    pub fn shows(self, name: &'static str) -> Derived<bool> {
        Derived::new(move || self.with(|link| link.shows(name)))
    }

    pub fn show(self, name: &str, is_open: bool) {
        self.change(Change::Quiet, |link| link.show(name, is_open));
    }

    /// The text of a box that has not been submitted. It outlives the box, so that none is lost.
    pub fn draft(self, name: &'static str, first: &str) -> RwSignal<String> {
        let (owner, drafts) = &mut *self.drafts.write_value();
        let kept = drafts.iter().find(|draft| draft.0 == name).map(|draft| draft.1);
        kept.unwrap_or_else(|| {
            let draft = owner.with(|| RwSignal::new(first.into()));
            drafts.push((name, draft));
            draft
        })
    }

    pub fn request(self, position: &str, question: Question) -> Request {
        let mut request = Request::new(position, question);
        request.budget = self.with(|link| link.budget as u32);
        request.komaster = Some(self.with(|link| link.komaster.player()));
        request
    }

    /// A request about the position in the link.
    pub fn ask(self, question: impl FnOnce(&Link) -> Question) -> Option<Request> {
        let (position, insist, question) =
            self.with(|link| (link.position.clone(), link.full_effort, question(link)));
        let mut request = self.request(&position, question);
        request.insist = insist;
        Some(request)
    }
}
