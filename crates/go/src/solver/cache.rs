//! Keeps solved regions from one request to the next, so that each is searched once.
//!
//! A hit leaves the solver and the meter exactly as a search would have. So only a search that the meter
//! never stopped is kept, it is used only where the meter would not stop it now, and its work is
//! charged again. A kept solver is never changed: whoever searches on from it works on a copy.

use super::answers::BandObserver;
use super::region_solver::RegionSolver;
use super::tuning::first_komasters_effort;
use crate::regions::Region;
use alloc::collections::VecDeque;
use alloc::rc::Rc;
use math::{Limit, Meter};

struct Entry {
    solver: Rc<RegionSolver>,
    /// What the search charged.
    work: u64,
}

impl Entry {
    /// Whether a search would have finished too, in the share of `effort` that it starts with.
    fn is_affordable(&self, effort: u32, meter: &Meter) -> bool {
        self.work < meter.allowance(first_komasters_effort(effort))
            && self.solver.graph.peak_bytes <= meter.room()
    }
}

pub(super) struct SolverCache {
    /// The one that was used last is at the back.
    entries: VecDeque<Entry>,
    bytes: u64,
    most_bytes: u64,
}

impl SolverCache {
    pub(super) fn new(most_bytes: u64) -> Self {
        Self { entries: VecDeque::new(), bytes: 0, most_bytes }
    }

    /// A new solver of `region`, after it has searched for up to `effort` thousandths of the budget.
    pub(super) fn solved(
        &mut self,
        region: &Region,
        effort: u32,
        meter: &Meter,
        observer: Option<&BandObserver>,
    ) -> Result<Rc<RegionSolver>, Limit> {
        let solver = match self.take(region) {
            Some(entry) if entry.is_affordable(effort, meter) => {
                // The work is within the allowance, so this cannot end the request.
                let _ = meter.spend_exactly(entry.work);
                let solver = Rc::clone(&entry.solver);
                self.keep(entry);
                solver
            }
            _ => self.search(region, effort, meter, observer)?,
        };
        // One large charge leaves the meter's next check at another place than many small ones do.
        meter.check_at_next_charge();
        Ok(solver)
    }

    fn search(
        &mut self,
        region: &Region,
        effort: u32,
        meter: &Meter,
        observer: Option<&BandObserver>,
    ) -> Result<Rc<RegionSolver>, Limit> {
        let mut solver = RegionSolver::new(region)?;
        let spent_before = meter.spent();
        let was_never_stopped = solver.solve(effort, meter, observer);
        let solver = Rc::new(solver);
        if was_never_stopped && solver.graph.bytes() <= self.most_bytes {
            self.keep(Entry { solver: Rc::clone(&solver), work: meter.spent() - spent_before });
        }
        Ok(solver)
    }

    fn take(&mut self, region: &Region) -> Option<Entry> {
        let index = self.entries.iter().position(|entry| entry.solver.region == *region)?;
        let entry = self.entries.remove(index)?;
        self.bytes -= entry.solver.graph.bytes();
        Some(entry)
    }

    fn keep(&mut self, entry: Entry) {
        self.bytes += entry.solver.graph.bytes();
        self.entries.push_back(entry);
        while self.bytes > self.most_bytes
            && let Some(oldest) = self.entries.pop_front()
        {
            self.bytes -= oldest.solver.graph.bytes();
        }
    }
}
