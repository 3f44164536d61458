//! Every public item of `thermograph-figure` 0.1.0.

use crate::checks::Data;
use thermograph::{Number, Player, Thermograph};
use thermograph_figure::{
    Axis, Scene, Size, Stage, WallsOptions, ambient_top, common_top, copies, crossing,
    follow_up_figure, option_beside, option_key, option_of_key, outline, position_figure, scatter,
    tax_axis, thumbnail, walls, walls_axis,
};
use thermograph_report::census::Census;
use thermograph_report::{Answered, Copies, FollowUp, Outline, Sente, Walls};

implements!(Axis: Data);
items! {
    Axis::low: fn(&Axis) -> &Number;
    Axis::high: fn(&Axis) -> &Number;
    Axis::share: fn(&Axis, &Number) -> f64;
    Axis::pixel: fn(&Axis, &Number) -> f64;
    Axis::share_at: fn(&Axis, f64) -> f64;
    Axis::snap: fn(&Axis, f64, &[Number]) -> Number;
    Axis::nudge: fn(&Axis, &Number, bool, u32, &[Number]) -> Number;
}

implements!(Scene: Data);
items! {
    Scene::size: fn(&Scene) -> Size;
    Scene::vertical: fn(&Scene) -> &Axis;
    Scene::svg: fn(&Scene) -> String;
    Scene::tikz: fn(&Scene) -> String;
}

all_fields!(Size { width: u32, height: u32 });
implements!(Size: Data + Copy + Eq);
items! { Size::PRINT: Size; }

variants!(Stage { Take(Player, usize), Shear(Player, usize), Envelope, Meet, Mast });
implements!(Stage: Data + Copy + Eq);
items! {
    Stage::all: fn(&Walls) -> Vec<Stage>;
    Stage::option: fn(Stage) -> Option<(Player, usize)>;
    Stage::sentence: fn(Stage, &Walls) -> String;
}

fields!(WallsOptions {
    size: Size, tax: Option<Number>, reach: Option<Number>, construction: bool,
    stage: Option<Stage>, shear: f64, highlight: Option<(Player, usize)>, pins: Vec<Outline>,
    is_live: bool,
});
implements!(WallsOptions: Data);
items! { WallsOptions::new: fn(Size) -> WallsOptions; }

items! {
    copies: fn(&Copies, Size) -> Scene;
    crossing: fn(&Answered, Size, &Number, &Number) -> Scene;
    scatter: fn(&Census, Size) -> Scene;
    tax_axis: fn(&Number, Size) -> Axis;
    ambient_top: fn(&FollowUp) -> Number;
    follow_up_figure: fn(Player, &FollowUp, Size, &Number, &Number) -> Scene;
    position_figure: fn(&Sente, Size) -> Scene;
    outline: fn(&str, &Thermograph, Size, &Number, &Number) -> Scene;
    thumbnail: fn(&str, &Thermograph, Size, (&Number, &Number), Option<&Number>) -> Scene;
    option_beside: fn(&Walls, (Player, usize), Size, &Axis) -> Option<Scene>;
    option_key: fn(Player, usize) -> usize;
    option_of_key: fn(usize) -> (Player, usize);
    walls: fn(&Walls, &WallsOptions) -> Scene;
    walls_axis: fn(&Walls, &WallsOptions) -> Axis;
}

fn call_common_top<'a>(heights: impl IntoIterator<Item = &'a Number>) -> Number {
    common_top(heights)
}
