//! Terms of art: each opens its definition, with an example to try.

use crate::app::{App, Change, Job};
use crate::ui::{
    Dial, Frame, block, button, game, live, maybe, moving_picture, note, stack, term, text,
};
use api::{Focus, Request, Walls, WallsQuestion};
use leptos::prelude::*;
use math::{Number, Player};
use model::corners::corner_heights;
use present::Size;
use present::figures::{self, WallsOptions};
use present::words::{self, GLOSSARY, Term};
use thermograph_link::Link;
use thermograph_reactive::Derived;

/// Two of these fit side by side in the dialog, and one on a phone.
const FIGURE: Size = Size { width: 330, height: 250 };

pub fn panel(app: App) -> AnyView {
    let wording = app.wording();
    let chosen = app.part(|link| link.term.as_deref().and_then(Term::find).unwrap_or(&GLOSSARY[0]));
    let entry = live(move || {
        let term = chosen.get();
        let heading = view! { <h3>{term.title}</h3><p data-testid="definition">{term.definition(wording)}</p> };
        stack([block("words", [heading.into_any()]), untrack(|| example(app, term))])
    });
    let others = GLOSSARY.iter().map(|it| term(it.key, it.title));
    let index =
        view! { <nav class="row index" aria-label="All terms">{others.collect::<Vec<_>>()}</nav> };
    block("stack glossary", [entry, index.into_any()])
}

fn example(app: App, term: &'static Term) -> AnyView {
    let wording = app.wording();
    let mut request =
        Request::new(term.example, WallsQuestion::with_tree(Focus::default(), Vec::new()));
    request.komaster = Some(Player::Left);
    let job = Job::<Walls>::new(app, move || Some(request.clone()));
    let tax = Derived::new(move || {
        let chosen = app.with(|link| link.example_tax.clone());
        chosen.or_else(|| term.tax.parse().ok()).unwrap_or_default()
    });
    let options = move |reach| {
        let mut options = WallsOptions::new(FIGURE);
        (options.reach, options.is_live) = (Some(reach), true);
        options.construction = term.key == "scaffold";
        options
    };
    let corners = Derived::new(move || {
        job.report.get().map(|it| corner_heights(&it.thermograph).collect()).unwrap_or_default()
    });
    let set = Callback::new(move |tax: Number| {
        app.change(Change::Quiet, |link| link.example_tax = Some(tax))
    });
    let dial = Dial::new(tax, corners, set, move |reach| {
        Some(figures::walls_axis(&*job.report.get()?, &options(reach), wording))
    });
    let figure = Frame::fixed(FIGURE).show_unoffered(dial, move || {
        Some(figures::walls(
            &*job.report.get()?,
            &options(dial.axis.get()?.high().clone()),
            wording,
        ))
    });
    let tree = moving_picture(dial, move || {
        Some(figures::tree(job.report.get()?.tree.as_ref()?, FIGURE, Player::Right, wording))
    });
    let reading = maybe(move || {
        Some(note(words::walls::at_tax(&*job.report.get()?, &tax.read(), wording).to_string()))
    });
    let open = button("link", "Open this example", move || {
        app.navigate(|link| {
            *link =
                Link { tax: tax.get_untracked(), wording: link.wording, ..Link::to(term.example) }
        })
    });
    let caption =
        [text("Example: "), game(term.example), text(format!(". {} ", term.remark(wording))), open];
    let slider = dial.slider("Example’s tax", "Example’s exact tax");
    block(
        "example",
        [block("", caption), block("duo", [figure, tree]), slider, block("reading", [reading])],
    )
}
