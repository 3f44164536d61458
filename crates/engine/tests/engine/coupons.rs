//! Kos played out by minimax beside a stack of coupons. The play shares no game theory with the
//! engine.

use crate::support::fraction;
use fastrand::Rng;
use math::{Map, Player, Sides};
use theory::Thermograph;
use thermograph::{Position, Store};

/// Coupons shrink during a long fight, so play is off by many times the gap between two coupons, but
/// by no more gaps as they get finer.
const MOST_GAPS_OFF: i64 = 32;
/// The points that the largest coupon is worth.
const TOP_TAX: i64 = 12;

enum Node {
    Score(i64),
    /// The node that each move leads to.
    Moves(Sides<Vec<usize>>),
}

fn sign(player: Player) -> i64 {
    player.pick(1, -1)
}

/// Adds a ko of up to three stages about `centre`, whose ends and side exits are nested `depth` deep,
/// and gives the node of one of its stages.
fn add_random_ko(rng: &mut Rng, centre: i64, depth: u32, nodes: &mut Vec<Node>) -> usize {
    let last_stage = rng.usize(1..=3);
    let mut stages = Vec::new();
    for stage in 0..=last_stage {
        let mut exits = Sides::<Vec<usize>>::default();
        for player in Player::BOTH {
            let wins_the_ko = stage == player.pick(0, last_stage);
            if wins_the_ko || rng.u8(..5) == 0 {
                let gain = if wins_the_ko { rng.i64(3..14) } else { rng.i64(0..5) };
                exits[player].push(add_random_exit(
                    rng,
                    centre + sign(player) * gain,
                    depth,
                    nodes,
                ));
            }
        }
        stages.push(exits);
    }
    let first_node = nodes.len();
    for (stage, mut moves) in stages.into_iter().enumerate() {
        if stage > 0 {
            moves.left.push(first_node + stage - 1);
        }
        if stage < last_stage {
            moves.right.push(first_node + stage + 1);
        }
        nodes.push(Node::Moves(moves));
    }
    first_node + rng.usize(..=last_stage)
}

/// Adds another ko, a simple fight or a score, and gives its node.
fn add_random_exit(rng: &mut Rng, centre: i64, depth: u32, nodes: &mut Vec<Node>) -> usize {
    let node = match rng.u8(..4) {
        0 if depth > 0 => return add_random_ko(rng, centre, depth - 1, nodes),
        1 if depth > 0 => Node::Moves(Sides::new(|player| {
            let centre = centre + sign(player) * rng.i64(1..9);
            vec![add_random_exit(rng, centre, depth - 1, nodes)]
        })),
        _ => Node::Score(centre),
    };
    nodes.push(node);
    nodes.len() - 1
}

/// The position at `root` in the notation, with a name for each node.
fn position_text(nodes: &[Node], root: usize) -> String {
    let list =
        |side: &[usize]| side.iter().map(|node| format!("N{node}")).collect::<Vec<_>>().join(",");
    let mut text = String::new();
    for (index, node) in nodes.iter().enumerate() {
        let meaning = match node {
            Node::Score(score) => score.to_string(),
            Node::Moves(moves) => format!("{{{}|{}}}", list(&moves.left), list(&moves.right)),
        };
        text += &format!("N{index}={meaning}; ");
    }
    format!("{text}N{root}")
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Restriction {
    None,
    /// The komaster has just taken a ko, and this node may not be gone back to.
    Banned(usize),
    /// The komaster's capture went unanswered, so they must move here again.
    MustMoveHere,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    node: usize,
    /// The coupons that are left are worth this, one less, and so on down to 1.
    top_coupon: i64,
    mover: Player,
    restriction: Restriction,
}

/// Scores are counted in the gaps between coupons, of which `gaps_per_point` make a point.
struct Minimax<'a> {
    nodes: &'a [Node],
    komaster: Player,
    gaps_per_point: i64,
    known: Map<State, i64>,
}

impl<'a> Minimax<'a> {
    fn new(nodes: &'a [Node], komaster: Player, gaps_per_point: i64) -> Self {
        Self { nodes, komaster, gaps_per_point, known: Map::default() }
    }

    fn result_from(&mut self, node: usize, top_coupon: i64, mover: Player) -> i64 {
        self.result(State { node, top_coupon, mover, restriction: Restriction::None })
    }

    fn result(&mut self, state: State) -> i64 {
        let State { node, top_coupon, mover, restriction } = state;
        let nodes = self.nodes;
        let moves = match &nodes[node] {
            Node::Score(score) => {
                return score * self.gaps_per_point + coupons_alone(top_coupon, mover);
            }
            Node::Moves(moves) => &moves[mover],
        };
        if let Some(&known) = self.known.get(&state) {
            return known;
        }
        let mut best_for_mover = self.result_of_coupon(state).map(|result| sign(mover) * result);
        for &to in moves {
            if restriction != Restriction::Banned(to) {
                let result = self.result_of_move(state, to);
                best_for_mover = best_for_mover.max(Some(sign(mover) * result));
            }
        }
        let best = sign(mover) * best_for_mover.unwrap();
        self.known.insert(state, best);
        best
    }

    fn result_of_move(&mut self, state: State, to: usize) -> i64 {
        let answerer = state.mover.opponent();
        let takes_ko =
            matches!(&self.nodes[to], Node::Moves(moves) if moves[answerer].contains(&state.node));
        let restriction = if takes_ko && state.mover == self.komaster {
            Restriction::Banned(state.node)
        } else {
            Restriction::None
        };
        self.result(State { node: to, mover: answerer, restriction, ..state })
    }

    /// The result of taking the top coupon, if the mover may. Under a ban that is allowed even when
    /// no coupon is left.
    fn result_of_coupon(&mut self, state: State) -> Option<i64> {
        let restriction = match state.restriction {
            Restriction::None if state.top_coupon > 0 => Restriction::None,
            Restriction::Banned(_) => Restriction::MustMoveHere,
            Restriction::None | Restriction::MustMoveHere => return None,
        };
        let top_coupon = (state.top_coupon - 1).max(0);
        let after = State { top_coupon, mover: state.mover.opponent(), restriction, ..state };
        Some(sign(state.mover) * state.top_coupon + self.result(after))
    }

    /// Once the coupons are gone a player here must move, which is fair only if that never hurts.
    fn has_zugzwang(&mut self) -> bool {
        (0..self.nodes.len()).any(|node| {
            self.result_from(node, 0, Player::Left) < self.result_from(node, 0, Player::Right)
        })
    }
}

/// The result of taking the coupons in turn, with nothing else to play.
fn coupons_alone(top_coupon: i64, starter: Player) -> i64 {
    sign(starter) * ((top_coupon + 1) / 2)
}

fn assert_play_is_near_the_walls(mut minimax: Minimax, root: usize, thermograph: &Thermograph) {
    let Minimax { nodes, komaster, gaps_per_point, .. } = minimax;
    let tolerance = fraction(MOST_GAPS_OFF, gaps_per_point);
    for top_coupon in 0..=TOP_TAX * gaps_per_point {
        let tax = fraction(top_coupon, gaps_per_point);
        for starter in Player::BOTH {
            let result = minimax.result_from(root, top_coupon, starter);
            let played = fraction(result - coupons_alone(top_coupon, starter), gaps_per_point);
            let wall = thermograph.walls[starter].at(&tax);
            assert!(
                (&played - &wall).abs() <= tolerance,
                "{}, komaster {komaster}, {starter} starts, tax {tax}: wall {wall}, played {played}",
                position_text(nodes, root)
            );
        }
    }
}

#[test]
fn play_beside_coupons_tends_to_the_walls() {
    let mut rng = Rng::with_seed(14);
    let mut tried = 0;
    let mut hyperactive = 0;
    let mut leaning = 0;
    while tried < 100 {
        let mut nodes = Vec::new();
        let root = add_random_ko(&mut rng, 0, 2, &mut nodes);
        if Player::BOTH.iter().any(|&komaster| Minimax::new(&nodes, komaster, 1).has_zugzwang()) {
            continue;
        }
        let text = position_text(&nodes, root);
        let mut store = Store::new();
        let mut position = Position::read(&text, &mut store).unwrap();
        let by_komaster = position.thermographs_by_komaster(position.root(), &mut store).unwrap();
        for komaster in Player::BOTH {
            assert!(by_komaster[komaster].is_exact(), "{text}");
            for gaps_per_point in [16, 256] {
                let minimax = Minimax::new(&nodes, komaster, gaps_per_point);
                assert_play_is_near_the_walls(minimax, root, &by_komaster[komaster]);
            }
        }
        tried += 1;
        if by_komaster.left.mean != by_komaster.right.mean {
            hyperactive += 1;
        }
        if by_komaster.left.hills().is_empty() && by_komaster.left.temperature.is_positive() {
            leaning += 1;
        }
    }
    assert!(hyperactive >= 10 && leaning >= 20, "{hyperactive} hyperactive, {leaning} leaning");
}
