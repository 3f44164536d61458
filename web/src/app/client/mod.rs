//! The page's end of a worker.

mod connection;
mod scheduler;

pub use scheduler::{Client, Ticket, Update};
