//! Col: take a vertex, and leave its neighbours to the opponent.
//!
//! A letter names the player who may not take a vertex, so `L` is drawn in Right's colour.

use super::colouring::{self, Barred, Colouring, FREE};
use crate::action::Action;
use crate::census::graphs::tinted_graphs;
use crate::description::{Appearance, CellKind, CensusRange, Description, Layout};
use crate::geometry::cell::Cell;
use crate::geometry::graph::GONE;
use crate::geometry::grid::Grid;
use crate::phrase::Phrase::Fixed;
use crate::ruleset::{Arrangement, Census, Ruleset, Solver};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Player, Sides};

const COLOURING: Colouring = Colouring {
    game: Col::DESCRIPTION,
    barred: Barred::Mover,
    only: Sides { left: b'R', right: b'L' },
};

pub(super) struct Col;

impl Ruleset for Col {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "Col",
        title: "Col",
        rule: Fixed(
            "Take a vertex that is free or is marked as yours. The free vertices joined to it \
             become the opponent’s, and yours that are joined to it are removed.",
        ),
        layout: Layout::Graph,
        is_in_cgsuite: true,
        opening: None,
        cell_kinds: &[
            CellKind::new(".", Appearance::Empty, "Free", "a free vertex"),
            CellKind::of_player("R", Appearance::Tint(Player::Left), "one that Right may not take"),
            CellKind::of_player("L", Appearance::Tint(Player::Right), "one that Left may not"),
            CellKind::new("#", Appearance::Blocked, "Remove", "one that is gone"),
        ],
        blank: Some(GONE),
        sample: "L-.-R",
        examples: &[
            (Fixed("A kite"), "L-.-.:a-.-.-.-.:a"),
            (Fixed("A path"), "R-.-.-.-."),
            (Fixed("A star"), ".(-;-;-;-L)"),
            (Fixed("A ring"), ".:a-----.:a"),
            (Fixed("Split"), "L-.-.;.-.(-R;-)"),
        ],
        reach: "26 vertices, and the value for 22",
        census: CensusRange { members: "connected graph, with any tints,", usual: 5, most: 6 },
    };

    fn actions(position: Arrangement, player: Player) -> Vec<Action> {
        COLOURING.actions(position, player)
    }

    fn after(position: Arrangement, action: Action) -> Grid {
        COLOURING.after(position, action)
    }

    fn parts(position: Arrangement) -> Vec<Vec<Cell>> {
        COLOURING.parts(position)
    }

    fn census() -> Census {
        Box::new(tinted_graphs([FREE, COLOURING.only.left, COLOURING.only.right]))
    }

    fn solver() -> Box<dyn Solver> {
        colouring::solver(COLOURING)
    }
}
