//! A scene as SVG. Colours are attributes, so that the file stands alone, and also classes, so
//! that the page can restyle them.

use crate::Scene;
use crate::scene::{Anchor, Ink, Point, Shape};

fn escaped(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\n', "&#10;")];
    entities
        .into_iter()
        .fold(text.into(), |text, (character, entity)| text.replace(character, entity))
}

fn paint(fill: Option<Ink>, stroke: Option<Ink>) -> String {
    let (mut classes, mut attributes) = (Vec::new(), String::new());
    for (part, ink) in [("fill", fill), ("stroke", stroke)] {
        if let Some((name, colour)) = ink.map(Ink::name_and_colour) {
            classes.push(format!("{part}-{name}"));
            attributes += &format!(" {part}=\"#{colour}\"");
        }
    }
    format!("class=\"{}\"{attributes}", classes.join(" "))
}

fn coordinates(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Path { points, pen, key } => {
            let (points, paint, width) =
                (coordinates(points), paint(None, Some(pen.ink)), pen.width);
            let dash = pen.dash.map(|(dash, gap)| format!(" stroke-dasharray=\"{dash} {gap}\""));
            let faint = if pen.faint { " opacity=\"0.4\"" } else { "" };
            // A thin line is hard to point at, so a wide clear one lies over it.
            let target = key.map(|key| {
                format!("\n<polyline points=\"{points}\" stroke-width=\"12\" pointer-events=\"stroke\" data-key=\"{key}\"/>")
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
        Shape::Pill { bounds } => {
            let (width, height) = (bounds.right - bounds.left, bounds.bottom - bounds.top);
            let (x, y, radius, paint) =
                (bounds.left, bounds.top, height / 2.0, paint(Some(Ink::Strong), None));
            format!(
                "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{radius:.1}\" {paint}/>"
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

impl Scene {
    /// A standalone SVG document. Each child of the root has a line of its own.
    pub fn svg(&self) -> String {
        let (width, height) = (self.size.width, self.size.height);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{}\" fill=\"none\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" \
             font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\">\n\
             <rect width=\"{width}\" height=\"{height}\" {}/>\n",
            escaped(&self.description),
            paint(Some(Ink::Paper), None),
        );
        svg.extend(self.shapes.iter().map(|shape| element(shape) + "\n"));
        svg + "</svg>\n"
    }
}
