//! The commands that the command line and the packages for JavaScript and Python share.
//!
//! A command is one struct of options, which implements [`Command`]. The command line's flags and
//! their help, the package's options, and their TypeScript types are all derived from that struct.
//! It asks the service its questions, and has `present` write the answers.

mod analyze;
mod board;
mod call;
mod call_options;
mod census;
mod command;
mod compare;
mod complaint;
mod draw;
mod family;
mod go;
mod go_file;
mod go_map;
mod go_review;
mod option_values;
mod outcome;
mod readable;
mod refusal;
mod runner;
mod sente;
mod steps;
mod table;
mod table_steps;
mod threads;
#[cfg(test)]
mod typescript;
mod whole_numbers;

pub use self::go::Go;
pub use analyze::Analyze;
pub use board::Board;
pub use call::Call;
pub use call_options::{BadCall, Casing};
pub use census::Census;
pub use command::{Command, Printed, Style};
pub use compare::Compare;
pub use complaint::Complaint;
pub use draw::Draw;
pub use go_file::decode_go_file;
pub use outcome::Outcome;
pub use runner::{Runner, Settings};
pub use sente::Sente;
pub use steps::{Step, StepListener};
