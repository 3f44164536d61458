//! The list of the best moves at the tax.

use super::canvas::Canvas;
use super::play::make_users_move;
use crate::ui::{
    block, button, glossed_note, keeping_focus, live, muted, note, nothing, player_class, span,
};
use api::BestActions;
use leptos::prelude::*;
use math::{Number, Player};
use model::games::best_moves::{excuse, is_bold, listed_count, title};
use model::games::solving::mover;
use model::games::turns::user_may_move;
use present::words::Sentence;
use rules::Action;
use thermograph_reactive::Derived;

/// The link shows this name while the lists are not cut short.
const ALL_MOVES: &str = "moves";

/// For each player, the moves that are drawn. Choosing one plays it, unless it is the computer's.
pub fn list(canvas: Canvas) -> AnyView {
    let shows_all = canvas.app.shows(ALL_MOVES);
    let [left, right] =
        Player::BOTH.map(|player| live(move || players_row(canvas, player, shows_all.get())));
    keeping_focus("Best moves", block("stack snug", [left, right, legend(canvas)]))
}

fn players_row(canvas: Canvas, player: Player, shows_all: bool) -> AnyView {
    let is_searched = canvas.search.stands_in.get();
    let takes_turns = is_searched || canvas.app.with(|link| link.games.computer.is_some());
    if takes_turns && canvas.app.with(mover) == Some(player.opponent()) {
        return nothing();
    }
    let tax = if is_searched { Number::ZERO } else { canvas.dial.value.get() };
    let best = if is_searched {
        let findings = canvas.search.findings.read();
        canvas.diagram.read().as_ref().and_then(|diagram| findings.best_actions(diagram, player))
    } else {
        canvas.job.fresh().map(|report| report.walls.best_actions_of(player, &tax))
    };
    let wins = best.as_ref().is_some_and(|best| best.wins);
    let mut parts = vec![span(player_class(player), title(player, wins, canvas.app.wording()))];
    if let Some(best) = best {
        parts.extend(move_buttons(canvas, &best, shows_all));
        parts.extend(excuse(&best, &tax).map(muted));
    } else if is_searched {
        let is_waiting = canvas.search.winner.status.is_waiting.get();
        parts.push(muted(if is_waiting { "not known yet" } else { "not known" }));
    }
    block(player.pick("row best for-left", "row best for-right"), parts)
}

fn move_buttons(canvas: Canvas, best: &BestActions, shows_all: bool) -> Vec<AnyView> {
    let (listed, unlisted) = best.actions.split_at(listed_count(best, shows_all));
    let mut buttons = Vec::new();
    for (index, &action) in listed.iter().enumerate() {
        buttons.push(move_button(canvas, action, is_bold(best, index)));
    }
    if !unlisted.is_empty() {
        let show_all = move || canvas.app.show(ALL_MOVES, true);
        buttons.push(button("link", format!("and {} more", unlisted.len()), show_all));
    }
    buttons
}

fn move_button(canvas: Canvas, action: Action, is_bold: bool) -> AnyView {
    let class = if is_bold { "small foremost" } else { "small" };
    let is_out_of_turn =
        move || canvas.app.with(|link| !user_may_move(link, action.player)).to_string();
    view! {
        <button
            type="button"
            class=class
            data-testid="best-action"
            data-value=action.to_string()
            aria-disabled=is_out_of_turn
            on:click=move |_| make_users_move(canvas, action)
        >
            {action.to_string()}
        </button>
    }
    .into_any()
}

/// The search stops at one winning move, and goes through the others only for the player to move.
fn about_other_moves(canvas: Canvas) -> Option<&'static str> {
    let findings = canvas.search.findings.read();
    let Some(player) = canvas.app.with(|link| link.tool) else {
        Player::BOTH.into_iter().find_map(|player| findings.winning_action(player))?;
        return Some("Other moves may win too. Choose Play to see which.");
    };
    if canvas.search.verdicts.status.is_waiting.get() {
        return Some("Searching the other moves…");
    }
    let verdicts = findings.all_verdicts(canvas.diagram.read().as_ref()?, player);
    let has_open_move = verdicts.iter().any(|verdict| verdict.wins.is_none());
    if has_open_move && !canvas.search.winner.status.is_waiting.get() {
        return Some("A move with only a dot is not known to win or to lose.");
    }
    findings.winning_action(player.opponent())?;
    Some("The other player may have more winning moves.")
}

fn legend(canvas: Canvas) -> AnyView {
    let is_taxed = Derived::new(move || !canvas.dial.value.get().is_zero());
    let is_playing = canvas.app.part(|link| link.tool.is_some());
    live(move || {
        if canvas.search.stands_in.get() {
            return note(about_other_moves(canvas).unwrap_or_default());
        }
        if !is_taxed.get() {
            return block("bold-key", [note("The moves in bold win by the most.")]);
        }
        let opening = if is_playing.get() {
            "Each number on the picture is how much worse that move is than the best, at this "
        } else {
            "These moves are best when each move costs the "
        };
        glossed_note(Sentence::new(opening).mention("tax").say(". Set it to 0 to see who wins."))
    })
}
