use crate::support::*;
use math::*;
use thermograph::*;

fn chain(depth: usize) -> String {
    let opening: String = (1..=depth).rev().map(|level| format!("{{{}|", level * level)).collect();
    format!("{opening}0{}", "}".repeat(depth))
}

#[test]
fn what_users_bring_is_inside_the_limits() {
    let fights =
        |sign: i64| (1..=1000).map(move |i| format!("{{{}|{}}}", sign * 5000 + i, sign * 3000 - i));
    let [left, right] = [1, -1].map(|sign| fights(sign).collect::<Vec<_>>().join(","));
    let wide = format!("{{{left}|{right}}}").replace("{-4", "{-1");
    let long = "{1234567890123456789012345|-1/1234567890123456789012345}";
    for text in [&chain(200), &chain(300), &wide, long, "*30+*17", "↑1000", "1000000×{4|0}"] {
        let mut store = Store::new();
        let game = value(&mut store, text);
        let walls = store.thermograph(game).unwrap();
        assert_eq!(walls.stop(Player::Left), *store.stop(game, Player::Left));
        let printed = store.text(game, Style::Plain).unwrap();
        assert_eq!(value(&mut store, &printed), game);
    }
}

#[test]
fn each_limit_is_reached_and_is_named_one_step_past_it() {
    let names = |depth: usize| {
        let steps: String = (1..=depth).map(|i| format!("A{i} = {{{i}|A{}}};", i - 1)).collect();
        format!("A0 = 0; {steps}")
    };
    let halved = |times: usize| (0..times).fold(Number::ONE, |it, _| it.half());
    let strip = |length: usize| format!("Domineering(\"{}\")", ".".repeat(length));
    // A path along two sides of a box has the box's extent, and is quick to solve.
    let corner = |rows: usize, columns: usize| {
        let arm = format!("|.{}", "#".repeat(columns - 1)).repeat(rows - 1);
        format!("Domineering(\"{}{arm}\")", ".".repeat(columns))
    };
    type TextOfSize<'a> = &'a dyn Fn(usize) -> String;
    let limits: [(TextOfSize, usize, Limit); 18] = [
        (&|n| " ".repeat(n - 1) + "1", 2_000_000, Limit::Input),
        (&chain, 300, Limit::Nesting),
        (&|n| format!("1{}0|0", "|".repeat(n)), 20, Limit::Bars),
        (&|n| format!("1{}0", "|".repeat(n)), 20, Limit::Bars),
        (&names, 1024, Limit::Depth),
        (&|n| format!("1:{}", n - 1), 1024, Limit::Depth),
        (&|n| "9".repeat(n), 500, Limit::Digits),
        (&|n| format!("1/{}", "9".repeat(n)), 500, Limit::Digits),
        (&|n| format!("{} + {n}", "9".repeat(500)), 0, Limit::Digits),
        (&|n| format!("*{n}"), 1023, Limit::Nimber),
        (&|n| format!("↓{n}"), 1000, Limit::Ups),
        (&|n| format!("↑[{n}]"), 100, Limit::Uptimal),
        (&|n| format!("{n}×±1"), 1_000_000, Limit::Multiple),
        (&|n| format!("overheat({}, 1, 0)", halved(n)), 128, Limit::Halvings),
        (&|n| format!("cool({}, -1/2)", halved(n)), 128, Limit::Halvings),
        (&strip, 40, Limit::Grid),
        (&|n| corner(10, n), 11, Limit::Region),
        (&|n| corner(n, 40), 2, Limit::Region),
    ];
    for (text, most, limit) in limits {
        let mut store = Store::new();
        let game =
            try_value(&mut store, &text(most)).unwrap_or_else(|it| panic!("{limit:?}: {it}"));
        store.thermograph(game).unwrap();
        assert_eq!(error(&text(most + 1)).kind(), ErrorKind::Limit(limit));
    }
    let below_zero = |times| {
        let mut store = Store::new();
        let game = store.number(&halved(times)).unwrap();
        store
            .thermograph_under(game, theory::Convention::BelowZero)
            .map(|walls| walls.temperature.clone())
    };
    assert_eq!(below_zero(128), Ok(-halved(128)));
    assert!(
        below_zero(129).unwrap_err().to_string().contains("denominator is past the limit of 2^128")
    );
    let compared = |n| notation::Chain::read(&vec!["1"; n].join("="), &mut Store::new()).err();
    assert_eq!(compared(100), None);
    assert_eq!(compared(101).unwrap().kind(), ErrorKind::Limit(Limit::Compared));
}

#[test]
fn a_limit_is_named_however_it_is_passed() {
    let names: String = (0..5000).map(|i| format!("A{} = {{{}|A{i}}};", i + 1, i + 1)).collect();
    let grid = |side: usize| format!("Domineering(\"{}\")", vec![".".repeat(side); side].join("|"));
    for (text, limit) in [
        ("∫".repeat(100_000) + "1", Limit::Nesting),
        ("1:".repeat(100_000) + "1", Limit::Depth),
        ("*:1000000".into(), Limit::Depth),
        ("-".repeat(100_000) + "1", Limit::Nesting),
        ("(".repeat(100_000), Limit::Nesting),
        ("2×".repeat(100_000) + "1", Limit::Nesting),
        (format!("A0 = 0; {names}"), Limit::Depth),
        (format!("±1{}", ".Freeze".repeat(5000)), Limit::Depth),
        (format!("{0}×{0}", "9".repeat(300)), Limit::Digits),
        ("↑1000+↑".into(), Limit::Ups),
        (grid(12), Limit::Region),
    ] {
        assert_eq!(error(&text).kind(), ErrorKind::Limit(limit));
    }
}

#[test]
fn lists_too_long_for_a_page_are_refused() {
    let mut store = Store::new();
    let mut options = |count: usize| {
        let mut wide =
            Position::read(&format!("{}0|0", "1,".repeat(count - 1)), &mut store).unwrap();
        wide.moves(wide.root(), Player::Left, &mut store).map(|it| it.len()).map_err(|it| it.kind())
    };
    assert_eq!(
        [10_000, 10_001].map(&mut options),
        [Ok(10_000), Err(ErrorKind::Limit(Limit::Moves))]
    );
    let terms =
        |count| Position::read(&"±1".repeat(count), &mut store).unwrap().terms().map(|it| it.len());
    assert_eq!([2000, 2001].map(terms), [Ok(2000), Err(Limit::Terms)]);
}

#[test]
fn a_spent_allowance_leaves_the_store_sound() {
    let mut store = Store::new();
    let hopeless = format!("Domineering(\"{}\")", ["........"; 8].join("|"));
    assert_eq!(store.attempt(1, |store| try_value(store, &hopeless)), Ok(None));
    assert_eq!(value(&mut store, "Domineering(\"...|...|...\")"), value(&mut store, "±1"));
    store.set_budget(0);
    assert_eq!(try_value(&mut store, "{3|2}").unwrap_err().kind(), ErrorKind::Limit(Limit::Work));
}
