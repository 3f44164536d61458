//! Everything that the Walls view shows, for every tax at once.

mod answer;
mod at_tax;
mod options;
mod tree;
mod tree_line;

pub use answer::{Walls, WallsQuestion};
pub use at_tax::{AtTax, BestActions, RatedAction, Urge};
pub use options::{OptionFate, OptionRow, PlayLine};
pub use tree::{Tree, TreeNode};
pub use tree_line::{TreeLine, TreeMove};
