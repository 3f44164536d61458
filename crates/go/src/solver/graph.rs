//! The positions that a search has met, and the moves between them. Each position is stored once.

use super::layout::{Layout, Played, Position};
use super::lines::{LineId, Lines, turn};
use super::node::{Assessment, Bounds, Move, NO_INDEX, Node, NodeId, TakenKo};
use super::points::{Points, count, each};
use super::solid_defence::sure_half_points;
use alloc::vec::Vec;
use core::hash::BuildHasher;
use core::ops::Range;
use hashbrown::HashTable;
use math::{Player, Sides};
use rustc_hash::FxBuildHasher;

/// What the meter is charged for a node's place in the index.
const INDEX_BYTES_PER_NODE: usize = 12;

/// A node beside its hash, so that the index can grow without reading the nodes.
#[derive(Clone, Copy)]
struct IndexEntry {
    hash: u32,
    node: NodeId,
}

#[derive(Clone)]
pub(super) struct Graph {
    pub(super) layout: Layout,
    pub(super) lines: Lines,
    nodes: Vec<Node>,
    pub(super) moves: Vec<Move>,
    /// The bounds with White as komaster, of the nodes for which those differ.
    pub(super) second_bounds: Vec<Sides<Bounds>>,
    index: HashTable<IndexEntry>,
    /// How often a bound has got better.
    pub(super) improvements: u64,
    /// The most memory that a search has needed room for.
    pub(super) peak_bytes: u64,
}

impl Graph {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            lines: Lines::new(),
            nodes: Vec::new(),
            moves: Vec::new(),
            second_bounds: Vec::new(),
            index: HashTable::new(),
            improvements: 0,
            peak_bytes: 0,
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        let lists = size_of_val(&self.nodes[..])
            + size_of_val(&self.moves[..])
            + size_of_val(&self.second_bounds[..]);
        (lists + INDEX_BYTES_PER_NODE * self.nodes.len()) as u64 + self.lines.bytes()
    }

    #[inline]
    pub(super) fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node as usize]
    }

    #[inline]
    pub(super) fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node as usize]
    }

    /// What each player is sure of at `node`.
    #[inline]
    pub(super) fn bounds(&self, node: NodeId, komaster: Player) -> &Sides<Bounds> {
        let node = self.node(node);
        match self.second_bounds.get(node.second_bounds as usize) {
            Some(second) if komaster == Player::Right => second,
            _ => &node.bounds,
        }
    }

    /// What each player is sure of once `mover` has made the move, with the opponent to play.
    #[inline]
    pub(super) fn walls_after(
        &self,
        made: &Move,
        mover: Player,
        komaster: Player,
    ) -> Sides<LineId> {
        let next = mover.opponent();
        if let Some(node) = made.node() {
            let bounds = self.bounds(node, komaster);
            return Sides::new(|holder| bounds[holder].walls[turn(holder, next)]);
        }
        let ko_taker = made.komaster.filter(|&komaster| komaster == mover);
        Sides::new(|holder| {
            self.first_bounds(&made.assessment, ko_taker, holder).walls[turn(holder, next)]
        })
    }

    #[inline]
    fn assess(&self, position: &Position) -> Assessment {
        Assessment {
            sure_half_points: Sides::new(|player| sure_half_points(&self.layout, position, player)),
            open_points: count(position.open) as u8,
            score: self.layout.score(position) as i8,
        }
    }

    /// What `holder` is sure of without any search, where `ko_taker` must go on with a ko.
    #[inline]
    fn first_bounds(
        &self,
        assessment: &Assessment,
        ko_taker: Option<Player>,
        holder: Player,
    ) -> Bounds {
        let free_walls @ [_, moving_second] =
            self.lines.first_walls(assessment.sure_half_points[holder], assessment.open_points);
        // Having to move may cost anything.
        let walls = match ko_taker {
            None => free_walls,
            Some(taker) if taker == holder => [LineId::LOWEST; 2],
            Some(_) => [moving_second; 2],
        };
        Bounds { walls, scaffolds: [LineId::LOWEST, moving_second] }
    }

    #[inline]
    fn find(&self, position: &Position, taken_ko: Option<TakenKo>) -> Option<NodeId> {
        let hash = hash_of(position, taken_ko);
        let is_match = |entry: &IndexEntry| {
            entry.hash == hash
                && self.node(entry.node).position == *position
                && self.node(entry.node).taken_ko == taken_ko
        };
        self.index.find(widened(hash), is_match).map(|entry| entry.node)
    }

    fn find_or_add(
        &mut self,
        position: Position,
        taken_ko: Option<TakenKo>,
        assessment: Assessment,
    ) -> NodeId {
        if let Some(known) = self.find(&position, taken_ko) {
            return known;
        }
        let node = self.nodes.len() as NodeId;
        let hash = hash_of(&position, taken_ko);
        self.index
            .insert_unique(widened(hash), IndexEntry { hash, node }, |entry| widened(entry.hash));
        let ko_taker = taken_ko.map(|ko| ko.komaster);
        self.nodes.push(Node {
            position,
            taken_ko,
            assessment,
            bounds: Sides::new(|holder| self.first_bounds(&assessment, ko_taker, holder)),
            second_bounds: NO_INDEX,
            first_move: Sides::new(|_| NO_INDEX),
            move_count: Sides::default(),
            visits: Sides::default(),
            round: 0,
        });
        node
    }

    pub(super) fn add_root(&mut self, position: Position) -> NodeId {
        self.find_or_add(position, None, self.assess(&position))
    }

    /// The position of `node`, with nobody bound to go on.
    pub(super) fn without_taken_ko(&mut self, node: NodeId) -> NodeId {
        self.find_or_add(self.node(node).position, None, self.node(node).assessment)
    }

    /// The node that `mover`'s move with this `index` leads to from `from`.
    pub(super) fn follow(&mut self, from: NodeId, mover: Player, index: usize) -> NodeId {
        let made = self.moves[index];
        if let Some(known) = made.node() {
            return known;
        }
        let played = self.layout.play(&self.node(from).position, mover, 1 << made.point);
        let Played { position, retake, .. } = played.expect("only legal moves are listed");
        let to =
            self.find_or_add(position, taken_ko(mover, made.komaster, retake), made.assessment);
        self.moves[index].to = to;
        to
    }

    /// The indices of `mover`'s moves, if they have been listed.
    #[inline]
    pub(super) fn listed_moves(&self, node: NodeId, mover: Player) -> Option<Range<usize>> {
        let Node { first_move, move_count, .. } = self.node(node);
        if first_move[mover] == NO_INDEX {
            return None;
        }
        let start = first_move[mover] as usize;
        Some(start..start + usize::from(move_count[mover]))
    }

    /// Lists `mover`'s legal moves, which have not been listed, and gives their indices.
    pub(super) fn list_moves(&mut self, node: NodeId, mover: Player) -> Range<usize> {
        let start = self.moves.len();
        let Node { position: before, taken_ko: ko_before, .. } = *self.node(node);
        let banned: Points = match ko_before {
            Some(ko) if ko.komaster != mover => 1 << ko.retake,
            _ => 0,
        };
        for point in each(before.empty() & !banned) {
            let Some(Played { position, gain, retake }) = self.layout.play(&before, mover, point)
            else {
                continue;
            };
            let komasters = match (retake, ko_before) {
                (0, _) => &[None][..],
                (_, Some(ko)) => &[Some(ko.komaster)],
                (_, None) => &Player::BOTH.map(Some),
            };
            for &komaster in komasters {
                let known = self.find(&position, taken_ko(mover, komaster, retake));
                let assessment = match known {
                    Some(known) => self.node(known).assessment,
                    None => self.assess(&position),
                };
                self.moves.push(Move {
                    to: known.unwrap_or(NO_INDEX),
                    point: point.trailing_zeros() as u8,
                    gain: gain as i8,
                    komaster,
                    assessment,
                });
            }
        }
        let moves = start..self.moves.len();
        let node = self.node_mut(node);
        node.first_move[mover] = start as u32;
        node.move_count[mover] = moves.len() as u8;
        moves
    }
}

/// A capture binds the mover to go on only if they are the `komaster` that it is listed for.
#[inline]
fn taken_ko(mover: Player, komaster: Option<Player>, retake: Points) -> Option<TakenKo> {
    (komaster == Some(mover))
        .then(|| TakenKo { komaster: mover, retake: retake.trailing_zeros() as u8 })
}

#[inline]
fn hash_of(position: &Position, taken_ko: Option<TakenKo>) -> u32 {
    let ko_in_one_byte = taken_ko.map_or(0, |ko| ko.komaster.pick(64, 128) + ko.retake);
    let hash = FxBuildHasher.hash_one((position, ko_in_one_byte));
    (hash ^ hash >> 32) as u32
}

/// The index reads both the lowest and the highest bits of a hash.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
