//! What surrounds the views: the header, notices and dialogs.

use crate::app::{App, Change};
use crate::browser;
use crate::dialogs::{export, glossary, help, settings, tour};
use crate::ui::{
    OfferedFigures, block, button, copy_button, live, maybe, note, spread, warning, when,
};
use crate::views::{board, census, games, go, sente, walls};
use leptos::prelude::*;
use thermograph_link::{FIRST_POSITION, Link, View};
use web_sys::MouseEvent;

pub fn page(app: App) -> AnyView {
    OfferedFigures::provide();
    let opener = go::Opener::provide(app);
    let (view, is_embedded) = (app.part(|link| link.view), app.part(|link| link.embed));
    let title = app.part(|link| match link.view == View::Go {
        true => "Go".into(),
        false => link.position.chars().take(60).collect::<String>(),
    });
    Effect::new(move || document().set_title(&format!("{} · Thermograph", title.read())));
    let wording = app.part(Link::wording_in_view);
    let current = move || {
        wording.track();
        let build = match view.get() {
            View::Walls => walls::view,
            View::Sente => sente::view,
            View::Board => board::view,
            View::Census => census::view,
            View::Games => games::view,
            View::Go => go::view,
        };
        untrack(|| build(app))
    };
    live(move || match is_embedded.get() {
        true => {
            wording.track();
            untrack(|| {
                view! { <main class="embed"><h1 class="unseen">"Thermograph"</h1>{problems(app)}{walls::embedded(app)}</main> }.into_any()
            })
        }
        false => untrack(|| {
            view! { {header(app)}<main>{problems(app)}{too_long(app)}{opener.banner()}{tour::banner(app)}{live(current)}</main>{dialog(app)} }.into_any()
        }),
    })
}

/// The state after a click on a tab. The first visit's position makes no board and no grid.
fn switched(mut link: Link, view: View) -> Link {
    if view == link.view {
        return link;
    }
    link.leave_tour();
    if link.position == FIRST_POSITION && view == View::Board {
        link.set_position(board::EXAMPLE.into());
    } else if link.position == FIRST_POSITION && view == View::Games {
        link.set_position(thermograph_link::first_position_of(rules::Rules::DEFAULT));
        link.tax = math::Number::ZERO;
    } else if view == View::Games {
        link.rejoin_grid();
    }
    (link.view, link.figure) = (view, 0);
    link
}

fn header(app: App) -> AnyView {
    let tab = |(view, name): (View, &'static str)| {
        let click = move |event: MouseEvent| {
            if browser::intercept_plain_click(&event) {
                app.navigate(|link| *link = switched(link.clone(), view));
            }
        };
        // The address is needed only when the tab is about to be used, not at every slide of the tax.
        let address = RwSignal::new(switched(app.link(), view).write());
        let refresh = move || address.set(switched(app.link(), view).write());
        let current = move || app.with(|link| link.view == view).then_some("page");
        view! { <a href=move || address.get() aria-current=current on:click=click on:pointerenter=move |_| refresh() on:focus=move |_| refresh()>{name}</a> }
            .into_any()
    };
    let opener = move |label, dialog| button("", label, move || app.show(dialog, true));
    let actions = vec![
        opener("Learn", "examples"),
        view! { <button type="button" class="gear" aria-label="Settings" on:click=move |_| app.show("settings", true)>"Settings"</button> }.into_any(),
        opener("Export", "export"),
        copy_button("Copy link", move || browser::address(&app.link())),
    ];
    let views = [View::Walls, View::Sente, View::Board, View::Go, View::Games, View::Census];
    let names = ["Walls", "Sente", "Board", "Go", "Games", "Census"];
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

fn too_long(app: App) -> AnyView {
    let advice = "This is too long for a link. Reloading this tab keeps it, but its address will not open it anywhere else: copy the text to keep or share it.";
    when(move || app.is_too_long.get(), move || warning(advice))
}

/// Its name in the link, its title and its content.
type Dialog = (&'static str, &'static str, fn(App) -> AnyView);

const DIALOGS: [Dialog; 6] = [
    ("boards", "Another board", go::boards),
    ("glossary", "Glossary", glossary::panel),
    ("settings", "Settings", settings::panel),
    ("examples", "Learn", tour::gallery),
    ("export", "Export", export::panel),
    ("notation", "Notation", help::panel),
];

/// The second half of a double click on a dialog's opener lands on the dialog.
fn is_single(click: &MouseEvent) -> bool {
    click.detail() < 2
}

fn dialog(app: App) -> AnyView {
    let open = app.part(|link| DIALOGS.iter().position(|(name, ..)| link.shows(name)));
    let (view, wording) = (app.part(|link| link.view), app.part(Link::wording_in_view));
    let close = move || {
        app.change(Change::Quiet, |link| {
            DIALOGS.iter().for_each(|(name, ..)| link.show(name, false));
            (link.term, link.example_tax) = (None, None);
        })
    };
    let element = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move || match (element.get(), open.get()) {
        (Some(element), Some(_)) if !element.open() => drop(element.show_modal()),
        (Some(element), None) => element.close(),
        _ => {}
    });
    let content = move || {
        let (name, title, build) = DIALOGS[open.get()?];
        view.track();
        // Settings reads the same in every wording, and would lose its focus if it were built again.
        if name != "settings" {
            wording.track();
        }
        let heading = view! { <h2 id="dialog-title">{title}</h2> }.into_any();
        let press = move |event: MouseEvent| _ = is_single(&event).then(close);
        let closer = view! { <button type="button" on:click=press>"Close"</button> }.into_any();
        Some(block("sheet", [spread(heading, closer), untrack(|| build(app))]))
    };
    let click = move |event: MouseEvent| {
        if event.target() == event.current_target() && is_single(&event) {
            close();
        }
    };
    // The event comes late, when another dialog may have opened.
    let closed = move |_| _ = element.get_untracked().filter(|it| !it.open()).map(|_| close());
    view! { <dialog node_ref=element aria-labelledby="dialog-title" on:close=closed on:click=click>{maybe(content)}</dialog> }
        .into_any()
}
