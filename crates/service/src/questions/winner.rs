//! Who wins, and by which move, without the value.

use crate::effort::granted_budget;
use crate::label_lengths::LONG_LABEL;
use crate::parts::moves::move_name;
use crate::parts::starts::{Contest, Starts};
use crate::parts::summary::notices;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::{Failure, Opening, PartialResult, Progress, Request, Start, Winner, WinnerQuestion};
use math::{Player, Sides};
use thermograph::Style;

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
                starts: described(workspace, &starts),
                read_as: workspace.position.label(form, LONG_LABEL, &mut workspace.store),
                notices: notices(&workspace.position),
            })
        })
    }
}

fn report(workspace: &mut Workspace, starts: &Starts) {
    if let Some(listener) = workspace.listener.clone() {
        let starts = described(workspace, starts);
        listener(Progress::Partial(PartialResult::Starts(Box::new(starts))));
    }
}

fn described(workspace: &mut Workspace, starts: &Starts) -> Sides<Option<Start>> {
    let root = workspace.root();
    Sides::new(|starter| {
        let start = starts[starter]?;
        let opening = start.winning_move.map(|played| Opening {
            name: move_name(workspace, root, played),
            to: workspace.text(played.to, Style::Plain).ok(),
        });
        Some(Start { wins: start.wins, opening })
    })
}
