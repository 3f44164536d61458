//! The page. It holds no game theory: it keeps a link, asks the worker, and shows reports.

mod app;
mod browser;
mod dialogs;
mod shell;
mod ui;
mod views;

/// The worker loads this same module, so that the code they share is downloaded once.
fn main() {
    if web_sys::window().is_none() {
        return thermograph_wasm::serve();
    }
    std::panic::set_hook(Box::new(|panic| app::boot::report_crash(&panic.to_string())));
    leptos::mount::mount_to_body(|| shell::page(app::App::new()));
}
