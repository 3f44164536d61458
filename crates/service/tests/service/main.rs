//! The answers of the service, asked for as the page asks and worded as it words them.

mod board;
mod census;
mod claim_names;
mod claims;
mod comparing;
mod game_trees;
mod go;
mod go_answers;
mod kos;
mod large;
mod limits;
mod mirrors;
mod move_verdicts;
mod periods;
mod sente;
mod session;
mod spellings;
mod support;
mod tables;
mod tree;
mod verdicts;
mod walls;
mod winners;
mod wire;
