//! Scenes on the page: laid out for the room they have, and with a line that can be dragged.

use super::Dial;
use crate::reactive::Derived;
use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;
use thermograph_figure::{Scene, Size};
use wasm_bindgen::prelude::*;
use web_sys::{Element, PointerEvent, ResizeObserver};

/// A wider figure is laid out at this width and magnified, so that its text suits a projector.
const WIDEST_LAYOUT: f64 = 840.0;
/// The height of what stands above and below a main figure.
const CHROME: f64 = 270.0;

/// A scene of a fixed size.
pub fn picture(scene: &Scene) -> AnyView {
    view! { <div class="figure" inner_html=scene.svg()></div> }.into_any()
}

/// Replaces only the shapes that differ, so that a drag repaints little. Fails if the roots differ.
fn patch(holder: &Element, old: &str, new: &str) -> Option<()> {
    let [old, new] = [old, new].map(|svg| svg.lines().collect::<Vec<_>>());
    let ([old_root, old @ .., _], [new_root, new @ .., _]) = (&old[..], &new[..]) else {
        return None;
    };
    let root = holder.first_element_child().filter(|_| old_root == new_root)?;
    let mut next = root.first_element_child();
    for (index, old) in old.iter().enumerate() {
        let element = next?;
        next = element.next_element_sibling();
        match new.get(index) {
            Some(new) if new == old => {}
            Some(new) => element.set_outer_html(new),
            None => element.remove(),
        }
    }
    root.insert_adjacent_html("beforeend", &new.get(old.len()..).unwrap_or_default().concat()).ok()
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
        Self::beside(Signal::stored(CHROME), aspect, least)
    }

    /// For a figure that gives way to the `banners` over it, so that its slider stays in sight.
    pub fn under(banners: Derived<f64>, aspect: f64, least: f64) -> Self {
        Self::beside(Signal::derive(move || CHROME + banners.get()), aspect, least)
    }

    /// For an iframe, where the figure has the window nearly to itself.
    pub fn alone() -> Self {
        Self::beside(Signal::stored(90.0), 1.2, 200.0)
    }

    fn beside(chrome: Signal<f64>, aspect: f64, least: f64) -> Self {
        let element = NodeRef::<Div>::new();
        let room = RwSignal::new((600.0, 800.0));
        let measure = move || {
            let Some(width) = element.try_get_untracked().flatten().map(|it| it.client_width())
            else {
                return;
            };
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
        let size = Derived::new(move |_| {
            let (width, window_height): (f64, f64) = room.get();
            let zoom = (width / WIDEST_LAYOUT).max(1.0);
            let height = (aspect * width / zoom)
                .min((window_height - chrome.get() * zoom.sqrt()) / zoom)
                .max(least);
            Size { width: (width / zoom).max(200.0) as u32, height: height as u32 }
        });
        Self { element, size, pointed: RwSignal::new(None) }
    }

    /// Shows what `draw` gives. With a `dial`, the figure's line can be dragged and moved by keys.
    pub fn show(
        self,
        dial: Option<Dial>,
        draw: impl Fn(Size) -> Option<Scene> + Send + Sync + 'static,
    ) -> AnyView {
        self.erased(dial, Box::new(draw))
    }

    fn erased(
        self,
        dial: Option<Dial>,
        draw: Box<dyn Fn(Size) -> Option<Scene> + Send + Sync>,
    ) -> AnyView {
        let holder = NodeRef::<Div>::new();
        Effect::new(move |shown: Option<String>| {
            let Some(holder) = holder.get() else { return String::new() };
            let svg = draw(self.size.get()).map(|scene| scene.svg()).unwrap_or_default();
            if patch(&holder, &shown.unwrap_or_default(), &svg).is_none() {
                holder.set_inner_html(&svg);
            }
            svg
        });
        let is_dragging = StoredValue::new(false);
        let drag = move |event: &PointerEvent| {
            let (dial, bounds) = (dial?, self.element.get_untracked()?.get_bounding_client_rect());
            let layout_height = f64::from(self.size.get_untracked().height);
            let pixel =
                (f64::from(event.client_y()) - bounds.top()) * layout_height / bounds.height();
            dial.slide(dial.axis.get_untracked()?.share_at(pixel));
            Some(())
        };
        let hover = move |event: PointerEvent| {
            let key = event_target::<Element>(&event)
                .get_attribute("data-key")
                .and_then(|key| key.parse().ok());
            if is_dragging.get_value() {
                drag(&event);
            } else if self.pointed.get_untracked() != key {
                self.pointed.set(key);
            }
        };
        let press = move |event: PointerEvent| {
            // A finger anywhere but on the line scrolls the page.
            let may_drag = event.pointer_type() != "touch"
                || event_target::<Element>(&event).class_name() == "grip";
            let Some(element) = self
                .element
                .get_untracked()
                .filter(|_| dial.is_some() && may_drag && event.button() == 0)
            else {
                return hover(event);
            };
            let _ = element.set_pointer_capture(event.pointer_id());
            is_dragging.set_value(true);
            drag(&event);
        };
        let grip = dial.map(|dial| {
            let top = move || {
                let pixel =
                    dial.axis.read().as_ref().map_or(0.0, |axis| axis.pixel(&dial.value.read()));
                format!("{:.1}%", 100.0 * pixel / f64::from(self.size.get().height))
            };
            view! { <div class="grip" style:top=top></div> }
        });
        view! {
            <div class="figure" node_ref=self.element
                tabindex=dial.map(|_| "0") role=dial.map(|_| "group") aria-label=dial.map(|_| "Figure. The arrow keys move its line.")
                on:pointerdown=press on:pointermove=hover
                on:lostpointercapture=move |event| {
                    if event.target() == event.current_target() {
                        is_dragging.set_value(false);
                    }
                }
                on:pointerleave=move |event| if event.pointer_type() != "touch" { self.pointed.set(None) }
                on:keydown=move |event| dial.iter().for_each(|dial| dial.press(&event))>
                <div node_ref=holder></div>
                {grip}
            </div>
        }
        .into_any()
    }
}
