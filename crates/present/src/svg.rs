//! A scene as SVG. Colours are attributes, so that the file stands alone, and also classes, so
//! that the page can restyle them.

use crate::shape::{Anchor, Ink, Point, Shape};
use crate::{Overlay, Scene, Size};

fn escaped(text: &str) -> String {
    // The ampersand goes first, so that no entity is escaped again.
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\n', "&#10;")
}

/// Without a `scene` the colours are the usual ones.
fn paint(scene: Option<&Scene>, fill: Option<Ink>, stroke: Option<Ink>) -> String {
    let (mut classes, mut attributes) = (Vec::new(), String::new());
    for (part, ink) in [("fill", fill), ("stroke", stroke)] {
        if let Some(ink) = ink {
            let (name, usual) = ink.name_and_colour();
            classes.extend(scene.is_none_or(Scene::is_restyled).then(|| format!("{part}-{name}")));
            attributes += &format!(" {part}=\"#{}\"", scene.map_or(usual, |it| it.colour(ink)));
        }
    }
    format!("class=\"{}\"{attributes}", classes.join(" "))
}

fn coordinates(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn element(scene: Option<&Scene>, shape: &Shape, newline: &str) -> String {
    let paint = |fill, stroke| paint(scene, fill, stroke);
    match shape {
        Shape::Path { points, pen, key } => {
            let (points, paint, width) =
                (coordinates(points), paint(None, Some(pen.ink)), pen.width);
            let dash = pen.dash.map(|(dash, gap)| format!(" stroke-dasharray=\"{dash} {gap}\""));
            let faint = if pen.faint { " opacity=\"0.4\"" } else { "" };
            // A thin line is hard to point at, so a wide clear one lies over it.
            let target = key.map(|key| {
                format!("{newline}<polyline points=\"{points}\" stroke-width=\"12\" pointer-events=\"stroke\" data-key=\"{key}\"/>")
            });
            let (dash, target) = (dash.unwrap_or_default(), target.unwrap_or_default());
            format!(
                "<polyline points=\"{points}\" {paint} stroke-width=\"{width:.1}\"{dash}{faint}/>{target}"
            )
        }
        Shape::TaxLine { from: (x1, y1), to: (x2, y2) } => format!(
            "<line x1=\"{x1:.1}\" y1=\"{y1:.1}\" x2=\"{x2:.1}\" y2=\"{y2:.1}\" {} stroke-width=\"1.5\" data-testid=\"tax-line\"/>",
            paint(None, Some(Ink::Strong))
        ),
        Shape::Polygon { points, fill } => {
            format!("<polygon points=\"{}\" {}/>", coordinates(points), paint(Some(*fill), None))
        }
        Shape::Circle { centre: (x, y), radius, fill, rim, key } => format!(
            "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {} stroke-width=\"1.8\"{}/>",
            paint(Some(*fill), Some(*rim)),
            key.map(|key| format!(" data-key=\"{key}\"")).unwrap_or_default()
        ),
        Shape::Tile { bounds, radius, fill, rim } => {
            let (width, height) = (bounds.right - bounds.left, bounds.bottom - bounds.top);
            let (x, y, paint) = (bounds.left, bounds.top, paint(Some(*fill), Some(*rim)));
            format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{radius:.1}\" {paint} stroke-width=\"1.2\"/>"
            )
        }
        Shape::Text { bounds, anchor, text, font } => {
            let ((x, y), size, paint) =
                (bounds.text_origin(*anchor), font.size, paint(Some(font.ink), None));
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let (weight, text) =
                (if font.bold { " font-weight=\"bold\"" } else { "" }, escaped(text));
            format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\"{weight} text-anchor=\"{anchor}\" {paint}>{text}</text>"
            )
        }
    }
}

fn elements<'a>(
    scene: Option<&Scene>,
    shapes: impl IntoIterator<Item = &'a Shape>,
    newline: &str,
) -> String {
    shapes.into_iter().map(|shape| element(scene, shape, newline) + newline).collect()
}

impl Scene {
    /// A standalone SVG document. Each child of the root has a line of its own.
    pub fn svg(&self) -> String {
        self.document(&elements(Some(self), self.shapes(), "\n"), "\n") + "\n"
    }

    /// [`svg`](Self::svg) with no line breaks.
    pub fn svg_on_one_line(&self) -> String {
        self.document(&elements(Some(self), self.shapes(), " "), " ")
    }

    /// The base alone. Its last three children are groups: an empty one for an [`Overlay`]'s
    /// shapes, one with an element for each of the base's labels, and an empty one for the overlay's.
    pub fn base_svg(&self) -> String {
        let [shapes, labels] =
            [&self.base.shapes, &self.base.texts].map(|it| elements(Some(self), it, ""));
        self.document(&format!("{shapes}<g></g><g>{labels}</g><g></g>"), "")
    }

    fn document(&self, body: &str, newline: &str) -> String {
        let (Size { width, height }, top) = (self.size(), -i64::from(self.title_height()));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 {top} {width} {height}\" role=\"img\" aria-label=\"{}\" fill=\"none\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" \
             font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\">{newline}\
             <rect y=\"{top}\" width=\"{width}\" height=\"{height}\" {}/>{newline}{body}</svg>",
            escaped(&self.description),
            paint(Some(self), Some(Ink::Paper), None),
        )
    }
}

impl Overlay {
    /// Its shapes and its labels, for the two empty groups of [`Scene::base_svg`].
    pub fn svg(&self) -> [String; 2] {
        [&self.shapes, &self.texts].map(|shapes| elements(None, shapes, ""))
    }
}
