//! Games that are given by their rules, such as those played on a grid.
//!
//! ```
//! use thermograph::rules::Rules;
//! use thermograph::{Player, Store, Style};
//!
//! let diagram = Rules::FIRST.read("..|.#")?;
//! assert_eq!(diagram.actions(Player::Left)[0].to_string(), "a1–a2");
//!
//! let mut store = Store::new();
//! let game = store.diagram(&diagram)?;
//! assert_eq!(store.text(game, Style::Plain)?, "*");
//! # Ok::<(), thermograph::Error>(())
//! ```

mod action;
mod diagram;
pub mod go;
mod grid;
mod ruleset;
mod solver;

pub use action::{Action, Cell, column_name};
pub use diagram::{Diagram, Rules};
pub use grid::Grid;
pub use ruleset::{Content, Description};
pub(crate) use solver::Solvers;

macro_rules! rulesets {
    ($($module:ident::$ruleset:ident,)*) => {
        $(mod $module;)*
        const RULESETS: &[&dyn ruleset::Ruleset] = &[$(&$module::$ruleset),*];
    };
}

rulesets! {
    domineering::Domineering,
    clobber::Clobber,
}
