//! The game tree beside the walls: best play at the tax, and an editor.
//!
//! The tree is drawn as a scene, and its controls lie over that. An edit changes the position's
//! text, and the tree follows from the link like everything else.

mod card;
mod editor;
mod node;
mod number;
mod remarks;
mod tools;

pub use card::card;
