//! The rules of capture and suicide. A goban, a region and the solver all play by these, each on its
//! own kind of set of points.

use core::ops::{BitAnd, BitOr, Not};
use math::{Player, Sides};

/// A set of points. The default is the empty set.
pub(crate) trait PointSet:
    Copy + Default + PartialEq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    #[inline]
    fn has_points(self) -> bool {
        self != Self::default()
    }
}

impl<P> PointSet for P where
    P: Copy + Default + PartialEq + BitAnd<Output = P> + BitOr<Output = P> + Not<Output = P>
{
}

/// Which point is next to which.
pub(crate) trait Geometry<P> {
    /// The points that are next to a point of `set`.
    fn around(&self, set: P) -> P;

    /// The points of `within` that are joined through it to the first of `seeds`, which lie in it.
    fn first_group(&self, seeds: P, within: P) -> P;
}

/// The stones on some points, beyond which there are only edges and safe stones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stones<P> {
    /// The points that are in play.
    pub(crate) open: P,
    /// Each player's stones on those.
    pub(crate) placed: Sides<P>,
    /// The open points that touch a safe stone of each player's. A chain on one is never captured.
    pub(crate) anchors: Sides<P>,
}

impl<P: PointSet> Stones<P> {
    #[inline]
    pub(crate) fn empty(&self) -> P {
        self.open & !(self.placed.left | self.placed.right)
    }

    /// Those chains of `owner`'s that have a stone among `suspects`, and no liberty.
    #[inline]
    pub(crate) fn without_liberty(
        &self,
        geometry: &impl Geometry<P>,
        owner: Player,
        suspects: P,
    ) -> P {
        let mut suspects = suspects & self.placed[owner];
        let mut captives = P::default();
        if !suspects.has_points() {
            return captives;
        }
        let breathing = self.anchors[owner] | geometry.around(self.empty());
        suspects = suspects & !breathing;
        while suspects.has_points() {
            let chain = geometry.first_group(suspects, self.placed[owner]);
            if !(chain & breathing).has_points() {
                captives = captives | chain;
            }
            suspects = suspects & !chain;
        }
        captives
    }

    /// Puts `player`'s stone on the empty `point`, and takes off and gives the stones that it
    /// captures. For a suicide it gives `None`, and the stones are then of no further use.
    #[inline]
    pub(crate) fn play(
        &mut self,
        geometry: &impl Geometry<P>,
        player: Player,
        point: P,
    ) -> Option<P> {
        let opponent = player.opponent();
        let neighbours = geometry.around(point);
        self.placed[player] = self.placed[player] | point;
        let captured = self.without_liberty(geometry, opponent, neighbours);
        self.placed[opponent] = self.placed[opponent] & !captured;
        let breathes_by_itself =
            (point & self.anchors[player]).has_points() || (neighbours & self.empty()).has_points();
        if !breathes_by_itself && self.without_liberty(geometry, player, point).has_points() {
            return None;
        }
        Some(captured)
    }
}
