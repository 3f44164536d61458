use crate::naive::{Naive, import};
use crate::support::*;
use math::*;
use thermograph::*;

#[test]
fn the_cases_hold() {
    let mut store = Store::new();
    for row in rows(include_str!("cases/calculator.tsv")) {
        assert_eq!(value(&mut store, row[0]), value(&mut store, row[1]), "{}", row[0]);
    }
}

#[test]
fn every_spelling_and_precedence_is_read() {
    let mut store = Store::new();
    for (text, expected) in [
        ("↑²", "{0|↓*}"),
        ("↑^2", "{0|↓*}"),
        ("{\\uparrow}^{2}", "{0|↓*}"),
        ("\\uparrow^{[2]}", "{↑|*}"),
        ("↓₂", "{↑*|0}"),
        ("\\downarrow_{[2]}", "{*|↓}"),
        ("^[0] + ^<1>", "↑"),
        ("↓^2", "↑"),
        ("-3.Tiny", "{{3|0}|0}"),
        ("-3.Temperature", "-1"),
        ("3.Tiny()", "Tiny(3)"),
        ("3.Tiny(2)", "3×Tiny(2)"),
        ("tiny-{2|0}", "Tiny({2|0})"),
        ("tiny - 3", "Tiny(1) + -3"),
        ("Tiny-Tiny", "0"),
        ("-1:2", "-1/4"),
        ("3-1:1", "1"),
        ("1:-1:1", "3/4"),
        ("2×1:-1", "1"),
        ("{4|0} Cool 1 Heat 1", "{4|0}"),
        ("{{4|0} Cool 1, 0|-9}", "{{3|1}|-9}"),
        ("1* Cool -1/2", "{3/2|1/2}"),
        ("* Heat (2)", "±2"),
        ("2*heat(*, 1)", "0"),
        ("heat = {4|0}; 2 * heat + 1", "5"),
        ("var = 3; var", "3"),
        ("\\int^2 1/2", "1/2"),
        ("\\int_{1\\ast}^1 1/2", "warm(1/2)"),
        ("\\int\\limits^{3}_2 \\frac12", "{3|-1}"),
        ("2*∫1/2", "2×warm(1/2)"),
        ("\\game{\\ast}{\\ast} + \\game{}{0}", "-1"),
        ("1/3 ConwayProduct 3/5", "1/5"),
        ("1000000 NortonProduct {4|0}", "2000000"),
    ] {
        assert_eq!(value(&mut store, text), value(&mut store, expected), "{text}");
    }
}

#[test]
fn each_operation_names_its_domain() {
    for (text, cause) in [
        ("{4|0}.AtomicWeight", "all-small"),
        ("{1|0}.Pow(2)", "{0|H}"),
        ("↑.Pow(1/2)", "1 or more"),
        ("↑<0>", "1 or more"),
        ("↑.Pow(*)", "must be a number"),
        ("↑.PowTo(-1)", "0 or more"),
        ("↑.PowTo(1/3)", "power of 2"),
        ("1/3:1", "inside 1/3"),
        ("1/3 NortonProduct ↑", "inside 1/3"),
        ("1/3 ConwayProduct *", "inside 1/3"),
        ("warm(1/3)", "inside 1/3"),
        ("cool(1/3, -1/2)", "inside 1/3"),
        ("cool(*, -1)", "above -1"),
    ] {
        let error = error(text);
        assert_eq!(error.kind(), ErrorKind::Domain, "{text}");
        assert!(error.to_string().contains(cause) && error.span().is_some(), "{text}: {error}");
    }
}

/// Small canonical forms, as the engine and as the naive implementation have them.
fn pairs(seed: u64, store: &mut Store, naive: &mut Naive) -> Vec<[(String, usize); 2]> {
    let specials = ["0", "2", "-1", "1/2", "-3/4", "*", "*2", "↑", "↓*"].map(String::from);
    let texts: Vec<_> = trees(seed, 40, 2, 2).iter().map(Tree::to_string).chain(specials).collect();
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut pick = |()| {
        let text = rng.choice(&texts).unwrap();
        let game = value(store, text);
        (format!("({text})"), import(naive, store, game))
    };
    (0..150).map(|_| [(); 2].map(&mut pick)).collect()
}

#[test]
fn ordinal_sums_and_products_follow_their_definitions() {
    let (mut store, mut naive) = (Store::new(), Naive::default());
    let mut checked = 0;
    for [(g, a), (h, b)] in pairs(31, &mut store, &mut naive) {
        let mut expected = vec![(format!("{g}:{h}"), naive.ordinal_sum(a, b))];
        // Nothing is simplified on the naive side, so its products must be tiny.
        if naive.size(a) * naive.size(b) <= 12 {
            expected.push((format!("{g} ConwayProduct {h}"), naive.conway_product(a, b)));
            expected.push((format!("{g} NortonProduct {h}"), naive.norton_product(a, b)));
            checked += 1;
        }
        for (text, expected) in expected {
            let game = value(&mut store, &text);
            let found = import(&mut naive, &mut store, game);
            assert!(naive.equal(found, expected), "{text}");
        }
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn the_operations_obey_their_laws() {
    let mut store = Store::new();
    let mut same =
        |a: String, b: String| assert_eq!(value(&mut store, &a), value(&mut store, &b), "{a}");
    for sixteenths in 1..60 {
        same(format!("1.PowTo({sixteenths}/16)"), format!("{sixteenths}/16"));
    }
    for order in 2..8 {
        same(format!("↑[{order}]"), format!("↑[{}] + ↑<{order}>", order - 1));
    }
    for pair in trees(32, 60, 2, 2).chunks(2) {
        let (g, h) = (format!("({})", pair[0]), format!("({})", pair[1]));
        same(
            format!("{g} + {h} NortonProduct ↑"),
            format!("{g}.NortonProduct(↑) + {h}.NortonProduct(↑)"),
        );
        same(format!("{g} NortonProduct 1*"), format!("∫{g}"));
        same(format!("chill(∫{g})"), g.clone());
        for tax in ["-1/8", "-1/2", "-2/3"] {
            same(format!("{g} + {h} Cool {tax}"), format!("{g}.Cool({tax}) + {h}.Cool({tax})"));
        }
    }
}

#[test]
fn cooling_below_zero_has_the_walls_for_its_stops() {
    let mut store = Store::new();
    for tree in trees(33, 200, 3, 2) {
        let game = value(&mut store, &tree.to_string());
        let walls = store.thermograph_under(game, theory::Convention::BelowZero).unwrap();
        for tax in [fraction(-1, 16), fraction(-1, 4), fraction(-2, 3)] {
            let cooled = store.cool(game, &tax).unwrap();
            for player in Player::BOTH {
                assert_eq!(
                    *store.stop(cooled, player),
                    walls.walls[player].at(&tax),
                    "{tree} at {tax}"
                );
            }
        }
    }
}

#[test]
fn tinies_and_uptimals_are_labelled_by_name_and_read_back() {
    let mut store = Store::new();
    for (text, label) in [
        ("{0|{0|-2}}", "Tiny(2)"),
        ("{{-1/2|-1}|-1}", "−1 + Miny(1/2)"),
        ("Tiny({2|0})", "Tiny({2 | 0})"),
        ("{0|{0|-1*}}", "Tiny(1*)"),
        ("{0|↓*}", "↑²"),
        ("-1/2+^<12>+*", "−1/2↑¹²*"),
        ("v<3>", "↓³"),
        ("{↑|*}", "↑[2]"),
        ("1+v[100]*", "1↓[100]*"),
        ("↑.PowTo(101)", "{↑[100] | *}"),
        ("{0|{0|1}}", "1/4"),
        ("{0|{0|↑}}", "↑3"),
    ] {
        let game = value(&mut store, text);
        assert_eq!(store.label(game, 80), label);
        assert_eq!(value(&mut store, label), game, "{label}");
    }
    assert_eq!(canonical("↑² + 1"), "{1|1↓*}");
    let smalls = ["0", "*", "↑", "↓", "↑*", "↓*", "↑[2]", "↓[2]", "↑[2]*", "↓[2]*", "±1", "{0|-1}"];
    for [a, b, c] in
        smalls.iter().flat_map(|a| smalls.iter().flat_map(move |b| smalls.map(|c| [*a, *b, c])))
    {
        let game = value(&mut store, &format!("{{{a},{b}|{c}}}"));
        let printed = store.text(game, Style::Spaced).unwrap();
        assert_eq!(value(&mut store, &printed), game, "{printed}");
    }
}
