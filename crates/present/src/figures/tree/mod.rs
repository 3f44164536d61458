//! The game tree, with the line of best play as its overlay.

mod best_play;
mod captions;
mod edges;
mod figure;
mod layout;
mod nodes;
mod packing;

pub use figure::tree;
pub use layout::TreeLayout;
