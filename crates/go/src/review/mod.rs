//! What a move of a game has lost, and why.
//!
//! The loss is the mover's result in the sum of the hottest fights and the move's own, less what the move
//! gets there. So a gote that gains 2, played in place of a lone one that gains 5, loses 6. Unless that sum
//! is exact, `rating` checks the loss: by a longer search, by mapping the board after each of the two
//! moves, and by playouts. It gives a range where the figures differ, and nothing where they conflict.

mod comparison;
mod game;
mod rated_move;
mod rating;

pub use game::{PlayedMove, ReviewedMove, costliest_moves};
pub use rated_move::{Cause, Mistake, RatedMove};
pub use rating::rate_move;
