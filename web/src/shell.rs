//! What surrounds the views: the header, notices and dialogs.

use crate::app::{App, Dialog};
use crate::ui::*;
use crate::{board, browser, census, export, grid, help, sente, tour, walls};
use leptos::prelude::*;
use thermograph_link::{FIRST_POSITION, Link, View};
use web_sys::MouseEvent;

pub fn page(app: App) -> AnyView {
    let (view, is_embedded) = (app.part(|link| link.view), app.part(|link| link.embed));
    let title = app.part(|link| link.position.chars().take(60).collect::<String>());
    Effect::new(move || document().set_title(&format!("{} · Thermograph", title.read())));
    let current = move || {
        let build = match view.get() {
            View::Walls => walls::view,
            View::Sente => sente::view,
            View::Board => board::view,
            View::Census => census::view,
            View::Grid => grid::view,
        };
        untrack(|| build(app))
    };
    live(move || match is_embedded.get() {
        true => untrack(|| {
            view! { <main class="embed"><h1 class="unseen">"Thermograph"</h1>{problems(app)}{walls::embedded(app)}</main> }.into_any()
        }),
        false => untrack(|| {
            view! { {header(app)}<main>{problems(app)}{tour::banner(app)}{live(current)}</main>{dialog(app)} }.into_any()
        }),
    })
}

/// The state after a click on a tab. The first visit's position makes no board and no grid.
fn switched(mut link: Link, view: View) -> Link {
    if link.position == FIRST_POSITION && view == View::Board {
        link.set_position(board::EXAMPLE.into());
    } else if link.position == FIRST_POSITION && view == View::Grid {
        link.set_position(grid::example());
        link.tax = thermograph::Number::ZERO;
    }
    (link.view, link.tour) = (view, None);
    link
}

fn header(app: App) -> AnyView {
    let tab = |(view, name): (View, &'static str)| {
        let click = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                app.go(|link| *link = switched(link.clone(), view));
            }
        };
        // The address is needed only when the tab is about to be used, not at every slide of the tax.
        let address = RwSignal::new(switched(app.link(), view).write());
        let refresh = move || address.set(switched(app.link(), view).write());
        let current = move || app.with(|link| link.view == view).then_some("page");
        view! { <a href=move || address.get() aria-current=current on:click=click on:pointerenter=move |_| refresh() on:focus=move |_| refresh()>{name}</a> }
            .into_any()
    };
    let opener = move |label, dialog| button("", label, move || app.dialog.set(Some(dialog)));
    let has_figure = move || app.with(|link| link.view != View::Census);
    let actions = vec![
        opener("Examples", Dialog::Examples),
        when(has_figure, move || opener("Export", Dialog::Export)),
        copy_button("Copy link", move || browser::address(&app.link())),
    ];
    let views = [View::Walls, View::Sente, View::Board, View::Census, View::Grid];
    let names = ["Walls", "Sente", "Board", "Census", grid::RULES.description().name];
    let tabs: Vec<_> = views.into_iter().zip(names).map(tab).collect();
    view! { <header><h1>"Thermograph"</h1><nav aria-label="Views">{tabs}</nav>{block("row actions", actions)}</header> }.into_any()
}

fn problems(app: App) -> AnyView {
    maybe(move || {
        let listed: Vec<_> = app.problems.get().into_iter().map(note).collect();
        let dismiss = button("", "Dismiss", move || app.problems.set(Vec::new()));
        (!listed.is_empty()).then(|| {
            view! {
                <div class="banner warning" role="alert" data-testid="link-problem">
                    <div><strong>"This link is damaged. What could be read is shown."</strong>{listed}</div>
                    {dismiss}
                </div>
            }
            .into_any()
        })
    })
}

fn dialog(app: App) -> AnyView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move || match (element.get(), app.dialog.get()) {
        (Some(element), Some(_)) if !element.open() => drop(element.show_modal()),
        (Some(element), None) => element.close(),
        _ => {}
    });
    let content = move || {
        let (title, build): (_, fn(App) -> AnyView) = match app.dialog.get()? {
            Dialog::Examples => ("A short tour", tour::gallery),
            Dialog::Export => ("Export", export::panel),
            Dialog::Notation => ("Notation", help::panel),
        };
        let heading = view! { <h2 id="dialog-title">{title}</h2> }.into_any();
        let top = spread(heading, button("", "Close", move || app.dialog.set(None)));
        Some(block("sheet", [top, untrack(|| build(app))]))
    };
    let click = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            app.dialog.set(None);
        }
    };
    view! { <dialog node_ref=element aria-labelledby="dialog-title" on:close=move |_| app.dialog.set(None) on:click=click>{maybe(content)}</dialog> }
        .into_any()
}
