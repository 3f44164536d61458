//! The Games view: choose a ruleset, draw a position, see where to play, and play it.
//!
//! These files hold the signals, the events and the elements. What an event does to the link is
//! worked out in `model::games`.

mod allowed_moves;
mod best_moves;
mod brushes;
mod canvas;
mod cell;
mod chooser;
mod cuts;
mod drawing;
mod editor;
mod headline;
mod heaps;
mod opponent;
mod own_rules;
mod painting;
mod parts;
mod paste;
mod play;
mod pointer;
mod prompt;
mod scroller;
mod search;
mod surface;
mod tools;
mod view;

pub use view::view;
