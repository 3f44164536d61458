//! Places the vertices of a graph so that distances on the page are like those along the edges
//! (stress majorization: Gansner, Koren and North, 2004).

use crate::shape::Point;
use rules::Diagram;
use std::f64::consts::TAU;

const ROUNDS: usize = 200;

fn distances(diagram: &Diagram) -> Vec<Vec<f64>> {
    let count = diagram.grid.columns();
    let mut steps = vec![vec![f64::INFINITY; count]; count];
    (0..count).for_each(|it| steps[it][it] = 0.0);
    diagram.edges.iter().for_each(|&(a, b)| (steps[a][b], steps[b][a]) = (1.0, 1.0));
    for via in 0..count {
        for (a, b) in (0..count * count).map(|it| (it / count, it % count)) {
            steps[a][b] = steps[a][b].min(steps[a][via] + steps[via][b]);
        }
    }
    let apart = steps.iter().flatten().filter(|it| it.is_finite()).fold(0.0_f64, |a, &b| a.max(b));
    steps.iter_mut().flatten().filter(|it| it.is_infinite()).for_each(|it| *it = apart / 2.0 + 1.5);
    steps
}

/// The vertices in order round an ellipse whose half axes are `reach`.
pub(super) fn ring(count: usize, reach: Point) -> Vec<Point> {
    let angles = (0..count).map(|it| TAU * (it as f64 / count as f64 + 0.5));
    angles.map(|it| (reach.0 * it.cos(), reach.1 * it.sin())).collect()
}

/// Centred, with its long axis across, and in units of one edge.
pub(super) fn relaxed(diagram: &Diagram) -> Vec<Point> {
    let steps = distances(diagram);
    let mut points = ring(steps.len(), (steps.len() as f64 / 4.0, steps.len() as f64 / 5.0));
    for vertex in
        (0..steps.len()).cycle().take(if steps.len() > 1 { ROUNDS * steps.len() } else { 0 })
    {
        let (own, mut sum, mut weights) = (points[vertex], (0.0, 0.0), 0.0);
        for (other, &wanted) in points.iter().zip(&steps[vertex]).filter(|it| *it.1 > 0.0) {
            let (x, y, weight) = (own.0 - other.0, own.1 - other.1, 1.0 / (wanted * wanted));
            let stretch = wanted / x.hypot(y).max(1e-6);
            sum = (
                sum.0 + weight * (other.0 + stretch * x),
                sum.1 + weight * (other.1 + stretch * y),
            );
            weights += weight;
        }
        points[vertex] = (sum.0 / weights, sum.1 / weights);
    }
    let mean =
        |of: &dyn Fn(&Point) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let (x, y) = (mean(&|it| it.0), mean(&|it| it.1));
    let skew = 2.0 * mean(&|it| (it.0 - x) * (it.1 - y));
    let (sine, cosine) =
        (skew.atan2(mean(&|it| (it.0 - x).powi(2) - (it.1 - y).powi(2))) / 2.0).sin_cos();
    let turned = |it: &Point| {
        ((it.0 - x) * cosine + (it.1 - y) * sine, (it.1 - y) * cosine - (it.0 - x) * sine)
    };
    points.iter().map(turned).collect()
}
