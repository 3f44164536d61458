//! Depth-first proof-number search (Nagai, 2002) on one question at a time. It only chooses which
//! bounds to back up, so neither its floating point nor its treatment of cycles can spoil them.

use super::bounds::{Bounds, Glance, NodeId, turn};
use alloc::vec::Vec;
use core::hash::BuildHasher;
use math::Meter;
use math::{Map, Player, cost};
use rustc_hash::FxBuildHasher;

/// A longer line counts as a cycle. It keeps the recursion within a worker's stack.
const MOST_DEPTH: usize = 200;
/// An option is left once it looks this many times as hard as the next.
const PATIENCE: f32 = 1.2;
/// Showing that the other player cannot gain by moving is taken to be this many times as hard.
const WAITING: f32 = 3.0;
/// About what the first move in a fight is worth, in points of area.
const TEMPO: f32 = 6.0;
/// Each point that the score is ahead makes a proof look this many times easier.
const ODDS_PER_POINT: f32 = 1.105;
const MOST_LEAD: usize = 90;

/// Does `mover`, moving first at `tax`, get more than `goal`?
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub(super) node: NodeId,
    pub(super) mover: Player,
    pub(super) tax: f64,
    pub(super) goal: f64,
    /// Whether they must move, so that it is about the scaffold and not the wall.
    pub(super) is_forced: bool,
}

impl Question {
    /// Two questions that share it are only searched less well.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        let kind = u64::from(self.node) << 2 | self.mover.pick(0, 2) | u64::from(self.is_forced);
        FxBuildHasher.hash_one((
            self.tax.to_bits().rotate_left(32),
            self.goal.to_bits().rotate_left(19),
            kind,
        ))
    }

    #[inline]
    fn goal_of(&self, player: Player) -> f64 {
        if player == self.mover { self.goal } else { -self.goal }
    }
}

/// The work that it looks like to answer yes, and to answer no.
#[derive(Clone, Copy, PartialEq)]
struct Work {
    yes: f32,
    no: f32,
}

impl Work {
    const YES: Self = Self { yes: 0.0, no: f32::INFINITY };
    const NO: Self = Self::YES.flipped();
    const ANY: Self = Self { yes: f32::INFINITY, no: f32::INFINITY };

    const fn flipped(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    fn is_done(self) -> bool {
        self.yes == 0.0 || self.no == 0.0
    }

    /// The work for "some one of `options`". Unless that reaches `limit`, also which to try, and
    /// its own limit.
    #[inline]
    fn of_any(options: &[Self], limit: Self) -> (Self, Option<(usize, Self)>) {
        let (mut all, mut easiest, mut runner_up) = (Self::NO, 0, f32::INFINITY);
        for (index, option) in options.iter().enumerate() {
            all.no += option.no;
            runner_up = runner_up.min(option.yes.max(all.yes));
            if option.yes < all.yes {
                (all.yes, easiest) = (option.yes, index);
            }
        }
        if all.yes >= limit.yes || all.no >= limit.no {
            return (all, None);
        }
        // Rounding must not leave a limit that is already reached.
        const MARGIN: f32 = 1.001;
        let own = options[easiest];
        let yes = limit.yes.min(PATIENCE * runner_up).max(MARGIN * own.yes);
        let no = (limit.no - all.no + own.no).max(MARGIN * own.no);
        (all, Some((easiest, Self { yes, no })))
    }
}

const ODDS: [f32; 2 * MOST_LEAD + 1] = {
    let (mut odds, mut step) = ([1.0; 2 * MOST_LEAD + 1], 1);
    while step <= MOST_LEAD {
        odds[MOST_LEAD + step] = odds[MOST_LEAD + step - 1] * ODDS_PER_POINT;
        odds[MOST_LEAD - step] = 1.0 / odds[MOST_LEAD + step];
        step += 1;
    }
    odds
};

/// One round of search: one question, for one komaster and one view of cycles.
pub(super) struct Search<'a> {
    pub(super) bounds: &'a mut Bounds,
    pub(super) meter: &'a Meter,
    pub(super) komaster: Player,
    /// Going round a cycle more often than `laps` counts against this player.
    pub(super) prover: Player,
    pub(super) laps: u8,
    pub(super) round: u8,
}

struct Running<'a> {
    setting: Search<'a>,
    seen: Map<u64, Work>,
    /// The moves of every node on the way, and the work for each.
    moves: Vec<usize>,
    works: Vec<Work>,
    depth: usize,
    has_stopped: bool,
}

impl Search<'_> {
    /// Works on `question` until it is decided. Gives false if the budget ends first.
    pub(super) fn run(self, question: Question) -> bool {
        let (seen, moves, works, depth, has_stopped) = Default::default();
        let mut running = Running { setting: self, seen, moves, works, depth, has_stopped };
        running.search(question, Work::ANY);
        !running.has_stopped
    }
}

/// A first guess, from how far the bounds and the score are from the goal.
#[inline]
fn guess(glance: &Glance, question: &Question, [own_gap, other_gap]: [f64; 2]) -> Work {
    let (open, goal) = (f32::from(glance.open), question.goal as f32);
    let lead = f32::from(question.mover.pick(glance.score, -glance.score)) + TEMPO - goal;
    let odds = ODDS[((lead + MOST_LEAD as f32 + 0.5) as usize).min(2 * MOST_LEAD)];
    let size = |gap: f64, most: f32| 1.0 + (gap as f32).min(most).max(0.0);
    Work { yes: size(own_gap, open + goal) / odds, no: size(other_gap, open - goal) * odds }
}

impl Running<'_> {
    fn cycle(&self, mover: Player) -> Work {
        if mover == self.setting.prover { Work::NO } else { Work::YES }
    }

    /// How far each player's bound falls short of deciding `question`, the mover's first.
    #[inline]
    fn gaps(&self, question: &Question, bound: impl Fn(Player) -> super::lines::Line) -> [f64; 2] {
        let gap = |it| question.goal_of(it) - self.setting.bounds.lines.at(bound(it), question.tax);
        [gap(question.mover), gap(question.mover.opponent())]
    }

    /// What is known without searching: from the bounds, else from an earlier visit, else a guess.
    #[inline]
    fn known(&self, question: &Question, glance: &Glance, gaps: [f64; 2], was_asked: bool) -> Work {
        match gaps {
            [..0.0, _] => Work::YES,
            [_, ..0.0] => Work::NO,
            _ if was_asked && let Some(&work) = self.seen.get(&question.key()) => work,
            _ => guess(glance, question, gaps),
        }
    }

    fn known_of_scaffold(&self, question: &Question) -> Work {
        let Search { bounds, komaster, round, .. } = &self.setting;
        let (node, sure) = (bounds.node(question.node), bounds.sure(question.node, *komaster));
        let [own, other] = self.gaps(question, |it| sure[it].scaffolds[turn(it, question.mover)]);
        // Nothing is known of one's own scaffold at first, so the wall is a better guide.
        let of_wall = question.goal - bounds.lines.at(sure[question.mover].walls[0], question.tax);
        let own = if own < 0.0 { own } else { of_wall.max(0.0) };
        self.known(question, &node.glance, [own, other], node.round == *round)
    }

    fn search(&mut self, question: Question, limit: Work) -> Work {
        let work = match question.is_forced {
            true => self.search_scaffold(question, limit),
            false => self.search_wall(question, limit),
        };
        self.setting.bounds.nodes[question.node as usize].round = self.setting.round;
        self.seen.insert(question.key(), work);
        work
    }

    /// The question for the opponent, after the move with this index.
    #[inline]
    fn reply(&self, question: &Question, index: usize) -> Question {
        let made = &self.setting.bounds.moves[index];
        let goal = f64::from(made.gain) - question.tax - question.goal;
        let (node, mover) = (made.node().unwrap_or(question.node), question.mover.opponent());
        Question { node, mover, tax: question.tax, goal, is_forced: false }
    }

    /// Puts the moves that are not yet refuted on the stack, or one that is known to do.
    fn weigh_moves(&mut self, question: &Question) {
        let (Question { node, mover, .. }, meter) = (*question, self.setting.meter);
        let listed = self.setting.bounds.listed(node, mover);
        let (price, moves) = match listed {
            Some(moves) => (cost::GO_VISIT, moves),
            None => (cost::GO_EXPAND, self.setting.bounds.list(node, mover)),
        };
        let Search { bounds, komaster, round, .. } = &self.setting;
        let bytes = bounds.bytes() + cost::GO_QUESTION_BYTES * self.seen.len() as u64;
        self.has_stopped |=
            meter.spend_exactly(price.of(moves.len())).is_err() || bytes > meter.room();
        for index in moves.filter(|&index| bounds.moves[index].suits(*komaster)) {
            let (made, reply) = (&bounds.moves[index], self.reply(question, index));
            let after = bounds.after(made, mover, *komaster);
            let was_asked = made.node().is_some_and(|node| bounds.node(node).round == *round);
            let work =
                self.known(&reply, &made.glance, self.gaps(&reply, |it| after[it]), was_asked);
            if work != Work::YES {
                self.moves.push(index);
                self.works.push(work.flipped());
            }
            if work == Work::NO {
                return;
            }
        }
    }

    fn search_scaffold(&mut self, question: Question, limit: Work) -> Work {
        let (Question { node, mover, .. }, base) = (question, self.works.len());
        let visits = &mut self.setting.bounds.nodes[node as usize].visits[mover];
        if *visits > self.setting.laps || self.depth == MOST_DEPTH {
            return self.cycle(mover);
        }
        (*visits, self.depth) = (*visits + 1, self.depth + 1);
        self.weigh_moves(&question);
        let work = loop {
            let (work, next) = Work::of_any(&self.works[base..], limit);
            let Some((option, limit)) = next.filter(|_| !self.has_stopped) else { break work };
            let index = self.moves[base + option];
            self.setting.bounds.follow(node, mover, index);
            let reply = self.reply(&question, index);
            self.works[base + option] = self.search(reply, limit.flipped()).flipped();
        };
        self.works.truncate(base);
        self.moves.truncate(base);
        self.depth -= 1;
        self.setting.bounds.nodes[node as usize].visits[mover] -= 1;
        if work.is_done() || self.has_stopped {
            self.setting.bounds.back_up(node, mover, self.setting.meter);
        }
        work
    }

    /// As the tax falls, the first player who can reach their goal by moving decides the wall, and
    /// if nobody can, the score does. Gives whoever might do so first, and the tax to ask at.
    fn next_tax(&self, question: &Question) -> (Player, f64) {
        /// Just under a tax, by more than rounding and less than any corner.
        const HAIR: f64 = 1e-11;
        let (Search { bounds, komaster, .. }, Question { node, mover, tax, .. }) =
            (&self.setting, *question);
        if bounds.node(node).duty.is_some() {
            return (mover, tax);
        }
        let (sure, lines) = (bounds.sure(node, *komaster), &bounds.lines);
        let refuted =
            |it: Player| (sure[it.opponent()].scaffolds[1], question.goal_of(it.opponent()));
        let [own, others] = [mover, mover.opponent()]
            .map(|it| lines.last_tax(refuted(it).0, tax, refuted(it).1, false));
        let (leader, top, second) =
            if own >= others { (mover, own, others) } else { (mover.opponent(), others, own) };
        if second == tax {
            return (leader, tax);
        }
        let decided = |(player, top): (Player, f64)| {
            let proved =
                lines.last_tax(sure[player].scaffolds[0], top, question.goal_of(player), true);
            proved.max(lines.last_tax(refuted(player).0, top - HAIR, refuted(player).1, true))
        };
        let foot = decided((leader, top)).max(decided((leader.opponent(), second)));
        // A round tax is likelier to have been asked about already.
        let top = if second > foot { second } else { top };
        let mut rounded = (0..40)
            .map(|bits| (1_u64 << bits) as f64)
            .map(|scale| (top * scale) as i64 as f64 / scale);
        (leader, rounded.find(|&tax| tax > foot).unwrap_or(top).max(0.0))
    }

    fn search_wall(&mut self, question: Question, limit: Work) -> Work {
        let Question { node, mover, .. } = question;
        loop {
            let sure = self.setting.bounds.sure(node, self.setting.komaster);
            match self.gaps(&question, |it| sure[it].walls[turn(it, mover)]) {
                [..0.0, _] => return Work::YES,
                [_, ..0.0] => return Work::NO,
                _ => {}
            }
            // The leader has two ways: to succeed by moving, or to show that the other cannot.
            let (leader, tax) = self.next_tax(&question);
            let ways = [leader, leader.opponent()].map(|mover| Question {
                node,
                mover,
                tax,
                goal: question.goal_of(mover),
                is_forced: true,
            });
            let (moving, waiting) =
                (self.known_of_scaffold(&ways[0]), self.known_of_scaffold(&ways[1]).flipped());
            // What is decided here but not in the bounds was decided by a cycle.
            if (moving == Work::YES && leader != self.setting.prover)
                || (moving.is_done() && waiting.is_done())
            {
                return self.cycle(mover);
            }
            let options = [moving, Work { yes: WAITING * waiting.yes, ..waiting }];
            let as_leader = |work: Work| if leader == mover { work } else { work.flipped() };
            let (work, next) = Work::of_any(
                &options.map(|it| if it.is_done() { Work::NO } else { it }),
                as_leader(limit),
            );
            self.has_stopped |= self.setting.meter.spend_exactly(cost::GO_CHOOSE_TAX).is_err();
            match next.filter(|_| !self.has_stopped) {
                None => return as_leader(work),
                Some((0, limit)) => self.search(ways[0], limit),
                Some((_, limit)) => {
                    self.search(ways[1], Work { yes: limit.no, no: limit.yes / WAITING })
                }
            };
        }
    }
}
