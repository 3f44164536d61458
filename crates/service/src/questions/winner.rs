//! Who wins, and by which move, without the value.

use crate::effort::{WHOLE_BUDGET, granted_budget};
use crate::label_lengths::LONG_LABEL;
use crate::parts::moves::move_name;
use crate::parts::starts::{Contest, Starts};
use crate::parts::summary::notices;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::{Failure, Opening, PartialResult, Progress, Request, Start, Winner, WinnerQuestion};
use diagnostics::Error;
use math::{Player, Sides};
use thermograph::Style;

/// The effort for choosing the move of a player who loses.
const STUBBORN_MOVE_EFFORT: u32 = WHOLE_BUDGET / 20;

impl Answerable for WinnerQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Winner, Failure> {
        let starter = &request.question.starter;
        let starters = if starter.is_some() { starter.as_slice() } else { &Player::BOTH };
        let budget = granted_budget(request.budget);
        session.solve(request, Preparation::Read, |workspace| {
            let form = workspace.root();
            let contest =
                Contest { form, starters, budget, have_values_failed: false, on_settled: report };
            let starts = contest.settle(workspace)?;
            // The search may have spent all, and writing the moves down is charged too.
            workspace.store.set_budget(budget);
            Ok(Winner {
                starts: described(workspace, &starts)?,
                read_as: workspace.position.label(form, LONG_LABEL, &mut workspace.store),
                notices: notices(&workspace.position),
            })
        })
    }
}

fn report(workspace: &mut Workspace, starts: &Starts) {
    if let Some(listener) = workspace.listener.clone()
        && let Ok(starts) = described(workspace, starts)
    {
        listener(Progress::Partial(PartialResult::Starts(Box::new(starts))));
    }
}

fn described(workspace: &mut Workspace, starts: &Starts) -> Result<Sides<Option<Start>>, Error> {
    Sides::try_new(|starter| {
        let Some(start) = starts[starter] else { return Ok(None) };
        let mut played = start.winning_move;
        if !start.wins {
            let root = workspace.root();
            let Workspace { position, store, .. } = workspace;
            played = store
                .attempt(STUBBORN_MOVE_EFFORT, |store| {
                    position.stubborn_move(root, starter, store)
                })?
                .flatten();
        }
        let opening = played.map(|played| Opening {
            name: move_name(workspace, played),
            to: workspace.text(played.to, Style::Plain).ok(),
        });
        Ok(Some(Start { wins: start.wins, opening }))
    })
}
