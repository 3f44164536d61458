//! The moves that win the game.

use crate::parts::moves::move_name;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::{Failure, Request, WinningMove, WinningMoves, WinningMovesQuestion};
use diagnostics::Error;
use math::{Player, Sides};
use thermograph::Style;

impl Answerable for WinningMovesQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<WinningMoves, Failure> {
        session.solve(request, Preparation::Parts, |workspace| {
            let outcome = workspace.position.outcome(workspace.root(), &mut workspace.store)?;
            Sides::try_new(|player| {
                if outcome.is_won_by_starter(player) {
                    winning_moves(workspace, player)
                } else {
                    Ok(Vec::new())
                }
            })
        })
    }
}

fn winning_moves(workspace: &mut Workspace, player: Player) -> Result<Vec<WinningMove>, Error> {
    let root = workspace.root();
    let mut winning = Vec::new();
    for played in workspace.position.playable_moves(root, player, &mut workspace.store)? {
        if workspace.position.wins(played, player, &mut workspace.store)? {
            let to = workspace.text(played.to, Style::Plain)?;
            winning.push(WinningMove { name: move_name(workspace, root, played), to });
        }
    }
    Ok(winning)
}
