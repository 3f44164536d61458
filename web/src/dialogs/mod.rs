//! The content of the dialogs that belong to no one view. The shell opens and closes them.

pub mod export;
mod export_figure;
pub mod glossary;
pub mod help;
pub mod settings;
pub mod tour;
