//! A position under a ruleset, with its parts and its moves drawn on it.

mod content;
mod layout;
mod moves;
mod pieces;
mod springs;

pub use content::{Hint, Sketch};

pub use layout::SketchLayout;

use crate::canvas::Canvas;
use crate::shape::{Font, Ink, Pen, Point, Rect, Shape};
use crate::words;
use crate::{Scene, Size};
use layout::{CELL, MARGIN};
use math::Player;
use pieces::Painter;
use rules::{Appearance, Cell, Diagram, Layout};

const PART_INKS: [Ink; 3] = [Ink::Ochre, Ink::Green, Ink::Purple];
/// A part whose value takes more characters is tagged by its number alone.
const LONGEST_TAG: usize = 9;

/// The picture of `sketch`. In TikZ a cell is one unit.
pub fn sketch(sketch: &Sketch, layout: &SketchLayout) -> Scene {
    let Sketch { diagram, laid, moves, lit, .. } = sketch;
    let mut canvas = Canvas::without_axes(layout.size, CELL as u32, (MARGIN as u32, MARGIN as u32));
    let painter = Painter { diagram, layout, scale: 1.0, offset: (0.0, 0.0) };
    canvas.shapes = painter.ground(|cell| {
        let is_laid = laid_by(sketch, cell).is_some();
        let is_dark =
            diagram.appearance(cell) == Appearance::Blocked && layout.places.is_empty() && !is_laid;
        (lit.contains(&cell) && !is_dark).then_some(Ink::Glow).or(is_laid.then_some(Ink::Paper))
    });
    let mut drawing = Drawing { sketch, layout, canvas };
    drawing.outlines();
    drawing.canvas.shapes.extend(painter.pieces());
    drawing
        .canvas
        .shapes
        .extend(laid.iter().flat_map(|&(player, cells)| painter.laid(player, cells)));
    drawing.canvas.shapes.extend(moves.iter().flat_map(|it| moves::drawn(it, layout)));
    drawing.names();
    drawing.tags();
    sketch.hints.iter().for_each(|it| drawing.hint(it));
    drawing.canvas.finish(diagram.to_string())
}

fn laid_by(sketch: &Sketch, cell: Cell) -> Option<Player> {
    sketch.laid.iter().find(|it| it.1.contains(&cell)).map(|it| it.0)
}

/// The shapes of `diagram` alone, as large as fits `room` with cells of at most `cell` pixels.
pub(crate) fn fitted(diagram: &Diagram, room: Rect, cell: f64) -> (Vec<Shape>, Size) {
    let layout = SketchLayout::new(diagram, &[]);
    let own = layout.bounds();
    let (width, height) = (own.right - own.left, own.bottom - own.top);
    let scale =
        (cell / CELL).min((room.right - room.left) / width).min((room.bottom - room.top) / height);
    let offset = (
        room.left.midpoint(room.right) - scale * own.left.midpoint(own.right),
        room.top.midpoint(room.bottom) - scale * own.top.midpoint(own.bottom),
    );
    let painter = Painter { diagram, layout: &layout, scale, offset };
    let size =
        Size { width: (scale * width).ceil() as u32, height: (scale * height).ceil() as u32 };
    ([painter.ground(|_| None), painter.pieces()].concat(), size)
}

/// A small picture of `diagram`, no larger than `most`.
pub fn miniature(diagram: &Diagram, most: Size) -> Scene {
    const SMALL_CELL: f64 = 15.0;
    let room = |it: Size| Rect {
        left: 1.0,
        top: 1.0,
        right: f64::from(it.width) + 1.0,
        bottom: f64::from(it.height) + 1.0,
    };
    let own = fitted(diagram, room(most), SMALL_CELL).1;
    let mut canvas = Canvas::without_axes(
        Size { width: own.width + 2, height: own.height + 2 },
        CELL as u32,
        (0, 0),
    );
    canvas.shapes = fitted(diagram, room(own), SMALL_CELL).0;
    canvas.finish(diagram.to_string())
}

struct Drawing<'a> {
    sketch: &'a Sketch,
    layout: &'a SketchLayout,
    canvas: Canvas,
}

impl Drawing<'_> {
    fn is(&self, layout: Layout) -> bool {
        self.sketch.diagram.rules.description().layout == layout
    }

    fn write(&mut self, text: &str, font: Font, at: Point) {
        let (bounds, anchor) = font.place(text, at, (0, 0), 0.0);
        self.canvas.texts.push(Shape::Text { bounds, anchor, text: text.into(), font });
    }

    /// `text` on a rounded ground, which is kept inside the figure.
    fn pill(&mut self, text: &str, (x, y): Point, [ink, fill, rim]: [Ink; 3]) {
        let font = Font { size: 11.5, ..Font::bold(ink) };
        let half = (font.width(text) / 2.0 + 3.0).max(7.5);
        let at = (x.min(f64::from(self.layout.size.width) - half - 1.0).max(half + 1.0), y);
        let bounds = Rect::around(at, 0.0).grown(half, 7.5);
        self.canvas.shapes.push(Shape::Tile { bounds, radius: 7.5, fill, rim });
        self.write(text, font, at);
    }

    fn names(&mut self) {
        let diagram = &self.sketch.diagram;
        for cell @ (row, column) in diagram.grid.cells() {
            let ((x, y), look) = (self.layout.centre(cell), diagram.appearance(cell));
            let claimant = laid_by(self.sketch, cell);
            let ink = match look.owner().or(claimant) {
                None if look == Appearance::Empty => Ink::Strong,
                None | Some(Player::Left) => Ink::Paper,
                Some(Player::Right) => Ink::Right,
            };
            if self.is(Layout::Graph) {
                let font = Font { size: self.layout.radius.min(14.0), ..Font::bold(ink) };
                if look != Appearance::Blocked || claimant.is_some() {
                    self.write(&words::column(column), font, (x, y));
                }
                continue;
            }
            if row == 0 {
                self.write(&words::column(column), Font::TICK, (x, MARGIN / 2.0));
            }
            if self.is(Layout::Grid) && column == 0 {
                self.write(&(row + 1).to_string(), Font::TICK, (MARGIN / 2.0, y));
            }
            if let Some(letter) = diagram
                .grid
                .get(cell)
                .filter(|_| self.is(Layout::Strip) && look != Appearance::Empty)
            {
                self.write(
                    &char::from(letter.to_ascii_uppercase()).to_string(),
                    Font { size: 13.0, ..Font::bold(ink) },
                    (x, y),
                );
            }
        }
    }

    /// Each side of a part's cells that faces away from it, or a band along a part's edges.
    fn outlines(&mut self) {
        let (layout, inset) = (self.layout, CELL / 2.0 - 2.0);
        for ((cells, _), ink) in self.sketch.parts.iter().zip(PART_INKS.into_iter().cycle()) {
            let mut lines = Vec::new();
            if self.is(Layout::Graph) {
                let ends = self.sketch.diagram.edges.iter().map(|&(a, b)| [(0, a), (0, b)]);
                let own = ends.filter(|ends| ends.iter().all(|it| cells.contains(it)));
                let pairs = own.chain(cells.iter().map(|&it| [it; 2]));
                let pen = Pen { faint: true, ..Pen::new(ink, 7.0) };
                self.canvas.shapes.extend(pairs.map(|it| Shape::Path {
                    points: it.map(|end| layout.centre(end)).into(),
                    pen,
                    key: None,
                }));
                self.canvas.shapes.extend(
                    cells
                        .iter()
                        .map(|&it| Shape::circle(layout.centre(it), layout.radius + 1.5, ink, ink)),
                );
                continue;
            }
            for &cell in cells {
                let has = |(down, across): (isize, isize)| {
                    cells.contains(&(
                        cell.0.wrapping_add_signed(down),
                        cell.1.wrapping_add_signed(across),
                    ))
                };
                for (down, across) in
                    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter(|&it| !has(it))
                {
                    let (x, y) = layout.centre(cell);
                    let end = |way: isize| {
                        let along = way as f64
                            * if has((way * across, way * down)) { CELL - inset } else { inset };
                        (
                            x + inset * across as f64 + along * down as f64,
                            y + inset * down as f64 + along * across as f64,
                        )
                    };
                    lines.push(vec![end(-1), end(1)]);
                }
            }
            self.canvas.shapes.extend(lines.into_iter().map(|points| Shape::Path {
                points,
                pen: Pen::new(ink, 2.6),
                key: None,
            }));
        }
    }

    fn tags(&mut self) {
        for (index, (cells, value)) in self.sketch.parts.iter().enumerate() {
            let (x, y) = self.layout.centre(cells.first().copied().unwrap_or_default());
            let is_short = value.chars().count() <= LONGEST_TAG;
            let tag = if is_short { value.clone() } else { format!("part {}", index + 1) };
            let ink = PART_INKS[index % PART_INKS.len()];
            let rise = self.layout.radius + if self.is(Layout::Graph) { 1.0 } else { -2.0 };
            self.pill(&tag, (x, y - rise), [ink, Ink::Paper, ink]);
        }
    }

    fn hint(&mut self, Hint { cells, side, text, is_good, .. }: &Hint) {
        let [from, to] = cells.map(|it: Cell| self.layout.centre(it));
        let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        let is_on_piece =
            from == to && self.sketch.diagram.appearance(cells[0]) != Appearance::Empty;
        let at = match side {
            Some(side) => self.layout.fall(cells[0], *side),
            None if self.is(Layout::Graph) => (x, y + self.layout.radius + 4.0),
            None if is_on_piece => (x + 0.55 * self.layout.radius, y + self.layout.radius - 7.0),
            None => (x, y),
        };
        let text = match side.filter(|_| !text.is_empty()) {
            Some(side) => &side.pick(format!("‹{text}"), format!("{text}›")),
            None => text,
        };
        match (text.as_str(), is_good) {
            ("", _) => self.canvas.shapes.push(Shape::circle(at, 4.0, Ink::Muted, Ink::Paper)),
            (_, true) => self.pill(text, at, [Ink::Paper, Ink::Green, Ink::Paper]),
            (_, false) => self.pill(text, at, [Ink::Strong, Ink::Paper, Ink::Faint]),
        }
    }
}
