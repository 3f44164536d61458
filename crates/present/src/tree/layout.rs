//! Places the nodes of a game tree: Left's moves down to the left, and Right's down to the right.

use crate::Size;
use crate::band::means;
use crate::shape::{Font, Ink, Point, Rect};
use crate::text::short;
use crate::words;
use api::{Tree, TreeNode};
use math::{Number, Player};
use rules::{Diagram, Layout};

pub(super) const RADIUS: f64 = 20.0;
pub(super) const SCORE: Font = Font { size: 16.0, ..Font::bold(Ink::Strong) };
const CAPTION: Font = Font { size: 12.5, ..Font::plain(Ink::Strong) };
/// How many times as wide as it is high the picture of a position may be.
const WIDEST_PICTURE: f64 = 1.7;
/// The least pixels between neighbours, and from a node across to its nearest option.
const GAP: f64 = 10.0;
const LEAN: f64 = 36.0;
/// The least and the most pixels from one level to the next.
const LEVEL: (f64, f64) = (70.0, 104.0);
/// The room above the first level and below the last, which the editor's buttons need.
const MARGINS: (f64, f64) = (44.0, 44.0);
/// A tree with room to spare is drawn up to this many times as wide as it must be.
const MOST_SPREAD: f64 = 2.0;

/// Where each node of a [`Tree`] is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeLayout {
    /// The size of the figure. It is larger than was asked for if the tree needs that.
    pub size: Size,
    pub(super) centres: Vec<Point>,
    pub(super) half_sizes: Vec<Point>,
    pub(super) is_terse: bool,
}

/// For each level of a subtree, how far it reaches left and right of its root.
type Outline = Vec<(f64, f64)>;

/// The lines of text beside a node that is not a leaf.
pub(super) fn captions(tree: &Tree, index: usize, is_terse: bool) -> Vec<String> {
    let (node, measure) = (&tree.nodes[index], |name: &str, value| {
        format!("{} {value}", if is_terse { &name[..1] } else { name })
    });
    let temperature = &node.thermograph.temperature;
    let mut shared = Vec::from_iter(tree.nodes.iter().filter_map(|it| it.same_as));
    shared.sort_unstable();
    shared.dedup();
    let tag = shared.iter().position(|&it| it == node.same_as.unwrap_or(index));
    let tag = tag.map(|it| words::column(it).to_ascii_uppercase());
    match tag {
        _ if node.is_leaf => Vec::new(),
        Some(tag) if node.same_as.is_some() => vec![format!("as {tag}")],
        _ if let Some(value) = &node.tepid_value => {
            vec![tag.map_or(value.clone(), |tag| format!("{tag}: {value}"))]
        }
        _ => {
            let first = measure(words::mean(), means(&node.thermograph));
            let second = match *temperature == Number::MINUS_ONE {
                true => if is_terse { "number" } else { "a number" }.into(),
                false if !node.thermograph.is_exact() => "a band".into(),
                false => measure(words::temperature(), short(temperature)),
            };
            vec![tag.map_or(first.clone(), |tag| format!("{tag}: {first}")), second]
        }
    }
}

/// A value may be a single thin sign.
pub(super) fn caption_font(node: &TreeNode) -> Font {
    if node.tepid_value.is_some() && node.same_as.is_none() { SCORE } else { CAPTION }
}

/// Captions stand on the side away from the move that leads in.
pub(super) fn caption_side(node: &TreeNode) -> i8 {
    node.mover().map_or(1, |mover| mover.pick(-1, 1))
}

impl TreeLayout {
    /// The layout of `tree` in a figure of `size`, with short captions if long ones do not fit.
    pub fn new(tree: &Tree, size: Size) -> Self {
        let full = Self::with_captions(tree, size, false);
        if full.size.width <= size.width { full } else { Self::with_captions(tree, size, true) }
    }

    /// The centre of the node with this index, and its width and height.
    pub fn place(&self, node: usize) -> [f64; 4] {
        let ((x, y), (across, down)) = (self.centres[node], self.half_sizes[node]);
        [x, y, 2.0 * across, 2.0 * down]
    }

    pub(super) fn bounds(&self, node: usize) -> Rect {
        Rect::around(self.centres[node], 0.0)
            .grown(self.half_sizes[node].0, self.half_sizes[node].1)
    }

    fn with_captions(tree: &Tree, size: Size, is_terse: bool) -> Self {
        let half_size = |node: &TreeNode| match node.is_leaf {
            true => ((SCORE.width(&short(&node.thermograph.mean)) / 2.0 + 8.0).max(22.0), 16.0),
            false => {
                let shape = |it: &Diagram| match it.rules.description().layout {
                    Layout::Grid | Layout::Strip => {
                        it.grid.columns() as f64 / it.grid.rows() as f64
                    }
                    Layout::Graph => WIDEST_PICTURE,
                };
                (
                    RADIUS * node.diagram.as_ref().map_or(1.0, shape).clamp(1.0, WIDEST_PICTURE),
                    RADIUS,
                )
            }
        };
        let half_sizes = Vec::from_iter(tree.nodes.iter().map(half_size));
        let reach = |index: usize| {
            // Room for a usual caption is kept, so that a change of number seldom moves the nodes.
            let usual = if is_terse { 34.0 } else { 100.0 };
            let font = caption_font(&tree.nodes[index]);
            let widths = captions(tree, index, is_terse).into_iter().map(|it| font.width(&it));
            let caption = widths.reduce(f64::max).map_or(0.0, |widest| widest.max(usual) + 6.0);
            let half = half_sizes[index].0;
            let name =
                tree.nodes[index].action.map(|it| Font::plain(Ink::Strong).width(&it.to_string()));
            let caption = name.map_or(caption, |it| caption.max(it - half));
            match caption_side(&tree.nodes[index]) {
                1 => (-half, half + caption),
                _ => (-half - caption, half),
            }
        };
        let reaches = Vec::from_iter((0..tree.nodes.len()).map(reach));
        let across = across(tree, &reaches);
        let ends = |spread: f64| {
            let each =
                across.iter().zip(&reaches).map(|(x, it)| (spread * x + it.0, spread * x + it.1));
            each.fold((0.0_f64, 0.0_f64), |all, it| (all.0.min(it.0 - GAP), all.1.max(it.1 + GAP)))
        };
        let room = f64::from(size.width);
        let mut spreads = (0..=10).rev().map(|it| 1.0 + (MOST_SPREAD - 1.0) * f64::from(it) / 10.0);
        let spread = spreads.find(|&it| ends(it).1 - ends(it).0 <= room).unwrap_or(1.0);
        let (left, right) = ends(spread);
        let width = room.max((right - left).ceil());
        let depth = tree.nodes.iter().map(|it| it.path.len()).max().unwrap_or(0) as f64;
        let free = f64::from(size.height) - MARGINS.0 - MARGINS.1;
        let level = (free / depth.max(1.0)).clamp(LEVEL.0, LEVEL.1);
        let height = f64::from(size.height).max((MARGINS.0 + depth * level + MARGINS.1).round());
        let root = (width / 2.0).clamp(-left, (width - right).max(-left));
        let centre = |(x, node): (&f64, &TreeNode)| {
            (root + spread * x, MARGINS.0 + level * node.path.len() as f64)
        };
        let centres = across.iter().zip(&tree.nodes).map(centre).collect();
        let size = Size { width: width as u32, height: height as u32 };
        Self { size, centres, half_sizes, is_terse }
    }
}

/// How far right of the root each node is, with the subtrees packed as close as they go.
fn across(tree: &Tree, reaches: &[(f64, f64)]) -> Vec<f64> {
    let count = tree.nodes.len();
    let (mut offsets, mut outlines) = (vec![0.0; count], vec![Outline::new(); count]);
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        let lefts =
            node.children.partition_point(|&it| tree.nodes[it].mover() == Some(Player::Left));
        let (mut below, mut places) = (Outline::new(), Vec::<f64>::new());
        for (rank, &child) in node.children.iter().enumerate() {
            let clear = below.iter().zip(&outlines[child]).map(|(old, new)| old.1 - new.0 + GAP);
            let least =
                places.last().map(|last| last + if rank == lefts { 2.0 * LEAN } else { 0.0 });
            let place = clear.chain(least).fold(0.0, f64::max);
            for (level, (left, right)) in outlines[child].iter().enumerate() {
                match below.get_mut(level) {
                    Some(old) => old.1 = place + right,
                    None => below.push((place + left, place + right)),
                }
            }
            places.push(place);
        }
        let own = match (places[..lefts].last(), places.get(lefts)) {
            (Some(left), Some(right)) => left.midpoint(*right),
            (Some(left), None) => left + LEAN,
            (None, _) => -LEAN,
        };
        node.children.iter().zip(places).for_each(|(&child, place)| offsets[child] = place - own);
        let below = below.into_iter().map(|(left, right)| (left - own, right - own));
        outlines[index] = [reaches[index]].into_iter().chain(below).collect();
    }
    for (index, node) in tree.nodes.iter().enumerate() {
        node.children.iter().for_each(|&child| offsets[child] += offsets[index]);
    }
    offsets
}
