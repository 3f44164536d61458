//! The page. It holds no game theory: it keeps a link, asks the worker, and shows answers.

mod app;
mod browser;
mod dialogs;
mod shell;
mod ui;
mod views;

fn main() {
    std::panic::set_hook(Box::new(|panic| app::boot::report_crash(&panic.to_string())));
    leptos::mount::mount_to_body(|| shell::page(app::App::new()));
}
