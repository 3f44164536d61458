//! The walls and scaffolds of a search. Few differ, so each is stored once and every operation is
//! remembered. Each is in the sign of the player whose bound it is, who thus stands for Left.

use alloc::vec::Vec;
use core::ops::Range;
use math::{Map, Meter, Number, Piecewise, Player, Sides, cost, limit};

/// No score, less the taxes of any line of play at a tax that is asked about, comes near this.
const FAR: i64 = 1 << 14;
const MOST_SCORE: i32 = limit::GO_POINTS as i32;
/// What [`Lines::last_tax`] gives if there is no such tax. It is below every tax.
const NO_TAX: f64 = -1.0;

/// Two ids are equal exactly if their lines are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LineId(u32);

impl LineId {
    /// Below every result.
    pub(super) const LOWEST: Self = Self(0);
    /// Above every result.
    pub(super) const HIGHEST: Self = Self(1);

    pub(super) fn is_finite(self) -> bool {
        self.0 > Self::HIGHEST.0
    }
}

/// One player's line when they move first, and when they move second.
pub(super) type LinePair = [LineId; 2];
pub(super) const MOVING_FIRST: usize = 0;
pub(super) const MOVING_SECOND: usize = 1;

/// The index in a [`LinePair`] of `holder`'s, when `mover` moves first.
#[inline]
pub(super) fn turn(holder: Player, mover: Player) -> usize {
    if holder == mover { MOVING_FIRST } else { MOVING_SECOND }
}

/// How a move changes a line: by the points that it settles, and by its tax.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Shift {
    pub(super) points: i8,
    pub(super) slope: i8,
}

impl Shift {
    const NONE: Self = Self { points: 0, slope: 0 };
}

/// Whichever `chooser` prefers, at each tax, of `old` and of `new` moved by `shift`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Choice {
    pub(super) old: LineId,
    pub(super) new: LineId,
    pub(super) shift: Shift,
    pub(super) chooser: Player,
}

impl Choice {
    #[inline]
    pub(super) fn between(chooser: Player, old: LineId, new: LineId) -> Self {
        Self { old, new, shift: Shift::NONE, chooser }
    }
}

/// A piece of a line in floating point, which only ever chooses where to search.
#[derive(Clone, Copy)]
struct ApproximatePiece {
    from: f64,
    intercept: f64,
    slope: f64,
}

impl ApproximatePiece {
    #[inline]
    fn at(&self, tax: f64) -> f64 {
        self.intercept + self.slope * tax
    }
}

#[derive(Clone, Default)]
pub(super) struct Lines {
    exact: Vec<Piecewise>,
    ids: Map<Piecewise, LineId>,
    /// Where each line's pieces lie in `pieces`, the highest first.
    piece_ranges: Vec<Range<u32>>,
    pieces: Vec<ApproximatePiece>,
    /// For each score: its walls, and then its walls with one more point to race for.
    first_walls: Vec<LinePair>,
    known_choices: Map<Choice, LineId>,
    /// For two scaffolds and a score.
    known_walls: Map<(LinePair, i8), LinePair>,
    bytes: u64,
}

impl Lines {
    pub(super) fn new() -> Self {
        let straight =
            |value: i64, slope: i64| Piecewise::line(Number::ZERO, value.into(), slope.into());
        let mut lines = Self::default();
        // These two come first, to be `LOWEST` and `HIGHEST`.
        lines.add(straight(-FAR, 0));
        lines.add(straight(FAR, 0));
        for score in (-MOST_SCORE..=MOST_SCORE).map(i64::from) {
            let settled = lines.add(straight(score, 0));
            let mast = straight(score + 1, 0);
            let moving_first = lines.add(straight(score + 2, -1).best(Player::Left, &mast));
            let moving_second = lines.add(straight(score, 1).best(Player::Right, &mast));
            lines.first_walls.extend([[settled; 2], [moving_first, moving_second]]);
        }
        lines
    }

    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    fn add(&mut self, exact: Piecewise) -> LineId {
        if let Some(&known) = self.ids.get(&exact) {
            return known;
        }
        let line = LineId(self.exact.len() as u32);
        let start = self.pieces.len() as u32;
        for [from, intercept, slope] in exact.approximate().rev() {
            self.pieces.push(ApproximatePiece { from, intercept, slope });
        }
        self.piece_ranges.push(start..self.pieces.len() as u32);
        self.bytes += cost::GO_LINE_BYTES.of(exact.piece_count());
        self.ids.insert(exact.clone(), line);
        self.exact.push(exact);
        line
    }

    pub(super) fn exact(&self, line: LineId) -> &Piecewise {
        &self.exact[line.0 as usize]
    }

    /// The walls of a player who is sure of `half_points` among `open_points`, and loses the rest.
    #[inline]
    pub(super) fn first_walls(&self, half_points: u8, open_points: u8) -> LinePair {
        let score = i32::from(half_points & !1) - i32::from(open_points);
        self.first_walls[2 * (score + MOST_SCORE) as usize + usize::from(half_points & 1)]
    }

    #[inline]
    pub(super) fn choose(&mut self, choice: Choice, meter: &Meter) -> LineId {
        let Choice { old, new, shift, chooser } = choice;
        let best = chooser.pick(LineId::HIGHEST, LineId::LOWEST);
        let worst = chooser.pick(LineId::LOWEST, LineId::HIGHEST);
        if old == best || new == best {
            best
        } else if new == worst || (old == new && shift == Shift::NONE) {
            old
        } else if old == worst && shift == Shift::NONE {
            new
        } else if let Some(&known) = self.known_choices.get(&choice) {
            known
        } else {
            self.choose_afresh(choice, meter)
        }
    }

    #[inline(never)]
    fn choose_afresh(&mut self, choice: Choice, meter: &Meter) -> LineId {
        let Choice { old, new, shift, chooser } = choice;
        let points = Number::from(i64::from(shift.points));
        let slope = Number::from(i64::from(shift.slope));
        let moved = self.exact(new).plus_line(&points, &slope);
        let exact = if old.is_finite() { self.exact(old).best(chooser, &moved) } else { moved };
        self.charge(exact.piece_count(), meter);
        let line = self.add(exact);
        self.known_choices.insert(choice, line);
        line
    }

    /// The walls that two scaffolds make, if a cave at tax 0 starts at `score`.
    pub(super) fn walls(&mut self, scaffolds: LinePair, score: i8, meter: &Meter) -> LinePair {
        if let Some(&known) = self.known_walls.get(&(scaffolds, score)) {
            return known;
        }
        let left = self.exact(scaffolds[MOVING_FIRST]);
        let right = self.exact(scaffolds[MOVING_SECOND]);
        let walls = Piecewise::walls_between(Sides { left, right }, &i64::from(score).into());
        self.charge(walls.left.piece_count() + walls.right.piece_count(), meter);
        let walls = [self.add(walls.left), self.add(walls.right)];
        self.known_walls.insert((scaffolds, score), walls);
        walls
    }

    fn charge(&mut self, pieces: usize, meter: &Meter) {
        self.bytes += cost::GO_OPERATION_BYTES;
        // The search itself hears of the limit when it next charges.
        let _ = meter.spend_exactly(cost::GO_COMBINE_LINES.of(pieces));
    }

    #[inline]
    fn pieces(&self, line: LineId) -> &[ApproximatePiece] {
        let Range { start, end } = self.piece_ranges[line.0 as usize];
        &self.pieces[start as usize..end as usize]
    }

    #[inline]
    pub(super) fn at(&self, line: LineId, tax: f64) -> f64 {
        let piece = self.pieces(line).iter().find(|piece| piece.from <= tax);
        piece.map_or(0.0, |piece| piece.at(tax))
    }

    pub(super) fn corners(&self, line: LineId) -> impl Iterator<Item = f64> {
        self.pieces(line).iter().map(|piece| piece.from)
    }

    /// The highest tax up to `top` at which `line` is above `level`. It is negative if there is none.
    #[inline]
    pub(super) fn last_tax_above(&self, line: LineId, top: f64, level: f64) -> f64 {
        self.last_tax(line, top, level, true)
    }

    /// The highest tax up to `top` at which `line` is not above `level`. It is negative if there is none.
    #[inline]
    pub(super) fn last_tax_not_above(&self, line: LineId, top: f64, level: f64) -> f64 {
        self.last_tax(line, top, level, false)
    }

    #[inline]
    fn last_tax(&self, line: LineId, mut top: f64, level: f64, is_above: bool) -> f64 {
        for piece in self.pieces(line) {
            if piece.from > top {
                continue;
            }
            if (piece.at(top) > level) == is_above {
                return top;
            }
            if (piece.at(piece.from) > level) == is_above {
                return (level - piece.intercept) / piece.slope;
            }
            top = piece.from;
        }
        NO_TAX
    }
}
