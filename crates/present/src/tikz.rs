//! A scene as a TikZ picture that needs no package but `tikz`.

use crate::Scene;
use crate::shape::{Anchor, Ink, Pen, Point, Shape};
use crate::units::{SCALE, Units};

fn escaped(text: &str) -> String {
    let spelling = |character: char| match character {
        // In text, braces come from a font that a bare installation may lack.
        '{' | '}' => format!("$\\{character}$"),
        '#' | '$' | '%' | '&' | '_' => format!("\\{character}"),
        '’' => "'".into(),
        '–' => "--".into(),
        '"' => "''".into(),
        '…' => "\\ldots{}".into(),
        '\u{a0}' => "~".into(),
        '^' | '~' => format!("\\{character}{{}}"),
        _ => symbol(character).map_or(character.into(), |it| format!("${{{it}}}$")),
    };
    text.chars().map(spelling).collect()
}

fn symbol(character: char) -> Option<String> {
    let place = |all: &str| all.chars().position(|it| it == character);
    if let Some(digit) = place("⁰¹²³⁴⁵⁶⁷⁸⁹") {
        return Some(format!("^{digit}"));
    }
    if let Some(at) = place("½⅓⅔¼¾⅙⅚⅛⅜⅝⅞") {
        return Some(format!("\\frac{}", [12, 13, 23, 14, 34, 16, 56, 18, 38, 58, 78][at]));
    }
    let name = match character {
        '\\' => "\\backslash",
        '<' => "<",
        '>' => ">",
        '≈' => "\\approx",
        '≤' => "\\leq",
        '≥' => "\\geq",
        '−' | '-' => "-",
        '|' => "|",
        '*' => "\\ast",
        '±' => "\\pm",
        '×' => "\\times",
        '·' => "\\cdot",
        '↑' => "\\uparrow",
        '↓' => "\\downarrow",
        '⇑' => "\\Uparrow",
        '⇓' => "\\Downarrow",
        '←' => "\\leftarrow",
        '→' => "\\rightarrow",
        '↕' => "\\updownarrow",
        _ => return None,
    };
    Some(name.into())
}

fn colour(ink: Ink) -> String {
    format!("thermo{}", ink.name_and_colour().0)
}

fn point(units: &[Units; 2], (x, y): Point) -> String {
    format!("({},{})", units[0].coordinate(x), units[1].coordinate(y))
}

fn command(units: &[Units; 2], shape: &Shape) -> String {
    let point = |at| point(units, at);
    let polyline =
        |points: &[Point]| Vec::from_iter(points.iter().map(|&at| point(at))).join(" -- ");
    let length = |pixels: f64| format!("{:.2}pt", pixels * SCALE);
    match shape {
        Shape::Path { points, pen, .. } => {
            let dash = pen.dash.map(|(dash, gap)| {
                format!(", dash pattern=on {} off {}", length(dash.into()), length(gap.into()))
            });
            let (tint, dash) = (if pen.faint { "!40" } else { "" }, dash.unwrap_or_default());
            let (ink, width) = (colour(pen.ink), length(pen.width));
            format!("\\draw[{ink}{tint}, line width={width}{dash}] {}", polyline(points))
        }
        Shape::TaxLine { from, to } => {
            let (points, pen) = (vec![*from, *to], Pen::new(Ink::Strong, 1.5));
            command(units, &Shape::Path { points, pen, key: None })
        }
        Shape::Polygon { points, fill } => {
            format!("\\fill[{}] {} -- cycle", colour(*fill), polyline(points))
        }
        Shape::Circle { centre, radius, fill, rim, .. } => {
            let (fill, rim, width) = (colour(*fill), colour(*rim), length(1.8));
            let circle = format!("{} circle[radius={}]", point(*centre), length(*radius));
            format!("\\filldraw[fill={fill}, draw={rim}, line width={width}] {circle}")
        }
        Shape::Tile { bounds, radius, fill, rim } => format!(
            "\\filldraw[fill={}, draw={}, rounded corners={}] {} rectangle {}",
            colour(*fill),
            colour(*rim),
            length(*radius),
            point((bounds.left, bounds.top)),
            point((bounds.right, bounds.bottom))
        ),
        Shape::Text { bounds, anchor, text, font } => {
            let side = match anchor {
                Anchor::Start => "base west",
                Anchor::Middle => "base",
                Anchor::End => "base east",
            };
            let (ink, scale) = (colour(font.ink), font.size * SCALE / 10.0);
            let (at, text) = (point(bounds.text_origin(*anchor)), escaped(text));
            let weight = if font.bold { "\\bfseries " } else { "" };
            format!(
                "\\node[text={ink}, anchor={side}, scale={scale:.2}] at {at} {{{weight}{text}}}"
            )
        }
    }
}

impl Scene {
    /// A `tikzpicture` environment in the figure's own units: (4,1) is value 4 at tax 1. If TeX
    /// cannot hold those, a comment gives the units used.
    pub fn tikz(&self) -> String {
        let meanings = self
            .units()
            .iter()
            .zip(['x', 'y'])
            .filter_map(|(it, name)| it.meaning(name))
            .collect::<String>();
        format!("% Needs \\usepackage{{tikz}}\n{meanings}{}\n", self.picture("\n"))
    }

    /// [`tikz`](Self::tikz) with no line breaks, and so without its comment.
    pub fn tikz_on_one_line(&self) -> String {
        self.picture(" ")
    }

    fn units(&self) -> [Units; 2] {
        [&self.base.x, &self.base.y].map(Units::of)
    }

    fn picture(&self, newline: &str) -> String {
        let (units, whole) = (self.units(), self.base.whole());
        let (x, y) = (units[0].length(), -units[1].length());
        let mut lines = vec![format!(
            "\\begin{{tikzpicture}}[x={x:.5}pt, y={y:.5}pt, line cap=round, line join=round,\
             {newline}    inner sep=0pt, font=\\sffamily\\fontsize{{10}}{{12}}\\selectfont]"
        )];
        lines.extend(Ink::ALL.map(|ink| {
            format!("\\definecolor{{{}}}{{HTML}}{{{}}}", colour(ink), self.colour(ink))
        }));
        let corners = [(0.0, -f64::from(self.title_height())), (whole.right, whole.bottom)];
        let [first, last] = corners.map(|at| point(&units, at));
        lines.push(format!("\\useasboundingbox {first} rectangle {last};"));
        lines.extend(self.shapes().map(|shape| command(&units, shape) + ";"));
        lines.join(newline) + newline + "\\end{tikzpicture}"
    }
}
