//! How each starter fares: from the values of the terms where those come quickly, and otherwise by
//! the search for a winner.

use crate::effort::{BRIEF_EFFORT, WHOLE_BUDGET};
use crate::workspace::Workspace;
use diagnostics::Error;
use math::{Limit, Player, Sides};
use thermograph::{Form, Start};

/// The effort for the values of a sum is this times the square of the number of its fights. Each
/// fight adds to the time that values take, and multiplies that of the search.
const EFFORT_FOR_ONE_FIGHT: u32 = 25;
/// With more fights than this, values are the likelier way, and get their share of a larger budget.
const MOST_FIGHTS_TO_SEARCH_EARLY: usize = 2;

/// The starters share this many budgets. One who is asked about alone gets them all, so that the
/// computer can play any board whose winner is found.
const BUDGETS: u32 = 2;

/// What is known of each starter so far.
pub(crate) type Starts = Sides<Option<Start>>;

/// One position, and the starters who are asked about.
pub(crate) struct Contest<'a> {
    pub(crate) form: Form,
    pub(crate) starters: &'a [Player],
    /// How many times the default budget the request allows.
    pub(crate) budget: u32,
    /// Whether the caller has tried the values of the diagrams already.
    pub(crate) have_values_failed: bool,
    /// It is told of each start that the search has settled.
    pub(crate) on_settled: fn(&mut Workspace, &Starts),
}

impl Contest<'_> {
    /// Starts the store's budget afresh. A start that is out of budget is left out, unless all are.
    pub(crate) fn settle(&self, workspace: &mut Workspace) -> Result<Starts, Error> {
        let mut starts = Starts::default();
        let Err(error) = self.fill_in(workspace, &mut starts) else { return Ok(starts) };
        let settled = self.starters.iter().filter(|&&starter| starts[starter].is_some()).count();
        match error.limit() {
            Some(Limit::SolverNotLoaded) | None => Err(error),
            Some(_) if settled == self.starters.len() => Ok(starts),
            Some(limit) if limit.is_budget() && settled > 0 => Ok(starts),
            Some(_) => Err(error),
        }
    }

    fn fill_in(&self, workspace: &mut Workspace, starts: &mut Starts) -> Result<(), Error> {
        workspace.position.value_go_regions(self.form, &mut workspace.store)?;
        if !workspace.position.has_diagram_to_search(self.form) {
            self.renew_budget(workspace);
            return self.by_values(workspace, starts);
        }
        if self.have_values_failed {
            return self.by_search(workspace, starts);
        }
        let fights = workspace.position.count_fights(self.form, &mut workspace.store)?;
        let is_lone = fights <= 1 && workspace.position.summands(self.form) == [self.form];
        let effort = if is_lone { BRIEF_EFFORT } else { effort_for_values(fights) };
        let untouched = workspace.clone();
        // A user who allows the search more time should not wait longer for it to begin.
        let is_searched_early = fights <= MOST_FIGHTS_TO_SEARCH_EARLY;
        workspace.store.set_budget(if is_searched_early { 1 } else { self.budget });
        if workspace.attempt(effort, |workspace| self.by_values(workspace, starts))?.is_some() {
            return Ok(());
        }

        // The memory that the values took is for the search's table now. Their moves go with them.
        *workspace = untouched.clone();
        *starts = Sides::new(|starter| Some(Start { winning_move: None, ..starts[starter]? }));
        let result = self.by_search(workspace, starts);
        let may_values_reach = fights > 1 && effort < WHOLE_BUDGET;
        if result.is_ok() || !may_values_reach || *starts != Starts::default() {
            return result;
        }
        *workspace = untouched;
        workspace.store.set_budget(self.budget);
        self.by_values(workspace, starts)
    }

    fn renew_budget(&self, workspace: &mut Workspace) {
        workspace.store.set_budget(self.budget);
        workspace.store.meter.multiply_work(BUDGETS);
    }

    /// Who wins comes first, since the answer can do without the moves.
    fn by_values(&self, workspace: &mut Workspace, starts: &mut Starts) -> Result<(), Error> {
        let Workspace { position, store, .. } = workspace;
        for &starter in self.starters {
            let wins = position.wins_starting(self.form, starter, store)?;
            starts[starter] = Some(Start { wins, winning_move: None });
        }
        for &starter in self.starters {
            if let Some(Start { wins: true, winning_move }) = &mut starts[starter] {
                *winning_move = position.winning_move_by_values(self.form, starter, store)?;
            }
        }
        Ok(())
    }

    fn by_search(&self, workspace: &mut Workspace, starts: &mut Starts) -> Result<(), Error> {
        self.renew_budget(workspace);
        match self.search_in_turn(workspace, starts) {
            // The values either manage, or say what is wrong, such as how play repeats.
            Err(error) if error.limit().is_some_and(|limit| !limit.is_budget()) => {
                self.by_values(workspace, starts)
            }
            result => result,
        }
    }

    /// Each starter has an equal share of the budget, and then whatever the other has left.
    fn search_in_turn(&self, workspace: &mut Workspace, starts: &mut Starts) -> Result<(), Error> {
        let (_, all_but_last) = self.starters.split_last().expect("somebody is asked about");
        for &starter in all_but_last {
            let search = |workspace: &mut Workspace| self.search(workspace, starter, starts);
            workspace.attempt(WHOLE_BUDGET / 2, search)?;
        }
        self.starters.iter().rev().try_for_each(|&starter| self.search(workspace, starter, starts))
    }

    fn search(
        &self,
        workspace: &mut Workspace,
        starter: Player,
        starts: &mut Starts,
    ) -> Result<(), Error> {
        if starts[starter].is_some_and(|start| !start.wins || start.winning_move.is_some()) {
            return Ok(());
        }
        let Workspace { position, store, .. } = workspace;
        starts[starter] = Some(position.start_by_search(self.form, starter, store)?);
        (self.on_settled)(workspace, starts);
        Ok(())
    }
}

/// The thousandths of the budget that values get before a sum of so many `fights` is searched.
fn effort_for_values(fights: usize) -> u32 {
    let fights = fights.clamp(1, WHOLE_BUDGET as usize) as u32;
    (EFFORT_FOR_ONE_FIGHT * fights * fights).min(WHOLE_BUDGET)
}
