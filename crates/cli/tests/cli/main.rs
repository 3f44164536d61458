//! Runs the program as a script would.

mod commands;
mod construction;
mod drawing;
mod files;
mod go;
mod recorded;
mod support;
