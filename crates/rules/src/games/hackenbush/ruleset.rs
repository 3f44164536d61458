//! The moves of Hackenbush, and how it is written.

use super::loaded::{LoadedDrawing, Owner};
use super::search::HackenbushSolver;
use crate::action::{Action, MoveKind};
use crate::census::drawings::coloured_drawings;
use crate::description::{Appearance, CellKind, CensusRange, Description, Layout};
use crate::geometry::cell::Cell;
use crate::geometry::drawing::{vertex_count, walk, without_fallen};
use crate::geometry::graph::GONE;
use crate::geometry::grid::Grid;
use crate::phrase::Phrase::{Fixed, Naming};
use crate::ruleset::{Arrangement, Census, Ruleset, Solver};
use alloc::boxed::Box;
use alloc::vec::Vec;
use alloc::{format, vec};
use math::{Limit, Player};
use theory::Game;
use theory::values::{Options, Values};

const LEFT: u8 = b'l';
const RIGHT: u8 = b'r';
const EITHER: u8 = b'e';

pub(crate) struct Hackenbush;

impl Ruleset for Hackenbush {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "Hackenbush",
        title: "Hackenbush",
        rule: Naming(|left, right| {
            format!(
                "{left} cuts a solid blue edge, {right} a hollow red one, and either a dashed \
                 green one. What no longer reaches the ground goes too."
            )
        }),
        layout: Layout::Drawing,
        is_in_cgsuite: false,
        opening: None,
        cell_kinds: &[
            CellKind::new("#", Appearance::Blocked, "Remove", "an edge that is gone"),
            CellKind::of_player("lLbB", Appearance::Edge(Some(Player::Left)), "Left’s edge"),
            CellKind::of_player("rR", Appearance::Edge(Some(Player::Right)), "Right’s"),
            CellKind::new("eEgG", Appearance::Edge(None), "Either", "either’s"),
        ],
        blank: Some(GONE),
        sample: "l(l;rl)",
        examples: &[
            (Fixed("A tree"), "l(r(l;r);l(r;r))"),
            (Fixed("Two halves"), "(lr;lr;r)"),
            (Fixed("A house"), "(l:Ar:Bl:C;r:Cl:A)"),
            (Fixed("Flowers"), "(ee(l;l);er)"),
            (Fixed("All green"), "(e:Ae(e;e:Be:B);ee:A)"),
        ],
        reach: "18 edges in cycles, and so is the value",
        census: CensusRange { members: "drawing of one part, in any colours,", usual: 4, most: 5 },
    };

    fn actions(position: Arrangement, player: Player) -> Vec<Action> {
        let may_cut = [Some(player.pick(LEFT, RIGHT)), Some(EITHER)];
        let cells =
            position.grid.cells().filter(|&cell| may_cut.contains(&position.grid.get(cell)));
        cells.map(|cell| Action::new(player, cell, cell, MoveKind::Cut)).collect()
    }

    fn after(position: Arrangement, action: Action) -> Grid {
        without_fallen(&position.grid.with([(action.to, GONE)]), position.edges)
    }

    fn parts(position: Arrangement) -> Vec<Vec<Cell>> {
        let mut part_of = vec![None; position.edges.len()];
        let mut parts = Vec::new();
        for step in walk(position.grid, position.edges) {
            part_of[step.edge] = Some(step.part);
            if step.part == parts.len() {
                parts.push(Vec::new());
            }
        }
        for (edge, part) in part_of.into_iter().enumerate() {
            if let Some(part) = part {
                parts[part].push((0, edge));
            }
        }
        parts
    }

    fn census() -> Census {
        Box::new(coloured_drawings([LEFT, RIGHT, EITHER]))
    }

    fn solver() -> Box<dyn Solver> {
        Box::new(HackenbushSolver::default())
    }
}

impl Solver for HackenbushSolver {
    fn solve(&mut self, position: Arrangement, values: &mut Values) -> Result<Options, Limit> {
        let loads = vec![Game::ZERO; vertex_count(position.edges)];
        let mut drawing = LoadedDrawing { edges: Vec::new(), owners: Vec::new(), loads };
        for (cell, &ends) in position.grid.cells().zip(position.edges) {
            let owner = match position.grid.get(cell) {
                Some(LEFT) => Owner::Only(Player::Left),
                Some(RIGHT) => Owner::Only(Player::Right),
                Some(EITHER) => Owner::Either,
                _ => continue,
            };
            drawing.edges.push(ends);
            drawing.owners.push(owner);
        }
        self.values_of_parts(drawing, values)
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
