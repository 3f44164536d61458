//! A thermograph with its axes, and nothing of how it is built.

use super::parts::description::describe;
use super::parts::extent::Extent;
use super::parts::readings::Readings;
use super::parts::thermograph::{self, WALL_WIDTH};
use crate::scene::{Medium, Scene, Size};
use crate::words::Wording;
use math::Number;
use theory::Thermograph;

/// `thermograph` up to the tax `top`, read at `tax`.
pub fn outline(
    label: &str,
    thermograph: &Thermograph,
    size: Size,
    top: &Number,
    tax: &Number,
    wording: Wording,
) -> Scene {
    let mut canvas =
        Extent::new(thermograph, Number::ZERO, top.clone()).canvas(size, "tax", wording);
    thermograph::draw(&mut canvas, thermograph, WALL_WIDTH);
    thermograph::label_apex(&mut canvas, thermograph);
    Scene::new(canvas, describe(label, thermograph, wording))
        .with_gauge(Readings::of(thermograph))
        .read_at(Some(tax), Medium::Screen)
}
