//! A census in words and as a file, and the ready-made families and claims that users choose from.

mod conjectures;
mod csv_file;
mod file;
mod json_file;
mod names;
mod presets;

pub use conjectures::{CONJECTURES, Conjecture};
pub use file::file;
pub use names::{class_name, false_comparison, finding_name, pool_description, warning};
pub use presets::{FamilyTexts, PRESETS, Preset};
