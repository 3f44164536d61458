//! The writers' escaping and line breaks.

use super::support::{WORDING, walls_of};
use crate::Size;
use crate::figures::{self, WallsOptions};
use math::Number;

#[test]
fn markup_in_a_label_stays_text() {
    let mut walls = walls_of("{4|0}");
    walls.trail = vec![api::MoveLabel::Position("\"><script>&".into())];
    walls.options.left[0].label = api::MoveLabel::Position("<b>\\input%".into());
    let options = WallsOptions { construction: true, ..WallsOptions::new(Size::PRINT) };
    let scene = figures::walls(&walls, &options, WORDING);
    assert!(scene.svg().contains("&quot;&gt;&lt;script&gt;&amp;"));
    assert!(scene.svg().contains("&lt;b&gt;"));
    assert!(scene.tikz().contains("input\\%") && !scene.tikz().contains("\\input"));
    assert!(scene.tikz().is_ascii());
}

#[test]
fn a_picture_on_one_line_is_its_lines_joined() {
    let options = WallsOptions {
        construction: true,
        tax: Some(Number::ONE),
        ..WallsOptions::new(Size::PRINT)
    };
    let scene = figures::walls(&walls_of("{5|{4|0}}"), &options, WORDING);
    let joined = |text: String, skipped| text.lines().skip(skipped).collect::<Vec<_>>().join(" ");
    assert_eq!(scene.svg_on_one_line(), joined(scene.svg(), 0));
    assert_eq!(scene.tikz_on_one_line(), joined(scene.tikz(), 1));
    assert!(scene.tikz().contains("via $\\{$4 ${|}$ 0$\\}$"));
}
