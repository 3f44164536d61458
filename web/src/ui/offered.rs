//! The figures that are on show. Export draws from these, so it can give no other.

use super::dial::Dial;
use leptos::prelude::*;
use model::export::figure_rank;
use present::{Scene, Size};
use std::rc::Rc;

/// Lays a figure out in a size, unless there is nothing to draw yet.
pub(super) type Draw = Rc<dyn Fn(Size) -> Option<Scene>>;

#[derive(Clone)]
struct Figure {
    name: &'static str,
    dial: Option<Dial>,
    draw: Draw,
    /// Tells this figure from the one of the same name that replaces it.
    id: StoredValue<()>,
}

#[derive(Clone, Copy)]
pub struct OfferedFigures {
    figures: RwSignal<Vec<Figure>, LocalStorage>,
}

impl OfferedFigures {
    pub fn provide() {
        provide_context(Self { figures: RwSignal::new_local(Vec::new()) });
    }

    pub fn current() -> Self {
        expect_context()
    }

    /// Offers a figure for as long as the part of the page that is being built lasts.
    pub(super) fn offer(self, name: &'static str, dial: Option<Dial>, draw: Draw) {
        let id = StoredValue::new(());
        self.figures.update(|figures| figures.push(Figure { name, dial, draw, id }));
        on_cleanup(move || {
            self.figures.try_update(|figures| figures.retain(|figure| figure.id != id));
        });
    }

    /// Offers a figure that the page shows in some other way than through a `Frame`.
    pub fn offer_scene(self, name: &'static str, scene: impl Fn() -> Option<Scene> + 'static) {
        self.offer(name, None, Rc::new(move |_| scene()));
    }

    /// The names of those that have something to draw, in the order that Export lists them.
    pub fn names(self) -> Vec<&'static str> {
        let mut figures = self.figures.get();
        figures.retain(|figure| (figure.draw)(Size::PRINT).is_some());
        math::sort::by_key(&mut figures, |figure| figure_rank(figure.name, figure.dial.is_some()));
        figures.iter().map(|figure| figure.name).collect()
    }

    pub fn has_line(self, name: &str) -> bool {
        self.named(name).is_some_and(|figure| figure.dial.is_some())
    }

    /// The figure at the size of an export.
    pub fn printed(self, name: &str, with_line: bool) -> Option<Scene> {
        let Figure { dial, draw, .. } = self.named(name)?;
        let line_height = if with_line { dial.map(|dial| dial.value.get()) } else { None };
        Some(draw(Size::PRINT)?.printed_at(line_height.as_ref()))
    }

    fn named(self, name: &str) -> Option<Figure> {
        self.figures.read().iter().rfind(|figure| figure.name == name).cloned()
    }
}
