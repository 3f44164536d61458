//! Kos played out by minimax beside a stack of coupons. The play shares no code with the engine.

use crate::support::fraction;
use fastrand::Rng;
use math::Player;
use std::collections::HashMap;
use thermograph::{Position, Store};

const LEFT: usize = 0;
const SIGNS: [i64; 2] = [1, -1];

enum Node {
    Score(i64),
    Moves([Vec<usize>; 2]),
}

/// A ko of up to three stages about `centre`, whose ends and side exits are nested `depth` deep.
fn random_ko(rng: &mut Rng, centre: i64, depth: u32, nodes: &mut Vec<Node>) -> usize {
    let stages = rng.usize(1..=3);
    let mut moves = vec![[Vec::new(), Vec::new()]; stages + 1];
    for (stage, own) in moves.iter_mut().enumerate() {
        for player in 0..2 {
            let is_end = stage == [0, stages][player];
            if is_end || rng.u8(..5) == 0 {
                let far = if is_end { rng.i64(3..14) } else { rng.i64(0..5) };
                own[player].push(exit(rng, centre + SIGNS[player] * far, depth, nodes));
            }
        }
    }
    let first = nodes.len();
    for (stage, mut own) in moves.into_iter().enumerate() {
        own[0].extend((stage > 0).then(|| first + stage - 1));
        own[1].extend((stage < stages).then_some(first + stage + 1));
        nodes.push(Node::Moves(own));
    }
    first + rng.usize(..=stages)
}

fn exit(rng: &mut Rng, centre: i64, depth: u32, nodes: &mut Vec<Node>) -> usize {
    let node = match (depth, rng.u8(..4)) {
        (1.., 0) => return random_ko(rng, centre, depth - 1, nodes),
        (1.., 1) => Node::Moves(SIGNS.map(|sign| {
            let centre = centre + sign * rng.i64(1..9);
            vec![exit(rng, centre, depth - 1, nodes)]
        })),
        _ => Node::Score(centre),
    };
    nodes.push(node);
    nodes.len() - 1
}

fn text(nodes: &[Node], root: usize) -> String {
    let list = |side: &[usize]| Vec::from_iter(side.iter().map(|it| format!("N{it}"))).join(",");
    let definition = |(index, node): (usize, &Node)| match node {
        Node::Score(score) => format!("N{index}={score}; "),
        Node::Moves([left, right]) => format!("N{index}={{{}|{}}}; ", list(left), list(right)),
    };
    format!("{}N{root}", String::from_iter(nodes.iter().enumerate().map(definition)))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Duty {
    Free,
    /// The komaster has just taken a ko, and this node may not be gone back to.
    Banned(usize),
    /// The komaster's capture went unanswered, so they must move here again.
    Bound,
}

/// Scores are in coupon steps, of which `per_point` make a point. The coupons are n, n − 1, …, 1.
struct Table<'a> {
    nodes: &'a [Node],
    komaster: usize,
    per_point: i64,
    known: HashMap<(usize, i64, usize, Duty), i64>,
}

impl Table<'_> {
    fn result(&mut self, node: usize, coupons: i64, turn: usize, duty: Duty) -> i64 {
        let (nodes, sign) = (self.nodes, SIGNS[turn]);
        let moves = match &nodes[node] {
            Node::Score(score) => return score * self.per_point + sign * coupons_alone(coupons),
            Node::Moves(moves) => &moves[turn],
        };
        if let Some(&known) = self.known.get(&(node, coupons, turn, duty)) {
            return known;
        }
        let mut results = Vec::new();
        for &to in moves.iter().filter(|&&to| duty != Duty::Banned(to)) {
            let is_ko = matches!(&nodes[to], Node::Moves(back) if back[1 - turn].contains(&node));
            let next = if is_ko && turn == self.komaster { Duty::Banned(node) } else { Duty::Free };
            results.push(self.result(to, coupons, 1 - turn, next));
        }
        let elsewhere = match duty {
            Duty::Free if coupons > 0 => Some(Duty::Free),
            Duty::Banned(_) => Some(Duty::Bound),
            Duty::Free | Duty::Bound => None,
        };
        let rest = (coupons - 1).max(0);
        results
            .extend(elsewhere.map(|next| sign * coupons + self.result(node, rest, 1 - turn, next)));
        let best = sign * results.into_iter().map(|it| sign * it).max().unwrap();
        self.known.insert((node, coupons, turn, duty), best);
        best
    }

    /// Once the coupons are gone a player here must move, which is fair only if that never hurts.
    fn has_zugzwang(&mut self) -> bool {
        (0..self.nodes.len())
            .any(|it| self.result(it, 0, LEFT, Duty::Free) < self.result(it, 0, 1, Duty::Free))
    }
}

fn coupons_alone(coupons: i64) -> i64 {
    (coupons + 1) / 2
}

#[test]
fn play_beside_coupons_tends_to_the_walls() {
    /// Coupons shrink during a long fight, so it is off by many steps, but by no more as they get finer.
    const STEPS_OFF: i64 = 32;
    let mut rng = Rng::with_seed(14);
    let (mut tried, mut hyperactive, mut leaning) = (0, 0, 0);
    while tried < 100 {
        let mut nodes = Vec::new();
        let root = random_ko(&mut rng, 0, 2, &mut nodes);
        let table = |komaster, per_point| Table {
            nodes: &nodes,
            komaster,
            per_point,
            known: HashMap::new(),
        };
        if (0..2).any(|komaster| table(komaster, 1).has_zugzwang()) {
            continue;
        }
        let (text, mut store) = (text(&nodes, root), Store::new());
        let mut position = Position::read(&text, &mut store).unwrap();
        let both = position.thermographs_by_komaster(position.root(), &mut store).unwrap();
        for (komaster, per_point) in [(0, 16), (0, 256), (1, 16), (1, 256)] {
            let (walls, mut table) = (&both[Player::BOTH[komaster]], table(komaster, per_point));
            assert!(walls.is_exact(), "{text}");
            for (coupons, turn) in (0..=12 * per_point).flat_map(|it| [(it, 0), (it, 1)]) {
                let played = table.result(root, coupons, turn, Duty::Free)
                    - SIGNS[turn] * coupons_alone(coupons);
                let wall = walls.walls[Player::BOTH[turn]].at(&fraction(coupons, per_point));
                let error = (fraction(played, per_point) - &wall).abs();
                assert!(
                    error <= fraction(STEPS_OFF, per_point),
                    "{text}, komaster {komaster}, turn {turn}, tax {coupons}/{per_point}: wall {wall}, played {played}/{per_point}"
                );
            }
        }
        tried += 1;
        hyperactive += usize::from(both.left.mean != both.right.mean);
        leaning += usize::from(both.left.hills().is_empty() && both.left.temperature.is_positive());
    }
    assert!(hyperactive >= 10 && leaning >= 20, "{hyperactive} hyperactive, {leaning} leaning");
}
