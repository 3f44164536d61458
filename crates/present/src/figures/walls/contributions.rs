//! The line that each option contributes to its player's scaffold.

use crate::scene::{Canvas, Font, Heading, Ink, Pen, Point};
use crate::words::move_label;
use api::Walls;
use math::{Piecewise, Player};

/// More lines than this a side would only be a blur.
pub(super) const MOST_DRAWN: usize = 40;
/// More lines than this a side are drawn faint.
const MOST_IN_FULL_INK: usize = 6;
/// More lines than this a side are named only when they are highlighted.
const MOST_NAMED: usize = 4;

pub(super) const GLOW_PEN: Pen = Pen::new(Ink::Glow, 12.0);

/// The place where an option's line leaves the plot.
pub(super) struct LineEnd {
    player: Player,
    index: usize,
    point: Point,
}

/// The `data-key` of an option's line in the SVG.
pub fn option_key(player: Player, index: usize) -> usize {
    2 * index + player.pick(0, 1)
}

/// The option whose line has this `data-key`.
pub fn option_of_key(key: usize) -> (Player, usize) {
    (Player::BOTH[key % 2], key / 2)
}

/// The corners of `line` from the bottom of the plot to its top.
pub(super) fn whole_line(canvas: &Canvas, line: &Piecewise) -> Vec<Point> {
    canvas.trace_from(line, canvas.y.low())
}

/// One option's line, dashed.
pub(super) fn draw(
    canvas: &mut Canvas,
    walls: &Walls,
    player: Player,
    index: usize,
) -> Option<LineEnd> {
    let contributions = &walls.construction.as_ref()?.scaffolds[player].contributions;
    let contribution = contributions.get(index)?;
    let is_faint = contribution.best.is_empty() || contributions.len() > MOST_IN_FULL_INK;
    let pen = Pen { is_faint, ..Pen::new(Ink::of(player), 1.3).dashed(3, 5) };
    let points = whole_line(canvas, &contribution.line);
    let point = canvas.keyed_path(&points, pen, Some(option_key(player, index)))?;
    Some(LineEnd { player, index, point })
}

/// One option's line, glowing. Labels take no notice of it, so that they stay put as it lights up.
pub(super) fn draw_highlighted(
    canvas: &mut Canvas,
    walls: &Walls,
    player: Player,
    index: usize,
) -> Option<LineEnd> {
    let contribution = walls.construction.as_ref()?.scaffolds[player].contributions.get(index)?;
    let points = whole_line(canvas, &contribution.line);
    let obstacle_count = canvas.obstacles.len();
    canvas.path(&points, GLOW_PEN);
    let pen = Pen::new(Ink::of(player), 2.0);
    let end = canvas.keyed_path(&points, pen, Some(option_key(player, index)));
    canvas.obstacles.truncate(obstacle_count);
    Some(LineEnd { player, index, point: end? })
}

/// Draws every option's line, and the scaffolds above the temperature. Gives the ends that are
/// worth a label, but for that of the `highlight`.
pub(super) fn draw_all(
    canvas: &mut Canvas,
    walls: &Walls,
    highlight: Option<(Player, usize)>,
) -> Vec<LineEnd> {
    let Some(construction) = &walls.construction else { return Vec::new() };
    let mut ends = Vec::new();
    for player in Player::BOTH {
        let scaffold = &construction.scaffolds[player];
        let beyond = canvas.trace_from(&scaffold.line, &walls.thermograph.temperature);
        canvas.path(&beyond, Pen::new(Ink::of(player), 1.6).faint());
        let count = scaffold.contributions.len();
        let reaches_wall = |index: usize| !scaffold.contributions[index].best.is_empty();
        let (reaching, idle): (Vec<_>, Vec<_>) = (0..count).partition(|&index| reaches_wall(index));
        for &index in reaching.iter().chain(&idle).take(MOST_DRAWN) {
            let end = draw(canvas, walls, player, index);
            let rivals = if reaches_wall(index) { reaching.len() } else { count };
            if rivals <= MOST_NAMED && highlight != Some((player, index)) {
                ends.extend(end);
            }
        }
    }
    ends
}

pub(super) fn label(canvas: &mut Canvas, walls: &Walls, ends: &[LineEnd]) {
    for &LineEnd { player, index, point } in ends {
        let label = &move_label(&walls.options[player][index].label);
        let headings = Heading::side_of(player.opponent()).and_the_others();
        canvas.label(
            &[&format!("via {label}"), label],
            Font::plain(Ink::of(player)),
            point,
            &headings,
        );
    }
}
