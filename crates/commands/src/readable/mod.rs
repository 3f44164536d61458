//! Answers as named facts, for people at a terminal.

mod analysis;
mod board;
mod census;
mod comparison;
mod facts;
mod go;
mod go_map;
mod go_record;
mod go_review;
mod numbers;
mod sente;
mod table;
mod winner;

pub(crate) use self::go::add_go_region;
pub(crate) use analysis::analysis;
pub(crate) use board::board;
pub(crate) use census::census;
pub(crate) use comparison::comparison;
pub(crate) use facts::Facts;
pub(crate) use go_map::add_go_map;
pub(crate) use go_record::add_go_record;
pub(crate) use go_review::{review_row, review_summary};
pub(crate) use sente::sente;
pub(crate) use table::{TablePrinter, table_ending};
pub(crate) use winner::{half_of_winner, winner};
