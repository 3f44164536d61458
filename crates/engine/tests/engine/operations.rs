use crate::support::*;
use math::*;
use thermograph::*;

#[test]
fn operations_give_the_known_values() {
    for (text, expected) in [
        ("cool({3||2*|1*}, 3/4)", "9/4*"),
        ("{3||2*|1*}.Cool(1/2)", "{5/2|2*}"),
        ("cool({3||2*|1*}, 70)", "9/4"),
        ("freeze(4|0)", "2*"),
        ("G = {5|{4|0}}; G.Freeze", "{4|{4|2}}"),
        ("freeze(1/2)", "1/2"),
        ("heat(*, 2)", "±2"),
        ("heat(↑, 1)", "{1|{0|-2}}"),
        ("heat(1/2, 1)", "1/2"),
        ("overheat(1/2, 1, 1)", "{1|0}"),
        ("overheat(3, 1*, 1)", "3*"),
        ("rcf({2*|↑})", "{2|0}"),
        ("{3, {3|0} | 0}.ReducedCanonicalForm()", "{3|0}"),
        ("mean({5|{4|0}}) + temperature({5|{4|0}})", "5"),
        ("{leftStop({6|2}) | {6|2}.RightStop}", "{6|2}"),
        ("temperature(1/2)", "-1"),
    ] {
        assert_eq!(canonical(text), expected, "{text}");
    }
}

#[test]
fn operations_refuse_what_is_outside_their_domain() {
    for text in ["cool(±1, -1)", "cool(±1, *)", "heat(*, -1)", "overheat(1/3, 1, 1)", "1/2×±1"]
    {
        let error = error(&format!("1 + {text}"));
        assert_eq!(error.kind(), ErrorKind::Domain, "{text}");
        assert_eq!(error.span(), Some(4..4 + text.len()), "{text}");
    }
}

#[test]
fn cooling_is_additive_and_its_stops_are_the_walls() {
    let mut store = Store::new();
    for pair in trees(15, 120, 3, 2).chunks(2) {
        let [a, b] = [0, 1].map(|index| value(&mut store, &pair[index].to_string()));
        let (sum, walls) = (store.sum(a, b).unwrap(), store.thermograph(a).unwrap());
        let critical = walls.temperature.clone().max(Number::ZERO);
        for tax in taxes().take(20).chain([fraction(1, 3), critical]) {
            let cooled = [a, b, sum].map(|game| store.cool(game, &tax).unwrap());
            assert_eq!(store.sum(cooled[0], cooled[1]), Ok(cooled[2]), "{} at {tax}", pair[0]);
            for player in Player::BOTH {
                assert_eq!(*store.stop(cooled[0], player), walls.walls[player].at(&tax));
            }
        }
    }
}

#[test]
fn the_reduced_form_forgets_exactly_the_infinitesimals() {
    let mut store = Store::new();
    for tree in trees(16, 300, 3, 3) {
        let reduced = value(&mut store, &format!("rcf({tree})"));
        let rest = value(&mut store, &format!("{tree} - rcf({tree})"));
        assert!(Player::BOTH.iter().all(|&player| store.stop(rest, player).is_zero()), "{tree}");
        for small in ["*", "↑", "↓3*2", "Tiny(1)"] {
            assert_eq!(value(&mut store, &format!("rcf({tree} + {small})")), reduced, "{tree}");
        }
    }
}

#[test]
fn atomic_weights_add() {
    let mut store = Store::new();
    let mut weight = |text: &str| {
        let game = value(&mut store, text);
        store.atomic_weight(game).unwrap().map(|weight| store.text(weight, Style::Plain).unwrap())
    };
    assert_eq!(weight("↑3*2").as_deref(), Some("3"));
    assert_eq!(weight("{0|↓*}").as_deref(), Some("0"));
    assert_eq!(weight("{⇑|↓}").as_deref(), Some("1/2"));
    assert_eq!(weight("{⇑|⇓}").as_deref(), Some("*"));
    assert_eq!(weight("Tiny(2)"), None);
    let mut rng = fastrand::Rng::with_seed(17);
    let mut pool: Vec<_> = ["0", "*", "*2", "↑", "⇑", "⇓*", "↑4", "↓3"].map(String::from).into();
    for _ in 0..150 {
        let [a, b, c, d] = [(); 4].map(|()| pool[rng.usize(..pool.len().min(24))].clone());
        let game = format!("{{{a},{b}|{c}}}");
        let parts = format!("({}) + ({})", weight(&game).unwrap(), weight(&d).unwrap());
        assert_eq!(weight(&format!("{game} + {d}")), Some(canonical(&parts)), "{game} + {d}");
        pool.push(game);
    }
}
