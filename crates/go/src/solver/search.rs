//! Depth-first proof-number search (Nagai, 2002) on one question at a time. It only chooses which
//! bounds to back up, so neither its floating point nor its treatment of cycles can spoil them.

use super::graph::Graph;
use super::lines::{MOVING_FIRST, turn};
use super::node::Assessment;
use super::proof_numbers::{NextOption, ProofNumbers};
use super::question::{Question, Shortfalls};
use super::tuning::{MOST_DEPTH, WAITING_FACTOR};
use alloc::vec::Vec;
use math::{Map, Meter, Player, cost};

/// The meter has ended a search before its question was decided.
#[derive(Clone, Copy)]
pub(super) struct OutOfBudget;

/// One round of search is for one komaster and one view of cycles.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub(super) komaster: Player,
    /// Going round a cycle more often than `laps` counts against this player.
    pub(super) prover: Player,
    pub(super) laps: u8,
    /// It is never 0. A node with another number has not been asked about in this round.
    pub(super) number: u8,
}

struct Search<'a> {
    graph: &'a mut Graph,
    meter: &'a Meter,
    round: Round,
    /// The numbers of each question that has been worked on, by its key.
    seen: Map<u64, ProofNumbers>,
    /// The indices of the moves that are still candidates, of every node on the way.
    move_stack: Vec<usize>,
    /// The numbers for each of those.
    number_stack: Vec<ProofNumbers>,
    depth: usize,
    is_out_of_budget: bool,
}

/// Works on `question` until it is decided.
pub(super) fn decide(
    graph: &mut Graph,
    question: Question,
    round: Round,
    meter: &Meter,
) -> Result<(), OutOfBudget> {
    let mut search = Search {
        graph,
        meter,
        round,
        seen: Map::default(),
        move_stack: Vec::new(),
        number_stack: Vec::new(),
        depth: 0,
        is_out_of_budget: false,
    };
    search.search(question, ProofNumbers::UNLIMITED);
    if search.is_out_of_budget { Err(OutOfBudget) } else { Ok(()) }
}

impl Search<'_> {
    /// Works on `question` until one of its numbers reaches `limit`, and gives them.
    fn search(&mut self, question: Question, limit: ProofNumbers) -> ProofNumbers {
        let numbers = if question.must_move {
            self.search_scaffold(question, limit)
        } else {
            self.search_wall(question, limit)
        };
        self.graph.node_mut(question.node).round = self.round.number;
        self.seen.insert(question.key(), numbers);
        numbers
    }

    /// The answer is yes if some move leaves the opponent a question whose answer is no.
    fn search_scaffold(&mut self, question: Question, limit: ProofNumbers) -> ProofNumbers {
        let Question { node, mover, .. } = question;
        let visits = &mut self.graph.node_mut(node).visits[mover];
        if *visits > self.round.laps || self.depth == MOST_DEPTH {
            return self.verdict_on_cycle(mover);
        }
        *visits += 1;
        self.depth += 1;
        let base = self.number_stack.len();
        self.push_candidate_moves(&question);
        let numbers = loop {
            let (numbers, next) = ProofNumbers::of_any(&self.number_stack[base..], limit);
            let Some(next) = next else { break numbers };
            if self.is_out_of_budget {
                break numbers;
            }
            let move_index = self.move_stack[base + next.index];
            self.graph.follow(node, mover, move_index);
            let reply = question.reply(&self.graph.moves[move_index]);
            self.number_stack[base + next.index] =
                self.search(reply, next.limit.flipped()).flipped();
        };
        self.number_stack.truncate(base);
        self.move_stack.truncate(base);
        self.depth -= 1;
        self.graph.node_mut(node).visits[mover] -= 1;
        if numbers.is_decided() || self.is_out_of_budget {
            self.graph.back_up(node, mover, self.meter);
        }
        numbers
    }

    /// Pushes the moves that are not yet refuted, up to one that is known to do.
    fn push_candidate_moves(&mut self, question: &Question) {
        let Question { node, mover, .. } = *question;
        let (price, moves) = match self.graph.listed_moves(node, mover) {
            Some(moves) => (cost::GO_VISIT, moves),
            None => (cost::GO_EXPAND, self.graph.list_moves(node, mover)),
        };
        let bytes = self.graph.bytes() + cost::GO_QUESTION_BYTES * self.seen.len() as u64;
        self.graph.peak_bytes = self.graph.peak_bytes.max(bytes);
        self.is_out_of_budget |=
            self.meter.spend_exactly(price.of(moves.len())).is_err() || bytes > self.meter.room();
        let graph = &*self.graph;
        let Round { komaster, number: round, .. } = self.round;
        for index in moves {
            let made = &graph.moves[index];
            if !made.suits(komaster) {
                continue;
            }
            let reply = question.reply(made);
            let walls = graph.walls_after(made, mover, komaster);
            let shortfalls = reply.shortfalls(&graph.lines, |holder| walls[holder]);
            let was_asked = made.node().is_some_and(|to| graph.node(to).round == round);
            let numbers = self.estimate(&reply, &made.assessment, shortfalls, was_asked);
            if numbers != ProofNumbers::PROVED {
                self.move_stack.push(index);
                self.number_stack.push(numbers.flipped());
            }
            if numbers == ProofNumbers::REFUTED {
                return;
            }
        }
    }

    /// A wall is decided by its scaffolds, at its own tax or a lower one.
    fn search_wall(&mut self, question: Question, limit: ProofNumbers) -> ProofNumbers {
        let Question { node, mover, .. } = question;
        loop {
            let bounds = self.graph.bounds(node, self.round.komaster);
            let wall_of = |holder| bounds[holder].walls[turn(holder, mover)];
            if let Some(decided) = question.shortfalls(&self.graph.lines, wall_of).decision() {
                return decided;
            }
            // The leader has two ways: to succeed by moving, or to wait, if the other cannot succeed.
            let (leader, tax) = question.leader_and_tax(self.graph, self.round.komaster);
            let leader_moves = question.of_scaffold(leader, tax);
            let follower_moves = question.of_scaffold(leader.opponent(), tax);
            let moving = self.estimate_scaffold(&leader_moves);
            let waiting = self.estimate_scaffold(&follower_moves).flipped();
            // What is decided here but not in the bounds was decided by a cycle.
            if (moving == ProofNumbers::PROVED && leader != self.round.prover)
                || (moving.is_decided() && waiting.is_decided())
            {
                return self.verdict_on_cycle(mover);
            }
            let ways = [moving, ProofNumbers { yes: WAITING_FACTOR * waiting.yes, ..waiting }]
                .map(|way| if way.is_decided() { ProofNumbers::REFUTED } else { way });
            let between_mover_and_leader =
                |numbers: ProofNumbers| if leader == mover { numbers } else { numbers.flipped() };
            let (numbers, next) = ProofNumbers::of_any(&ways, between_mover_and_leader(limit));
            self.is_out_of_budget |= self.meter.spend_exactly(cost::GO_CHOOSE_TAX).is_err();
            match next {
                Some(NextOption { index: 0, limit }) if !self.is_out_of_budget => {
                    self.search(leader_moves, limit);
                }
                Some(NextOption { limit, .. }) if !self.is_out_of_budget => {
                    let limit = ProofNumbers { yes: limit.no, no: limit.yes / WAITING_FACTOR };
                    self.search(follower_moves, limit);
                }
                _ => return between_mover_and_leader(numbers),
            }
        }
    }

    fn verdict_on_cycle(&self, mover: Player) -> ProofNumbers {
        if mover == self.round.prover { ProofNumbers::REFUTED } else { ProofNumbers::PROVED }
    }

    /// What is known without searching: from the bounds, else from an earlier visit, else a guess.
    #[inline]
    fn estimate(
        &self,
        question: &Question,
        assessment: &Assessment,
        shortfalls: Shortfalls,
        was_asked: bool,
    ) -> ProofNumbers {
        if let Some(decided) = shortfalls.decision() {
            decided
        } else if was_asked && let Some(&numbers) = self.seen.get(&question.key()) {
            numbers
        } else {
            question.guess(assessment, shortfalls)
        }
    }

    fn estimate_scaffold(&self, question: &Question) -> ProofNumbers {
        let node = self.graph.node(question.node);
        let bounds = self.graph.bounds(question.node, self.round.komaster);
        let lines = &self.graph.lines;
        let scaffold_of = |holder| bounds[holder].scaffolds[turn(holder, question.mover)];
        let mut shortfalls = question.shortfalls(lines, scaffold_of);
        // Nothing is known of one's own scaffold at first, so the wall is a better guide.
        if shortfalls.mover >= 0.0 {
            let wall = lines.at(bounds[question.mover].walls[MOVING_FIRST], question.tax);
            shortfalls.mover = (question.goal - wall).max(0.0);
        }
        self.estimate(question, &node.assessment, shortfalls, node.round == self.round.number)
    }
}
