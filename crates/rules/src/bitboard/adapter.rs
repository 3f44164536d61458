//! Makes every [`BitboardRuleset`] a [`Ruleset`].

use super::position::Bitboard;
use super::ruleset::BitboardRuleset;
use super::solver::BitboardSolver;
use super::{census, contest, playing};
use crate::action::Action;
use crate::description::Description;
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::geometry::wide::Wide;
use crate::ruleset::{Arrangement, Census, IllegalPosition, Ruleset, Solver};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::Player;

impl<R: BitboardRuleset> Ruleset for R {
    const DESCRIPTION: &'static Description<'static> = <R as BitboardRuleset>::DESCRIPTION;
    const DEFINITION: Option<&'static str> = <R as BitboardRuleset>::DEFINITION;

    fn actions(position: Arrangement, player: Player) -> Vec<Action> {
        playing::actions::<R>(position.grid, player)
    }

    fn after(position: Arrangement, action: Action) -> Grid {
        playing::after::<R>(position.grid, action)
    }

    fn parts(position: Arrangement) -> Vec<Vec<Cell>> {
        playing::parts::<R, Wide>(position.grid)
    }

    fn check(position: Arrangement) -> Result<(), IllegalPosition> {
        R::check_legal(&Bitboard::<Wide>::of_grid(R::DESCRIPTION, position.grid))
    }

    fn negative(position: Arrangement) -> Grid {
        playing::negative(R::DESCRIPTION, R::SYMMETRY, position.grid)
    }

    fn census() -> Census {
        census::census::<R>()
    }

    fn solver() -> Box<dyn Solver> {
        Box::new(BitboardSolver::new::<R>(contest::arena::<R>))
    }
}
