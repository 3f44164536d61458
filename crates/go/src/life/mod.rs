//! Which stones are dead. Playouts of the whole goban find the groups that are in doubt, and a search
//! round each of those looks for a way to save it. In that search the owner moves first and has one ko
//! threat, and the least certain groups get the most of a fixed budget.
//!
//! It errs towards life: a large group with some eye space, or in a long capturing race, may be dead and
//! not be found.

mod chance;
mod doubt;
mod eyes;
mod open_space;
mod patterns;
mod playout;
mod points;
mod poll;
mod position;
mod replies;
mod rescue;
mod shaky;
mod surroundings;
mod survey;
mod tactics;
mod verdicts;

pub(crate) use open_space::leaves_side_open;
pub(crate) use poll::Poll;
pub(crate) use shaky::ShakyGroup;
pub use verdicts::dead_stones;
pub(crate) use verdicts::dead_stones_and_shaky_groups;
