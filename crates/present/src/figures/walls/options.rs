//! What to draw with the walls.

use crate::scene::Size;
use crate::stage::Stage;
use api::Outline;
use math::{Number, Player};

#[derive(Clone, Debug, PartialEq)]
pub struct WallsOptions {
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
    /// What the axis and the line call the tax.
    pub tax_name: &'static str,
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
            tax_name: "tax",
        }
    }
}
