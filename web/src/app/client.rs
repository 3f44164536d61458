//! The page's end of the worker: one job at a time, and a fresh worker when one is stopped or dies.

use super::boot;
use crate::browser;
use api::census::{CensusFileQuestion, CensusQuestion, CensusTableQuestion, Pool};
use api::{AnyAnswer, AnyQuestion, Failure, PartialResult, Request};
use leptos::prelude::{request_animation_frame, set_interval, set_timeout};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

/// An unwanted job gets this long to end by itself, which is cheaper than a new worker.
const GRACE_MS: f64 = 100.0;
/// A busy worker reports progress often, so this many seconds of silence means that it has crashed.
const SILENT_SECONDS: u32 = 15;
/// A worker says nothing while it downloads, which on a slow line takes longer.
const LOADING_SECONDS: u32 = 60;

pub enum Update {
    Progress(f32),
    Partial(PartialResult),
    Done(Result<AnyAnswer, Failure>),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ticket(u32);

type Listener = Rc<dyn Fn(Update)>;

struct Running {
    ticket: Ticket,
    request: Request<AnyQuestion>,
    started: f64,
    /// `None` once the job is withdrawn.
    listener: Option<Listener>,
}

struct Connection {
    worker: Worker,
    is_ready: bool,
}

#[derive(Default)]
struct State {
    connection: Option<Connection>,
    /// Takes both the messages and the errors of every worker.
    handler: Option<js_sys::Function>,
    running: Option<Running>,
    queue: VecDeque<(Ticket, Request<AnyQuestion>, Listener)>,
    tickets: u32,
    silent_seconds: u32,
    on_idle: Option<Box<dyn FnOnce()>>,
}

/// The census whose rows `request` is answered from.
fn rows_needed(request: &Request<AnyQuestion>) -> Option<(&str, u32, &Pool)> {
    let (AnyQuestion::Census(CensusQuestion { pool })
    | AnyQuestion::CensusTable(CensusTableQuestion { pool, .. })
    | AnyQuestion::CensusFile(CensusFileQuestion { pool, .. })) = &request.question
    else {
        return None;
    };
    Some((&request.position, request.budget, pool))
}

thread_local! {
    /// The page is busy while any of them is.
    static CLIENTS: RefCell<Vec<Client>> = RefCell::default();
}

#[derive(Clone)]
pub struct Client(Rc<RefCell<State>>);

impl Client {
    pub fn new() -> Self {
        let client = Self::unstarted();
        client.connect();
        client
    }

    /// A client whose worker starts with its first job.
    pub fn unstarted() -> Self {
        let client = Self(Rc::default());
        CLIENTS.with_borrow_mut(|all| all.push(client.clone()));
        let receiver = client.clone();
        let handler = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            match event.dyn_ref::<MessageEvent>() {
                Some(message) => receiver.receive(message.data()),
                None => receiver.worker_failed(),
            }
        });
        client.0.borrow_mut().handler = Some(handler.into_js_value().unchecked_into());
        let watchdog = client.clone();
        set_interval(move || watchdog.check_for_silence(), Duration::from_secs(1));
        client
    }

    pub fn submit(&self, request: Request<AnyQuestion>, listener: Listener) -> Ticket {
        let mut state = self.0.borrow_mut();
        state.tickets += 1;
        let ticket = Ticket(state.tickets);
        state.queue.push_back((ticket, request, listener));
        drop(state);
        self.advance();
        ticket
    }

    /// Stops the job, and calls its listener no more.
    pub fn withdraw(&self, ticket: Ticket) {
        self.note_activity();
        let mut state = self.0.borrow_mut();
        state.queue.retain(|(queued, ..)| *queued != ticket);
        let Some(running) = state.running.as_mut().filter(|running| running.ticket == ticket)
        else {
            return;
        };
        running.listener = None;
        let wait = (running.started + GRACE_MS - js_sys::Date::now()).max(0.0);
        self.stop_after(ticket, wait);
    }

    fn stop_after(&self, ticket: Ticket, wait_ms: f64) {
        let client = self.clone();
        let stop = move || {
            let state = client.0.borrow();
            let Some(running) = state.running.as_ref().filter(|it| it.ticket == ticket) else {
                return;
            };
            // A new worker would have to work out the rows that this one holds.
            let rows = rows_needed(&running.request);
            let is_useful =
                rows.is_some() && state.queue.front().is_some_and(|it| rows_needed(&it.1) == rows);
            drop(state);
            if is_useful {
                return client.stop_after(ticket, GRACE_MS);
            }
            client.disconnect();
            client.connect();
        };
        set_timeout(stop, Duration::from_millis(wait_ms as u64));
    }

    /// Runs `action` once every job has its answer, and the page has been drawn with them.
    pub fn when_idle(&self, action: Box<dyn FnOnce()>) {
        self.0.borrow_mut().on_idle = Some(action);
        self.note_activity();
    }

    fn is_busy(&self) -> bool {
        let state = self.0.borrow();
        state.running.is_some() || !state.queue.is_empty()
    }

    /// An answer may start another job, so the client counts as idle only if it still is a frame on.
    fn note_activity(&self) {
        browser::flag("data-busy", true);
        let client = self.clone();
        request_animation_frame(move || {
            if !client.is_busy() {
                let action = client.0.borrow_mut().on_idle.take();
                action.into_iter().for_each(|action| action());
                browser::flag(
                    "data-busy",
                    CLIENTS.with_borrow(|all| all.iter().any(Self::is_busy)),
                );
            }
        });
    }

    fn connect(&self) {
        let Ok(worker) = boot::start_worker() else {
            return self.worker_failed();
        };
        let mut state = self.0.borrow_mut();
        worker.set_onmessage(state.handler.as_ref());
        worker.set_onerror(state.handler.as_ref());
        (state.connection, state.silent_seconds) =
            (Some(Connection { worker, is_ready: false }), 0);
    }

    fn disconnect(&self) -> Option<Listener> {
        let mut state = self.0.borrow_mut();
        if let Some(Connection { worker, .. }) = state.connection.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        state.running.take()?.listener
    }

    fn advance(&self) {
        self.note_activity();
        let state = &mut *self.0.borrow_mut();
        let Some(connection) = &state.connection else {
            let client = self.clone();
            let reconnect = move || {
                if client.0.borrow().connection.is_none() {
                    client.connect();
                }
            };
            return set_timeout(reconnect, Duration::ZERO);
        };
        if connection.is_ready
            && state.running.is_none()
            && let Some((ticket, request, listener)) = state.queue.pop_front()
        {
            // A request is plain data, which can always be posted.
            let message = serde_wasm_bindgen::to_value(&request).unwrap_or_default();
            let _ = connection.worker.post_message(&message);
            state.running = Some(Running {
                ticket,
                request,
                started: js_sys::Date::now(),
                listener: Some(listener),
            });
            state.silent_seconds = 0;
        }
    }

    fn receive(&self, message: JsValue) {
        let mut state = self.0.borrow_mut();
        state.silent_seconds = 0;
        if message.is_string() {
            state.connection.iter_mut().for_each(|connection| connection.is_ready = true);
            drop(state);
            return self.advance();
        }
        let listener = state.running.as_ref().and_then(|running| running.listener.clone());
        if let Some(share) = message.as_f64() {
            drop(state);
            return listener.iter().for_each(|listener| listener(Update::Progress(share as f32)));
        }
        if let Ok(partial) = serde_wasm_bindgen::from_value(message.clone()) {
            drop(state);
            return listener
                .into_iter()
                .zip([partial])
                .for_each(|(listener, it)| listener(Update::Partial(it)));
        }
        state.running = None;
        drop(state);
        if let Some(listener) = listener {
            let reply: Result<AnyAnswer, Failure> = serde_wasm_bindgen::from_value(message)
                .unwrap_or_else(|_| {
                    Err(Failure::new("The engine’s answer could not be read. Reload the page."))
                });
            // WebAssembly never gives memory back, and a job that ran out of budget has used a lot.
            let is_unfinished =
                matches!(&reply, Ok(AnyAnswer::Walls(it)) if it.summary.has_run_out);
            if is_unfinished || reply.as_ref().is_err_and(|failure| failure.is_over_budget()) {
                self.disconnect();
            }
            listener(Update::Done(reply));
        }
        self.advance();
    }

    fn check_for_silence(&self) {
        let is_awaited = self.is_busy();
        let mut state = self.0.borrow_mut();
        state.silent_seconds = if is_awaited { state.silent_seconds + 1 } else { 0 };
        let is_ready = state.connection.as_ref().is_some_and(|connection| connection.is_ready);
        if state.silent_seconds > if is_ready { SILENT_SECONDS } else { LOADING_SECONDS } {
            drop(state);
            self.worker_failed();
        }
    }

    fn worker_failed(&self) {
        let was_ready = self.0.borrow().connection.as_ref().map(|connection| connection.is_ready);
        let mut listeners = Vec::from_iter(self.disconnect());
        self.note_activity();
        if was_ready == Some(true) {
            self.connect();
        } else {
            listeners.extend(self.0.borrow_mut().queue.drain(..).map(|(.., listener)| listener));
        }
        let cause = match was_ready {
            Some(true) => {
                "The engine stopped unexpectedly and has been restarted. Your input is kept."
            }
            Some(false) => {
                "The engine could not be loaded: the script worker.js did not arrive, or was blocked. Check the connection, and try again. If it lasts, tell whoever runs this site."
            }
            None => {
                "The browser refused to start the Web Worker that the engine runs in. Allow workers for this site, or open the link in another browser."
            }
        };
        listeners.iter().for_each(|listener| listener(Update::Done(Err(Failure::new(cause)))));
    }
}
