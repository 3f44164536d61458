//! A position under a ruleset, with moves drawn on it.

use crate::canvas::Canvas;
use crate::shape::{Font, Ink, Rect, Shape};
use crate::{Scene, Size};
use thermograph::rules::{Action, Cell, Diagram};
use thermograph_report::words;

/// The pixels of a cell's side, and of the margin that holds the rulers.
const CELL: u32 = 44;
const MARGIN: u32 = 28;

/// The grid of `diagram`, with `moves` on it. In TikZ a cell is one unit.
pub fn grid(diagram: &Diagram, moves: &[Action]) -> Scene {
    let (rows, columns) = (diagram.grid.rows(), diagram.grid.columns());
    let length = |cells: usize| cells as u32 * CELL + 2 * MARGIN;
    let size = Size { width: length(columns), height: length(rows) };
    let mut canvas = Canvas::without_axes(size, CELL, (MARGIN, MARGIN));
    let middle = |index: usize| f64::from(MARGIN) + f64::from(CELL) * (index as f64 + 0.5);
    let around = |(row, column): Cell, radius| Rect::around((middle(column), middle(row)), radius);
    for cell in diagram.grid.cells() {
        let fill = if diagram.is_in_play(cell) { Ink::Paper } else { Ink::Muted };
        let bounds = around(cell, f64::from(CELL) / 2.0);
        canvas.shapes.push(Shape::Tile { bounds, radius: 0.0, fill, rim: Ink::Faint });
    }
    for Action { player, from, to, .. } in moves {
        let (first, last) = (around(*from.min(to), 7.0), around(*from.max(to), 7.0));
        let bounds = Rect { right: last.right, bottom: last.bottom, ..first };
        canvas.shapes.push(Shape::Tile {
            bounds,
            radius: 7.0,
            fill: Ink::of(*player),
            rim: Ink::Paper,
        });
    }
    let edge = f64::from(MARGIN) / 2.0;
    for column in 0..columns {
        canvas.caption(&words::column(column), Font::TICK, (middle(column), edge), (0, 0));
    }
    for row in 0..rows {
        canvas.caption(&(row + 1).to_string(), Font::TICK, (edge, middle(row)), (0, 0));
    }
    canvas.finish(diagram.to_string())
}
