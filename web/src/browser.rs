//! The clipboard, downloads and other things that only the browser can do.

use leptos::prelude::{document, location, set_timeout, window};
use present::Scene;
use rules::Cell;
use std::time::Duration;
use thermograph_link::Link;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlAnchorElement};
use web_sys::{HtmlCanvasElement, HtmlImageElement, Url};

/// The whole address of `link`.
pub fn address(link: &Link) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}{}", here.split('#').next().unwrap_or_default(), link.write())
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Tells `done` whether it worked. Pages served without HTTPS have no clipboard.
pub fn copy(text: &str, done: impl Fn(bool) + Clone + 'static) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return done(false);
    }
    let [copied, refused] = [true, false].map(|worked| {
        let done = done.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |_| done(worked))
    });
    let _ = clipboard.write_text(text).then2(&copied, &refused);
    copied.forget();
    refused.forget();
}

fn object_url(text: &str, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob =
        Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let expired = url.clone();
    set_timeout(move || drop(Url::revoke_object_url(&expired)), Duration::from_secs(60));
    Ok(url)
}

fn save(name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

pub fn download(name: &str, media_type: &str, text: &str) {
    complain(object_url(text, media_type).and_then(|url| save(name, &url)));
}

/// Has the browser draw the scene's SVG, at three times its size.
pub fn download_png(name: String, scene: &Scene) {
    let (width, height) = (3 * scene.size().width, 3 * scene.size().height);
    let draw = move |image: &HtmlImageElement| {
        let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        let (width, height) = (width.into(), height.into());
        context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)?;
        save(&name, &canvas.to_data_url()?)
    };
    complain(HtmlImageElement::new().and_then(|image| {
        let loaded = image.clone();
        image.set_onload(Some(
            Closure::once_into_js(move || complain(draw(&loaded))).unchecked_ref(),
        ));
        image.set_src(&object_url(&scene.svg(), "image/svg+xml")?);
        Ok(())
    }));
}

fn complain(result: Result<(), JsValue>) {
    if result.is_err() {
        let _ = window().alert_with_message("The browser would not make this file.");
    }
}

/// Sets or clears an attribute of the root element, for scripts that wait for the page to settle.
pub fn flag(name: &str, is_set: bool) {
    document().document_element().map(|root| root.toggle_attribute_with_force(name, is_set));
}

/// Stops a click on a link from navigating, unless it asks for another tab or window.
pub fn intercept_plain_click(event: &web_sys::MouseEvent) -> bool {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
    if is_plain {
        event.prevent_default();
    }
    is_plain
}

/// Whether this browser has the mark `key`. One that keeps nothing has none.
pub fn remembers(key: &str) -> bool {
    let storage = window().local_storage().ok().flatten();
    storage.is_some_and(|it| it.get_item(key).is_ok_and(|mark| mark.is_some()))
}

pub fn remember(key: &str, is_set: bool) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = if is_set { storage.set_item(key, "1") } else { storage.remove_item(key) };
    }
}

/// Scrolls the first match of `selector` to the top of the window, unless `goal` is all in sight.
pub fn scroll_to(selector: &str, goal: &str) -> Option<()> {
    let find = |selector| document().query_selector(selector).ok().flatten();
    let is_cut =
        find(goal)?.get_bounding_client_rect().bottom() > window().inner_height().ok()?.as_f64()?;
    is_cut.then(|| find(selector)).flatten().map(|it| it.scroll_into_view())
}

/// Where an arrow key leads from `cell`, if `key` is one. It may be past the far edge.
pub fn cell_after_arrow_key(key: &str, (row, column): Cell) -> Option<Cell> {
    Some(match key {
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        _ => return None,
    })
}
