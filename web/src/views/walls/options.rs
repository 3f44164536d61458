//! The list of options, each with the taxes at which it holds the wall.

use crate::app::App;
use crate::ui::{
    block, button, checkbox, choices, disclosure, keeping_focus, maybe, miniature, muted, note,
    paragraph, player_name, row, span, spread, stack, when,
};
use crate::views::shared::plot::Plot;
use api::Walls;
use leptos::prelude::*;
use math::{Interval, Player};
use present::figures;
use present::words::move_label;
use present::words::{self, Sentence};
use thermograph_reactive::{Derived, unsubscribe_on_cleanup};

/// More options than this a side are listed on demand, those that reach the wall and win first.
const LISTED: usize = 8;

pub fn fold(app: App, plot: Plot) -> AnyView {
    let can_build = move || plot.report.get().is_some_and(|walls| walls.construction.is_some());
    let start = move || app.navigate(|link| link.construction_stage = Some(0));
    let build = when(can_build, move || button("small", "Build it", start));
    block(
        "with-action",
        [disclosure("built", "How the walls are built", move || content(app, plot)), build],
    )
}

fn switches(app: App) -> AnyView {
    let below_zero = move |on| {
        app.navigate(|link| {
            // The options become the canonical form's, so a path through the written ones is lost.
            if !link.focus.canonical {
                link.close_options();
            }
            link.set_below_zero(on);
        });
    };
    let construction = move |on| app.navigate(|link| link.construction = on);
    row([
        checkbox("Construction", move || app.with(|link| link.construction), construction),
        checkbox("Below zero", move || app.with(|link| link.focus.below_zero), below_zero),
    ])
}

fn content(app: App, plot: Plot) -> AnyView {
    let choose = move |index| {
        app.navigate(|link| {
            link.close_options();
            link.focus.canonical = index == 1;
            link.set_below_zero(link.focus.below_zero && link.focus.canonical);
        });
    };
    let chosen =
        move || Some(app.with(|link| usize::from(link.focus.canonical || link.focus.below_zero)));
    let form = choices("Form", vec!["As written".into(), "Canonical".into()], chosen, choose);
    let in_full = app.shows("options");
    let list = maybe(move || Some(list(app, plot, &*plot.report.get()?, in_full)));
    stack([spread(form, switches(app)), keeping_focus("Options", list), paragraph("note", terms())])
}

fn terms() -> Sentence {
    let wall = Sentence::new("Each player’s ").term("wall", "wall").say(" follows their ");
    let mast =
        wall.term("scaffold", "scaffold").say(" from the ").term("stop", "stop").say(" up to the ");
    mast.term("mast", "mast")
        .say(". The ")
        .term("canonical", "canonical form")
        .say(" has the same walls.")
}

fn ranges(walls: &Walls, player: Player, index: usize) -> &[Interval] {
    walls.construction.as_ref().map_or(&[], |it| &it.scaffolds[player].contributions[index].best)
}

fn list(app: App, plot: Plot, walls: &Walls, in_full: Derived<bool>) -> AnyView {
    let wording = app.wording();
    let mut parts = Vec::new();
    for player in Player::BOTH {
        let mut order = Vec::from_iter(0..walls.options[player].len());
        order.sort_by_key(|&index| {
            (ranges(walls, player, index).is_empty(), !walls.options[player][index].wins)
        });
        let listed = if in_full.get() || order.len() <= LISTED + 1 { order.len() } else { LISTED };
        parts.extend(order[..listed].iter().map(|&index| item(app, plot, walls, player, index)));
        if listed < order.len() {
            let label = format!(
                "Show all {} of {player}’s options",
                order.len(),
                player = wording.name(player)
            );
            parts.push(button("link", label, move || app.show("options", true)));
        }
    }
    for (label, value) in &walls.hidden_numbers {
        parts.push(note(format!("{label} is really the number {}.", wording.number(value))));
    }
    if walls.pruned {
        parts.push(note("Moves with a smaller incentive than another are left out. They cannot change the walls."));
    }
    match &walls.construction {
        None if walls.ko.is_some() => parts.push(note(match walls.thermograph.is_exact() {
            true => "A player has no move here that can be carried through, so there is no pair of scaffolds to draw.",
            false => "The scaffolds are known only within a band, so they are not drawn.",
        })),
        None => {
            parts.push(note("The recursion stops at a number: both of its walls are the mast."))
        }
        Some(it) if Player::BOTH.iter().any(|&player| !it.scaffolds[player].bends.is_empty()) => {
            let legend =
                ["◆ handover: the best option changes", "○ inherited: the option’s own wall bends"];
            parts.push(block("words legend", legend.map(muted)));
        }
        Some(_) => {}
    }
    block("options", parts)
}

fn item(app: App, plot: Plot, walls: &Walls, player: Player, index: usize) -> AnyView {
    let wording = app.wording();
    let (key, pointed, depth) =
        (figures::option_key(player, index), plot.frame.pointed, walls.trail.len() - 1);
    let open = move || {
        // The index belongs to the list on show, which may be of another position by now.
        if !untrack(|| plot.status.is_fresh()) {
            return;
        }
        pointed.set(None);
        app.navigate(|link| {
            link.focus.path.truncate(depth);
            link.focus.path.push((player, index));
            link.construction_stage = link.construction_stage.map(|_| 0);
        });
    };
    let label = move_label(&walls.options[player][index].label);
    let name = button(player.pick("link game left", "link game right"), label, open);
    let drawing = walls.options[player][index].diagram.as_ref().map(miniature);
    let wins = walls.options[player][index].wins.then(|| span("wins", "wins at tax 0"));
    let played = walls.options[player][index].action_in_term.map(|it| format!("by {it}"));
    let facts = played
        .into_iter()
        .chain(words::options::standing(walls, player, index, wording))
        .map(muted);
    let class = move || {
        unsubscribe_on_cleanup();
        if pointed.get() == Some(key) { "option lit" } else { "option" }.to_string()
    };
    view! {
        <div class=class data-testid="option"
            on:pointerenter=move |_| pointed.set(Some(key)) on:pointerleave=move |_| pointed.set(None)
            on:focusin=move |_| pointed.set(Some(key)) on:focusout=move |_| _ = pointed.try_set(None)>
            {player_name(player)}{drawing}{name}{block("facts", wins.into_iter().chain(facts))}
        </div>
    }
    .into_any()
}
