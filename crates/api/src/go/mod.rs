//! What only a Go region can be asked, or has in its answers.

mod line;
mod losses;
mod subject;

pub use losses::{Losses, LossesQuestion, MoveLoss};
