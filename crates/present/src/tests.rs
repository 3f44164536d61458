//! Layout over random and awkward positions, and the writers' escaping.

use crate::shape::{Ink, Rect, Shape};
use crate::*;
use api::{Focus, Question, Report, Request, Sente, Walls};
use fastrand::Rng;
use math::{Number, Player};
use service::Session;

const SIZES: [Size; 3] =
    [Size { width: 320, height: 320 }, Size::PRINT, Size { width: 900, height: 560 }];

fn ask<T: TryFrom<Report>>(position: &str, question: Question) -> T {
    let mut request = Request::new(position, question);
    request.komaster = Some(Player::Right);
    Session::new().ask(&request).unwrap()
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
    let kos = [
        "ko(1,0)",
        "{9|ko(3,-4,3,1)}",
        "A={15|B}; B={A|C}; C={D|-12}; D={14|C}; A",
        "A={0,C|0,B}; C={23|D}; D={C|-10}; B={E|-9}; E={24|B}; A",
        "A={B|0}; B={9|C}; C={D|0}; D={9|A}; A",
        "A={B,C|0}; B={D|A}; C={D|A}; D={6|B,C}; A",
    ];
    let mut rng = Rng::with_seed(1);
    let fixed = awkward
        .iter()
        .chain(&long)
        .chain(&kos)
        .map(|&text| text.into())
        .chain([format!("{{{}|-90}}", many.join(","))]);
    fixed.chain((0..60).map(|_| random(&mut rng, 0, 3))).collect()
}

fn texts(scene: &Scene) -> Vec<(&str, Rect)> {
    let shapes = scene.shapes();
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

fn assert_labels_fit(scene: &Scene, position: &str) {
    let frame = Rect {
        left: 0.0,
        top: 0.0,
        right: scene.size().width.into(),
        bottom: scene.size().height.into(),
    };
    let texts = texts(scene);
    for (index, (text, bounds)) in texts.iter().enumerate() {
        assert!(frame.contains(bounds), "{position}: {text} leaves the frame");
        for (other, its_bounds) in &texts[..index] {
            assert!(!bounds.overlaps(its_bounds), "{position}: {text} is on {other}");
        }
    }
}

fn assert_tidy(scene: &Scene, position: &str) {
    assert_labels_fit(scene, position);
    let texts = texts(scene);
    let mut from_the_line = scene.shapes().skip(scene.base.shapes.len());
    let line = match from_the_line.next() {
        Some(Shape::TaxLine { from, to }) => Some((*from, *to)),
        Some(Shape::Path { points, .. }) => Some((points[0], points[1])),
        _ => None,
    };
    let over_the_line: Vec<_> = from_the_line.collect();
    for (text, bounds) in &texts {
        let Some((start, end)) = line.and_then(|(from, to)| bounds.clip(from, to)) else {
            continue;
        };
        let is_backed = over_the_line.iter().any(|shape| {
            matches!(shape, Shape::Tile { bounds: handle, .. } if handle.contains(bounds)) ||
            matches!(shape, Shape::Path { points, pen, .. } if pen.ink == Ink::Paper
                && [start, end].iter().all(|&at| Rect::around(at, 0.01).clip(points[0], points[1]).is_some()))
        });
        assert!(is_backed, "{position}: the line strikes through {text}");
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
            options.both_komasters = rng.bool();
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
                    scene.shapes().filter(bold).count() >= 3,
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
fn trees_and_sente_pairs_are_tidy_at_every_tax() {
    for position in positions() {
        let report: Walls = ask(&position, Question::Tree(Focus::default(), Vec::new()));
        let sente: Sente = ask(&position, Question::Sente(Player::Right));
        for (size, tax) in SIZES.into_iter().zip([Number::ZERO, Number::ONE.half(), 3.into()]) {
            for starter in Player::BOTH {
                let scene = tree(report.tree.as_ref().unwrap(), size, starter);
                assert_labels_fit(&scene.printed_at(Some(&tax)), &position);
            }
            for follow_up in &sente.follow_ups {
                let scene = sente_pair(&sente, follow_up, size, &sente_top(&sente, follow_up));
                assert_tidy(&scene.printed_at(Some(&tax)), &position);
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
        let Shape::Polygon { points, .. } = &scene.base.shapes[0] else {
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

/// Puts an overlay into a base as the page does, and leaves out the groups.
fn assembled(base: &Scene, tax: &Number) -> String {
    let (svg, overlay) = (base.base_svg(), base.overlay(tax));
    let (back, labels) = svg.split_once("<g></g><g>").unwrap();
    let labels = labels.strip_suffix("</g><g></g></svg>").unwrap().split_inclusive("</text>");
    let kept: String =
        labels.enumerate().filter(|(index, _)| !overlay.hides(*index)).map(|it| it.1).collect();
    let [shapes, texts] = overlay.svg();
    format!("{back}{shapes}{kept}{texts}</svg>")
}

#[test]
fn a_base_with_the_overlay_for_a_tax_is_the_whole_scene_at_that_tax() {
    let pin = || ask("{9|{1|-3}}", Question::Outline(Focus::default()));
    for (position, size) in positions().iter().zip(SIZES.into_iter().cycle()) {
        let check = |top: &Number, draw: &dyn Fn(&Number) -> Scene| {
            let (base, axis) = (draw(&Number::ZERO), tax_axis(top, size));
            for tax in (0..=8).map(|eighths| axis.snap(f64::from(eighths) / 8.0, &[])) {
                let whole = draw(&tax);
                assert_eq!(assembled(&base, &tax), whole.svg().replace('\n', ""), "{position}");
                assert_tidy(&whole, position);
            }
        };
        let report = report(position);
        let mut options = WallsOptions::new(size);
        (options.construction, options.is_live, options.pins) = (true, true, vec![pin()]);
        for stage in [None, Stage::all(&report).first().copied()] {
            options.stage = stage;
            check(walls_axis(&report, &options).high(), &|tax| {
                walls(&report, &WallsOptions { tax: Some(tax.clone()), ..options.clone() })
            });
        }
        let (own, top) = (&report.thermograph, &common_top([&report.thermograph.temperature]));
        check(top, &|tax| outline("G", own, size, top, tax));
        check(top, &|tax| thumbnail("G", own, size, (top, top), Some(tax)));
        let sente: Sente = ask(position, Question::Sente(Player::Right));
        for follow_up in &sente.follow_ups {
            let top = &ambient_top(follow_up);
            check(top, &|tax| follow_up_figure(Player::Right, follow_up, size, top, tax));
            if let Some(answered) = &follow_up.answered {
                check(top, &|tax| crossing(answered, size, top, tax));
            }
        }
    }
}

#[test]
fn the_stops_give_way_to_the_readings_at_tax_0_only() {
    let scene = walls(&report("{4|0}"), &WallsOptions::new(Size::PRINT));
    assert!(!assembled(&scene, &Number::ZERO).contains("stop 4"));
    assert!(assembled(&scene, &Number::ONE).contains("stop 4"));
}

#[test]
fn a_picture_on_one_line_is_its_lines_joined() {
    let options = WallsOptions {
        construction: true,
        tax: Some(Number::ONE),
        ..WallsOptions::new(Size::PRINT)
    };
    let scene = walls(&report("{5|{4|0}}"), &options);
    let joined = |text: String, skip| text.lines().skip(skip).collect::<Vec<_>>().join(" ");
    assert_eq!(scene.svg_on_one_line(), joined(scene.svg(), 0));
    assert_eq!(scene.tikz_on_one_line(), joined(scene.tikz(), 1));
    assert!(scene.tikz().contains("via $\\{$4 ${|}$ 0$\\}$"));
}

#[test]
fn only_long_runs_of_digits_are_shortened() {
    let short = |number: &str| text::short(&number.parse().unwrap());
    assert_eq!(short("-1234567890"), "−1234567890");
    assert_eq!(short("-12345678901/2"), "−1234…8901/2");
    assert_eq!(short("1/12345678901"), "1/1234…8901");
}

#[test]
fn a_leaning_mast_under_a_hill_is_drawn_as_it_is() {
    let wall = |pieces: &[(i64, i64, i64)]| {
        let piece = |&(from, intercept, slope): &(i64, i64, i64)| serde_json::json!({"from": from.to_string(), "intercept": intercept.to_string(), "slope": slope.to_string()});
        pieces.iter().map(piece).collect::<Vec<_>>()
    };
    let walls = serde_json::json!({"left": wall(&[(0, 0, 1), (2, 4, -1), (3, 1, 0)]), "right": wall(&[(0, 0, 1), (1, 1, 0)])});
    let thermograph = serde_json::from_value(
        serde_json::json!({"temperature": "3", "mean": "1", "walls": walls}),
    )
    .unwrap();
    let scene = outline("a ko", &thermograph, Size::PRINT, &4.into(), &Number::ZERO);
    let drawn = |ink| -> Vec<_> {
        let paths = scene.base.shapes.iter().filter_map(|shape| {
            let Shape::Path { points, pen, .. } = shape else { return None };
            (pen.ink == ink)
                .then(|| points.iter().map(|&(x, y)| (x.round(), y.round())).collect::<Vec<_>>())
        });
        paths.collect()
    };
    let at = |value: i64, tax: i64| {
        let (x, y) = scene.base.point(&value.into(), &tax.into());
        (x.round(), y.round())
    };
    assert_eq!(drawn(shape::Ink::Strong), [[at(0, 0), at(1, 1)], [at(1, 3), at(1, 4)]]);
    assert_eq!(drawn(shape::Ink::Left), [[at(1, 1), at(2, 2), at(1, 3)]]);
}
