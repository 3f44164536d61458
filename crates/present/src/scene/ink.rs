//! Colours by their roles, and the pens that lines are drawn with.

use math::Player;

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
    pub const ALL: [Self; 18] = [
        Self::Strong,
        Self::Muted,
        Self::Faint,
        Self::Grid,
        Self::Wash,
        Self::Band,
        Self::Paper,
        Self::Left,
        Self::Right,
        Self::Glow,
        Self::Green,
        Self::Purple,
        Self::Ochre,
        Self::Wood,
        Self::Lit,
        Self::Dim,
        Self::Black,
        Self::White,
    ];

    pub fn of(player: Player) -> Self {
        player.pick(Self::Left, Self::Right)
    }

    /// Its name in the page's style sheet and in TikZ.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Muted => "muted",
            Self::Faint => "faint",
            Self::Grid => "grid",
            Self::Wash => "wash",
            Self::Band => "band",
            Self::Paper => "paper",
            Self::Left => "left",
            Self::Right => "right",
            Self::Glow => "glow",
            Self::Green => "green",
            Self::Purple => "purple",
            Self::Ochre => "ochre",
            Self::Wood => "wood",
            Self::Lit => "lit",
            Self::Dim => "dim",
            Self::Black => "black",
            Self::White => "white",
        }
    }

    /// Its red, green and blue in hexadecimal, on white paper.
    pub fn colour(self) -> &'static str {
        match self {
            Self::Strong => "1C1B19",
            Self::Muted => "68655D",
            Self::Faint => "A8A498",
            Self::Grid => "ECEAE3",
            Self::Wash => "F5F1E6",
            Self::Band => "DCD7C8",
            Self::Paper => "FFFFFF",
            Self::Left => "1B5CBF",
            Self::Right => "BD3C0A",
            Self::Glow => "FBDC84",
            Self::Green => "1A7447",
            Self::Purple => "8044B0",
            Self::Ochre => "876100",
            Self::Wood => "E3C487",
            Self::Lit => "FFF7DC",
            Self::Dim => "F2E0B5",
            Self::Black => "1C1B19",
            Self::White => "FFFFFF",
        }
    }

    /// Its colour in a greyscale print, where the two players must still differ.
    pub fn grey(self) -> &'static str {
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
    pub ink: Ink,
    pub width: f64,
    /// The lengths of dash and gap.
    pub dash: Option<(u8, u8)>,
    pub is_faint: bool,
}

impl Pen {
    pub const fn new(ink: Ink, width: f64) -> Self {
        Self { ink, width, dash: None, is_faint: false }
    }

    pub const fn dashed(self, dash: u8, gap: u8) -> Self {
        Self { dash: Some((dash, gap)), ..self }
    }

    pub const fn faint(self) -> Self {
        Self { is_faint: true, ..self }
    }
}
