//! Layout over random and awkward positions, and the writers' escaping.

use crate::scene::{Rect, Shape};
use crate::*;
use ::thermograph::{Number, Player};
use fastrand::Rng;
use thermograph_report::{Focus, Question, Report, Request, Sente, Session, Walls};

const SIZES: [Size; 3] =
    [Size { width: 320, height: 320 }, Size::PRINT, Size { width: 900, height: 560 }];

fn ask<T: TryFrom<Report>>(position: &str, question: Question) -> T {
    Session::new().ask(&Request::new(position, question)).unwrap()
}

fn report(position: &str) -> Walls {
    ask(position, Question::Walls(Focus::default()))
}

fn random(rng: &mut Rng, centre: i64, depth: u32) -> String {
    if depth == 0 || rng.u32(..5) == 0 {
        return centre.to_string();
    }
    let [left, right] = [1, -1].map(|sign| {
        let options = (0..rng.u32(1..4)).map(|_| {
            let centre = centre + sign * rng.i64(-1..12);
            random(rng, centre, depth - 1)
        });
        options.collect::<Vec<_>>().join(",")
    });
    format!("{{{left}|{right}}}")
}

fn positions() -> Vec<String> {
    let many: Vec<_> = (1..=30).map(|i| format!("{{{}|{}}}", 40 + 5 * i, 40 - i)).collect();
    let awkward =
        ["3", "*", "{1000000|0}", "{1/64|0}", "{1|1/3}", "±1±2±3±4±5±6±7±8±9±10±11±12±13"];
    let long = [
        "{1234567890123456789012345|1234567890123456789012344}",
        "{1/1234567890123456789012345|0}",
    ];
    let mut rng = Rng::with_seed(1);
    let fixed = awkward
        .iter()
        .chain(&long)
        .map(|&text| text.into())
        .chain([format!("{{{}|-90}}", many.join(","))]);
    fixed.chain((0..60).map(|_| random(&mut rng, 0, 3))).collect()
}

fn texts(scene: &Scene) -> Vec<(&str, Rect)> {
    let shapes = scene.shapes.iter();
    shapes
        .filter_map(|shape| {
            if let Shape::Text { bounds, text, .. } = shape {
                Some((text.as_str(), *bounds))
            } else {
                None
            }
        })
        .collect()
}

fn assert_tidy(scene: &Scene, position: &str) {
    let frame = Rect {
        left: 0.0,
        top: 0.0,
        right: scene.size.width.into(),
        bottom: scene.size.height.into(),
    };
    let texts = texts(scene);
    for (index, (text, bounds)) in texts.iter().enumerate() {
        assert!(frame.contains(bounds), "{position}: {text} leaves the frame");
        for (other, its_bounds) in &texts[..index] {
            assert!(!bounds.overlaps(its_bounds), "{position}: {text} is on {other}");
        }
    }
    assert!(!scene.svg().contains("NaN") && !scene.svg().contains("inf"), "{position}");
}

#[test]
fn no_label_leaves_the_frame_or_covers_another() {
    let mut rng = Rng::with_seed(2);
    for position in positions() {
        let report = report(&position);
        for size in SIZES {
            let mut options = WallsOptions::new(size);
            (options.construction, options.is_live) = (rng.bool(), rng.bool());
            options
                .pins
                .extend(rng.bool().then(|| ask("{9|{1|-3}}", Question::Outline(Focus::default()))));
            let axis = walls_axis(&report, &options);
            for share in [0.0, rng.f64(), rng.f64(), 1.0] {
                options.tax = Some(axis.snap(share, &[]));
                let scene = walls(&report, &options);
                assert_tidy(&scene, &position);
                let bold = |it: &&Shape| matches!(it, Shape::Text { font, .. } if font.bold);
                assert!(
                    scene.shapes.iter().filter(bold).count() >= 3,
                    "{position}: a reading is missing"
                );
            }
            for stage in Stage::all(&report) {
                options.stage = Some(stage);
                assert_tidy(&walls(&report, &options), &position);
            }
        }
    }
}

#[test]
fn the_sente_figures_are_tidy_too() {
    for position in positions() {
        let sente: Sente = ask(&position, Question::Sente(Player::Right));
        for (follow_up, size) in sente.follow_ups.iter().zip(SIZES) {
            let top = ambient_top(follow_up);
            let plot = follow_up
                .answered
                .iter()
                .map(|answered| crossing(answered, size, &top, &top.half()));
            let after = follow_up_figure(Player::Right, follow_up, size, &top, &top.half());
            for scene in plot.chain([position_figure(&sente, size), after]) {
                assert_tidy(&scene, &position);
            }
        }
    }
}

#[test]
fn values_grow_leftwards_on_the_scale_of_the_tax() {
    for size in SIZES {
        let scene = walls(&report("{6|2}"), &WallsOptions::new(size));
        let Shape::Polygon { points, .. } = &scene.shapes[0] else {
            panic!("the wash comes first")
        };
        let (left_stop, apex) = (points[0], points[1]);
        assert!(left_stop.0 < apex.0);
        assert!(((apex.0 - left_stop.0) / (left_stop.1 - apex.1) - 1.0).abs() < 0.01);
    }
}

#[test]
fn the_slider_snaps_to_corners_and_keys_stop_at_them() {
    let third: Number = "1/3".parse().unwrap();
    let corners = [third.clone()];
    let axis = Axis::new(Number::ZERO, 4.into(), (0.0, 100.0));
    assert_eq!(axis.snap(0.09, &corners), third);
    assert_eq!(axis.snap(0.127, &corners), Number::ONE.half());
    assert_eq!(axis.nudge(&Number::ZERO, true, 8, &corners), third);
    assert_eq!(axis.nudge(&third, true, 8, &corners), Number::ONE.half());
    assert_eq!(axis.nudge(&Number::ZERO, false, 8, &corners), Number::ZERO);
}

#[test]
fn markup_in_a_label_stays_text() {
    let mut report = report("{4|0}");
    report.trail = vec!["\"><script>&".into()];
    report.options.left[0].label = "<b>\\input%".into();
    let scene =
        walls(&report, &WallsOptions { construction: true, ..WallsOptions::new(Size::PRINT) });
    assert!(
        scene.svg().contains("&quot;&gt;&lt;script&gt;&amp;") && scene.svg().contains("&lt;b&gt;")
    );
    assert!(scene.tikz().contains("input\\%") && !scene.tikz().contains("\\input"));
    assert!(scene.tikz().is_ascii());
}

#[test]
fn among_thirty_options_a_bend_is_explained_when_its_option_is_lit_up() {
    let options: Vec<_> =
        (0..30).map(|i| format!("{{{}|{}}}", 20 + i + i * i / 8, 18 - i)).collect();
    let report = report(&format!("{{{}|-20}}", options.join(",")));
    let mut options = WallsOptions { construction: true, ..WallsOptions::new(Size::PRINT) };
    let causes = |options: &WallsOptions| -> Vec<String> {
        let scene = walls(&report, options);
        texts(&scene).iter().filter_map(|(text, _)| Some(text.split_once(": ")?.1.into())).collect()
    };
    assert_eq!(causes(&options), [""; 0]);
    options.highlight = Some((Player::Left, 6));
    assert_eq!(causes(&options), ["{30 | 12} takes over", "from {30 | 12}"]);
}
