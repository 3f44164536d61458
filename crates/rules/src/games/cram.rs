//! Cram: either player covers two free cells with a domino. Its rules are one pattern.

use crate::action::Action;
use crate::description::{Appearance, CellKind, CensusRange, Description, Layout, Opening};
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::patterns::{self, PatternSolver, Patterns};
use crate::phrase::Phrase::Fixed;
use crate::ruleset::{Arrangement, Census, Ruleset, Solver};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::Player;

const DEFINITION: &str = r###"rules(both: ".." -> "##" any)"###;

fn patterns() -> Patterns {
    Patterns::read(DEFINITION, 0..DEFINITION.len()).expect("the definition reads")
}

pub(super) struct Cram;

impl Ruleset for Cram {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "Cram",
        title: "Cram",
        rule: Fixed("Cover two free cells with a domino, either way round."),
        layout: Layout::Grid,
        is_in_cgsuite: false,
        opening: Some(Opening::Empty),
        cell_kinds: &[
            CellKind::new(".·□", Appearance::Empty, "Free", "a free cell"),
            CellKind::new("#■xX", Appearance::Blocked, "Filled", "a filled one"),
        ],
        blank: Some(b'#'),
        sample: "...|..#",
        examples: &[
            (Fixed("3×4"), "....|....|...."),
            (Fixed("A row"), "........."),
            (Fixed("4×5"), ".....|.....|.....|....."),
            (Fixed("Split"), "...#..|..##..|######|....#."),
        ],
        reach: "32 cells, and the value for 26",
        census: CensusRange { members: "connected region", usual: 8, most: 11 },
    };
    const DEFINITION: Option<&'static str> = Some(DEFINITION);

    fn actions(position: Arrangement, player: Player) -> Vec<Action> {
        patterns::actions(&patterns(), position.grid, player)
    }

    fn after(position: Arrangement, action: Action) -> Grid {
        patterns::after(&patterns(), position.grid, action)
    }

    fn parts(position: Arrangement) -> Vec<Vec<Cell>> {
        patterns::parts(&patterns(), position.grid)
    }

    fn census() -> Census {
        patterns::census(patterns())
    }

    fn solver() -> Box<dyn Solver> {
        Box::new(PatternSolver::new(patterns()))
    }
}
