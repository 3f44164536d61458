//! The Board view: its regions as they are named, ranked and edited, and the user's game on them.

pub mod account;
pub mod copies;
pub mod drafts;
pub mod edits;
pub mod game;
pub mod regions;
pub mod switches;
#[cfg(test)]
mod tests;
