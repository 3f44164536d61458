//! Exact temperature theory of short combinatorial games under normal play, and of kos.
//!
//! This crate joins the layers below it. It reads text into a [`Position`], which keeps each form
//! as it was written, and answers questions about it with the solvers of `theory`, `rules` and `go`.
//! A [`Store`] owns the canonical values, which it hands out as small [`Game`](theory::Game) ids,
//! and the budget that all the work is charged to.
//!
//! ```
//! use math::{Number, Player};
//! use thermograph::{Position, Store, Style};
//!
//! // Text becomes a position. Nothing is simplified yet, so Left still has two moves.
//! let mut store = Store::new();
//! let mut position = Position::read("3, 5 || 4 | 0", &mut store)?;
//! let root = position.root();
//! assert_eq!(position.moves(root, Player::Left, &mut store)?.len(), 2);
//!
//! // Its value is its canonical form, which can be written as text again.
//! let game = position.value(root, &mut store)?;
//! assert_eq!(store.text(game, Style::Plain)?, "{5|{4|0}}");
//!
//! // Its thermograph says what it is worth under each tax.
//! let thermograph = position.thermograph(root, &mut store)?;
//! assert_eq!(thermograph.temperature, Number::from(1));
//! assert_eq!(thermograph.mean, Number::from(4));
//! let tax = Number::ONE.half();
//! assert_eq!(thermograph.walls[Player::Left].at(&tax).to_string(), "9/2");
//! # Ok::<(), diagnostics::Error>(())
//! ```
//!
//! Nothing here panics on input or runs without end: see [`Limit`](math::Limit) and
//! [`Store::set_budget`].
//!
//! Each module uses only those above it:
//!
//! | Module | Its job |
//! | --- | --- |
//! | `store` | Holds the caches and the meter, and passes questions about values on |
//! | `position` | The forms of a position, as they were written |
//! | `write` | Values and forms as text |
//! | `analysis` | The values, moves, walls and lines of play of forms |
//! | [`formula`] | Claims and formulas about games, and their evaluation |
//! | `read` | Makes positions and formulas from the trees of `syntax` |

#![no_std]
#![warn(unreachable_pub)]

extern crate alloc;

mod analysis;
pub mod formula;
mod position;
mod read;
mod store;
mod write;

pub use analysis::{Move, MoveLocation, Start};
pub use functions::{Call, FiniteHeap};
pub use position::{Form, Position, evaluate_operation};
pub use read::{Chain, Template};
pub use store::Store;
pub use write::{Label, Style};
