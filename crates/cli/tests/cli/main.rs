//! Runs the program as a script would.

mod commands;
mod construction;
mod drawing;
mod files;
mod go;
mod go_files;
mod go_review;
mod hints;
mod interruption;
mod komasters;
mod options;
mod outcome;
mod recorded;
mod support;
mod tables;
