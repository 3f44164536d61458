//! What a player is sure of without any search, by answering each move with a solid connection.
//!
//! The answers come in disjoint pairs of points: a move on one is answered on the other. None takes a
//! ko, and both players pay the same taxes, so the result holds at every tax and for either komaster.

use super::stones::{Layout, Points, Stones, count, each, first};
use math::Player;
use smallvec::SmallVec;

struct Defence<'a> {
    layout: &'a Layout,
    /// The points at which a stone of the defender's would be safe.
    anchors: Points,
    /// The chains that have two ways to connect.
    held: Points,
    links: SmallVec<[Points; 6]>,
    /// The empty anchors that are in no pair yet.
    spare: Points,
}

/// Two points of `set`, or fewer if it has no more.
#[inline]
fn two_of(set: Points) -> Points {
    first(set) | first(set ^ first(set))
}

#[inline]
fn is_several(set: Points) -> bool {
    set != first(set)
}

impl Defence<'_> {
    #[inline]
    fn hold_chains(&mut self, stones: &Stones, player: Player) {
        let (mut loose, mut linked, empty) = (stones.placed[player], 0, stones.empty());
        while is_several(self.anchors & empty & !linked & self.layout.around(loose)) {
            let ways = |chain| self.layout.around(chain) & self.anchors & empty & !linked;
            let Some(chain) = self.layout.groups(loose).find(|&it| is_several(ways(it))) else {
                break;
            };
            // A link that the opponent could join up from is of more use as a gate, so it goes last.
            let (ways, contested) = (ways(chain), stones.anchors[player.opponent()]);
            let link = match two_of(ways & !contested) {
                0 => two_of(ways),
                inner if is_several(inner) => inner,
                inner => inner | first(ways & contested),
            };
            (loose, linked) = (loose ^ chain, linked | link);
            self.anchors |= self.layout.around(chain);
            self.links.push(link);
        }
        (self.held, self.spare) = (stones.placed[player] ^ loose, self.anchors & empty & !linked);
    }

    /// Shrinks `land` until each way into it is a gate: a pair with one point outside and one
    /// inside. Gives what is left, and the gates.
    #[inline]
    fn close_gates(&self, contested: Points, mut land: Points) -> (Points, Points) {
        let layout = self.layout;
        let is_pair = |gate: Points| {
            count(gate) == 2 && (gate & !self.spare == 0 || self.links.contains(&gate))
        };
        loop {
            let outside = contested & !land;
            let border = layout.around(outside) & land;
            // A point that is no anchor cannot be in a pair.
            let mut leaks = border & !self.anchors;
            if leaks == 0 {
                leaks = each(border).filter(|&it| !is_pair(it | layout.around(it) & outside)).sum();
            }
            if leaks == 0 {
                let thresholds = layout.around(border) & outside;
                let mut entries = each(thresholds).map(|it| layout.around(it) & land);
                let Some(shared) = entries.find(|&it| is_several(it)) else {
                    return (land, border | thresholds);
                };
                leaks = first(shared);
            }
            land ^= leaks;
        }
    }

    /// Whether an invader of `area` can be kept from two eyes. A pair next to a point spoils it as one.
    #[inline]
    fn can_kill(&self, area: Points) -> bool {
        let (mut room, mut spare) = (area & !self.anchors, self.spare & area);
        for eye in each(room) {
            let pair = two_of(self.layout.around(eye) & spare);
            if room & eye != 0 && is_several(pair) {
                room &= !(self.layout.around(first(pair)) & self.layout.around(pair ^ first(pair)));
                spare ^= pair;
            }
        }
        area & self.anchors != 0 && !self.layout.fits_two_eyes(room)
    }
}

/// The half points of area that `player` is sure of even moving second: two for a point that is
/// held, and one for a point that is raced for.
#[inline]
pub(super) fn sure_halves(layout: &Layout, stones: &Stones, player: Player) -> u8 {
    let mut defence = Defence {
        layout,
        anchors: stones.anchors[player],
        held: 0,
        links: SmallVec::new(),
        spare: 0,
    };
    defence.hold_chains(stones, player);
    let contested = stones.open & !defence.held;
    let (mut land, gates) =
        defence.close_gates(contested, contested & !stones.anchors[player.opponent()]);
    let gates = gates & defence.spare;
    defence.spare ^= gates;
    for area in layout.groups(land) {
        if !defence.can_kill(area) {
            land ^= area;
            defence.spare |= gates & layout.around(area);
        }
    }
    let links = defence.links.iter().filter(|&&link| link & land == 0).count() as i32;
    (2 * (count(defence.held | land) + links) + count(defence.spare & !land)) as u8
}
