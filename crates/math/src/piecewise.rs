//! Continuous piecewise-linear functions of the tax: walls, scaffolds, contributions, results.

use crate::{Number, Player, Sides};
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;

/// A point of a [`Piecewise`] function.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Corner {
    /// The argument.
    pub tax: Number,
    /// The function's value there.
    pub value: Number,
}

/// A closed range of taxes, which may be a single one.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Interval {
    /// The lower end.
    pub from: Number,
    /// The upper end.
    pub to: Number,
}

/// A range of taxes on which two functions are equal. It may be a single tax.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact {
    pub from: Number,
    /// `None` if they never part again.
    pub to: Option<Number>,
}

/// A range of taxes on which one of several candidates is best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub from: Number,
    /// `None` if the share has no end.
    pub to: Option<Number>,
    /// The index of the candidate.
    pub candidate: usize,
}

/// `intercept + slope × tax`, from the tax `from` until the next piece starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
struct Piece {
    from: Number,
    intercept: Number,
    slope: Number,
}

impl Piece {
    #[inline]
    fn at(&self, tax: &Number) -> Number {
        &self.intercept + tax * &self.slope
    }

    #[inline]
    fn same_line(&self, other: &Self) -> bool {
        self.slope == other.slope && self.intercept == other.intercept
    }

    fn crossing(&self, other: &Self) -> Option<Number> {
        (&other.intercept - &self.intercept).checked_div(&(&self.slope - &other.slope))
    }
}

/// A stretch of tax on which two functions are both linear.
#[derive(Clone, Copy)]
struct Stretch<'a> {
    from: &'a Number,
    to: Option<&'a Number>,
    ours: &'a Piece,
    theirs: &'a Piece,
}

impl Stretch<'_> {
    /// Where the two lines cross, if that is before the stretch ends.
    #[inline]
    fn crossing(&self) -> Option<Number> {
        self.ours.crossing(self.theirs).filter(|tax| self.to.is_none_or(|to| tax < to))
    }
}

/// A continuous piecewise-linear function with exact corners and a last ray that never ends.
///
/// Neither its corners nor its slopes are restricted. Functions that are combined must start at
/// the same tax.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Piecewise {
    /// In rising order, and no two neighbours on one line.
    pieces: Vec<Piece>,
}

impl Piecewise {
    pub fn line(from: Number, intercept: Number, slope: Number) -> Self {
        Self { pieces: vec![Piece { from, intercept, slope }] }
    }

    /// The value at `tax`. Below the start, the first piece is extended.
    pub fn at(&self, tax: &Number) -> Number {
        self.piece_before(|from| from <= tax).map_or(Number::ZERO, |piece| piece.at(tax))
    }

    fn piece_before(&self, reached: impl Fn(&Number) -> bool) -> Option<&Piece> {
        let count = self.pieces.partition_point(|piece| reached(&piece.from));
        self.pieces.get(count.saturating_sub(1))
    }

    /// Whether the slope is 0 just below `tax`.
    pub fn is_vertical_below(&self, tax: &Number) -> bool {
        self.piece_before(|from| from < tax).is_some_and(|piece| piece.slope.is_zero())
    }

    /// The value at `tax`, and the slope just above it.
    pub fn leaving(&self, tax: &Number) -> (Number, Number) {
        let piece = self.piece_before(|from| from <= tax);
        (self.at(tax), piece.map_or(Number::ZERO, |piece| piece.slope.clone()))
    }

    /// The taxes at which the slope changes, rising.
    pub fn bends(&self) -> impl Iterator<Item = &Number> {
        self.pieces.iter().skip(1).map(|piece| &piece.from)
    }

    /// The start, the bends below `top`, and the point at `top` if that is above the start.
    pub fn corners_to(&self, top: &Number) -> Vec<Corner> {
        let mut taxes = self.pieces.iter().map(|piece| &piece.from);
        let start = taxes.next();
        let end = start.filter(|&start| start < top).map(|_| top);
        let taxes = start.into_iter().chain(taxes.take_while(|&tax| tax < top)).chain(end);
        taxes.map(|tax| Corner { tax: tax.clone(), value: self.at(tax) }).collect()
    }

    /// This function plus `offset + slope × tax`.
    pub fn plus_line(&self, offset: &Number, slope: &Number) -> Self {
        let moved = |piece: &Piece| Piece {
            from: piece.from.clone(),
            intercept: &piece.intercept + offset,
            slope: &piece.slope + slope,
        };
        Self { pieces: self.pieces.iter().map(moved).collect() }
    }

    pub fn negated(&self) -> Self {
        let negated = |it: &Piece| Piece {
            from: it.from.clone(),
            intercept: -&it.intercept,
            slope: -&it.slope,
        };
        Self { pieces: self.pieces.iter().map(negated).collect() }
    }

    /// The function from 0 up whose value at t is this one's at t + `height`.
    pub fn lowered(&self, height: &Number) -> Self {
        let first = self.pieces.partition_point(|piece| piece.from <= *height).saturating_sub(1);
        let lowered = |it: &Piece| Piece {
            from: (&it.from - height).max(Number::ZERO),
            intercept: it.at(height),
            slope: it.slope.clone(),
        };
        Self { pieces: self.pieces[first..].iter().map(lowered).collect() }
    }

    /// The start, the intercept and the slope of each piece, in floating point.
    pub fn approximate(&self) -> impl DoubleEndedIterator<Item = [f64; 3]> {
        self.pieces.iter().map(|it| [&it.from, &it.intercept, &it.slope].map(Number::approximate))
    }

    pub fn start(&self) -> &Number {
        self.pieces.first().map_or(&Number::ZERO, |piece| &piece.from)
    }

    /// The highest bend, or the start if there is none.
    pub fn last_corner(&self) -> &Number {
        self.pieces.last().map_or(&Number::ZERO, |piece| &piece.from)
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    #[inline]
    fn push(&mut self, from: &Number, line: &Piece) {
        if !self.pieces.last().is_some_and(|last| last.same_line(line)) {
            let (intercept, slope) = (line.intercept.clone(), line.slope.clone());
            self.pieces.push(Piece { from: from.clone(), intercept, slope });
        }
    }

    #[inline]
    fn stretches<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Stretch<'a>> {
        let (mut ours, mut theirs) = (&self.pieces[..], &other.pieces[..]);
        core::iter::from_fn(move || {
            let ((a, after_a), (b, after_b)) = (ours.split_first()?, theirs.split_first()?);
            let (order, to) = match (after_a.first(), after_b.first()) {
                (Some(a), Some(b)) => match a.from.cmp(&b.from) {
                    Ordering::Greater => (Ordering::Greater, Some(&b.from)),
                    order @ (Ordering::Less | Ordering::Equal) => (order, Some(&a.from)),
                },
                (Some(a), None) => (Ordering::Less, Some(&a.from)),
                (None, b) => (Ordering::Greater, b.map(|b| &b.from)),
            };
            if order.is_le() {
                ours = after_a;
            }
            if order.is_ge() {
                theirs = after_b;
            }
            Some(Stretch { from: (&a.from).max(&b.from), to, ours: a, theirs: b })
        })
    }

    /// Whether `player` nowhere prefers `other` plus `offset + slope × tax` to this. It allocates
    /// nothing, and in a large sum most moves are no better than one tried before.
    pub fn covers(&self, player: Player, other: &Self, offset: &Number, slope: &Number) -> bool {
        self.stretches(other).all(|Stretch { from, to, ours, theirs }| {
            let holds_at = |tax: &Number| {
                player.compare(&ours.at(tax), &(theirs.at(tax) + offset + tax * slope)).is_ge()
            };
            holds_at(from)
                && (to.is_some() || player.compare(&ours.slope, &(&theirs.slope + slope)).is_ge())
        })
    }

    /// At each tax, whichever of the two `player` prefers.
    pub fn best(&self, player: Player, other: &Self) -> Self {
        let mut best = Self { pieces: Vec::with_capacity(self.pieces.len() + other.pieces.len()) };
        for stretch in self.stretches(other) {
            let Stretch { from, ours, theirs, .. } = stretch;
            let trend = player.compare(&ours.slope, &theirs.slope);
            let lead = player.compare(&ours.at(from), &theirs.at(from)).then(trend);
            let (leader, chaser) = if lead.is_ge() { (ours, theirs) } else { (theirs, ours) };
            best.push(from, leader);
            if trend.is_ne()
                && trend != lead
                && let Some(tax) = stretch.crossing()
            {
                best.push(&tax, chaser);
            }
        }
        best
    }

    /// At each tax, the best of `candidates` for `player`.
    pub fn envelope<'a>(
        player: Player,
        candidates: impl IntoIterator<Item = &'a Self>,
    ) -> Option<Self> {
        let mut candidates = candidates.into_iter();
        let first = candidates.next()?.clone();
        Some(candidates.fold(first, |best, next| best.best(player, next)))
    }

    /// The walls that two scaffolds give. Where Left's is above Right's, they are the scaffolds.
    /// Elsewhere both are the mast, which rises straight unless a scaffold pushes it. If that is so
    /// from the start, the mast starts at the value between the scaffolds that is nearest to `foot`.
    pub fn walls_between(scaffolds: Sides<&Self>, foot: &Number) -> Sides<Self> {
        let mut walls = Sides::new(|player| Self {
            pieces: Vec::with_capacity(scaffolds[player].pieces.len() + 1),
        });
        for stretch in scaffolds.left.stretches(scaffolds.right) {
            let Stretch { mut from, to, ours: left, theirs: right } = stretch;
            let trend = left.slope.cmp(&right.slope);
            let mut lead = left.at(from).cmp(&right.at(from)).then(trend);
            let crossing = (trend.is_ne() && trend != lead).then(|| stretch.crossing()).flatten();
            for end in crossing.iter().map(Some).chain([to]) {
                if lead.is_gt() {
                    walls.left.push(from, left);
                    walls.right.push(from, right);
                } else {
                    Self::raise_mast(&mut walls, &Stretch { from, to: end, ..stretch }, foot);
                }
                (from, lead) = (end.unwrap_or(from), trend);
            }
        }
        walls
    }

    #[inline]
    fn raise_mast(walls: &mut Sides<Self>, cave: &Stretch, foot: &Number) {
        let Stretch { from, ours: left, theirs: right, .. } = *cave;
        let intercept = match walls.left.pieces.last() {
            Some(below) => below.at(from),
            None => foot.clone().clamp(left.at(from), right.at(from)),
        };
        let straight = Piece { from: from.clone(), intercept, slope: Number::ZERO };
        let closing_in = [(left, left.slope.is_positive()), (right, right.slope.is_negative())];
        let push = closing_in
            .into_iter()
            .filter(|&(_, is_closing_in)| is_closing_in)
            .filter_map(|(ours, _)| {
                Some((Stretch { ours, theirs: &straight, ..*cave }.crossing()?, ours))
            })
            .min_by(|a, b| a.0.cmp(&b.0));
        for player in Player::BOTH {
            if push.as_ref().is_none_or(|(tax, _)| tax > from) {
                walls[player].push(from, &straight);
            }
            push.iter().for_each(|(tax, scaffold)| walls[player].push(tax, scaffold));
        }
    }

    /// The tax past which `player` first prefers `other`, given that this starts no worse.
    pub fn holds_until(&self, player: Player, other: &Self) -> Option<Number> {
        self.stretches(other)
            .filter(|stretch| player.compare(&stretch.ours.slope, &stretch.theirs.slope).is_lt())
            .find_map(|stretch| stretch.crossing())
    }

    /// Where this touches an `envelope` that it never crosses. An end of `None` is a ray.
    pub fn contacts(&self, envelope: &Self) -> Vec<Contact> {
        let mut contacts: Vec<Contact> = Vec::new();
        for Stretch { from, to, ours, theirs } in self.stretches(envelope) {
            if ours.at(from) != theirs.at(from) {
                continue;
            }
            let end = if ours.same_line(theirs) { to.cloned() } else { Some(from.clone()) };
            match contacts.last_mut() {
                Some(Contact { to: last, .. }) if last.as_ref() == Some(from) => *last = end,
                _ => contacts.push(Contact { from: from.clone(), to: end }),
            }
        }
        contacts
    }

    /// Splits the taxes `from..to` among the `candidates` that are best for `player`, changing
    /// hands as seldom as possible. Gives each share's start, end and candidate.
    pub fn shares(
        player: Player,
        candidates: &[Self],
        from: &Number,
        to: Option<&Number>,
    ) -> Vec<Share> {
        let Some(envelope) = Self::envelope(player, candidates) else { return Vec::new() };
        let contacts: Vec<_> = candidates.iter().map(|line| line.contacts(&envelope)).collect();
        let mut shares = Vec::new();
        let mut next = Some(from.clone());
        while let Some(start) = next.take().filter(|start| to.is_none_or(|to| start < to)) {
            let holders = contacts.iter().enumerate().rev().filter_map(|(index, contacts)| {
                Some((contacts.iter().rfind(|contact| contact.from <= start)?.to.as_ref(), index))
            });
            let Some((end, index)) = holders.max_by_key(|&(end, _)| (end.is_none(), end)) else {
                break;
            };
            next = end.cloned();
            shares.push(Share {
                from: start,
                to: end.into_iter().chain(to).min().cloned(),
                candidate: index,
            });
        }
        shares
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steep_lines_cross_at_thirds() {
        let line = |intercept: i64, slope: i64| {
            Piecewise::line(Number::ZERO, intercept.into(), slope.into())
        };
        let third: Number = "1/3".parse().unwrap();
        let best = line(1, -2).best(Player::Left, &line(0, 1));
        assert_eq!(best.bends().collect::<Vec<_>>(), [&third]);
        assert_eq!(best.at(&7.into()), 7.into());
        let walls = Piecewise::walls_between(
            Sides { left: &line(1, -2), right: &line(0, 1) },
            &Number::ZERO,
        );
        assert_eq!(walls.left.last_corner(), &third);
    }
}
