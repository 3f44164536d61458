use math::{Number, Player, Sides};
use std::rc::Rc;
use theory::Thermograph;
use theory::graphs::{Edge, Graph, Node, Solution};
use thermograph::Store;

/// A random form in which every position is hot or a number, with its node and its value.
fn hot_form(
    rng: &mut fastrand::Rng,
    (centre, depth): (i64, u32),
    nodes: &mut Vec<Node>,
    store: &mut Store,
) -> (usize, theory::Game) {
    if depth > 0 && rng.u8(..5) > 0 {
        let options = Sides::new(|player| {
            let option = |_| {
                let centre = centre + player.pick(1, -1) * rng.i64(0..9);
                hot_form(rng, (centre, depth - 1), nodes, store)
            };
            (0..1 + depth % 2).map(option).collect::<(Vec<_>, Vec<_>)>()
        });
        let game = store.game(&options.left.1, &options.right.1).unwrap();
        if store.thermograph(game).unwrap().temperature.is_positive() {
            let options = Sides::new(|it| options[it].0.iter().copied().map(Edge::to).collect());
            nodes.push(Node::Open { options, origin: Number::ZERO, found: None });
            return (nodes.len() - 1, game);
        }
    }
    nodes.push(Node::Known(Rc::new(Thermograph::number(&centre.into()))));
    (nodes.len() - 1, store.number(&centre.into()).unwrap())
}

#[test]
fn with_no_cycle_the_walls_are_the_ordinary_ones() {
    let (mut rng, mut store, mut hot) = (fastrand::Rng::with_seed(14), Store::new(), 0);
    for _ in 0..500 {
        let mut nodes = Vec::new();
        let (root, game) = hot_form(&mut rng, (0, 4), &mut nodes, &mut store);
        let (graph, expected) = (Rc::new(Graph::new(nodes).unwrap()), store.thermograph(game));
        for komaster in Player::BOTH {
            let solution = Solution::new(graph.clone(), komaster, &store.meter).unwrap();
            assert_eq!(Ok(solution.thermograph(root)), expected);
        }
        hot += usize::from(store.as_number(game).is_none());
    }
    assert!(hot > 150);
}
