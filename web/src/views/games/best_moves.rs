//! The list of the best moves at the tax.

use super::canvas::Canvas;
use super::play::make;
use crate::app::Change;
use crate::ui::{
    block, button, glossed_note, keeping_focus, live, maybe, muted, note, player_class, span,
};
use leptos::prelude::*;
use math::Player;
use present::words::Sentence;
use rules::Action;
use thermograph_reactive::Derived;

const LISTED_MOVES: usize = 6;

/// For each player, the moves that are drawn. Choosing one plays it.
pub fn list(canvas: Canvas) -> AnyView {
    let wording = canvas.app.wording();
    let in_full = canvas.app.shows("moves");
    let side = move |player: Player| {
        maybe(move || {
            let (report, tax) = (canvas.job.fresh(), canvas.dial.value.get());
            let best = report.iter().flat_map(|it| it.walls.best_actions(&tax));
            let own = Vec::from_iter(best.filter(|action| action.player == player));
            let wins = report.as_ref().is_some_and(|it| it.walls.at_tax(player, &tax).wins);
            let foremost = report.as_ref().map_or(0, |it| it.walls.at_tax(player, &tax).best.len());
            let play = |(index, &action): (usize, &Action)| {
                let name = action.to_string();
                let class = if index < foremost && foremost < own.len() {
                    "small foremost"
                } else {
                    "small"
                };
                view! { <button type="button" class=class data-testid="best-action" data-value=name.clone() on:click=move |_| make(canvas, Change::Discrete, action)>{name.clone()}</button> }.into_any()
            };
            let title = if wins { " wins by" } else { "’s best" };
            let mut parts =
                vec![span(player_class(player), format!("{}{title}", wording.name(player)))];
            let listed = if in_full.get() { own.len() } else { LISTED_MOVES };
            parts.extend(own.iter().take(listed).enumerate().map(play));
            let can_move = report.as_ref().map(|it| !it.walls.options[player].is_empty());
            let why = |can_move: bool| {
                if !can_move {
                    "there is no move"
                } else if tax.is_zero() {
                    "every move loses"
                } else {
                    "no move is worth the tax"
                }
            };
            let needs_why = own.is_empty() || (tax.is_zero() && !wins);
            let unlisted = own.len().saturating_sub(listed);
            parts.extend((unlisted > 0).then(|| {
                button("link", format!("and {unlisted} more"), move || {
                    canvas.app.show("moves", true)
                })
            }));
            parts.extend(can_move.filter(|_| needs_why).map(|it| muted(why(it))));
            Some(block(player.pick("row best for-left", "row best for-right"), parts))
        })
    };
    let is_taxed = Derived::new(move || !canvas.dial.value.get().is_zero());
    let is_playing = canvas.app.part(|link| link.tool.is_some());
    let legend = live(move || match (is_taxed.get(), is_playing.get()) {
        (false, _) => block("bold-key", [note("The moves in bold win by the most.")]),
        (true, false) => glossed_note(
            Sentence::new("Each move now costs the ")
                .mention("tax")
                .say(". Set it to 0 to see who wins."),
        ),
        (true, true) => glossed_note(
            Sentence::new("Each number on the picture is what that move loses at this ")
                .mention("tax")
                .say(". Set it to 0 to see who wins."),
        ),
    });
    keeping_focus(
        "Best moves",
        block("stack snug", Player::BOTH.map(side).into_iter().chain([legend])),
    )
}
