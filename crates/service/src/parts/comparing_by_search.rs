//! Comparisons of diagrams whose values are out of reach, by who wins their difference.

use crate::effort::{WHOLE_BUDGET, granted_budget};
use crate::parts::comparing::{ComparedSides, by_values, compared_pair};
use crate::parts::moves::move_name;
use crate::parts::starts::Contest;
use crate::workspace::Workspace;
use api::{Comparison, ComparisonQuestion, Request};
use diagnostics::Error;
use math::{Limit, Player, Sides};
use theory::{Outcome, Relation};

/// The share of the default budget for the value of one large diagram, which brings its walls.
const EFFORT_FOR_ONE_VALUE: u32 = WHOLE_BUDGET / 4;

pub(crate) fn by_values_or_search(
    workspace: &mut Workspace,
    sides: &ComparedSides,
    request: &Request<ComparisonQuestion>,
) -> Result<Comparison, Error> {
    let Workspace { position, store, .. } = workspace;
    let has_ko = sides.forms.iter().any(|&form| position.needs_komaster(form));
    if has_ko || !sides.forms.iter().any(|&form| position.has_diagram_to_search(form)) {
        return by_values(workspace, sides);
    }
    let mut most_fights = 0;
    for pair in sides.forms.windows(2) {
        let difference = position.difference(pair[0], pair[1])?;
        most_fights = most_fights.max(position.count_fights(difference, store)?);
    }
    let budget = granted_budget(request.budget);
    let mut trial = workspace.clone();
    let mut effort = WHOLE_BUDGET;
    // The work of two values adds up, where that of the search of their difference multiplies.
    if most_fights <= 1 && !request.full_effort {
        trial.store.set_budget(1);
        effort = EFFORT_FOR_ONE_VALUE;
    }
    if let Some(comparison) = trial.attempt(effort, |trial| by_values(trial, sides))? {
        return Ok(comparison);
    }
    drop(trial);
    by_search(workspace, sides, budget)
}

fn by_search(
    workspace: &mut Workspace,
    sides: &ComparedSides,
    budget: u32,
) -> Result<Comparison, Error> {
    let mut pairs = Vec::new();
    for (pair, &sign) in sides.forms.windows(2).zip(&sides.signs) {
        let form = workspace.position.difference(pair[0], pair[1])?;
        let contest = Contest {
            form,
            starters: &Player::BOTH,
            budget,
            have_values_failed: true,
            on_settled: |_, _| (),
        };
        let starts = contest.settle(workspace)?;
        let starts = Sides::try_new(|starter| starts[starter].ok_or(Limit::Work))?;
        let outcome = Outcome::from_wins(Sides::new(|starter| starts[starter].wins));
        let winning_move =
            Sides::new(|starter| Some(move_name(workspace, form, starts[starter].winning_move?)));
        let relation = Relation::of_difference(outcome);
        pairs.push(compared_pair(workspace, form, sign, relation, winning_move));
    }
    Ok(sides.comparison(workspace, Vec::new(), pairs))
}
