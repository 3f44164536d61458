//! The place of a figure: laid out for the room that it has, and with a line that can be dragged.

use super::dial::Dial;
use super::layout::block;
use super::offered::{Draw, OfferedFigures};
use super::picture::drawing;
use crate::browser;
use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;
use model::figure_size::{Proportions, Room};
use present::{Scene, Size};
use std::rc::Rc;
use thermograph_reactive::Derived;
use wasm_bindgen::prelude::*;
use web_sys::{Element, KeyboardEvent, PointerEvent, ResizeObserver};

/// The height in pixels of what stands above and below a main figure.
const SURROUNDINGS: f64 = 235.0;
/// The same in an iframe.
const EMBEDDED_SURROUNDINGS: f64 = 90.0;
const EMBEDDED_PROPORTIONS: Proportions = Proportions { aspect: 1.2, least_height: 200.0 };

#[derive(Clone, Copy)]
pub struct Frame {
    element: NodeRef<Div>,
    pub size: Derived<Size>,
    /// The `data-key` of the shape under the pointer.
    pub pointed: RwSignal<Option<usize>>,
}

impl Frame {
    /// The height is `aspect` times the width, as far as `least_height` and the window allow.
    pub fn new(aspect: f64, least_height: f64) -> Self {
        Self::filling_width(Proportions { aspect, least_height }, SURROUNDINGS, None)
    }

    /// For a figure that gives way to the `banners` over it, so that its slider stays in sight.
    pub fn under(banners: Derived<f64>, aspect: f64, least_height: f64) -> Self {
        Self::filling_width(Proportions { aspect, least_height }, SURROUNDINGS, Some(banners))
    }

    /// For an iframe, where the figure has the window nearly to itself.
    pub fn embedded() -> Self {
        Self::filling_width(EMBEDDED_PROPORTIONS, EMBEDDED_SURROUNDINGS, None)
    }

    /// For a figure that is always laid out in `size`, and scaled to its room.
    pub fn fixed(size: Size) -> Self {
        let size = Derived::new(move || size);
        Self { element: NodeRef::new(), size, pointed: RwSignal::new(None) }
    }

    fn filling_width(
        proportions: Proportions,
        surroundings: f64,
        banners: Option<Derived<f64>>,
    ) -> Self {
        let element = NodeRef::new();
        let room = measured_room(element);
        let size = Derived::new(move || {
            let room = room.get();
            let banner_height = banners.map_or(0.0, |banners| banners.get());
            proportions.size_in(room, surroundings + banner_height)
        });
        Self { element, size, pointed: RwSignal::new(None) }
    }

    /// Shows what `draw` gives, and offers it to Export as `name`. With a `dial`, the figure's line
    /// is at its value, whatever tax `draw` used, and can be dragged and moved by keys.
    pub fn show(
        self,
        name: &'static str,
        dial: Option<Dial>,
        draw: impl Fn(Size) -> Option<Scene> + 'static,
    ) -> AnyView {
        self.surface(self.offered_drawing(name, dial, Rc::new(draw)), dial)
    }

    /// Like `show`, for a line that follows `dial` but cannot be dragged.
    pub fn follow(
        self,
        name: &'static str,
        dial: Dial,
        draw: impl Fn(Size) -> Option<Scene> + 'static,
    ) -> AnyView {
        self.surface(self.offered_drawing(name, Some(dial), Rc::new(draw)), None)
    }

    /// Like `follow`, with nothing around it. It must go inside [`Frame::holding`].
    pub fn follow_bare(
        self,
        name: &'static str,
        dial: Dial,
        draw: impl Fn(Size) -> Option<Scene> + 'static,
    ) -> AnyView {
        block("figure", [self.offered_drawing(name, Some(dial), Rc::new(draw))])
    }

    /// The element whose width is this frame's, with `content` in it.
    pub fn holding(self, content: AnyView) -> AnyView {
        view! { <div node_ref=self.element>{content}</div> }.into_any()
    }

    /// Like `show`, for a figure that is not offered to Export.
    pub fn show_unoffered(self, dial: Dial, draw: impl Fn() -> Option<Scene> + 'static) -> AnyView {
        self.surface(drawing(Some(dial), Box::new(draw)), Some(dial))
    }

    /// Takes the focus from a button that is going away.
    pub fn focus(self) {
        if let Some(element) = self.element.get_untracked() {
            let _ = element.focus();
        }
    }

    /// `size` at this figure's height, for one that stands beside it. An export stands alone.
    pub fn level_with(self, size: Size) -> Size {
        if size == Size::PRINT { size } else { Size { height: self.size.get().height, ..size } }
    }

    fn offered_drawing(self, name: &'static str, dial: Option<Dial>, draw: Draw) -> AnyView {
        OfferedFigures::current().offer(name, dial, draw.clone());
        drawing(dial, Box::new(move || draw(self.size.get())))
    }

    /// The element around `drawing` that takes the pointer and the keys.
    fn surface(self, drawing: AnyView, dial: Option<Dial>) -> AnyView {
        let grip = dial
            .map(|dial| view! { <div class="grip" style:top=move || self.line_top(dial)></div> });
        let leave = move |event: PointerEvent| {
            if event.pointer_type() != "touch" {
                self.point_at(None);
            }
        };
        let follow_key = move |press: KeyboardEvent| {
            if let Some(dial) = dial {
                dial.follow_key(&press);
            }
        };
        view! {
            <div
                class="figure"
                node_ref=self.element
                tabindex=dial.and(Some("0"))
                role=dial.and(Some("group"))
                aria-label=dial.and(Some("Figure. The arrow keys move its line."))
                on:pointerdown=move |event| self.press(dial, &event)
                on:pointermove=move |event| self.hover(dial, &event)
                on:pointerleave=leave
                on:keydown=follow_key
            >
                {drawing}
                {grip}
            </div>
        }
        .into_any()
    }

    /// How far down the figure the line is, as a CSS percentage.
    fn line_top(self, dial: Dial) -> String {
        let pixel = match &*dial.axis.read() {
            Some(axis) => axis.pixel(axis.high().min(&dial.value.read())),
            None => 0.0,
        };
        format!("{:.1}%", 100.0 * pixel / f64::from(self.size.get().height))
    }

    fn press(self, dial: Option<Dial>, event: &PointerEvent) {
        // A finger anywhere but on the line scrolls the page.
        let may_drag = event.pointer_type() != "touch"
            || event_target::<Element>(event).matches(".grip") == Ok(true);
        if let Some(dial) = dial
            && let Some(element) = self.element.get_untracked()
            && may_drag
            && event.button() == 0
        {
            let _ = element.set_pointer_capture(event.pointer_id());
            self.drag(dial, &element, event);
        } else {
            self.hover(dial, event);
        }
    }

    fn hover(self, dial: Option<Dial>, event: &PointerEvent) {
        if let Some(element) = self.element.get_untracked()
            && element.has_pointer_capture(event.pointer_id())
        {
            if let Some(dial) = dial {
                self.drag(dial, &element, event);
            }
        } else {
            let key = event_target::<Element>(event).get_attribute("data-key");
            self.point_at(key.and_then(|key| key.parse().ok()));
        }
    }

    fn drag(self, dial: Dial, element: &Element, event: &PointerEvent) {
        let Some(axis) = dial.axis.get_untracked() else { return };
        let bounds = element.get_bounding_client_rect();
        let layout_height = f64::from(self.size.get_untracked().height);
        let pixel = (f64::from(event.client_y()) - bounds.top()) * layout_height / bounds.height();
        dial.slide_to(axis.share_at(pixel));
    }

    fn point_at(self, key: Option<usize>) {
        if self.pointed.get_untracked() != key {
            self.pointed.set(key);
        }
    }
}

/// The room that `element` has, kept up to date as it and the window change size.
fn measured_room(element: NodeRef<Div>) -> RwSignal<Room> {
    let room = RwSignal::new(Room::UNMEASURED);
    let measure = move || {
        let Some(element) = element.try_get_untracked().flatten() else { return };
        let width = element.client_width();
        let window_height = browser::window_height().unwrap_or(Room::UNMEASURED.window_height);
        if width > 0 {
            room.try_set(Room { width: f64::from(width), window_height });
        }
    };
    let on_resize = Closure::<dyn Fn()>::new(move || request_animation_frame(measure));
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
    let watcher = StoredValue::new_local(Watcher { observer, _on_resize: on_resize });
    Effect::new(move || {
        if let Some(element) = element.get()
            && let Some(observer) = &watcher.read_value().observer
        {
            observer.observe(&element);
            measure();
        }
    });
    let listener = window_event_listener(ev::resize, move |_| measure());
    on_cleanup(move || {
        listener.remove();
        watcher.try_with_value(Watcher::disconnect);
    });
    room
}

struct Watcher {
    observer: Option<ResizeObserver>,
    /// The observer calls this, so it must live as long.
    _on_resize: Closure<dyn Fn()>,
}

impl Watcher {
    fn disconnect(&self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}
