//! One file for each question, but for those in `go/`. Each implements `Answerable`.

mod analysis;
mod board;
mod census;
mod comparison;
mod cooled;
mod copies;
mod details;
mod grid;
mod heaps;
mod move_verdicts;
mod option_texts;
mod outline;
mod play;
mod sente;
mod spellings;
mod walls;
mod winner;
mod winning_moves;
