//! The moves that win the game.

use crate::focus::listed_moves;
use crate::study::Study;
use api::{WinningMove, WinningMoves};
use math::{Error, Player, Sides};
use thermograph::{Form, Move, MoveLocation, Style};

pub(crate) fn report(study: &mut Study) -> Result<WinningMoves, Error> {
    let root = study.position.root();
    let outcome = study.position.outcome(root, &mut study.store)?;
    let Sides { left, right } = Sides::try_new(|player| {
        let mut winning = Vec::new();
        if outcome.is_won_by_starter(player) {
            for played in study.position.playable_moves(root, player, &mut study.store)? {
                if study.position.wins(played, player, &mut study.store)? {
                    let to = study.position.text(played.to, Style::Plain, &mut study.store)?;
                    winning.push(WinningMove { name: name(study, played), to });
                }
            }
        }
        Ok::<_, Error>(winning)
    })?;
    Ok(WinningMoves { left, right })
}

/// The name of one move by which `player` wins `form`.
pub(crate) fn first(
    study: &mut Study,
    form: Form,
    player: Player,
) -> Result<Option<String>, Error> {
    let mut moves = listed_moves(study, form)?.0[player].clone();
    if moves.is_empty() {
        moves = study.position.playable_moves(form, player, &mut study.store)?;
    }
    for played in moves {
        if study.position.wins(played, player, &mut study.store)? {
            return Ok(Some(name(study, played)));
        }
    }
    Ok(None)
}

fn name(study: &mut Study, played: Move) -> String {
    let MoveLocation::Term { from, to } = played.location else {
        return played.action.map_or_else(|| study.label(played.to), |action| action.to_string());
    };
    match played.action_in_term {
        Some(action) => format!("{action} in {}", study.label(from)),
        None => format!("{} to {}", study.label(from), study.label(to)),
    }
}
