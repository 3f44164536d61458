//! The moves and the parts of a position, as the page shows them.

use super::graph::{Barred, Graph, OpenVertices, tint};
use crate::action::{Action, MoveKind};
use crate::description::{Appearance, Description};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::geometry::graph::GONE;
use crate::geometry::grid::Grid;
use crate::ruleset::Arrangement;
use alloc::vec::Vec;
use math::{Player, Sides};

pub(crate) const FREE: u8 = b'.';

/// One of the two games.
#[derive(Clone, Copy)]
pub(crate) struct Colouring {
    pub game: &'static Description<'static>,
    pub barred: Barred,
    /// The symbol of a vertex that is open to one player only.
    pub only: Sides<u8>,
}

impl Colouring {
    pub fn actions(self, position: Arrangement, player: Player) -> Vec<Action> {
        let open = self.open_vertices::<u128>(position.grid);
        let claim = |cell| Action::new(player, cell, cell, MoveKind::Claim);
        cells_of(open[player]).map(claim).collect()
    }

    pub fn after(self, position: Arrangement, action: Action) -> Grid {
        let (_, taken) = action.to;
        let before = self.open_vertices(position.grid);
        let after = self.graph(position).after(before, action.player, u128::single(taken));
        let by_tint = [GONE, self.only.left, self.only.right, FREE];
        Grid::from_fn(1, position.grid.columns(), |(_, vertex)| by_tint[tint(&after, vertex)])
    }

    pub fn parts(self, position: Arrangement) -> Vec<Vec<Cell>> {
        self.graph(position)
            .parts(self.open_vertices::<u128>(position.grid))
            .map(|part| cells_of(part.left | part.right).collect())
            .collect()
    }

    pub(super) fn graph<B: Bits>(self, position: Arrangement) -> Graph<B> {
        Graph::new(position.edges, position.grid.columns(), self.barred)
    }

    pub(super) fn open_vertices<B: Bits>(self, grid: &Grid) -> OpenVertices<B> {
        let mut open = OpenVertices::<B>::default();
        for cell @ (_, vertex) in grid.cells() {
            let appearance = self.game.appearance(grid, cell);
            for player in Player::BOTH {
                if appearance == Appearance::Empty || appearance == Appearance::Tint(player) {
                    open[player].insert(vertex);
                }
            }
        }
        open
    }
}

fn cells_of(vertices: u128) -> impl Iterator<Item = Cell> {
    vertices.members().map(|vertex| (0, vertex.lowest()))
}
