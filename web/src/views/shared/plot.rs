//! The main figure and its slider. They read walls that are already computed.

use super::pins::Pins;
use crate::app::App;
use crate::app::Status;
use crate::ui::{Dial, Frame, WALLS_FIGURE};
use api::Walls;
use leptos::prelude::*;
use math::Player;
use model::corners::corner_heights;
use present::Stage;
use present::figures::{self, WallsOptions};
use std::sync::Arc;
use thermograph_link::Komaster;
use thermograph_reactive::Derived;

/// The heights of the banners, in pixels.
const TOUR_HEIGHT: f64 = 85.0;
const STEPPER_HEIGHT: f64 = 105.0;
const HEADLINE_HEIGHT: f64 = 85.0;
const WELCOME_HEIGHT: f64 = 78.0;

#[derive(Clone, Copy)]
pub struct Plot {
    pub report: Signal<Option<Arc<Walls>>>,
    pub status: Status,
    pub dial: Dial,
    pub frame: Frame,
    /// The height of what stands over the figure for now.
    pub banners: Derived<f64>,
    pub stage: Derived<Option<Stage>>,
    /// How far the animation of a shear has gone.
    pub shear: RwSignal<f64>,
    /// Whether a ko is shown for both komasters.
    pub has_both: Derived<bool>,
    layout: Derived<WallsOptions>,
}

/// The stage that a link's step stands for. A step past the end is the last.
fn stage_of(walls: &Walls, step: Option<usize>) -> Option<Stage> {
    let stages = Stage::all(walls);
    stages.get(step?).or(stages.last()).copied()
}

impl Plot {
    /// Without `pins` it is a plain figure, which has no construction either.
    pub fn new(status: Status, report: Signal<Option<Arc<Walls>>>, pins: Option<Pins>) -> Self {
        let app = status.app;
        let wording = app.wording();
        let welcome = app.welcome;
        let banners = Derived::new(move || {
            let (tour, step) =
                app.with(|link| (link.tour.is_some(), link.construction_stage.is_some()));
            let is_welcomed = pins.is_some() && app.with(|link| welcome.is_shown(link));
            let all = [
                (tour, TOUR_HEIGHT),
                (step, STEPPER_HEIGHT),
                (is_welcomed, WELCOME_HEIGHT),
                (pins.is_none(), HEADLINE_HEIGHT),
            ];
            all.iter().filter(|it| it.0).map(|it| it.1).sum()
        });
        let frame =
            if app.link().embed { Frame::embedded() } else { Frame::under(banners, 0.85, 330.0) };
        let tax = Derived::new(move || {
            let floor = report.get().map(|walls| walls.floor()).unwrap_or_default();
            app.with(|link| link.tax.clone().max(floor))
        });
        // An iframe has no buttons to step with.
        let (step, construction) = (
            app.part(|link| link.construction_stage.filter(|_| !link.embed)),
            app.part(|link| link.construction),
        );
        let starter = app.part(|link| Some(link.starter).filter(|_| !link.embed));
        let stage =
            Derived::new(move || stage_of(&*report.get()?, step.get().filter(|_| pins.is_some())));
        let has_both = app.part(|link| link.komaster == Komaster::Both);
        let layout = Derived::new(move || {
            let mut options = WallsOptions::new(frame.size.get());
            (options.is_live, options.stage, options.both_komasters) =
                (true, stage.get(), has_both.get());
            if let Some(pins) = pins {
                (options.construction, options.pins) = (construction.get(), pins.outlines());
                options.starter = starter.get();
            }
            options
        });
        let corners = Derived::new(move || {
            let Some(walls) = report.get() else { return Vec::new() };
            let colours = Player::BOTH.into_iter().filter_map(|player| walls.colour(player));
            let others =
                walls.ko.iter().filter(|_| has_both.get()).map(|ko| &ko.thermographs.right);
            others
                .chain([&walls.thermograph])
                .flat_map(corner_heights)
                .chain(colours.cloned())
                .collect()
        });
        let set = Callback::new(move |tax| app.set_tax(tax));
        let dial = Dial::new(tax, corners, set, move |reach| {
            let mut options = layout.get();
            options.reach = Some(reach);
            Some(figures::walls_axis(&*report.get()?, &options, wording))
        });
        Self {
            report,
            status,
            dial,
            frame,
            banners,
            stage,
            shear: RwSignal::new(1.0),
            has_both,
            layout,
        }
    }

    pub fn figure(self) -> AnyView {
        let wording = App::current().wording();
        self.frame.show(WALLS_FIGURE, Some(self.dial), move |size| {
            let mut options = self.layout.get();
            options.size = size;
            (options.reach, options.shear) =
                (Some(self.dial.axis.get()?.high().clone()), self.shear.get());
            options.highlight = self.frame.pointed.get().map(figures::option_of_key);
            Some(figures::walls(&*self.report.get()?, &options, wording))
        })
    }

    pub fn slider(self) -> AnyView {
        self.dial.slider("Tax", "Exact tax")
    }
}
