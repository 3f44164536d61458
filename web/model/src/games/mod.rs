//! The Games view's logic: drawing a position under a ruleset, and playing it.
//!
//! A function that takes a link and a diagram expects the diagram that the link's position draws.

pub mod annotation;
pub mod best_moves;
pub mod brush;
pub mod cursor;
pub mod double_tap;
pub mod drawing;
pub mod edits;
pub mod findings;
pub mod graph;
pub mod guess;
pub mod heaps;
pub mod own_game;
pub mod parts;
pub mod paste;
pub mod picks;
pub mod prompt;
pub mod solving;
pub mod stroke;
#[cfg(test)]
mod tests;
pub mod turns;
