//! Every connected graph up to a size, with every way to tint it.

use crate::{Diagram, Grid, Rules};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::iter::successors;

type Edges = Vec<(usize, usize)>;

/// Each once up to renumbering, and to swapping the last two `symbols`.
pub(crate) fn census(rules: Rules, symbols: [u8; 3]) -> impl Iterator<Item = Vec<Diagram>> {
    let mut graphs = BTreeSet::from([Edges::new()]);
    let orders = successors(Some(Vec::from([Vec::from([0])])), |it| Some(longer(it)));
    orders.map(move |orders| {
        let last = orders[0].len() - 1;
        if last > 0 {
            let joined = |(edges, set): (&Edges, usize)| {
                let new = (0..last).filter(|it| set >> it & 1 == 1).map(|it| (it, last));
                let edges = Vec::from_iter(edges.iter().copied().chain(new));
                orders.iter().map(|order| renumbered(&edges, order)).min()
            };
            let choices =
                graphs.iter().flat_map(|edges| (1..1 << last).map(move |set| (edges, set)));
            graphs = choices.filter_map(joined).collect();
        }
        graphs.iter().flat_map(|edges| tinted(rules, symbols, edges, &orders)).collect()
    })
}

/// All orders of one more vertex.
fn longer(orders: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let with = |order: &[usize], at| [&order[..at], &[order.len()], &order[at..]].concat();
    orders.iter().flat_map(|order| (0..=order.len()).map(|at| with(order, at))).collect()
}

fn renumbered(edges: &Edges, order: &[usize]) -> Edges {
    let edge = |&(a, b): &(usize, usize)| (order[a].min(order[b]), order[a].max(order[b]));
    let mut edges = Edges::from_iter(edges.iter().map(edge));
    edges.sort_unstable();
    edges
}

fn tinted(rules: Rules, symbols: [u8; 3], edges: &Edges, orders: &[Vec<usize>]) -> Vec<Diagram> {
    let symmetries = Vec::from_iter(orders.iter().filter(|it| renumbered(edges, it) == *edges));
    let (count, digit) =
        (orders[0].len(), |number: usize, place| number / 3_usize.pow(place as u32) % 3);
    let is_least = |&number: &usize| {
        let image = |order: &[usize], tints: [usize; 3]| {
            order.iter().fold(0, |sum, &it| 3 * sum + tints[digit(number, it)])
        };
        let own = image(&Vec::from_iter(0..count), [0, 1, 2]);
        symmetries.iter().all(|it| own <= image(it, [0, 1, 2]).min(image(it, [0, 2, 1])))
    };
    let diagram = |number| {
        rules
            .on(Grid::from_fn(1, count, |it| symbols[digit(number, it.1)]))
            .joined(edges.iter().copied())
    };
    (0..3_usize.pow(count as u32)).filter(is_least).map(diagram).collect()
}
