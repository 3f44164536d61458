//! Choosing the pool. A census can be long, so it waits for Run.

use crate::app::App;
use crate::job::Status;
use crate::reactive::Derived;
use crate::sente::movers;
use crate::ui::*;
use leptos::prelude::*;
use std::sync::Arc;
use thermograph_link::Link;
use thermograph_report::Field;
use thermograph_report::census::{PRESETS, Pool};

const PRESET_CELLS: usize = 10;

fn texts_of(link: &Link) -> [String; 3] {
    [&link.template, &link.ranges, &link.orderings].map(String::clone)
}

fn place(field: Field) -> usize {
    [Field::Ranges, Field::Orderings].iter().position(|&it| it == field).map_or(0, |at| at + 1)
}

pub fn card(app: App, status: Status) -> AnyView {
    let (in_link, cells) = (app.part(texts_of), app.part(|link| link.cells));
    let drafts = in_link.get_untracked().map(RwSignal::new);
    Effect::new(move || {
        drafts.into_iter().zip(in_link.get()).for_each(|(draft, text)| draft.set(text))
    });
    let start = move |texts: [String; 3], cells: Option<usize>| {
        app.go(|link| {
            [link.template, link.ranges, link.orderings] = texts;
            (link.cells, link.table) = (cells, Link::first_table());
        });
        status.retry();
    };
    let run = move || start(drafts.map(|draft| draft.get_untracked()), None);
    let preset_texts = |index: usize| {
        PRESETS.get(index).map(|it| [it.template, it.ranges, it.orderings].map(String::from))
    };
    let chosen = move || match cells.get() {
        Some(_) => Some(PRESETS.len()),
        None => (0..PRESETS.len()).find(|&index| preset_texts(index) == Some(in_link.get())),
    };
    let choose = move |index| match preset_texts(index) {
        Some(texts) => start(texts, None),
        None => start(in_link.get_untracked(), Some(PRESET_CELLS)),
    };
    let regions = format!("{} regions", crate::grid::RULES.description().name);
    let titles = PRESETS.iter().map(|preset| preset.title.into()).chain([regions]);

    let is_grids = Derived::new(move || cells.read().is_some());
    let fields = live(move || {
        if is_grids.get() {
            let sizes = (1..=Pool::MAX_CELLS).map(|size| size.to_string()).collect();
            let choose = move |index: usize| start(in_link.get_untracked(), Some(index + 1));
            let sizes = choices("Most cells", sizes, move || cells.get()?.checked_sub(1), choose);
            let what =
                note("Each connected region, once up to symmetry, is taken as the follow-up.");
            row([toned("name", "Most cells"), sizes, what])
        } else {
            let template = text_field("Template", "{20|{b|c}}", drafts[0], run);
            let ranges = text_field("Ranges", "b in 0..8; c in 0..4 step 1/2", drafts[1], run);
            let orderings = text_field("Orderings", "optional: b > c", drafts[2], run);
            block("row form pool", [template, ranges, orderings, button("primary", "Run", run)])
        }
    });
    let texts = Texts {
        read: Arc::new(move |field| in_link.get()[place(field)].clone()),
        write: Arc::new(move |field, fixed| {
            drafts[place(field)].set(fixed);
            run();
        }),
    };
    let top = spread(choices("Presets", titles.collect(), chosen, choose), movers(app));
    block("card stack", [top, fields, trouble_with(status, super::METER, Some(texts))])
}
