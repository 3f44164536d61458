//! The solver of graphs, on those that have no cycle and so have ordinary walls.

use fastrand::Rng;
use math::{Meter, Number, Player, Sides};
use std::rc::Rc;
use theory::graphs::{Edge, Graph, Node, Solution};
use theory::values::{Options, ValueCache, Values};
use theory::walls::{WallBuilder, WallCache};
use theory::{Game, Thermograph};

/// Adds to `nodes` a random form in which every position is hot or a number. It gives the form's
/// node and its value.
fn add_hot_form(
    rng: &mut Rng,
    centre: i64,
    depth: u32,
    nodes: &mut Vec<Node>,
    walls: &mut WallBuilder,
) -> (usize, Game) {
    if depth > 0 && rng.u8(..5) > 0 {
        let mut edges = Sides::<Vec<Edge>>::default();
        let mut options = Sides::<Options>::default();
        for player in Player::BOTH {
            for _ in 0..1 + depth % 2 {
                let centre = centre + player.pick(1, -1) * rng.i64(0..9);
                let (node, option) = add_hot_form(rng, centre, depth - 1, nodes, walls);
                edges[player].push(Edge::to(node));
                options[player].push(option);
            }
        }
        let game = walls.values.simplify(&mut options).unwrap();
        if walls.thermograph(game).unwrap().temperature.is_positive() {
            let edges = Sides::new(|player| edges[player].as_slice().into());
            nodes.push(Node::Open { options: edges, origin: Number::ZERO, found: None });
            return (nodes.len() - 1, game);
        }
    }
    let number = Number::from(centre);
    nodes.push(Node::Known(Rc::new(Thermograph::number(&number))));
    (nodes.len() - 1, walls.values.number(&number).unwrap())
}

#[test]
fn with_no_cycle_the_walls_are_the_ordinary_ones() {
    let meter = Meter::new(1);
    let mut value_cache = ValueCache::new(&meter);
    let values = Values { cache: &mut value_cache, meter: &meter };
    let mut walls = WallBuilder { cache: &mut WallCache::default(), values };
    let mut rng = Rng::with_seed(14);
    let mut hot_forms = 0;
    for _ in 0..500 {
        let mut nodes = Vec::new();
        let (root, game) = add_hot_form(&mut rng, 0, 4, &mut nodes, &mut walls);
        let graph = Rc::new(Graph::new(nodes).unwrap());
        let expected = walls.thermograph(game).unwrap();
        for komaster in Player::BOTH {
            let solution = Solution::new(graph.clone(), komaster, &meter).unwrap();
            assert_eq!(solution.thermograph(root), expected);
        }
        if walls.values.cache.as_number(game).is_none() {
            hot_forms += 1;
        }
    }
    assert!(hot_forms > 150);
}
