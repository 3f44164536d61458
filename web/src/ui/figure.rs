//! Scenes on the page: laid out for the room they have, and with a line that can be dragged.

use super::dial::Dial;
use super::layout::block;
use super::offered::{Draw, OfferedFigures};
use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;
use math::Number;
use present::{Scene, Size};
use rules::Diagram;
use std::iter::successors;
use std::rc::Rc;
use thermograph_reactive::Derived;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node, PointerEvent, ResizeObserver};

/// A wider figure is laid out at this width and magnified, so that its text suits a projector.
const WIDEST_LAYOUT: f64 = 840.0;
/// The height of what stands above and below a main figure.
const SURROUNDINGS: f64 = 235.0;

/// A scene of a fixed size.
pub fn picture(scene: &Scene) -> AnyView {
    view! { <div class="figure" inner_html=scene.svg()></div> }.into_any()
}

/// A small picture of `diagram`, to stand beside its name.
pub fn miniature(diagram: &Diagram) -> AnyView {
    let svg = present::miniature(diagram, Size { width: 96, height: 48 }).svg();
    view! { <span class="figure miniature" aria-hidden="true" inner_html=svg></span> }.into_any()
}

/// A scene of a fixed size, whose line follows `dial`.
pub fn moving_picture(dial: Dial, draw: impl Fn() -> Option<Scene> + 'static) -> AnyView {
    block("figure", [drawing(Some(dial), Box::new(draw))])
}

/// Draws the base when what `draw` reads changes, and only the overlay when `dial` moves.
fn drawing(dial: Option<Dial>, draw: Box<dyn Fn() -> Option<Scene>>) -> AnyView {
    let holder = NodeRef::<Div>::new();
    Effect::new(move || {
        let Some(holder) = holder.get() else { return };
        let scene = draw();
        let write = if dial.is_some() { Scene::base_svg } else { Scene::svg };
        holder.set_inner_html(&scene.as_ref().map(write).unwrap_or_default());
        if let (Some(dial), Some(scene)) = (dial, scene) {
            keep_overlay_at(dial.value, scene, &holder);
        }
    });
    view! { <div node_ref=holder></div> }.into_any()
}

fn keep_overlay_at(tax: Derived<Number>, scene: Scene, holder: &Element) -> Option<()> {
    let front = holder.first_element_child()?.last_element_child()?;
    let group = front.previous_element_sibling()?;
    let back = group.previous_element_sibling()?;
    let labels: Vec<_> =
        successors(group.first_element_child(), Element::next_element_sibling).collect();
    Effect::new(move || {
        let overlay = scene.overlay(&tax.read());
        let [shapes, texts] = overlay.svg();
        back.set_inner_html(&shapes);
        front.set_inner_html(&texts);
        let mut next: Option<&Node> = None;
        for (index, label) in labels.iter().enumerate().rev() {
            if overlay.hides(index) {
                label.remove();
                continue;
            }
            if label.parent_node().is_none() {
                let _ = group.insert_before(label, next);
            }
            next = Some(label);
        }
    });
    Some(())
}

/// The place of a figure that fills the width it is given.
#[derive(Clone, Copy)]
pub struct Frame {
    element: NodeRef<Div>,
    pub size: Derived<Size>,
    /// The `data-key` of the shape under the pointer.
    pub pointed: RwSignal<Option<usize>>,
}

impl Frame {
    /// The height is `aspect` times the width, as far as `least` and the window allow.
    pub fn new(aspect: f64, least: f64) -> Self {
        Self::beside(Signal::stored(SURROUNDINGS), aspect, least)
    }

    /// For a figure that gives way to the `banners` over it, so that its slider stays in sight.
    pub fn under(banners: Derived<f64>, aspect: f64, least: f64) -> Self {
        Self::beside(Signal::derive(move || SURROUNDINGS + banners.get()), aspect, least)
    }

    /// For an iframe, where the figure has the window nearly to itself.
    pub fn alone() -> Self {
        Self::beside(Signal::stored(90.0), 1.2, 200.0)
    }

    /// For a figure that is always laid out in `size`, and scaled to its room.
    pub fn fixed(size: Size) -> Self {
        Self {
            element: NodeRef::new(),
            size: Derived::new(move || size),
            pointed: RwSignal::new(None),
        }
    }

    fn beside(surroundings: Signal<f64>, aspect: f64, least: f64) -> Self {
        let element = NodeRef::<Div>::new();
        let room = RwSignal::new((600.0, 800.0));
        let measure = move || {
            let Some(element) = element.try_get_untracked().flatten() else { return };
            let width = element.client_width();
            let height = window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or(800.0);
            if width > 0 {
                room.try_set((f64::from(width), height));
            }
        };
        let callback = Closure::<dyn Fn()>::new(move || request_animation_frame(measure));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok();
        let watcher = StoredValue::new_local((observer, callback));
        Effect::new(move || {
            if let (Some(element), (Some(observer), _)) = (element.get(), &*watcher.read_value()) {
                observer.observe(&element);
                measure();
            }
        });
        let listener = window_event_listener(ev::resize, move |_| measure());
        on_cleanup(move || {
            listener.remove();
            watcher
                .try_with_value(|(observer, _)| observer.as_ref().map(ResizeObserver::disconnect));
        });
        let size = Derived::new(move || {
            let (width, window_height): (f64, f64) = room.get();
            let zoom = (width / WIDEST_LAYOUT).max(1.0);
            let height = (aspect * width / zoom)
                .min((window_height - surroundings.get() * zoom.sqrt()) / zoom)
                .max(least);
            Size { width: (width / zoom).max(200.0) as u32, height: height as u32 }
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
        self.around(self.offered(name, dial, Rc::new(draw)), dial)
    }

    /// Like `show`, for a line that follows `dial` but cannot be dragged.
    pub fn follow(
        self,
        name: &'static str,
        dial: Dial,
        draw: impl Fn(Size) -> Option<Scene> + 'static,
    ) -> AnyView {
        self.around(self.offered(name, Some(dial), Rc::new(draw)), None)
    }

    /// Like `follow`, with nothing around it. It must go inside [`Frame::holding`].
    pub fn bare(
        self,
        name: &'static str,
        dial: Dial,
        draw: impl Fn(Size) -> Option<Scene> + 'static,
    ) -> AnyView {
        block("figure", [self.offered(name, Some(dial), Rc::new(draw))])
    }

    /// The element whose width is this frame's, with `content` in it.
    pub fn holding(self, content: AnyView) -> AnyView {
        view! { <div node_ref=self.element>{content}</div> }.into_any()
    }

    /// Like `show`, for a figure that is not offered to Export.
    pub fn draggable(self, dial: Dial, draw: impl Fn() -> Option<Scene> + 'static) -> AnyView {
        self.around(drawing(Some(dial), Box::new(draw)), Some(dial))
    }

    /// Takes the focus from a button that is going away.
    pub fn focus(self) {
        self.element.get_untracked().map(|element| element.focus());
    }

    /// `size` at this figure's height, for one that stands beside it. An export stands alone.
    pub fn level_with(self, size: Size) -> Size {
        if size == Size::PRINT { size } else { Size { height: self.size.get().height, ..size } }
    }

    fn offered(self, name: &'static str, dial: Option<Dial>, draw: Draw) -> AnyView {
        OfferedFigures::current().offer(name, dial, draw.clone());
        drawing(dial, Box::new(move || draw(self.size.get())))
    }

    fn around(self, drawing: AnyView, dial: Option<Dial>) -> AnyView {
        let drag = move |event: &PointerEvent| {
            let (dial, bounds) = (dial?, self.element.get_untracked()?.get_bounding_client_rect());
            let layout_height = f64::from(self.size.get_untracked().height);
            let pixel =
                (f64::from(event.client_y()) - bounds.top()) * layout_height / bounds.height();
            dial.slide(dial.axis.get_untracked()?.share_at(pixel));
            Some(())
        };
        let point_at = move |key| {
            if self.pointed.get_untracked() != key {
                self.pointed.set(key);
            }
        };
        let hover = move |event: PointerEvent| {
            let key = event_target::<Element>(&event).get_attribute("data-key");
            let element = self.element.get_untracked();
            if element.is_some_and(|it| it.has_pointer_capture(event.pointer_id())) {
                drag(&event);
            } else {
                point_at(key.and_then(|key| key.parse().ok()));
            }
        };
        let press = move |event: PointerEvent| {
            // A finger anywhere but on the line scrolls the page.
            let may_drag = event.pointer_type() != "touch"
                || event_target::<Element>(&event).matches(".grip") == Ok(true);
            let starts_drag = dial.is_some() && may_drag && event.button() == 0;
            let Some(element) = self.element.get_untracked().filter(|_| starts_drag) else {
                return hover(event);
            };
            let _ = element.set_pointer_capture(event.pointer_id());
            drag(&event);
        };
        let grip = dial.map(|dial| {
            let top = move || {
                let pixel = dial
                    .axis
                    .read()
                    .as_ref()
                    .map_or(0.0, |axis| axis.pixel(axis.high().min(&dial.value.read())));
                format!("{:.1}%", 100.0 * pixel / f64::from(self.size.get().height))
            };
            view! { <div class="grip" style:top=top></div> }
        });
        view! {
            <div class="figure" node_ref=self.element
                tabindex=dial.map(|_| "0") role=dial.map(|_| "group") aria-label=dial.map(|_| "Figure. The arrow keys move its line.")
                on:pointerdown=press on:pointermove=hover
                on:pointerleave=move |event| if event.pointer_type() != "touch" { point_at(None) }
                on:keydown=move |event| dial.iter().for_each(|dial| dial.press(&event))>
                {drawing}
                {grip}
            </div>
        }
        .into_any()
    }
}
