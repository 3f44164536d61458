//! Snort: take a vertex, and keep its neighbours for yourself.

use super::board::Bits;
use super::graph::{self, GONE};
use super::ruleset::{Census, Ruleset, Solver};
use super::search::{Key, Play, Tables, Terms};
use super::{
    Action, Cell, CensusRange, CellKind, Description, Diagram, Grid, Layout, Appearance, MoveKind, Rules,
};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Limit, Player, Sides, cost};
use smallvec::SmallVec;
use theory::values::{Options, Values};

/// The symbol of a vertex that is open to nobody, to Left, to Right and to both.
const TINTS: [u8; 4] = [GONE, b'L', b'R', b'.'];

pub(super) struct Snort;

/// The vertices that are open to each player.
type Open = Sides<u64>;

/// The neighbours of each vertex.
#[derive(Clone, Default, PartialEq)]
struct Graph(Vec<u64>);

fn tint(open: &Open, vertex: usize) -> usize {
    (open.left >> vertex & 1 | (open.right >> vertex & 1) << 1) as usize
}

fn open(diagram: &Diagram, cells: impl Iterator<Item = Cell>) -> Open {
    let is_open = |it: Cell, player| [Appearance::Empty, Appearance::Tint(player)].contains(&diagram.appearance(it));
    cells.fold(Open::default(), |open, cell| {
        Sides::new(|player| open[player] | u64::from(is_open(cell, player)) << cell.1)
    })
}

impl Graph {
    fn after(&self, mut open: Open, player: Player, vertex: u64) -> Open {
        open[player] &= !vertex;
        open[player.opponent()] &= !(vertex | self.0[vertex.first()]);
        open
    }

    /// An edge between two vertices that only one player can take has no effect.
    #[inline]
    fn rivals(&self, open: &Open, vertex: usize) -> u64 {
        self.0[vertex] & [0, open.right, open.left, open.left | open.right][tint(open, vertex)]
    }

    fn components(&self, open: Open) -> impl Iterator<Item = u64> {
        let mut rest = open.left | open.right;
        core::iter::from_fn(move || {
            let (before, mut front) = (rest, rest.each().next()?);
            while front != 0 {
                rest ^= front;
                front = front.each().fold(0, |all, it| all | self.rivals(&open, it.first())) & rest;
            }
            Some(before ^ rest)
        })
    }
}

impl Ruleset for Snort {
    fn description(&self) -> &'static Description {
        const DESCRIPTION: Description = Description {
            name: "Snort",
            title: "Snort",
            rule: "Take a vertex that is free or has your tint. Its free neighbours get your tint, and \
                   those with the other tint go.",
            layout: Layout::Graph,
            cell_kinds: &[
                CellKind::new(".", Appearance::Empty, "Free", "a free vertex"),
                CellKind::new(
                    "L",
                    Appearance::Tint(Player::Left),
                    "Left",
                    "one that is open to Left only",
                ),
                CellKind::new("R", Appearance::Tint(Player::Right), "Right", "Right only"),
                CellKind::new("#", Appearance::Blocked, "Remove", "one that is gone"),
            ],
            blank: Some(GONE),
            sample: "L-.-R",
            examples: &[
                ("A kite", "L-.-.:a-.-.-.-.:a"),
                ("A path", "-----"),
                ("A star", ".(-;-;-;-L)"),
                ("A ring", ".:a------.:a"),
                ("Split", "L-.-.;.-.(-R;-)"),
            ],
            reach: "18 vertices",
            census: CensusRange { members: "connected graph, with any tints,", usual: 5, most: 6 },
        };
        &DESCRIPTION
    }

    fn actions(&self, diagram: &Diagram, player: Player) -> Vec<Action> {
        let claim = |cell| Action { player, from: cell, to: cell, kind: MoveKind::Claim };
        open(diagram, diagram.grid.cells())[player]
            .each()
            .map(|it| claim((0, it.first())))
            .collect()
    }

    fn after(&self, diagram: &Diagram, Action { player, to, .. }: Action) -> Grid {
        let before = open(diagram, diagram.grid.cells());
        let after = Graph(graph::neighbours(diagram)).after(before, player, 1 << to.1);
        diagram.grid.with(diagram.grid.cells().map(|it| (it, TINTS[tint(&after, it.1)])))
    }

    fn parts(&self, diagram: &Diagram) -> Vec<Vec<Cell>> {
        let (graph, open) =
            (Graph(graph::neighbours(diagram)), open(diagram, diagram.grid.cells()));
        graph.components(open).map(|part| part.each().map(|it| (0, it.first())).collect()).collect()
    }

    fn census(&self, rules: Rules) -> Census {
        Box::new(graph::census(rules, [b'.', b'L', b'R']).take(self.description().census.most))
    }

    fn solver(&self) -> Box<dyn Solver> {
        Box::new(OnGraph::default())
    }
}

impl Play<u64> for Graph {
    fn options(&self, open: Open, player: Player, terms: &mut Terms<u64>) {
        for after in open[player].each().map(|vertex| self.after(open, player, vertex)) {
            self.components(after).for_each(|part| terms.push(Sides::new(|it| after[it] & part)));
            terms.end_option();
        }
    }

    /// The part, with its vertices in the order of what lies within two steps of each.
    fn key(&self, part: Open) -> (Key, bool) {
        let is_negated = part.right.count_ones() > part.left.count_ones();
        let open = if is_negated { Sides { left: part.right, right: part.left } } else { part };
        let mut order =
            SmallVec::<[usize; 64]>::from_iter((open.left | open.right).each().map(Bits::first));
        let mut marks = [0_u32; 64];
        order.iter().for_each(|&it| marks[it] = tint(&open, it) as u32);
        for _ in 0..2 {
            let stirred = marks.map(|it| it.wrapping_mul(0x9e37_79b9).rotate_left(13));
            let around = |it| self.rivals(&open, it).each().map(|other| stirred[other.first()]);
            order.iter().for_each(|&it| marks[it] = around(it).fold(marks[it], u32::wrapping_add));
        }
        order.sort_unstable_by_key(|&it| (marks[it], it));
        let (mut key, mut at) =
            (Key::from_elem(0, (order.len() * (order.len() + 3) / 2).div_ceil(64)), 0);
        for (place, &vertex) in order.iter().enumerate() {
            let rivals = self.rivals(&open, vertex);
            let edges = order[..place].iter().map(|&other| rivals >> other & 1);
            for bit in [open.left, open.right].map(|it| it >> vertex & 1).into_iter().chain(edges) {
                key[at / 64] |= bit << (at % 64);
                at += 1;
            }
        }
        (key, is_negated)
    }

    fn prices(&self, part: Open) -> [u64; 2] {
        let size = (part.left | part.right).count_ones() as usize;
        [cost::TRY_MOVE.of(1 + size / 8), cost::KEY_DIAGRAM.of(size + size * size / 16)]
    }
}

#[derive(Clone, Default)]
struct OnGraph {
    graph: Graph,
    tables: Tables<u64>,
}

impl Solver for OnGraph {
    fn solve(
        &mut self,
        whole: &Diagram,
        parts: &[Vec<Cell>],
        values: &mut Values,
    ) -> Result<Options, Limit> {
        let graph = Graph(graph::neighbours(whole));
        if graph != self.graph {
            self.graph = graph;
            self.tables.forget_position(values);
        }
        let parts = parts.iter().map(|cells| open(whole, cells.iter().copied()));
        parts.map(|part| self.tables.value(part, &self.graph, values)).collect()
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
