//! Packs the subtrees side by side: Left's moves down to the left, and Right's down to the right.
//!
//! It relies on every node being listed before its children, and on Left's moves coming first.

use api::Tree;
use math::Player;

/// The least pixels between neighbours.
pub(super) const GAP: f64 = 10.0;
/// The least pixels from a node across to its nearest option.
const LEAN: f64 = 36.0;

/// The ends of something, in pixels right of the place that it hangs from.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    pub left: f64,
    pub right: f64,
}

impl Reach {
    pub fn moved(self, across: f64) -> Self {
        Self { left: self.left + across, right: self.right + across }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }
}

/// How far right of the root each node is, given how far each reaches from its own centre.
pub(super) fn offsets_from_root(tree: &Tree, reaches: &[Reach]) -> Vec<f64> {
    // Each offset is from the node's parent at first.
    let mut offsets = vec![0.0; tree.nodes.len()];
    // For each node, the reach of every level of its subtree.
    let mut contours = vec![Vec::new(); tree.nodes.len()];
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        let left_count =
            node.children.partition_point(|&child| tree.nodes[child].mover() == Some(Player::Left));
        let (places, below) = side_by_side(&node.children, left_count, &contours);
        let own_place = match (places[..left_count].last(), places.get(left_count)) {
            (Some(left), Some(right)) => left.midpoint(*right),
            (Some(left), None) => left + LEAN,
            (None, _) => -LEAN,
        };
        for (&child, place) in node.children.iter().zip(places) {
            offsets[child] = place - own_place;
        }
        contours[index].push(reaches[index]);
        contours[index].extend(below.into_iter().map(|level| level.moved(-own_place)));
    }
    for (index, node) in tree.nodes.iter().enumerate() {
        for &child in &node.children {
            offsets[child] += offsets[index];
        }
    }
    offsets
}

/// How far right of the first of `children` each goes, and the contour of them all together.
fn side_by_side(
    children: &[usize],
    left_count: usize,
    contours: &[Vec<Reach>],
) -> (Vec<f64>, Vec<Reach>) {
    let mut places: Vec<f64> = Vec::new();
    let mut together: Vec<Reach> = Vec::new();
    for (rank, &child) in children.iter().enumerate() {
        let mut place = match places.last() {
            None => 0.0,
            Some(last) if rank == left_count => last + 2.0 * LEAN,
            Some(&last) => last,
        };
        for (placed, next) in together.iter().zip(&contours[child]) {
            place = place.max(placed.right - next.left + GAP);
        }
        for (depth, level) in contours[child].iter().enumerate() {
            match together.get_mut(depth) {
                Some(placed) => placed.right = place + level.right,
                None => together.push(level.moved(place)),
            }
        }
        places.push(place);
    }
    (places, together)
}
