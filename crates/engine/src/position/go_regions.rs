//! What a position keeps for its Go regions.

use super::Form;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;
use go::{Region, Solver, Watcher};
use math::{Map, Sides};
use rules::Cell;
use theory::Thermograph;

/// A move's point, where it leads, and the prisoners that it adds for Black.
pub(crate) type GoMove = (Cell, Form, i32);

#[derive(Clone, Default)]
pub(crate) struct Regions {
    /// The one form that stands for each.
    pub(crate) forms: Map<Rc<Region>, Form>,
    pub(crate) walls: Map<Form, Sides<Thermograph>>,
    pub(crate) moves: Map<Form, Sides<Vec<GoMove>>>,
    pub(crate) written: u32,
    /// A solver can be large, so only the last is kept.
    pub(crate) solver: Option<Rc<RefCell<Solver>>>,
    pub(crate) has_run_out: bool,
    pub(crate) watcher: Option<Rc<Watcher>>,
}
