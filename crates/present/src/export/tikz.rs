//! A scene as a TikZ picture that needs no package but `tikz`.

use super::tex_text::escaped;
use super::tikz_units::{POINTS_PER_PIXEL, Units};
use crate::scene::{Anchor, CIRCLE_RIM, Ink, Label, Pen, Point, Scene, Shape, TAX_LINE_PEN};

/// The size in points of the picture's font, which each label scales.
const FONT_SIZE: f64 = 10.0;

impl Scene {
    /// A `tikzpicture` environment in the figure's own units: (4,1) is value 4 at tax 1. If TeX
    /// cannot hold those, a comment gives the units used.
    pub fn tikz(&self) -> String {
        let plane = Plane::of(self);
        let units = plane.x.comment('x') + &plane.y.comment('y');
        format!("% Needs \\usepackage{{tikz}}\n{units}{}\n", plane.picture(self).join("\n"))
    }

    /// [`tikz`](Self::tikz) with no line breaks, and so without its comments.
    pub fn tikz_on_one_line(&self) -> String {
        Plane::of(self).picture(self).join(" ")
    }
}

/// The coordinates that a picture is written in.
struct Plane {
    x: Units,
    y: Units,
}

impl Plane {
    fn of(scene: &Scene) -> Self {
        Self { x: Units::of(&scene.base.x), y: Units::of(&scene.base.y) }
    }

    /// The lines of the environment.
    fn picture(&self, scene: &Scene) -> Vec<String> {
        let x = self.x.length();
        let y = -self.y.length();
        let mut lines = vec![
            format!(
                "\\begin{{tikzpicture}}[x={x:.5}pt, y={y:.5}pt, line cap=round, line join=round,"
            ),
            "    inner sep=0pt, font=\\sffamily\\fontsize{10}{12}\\selectfont]".into(),
        ];
        for ink in Ink::ALL {
            let code = if scene.is_grey { ink.grey() } else { ink.colour() };
            lines.push(format!("\\definecolor{{{}}}{{HTML}}{{{code}}}", colour(ink)));
        }
        let top_left = self.point(Point::new(0.0, -f64::from(scene.title_height())));
        let bottom_right = self.point(scene.base.size.bounds().bottom_right());
        lines.push(format!("\\useasboundingbox {top_left} rectangle {bottom_right};"));
        for shape in scene.shapes() {
            lines.push(self.shape(shape));
        }
        for label in scene.labels() {
            lines.push(self.label(label));
        }
        lines.push("\\end{tikzpicture}".into());
        lines
    }

    fn shape(&self, shape: &Shape) -> String {
        match shape {
            Shape::Path { points, pen, .. } => self.path(points, *pen),
            Shape::TaxLine(ends) => self.path(ends, TAX_LINE_PEN),
            Shape::Polygon { points, fill } => {
                format!("\\fill[{}] {} -- cycle;", colour(*fill), self.polyline(points))
            }
            Shape::Circle { centre, radius, fill, rim, .. } => format!(
                "\\filldraw[fill={}, draw={}, line width={}] {} circle[radius={}];",
                colour(*fill),
                colour(*rim),
                length(CIRCLE_RIM),
                self.point(*centre),
                length(*radius)
            ),
            Shape::Tile { bounds, radius, fill, rim } => format!(
                "\\filldraw[fill={}, draw={}, rounded corners={}] {} rectangle {};",
                colour(*fill),
                colour(*rim),
                length(*radius),
                self.point(bounds.top_left()),
                self.point(bounds.bottom_right())
            ),
        }
    }

    fn path(&self, points: &[Point], pen: Pen) -> String {
        let tint = if pen.is_faint { "!40" } else { "" };
        let mut style = format!("{}{tint}, line width={}", colour(pen.ink), length(pen.width));
        if let Some((dash, gap)) = pen.dash {
            style +=
                &format!(", dash pattern=on {} off {}", length(dash.into()), length(gap.into()));
        }
        format!("\\draw[{style}] {};", self.polyline(points))
    }

    fn label(&self, label: &Label) -> String {
        let ink = colour(label.font.ink);
        let anchor = match label.anchor {
            Anchor::Start => "base west",
            Anchor::Middle => "base",
            Anchor::End => "base east",
        };
        let scale = label.font.size * POINTS_PER_PIXEL / FONT_SIZE;
        let origin = self.point(label.origin());
        let weight = if label.font.is_bold { "\\bfseries " } else { "" };
        let text = escaped(&label.text);
        format!(
            "\\node[text={ink}, anchor={anchor}, scale={scale:.2}] at {origin} {{{weight}{text}}};"
        )
    }

    fn polyline(&self, points: &[Point]) -> String {
        let points: Vec<String> = points.iter().map(|&point| self.point(point)).collect();
        points.join(" -- ")
    }

    fn point(&self, point: Point) -> String {
        format!("({},{})", self.x.coordinate(point.x), self.y.coordinate(point.y))
    }
}

fn colour(ink: Ink) -> String {
    format!("thermo{}", ink.name())
}

fn length(pixels: f64) -> String {
    format!("{:.2}pt", pixels * POINTS_PER_PIXEL)
}
