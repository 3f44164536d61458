use crate::support::*;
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
fn each_limit_is_named_when_it_is_passed() {
    let names: String = (0..5000).map(|i| format!("A{} = {{{}|A{i}}};", i + 1, i + 1)).collect();
    let grid = |side: usize| format!("Domineering(\"{}\")", vec![".".repeat(side); side].join("|"));
    for (text, limit) in [
        (" ".repeat(2_000_001), Limit::Input),
        (chain(301), Limit::Nesting),
        ("-".repeat(100_000) + "1", Limit::Nesting),
        ("(".repeat(100_000), Limit::Nesting),
        ("2×".repeat(100_000) + "1", Limit::Nesting),
        (format!("1{}0|0", "|".repeat(21)), Limit::Bars),
        (format!("A0 = 0; {names}"), Limit::Depth),
        (format!("±1{}", ".Freeze".repeat(5000)), Limit::Depth),
        ("9".repeat(501), Limit::Digits),
        (format!("{0}×{0}", "9".repeat(300)), Limit::Digits),
        ("*1024".into(), Limit::Nimber),
        ("↑1000+↑".into(), Limit::Ups),
        ("1000001×±1".into(), Limit::Multiple),
        (grid(41), Limit::Grid),
        (grid(12), Limit::Region),
    ] {
        assert_eq!(error(&text).kind(), ErrorKind::Limit(limit));
    }
}

#[test]
fn lists_too_long_for_a_page_are_refused() {
    let mut store = Store::new();
    let mut wide = Position::read(&format!("{}0|0", "1,".repeat(10_000)), &mut store).unwrap();
    let error = wide.moves(wide.root(), Player::Left, &mut store).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit(Limit::Moves));
    assert_eq!(Position::read(&"±1".repeat(2001), &mut store).unwrap().terms(), Err(Limit::Terms));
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
