//! The drawing model: a list of shapes in pixels, with y running down.

use math::Player;

pub(crate) type Point = (f64, f64);

/// The size of a figure in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The width.
    pub width: u32,
    /// The height.
    pub height: u32,
}

impl Size {
    /// The size of an export. In TikZ it fits the text width of an article.
    pub const PRINT: Self = Self { width: 620, height: 460 };

    /// Whether it is about as narrow as a phone.
    pub(crate) fn is_narrow(self) -> bool {
        self.width < 500
    }
}

/// A colour, by its role. The page restyles each for the dark theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Strong,
    Muted,
    Faint,
    Grid,
    Wash,
    Band,
    Paper,
    Left,
    Right,
    Glow,
    Green,
    Purple,
    Ochre,
    /// A Go board, its points in play and its stones, which look the same in the dark.
    Wood,
    Lit,
    Dim,
    Black,
    White,
}

impl Ink {
    pub(crate) const ALL: [Self; 18] = {
        use Ink::*;
        [
            Strong, Muted, Faint, Grid, Wash, Band, Paper, Left, Right, Glow, Green, Purple, Ochre,
            Wood, Lit, Dim, Black, White,
        ]
    };

    pub(crate) fn of(player: Player) -> Self {
        player.pick(Self::Left, Self::Right)
    }

    pub(crate) fn name_and_colour(self) -> (&'static str, &'static str) {
        match self {
            Self::Strong => ("strong", "1C1B19"),
            Self::Muted => ("muted", "68655D"),
            Self::Faint => ("faint", "A8A498"),
            Self::Grid => ("grid", "ECEAE3"),
            Self::Wash => ("wash", "F5F1E6"),
            Self::Band => ("band", "DCD7C8"),
            Self::Paper => ("paper", "FFFFFF"),
            Self::Left => ("left", "1B5CBF"),
            Self::Right => ("right", "BD3C0A"),
            Self::Glow => ("glow", "FBDC84"),
            Self::Green => ("green", "1A7447"),
            Self::Purple => ("purple", "8044B0"),
            Self::Ochre => ("ochre", "876100"),
            Self::Wood => ("wood", "E3C487"),
            Self::Lit => ("lit", "FFF7DC"),
            Self::Dim => ("dim", "F2E0B5"),
            Self::Black => ("black", "1C1B19"),
            Self::White => ("white", "FFFFFF"),
        }
    }

    /// Its colour in a greyscale print, where the two players must still differ.
    pub(crate) fn grey(self) -> &'static str {
        match self {
            Self::Strong | Self::Left | Self::Black => "000000",
            Self::Green => "333333",
            Self::Muted | Self::Ochre => "555555",
            Self::Right | Self::Purple => "767676",
            Self::Faint => "A6A6A6",
            Self::Glow | Self::Band | Self::Lit => "D9D9D9",
            Self::Grid | Self::Dim => "E8E8E8",
            Self::Wash => "F3F3F3",
            Self::Paper | Self::Wood | Self::White => "FFFFFF",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) ink: Ink,
    pub(crate) width: f64,
    /// The lengths of dash and gap.
    pub(crate) dash: Option<(u8, u8)>,
    pub(crate) faint: bool,
}

impl Pen {
    pub(crate) fn new(ink: Ink, width: f64) -> Self {
        Self { ink, width, dash: None, faint: false }
    }

    pub(crate) fn dashed(self, dash: u8, gap: u8) -> Self {
        Self { dash: Some((dash, gap)), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub(crate) ink: Ink,
    pub(crate) size: f64,
    pub(crate) bold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) right: f64,
    pub(crate) bottom: f64,
}

/// Which end of a text stays put when the font is not as wide as was estimated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Path { points: Vec<Point>, pen: Pen, key: Option<usize> },
    TaxLine { from: Point, to: Point },
    Polygon { points: Vec<Point>, fill: Ink },
    Circle { centre: Point, radius: f64, fill: Ink, rim: Ink, key: Option<usize> },
    Tile { bounds: Rect, radius: f64, fill: Ink, rim: Ink },
    Text { bounds: Rect, anchor: Anchor, text: String, font: Font },
}

impl Shape {
    pub(crate) fn circle(centre: Point, radius: f64, fill: Ink, rim: Ink) -> Self {
        Self::Circle { centre, radius, fill, rim, key: None }
    }
}

impl Rect {
    /// The point on the baseline that a text in this box is set from.
    pub(crate) fn text_origin(&self, anchor: Anchor) -> Point {
        let x = match anchor {
            Anchor::Start => self.left,
            Anchor::Middle => self.left.midpoint(self.right),
            Anchor::End => self.right,
        };
        // Descenders take about a quarter of a line's height.
        (x, self.bottom - 0.24 * (self.bottom - self.top))
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub(crate) fn contains(&self, other: &Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }

    pub(crate) fn contains_point(&self, point: Point) -> bool {
        self.contains(&Self::around(point, 0.0))
    }

    pub(crate) fn around((x, y): Point, radius: f64) -> Self {
        Self { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius }
    }

    pub(crate) fn grown(&self, x: f64, y: f64) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - x, top: top - y, right: right + x, bottom: bottom + y }
    }

    /// The part of the segment from `a` to `b` that lies inside.
    pub(crate) fn clip(&self, a: Point, b: Point) -> Option<(Point, Point)> {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (start, run, low, high) in
            [(a.0, b.0 - a.0, self.left, self.right), (a.1, b.1 - a.1, self.top, self.bottom)]
        {
            if run != 0.0 {
                let (first, second) = ((low - start) / run, (high - start) / run);
                (enter, leave) = (enter.max(first.min(second)), leave.min(first.max(second)));
            } else if start < low || start > high {
                return None;
            }
        }
        let at = |share: f64| (a.0 + share * (b.0 - a.0), a.1 + share * (b.1 - a.1));
        (enter <= leave).then(|| (at(enter), at(leave)))
    }
}
