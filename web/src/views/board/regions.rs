//! The regions in the order written, and the ways to add more.

use super::terms::{Terms, slip};
use super::tile::tile;
use crate::app::{App, Job};
use crate::ui::{
    self, Dial, block, button, complaint, disclosure, live, maybe, note, row, span, text_field,
    when,
};
use api::{Board, Failure};
use leptos::html::Div;
use leptos::prelude::*;
use math::Number;
use thermograph_reactive::Derived;
use web_sys::MouseEvent;

const LISTED: usize = 35;
const MOST_SWITCHES: i64 = 200;

pub fn card(app: App, terms: Terms, job: Job<Board>, dial: Dial) -> AnyView {
    let invitation = move || note("The board is empty. Add its first region, such as {3|-1}.");
    // Under a position that does not read, the tiles stay only as part of a stale result.
    let is_shown = move || terms.reads() || job.report.read().is_some();
    let count = Derived::new(move || if is_shown() { terms.texts.read().len() } else { 0 });
    let has_regions = move || count.get() > 0;
    let slider = when(has_regions, move || dial.slider("Tax", "Exact tax"));
    let environment =
        disclosure("switches", "Add an environment of switches", move || environment(app, terms));
    let forms = block("row spread top", [adder(app, terms), environment]);
    let invitation = when(move || terms.is_empty(), invitation);
    ui::card("Regions", [invitation, strip(app, terms, job, dial, count), slider, forms])
}

fn strip(app: App, terms: Terms, job: Job<Board>, dial: Dial, count: Derived<usize>) -> AnyView {
    let element = NodeRef::<Div>::new();
    let in_full = app.shows("regions");
    let refusal = RwSignal::new(None);
    let tell = move |done: Result<(), Failure>| refusal.set(done.err().map(|it| it.cause));
    Effect::new(move || {
        terms.texts.track();
        refusal.set(None);
    });
    let remove = move |index: usize| {
        // Any other button stays, for the region that moves up.
        if index + 1 == count.get_untracked() {
            element.get_untracked().map(|element| element.focus());
        }
        tell(terms.remove(index));
    };
    let tiles = live(move || {
        let count = count.get();
        let listed = if in_full.get() { count } else { count.min(LISTED) };
        let tile = |index| {
            let copy = button("link", "Copy", move || tell(terms.copy(index)));
            let actions = row([copy, remover(move || remove(index))]);
            untrack(|| tile(terms, job, index, dial, actions))
        };
        let all = || {
            button("link", format!("Show all {count} regions"), move || app.show("regions", true))
        };
        block("strip", (0..listed).map(tile).chain((listed < count).then(all)))
    });
    let class = move || if job.status.is_stale() { "tiles stale" } else { "tiles" }.to_string();
    view! {
        <div node_ref=element class=class role="group" aria-label="Regions" tabindex="-1" inert=move || !terms.reads()>
            {tiles}<div data-about-draft="">{complaint(refusal)}</div>
        </div>
    }
    .into_any()
}

/// The second half of a double click would remove the region that has just moved up.
fn remover(remove: impl Fn() + 'static) -> AnyView {
    let click = move |event: MouseEvent| _ = (event.detail() != 2).then(&remove);
    view! { <button type="button" class="link" on:click=click>"Remove"</button> }.into_any()
}

fn adder(app: App, terms: Terms) -> AnyView {
    let typed = app.draft("region", "");
    let refused = RwSignal::new(None::<(String, Failure)>);
    let add = move || {
        let text = typed.get_untracked();
        let failure = terms.add(&text).err();
        if failure.is_none() {
            typed.set(String::new());
        }
        refused.set(failure.map(|failure| (text, failure)));
    };
    let mend = move |fixed| {
        typed.set(fixed);
        add();
    };
    Effect::new(move || {
        terms.texts.track();
        refused.set(None);
    });
    let error = maybe(move || {
        let (text, failure) = refused.get().filter(|(text, _)| *text == *typed.read())?;
        Some(slip(&text, &failure, mend))
    });
    let field = text_field("New region", "{3|-1}", typed, add);
    let form =
        [field, button("", "Add region", add), button("", "Clear board", move || terms.clear())];
    block("stack snug adder", [block("row form", form), error])
}

fn environment(app: App, terms: Terms) -> AnyView {
    let (step, top) = (app.draft("step", "1"), app.draft("top", "4"));
    let complaint = RwSignal::new(None);
    let add = move || {
        let switches = switches(&step.get_untracked(), &top.get_untracked());
        let added = switches.and_then(|it| terms.add(&it.join(" + ")).map_err(|it| it.cause));
        complaint.set(added.err());
    };
    let (step, top) = (text_field("Step δ", "", step, add), text_field("Top t", "", top, add));
    let form = [step, top, button("", "Add switches", add)];
    let said = live(move || match complaint.get() {
        Some(cause) => span("complaint", cause),
        None => note("Adds ±δ, ±2δ, …, ±t."),
    });
    let said = view! { <div data-about-draft="">{said}</div> }.into_any();
    block("narrow", [block("row form", form), said])
}

fn switches(step: &str, top: &str) -> Result<Vec<String>, String> {
    let read = |text: &str, name: &str| {
        let number = syntax::read_number(&text).ok().filter(Number::is_positive);
        number.ok_or_else(|| format!("{name} must be a number above 0, such as 1/2."))
    };
    let (step, top) = (read(step, "δ")?, read(top, "t")?);
    match top.checked_div(&step).and_then(|count| count.to_i64()) {
        Some(count @ ..=MOST_SWITCHES) => {
            Ok((1..=count).map(|times| format!("±{}", &step * Number::from(times))).collect())
        }
        _ => Err(format!("t must be a whole multiple of δ, and at most {MOST_SWITCHES} times it.")),
    }
}
