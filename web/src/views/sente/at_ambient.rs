//! Answering and taking the switch, side by side, at the ambient that is set.

use super::studied_move::StudiedMove;
use crate::ui::{Dial, block, card_under, game, live, maybe, note, player_name, stack, stat, text};
use api::{AmbientMove, Answered, AtAmbient};
use leptos::prelude::*;
use math::{Number, Player};
use present::Wording;
use present::words::{self, Sentence, move_label};

pub fn card(studied: StudiedMove, dial: Dial, wording: Wording) -> AnyView {
    let title =
        live(move || text(format!("Against the switch ±{}", wording.number(&dial.value.read()))));
    let comparison = maybe(move || {
        studied.with(|sente, follow_up| {
            let answered = follow_up.answered.as_ref()?;
            Some(comparison(answered, sente.mover, &dial.value.get(), wording))
        })
    });
    card_under(title, vec![comparison])
}

fn comparison(answered: &Answered, mover: Player, ambient: &Number, wording: Wording) -> AnyView {
    let [answering, switching] = answered.at_ambient(mover, ambient);
    let preference = words::sente::preference(&answering, wording);
    let columns = [
        column(Sentence::new("answers"), "answering", &answering, wording),
        column(Sentence::new("takes the ").mention("switch"), "switching", &switching, wording),
    ];
    let mut lines = vec![block("pair", columns)];
    if answered.is_cut {
        lines.push(note("In so large a sum, only the first move of each line is shown."));
    }
    let preference = view! { <p class="title" data-testid="better">{preference}</p> };
    vec![preference.into_any(), stack(lines)].into_any()
}

/// One way to start, with its result and its moves. `action` says what the starter does.
fn column(action: Sentence, test_id: &str, line: &AtAmbient, wording: Wording) -> AnyView {
    let starter = line.moves.first().map_or("", |&(player, _)| wording.name(player));
    let name = Sentence::new(format!("{starter} ")).then(action);
    let result = stat(name, "", test_id, &line.result);
    let moves = line.moves.iter().map(|(player, made)| ledger_entry(*player, made, wording));
    block("side", [result, block("ledger", moves)])
}

fn ledger_entry(player: Player, made: &AmbientMove, wording: Wording) -> AnyView {
    let (verb, object) = match made {
        AmbientMove::Local(label) => (" to ", move_label(label)),
        AmbientMove::Switch(score) => (" takes ", wording.number(score)),
    };
    block("", [player_name(player), text(verb), game(object)])
}
