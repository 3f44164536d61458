//! The lines of text beside a node.

use crate::figures::parts::thermograph::short_means;
use crate::scene::{Font, Heading, Ink, short};
use crate::words::{Wording, names};
use api::{Tree, TreeNode};
use math::Number;

pub(super) const SCORE_FONT: Font = Font::bold(Ink::Strong).sized(16.0);
const CAPTION_FONT: Font = Font::plain(Ink::Strong).sized(12.5);

/// The caption of the node with this index. A leaf has none.
pub(super) fn lines(tree: &Tree, index: usize, is_terse: bool, wording: Wording) -> Vec<String> {
    let node = &tree.nodes[index];
    if node.is_leaf {
        return Vec::new();
    }
    let letter = letter(tree, node.same_as.unwrap_or(index));
    if node.same_as.is_some()
        && let Some(letter) = &letter
    {
        return vec![format!("as {letter}")];
    }
    let mut lines = match &node.tepid_value {
        Some(value) => vec![value.clone()],
        None => vec![mean(node, is_terse, wording), temperature(node, is_terse, wording)],
    };
    if let Some(letter) = letter {
        lines[0] = format!("{letter}: {}", lines[0]);
    }
    lines
}

/// A tepid value is set large, since it may be a single thin sign.
pub(super) fn font(node: &TreeNode) -> Font {
    if node.tepid_value.is_some() && node.same_as.is_none() { SCORE_FONT } else { CAPTION_FONT }
}

/// A caption stands on the side away from the move that leads in.
pub(super) fn side(node: &TreeNode) -> Heading {
    node.mover().map_or(Heading::RIGHT, Heading::side_of)
}

/// The nodes that others repeat are lettered in order.
fn letter(tree: &Tree, index: usize) -> Option<String> {
    let is_repeated =
        |original: usize| tree.nodes.iter().any(|node| node.same_as == Some(original));
    if !is_repeated(index) {
        return None;
    }
    let rank = (0..index).filter(|&earlier| is_repeated(earlier)).count();
    Some(names::column(rank).to_ascii_uppercase())
}

fn mean(node: &TreeNode, is_terse: bool, wording: Wording) -> String {
    let name = if is_terse { wording.pick("m", "c") } else { wording.mean() };
    format!("{name} {}", short_means(&node.thermograph, wording))
}

fn temperature(node: &TreeNode, is_terse: bool, wording: Wording) -> String {
    let temperature = &node.thermograph.temperature;
    if *temperature == Number::MINUS_ONE {
        return if is_terse { "number" } else { "a number" }.into();
    }
    if !node.thermograph.is_exact() {
        return "a band".into();
    }
    let name = if is_terse { wording.pick("t", "m") } else { wording.temperature() };
    format!("{name} {}", short(temperature, wording))
}
