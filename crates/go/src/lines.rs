//! The walls and scaffolds of a search. Few differ, so each is stored once and every operation is
//! remembered. Each is in the sign of the player whose bound it is, who thus stands for Left.

use alloc::vec::Vec;
use math::Meter;
use math::{Map, Number, Piecewise, Player, Sides, cost};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Line(u32);

impl Line {
    /// Below every result, and above every result.
    pub(super) const LOWEST: Self = Self(0);
    pub(super) const HIGHEST: Self = Self(1);

    pub(super) fn is_finite(self) -> bool {
        self.0 > Self::HIGHEST.0
    }
}

/// No score, less the taxes of any line of play at a tax that is asked about, comes near this.
const FAR: i64 = 1 << 14;
const MOST_SCORE: i32 = math::limit::GO_POINTS as i32;

/// A piece in floating point, which only ever chooses where to search.
#[derive(Clone, Copy)]
struct Rough {
    from: f64,
    intercept: f64,
    slope: f64,
}

/// How a move changes a line: the points that it settles, and its tax as a slope.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Shift(pub(super) i8, pub(super) i8);

impl Shift {
    pub(super) const NONE: Self = Self(0, 0);
}

#[derive(Default)]
pub(super) struct Lines {
    exact: Vec<Piecewise>,
    /// Where each line's pieces lie in `pieces`, the highest first.
    places: Vec<(u32, u32)>,
    pieces: Vec<Rough>,
    known: Map<Piecewise, Line>,
    /// Moving first and second, for each score and then for that with a point to race for.
    starts: Vec<[Line; 2]>,
    choices: Map<(Line, Line, Shift, Player), Line>,
    joined: Map<([Line; 2], i8), [Line; 2]>,
    pub(super) bytes: u64,
}

impl Lines {
    pub(super) fn new() -> Self {
        let mut lines = Self::default();
        let straight =
            |value: i64, slope: i64| Piecewise::line(Number::ZERO, value.into(), slope.into());
        [-FAR, FAR].into_iter().for_each(|far| _ = lines.add(straight(far, 0)));
        for score in (-MOST_SCORE..=MOST_SCORE).map(i64::from) {
            let halfway = straight(score + 1, 0);
            let first = straight(score + 2, -1).best(Player::Left, &halfway);
            let second = straight(score, 1).best(Player::Right, &halfway);
            let starts =
                [[lines.add(straight(score, 0)); 2], [lines.add(first), lines.add(second)]];
            lines.starts.extend(starts);
        }
        lines
    }

    fn add(&mut self, exact: Piecewise) -> Line {
        if let Some(&known) = self.known.get(&exact) {
            return known;
        }
        let (line, start) = (Line(self.exact.len() as u32), self.pieces.len() as u32);
        let rough =
            exact.approximate().map(|[from, intercept, slope]| Rough { from, intercept, slope });
        self.pieces.extend(rough.rev());
        self.places.push((start, self.pieces.len() as u32));
        self.bytes += cost::GO_LINE_BYTES.of(exact.piece_count());
        self.known.insert(exact.clone(), line);
        self.exact.push(exact);
        line
    }

    pub(super) fn exact(&self, line: Line) -> &Piecewise {
        &self.exact[line.0 as usize]
    }

    /// The walls, moving first and second, of being sure of `halves` half points among `open` points.
    #[inline]
    pub(super) fn start(&self, halves: u8, open: u8) -> [Line; 2] {
        let score = i32::from(halves & !1) - i32::from(open);
        self.starts[2 * (score + MOST_SCORE) as usize + usize::from(halves & 1)]
    }

    /// Whichever `chooser` prefers of `old` and `new` moved by `shift`.
    #[inline]
    pub(super) fn best(
        &mut self,
        chooser: Player,
        old: Line,
        (new, shift): (Line, Shift),
        meter: &Meter,
    ) -> Line {
        let (worst, best) =
            chooser.pick((Line::LOWEST, Line::HIGHEST), (Line::HIGHEST, Line::LOWEST));
        match (old, new) {
            _ if old == best || new == best => best,
            _ if new == worst || (old == new && shift == Shift::NONE) => old,
            _ if old == worst && shift == Shift::NONE => new,
            _ => match self.choices.get(&(old, new, shift, chooser)) {
                Some(&known) => known,
                None => self.new_best(chooser, old, (new, shift), meter),
            },
        }
    }

    #[inline(never)]
    fn new_best(
        &mut self,
        chooser: Player,
        old: Line,
        (new, shift): (Line, Shift),
        meter: &Meter,
    ) -> Line {
        let [gain, slope] = [shift.0, shift.1].map(|it| Number::from(i64::from(it)));
        let moved = self.exact(new).plus_line(&gain, &slope);
        let exact = if old.is_finite() { self.exact(old).best(chooser, &moved) } else { moved };
        self.charge(exact.piece_count(), meter);
        let line = self.add(exact);
        self.choices.insert((old, new, shift, chooser), line);
        line
    }

    /// The walls of two scaffolds, moving first and second.
    pub(super) fn walls(&mut self, scaffolds: [Line; 2], score: i8, meter: &Meter) -> [Line; 2] {
        if let Some(&known) = self.joined.get(&(scaffolds, score)) {
            return known;
        }
        let [left, right] = scaffolds.map(|line| self.exact(line));
        let walls = Piecewise::walls_between(Sides { left, right }, &i64::from(score).into());
        self.charge(walls.left.piece_count() + walls.right.piece_count(), meter);
        let walls = [self.add(walls.left), self.add(walls.right)];
        self.joined.insert((scaffolds, score), walls);
        walls
    }

    fn charge(&mut self, pieces: usize, meter: &Meter) {
        self.bytes += cost::GO_OPERATION_BYTES;
        // The search itself hears of the limit at its next step.
        let _ = meter.spend_exactly(cost::GO_COMBINE_LINES.of(pieces));
    }

    #[inline]
    fn rough(&self, line: Line) -> &[Rough] {
        let (start, end) = self.places[line.0 as usize];
        &self.pieces[start as usize..end as usize]
    }

    #[inline]
    pub(super) fn at(&self, line: Line, tax: f64) -> f64 {
        let piece = self.rough(line).iter().find(|piece| piece.from <= tax);
        piece.map_or(0.0, |piece| piece.intercept + piece.slope * tax)
    }

    pub(super) fn corners(&self, line: Line) -> impl Iterator<Item = f64> {
        self.rough(line).iter().map(|piece| piece.from)
    }

    /// The highest tax up to `top` at which `line` is above `level` or, unless `is_above`, is not.
    /// It is −1 if there is none.
    #[inline]
    pub(super) fn last_tax(&self, line: Line, mut top: f64, level: f64, is_above: bool) -> f64 {
        for &Rough { from, intercept, slope } in self.rough(line) {
            if from > top {
                continue;
            } else if (intercept + slope * top > level) == is_above {
                return top;
            } else if (intercept + slope * from > level) == is_above {
                return (level - intercept) / slope;
            }
            top = from;
        }
        -1.0
    }
}
