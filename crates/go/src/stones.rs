//! The points of a region as bits, and the rules of Go on them.

use super::Region;
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Limit, Player, Sides, limit};
use rules::{Cell, Grid};

/// A set of the points of a [`Layout`].
pub(super) type Points = u64;

#[inline]
pub(super) fn count(set: Points) -> i32 {
    set.count_ones() as i32
}

#[inline]
pub(super) fn first(set: Points) -> Points {
    set & set.wrapping_neg()
}

#[inline]
pub(super) fn each(mut set: Points) -> impl Iterator<Item = Points> {
    core::iter::from_fn(move || {
        let point = first(set);
        set ^= point;
        (point != 0).then_some(point)
    })
}

/// All that matters of a position, once what is settled has been taken out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stones {
    /// The points that are not settled.
    pub(super) open: Points,
    /// The stones on those.
    pub(super) placed: Sides<Points>,
    /// The open points that touch a safe stone.
    pub(super) anchors: Sides<Points>,
}

impl Stones {
    #[inline]
    pub(super) fn empty(&self) -> Points {
        self.open & !(self.placed.left | self.placed.right)
    }
}

/// The position after a move.
pub(super) struct Played {
    pub(super) stones: Stones,
    /// The points that the move has settled for the mover.
    pub(super) gain: i32,
    /// Where the opponent could take straight back, if the move takes a ko.
    pub(super) retake: Points,
}

/// Which point is next to which.
pub(super) struct Layout {
    pub(super) cells: Vec<Cell>,
    /// For each byte of a set, the neighbours of its points.
    neighbours: Box<[[Points; 256]; 8]>,
}

impl Layout {
    /// Also gives the position at the start, and what Black has settled in it in territory terms.
    pub(super) fn of(region: &Region) -> Result<(Self, Stones, i32), Limit> {
        let region = region.with_safe_chains();
        let cells = Vec::from_iter(region.in_play());
        if cells.len() > limit::GO_POINTS {
            return Err(Limit::GoPoints);
        }
        let set = |holds: &dyn Fn(Cell) -> bool| {
            (0..cells.len()).filter(|&index| holds(cells[index])).map(|index| 1 << index).sum()
        };
        let mut neighbours = Box::new([[0; 256]; 8]);
        for (index, &cell) in cells.iter().enumerate() {
            let beside: Points = set(&|other| Grid::neighbours(cell).contains(&other));
            let bytes = (0..256).filter(|byte| byte >> (index % 8) & 1 == 1);
            bytes.for_each(|byte| neighbours[index / 8][byte] |= beside);
        }
        let mut stones = Stones {
            open: set(&|_| true),
            placed: Sides::new(|player| set(&|cell| region.stone(cell) == Some(player))),
            anchors: Sides::new(|player| set(&|cell| region.touches_safe(cell, player))),
        };
        let (layout, lead) =
            (Self { cells, neighbours }, count(stones.placed.left) - count(stones.placed.right));
        let [black, white] = Player::BOTH.map(|player| layout.settle(&mut stones, player));
        Ok((layout, stones, black - white - lead))
    }

    #[inline]
    pub(super) fn around(&self, set: Points) -> Points {
        let half = |from: usize| {
            let of_byte = |byte: usize| self.neighbours[byte][(set >> (8 * byte)) as usize & 255];
            of_byte(from) | of_byte(from + 1) | of_byte(from + 2) | of_byte(from + 3)
        };
        if set >> 32 == 0 { half(0) } else { half(0) | half(4) }
    }

    /// The points of `within` that are joined to `seeds` through it.
    #[inline]
    pub(super) fn reach(&self, seeds: Points, within: Points) -> Points {
        let (mut front, mut rest) = (seeds & within, within);
        while front != 0 {
            rest ^= front;
            front = self.around(front) & rest;
        }
        within ^ rest
    }

    #[inline]
    pub(super) fn groups(&self, mut set: Points) -> impl Iterator<Item = Points> {
        core::iter::from_fn(move || {
            let group = self.reach(first(set), set);
            set ^= group;
            (group != 0).then_some(group)
        })
    }

    /// Whether two points of `room` are not next to each other. Of any three on a grid, two are not.
    #[inline]
    pub(super) fn fits_two_eyes(&self, room: Points) -> bool {
        let others = room ^ first(room);
        others != 0 && (others != first(others) || self.around(others) & room == 0)
    }

    /// Takes out `player`'s safe chains, and the areas that only those border and in which nobody
    /// could live. Gives how many points that was.
    #[inline]
    fn settle(&self, stones: &mut Stones, player: Player) -> i32 {
        let joined = self.reach(stones.anchors[player], stones.placed[player]);
        let (mut open, anchors) =
            (stones.open & !joined, stones.anchors[player] | self.around(joined));
        for area in self.groups(open & !self.reach(stones.anchors[player.opponent()], open)) {
            if area & anchors != 0 && !self.fits_two_eyes(area & !anchors) {
                open ^= area;
            }
        }
        let gain = count(stones.open ^ open);
        stones.anchors[player] = anchors;
        *stones = Stones {
            open,
            placed: Sides::new(|it| stones.placed[it] & open),
            anchors: Sides::new(|it| stones.anchors[it] & open),
        };
        gain
    }

    /// `None` for a suicide.
    #[inline]
    pub(super) fn play(&self, before: &Stones, player: Player, point: Points) -> Option<Played> {
        let (mut stones, other, beside) = (*before, player.opponent(), self.around(point));
        let dead = |stones: &Stones, owner: Player| {
            let breathing = stones.anchors[owner] | self.around(stones.empty());
            stones.placed[owner] & !self.reach(breathing, stones.placed[owner])
        };
        stones.placed[player] |= point;
        let taken = if beside & stones.placed[other] == 0 { 0 } else { dead(&stones, other) };
        stones.placed[other] ^= taken;
        if point & stones.anchors[player] != 0 {
            let gain = self.settle(&mut stones, player);
            return Some(Played { stones, gain, retake: 0 });
        }
        if beside & stones.empty() == 0 && dead(&stones, player) != 0 {
            return None;
        }
        let is_ko = taken == first(taken) && beside & stones.open & !stones.placed[other] == taken;
        Some(Played { stones, gain: 0, retake: if is_ko { taken } else { 0 } })
    }

    /// Black's area less White's, if play stopped now.
    #[inline]
    pub(super) fn score(&self, stones: &Stones) -> i32 {
        let [black, white] = Player::BOTH.map(|player| {
            let seeds = stones.anchors[player] | self.around(stones.placed[player]);
            count(stones.placed[player] | self.reach(seeds, stones.empty()))
        });
        black - white
    }
}
