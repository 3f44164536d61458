//! From the options' walls to scaffolds, walls and mast, and what can be read off them.

mod construction;
mod convention;
mod cooling;
mod sente;
mod table;
mod thermograph;

pub use construction::{Bend, Construction, Contribution, Scaffold, Verdict};
pub use convention::Convention;
pub use cooling::{cool, cool_below_zero};
pub use sente::WithSwitch;
pub use sente::{FollowUp, Reading, SwitchLine, SwitchMove};
pub use table::{WallBuilder, WallTable};
pub use thermograph::Scaffolding;
pub use thermograph::Thermograph;
