//! The line of best play over a drawn tree, with who pays what.

use super::edges::{self, Edge};
use super::layout::{PlacedTree, RADIUS};
use super::{captions, nodes};
use crate::scene::{Anchor, Canvas, Font, Gauge, Ink, Label, Medium, Pen, Point, Segment};
use api::TreeMove;
use math::{Number, Player};

const MOVE_WIDTH: f64 = 5.0;
/// A move's plain name is within this many pixels of the point that it is about. A name that a
/// ruleset gives starts right there.
const NAME_REACH: f64 = 24.0;
const RULESET_NAME_REACH: f64 = 4.0;
/// A remark on a node goes this far below its centre, which is under its caption.
const REMARK_DROP: f64 = 16.0;

pub(super) struct BestPlay {
    pub placed: PlacedTree,
    pub starter: Player,
}

impl Gauge for BestPlay {
    fn draw(&self, canvas: &mut Canvas, tax: &Number, _: Medium) -> Option<Segment> {
        let tree = &self.placed.tree;
        let line = tree.line(self.starter, tax);
        for &played in &line.moves {
            edges::draw(
                canvas,
                &self.placed,
                edge(played),
                Pen::new(Ink::of(played.player), MOVE_WIDTH),
            );
        }
        if let Some(end) = line.end {
            nodes::draw(canvas, &self.placed, end, Ink::Glow, false);
        }
        for (index, &played) in line.moves.iter().enumerate() {
            let earlier = &line.moves[..index];
            // A line that goes round a cycle is labelled on its first round.
            if earlier.contains(&played) {
                continue;
            }
            let is_second_in_a_row =
                earlier.last().is_some_and(|last| last.player == played.player);
            let mut spellings = self.spellings(canvas, played, is_second_in_a_row, tax);
            // In a ko the order of the moves cannot be told from their places.
            if tree.ko_lines.is_some() {
                spellings = spellings.map(|spelling| format!("{}. {spelling}", index + 1));
            }
            self.label_move(canvas, played, &spellings.each_ref().map(String::as_str));
            if is_second_in_a_row || (index == 0 && played.player != self.starter) {
                self.label_absence(canvas, played);
            }
        }
        None
    }
}

impl BestPlay {
    /// Who does what and pays what, in three lengths.
    fn spellings(
        &self,
        canvas: &Canvas,
        played: TreeMove,
        is_second_in_a_row: bool,
        tax: &Number,
    ) -> [String; 3] {
        let node = &self.placed.tree.nodes[played.node];
        let who = match node.action {
            Some(action) => action.to_string(),
            None => canvas.wording.name(played.player).into(),
        };
        let deed = if played.is_retake {
            Some("retakes")
        } else if node.is_ko {
            Some("takes")
        } else if is_second_in_a_row {
            Some("wins")
        } else {
            None
        };
        let paid = canvas.short(tax);
        match deed {
            None if tax.is_zero() => [who.clone(), who.clone(), who],
            None => [format!("{who} pays {paid}"), format!("pays {paid}"), paid],
            Some(deed) if tax.is_zero() => [format!("{who} {deed}"), deed.into(), deed.into()],
            Some(deed) => {
                [format!("{who} {deed}, pays {paid}"), format!("{deed}, pays {paid}"), deed.into()]
            }
        }
    }

    /// The label takes the place of the move's plain name.
    fn label_move(&self, canvas: &mut Canvas, played: TreeMove, spellings: &[&str]) {
        let ink = Ink::of(played.player);
        let (point, headings) = edges::place_of_label(&self.placed, edge(played));
        let has_ruleset = self.placed.tree.nodes[played.node].action.is_some();
        let reach = if has_ruleset { RULESET_NAME_REACH } else { NAME_REACH };
        canvas.labels.retain(|label| !is_plain_name(label, ink, point, reach));
        canvas.required_label(spellings, Font::bold(ink).sized(13.5), point, &headings);
    }

    /// Says, at the node that `played` leaves, that the other player has let their turn here go by.
    fn label_absence(&self, canvas: &mut Canvas, played: TreeMove) {
        let tree = &self.placed.tree;
        let from = if played.is_retake { played.node } else { tree.parent(played.node) };
        let caption_side = captions::side(&tree.nodes[from]);
        // At the top of the tree there is room opposite the caption.
        let side = if from == 0 { caption_side.mirrored() } else { caption_side };
        let drop = if from == 0 { 0.0 } else { REMARK_DROP };
        let point = self.placed.centre(from).moved(f64::from(side.across) * (RADIUS - 4.0), drop);
        let absent = played.player.opponent();
        let name = canvas.wording.name(absent);
        let spellings =
            [&format!("{name} plays elsewhere"), &format!("{name} elsewhere"), "elsewhere"];
        let font = Font::bold(Ink::of(absent)).sized(12.5);
        canvas.required_label(&spellings, font, point, &[side, side.lowered()]);
    }
}

fn edge(played: TreeMove) -> Edge {
    Edge { child: played.node, is_retake: played.is_retake }
}

fn is_plain_name(label: &Label, ink: Ink, point: Point, reach: f64) -> bool {
    label.anchor != Anchor::Middle
        && label.font.ink == ink
        && !label.font.is_bold
        && label.bounds.grown(reach, reach).contains_point(point)
}
