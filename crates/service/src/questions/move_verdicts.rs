//! Which of a player's moves in a diagram win, without its value.

use crate::effort::WHOLE_BUDGET;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::{Failure, MoveVerdict, MoveVerdictsQuestion, Request};
use diagnostics::Error;
use math::Player;

const EFFORT_FOR_ALL_MOVES: u32 = WHOLE_BUDGET / 3;
/// The effort for each open move, round by round, so that a hard move does not starve the easy ones.
const ROUNDS: [u32; 4] = [2, 10, 50, EFFORT_FOR_ALL_MOVES];

impl Answerable for MoveVerdictsQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Vec<MoveVerdict>, Failure> {
        let mover = request.question.mover;
        session.solve(request, Preparation::Read, |workspace| {
            let mut verdicts = Vec::new();
            if workspace.position.diagram(workspace.root()).is_some() {
                workspace.attempt(EFFORT_FOR_ALL_MOVES, |workspace| {
                    judge_moves(workspace, mover, &mut verdicts)
                })?;
            }
            Ok(verdicts)
        })
    }
}

/// All the moves are searched in one store, so that each gains from what the others have found.
fn judge_moves(
    workspace: &mut Workspace,
    mover: Player,
    verdicts: &mut Vec<MoveVerdict>,
) -> Result<(), Error> {
    let root = workspace.root();
    let Workspace { position, store, .. } = workspace;
    let mut options = Vec::new();
    for played in position.moves(root, mover, store)? {
        if let Some(action) = played.action {
            verdicts.push(MoveVerdict { action, wins: None });
            options.push(played.to);
        }
    }
    for effort in ROUNDS {
        for (verdict, &option) in verdicts.iter_mut().zip(&options) {
            if verdict.wins.is_none() {
                let reply = store.attempt(effort, |store| {
                    position.start_by_search(option, mover.opponent(), store)
                })?;
                verdict.wins = reply.map(|reply| !reply.wins);
            }
        }
    }
    Ok(())
}
