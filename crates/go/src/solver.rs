//! Narrows the band of a position by asking questions inside it, and reads it in territory terms.

use super::Region;
use super::bounds::{Bounds, NodeId, turn};
use super::lines::Line;
use super::search::{Question, Search};
use super::stones::Layout;
use alloc::vec::Vec;
use math::Meter;
use math::{Limit, Map, Number, Piecewise, Player, Sides};
use rules::Cell;
use theory::Thermograph;

/// Tax 0 in territory terms.
const LOWEST_TAX: f64 = 1.0;
/// Taxes and goals are whole multiples of this, and a goal has half of it added so that it never ties.
const GRAIN: f64 = 1.0 / (1_u64 << 40) as f64;
/// How far inside an edge of the band a goal is set, and the narrowest band that is asked about.
const INSET: f64 = 1.0 / (1 << 16) as f64;
const NARROWEST: f64 = 1.0 / (1 << 30) as f64;
/// A position can recur with another goal, so a question that cycles left open is tried with these laps.
const MORE_LAPS: u8 = 3;

/// Hears of the band for a komaster each time that it may have narrowed.
pub type Watcher = dyn Fn(&Sides<Thermograph>);

/// What a move gives its player, after its tax.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct MoveBounds {
    /// Where it is played.
    pub cell: Cell,
    /// The least and the most that the result can be. One that is not known at all is `None`.
    pub bounds: [Option<Piecewise>; 2],
}

/// A node, and what must be added to its walls to have them in territory terms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub(super) node: NodeId,
    pub(super) base: i32,
}

pub struct Solver {
    pub region: Region,
    pub(super) bounds: Bounds,
    pub(super) root: Place,
    round: u8,
    /// Whether a search has been ended by the budget.
    pub has_run_out: bool,
}

impl Solver {
    pub fn new(region: &Region) -> Result<Self, Limit> {
        let (layout, stones, base) = Layout::of(region)?;
        let mut bounds = Bounds::new(layout);
        let root = Place { node: bounds.root(stones), base };
        Ok(Self { region: region.clone(), bounds, root, round: 0, has_run_out: false })
    }

    /// The walls for each komaster, as far as `effort` thousandths of the budget find them.
    pub fn solve(
        &mut self,
        effort: u32,
        meter: &Meter,
        watcher: Option<&Watcher>,
    ) -> Sides<Thermograph> {
        meter.with_share(effort, || {
            let report =
                |solver: &Self| watcher.iter().for_each(|it| it(&solver.thermographs(solver.root)));
            report(self);
            // Most of the work for one komaster serves the other, but neither may be left with none.
            meter.with_share(effort * 3 / 4, || {
                self.narrow((self.root.node, &Player::BOTH), Player::Left, meter, &report);
            });
            let mut komasters = [Player::Right, Player::Left].into_iter();
            self.has_run_out = !komasters
                .all(|it| self.narrow((self.root.node, &Player::BOTH), it, meter, &report));
        });
        self.thermographs(self.root)
    }

    /// Asks about the walls of `movers`, lowest tax first, until they are exact or no question
    /// narrows them. Gives false if the budget ends first.
    pub(super) fn narrow(
        &mut self,
        (node, movers): (NodeId, &[Player]),
        komaster: Player,
        meter: &Meter,
        report: &dyn Fn(&Self),
    ) -> bool {
        let mut fruitless = Map::default();
        loop {
            let open = movers.iter().flat_map(|&mover| self.questions(node, mover, komaster));
            let open = open.filter(|it| !fruitless.contains_key(&it.key()));
            let Some(question) = open.min_by(|a, b| a.tax.total_cmp(&b.tax)) else { return true };
            let (mover, before) = (question.mover, self.bounds.changes);
            for (laps, prover) in
                [0, MORE_LAPS].into_iter().flat_map(|it| [(it, mover), (it, mover.opponent())])
            {
                self.round = self.round % u8::MAX + 1;
                let search = Search {
                    bounds: &mut self.bounds,
                    meter,
                    komaster,
                    prover,
                    laps,
                    round: self.round,
                };
                if !search.run(question) {
                    return false;
                }
            }
            match self.bounds.changes == before {
                true => _ = fruitless.insert(question.key(), ()),
                false => report(self),
            }
        }
    }

    /// At each corner of the band: its middle, and then just inside each edge.
    fn questions(&self, node: NodeId, mover: Player, komaster: Player) -> Vec<Question> {
        let (sure, lines) = (self.bounds.sure(node, komaster), &self.bounds.lines);
        let [own, others] = [mover, mover.opponent()].map(|it| sure[it].walls[turn(it, mover)]);
        let rounded = |number: f64, step: f64| {
            (number / step + 0.5_f64.copysign(number)) as i64 as f64 * step
        };
        let most = f64::from(self.bounds.node(node).glance.open);
        let at = |corner: f64| {
            let tax = rounded(corner.max(LOWEST_TAX), GRAIN);
            // A ko that cannot be finished is worth less than anything, which no goal can show.
            let (low, high) =
                (lines.at(own, tax).max(-3.0 * most), (-lines.at(others, tax)).min(3.0 * most));
            let inset = INSET.min((high - low) / 4.0);
            let goals = [rounded(low.midpoint(high), 1.0) + inset, low + inset, high - inset];
            let is_inside = move |goal: &f64| {
                high - low > NARROWEST && (low + inset / 2.0..high - inset / 2.0).contains(goal)
            };
            let ask = move |goal| Question {
                node,
                mover,
                tax,
                goal: rounded(goal, GRAIN) + GRAIN / 2.0,
                is_forced: false,
            };
            goals.into_iter().filter(is_inside).map(ask)
        };
        lines.corners(own).chain(lines.corners(others)).flat_map(at).collect()
    }

    /// `holder`'s `line`, in Black's sign and in territory terms.
    pub(super) fn in_territory(&self, line: Line, holder: Player, base: i32) -> Piecewise {
        let line = self.bounds.lines.exact(line).lowered(&Number::ONE);
        holder.pick(line.clone(), line.negated()).plus_line(&i64::from(base).into(), &Number::ZERO)
    }

    pub(super) fn thermographs(&self, Place { node, base }: Place) -> Sides<Thermograph> {
        Sides::new(|komaster| {
            let sure = self.bounds.sure(node, komaster);
            let [low, high] = Player::BOTH.map(|holder| {
                Thermograph::of_walls(Sides::new(|mover| {
                    self.in_territory(sure[holder].walls[turn(holder, mover)], holder, base)
                }))
            });
            if low == high { low } else { low.up_to(&high) }
        })
    }

    /// What `holder` is sure of if `mover` makes the move with this index from `place`.
    pub(super) fn offer(
        &self,
        place: Place,
        (mover, index): (Player, usize),
        holder: Player,
        komaster: Player,
    ) -> Option<Piecewise> {
        let made = &self.bounds.moves[index];
        let line =
            Some(self.bounds.after(made, mover, komaster)[holder]).filter(|it| it.is_finite())?;
        let line = self.in_territory(line, holder, self.base_after(place, mover, index));
        Some(line.plus_line(&Number::ZERO, &mover.gain(&Number::MINUS_ONE)))
    }

    /// A stone costs a point of territory more than of area.
    pub(super) fn base_after(&self, place: Place, mover: Player, index: usize) -> i32 {
        place.base + mover.pick(1, -1) * (i32::from(self.bounds.moves[index].gain) - 1)
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        self.bounds.layout.cells[usize::from(self.bounds.moves[index].point)]
    }

    /// The indices of `mover`'s moves.
    pub(super) fn moves(&mut self, node: NodeId, mover: Player, komaster: Player) -> Vec<usize> {
        let all = self.bounds.listed(node, mover).unwrap_or_else(|| self.bounds.list(node, mover));
        all.filter(|&index| self.bounds.moves[index].suits(komaster)).collect()
    }

    /// What each of `mover`'s moves gives, as far as `effort` thousandths of the budget find it.
    pub fn offers(
        &mut self,
        mover: Player,
        komaster: Player,
        effort: u32,
        meter: &Meter,
    ) -> Vec<MoveBounds> {
        let moves = self.moves(self.root.node, mover, komaster);
        meter.with_share(effort, || {
            // A first round with a fair share for each keeps one hard move from starving the rest.
            for share in [effort / (2 * moves.len().max(1) as u32), effort] {
                for &index in &moves {
                    let node = self.bounds.follow(self.root.node, mover, index);
                    meter.with_share(share, || {
                        let is_done =
                            self.narrow((node, &[mover.opponent()]), komaster, meter, &|_| {});
                        self.has_run_out |= !is_done && share == effort;
                    });
                }
            }
        });
        let offer = |&index: &usize| MoveBounds {
            cell: self.cell(index),
            bounds: Player::BOTH
                .map(|holder| self.offer(self.root, (mover, index), holder, komaster)),
        };
        moves.iter().map(offer).collect()
    }
}
