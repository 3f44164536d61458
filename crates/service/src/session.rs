//! Answers requests one after another, each as if it were the first.
//!
//! An answer depends on its request alone. What a session keeps makes it faster, and never decides
//! whether it is given.

use crate::census::{CensusOrder, CensusRows, CensusTaker, Heartbeat, TableWatcher, sending_rows};
use crate::effort::granted_budget;
use crate::listener::Listener;
use crate::preparation::{Preparation, PreparedWorkspaces};
use crate::workspace::Workspace;
use api::{Failure, PartialResult, Progress, Question, Request, Subject};
use diagnostics::Error;
use math::Player;
use rules::Threads;
use std::rc::Rc;
use thermograph::Store;

/// A question that a [`Session`] can answer.
pub trait Answerable: Question {
    /// Works the answer out. Callers use [`Session::ask`].
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Self::Answer, Failure>;
}

pub struct Session {
    stores: StoreSource,
    prepared: PreparedWorkspaces,
    /// The last census, which stays while its rows are looked at one by one.
    census: Option<CensusRows>,
    /// Freeing a large store takes a fifth as long as filling it, so it waits until the answer is out.
    last_workspace: Option<Workspace>,
}

struct StoreSource {
    new_store: fn() -> Store,
    /// Every store has these, so that a Go region is solved once while the user steps through a game.
    go_solvers: go::Solvers,
    threads: Threads,
    listener: Option<Listener>,
}

impl StoreSource {
    /// An empty store, which reports how much of `budget` it has spent.
    fn store(&self, budget: u32) -> Store {
        let mut store = (self.new_store)();
        store.go_solvers = self.go_solvers.clone();
        store.use_threads(self.threads);
        store.set_budget(budget);
        if let Some(listener) = self.listener.clone() {
            store.observe(move |share| listener(Progress::Share(share)));
        }
        store
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

impl Session {
    /// A session with every solver.
    pub fn new() -> Self {
        Self::with_store(Store::new)
    }

    /// A session whose stores `new_store` makes. If they lack a solver, the linker can leave it out,
    /// and a request that needs it fails with [`api::FailureKind::SolverNotLoaded`].
    pub fn with_store(new_store: fn() -> Store) -> Self {
        let go_solvers = new_store().go_solvers;
        Self {
            stores: StoreSource { new_store, go_solvers, threads: Threads::NONE, listener: None },
            prepared: PreparedWorkspaces::default(),
            census: None,
            last_workspace: None,
        }
    }

    /// The same session, whose searches for a winner use `threads` too.
    pub fn with_threads(mut self, threads: Threads) -> Self {
        self.stores.threads = threads;
        self
    }

    /// Has `listener` called now and then during long work.
    pub fn listen(&mut self, listener: impl Fn(Progress) + 'static) {
        // What is kept would go on calling the earlier listener.
        *self = Self::with_store(self.stores.new_store).with_threads(self.stores.threads);
        self.stores.listener = Some(Rc::new(listener));
    }

    pub fn ask<Q: Answerable>(&mut self, request: &Request<Q>) -> Result<Q::Answer, Failure> {
        Q::answer(request, self)
    }

    pub(crate) fn listener(&self) -> Option<Listener> {
        self.stores.listener.clone()
    }

    /// Runs `job` on the position of `request`, once that has had its `preparation`.
    pub(crate) fn solve<Q, Answer>(
        &mut self,
        request: &Request<Q>,
        preparation: Preparation,
        job: impl FnOnce(&mut Workspace) -> Result<Answer, Error>,
    ) -> Result<Answer, Failure> {
        self.workspace(&request.subject, request.budget, request.komaster, preparation)
            .and_then(job)
            .map_err(|error| Failure::from_error(&error, &request.subject.text()))
    }

    /// An empty store, for a question that reads its own positions.
    pub(crate) fn empty_store<Q>(&mut self, request: &Request<Q>) -> Store {
        let budget = self.begin(&request.subject, request.budget);
        self.stores.store(budget)
    }

    /// With no `watcher`, the rows of a table of values go to the listener as they are solved.
    pub(crate) fn census_rows(
        &mut self,
        mut order: CensusOrder,
        watcher: Option<TableWatcher>,
    ) -> Result<&CensusRows, Failure> {
        order.budget = self.begin(&order.template.into(), order.budget);
        // The last census is freed before the next is taken, since each may fill the memory.
        let kept = self.census.take().filter(|rows| order.is_met_by(rows));
        let rows = match kept {
            Some(rows) => rows,
            None => {
                let heartbeat = Heartbeat::new(self.stores.listener.clone());
                let store = (self.stores.new_store)();
                let taker = CensusTaker::new(order, store, heartbeat);
                match watcher {
                    Some(watcher) => taker.run(watcher)?,
                    None => taker.run(&mut sending_rows(self.listener()))?,
                }
            }
        };
        Ok(self.census.insert(rows))
    }

    /// Frees what the next request has no use for, and gives the budget that it gets.
    fn begin(&mut self, subject: &Subject, wanted_budget: u32) -> u32 {
        let budget = granted_budget(wanted_budget);
        self.last_workspace = None;
        self.prepared.turn_to(subject, budget);
        budget
    }

    fn workspace(
        &mut self,
        subject: &Subject,
        budget: u32,
        komaster: Option<Player>,
        preparation: Preparation,
    ) -> Result<&mut Workspace, Error> {
        let budget = self.begin(subject, budget);
        let mut workspace = self.prepared.get(preparation, &|| self.stores.store(budget))?;
        workspace.position.set_komaster(komaster);
        if let Some(listener) = self.stores.listener.clone() {
            workspace.listener = Some(listener.clone());
            workspace.position.watch(move |band| {
                listener(Progress::Partial(PartialResult::Band(Box::new(band.clone()))));
            });
        }
        Ok(self.last_workspace.insert(workspace))
    }
}
