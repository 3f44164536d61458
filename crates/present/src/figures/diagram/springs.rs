//! Places the vertices of a graph so that distances on the page are like those along the edges
//! (stress majorization: Gansner, Koren and North, 2004).

use crate::scene::Point;
use rules::Diagram;
use std::f64::consts::TAU;

/// How many times each vertex is moved.
const ROUNDS: usize = 200;
/// Two vertices in one place count as this far apart, so that nothing is divided by 0.
const LEAST_DISTANCE: f64 = 1e-6;

/// So many points in order round an ellipse with these half axes, starting on the left.
pub(super) fn ring(count: usize, half_axes: Point) -> Vec<Point> {
    let angles = (0..count).map(|index| TAU * (index as f64 / count as f64 + 0.5));
    angles.map(|angle| Point::new(half_axes.x * angle.cos(), half_axes.y * angle.sin())).collect()
}

/// The vertices, centred, with their long axis across, and in units of one edge.
pub(super) fn relaxed(diagram: &Diagram) -> Vec<Point> {
    let distances = distances(diagram);
    let count = distances.len();
    let mut points = ring(count, Point::new(count as f64 / 4.0, count as f64 / 5.0));
    if count > 1 {
        for _ in 0..ROUNDS {
            for vertex in 0..count {
                points[vertex] = better_place(points[vertex], &points, &distances[vertex]);
            }
        }
    }
    levelled(&points)
}

/// The number of edges between each two vertices, by Floyd and Warshall's method.
fn distances(diagram: &Diagram) -> Vec<Vec<f64>> {
    let count = diagram.grid.columns();
    let mut distances = vec![vec![f64::INFINITY; count]; count];
    for (vertex, row) in distances.iter_mut().enumerate() {
        row[vertex] = 0.0;
    }
    for &(from, to) in &diagram.edges {
        distances[from][to] = 1.0;
        distances[to][from] = 1.0;
    }
    for via in 0..count {
        let onwards = distances[via].clone();
        for row in &mut distances {
            let to_via = row[via];
            for (distance, from_via) in row.iter_mut().zip(&onwards) {
                *distance = distance.min(to_via + from_via);
            }
        }
    }
    // Vertices that no path joins are kept a little more than half the longest path apart.
    let finite = distances.iter().flatten().copied().filter(|distance| distance.is_finite());
    let apart = finite.fold(0.0, f64::max) / 2.0 + 1.5;
    for distance in distances.iter_mut().flatten() {
        if distance.is_infinite() {
            *distance = apart;
        }
    }
    distances
}

/// The weighted mean of the places where each other vertex would have the one at `own`.
fn better_place(own: Point, points: &[Point], wanted_distances: &[f64]) -> Point {
    let mut sum = Point::default();
    let mut total_weight = 0.0;
    for (&other, &wanted) in points.iter().zip(wanted_distances) {
        if wanted > 0.0 {
            let weight = 1.0 / (wanted * wanted);
            let stretch = wanted / own.distance(other).max(LEAST_DISTANCE);
            sum = sum + other.towards(own, stretch) * weight;
            total_weight += weight;
        }
    }
    Point::new(sum.x / total_weight, sum.y / total_weight)
}

/// `points`, moved and turned so that their mean is the origin and their principal axis runs across.
fn levelled(points: &[Point]) -> Vec<Point> {
    let centre = Point::new(mean(points, |point| point.x), mean(points, |point| point.y));
    let centred: Vec<Point> = points.iter().map(|&point| point - centre).collect();
    let skew = 2.0 * mean(&centred, |Point { x, y }| x * y);
    let flatness = mean(&centred, |Point { x, y }| x * x - y * y);
    let (sine, cosine) = (skew.atan2(flatness) / 2.0).sin_cos();
    let turned = |Point { x, y }| Point::new(x * cosine + y * sine, y * cosine - x * sine);
    centred.into_iter().map(turned).collect()
}

fn mean(points: &[Point], measure: fn(Point) -> f64) -> f64 {
    points.iter().copied().map(measure).sum::<f64>() / points.len() as f64
}
