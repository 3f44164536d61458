//! The page's state: the link, its history and its undo, and the jobs that follow it.

mod address;
pub mod boot;
mod client;
mod drafts;
mod go_texts;
mod history;
mod job;
mod place;
mod state;
mod status;
mod undo;
mod welcome;

pub use go_texts::GoTexts;
pub use job::Job;
pub use model::history::Change;
pub use model::undo::UndoDirection;
pub use state::App;
pub use status::Status;
