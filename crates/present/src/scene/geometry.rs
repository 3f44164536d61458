//! Sizes, points and rectangles, in pixels from a figure's top left corner.

use math::Player;
use std::ops::{Add, Mul, Sub};

/// A figure with fewer pixels across is about as narrow as a phone.
const NARROW_WIDTH: u32 = 500;

/// The size of a figure in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    /// The size of an export. In TikZ it fits the text width of an article.
    pub const PRINT: Self = Self { width: 620, height: 460 };

    pub(crate) fn is_narrow(self) -> bool {
        self.width < NARROW_WIDTH
    }

    pub(crate) fn bounds(self) -> Rect {
        Rect { left: 0.0, top: 0.0, right: self.width.into(), bottom: self.height.into() }
    }
}

/// A place in a figure, or the way from one place to another. `y` runs down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn moved(self, across: f64, down: f64) -> Self {
        Self::new(self.x + across, self.y + down)
    }

    pub(crate) fn midpoint(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }

    pub(crate) fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point that is this `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.moved(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(factor * self.x, factor * self.y)
    }
}

pub(crate) type Segment = [Point; 2];

/// A direction from the point that a label is about. Each part is −1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    pub across: i8,
    pub down: i8,
}

impl Heading {
    pub const CENTRE: Self = Self { across: 0, down: 0 };
    pub const LEFT: Self = Self { across: -1, down: 0 };
    pub const RIGHT: Self = Self { across: 1, down: 0 };
    pub const UP: Self = Self::CENTRE.raised();
    pub const DOWN: Self = Self::CENTRE.lowered();

    /// For the name of a line on a chart, at its right end.
    pub const AT_END_OF_LINE: [Self; 6] = [
        Self::LEFT.raised(),
        Self::LEFT.lowered(),
        Self::RIGHT.raised(),
        Self::RIGHT.lowered(),
        Self::UP,
        Self::DOWN,
    ];

    /// Where `player`'s wall and moves are drawn.
    pub fn side_of(player: Player) -> Self {
        player.pick(Self::LEFT, Self::RIGHT)
    }

    pub const fn raised(self) -> Self {
        Self { down: -1, ..self }
    }

    pub const fn lowered(self) -> Self {
        Self { down: 1, ..self }
    }

    /// With left and right swapped.
    pub fn mirrored(self) -> Self {
        Self { across: -self.across, ..self }
    }

    /// This heading to one side, and then the seven others, with those to the same side first.
    pub fn and_the_others(self) -> [Self; 8] {
        let second = if self.down == 0 { self.raised() } else { Self { down: 0, ..self } };
        let third = self.lowered();
        [
            self,
            second,
            third,
            self.mirrored(),
            second.mirrored(),
            third.mirrored(),
            Self::UP,
            Self::DOWN,
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    /// The square that reaches `radius` from `centre` on each side.
    pub fn around(centre: Point, radius: f64) -> Self {
        Self::centred(centre, radius, radius)
    }

    pub fn centred(Point { x, y }: Point, half_width: f64, half_height: f64) -> Self {
        Self { left: x, top: y, right: x, bottom: y }.grown(half_width, half_height)
    }

    pub fn grown(&self, across: f64, down: f64) -> Self {
        Self {
            left: self.left - across,
            top: self.top - down,
            right: self.right + across,
            bottom: self.bottom + down,
        }
    }

    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }

    pub fn top_left(&self) -> Point {
        Point::new(self.left, self.top)
    }

    pub fn bottom_right(&self) -> Point {
        Point::new(self.right, self.bottom)
    }

    pub fn centre(&self) -> Point {
        self.top_left().midpoint(self.bottom_right())
    }

    /// The least rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }

    pub fn contains_point(&self, point: Point) -> bool {
        self.contains(&Self::around(point, 0.0))
    }

    /// The part of a segment that lies inside.
    pub fn clip(&self, [from, to]: Segment) -> Option<Segment> {
        // The shares of the way along the segment at which it enters and leaves.
        let mut enter = 0.0_f64;
        let mut leave = 1.0_f64;
        let across = (from.x, to.x - from.x, self.left, self.right);
        let down = (from.y, to.y - from.y, self.top, self.bottom);
        for (start, run, low, high) in [across, down] {
            if run != 0.0 {
                let at_low = (low - start) / run;
                let at_high = (high - start) / run;
                enter = enter.max(at_low.min(at_high));
                leave = leave.min(at_low.max(at_high));
            } else if start < low || start > high {
                return None;
            }
        }
        (enter <= leave).then(|| [from.towards(to, enter), from.towards(to, leave)])
    }
}
