//! The solver and each of its short cuts against the whole graph, which has none of them.

use super::bounds::Bounds;
use super::region::flood;
use super::stones::Layout;
use super::*;
use alloc::vec;
use alloc::vec::Vec;
use fastrand::Rng;
use math::Meter;
use math::{Map, Number, Piecewise, Player, Sides};
use rules::Grid;
use theory::Thermograph;

/// A connected region of up to `most` points, among safe stones and edges.
fn random_region(rng: &mut Rng, most: usize) -> Region {
    let (rows, columns) = (rng.usize(2..5), rng.usize(3..7));
    let mut cells = vec![(rng.usize(..rows), rng.usize(..columns))];
    for _ in 0..40 {
        let cell = Grid::neighbours(cells[rng.usize(..cells.len())])[rng.usize(..4)];
        cells.extend(
            (cell.0 < rows && cell.1 < columns && !cells.contains(&cell) && cells.len() < most)
                .then_some(cell),
        );
    }
    let border = rng.usize(..columns);
    let symbols = Vec::from_iter((0..rows * columns).map(|index| {
        match cells.contains(&(index / columns, index % columns)) {
            true => b"....XO"[rng.usize(..6)],
            false => b"xo"[usize::from((index % columns > border) != (rng.u8(..6) == 0))],
        }
    }));
    let text = alloc::format!(
        "{}",
        Grid::from_fn(rows, columns, |(row, column)| symbols[row * columns + column])
    );
    Region::read_at(&text, 0).unwrap_or_else(|_| random_region(rng, most))
}

fn stones(region: &Region, player: Player) -> i64 {
    region.in_play().filter(|&cell| region.stone(cell) == Some(player)).count() as i64
}

fn score(region: &Region) -> i64 {
    let area = |player: Player| {
        let reaches = |cell| {
            let is_own = |it| region.stone(it) == Some(player);
            let beside = |it| {
                region.touches_safe(it, player) || Grid::neighbours(it).into_iter().any(is_own)
            };
            flood(cell, |it| region.is_empty(it)).into_iter().any(beside)
        };
        stones(region, player)
            + region.in_play().filter(|&it| region.is_empty(it) && reaches(it)).count() as i64
    };
    area(Player::Left) - area(Player::Right)
}

/// Every position that can be reached, the first being `start`, with each player's options.
fn whole_graph(start: &Region) -> Vec<(Region, Sides<Vec<usize>>)> {
    let (mut graph, mut places) = (vec![(start.clone(), Sides::default())], Map::default());
    places.insert(start.clone(), 0);
    for next in 0.. {
        let Some((region, _)) = graph.get(next).cloned() else { break };
        graph[next].1 = Sides::new(|player| {
            let options = region.in_play().filter_map(|cell| region.play(player, cell).ok());
            let place = |(to, _): (Region, _)| {
                *places.entry(to.clone()).or_insert_with(|| {
                    graph.push((to, Sides::default()));
                    graph.len() - 1
                })
            };
            options.map(place).collect()
        });
    }
    graph
}

/// The definition, iterated from the bound `far` on every node. Gives the walls in area terms.
fn iterate(
    graph: &[(Region, Sides<Vec<usize>>)],
    komaster: Player,
    far: i64,
) -> Vec<Sides<Piecewise>> {
    let level = |value: i64| Piecewise::line(Number::ZERO, value.into(), Number::ZERO);
    let taxed = |line: &Piecewise, player: Player| {
        line.plus_line(&Number::ZERO, &player.gain(&Number::MINUS_ONE))
    };
    let mut walls = vec![Sides::new(|_| level(far)); graph.len()];
    let (mut masters, other) = (vec![level(far); graph.len()], komaster.opponent());
    let mut order = Vec::from_iter(0..graph.len());
    order.sort_by_key(|&node| -stones(&graph[node].0, komaster) - stones(&graph[node].0, other));
    let scores = Vec::from_iter(graph.iter().map(|node| Number::from(score(&node.0))));
    for _ in 0..12 {
        let before = walls.clone();
        for &node in &order {
            let best = |player: Player, lines: Vec<Piecewise>| {
                Piecewise::envelope(player, &lines).unwrap_or(level(player.pick(-1000, 1000)))
            };
            let scaffolds = Sides::new(|player| {
                let offer = |&to: &usize| {
                    if player != komaster || !graph[to].1[other].contains(&node) {
                        return taxed(&walls[to][player.opponent()], player);
                    }
                    let replies = graph[to].1[other].iter().filter(|&&it| it != node);
                    let replies = replies.map(|&it| taxed(&walls[it][komaster], other));
                    taxed(&best(other, replies.chain([masters[to].clone()]).collect()), player)
                };
                best(player, graph[node].1[player].iter().map(offer).collect())
            });
            walls[node] = Piecewise::walls_between(Sides::new(|it| &scaffolds[it]), &scores[node]);
            masters[node] = scaffolds[komaster].clone();
        }
        if walls == before {
            break;
        }
    }
    walls
}

/// The least and the most that the walls of `region` can be, in territory terms.
fn reference(region: &Region, komaster: Player) -> [Sides<Piecewise>; 2] {
    let (graph, lead) =
        (whole_graph(region), stones(region, Player::Right) - stones(region, Player::Left));
    let size = region.in_play().count() as i64;
    [-size, size].map(|far| {
        let walls = iterate(&graph, komaster, far).swap_remove(0);
        Sides::new(|it| walls[it].lowered(&Number::ONE).plus_line(&lead.into(), &Number::ZERO))
    })
}

fn is_at_most(low: &Piecewise, high: &Piecewise) -> bool {
    high.covers(Player::Left, low, &Number::ZERO, &Number::ZERO)
}

fn assert_overlaps(found: &Thermograph, [low, high]: &[Sides<Piecewise>; 2], region: &Region) {
    let [least, most] = found.edges();
    for it in Player::BOTH {
        assert!(
            is_at_most(&least.walls[it], &high[it]) && is_at_most(&low[it], &most.walls[it]),
            "{region}: {found:?}, not {low:?} to {high:?}"
        );
    }
}

fn sizes() -> impl Iterator<Item = usize> {
    [(4, 60), (5, 60), (6, 40), (7, 16), (8, 6)]
        .into_iter()
        .flat_map(|(size, count)| core::iter::repeat_n(size, count))
}

/// The first bounds come from settling and from solid answers alone, so they test those short cuts.
#[test]
fn the_first_bounds_and_the_search_agree_with_the_whole_graph() {
    let (mut rng, meter, mut exact, mut hot) = (Rng::with_seed(15), Meter::new(1), 0, 0);
    for size in sizes() {
        let region = random_region(&mut rng, size);
        let mut solver = Solver::new(&region).unwrap();
        let (first, solved) = (solver.thermographs(solver.root), solver.solve(100, &meter, None));
        for komaster in Player::BOTH {
            let reference = reference(&region, komaster);
            assert_overlaps(&first[komaster], &reference, &region);
            assert_overlaps(&solved[komaster], &reference, &region);
            assert!(solved[komaster].is_exact() || reference[0] != reference[1], "{region}");
            exact += usize::from(reference[0] == reference[1]);
            hot += usize::from(solved[komaster].temperature.is_positive());
        }
    }
    assert!(exact > 300 && hot > 100, "{exact} exact, {hot} hot");
}

/// Settling inside a search, and the bit tricks of a move, against the plain rules on a grid.
#[test]
fn a_move_leads_to_the_position_that_the_rules_give() {
    let mut rng = Rng::with_seed(16);
    for _ in 0..2000 {
        let region = random_region(&mut rng, 14);
        let (layout, stones, base) = Layout::of(&region).unwrap();
        let (cells, player) = (layout.cells.clone(), Player::BOTH[rng.usize(..2)]);
        let mut bounds = Bounds::new(layout);
        let root = bounds.root(stones);
        let listed = Vec::from_iter(bounds.list(root, player).map(|index| bounds.moves[index]));
        for (point, &cell) in cells.iter().enumerate().filter(|it| stones.empty() >> it.0 & 1 == 1)
        {
            let (made, played) = (
                listed.iter().find(|it| usize::from(it.point) == point),
                region.play(player, cell),
            );
            assert_eq!(made.is_some(), played.is_ok(), "{region} {cell:?}");
            let (Some(made), Ok((after, taken))) = (made, played) else { continue };
            let (_, rest, own_base) = Layout::of(&after).unwrap();
            let gain = player.pick(1, -1) * (i32::from(made.gain) - 1 - taken.len() as i32);
            assert_eq!(
                (base + gain, u32::from(made.glance.open)),
                (own_base, rest.open.count_ones()),
                "{region} {cell:?}"
            );
            let retake = taken.first().and_then(|&it| after.play(player.opponent(), it).ok());
            assert_eq!(
                made.komaster.is_some(),
                retake.is_some_and(|it| it.0 == region),
                "{region} {cell:?}"
            );
        }
    }
}
