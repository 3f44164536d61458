//! The main figure: a thermograph with its construction, its companions and the tax line.

use crate::axis::scaled;
use crate::band::height;
use crate::canvas::MEDIUM;
use crate::frame::{Extent, common_top};
use crate::labels::outwards;
use crate::overlay::Gauge;
use crate::shape::{Font, Ink, Pen};
use crate::thermograph::{WALL, describe};
use crate::words;
use crate::{Axis, Scene, Size, Stage};
use api::{Outline, Walls};
use math::{Number, Player};
use theory::Thermograph;

/// Pinned positions differ in dash as well as colour.
const PIN_PENS: [(Ink, (u8, u8)); 3] =
    [(Ink::Green, (10, 5)), (Ink::Purple, (2, 5)), (Ink::Ochre, (5, 5))];

/// Heights above this many temperatures run off the top, or the walls would get under a third of it.
const HIGHEST_EXTRA: f64 = 2.6;

/// What to draw with the walls.
#[derive(Clone, Debug, PartialEq)]
pub struct WallsOptions {
    /// The size of the figure.
    pub size: Size,
    /// Where to draw the tax line, if anywhere.
    pub tax: Option<Number>,
    /// A tax that the axis must reach.
    pub reach: Option<Number>,
    /// Whether to draw the options' contributions and say where the bends come from.
    pub construction: bool,
    /// Draws the figure only as far as it is built at this stage.
    pub stage: Option<Stage>,
    /// How far the shear of [`Stage::Shear`] has gone, from 0 to 1.
    pub shear: f64,
    /// An option to light up.
    pub highlight: Option<(Player, usize)>,
    /// Up to three other positions to draw on the same axes.
    pub pins: Vec<Outline>,
    /// Whether the tax line can be dragged. Labels then stay put as it passes.
    pub is_live: bool,
    /// Whose wall lights up, a line of play at a time, as the tax line passes.
    pub starter: Option<Player>,
    /// Whether to add a ko's walls for the other komaster, where they differ.
    pub both_komasters: bool,
}

impl WallsOptions {
    /// The walls alone.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            tax: None,
            reach: None,
            construction: false,
            stage: None,
            shear: 1.0,
            highlight: None,
            pins: Vec::new(),
            is_live: false,
            starter: None,
            both_komasters: false,
        }
    }
}

/// The komaster that `walls` are not for, and their thermograph, if that is to be drawn.
fn other_komaster<'a>(
    walls: &'a Walls,
    options: &WallsOptions,
) -> Option<(Player, &'a Thermograph)> {
    let ko = walls.ko.as_ref().filter(|ko| options.both_komasters && ko.matters())?;
    Some((ko.komaster.opponent(), &ko.thermographs[ko.komaster.opponent()]))
}

fn extent(walls: &Walls, options: &WallsOptions) -> Extent {
    let (floor, temperature) = (walls.floor(), height(&walls.thermograph));
    let staged = Vec::from_iter(options.stage.iter().flat_map(|_| Stage::featured(walls)));
    let in_sight = scaled(temperature, HIGHEST_EXTRA);
    let colours = Player::BOTH.into_iter().filter_map(|player| walls.colour(player));
    let extras =
        colours.chain(staged.iter().map(|it| &walls.options[it.0][it.1].thermograph.temperature));
    let extras = extras.filter(|&height| *height <= in_sight || !temperature.is_positive());
    let pins = options.pins.iter().map(|pin| &pin.thermograph);
    let pins = pins.chain(other_komaster(walls, options).map(|it| it.1));
    let heights = Vec::from_iter(pins.clone().map(height));
    let heights = heights.into_iter().chain([temperature]).chain(extras);
    // An axis that starts below 0 also goes half as far above it.
    let top = common_top(heights.chain([&-floor.half()]));
    let mut extent = Extent::new(&walls.thermograph, floor.clone(), top);
    pins.for_each(|pin| extent.include_walls(pin));
    for line in staged.into_iter().filter_map(|(player, index)| walls.before_tax(player, index)) {
        for tax in [floor.clone(), extent.top.clone()] {
            extent.include(line.at(&tax));
        }
    }
    extent.stretch(options.size);
    extent.top =
        [&options.reach, &options.tax].into_iter().flatten().fold(&extent.top, Ord::max).clone();
    extent
}

/// The tax axis that [`walls`] draws.
pub fn walls_axis(walls: &Walls, options: &WallsOptions) -> Axis {
    extent(walls, options).taxes(options.size)
}

/// The figure of the Walls view.
pub fn walls(walls: &Walls, options: &WallsOptions) -> Scene {
    let thermograph = &walls.thermograph;
    let mut canvas = extent(walls, options).canvas(options.size, "tax");
    if canvas.y.low().is_negative() {
        canvas.path(&canvas.level(&Number::ZERO), Pen::new(Ink::Muted, 1.0).dashed(1, 4), None);
    }
    if let Some(tax) = options.tax.as_ref().filter(|_| !options.is_live) {
        let [from, to] = canvas.level(tax);
        canvas.obstacles.push((from, to, MEDIUM));
    }
    if let Some(stage) = options.stage.filter(|&stage| stage != Stage::Mast) {
        canvas.stage(walls, stage, options.shear);
        return canvas.finish(stage.sentence(walls)).with_gauge(
            Gauge::Tax,
            options.tax.as_ref(),
            options.is_live,
        );
    }
    let with_construction = options.construction || options.stage.is_some();
    let ends = canvas.contributions(walls, with_construction, options.highlight);
    let pins: Vec<_> = options.pins.iter().zip(PIN_PENS).collect();
    for &(pin, (ink, (dash, gap))) in &pins {
        canvas.companion(&pin.thermograph, Pen::new(ink, 2.1).dashed(dash, gap));
    }
    let other = other_komaster(walls, options);
    other.iter().for_each(|it| canvas.companion(it.1, Pen::new(Ink::Muted, 2.3).dashed(6, 5)));
    canvas.colours(walls);
    canvas.thermograph(thermograph, WALL);
    canvas.bend_marks(walls);
    canvas.label_apex(thermograph);
    if let Some((komaster, own)) = other {
        let lowest = Player::BOTH.map(|it| own.walls[it].at(&Number::ZERO));
        let side =
            Player::BOTH.into_iter().find(|&it| lowest[it.pick(0, 1)] != thermograph.stop(it));
        let (wall, half) = (&own.walls[side.unwrap_or(komaster)], height(own).half());
        let wordings =
            [" as komaster", " komaster"].map(|it| format!("{}{it}", words::name(komaster)));
        let (at, headings) =
            (canvas.point(&wall.at(&half), &half), outwards(side.unwrap_or(komaster), -1));
        canvas.required_label(
            &wordings.each_ref().map(String::as_str),
            Font::bold(Ink::Muted),
            at,
            &headings,
        );
        if (&own.mean, &own.temperature) != (&thermograph.mean, &thermograph.temperature) {
            canvas.label_apex(own);
        }
    }
    for &(pin, (ink, _)) in &pins {
        let at = canvas.apex(&pin.thermograph);
        canvas.label(&[&pin.label], Font::bold(ink), at, &outwards(Player::Right, -1));
    }
    let (lit, unlit) = ends.split_at(usize::from(options.highlight.is_some()).min(ends.len()));
    canvas.label_contributions(walls, lit);
    canvas.label_bends(walls, with_construction, options.highlight);
    let first_stop = canvas.texts.len();
    canvas.label_stops(thermograph);
    let stops = first_stop..canvas.texts.len();
    canvas.label_colours(walls);
    canvas.label_contributions(walls, unlit);
    let pins = pins.iter().map(|(pin, (ink, _))| (pin.thermograph.clone(), *ink));
    let pins = pins.chain(other.map(|it| (it.1.clone(), Ink::Muted))).collect();
    let changes = |player| (player, walls.lines[player].iter().map(|it| it.from.clone()).collect());
    let gauge = Gauge::Readings {
        of: thermograph.clone(),
        pins,
        stops,
        lit: options.starter.filter(|_| thermograph.is_exact()).map(changes),
    };
    canvas.finish(describe(walls.label(), thermograph)).with_gauge(
        gauge,
        options.tax.as_ref(),
        options.is_live,
    )
}

/// An option's own thermograph, to stand beside its parent's, with the wall that the parent uses
/// in bold. `taxes` is the parent's axis.
pub fn option_beside(
    walls: &Walls,
    (mover, index): (Player, usize),
    size: Size,
    taxes: &Axis,
) -> Option<Scene> {
    let option = walls.options[mover].get(index)?;
    let (thermograph, used) = (&option.thermograph, walls.before_tax(mover, index)?);
    let extent = Extent::new(thermograph, taxes.low().clone(), taxes.high().clone());
    let mut canvas = extent.canvas(size, "tax");
    let wall = canvas.trace(&used, taxes.low(), taxes.high());
    canvas.path(&wall, Pen::new(Ink::Glow, 12.0), None);
    canvas.thermograph(thermograph, 2.6);
    canvas.label_apex(thermograph);
    Some(canvas.finish(describe(&option.label, thermograph)))
}
