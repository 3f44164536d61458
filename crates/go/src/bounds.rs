//! The positions that a search has met, each with exact bounds on its walls in area terms. Bounds
//! start true and are only ever backed up from true ones, so nothing else can make an answer wrong.

use super::lines::{Line, Lines, Shift};
use super::stones::{Layout, Played, Points, Stones, count, each};
use super::sure::sure_halves;
use alloc::vec::Vec;
use core::hash::BuildHasher;
use core::ops::Range;
use hashbrown::HashTable;
use math::Meter;
use math::{Player, Sides};
use rustc_hash::FxBuildHasher;

pub(super) type NodeId = u32;
const NONE: u32 = u32::MAX;

/// What one player is sure of, moving first and moving second.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sure {
    pub(super) walls: [Line; 2],
    pub(super) scaffolds: [Line; 2],
}

/// The index in a [`Sure`] of `holder`'s, when `mover` moves first.
#[inline]
pub(super) fn turn(holder: Player, mover: Player) -> usize {
    usize::from(holder != mover)
}

/// What is known of a position at a glance.
#[derive(Clone, Copy)]
pub(super) struct Glance {
    halves: Sides<u8>,
    pub(super) open: u8,
    pub(super) score: i8,
}

/// A komaster who has just taken a ko, and the point at which it cannot be taken back.
type Duty = Option<(Player, u8)>;

pub(super) struct Node {
    stones: Stones,
    pub(super) duty: Duty,
    pub(super) glance: Glance,
    /// With Black as komaster, and with White too unless `other_sure` says where those are.
    sure: Sides<Sure>,
    other_sure: u32,
    /// Where each player's moves start in the list of all, and how many they have.
    first_move: Sides<u32>,
    move_count: Sides<u8>,
    /// How often each player is to move here on the way to the question in hand.
    pub(super) visits: Sides<u8>,
    /// The last round of the search that asked about it.
    pub(super) round: u8,
}

/// Most moves are never followed, so where one leads is a node only once it has been.
#[derive(Clone, Copy)]
pub(super) struct Move {
    to: NodeId,
    pub(super) point: u8,
    pub(super) gain: i8,
    /// A move that takes a ko is listed once for each komaster.
    pub(super) komaster: Option<Player>,
    pub(super) glance: Glance,
}

impl Move {
    #[inline]
    pub(super) fn node(&self) -> Option<NodeId> {
        (self.to != NONE).then_some(self.to)
    }

    #[inline]
    pub(super) fn suits(&self, komaster: Player) -> bool {
        self.komaster != Some(komaster.opponent())
    }
}

pub(super) struct Bounds {
    pub(super) layout: Layout,
    pub(super) lines: Lines,
    pub(super) nodes: Vec<Node>,
    pub(super) moves: Vec<Move>,
    other_sures: Vec<Sides<Sure>>,
    /// Each node, beside half of its hash, so that the table can grow without reading them.
    index: HashTable<(u32, NodeId)>,
    /// How often a bound has got better.
    pub(super) changes: u64,
}

#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[inline]
fn hash(stones: &Stones, duty: Duty) -> u32 {
    let hash =
        FxBuildHasher.hash_one((stones, duty.map_or(0, |(taker, at)| taker.pick(64, 128) + at)));
    (hash ^ hash >> 32) as u32
}

impl Bounds {
    pub(super) fn new(layout: Layout) -> Self {
        let (nodes, moves, other_sures, index, changes) = Default::default();
        Self { layout, lines: Lines::new(), nodes, moves, other_sures, index, changes }
    }

    pub(super) fn bytes(&self) -> u64 {
        let lists =
            size_of_val(&*self.nodes) + size_of_val(&*self.moves) + size_of_val(&*self.other_sures);
        (lists + 12 * self.nodes.len()) as u64 + self.lines.bytes
    }

    #[inline]
    pub(super) fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node as usize]
    }

    #[inline]
    pub(super) fn sure(&self, node: NodeId, komaster: Player) -> &Sides<Sure> {
        let node = self.node(node);
        let other = self.other_sures.get(node.other_sure as usize);
        other.filter(|_| komaster == Player::Right).unwrap_or(&node.sure)
    }

    #[inline]
    fn glance(&self, stones: &Stones) -> Glance {
        let halves = Sides::new(|player| sure_halves(&self.layout, stones, player));
        Glance { halves, open: count(stones.open) as u8, score: self.layout.score(stones) as i8 }
    }

    #[inline]
    fn find(&self, stones: &Stones, duty: Duty) -> Option<NodeId> {
        let hash = hash(stones, duty);
        let is_it = |&(own, node): &(u32, NodeId)| {
            own == hash && self.node(node).stones == *stones && self.node(node).duty == duty
        };
        self.index.find(spread(hash), is_it).map(|it| it.1)
    }

    /// What `holder` is sure of at a glance, where `taker` may have to go on with a ko.
    #[inline]
    fn first_sure(&self, glance: &Glance, taker: Option<Player>, holder: Player) -> Sure {
        let walls @ [_, second] = self.lines.start(glance.halves[holder], glance.open);
        let walls = match taker {
            None => walls,
            // Having to go on may cost anything.
            Some(taker) if taker == holder => [Line::LOWEST; 2],
            Some(_) => [second; 2],
        };
        Sure { walls, scaffolds: [Line::LOWEST, second] }
    }

    fn intern(&mut self, stones: Stones, duty: Duty, glance: Glance) -> NodeId {
        self.find(&stones, duty).unwrap_or_else(|| {
            let (node, hash) = (self.nodes.len() as NodeId, hash(&stones, duty));
            self.index.insert_unique(spread(hash), (hash, node), |it| spread(it.0));
            let sure = Sides::new(|holder| self.first_sure(&glance, duty.map(|it| it.0), holder));
            let (first_move, move_count, visits) =
                (Sides::new(|_| NONE), Sides::default(), Sides::default());
            self.nodes.push(Node {
                stones,
                duty,
                glance,
                sure,
                other_sure: NONE,
                first_move,
                move_count,
                visits,
                round: 0,
            });
            node
        })
    }

    pub(super) fn root(&mut self, stones: Stones) -> NodeId {
        self.intern(stones, None, self.glance(&stones))
    }

    /// The position of `node`, with nobody bound to go on.
    pub(super) fn released(&mut self, node: NodeId) -> NodeId {
        self.intern(self.node(node).stones, None, self.node(node).glance)
    }

    /// The node that `mover`'s move with this `index` leads to from `from`.
    pub(super) fn follow(&mut self, from: NodeId, mover: Player, index: usize) -> NodeId {
        let made = self.moves[index];
        let played = || self.layout.play(&self.node(from).stones, mover, 1 << made.point);
        if let Some(Played { stones, retake, .. }) = made.node().is_none().then(played).flatten() {
            self.moves[index].to =
                self.intern(stones, duty(mover, made.komaster, retake), made.glance);
        }
        self.moves[index].to
    }

    /// The indices of `mover`'s moves, if they have been listed.
    #[inline]
    pub(super) fn listed(&self, node: NodeId, mover: Player) -> Option<Range<usize>> {
        let Node { first_move, move_count, .. } = self.node(node);
        let start = (first_move[mover] != NONE).then_some(first_move[mover] as usize)?;
        Some(start..start + usize::from(move_count[mover]))
    }

    pub(super) fn list(&mut self, node: NodeId, mover: Player) -> Range<usize> {
        let (start, Node { stones: before, duty: owed, .. }) = (self.moves.len(), self.node(node));
        let banned: Points = owed.filter(|it| it.0 != mover).map_or(0, |it| 1 << it.1);
        let (before, owed) = (*before, *owed);
        for point in each(before.empty() & !banned) {
            let Some(Played { stones, gain, retake }) = self.layout.play(&before, mover, point)
            else {
                continue;
            };
            let komasters = match (retake, owed) {
                (0, _) => &[None][..],
                (_, Some((komaster, _))) => &[Some(komaster)],
                (_, None) => &Player::BOTH.map(Some),
            };
            for &komaster in komasters {
                let known = self.find(&stones, duty(mover, komaster, retake));
                let glance = known.map_or_else(|| self.glance(&stones), |it| self.node(it).glance);
                let point = point.trailing_zeros() as u8;
                self.moves.push(Move {
                    to: known.unwrap_or(NONE),
                    point,
                    gain: gain as i8,
                    komaster,
                    glance,
                });
            }
        }
        let node = &mut self.nodes[node as usize];
        (node.first_move[mover], node.move_count[mover]) =
            (start as u32, (self.moves.len() - start) as u8);
        start..self.moves.len()
    }

    /// What each player is sure of once `mover` has made the move, with the opponent to play.
    #[inline]
    pub(super) fn after(&self, made: &Move, mover: Player, komaster: Player) -> Sides<Line> {
        let (taker, next) = (made.komaster.filter(|&it| it == mover), mover.opponent());
        match made.node().map(|node| self.sure(node, komaster)) {
            Some(sure) => Sides::new(|it| sure[it].walls[turn(it, next)]),
            None => Sides::new(|it| self.first_sure(&made.glance, taker, it).walls[turn(it, next)]),
        }
    }

    /// Tightens the bounds on `mover`'s scaffold from their moves, and on the walls from that.
    pub(super) fn back_up(&mut self, node: NodeId, mover: Player, meter: &Meter) {
        let moves = self.listed(node, mover).unwrap_or_default();
        let (own, is_split) = (self.node(node), |node| self.node(node).other_sure != NONE);
        let depends = |it: &Move| it.komaster.is_some() || it.node().is_some_and(is_split);
        let only = own.duty.map(|it| it.0);
        let may_differ =
            only.is_none() && (is_split(node) || self.moves[moves.clone()].iter().any(depends));
        let sure = self.improved(node, (mover, moves.clone()), only.unwrap_or(Player::Left), meter);
        let other = may_differ.then(|| self.improved(node, (mover, moves), Player::Right, meter));
        let node = &mut self.nodes[node as usize];
        node.sure = sure;
        match (other, self.other_sures.get_mut(node.other_sure as usize)) {
            (Some(other), Some(place)) => *place = other,
            (Some(other), None) if other != sure => {
                node.other_sure = self.other_sures.len() as u32;
                self.other_sures.push(other);
            }
            _ => {}
        }
    }

    fn improved(
        &mut self,
        node: NodeId,
        (mover, moves): (Player, Range<usize>),
        komaster: Player,
        meter: &Meter,
    ) -> Sides<Sure> {
        let (mut sure, other) = (*self.sure(node, komaster), mover.opponent());
        // The mover is sure of their best move, and the other of no more than the worst for them.
        let (mut best, mut worst) = (sure[mover].scaffolds[0], Line::HIGHEST);
        for index in moves {
            let made = self.moves[index];
            if made.suits(komaster) {
                let after = self.after(&made, mover, komaster);
                best = self.lines.best(
                    Player::Left,
                    best,
                    (after[mover], Shift(made.gain, -1)),
                    meter,
                );
                worst = self.lines.best(
                    Player::Right,
                    worst,
                    (after[other], Shift(-made.gain, 1)),
                    meter,
                );
            }
        }
        let worst =
            self.lines.best(Player::Left, sure[other].scaffolds[1], (worst, Shift::NONE), meter);
        let Node { duty, glance, .. } = *self.node(node);
        for (holder, scaffold) in [(mover, best), (other, worst)] {
            let Sure { walls, scaffolds } = &mut sure[holder];
            if core::mem::replace(&mut scaffolds[turn(holder, mover)], scaffold) == scaffold {
                continue;
            }
            let found = match duty {
                // The other player chooses between replying and letting the komaster move again.
                Some((taker, _)) => {
                    let chooser = if holder == taker { Player::Right } else { Player::Left };
                    [self.lines.best(chooser, scaffolds[0], (scaffolds[1], Shift::NONE), meter); 2]
                }
                None => {
                    self.lines.walls(*scaffolds, holder.pick(glance.score, -glance.score), meter)
                }
            };
            for (wall, found) in walls.iter_mut().zip(found) {
                *wall = self.lines.best(Player::Left, *wall, (found, Shift::NONE), meter);
            }
            self.changes += 1;
        }
        sure
    }
}

#[inline]
fn duty(mover: Player, komaster: Option<Player>, retake: Points) -> Duty {
    (komaster == Some(mover)).then(|| (mover, retake.trailing_zeros() as u8))
}
