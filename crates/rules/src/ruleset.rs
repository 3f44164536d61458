//! What a ruleset has to say about itself.

use super::{Action, Cell, Description, Diagram, Grid, Rules};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Limit, Player};
use theory::values::{Options, Values};

/// Why no game could lead to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum IllegalPosition {
    /// The group of stones on this cell has no empty cell beside it.
    GroupWithoutLiberty(Cell),
}

/// For each size from one cell up, the positions that a census takes, once up to symmetry.
pub(super) type Census = Box<dyn Iterator<Item = Vec<Diagram>>>;

/// A game of pieces on a grid or a strip gets this from the shorter [`super::packed::Packed`].
pub(super) trait Ruleset {
    fn description(&self) -> &'static Description;

    /// Links count moves in this order, so it must never change.
    fn actions(&self, diagram: &Diagram, player: Player) -> Vec<Action>;

    fn after(&self, diagram: &Diagram, action: Action) -> Grid;

    /// The cells of each independent part, in reading order. One with no moves may be left out.
    fn parts(&self, diagram: &Diagram) -> Vec<Vec<Cell>>;

    /// Why no game could reach `diagram`, if none could.
    fn fault(&self, _: &Diagram) -> Option<IllegalPosition> {
        None
    }

    /// The cells of the position in which the players have changed places.
    fn negative(&self, diagram: &Diagram) -> Grid {
        diagram.with_colours_swapped()
    }

    fn census(&self, rules: Rules) -> Census;

    fn solver(&self) -> Box<dyn Solver>;
}

pub(super) trait Solver {
    /// The value of each of the `parts` of `whole`.
    fn solve(
        &mut self,
        whole: &Diagram,
        parts: &[Vec<Cell>],
        values: &mut Values,
    ) -> Result<Options, Limit>;

    fn duplicate(&self) -> Box<dyn Solver>;
}

impl Clone for Box<dyn Solver> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}
