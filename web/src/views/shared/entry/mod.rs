//! The position box at the top of a view, and what is said under it.

mod around;
mod position_box;
mod reading;
mod remarks;
mod subject;

pub use around::{with_entry, with_entry_saying};
pub use reading::canonical_form_fold;
pub use subject::is_sum;
