//! The page's state: the link, its history and its undo, and the jobs that follow it.

mod address;
pub mod boot;
mod client;
mod history;
mod job;
mod place;
mod state;
mod undo;

pub use history::Change;
pub use job::{Job, Status};
pub use state::App;
pub use undo::Way;
