//! What can be done with a region, and all of them ranked by move value.

use super::{Study, value};
use crate::app::Change;
use crate::ui::{
    block, button, checkbox, error_or_progress, keeping_focus, maybe, note, row, span, spread,
    stack, table, text, when,
};
use leptos::prelude::*;
use thermograph_link::{Go, View};

pub fn actions(study: Study) -> AnyView {
    let (app, is_on) = (study.app, study.app.shows("losses"));
    let content = move || {
        let losses = checkbox(
            "Show what each move loses",
            move || is_on.get(),
            move |on| app.show("losses", on),
        );
        let as_game = move || {
            let Some((fight, walls)) = untrack(|| study.solved()) else { return };
            value::open(study, walls.as_game.clone().unwrap_or(fight.term()), View::Walls);
        };
        let buttons = [
            button("", "Grow region", move || value::widen(study)),
            button("", "Clear region", move || study.edit(Change::Discrete, clear)),
            button("", "Open as a game", as_game),
        ];
        block("stack snug", [losses, error_or_progress(study.losses.status), row(buttons)])
    };
    when(move || study.fight.read().is_some(), content)
}

pub fn card(study: Study) -> AnyView {
    let has_several = move || study.table.read().as_ref().is_ok_and(|it| it.regions.len() > 1);
    when(has_several, move || block("card", [maybe(move || ranking(study))]))
}

fn clear(go: &mut Go) {
    let Ok(table) = go.endgame() else { return };
    let Some(fight) = table.regions.get(go.chosen(&table)) else { return };
    go.take_marks_of(&table.before.without_region(fight.marked.first_point()));
    go.focus = None;
}

fn ranking(study: Study) -> Option<AnyView> {
    let wording = study.app.wording();
    let (fights, chosen) = (study.table.get().ok()?.regions, study.fight.get()?.name);
    let board = match study.all.fresh() {
        _ if fights.len() < 2 => return None,
        Some(board) => board,
        None => {
            return Some(stack([
                note("Ranking the regions…"),
                error_or_progress(study.all.status),
            ]));
        }
    };
    let mut order = board.hot_regions();
    order.extend(Vec::from_iter(
        (0..fights.len().min(board.regions.len())).filter(|it| !order.contains(it)),
    ));
    let line = |index: usize| {
        let (fight, region) = (&fights[index], &board.regions[index]);
        let point = Some(fight.marked.first_point());
        let name = match fight.name == chosen {
            true => span("title", format!("Region {chosen}")),
            false => button("link", format!("Region {}", fight.name), move || {
                study.edit(Change::Discrete, |go| go.focus = point)
            }),
        };
        let own = &region.thermograph;
        vec![
            name,
            text(present::go::words::move_value(own, wording)),
            text(present::go::words::count(own, wording)),
            text(present::go::words::kind(own, region.verdict, wording)),
        ]
    };
    let all = table(&["", "Move value", "Count", "Kind"], order.into_iter().map(line).collect());
    let all = view! { <div data-testid="regions">{keeping_focus("Regions", all)}</div> }.into_any();
    let to_board = move || {
        study.table.get_untracked().iter().for_each(|it| value::open(study, it.sum(), View::Board))
    };
    Some(stack([
        all,
        spread(
            note(present::go::words::totals(&board, &fights, wording)),
            button("", "Open all in Board", to_board),
        ),
    ]))
}
