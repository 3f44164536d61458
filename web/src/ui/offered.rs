//! The figures that are on show. Export draws from these, so it can give no other.

use super::dial::Dial;
use leptos::prelude::*;
use present::{Scene, Size};
use std::rc::Rc;

pub const WALLS_FIGURE: &str = "The walls";
pub const GOBAN_FIGURE: &str = "The board";

pub(super) type Draw = Rc<dyn Fn(Size) -> Option<Scene>>;

#[derive(Clone)]
struct Offered {
    name: &'static str,
    dial: Option<Dial>,
    draw: Draw,
    /// Tells this figure from the one of the same name that replaces it.
    id: StoredValue<()>,
}

#[derive(Clone, Copy)]
pub struct OfferedFigures(RwSignal<Vec<Offered>, LocalStorage>);

impl OfferedFigures {
    pub fn provide() {
        provide_context(Self(RwSignal::new_local(Vec::new())));
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Offers a figure for as long as the part of the page that is being built lasts.
    pub(super) fn offer(self, name: &'static str, dial: Option<Dial>, draw: Draw) {
        let id = StoredValue::new(());
        self.0.update(|all| all.push(Offered { name, dial, draw, id }));
        on_cleanup(move || _ = self.0.try_update(|all| all.retain(|other| other.id != id)));
    }

    /// Offers a figure that the page shows in some other way.
    pub fn offer_scene(self, name: &'static str, scene: impl Fn() -> Option<Scene> + 'static) {
        self.offer(name, None, Rc::new(move |_| scene()));
    }

    /// A Go board comes first, and then the walls. The order does not depend on which came on show first.
    pub fn names(self) -> Vec<&'static str> {
        let mut shown = self.0.get();
        shown.retain(|figure| (figure.draw)(Size::PRINT).is_some());
        shown.sort_unstable_by_key(|figure| {
            (
                figure.name != GOBAN_FIGURE,
                figure.name != WALLS_FIGURE,
                figure.dial.is_none(),
                figure.name,
            )
        });
        shown.iter().map(|figure| figure.name).collect()
    }

    fn named(self, name: &str) -> Option<Offered> {
        self.0.read().iter().rfind(|figure| figure.name == name).cloned()
    }

    pub fn has_line(self, name: &str) -> bool {
        self.named(name).is_some_and(|figure| figure.dial.is_some())
    }

    /// The figure at the size of an export.
    pub fn printed(self, name: &str, with_line: bool) -> Option<Scene> {
        let Offered { dial, draw, .. } = self.named(name)?;
        let height = dial.filter(|_| with_line).map(|dial| dial.value.get());
        Some(draw(Size::PRINT)?.printed_at(height.as_ref()))
    }
}
