//! A scene as a TikZ picture that needs no package but `tikz`.

use crate::shape::{Anchor, Ink, Pen, Point, Shape};
use crate::{Scene, Size};

/// Points to a pixel.
const SCALE: f64 = 0.55;

fn escaped(text: &str) -> String {
    let spelling = |character: char| match character {
        // In text, braces come from a font that a bare installation may lack.
        '{' | '}' => format!("$\\{character}$"),
        '#' | '$' | '%' | '&' | '_' => format!("\\{character}"),
        '’' => "'".into(),
        '–' => "--".into(),
        '"' => "''".into(),
        '…' => "\\ldots{}".into(),
        'a'..='z' | 'A'..='Z' | '0'..='9' | ' ' | '.' | ',' | ':' | '/' | '(' | ')' | '+' | '=' => {
            character.into()
        }
        _ => format!("${{{}}}$", symbol(character)),
    };
    text.chars().map(spelling).collect()
}

fn symbol(character: char) -> &'static str {
    match character {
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
        _ => "?",
    }
}

fn colour(ink: Ink) -> String {
    format!("thermo{}", ink.name_and_colour().0)
}

fn point((x, y): Point) -> String {
    format!("({x:.1},{y:.1})")
}

fn polyline(points: &[Point]) -> String {
    points.iter().map(|&at| point(at)).collect::<Vec<_>>().join(" -- ")
}

fn command(shape: &Shape) -> String {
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
            command(&Shape::Path { points, pen, key: None })
        }
        Shape::Polygon { points, fill } => {
            format!("\\fill[{}] {} -- cycle", colour(*fill), polyline(points))
        }
        Shape::Circle { centre, radius, fill, rim, .. } => {
            let (fill, rim, width) = (colour(*fill), colour(*rim), length(1.8));
            let circle = format!("{} circle[radius={}]", point(*centre), length(*radius));
            format!("\\filldraw[fill={fill}, draw={rim}, line width={width}] {circle}")
        }
        Shape::Pill { bounds } => format!(
            "\\fill[{}, rounded corners={}] {} rectangle {}",
            colour(Ink::Strong),
            length((bounds.bottom - bounds.top) / 2.0),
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
    /// A `tikzpicture` environment.
    pub fn tikz(&self) -> String {
        format!("% Needs \\usepackage{{tikz}}\n{}\n", self.picture("\n"))
    }

    /// [`tikz`](Self::tikz) with no line breaks, and so without its comment.
    pub fn tikz_on_one_line(&self) -> String {
        self.picture(" ")
    }

    fn picture(&self, newline: &str) -> String {
        let Size { width, height } = self.size();
        let mut lines = vec![format!(
            "\\begin{{tikzpicture}}[x={SCALE:.2}pt, y=-{SCALE:.2}pt, line cap=round, line join=round,\
             {newline}    inner sep=0pt, font=\\sffamily\\fontsize{{10}}{{12}}\\selectfont]"
        )];
        lines.extend(Ink::ALL.map(|ink| {
            format!("\\definecolor{{{}}}{{HTML}}{{{}}}", colour(ink), ink.name_and_colour().1)
        }));
        lines.push(format!("\\useasboundingbox (0,0) rectangle ({width},{height});"));
        lines.extend(self.shapes().map(|shape| command(shape) + ";"));
        lines.join(newline) + newline + "\\end{tikzpicture}"
    }
}
