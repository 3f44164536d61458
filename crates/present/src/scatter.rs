//! A census's crossovers against its temperatures. Points that would overlap share a mark.

use crate::axis::scaled;
use crate::canvas::Canvas;
use crate::charts::{AROUND, chart};
use crate::shape::{Font, Ink, Pen, Point, Rect, Shape};
use crate::words;
use crate::{Scene, Size};
use api::census::{Census, Class};
use math::Number;
use std::f64::consts::TAU;

/// Points nearer than this many pixels share a mark. It leaves room for two of the smallest.
const LEAST_GAP: f64 = 10.0;
const LEAST_RADIUS: f64 = 3.6;
const MOST_RADIUS: f64 = 7.5;
/// How far a circle's outline reaches past its radius.
const RIM: f64 = 0.9;

/// One mark of a [`scatter`], and the rows that it stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct ScatterMark {
    /// Its centre, in pixels from the top left.
    pub centre: (f64, f64),
    /// The temperature of its commonest point.
    pub temperature: Number,
    /// The crossover of that point.
    pub crossover: Number,
    /// Whether all of its rows are at that point.
    pub is_exact: bool,
    /// The places of its [`Census::spots`].
    pub spots: Vec<usize>,
    classes: [usize; 4],
    rank: usize,
}

impl ScatterMark {
    /// How many rows it stands for.
    pub fn rows(&self) -> usize {
        self.classes.iter().sum()
    }

    /// The distance of its centre from `point`, in pixels.
    pub fn distance(&self, (x, y): (f64, f64)) -> f64 {
        ((self.centre.0 - x).powi(2) + (self.centre.1 - y).powi(2)).sqrt()
    }

    fn absorb(&mut self, other: Self) {
        self.is_exact &= other.is_exact
            && (&self.temperature, &self.crossover) == (&other.temperature, &other.crossover);
        self.spots.extend(other.spots);
        self.classes.iter_mut().zip(other.classes).for_each(|(count, more)| *count += more);
    }
}

/// A mark for each spot, not yet placed. A census that was saved without spots has its points.
fn unplaced(census: &Census) -> Vec<ScatterMark> {
    let mark = |temperature: &Number, crossover: &Number, classes, rank| ScatterMark {
        centre: (0.0, 0.0),
        temperature: temperature.clone(),
        crossover: crossover.clone(),
        is_exact: true,
        spots: Vec::new(),
        classes,
        rank,
    };
    if census.spots.is_empty() {
        let points = census.points.iter().enumerate().filter_map(|(rank, point)| {
            let row = &point.example;
            let classes = Class::ALL.map(|it| if it == row.class { point.count } else { 0 });
            Some(mark(&row.temperature, row.crossover.as_ref()?, classes, rank))
        });
        return points.collect();
    }
    let spots = census.spots.iter().map(|spot| ScatterMark {
        is_exact: spot.is_exact,
        spots: vec![spot.place],
        ..mark(&spot.temperature, &spot.crossover, spot.classes, spot.rank)
    });
    spots.collect()
}

fn lay_out(census: &Census, size: Size) -> (Canvas, Vec<ScatterMark>) {
    let spots = unplaced(census);
    let room = |most: Option<&Number>| {
        most.filter(|it| it.is_positive()).map_or(Number::ONE, |it| scaled(it, 1.1))
    };
    let right = room(spots.iter().map(|it| &it.temperature).max());
    let top = room(spots.iter().map(|it| &it.crossover).max());
    let canvas = chart(size, right, (Number::ZERO, top), [words::temperature(), "crossover"]);
    let mut marks: Vec<ScatterMark> = Vec::new();
    for mut spot in spots {
        spot.centre = canvas.point(&spot.temperature, &spot.crossover);
        match marks.iter_mut().find(|mark| mark.distance(spot.centre) < LEAST_GAP) {
            Some(mark) => mark.absorb(spot),
            None => marks.push(spot),
        }
    }
    (canvas, marks)
}

/// The marks that [`scatter`] draws at this size. Every row but the numbers is in exactly one.
pub fn scatter_marks(census: &Census, size: Size) -> Vec<ScatterMark> {
    lay_out(census, size).1
}

/// Crossover against temperature. A mark's `data-key` is the index in [`Census::points`] of its
/// commonest point, if that is listed.
pub fn scatter(census: &Census, size: Size) -> Scene {
    let (mut canvas, marks) = lay_out(census, size);
    let (origin, right) = (canvas.point(&Number::ZERO, &Number::ZERO), canvas.x.high().clone());
    let guides = [
        (words::by_players("= temperature", "= move value"), right.clone()),
        ("= half of it", right.half()),
    ]
    .map(|(name, height)| {
        let pen = Pen::new(Ink::Muted, 1.0).dashed(3, 5);
        (name, canvas.path(&[origin, canvas.point(&right, &height)], pen, None))
    });
    let most = marks.iter().map(ScatterMark::rows).max().unwrap_or(1) as f64;
    for mark in &marks {
        let gaps = marks.iter().map(|other| other.distance(mark.centre)).filter(|&gap| gap > 0.0);
        let wanted =
            LEAST_RADIUS + (MOST_RADIUS - LEAST_RADIUS) * (mark.rows() as f64 / most).sqrt();
        let radius = gaps.fold(wanted, |radius, gap| radius.min(gap / 2.0 - RIM));
        let key = Some(mark.rank).filter(|&rank| rank < census.points.len());
        canvas.shapes.extend(shapes(mark, radius, key));
        canvas.reserved.push(Rect::around(mark.centre, radius + RIM));
    }
    for (name, end) in guides {
        end.into_iter().for_each(|end| canvas.label(&[name], Font::TICK, end, &AROUND));
    }
    let count = marks.len();
    canvas.finish(format!(
        "Crossover against temperature, in {count} marks. The table lists the rows."
    ))
}

/// A disc in the style of one of the mark's classes, with an equal wedge for each other.
fn shapes(mark: &ScatterMark, radius: f64, key: Option<usize>) -> Vec<Shape> {
    let styles = [
        (Class::Vertical, Ink::Paper, Ink::Purple),
        (Class::Tepid, Ink::Grid, Ink::Muted),
        (Class::Leaning, Ink::Green, Ink::Green),
    ];
    let present: Vec<_> = styles.iter().filter(|it| mark.classes[it.0 as usize] > 0).collect();
    let (centre, turn) = (mark.centre, TAU / present.len() as f64);
    let shape = |(index, &&(_, fill, rim)): (usize, &&(Class, Ink, Ink))| match index {
        0 => Shape::Circle { centre, radius, fill, rim, key },
        _ => {
            let points = wedge(centre, radius + RIM, turn * index as f64, turn);
            Shape::Polygon { points, fill: rim }
        }
    };
    present.iter().enumerate().map(shape).collect()
}

fn wedge(centre: Point, radius: f64, from: f64, turn: f64) -> Vec<Point> {
    const SIDES: u8 = 8;
    let angles = (0..=SIDES).map(|side| from + turn * f64::from(side) / f64::from(SIDES));
    let arc =
        angles.map(|angle| (centre.0 + radius * angle.sin(), centre.1 - radius * angle.cos()));
    arc.chain([centre]).collect()
}
