//! A scene as a TikZ picture that needs no package but `tikz`.

use crate::Scene;
use crate::scene::{Anchor, Ink, Point, Shape};

/// Points to a pixel.
const SCALE: f64 = 0.55;

fn escaped(text: &str) -> String {
    let spelling = |character: char| match character {
        '{' | '}' | '#' | '$' | '%' | '&' | '_' => format!("\\{character}"),
        '’' => "'".into(),
        '–' => "--".into(),
        '"' => "''".into(),
        '…' => "\\ldots{}".into(),
        'a'..='z' | 'A'..='Z' | '0'..='9' | ' ' | '.' | ',' | ':' | '/' | '(' | ')' | '+' | '=' => {
            character.into()
        }
        _ => format!("${{{}}}$", symbol(character)),
    };
    // In text, braces come from a font that a bare installation may lack.
    text.chars().map(spelling).collect::<String>().replace("\\{", "$\\{$").replace("\\}", "$\\}$")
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
            format!(
                "\\draw[{}{tint}, line width={}{dash}] {}",
                colour(pen.ink),
                length(pen.width),
                polyline(points)
            )
        }
        Shape::TaxLine { from, to } => {
            format!(
                "\\draw[{}, line width={}] {}",
                colour(Ink::Strong),
                length(1.5),
                polyline(&[*from, *to])
            )
        }
        Shape::Polygon { points, fill } => {
            format!("\\fill[{}] {} -- cycle", colour(*fill), polyline(points))
        }
        Shape::Circle { centre, radius, fill, rim, .. } => format!(
            "\\filldraw[fill={}, draw={}, line width={}] {} circle[radius={}]",
            colour(*fill),
            colour(*rim),
            length(1.8),
            point(*centre),
            length(*radius)
        ),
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
            format!(
                "\\node[text={}, anchor={side}, scale={:.2}] at {} {{{}{}}}",
                colour(font.ink),
                font.size * SCALE / 10.0,
                point(bounds.text_origin(*anchor)),
                if font.bold { "\\bfseries " } else { "" },
                escaped(text)
            )
        }
    }
}

impl Scene {
    /// A `tikzpicture` environment.
    pub fn tikz(&self) -> String {
        let mut tikz = format!(
            "% Needs \\usepackage{{tikz}}\n\
             \\begin{{tikzpicture}}[x={SCALE:.2}pt, y=-{SCALE:.2}pt, line cap=round, line join=round,\n    \
             inner sep=0pt, font=\\sffamily\\fontsize{{10}}{{12}}\\selectfont]\n"
        );
        for ink in Ink::ALL {
            tikz += &format!(
                "\\definecolor{{{}}}{{HTML}}{{{}}}\n",
                colour(ink),
                ink.name_and_colour().1
            );
        }
        tikz += &format!(
            "\\useasboundingbox (0,0) rectangle ({},{});\n",
            self.size.width, self.size.height
        );
        tikz.extend(self.shapes.iter().map(|shape| command(shape) + ";\n"));
        tikz + "\\end{tikzpicture}\n"
    }
}
