//! How far the stops of many copies of a region stray from their mean.

use crate::effort::WHOLE_BUDGET;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::{Copies, CopiesQuestion, Failure, Request};
use diagnostics::Error;
use math::Sides;

const MOST_COPIES: usize = 64;
const EFFORT: u32 = WHOLE_BUDGET / 4;

impl Answerable for CopiesQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Copies, Failure> {
        let region = request.question.region;
        session.solve(request, Preparation::Read, |workspace| copies(workspace, region))
    }
}

fn copies(workspace: &mut Workspace, region: usize) -> Result<Copies, Error> {
    let terms = workspace.position.terms()?;
    let form = terms.get(region).or(terms.last()).map_or(workspace.root(), |(form, _)| *form);
    let game = workspace.value(form)?;
    let temperature = workspace.store.thermograph(game)?.temperature.clone();
    let mut excess = Vec::new();
    let finished = workspace.store.attempt(EFFORT, |store| {
        for count in 1..=MOST_COPIES {
            let sum = store.sum_thermograph(&vec![game; count])?;
            excess.push(Sides::new(|first| sum.stop(first) - &sum.mean));
        }
        Ok(())
    })?;
    Ok(Copies { label: workspace.label(form), temperature, excess, complete: finished.is_some() })
}
