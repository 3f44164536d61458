//! The line of best play over a drawn tree, with who pays what.

use super::Drawing;
use super::layout::{RADIUS, caption_side};
use crate::canvas::Canvas;
use crate::shape::{Anchor, Font, Ink, Pen, Shape};
use crate::text::short;
use crate::words;
use api::TreeMove;
use math::Number;

impl Drawing {
    pub(crate) fn best_play(&self, canvas: &mut Canvas, tax: &Number) {
        let line = self.tree.line(self.starter, tax);
        for made in &line.moves {
            self.draw_move(
                canvas,
                (made.node, made.is_retake),
                Pen::new(Ink::of(made.player), 5.0),
            );
        }
        line.end.iter().for_each(|&end| self.node(canvas, end, Ink::Glow, false));
        for (index, made) in line.moves.iter().enumerate() {
            let earlier = &line.moves[..index];
            // A line that goes round a cycle is labelled on its first round.
            if earlier.contains(made) {
                continue;
            }
            let before = earlier.last().filter(|it| it.player == made.player);
            // In a ko the order of the moves cannot be told from their places.
            let count = self.tree.ko_lines.as_ref().map(|_| format!("{}. ", index + 1));
            self.label_move(canvas, (*made, &count.unwrap_or_default()), before.is_some(), tax);
            if before.is_some() || (index == 0 && made.player != self.starter) {
                self.label_absence(canvas, *made);
            }
        }
    }

    fn label_move(
        &self,
        canvas: &mut Canvas,
        (made, count): (TreeMove, &str),
        is_second: bool,
        tax: &Number,
    ) {
        let (node, name) = (&self.tree.nodes[made.node], words::name(made.player));
        let (ink, paid) = (Ink::of(made.player), format!("pays {}", short(tax)));
        let deed = match (made.is_retake, node.is_ko, is_second) {
            (true, ..) => Some("retakes"),
            (false, true, _) => Some("takes"),
            (false, false, true) => Some("wins"),
            (false, false, false) => None,
        };
        let who = node.action.map_or(name.into(), |action| action.to_string());
        let wordings = match (deed, tax.is_zero()) {
            (None, true) => [who.clone(), who.clone(), who],
            (None, false) => [format!("{who} {paid}"), paid, short(tax)],
            (Some(deed), true) => [format!("{who} {deed}"), deed.into(), deed.into()],
            (Some(deed), false) => {
                [format!("{who} {deed}, {paid}"), format!("{deed}, {paid}"), deed.into()]
            }
        };
        let wordings = wordings.map(|wording| format!("{count}{wording}"));
        let (at, headings) = self.beside((made.node, made.is_retake));
        // The move's plain name lies where this one goes.
        let is_own_name = |it: &Shape| {
            let reach = if node.action.is_some() { 4.0 } else { 24.0 };
            matches!(it, Shape::Text { bounds, font, anchor: Anchor::Start | Anchor::End, .. }
                if font.ink == ink && !font.bold && bounds.grown(reach, reach).contains_point(at))
        };
        canvas.texts.retain(|it| !is_own_name(it));
        let font = Font { size: 13.5, ..Font::bold(ink) };
        canvas.required_label(&wordings.each_ref().map(String::as_str), font, at, &headings);
    }

    /// Says, at the node that `made` leaves, that the other player has let their turn here go by.
    fn label_absence(&self, canvas: &mut Canvas, made: TreeMove) {
        let from = if made.is_retake { made.node } else { self.tree.parent(made.node) };
        let (absent, side) = (made.player.opponent(), caption_side(&self.tree.nodes[from]));
        let ((x, y), name) = (self.layout.centres[from], words::name(absent));
        let wordings =
            [&format!("{name} plays elsewhere"), &format!("{name} elsewhere"), "elsewhere"];
        // It goes under the node's caption, or at the top of the tree, where there is room, opposite.
        let (side, drop) = if from == 0 { (-side, 0.0) } else { (side, 16.0) };
        let at = (x + f64::from(side) * (RADIUS - 4.0), y + drop);
        let font = Font { size: 12.5, ..Font::bold(Ink::of(absent)) };
        canvas.required_label(&wordings, font, at, &[(side, 0), (side, 1)]);
    }
}
