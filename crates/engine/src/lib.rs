//! Exact temperature theory of short combinatorial games under normal play, and of kos.
//!
//! A [`Store`] owns canonical values, which it hands out as small [`Game`] ids. A [`Position`] is
//! text that has been read, and keeps the form as written. Both lead to a [`Thermograph`].
//!
//! ```
//! use math::{Number, Player};
//! use thermograph::{Position, Store, Style, notation};
//!
//! let mut store = Store::new();
//! let mut position = Position::read("5 || 4|0", &mut store)?;
//! let game = position.value(position.root(), &mut store)?;
//! assert_eq!(store.text(game, Style::Plain)?, "{5|{4|0}}");
//!
//! let thermograph = store.thermograph(game)?;
//! assert_eq!(thermograph.temperature, Number::from(1));
//! assert_eq!(thermograph.mean, Number::from(4));
//!
//! let tax = notation::read_number("1/2")?;
//! assert_eq!(thermograph.walls[Player::Left].at(&tax).to_string(), "9/2");
//! # Ok::<(), thermograph::Error>(())
//! ```
//!
//! Nothing here panics on input or runs without end: see [`Limit`] and [`Store::set_budget`].

#![no_std]
#![warn(unreachable_pub)]

extern crate alloc;

mod analysis;
mod error;
mod error_text;
pub mod formula;
pub mod notation;
mod position;
mod store;
mod write;

pub use analysis::{Line, Move, MoveLocation};
pub use error::AnalysisError;
pub use position::{Form, Position};
pub use store::Store;
pub use write::{Label, Style};
