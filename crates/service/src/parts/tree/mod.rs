//! The part of a game tree that is on show. Its size does not depend on the game's.

mod children;
mod grower;
mod node;
mod wishes;

pub(crate) use grower::tree;
