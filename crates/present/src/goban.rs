//! A Go board, with its regions and a line of play.

use crate::canvas::Canvas;
use crate::go::Picture;
use crate::shape::{Font, Ink, Pen, Point, Rect, Shape};
use crate::{Scene, Size};
use go::{Goban, Rectangle};
use math::Player;
use rules::Cell;

/// The pixels from one line to the next, and of the margins on the left and at the top.
const CELL: u32 = 40;
const MARGIN: u32 = 24;
const RADIUS: f64 = 18.4;

fn size(Rectangle { top, left, bottom, right }: Rectangle) -> Size {
    let length = |first: usize, last: usize| (last + 1 - first) as u32 * CELL + MARGIN;
    Size { width: length(left, right), height: length(top, bottom) }
}

/// The size of [`goban`] for `frame`, and the share of its height and width that the rulers take.
pub fn goban_inset(frame: Rectangle) -> (Size, [f64; 2]) {
    let size = size(frame);
    (size, [size.height, size.width].map(|it| f64::from(MARGIN) / f64::from(it)))
}

struct Drawing<'a> {
    picture: &'a Picture,
    canvas: Canvas,
}

/// The board of `picture`. In TikZ, a line is one unit from the next.
pub fn goban(picture: &Picture) -> Scene {
    let canvas = Canvas::without_axes(size(picture.frame), CELL, (MARGIN + CELL / 2, CELL / 2));
    let mut drawing = Drawing { picture, canvas };
    drawing.board();
    drawing.stones();
    drawing.notes();
    let (rows, columns) = picture.goban.size();
    drawing.canvas.finish(format!(
        "A Go board of {columns}×{rows}, with {} points in play.",
        picture.in_play.len()
    ))
}

fn colour(player: Player) -> Ink {
    player.pick(Ink::Black, Ink::White)
}

impl Drawing<'_> {
    fn place(&self, (row, column): Cell) -> Option<Point> {
        let Rectangle { top, left, bottom, right } = self.picture.frame;
        let pixel = |index: usize| f64::from(MARGIN + CELL / 2 + CELL * index as u32);
        ((top..=bottom).contains(&row) && (left..=right).contains(&column))
            .then(|| (pixel(column - left), pixel(row - top)))
    }

    fn tile(&mut self, bounds: Rect, radius: f64, fill: Ink) {
        self.canvas.shapes.push(Shape::Tile { bounds, radius, fill, rim: fill });
    }

    fn write(&mut self, text: &str, font: Font, at: Point) {
        let (bounds, anchor) = font.place(text, at, (0, 0), 0.0);
        self.canvas.texts.push(Shape::Text { bounds, anchor, text: text.into(), font });
    }

    fn board(&mut self) -> Option<()> {
        let Picture { goban, frame: Rectangle { top, left, bottom, right }, in_play, .. } =
            self.picture;
        let (first, last, half) =
            (self.place((*top, *left))?, self.place((*bottom, *right))?, f64::from(CELL) / 2.0);
        let lines = Rect { left: first.0, top: first.1, right: last.0, bottom: last.1 };
        self.tile(lines.grown(half - 0.6, half - 0.6), 5.0, Ink::Wood);
        for &(cell, is_chosen) in in_play {
            self.place(cell).into_iter().for_each(|at| {
                self.tile(
                    Rect::around(at, half - 0.6),
                    0.0,
                    if is_chosen { Ink::Lit } else { Ink::Dim },
                )
            });
        }
        // Where the board goes on, so do its lines.
        let (rows, columns) = goban.size();
        let beyond = |goes_on: bool| if goes_on { half - 2.0 } else { 0.0 };
        let pen = |index: usize, count: usize| {
            Pen::new(Ink::Black, if index == 0 || index + 1 == count { 2.0 } else { 0.8 })
        };
        for row in *top..=*bottom {
            let y = self.place((row, *left))?.1;
            let points =
                vec![(first.0 - beyond(*left > 0), y), (last.0 + beyond(right + 1 < columns), y)];
            self.canvas.shapes.push(Shape::Path { points, pen: pen(row, rows), key: None });
            self.write(&(rows - row).to_string(), Font::TICK, (f64::from(MARGIN) / 2.0 - 1.0, y));
        }
        for column in *left..=*right {
            let x = self.place((*top, column))?.0;
            let points =
                vec![(x, first.1 - beyond(*top > 0)), (x, last.1 + beyond(bottom + 1 < rows))];
            self.canvas.shapes.push(Shape::Path { points, pen: pen(column, columns), key: None });
            self.write(
                &Goban::column_name(column).to_string(),
                Font::TICK,
                (x, f64::from(MARGIN) / 2.0),
            );
        }
        let is_star = |index: usize, count: usize| match count {
            13 | 19 => index % 6 == 3,
            9 => index % 4 == 2,
            _ => false,
        };
        let stars = Vec::from_iter(
            goban
                .cells()
                .filter(|it| is_star(it.0, rows) && is_star(it.1, columns))
                .filter_map(|it| self.place(it)),
        );
        self.canvas
            .shapes
            .extend(stars.into_iter().map(|at| Shape::circle(at, 2.2, Ink::Black, Ink::Black)));
        Some(())
    }

    /// A stone that can be captured carries a square, as it does in a diagram.
    fn stones(&mut self) {
        let Picture { goban, in_play, last, .. } = self.picture;
        for cell in goban.cells() {
            let Some((owner, at)) = goban.stone(cell).zip(self.place(cell)) else { continue };
            let (fill, rim) = (colour(owner), colour(owner.opponent()));
            self.canvas.shapes.push(Shape::circle(at, RADIUS, fill, Ink::Black));
            if *last == Some(cell) {
                self.canvas.shapes.push(Shape::circle(at, 8.0, fill, rim));
            } else if in_play.iter().any(|it| it.0 == cell) {
                self.canvas.shapes.push(Shape::Tile {
                    bounds: Rect::around(at, 5.5),
                    radius: 0.0,
                    fill,
                    rim,
                });
            }
        }
    }

    /// A stone that is only proposed is smaller, with a ring of its player's colour.
    fn proposed(&mut self, player: Player, at: Point, radius: f64) {
        self.canvas.shapes.push(Shape::circle(at, radius, Ink::of(player), Ink::of(player)));
        self.canvas.shapes.push(Shape::circle(at, radius - 3.2, colour(player), colour(player)));
    }

    fn notes(&mut self) {
        let (Picture { goban, notes, line, other_start, .. }, mut used) =
            (self.picture, Vec::new());
        for (count, &(player, cell)) in (1..).zip(line) {
            let Some(at) =
                self.place(cell).filter(|_| !used.contains(&cell) && goban.stone(cell).is_none())
            else {
                continue;
            };
            used.push(cell);
            self.proposed(player, at, RADIUS - 3.0);
            self.write(
                &count.to_string(),
                Font { size: 16.0, ..Font::bold(colour(player.opponent())) },
                at,
            );
        }
        if let Some((player, cell)) = *other_start
            && let Some((x, y)) = self.place(cell)
        {
            let aside = if used.contains(&cell) { 12.0 } else { 0.0 };
            self.proposed(player, (x + aside, y + aside), if aside > 0.0 { 6.5 } else { 9.0 });
        }
        for (cell, text) in notes {
            let Some(at) = self.place(*cell) else { continue };
            let (usual, is_chosen) =
                (Font::bold(Ink::Black), self.picture.in_play.contains(&(*cell, true)));
            let font = Font { size: (usual.size * 36.0 / usual.width(text)).min(16.0), ..usual };
            self.tile(
                font.place(text, at, (0, 0), 0.0).0.grown(1.0, 1.0),
                0.0,
                if is_chosen { Ink::Lit } else { Ink::Dim },
            );
            self.write(text, font, at);
        }
    }
}
