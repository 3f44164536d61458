//! The main figure and its slider. They read walls that are already computed, and ask nothing.

use super::inherited_tax;
use super::pins::Pins;
use crate::app::{App, Status};
use crate::ui::{Dial, Frame, WALLS_FIGURE};
use api::{Ko, Walls};
use leptos::prelude::*;
use math::{Number, Player};
use model::corners::corner_heights;
use model::walls_folds::has_flat_fold;
use present::Stage;
use present::figures::{self, WallsOptions};
use std::sync::Arc;
use thermograph_link::{Komaster, Link, View};
use thermograph_reactive::Derived;

// The heights of the banners, in pixels.
const TOUR_HEIGHT: f64 = 85.0;
const STEPPER_HEIGHT: f64 = 105.0;
const HEADLINE_HEIGHT: f64 = 85.0;
const WELCOME_HEIGHT: f64 = 78.0;

type Report = Signal<Option<Arc<Walls>>>;

#[derive(Clone, Copy)]
pub struct Plot {
    pub report: Report,
    pub status: Status,
    pub dial: Dial,
    pub frame: Frame,
    /// The height of what stands over the figure at the moment.
    pub banners: Derived<f64>,
    /// The stage that *Build it* has come to.
    pub stage: Derived<Option<Stage>>,
    /// How far the animation of a shear has gone, from 0 to 1.
    pub shear: RwSignal<f64>,
    /// Whether a ko is shown for both komasters.
    pub has_both: Derived<bool>,
    /// The options that the axis depends on. Those that change from frame to frame are not here.
    layout: Derived<WallsOptions>,
}

impl Plot {
    /// Only the Walls view has `pins`. Without them it is a plain figure, with no construction either.
    pub fn new(status: Status, report: Report, pins: Option<Pins>) -> Self {
        Self::at_tax(status.app.part(|link| link.tax.clone()), status, report, pins)
    }

    /// The slider stands at `tax`, though it sets the link's.
    pub fn at_tax(
        tax: Derived<Number>,
        status: Status,
        report: Report,
        pins: Option<Pins>,
    ) -> Self {
        let app = status.app;
        let is_plain = pins.is_none();
        let banners = Derived::new(move || app.with(|link| banner_height(app, link, is_plain)));
        let frame =
            if app.link().embed { Frame::embedded() } else { Frame::under(banners, 0.85, 330.0) };
        let stage = if is_plain { Derived::new(|| None) } else { current_stage(app, report) };
        let has_both = app.part(|link| link.komaster == Komaster::Both);
        let has_construction = app.part(|link| link.construction);
        // An iframe has no buttons to choose who starts.
        let starter = app.part(|link| if link.embed { None } else { Some(link.starter) });
        let is_go = app.link().view == View::Go;
        let layout = Derived::new(move || {
            let mut options = WallsOptions::new(frame.size.get());
            options.is_live = true;
            if is_go {
                options.tax_name = present::go::words::TAX_NAME;
            }
            options.stage = stage.get();
            options.both_komasters = has_both.get();
            if let Some(pins) = pins {
                options.construction = has_construction.get();
                options.pins = pins.outlines();
                options.starter = starter.get();
            }
            options
        });
        let dial = tax_dial(app, tax, report, has_both, layout);
        inherited_tax::drop_when_off_axis(status, dial);
        let shear = RwSignal::new(1.0);
        Self { report, status, dial, frame, banners, stage, shear, has_both, layout }
    }

    pub fn figure(self) -> AnyView {
        let wording = self.status.app.wording();
        self.frame.show(WALLS_FIGURE, Some(self.dial), move |size| {
            let mut options = self.layout.get();
            options.size = size;
            options.reach = Some(self.dial.axis.get()?.high().clone());
            options.shear = self.shear.get();
            options.highlight = self.frame.pointed.get().map(figures::option_of_key);
            Some(figures::walls(&*self.report.get()?, &options, wording))
        })
    }

    /// Whether the walls, or those of a pin, can depend on who is komaster.
    pub fn komaster_matters(self) -> bool {
        self.report.get().is_some_and(|walls| walls.ko.as_ref().is_some_and(Ko::matters))
            || self.layout.read().pins.iter().any(|pin| pin.komaster.is_some())
    }

    pub fn slider(self) -> AnyView {
        self.dial.slider("Tax", "Exact tax")
    }
}

fn banner_height(app: App, link: &Link, is_plain: bool) -> f64 {
    let mut height = 0.0;
    if link.tour.is_some() {
        height += TOUR_HEIGHT;
    }
    if link.construction_stage.is_some() {
        height += STEPPER_HEIGHT;
    }
    if is_plain {
        height += HEADLINE_HEIGHT;
    } else if app.welcome.is_shown(link) {
        height += WELCOME_HEIGHT;
    }
    height
}

/// The stage that the link names. An index past the end stands for the last stage.
fn current_stage(app: App, report: Report) -> Derived<Option<Stage>> {
    // An iframe has no buttons to go through the stages with.
    let index = app.part(|link| if link.embed { None } else { link.construction_stage });
    Derived::new(move || {
        let walls = report.get()?;
        let index = index.get()?;
        let stages = Stage::all(&walls);
        stages.get(index).or(stages.last()).copied()
    })
}

fn tax_dial(
    app: App,
    wanted_tax: Derived<Number>,
    report: Report,
    has_both: Derived<bool>,
    layout: Derived<WallsOptions>,
) -> Dial {
    let wording = app.wording();
    let tax = Derived::new(move || {
        let Some(walls) = report.get() else {
            return wanted_tax.get().max(Number::ZERO);
        };
        app.with(|link| {
            // A tax whose slider is folded away must not change what is on show.
            let is_folded_away = has_flat_fold(link, &walls) && !link.shows("flat");
            if is_folded_away { Number::ZERO } else { wanted_tax.get().max(walls.floor()) }
        })
    });
    let corners = Derived::new(move || match report.get() {
        Some(walls) => heights_to_snap_to(&walls, has_both.get()),
        None => Vec::new(),
    });
    Dial::new(tax, corners, Callback::new(move |tax| app.set_tax(tax)), move |reach| {
        let mut options = layout.get();
        options.reach = Some(reach);
        Some(figures::walls_axis(&*report.get()?, &options, wording))
    })
}

/// The corners of the walls on show, and the tops of the mast's coloured stretches.
fn heights_to_snap_to(walls: &Walls, has_both: bool) -> Vec<Number> {
    let mut heights = Vec::new();
    if has_both && let Some(ko) = &walls.ko {
        heights.extend(corner_heights(&ko.thermographs.right));
    }
    heights.extend(corner_heights(&walls.thermograph));
    heights
        .extend(Player::BOTH.into_iter().filter_map(|player| walls.drawn_colour(player)).cloned());
    heights
}
