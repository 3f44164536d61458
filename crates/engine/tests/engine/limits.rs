//! Each limit leaves room for what users bring, and is named when it is passed.

use crate::support::{error, message, try_value, value};
use diagnostics::Error;
use math::{Limit, Number, Player};
use theory::Convention;
use thermograph::Chain;
use thermograph::{Position, Store, Style};

/// `{9|{4|{1|0}}}`, and so on, to this `depth`.
fn nested_braces(depth: usize) -> String {
    let opening: String = (1..=depth).rev().map(|level| format!("{{{}|", level * level)).collect();
    format!("{opening}0{}", "}".repeat(depth))
}

/// A form of this `depth` in which each level has a name, so that its text does not nest.
fn nested_names(depth: usize) -> String {
    let mut text = String::from("A0 = 0; ");
    for level in 1..=depth {
        text += &format!("A{level} = {{{level}|A{}}};", level - 1);
    }
    text
}

/// A form with a thousand fights for options on each side.
fn wide_braces() -> String {
    let options = |left_stop: i64, right_stop: i64| {
        let fight = |index| format!("{{{}|{}}}", left_stop + index, right_stop - index);
        (1..=1000).map(fight).collect::<Vec<_>>().join(",")
    };
    format!("{{{}|{}}}", options(5000, 3000), options(-2000, -3000))
}

/// 1, halved so many `times`.
fn halved(times: usize) -> Number {
    (0..times).fold(Number::ONE, |number, _| number.half())
}

fn domineering_rectangle(rows: usize, columns: usize) -> String {
    format!("Domineering(\"{}\")", vec![".".repeat(columns); rows].join("|"))
}

/// A path along two sides of a box has the box's extent, and is quick to solve.
fn domineering_corner(rows: usize, columns: usize) -> String {
    let arm = format!("|.{}", "#".repeat(columns - 1)).repeat(rows - 1);
    format!("Domineering(\"{}{arm}\")", ".".repeat(columns))
}

#[test]
fn what_users_bring_is_inside_the_limits() {
    for text in [
        &nested_braces(200),
        &nested_braces(300),
        &wide_braces(),
        "{1234567890123456789012345|-1/1234567890123456789012345}",
        "*30+*17",
        "↑1000",
        "1000000×{4|0}",
    ] {
        let mut store = Store::new();
        let game = value(&mut store, text);
        let thermograph = store.thermograph(game).unwrap();
        assert_eq!(thermograph.stop(Player::Left), *store.stop(game, Player::Left));
        let printed = store.text(game, Style::Plain).unwrap();
        assert_eq!(value(&mut store, &printed), game);
    }
}

/// Checks that the text of size `most` has walls, and that the next size is refused for `limit`.
fn assert_limit(limit: Limit, most: usize, text_of_size: fn(usize) -> String) {
    let mut store = Store::new();
    let game = try_value(&mut store, &text_of_size(most))
        .unwrap_or_else(|error| panic!("{limit:?}: {error:?}"));
    store.thermograph(game).unwrap();
    assert_eq!(error(&text_of_size(most + 1)).limit(), Some(limit));
}

#[test]
fn each_limit_is_reached_and_is_named_just_past_it() {
    assert_limit(Limit::Input, 2_000_000, |bytes| " ".repeat(bytes - 1) + "1");
    assert_limit(Limit::Nesting, 300, nested_braces);
    assert_limit(Limit::Bars, 20, |bars| format!("1{}0|0", "|".repeat(bars)));
    assert_limit(Limit::Bars, 20, |bars| format!("1{}0", "|".repeat(bars)));
    assert_limit(Limit::Depth, 1024, nested_names);
    assert_limit(Limit::Depth, 1024, |depth| format!("1:{}", depth - 1));
    assert_limit(Limit::Digits, 500, |digits| "9".repeat(digits));
    assert_limit(Limit::Digits, 500, |digits| format!("1/{}", "9".repeat(digits)));
    assert_limit(Limit::Digits, 0, |added| format!("{} + {added}", "9".repeat(500)));
    assert_limit(Limit::Nimber, 1023, |nimber| format!("*{nimber}"));
    assert_limit(Limit::Ups, 1000, |downs| format!("↓{downs}"));
    assert_limit(Limit::Uptimal, 100, |order| format!("↑[{order}]"));
    assert_limit(Limit::Multiple, 1_000_000, |copies| format!("{copies}×±1"));
    assert_limit(Limit::Halvings, 128, |times| format!("overheat({}, 1, 0)", halved(times)));
    assert_limit(Limit::Halvings, 128, |times| format!("cool({}, -1/2)", halved(times)));
    assert_limit(Limit::Grid, 128, |length| format!("ToadsAndFrogs(Strip.Empty({length}))"));
    assert_limit(Limit::Grid, 128, |rows| format!("Clobber(\"{}\")", "xx|".repeat(rows)));
    assert_limit(Limit::Grid, 40, |rows| format!("Clobber(Grid.Empty({rows},40))"));
    assert_limit(Limit::Grid, 12, |rows| {
        format!("Clobber(\"{}\")", vec!["x".repeat(128); rows].join("|"))
    });
    assert_limit(Limit::GoSide, 40, |columns| format!("Go(\"{}\")", "x".repeat(columns)));
    assert_limit(Limit::Region, 61, |columns| domineering_rectangle(1, columns));
    assert_limit(Limit::Region, 11, |columns| domineering_corner(10, columns));
    assert_limit(Limit::Region, 2, |rows| domineering_corner(rows, 40));
}

fn temperature_below_zero(number: &Number) -> Result<Number, Error> {
    let mut store = Store::new();
    let game = store.number(number).unwrap();
    Ok(store.thermograph_under(game, Convention::BelowZero)?.temperature.clone())
}

#[test]
fn walls_below_zero_have_a_limit_on_the_denominator() {
    assert_eq!(temperature_below_zero(&halved(128)), Ok(-halved(128)));
    let error = temperature_below_zero(&halved(129)).unwrap_err();
    assert!(message(&error).contains("denominator is past the limit of 2^128"));
}

#[test]
fn a_chain_of_comparisons_has_a_limit() {
    let error_for = |sides| Chain::read(&vec!["1"; sides].join("="), &mut Store::new()).err();
    assert_eq!(error_for(100), None);
    assert_eq!(error_for(101).unwrap().limit(), Some(Limit::Compared));
}

#[test]
fn a_limit_is_named_however_it_is_passed() {
    for (text, limit) in [
        ("∫".repeat(100_000) + "1", Limit::Nesting),
        ("1:".repeat(100_000) + "1", Limit::Depth),
        ("*:1000000".into(), Limit::Depth),
        ("-".repeat(100_000) + "1", Limit::Nesting),
        ("(".repeat(100_000), Limit::Nesting),
        ("2×".repeat(100_000) + "1", Limit::Nesting),
        (nested_names(5000), Limit::Depth),
        (format!("±1{}", ".Freeze".repeat(5000)), Limit::Depth),
        (format!("{0}×{0}", "9".repeat(300)), Limit::Digits),
        ("↑1000+↑".into(), Limit::Ups),
        (domineering_rectangle(12, 12), Limit::Region),
        (domineering_rectangle(1, 128), Limit::Region),
        (domineering_rectangle(128, 2), Limit::Region),
    ] {
        assert_eq!(error(&text).limit(), Some(limit));
    }
}

#[test]
fn more_moves_than_a_page_can_list_are_refused() {
    let mut store = Store::new();
    let mut count_moves = |options: usize| {
        let text = format!("{}0|0", "1,".repeat(options - 1));
        let mut position = Position::read(&text, &mut store).unwrap();
        position.moves(position.root(), Player::Left, &mut store).map(|moves| moves.len())
    };
    assert_eq!(count_moves(10_000), Ok(10_000));
    assert_eq!(count_moves(10_001).unwrap_err().limit(), Some(Limit::Moves));
}

#[test]
fn more_terms_than_a_page_can_list_are_refused() {
    let mut store = Store::new();
    let mut count_terms = |switches: usize| {
        let position = Position::read(&"±1".repeat(switches), &mut store).unwrap();
        position.terms().map(|terms| terms.len())
    };
    assert_eq!(count_terms(2000), Ok(2000));
    assert_eq!(count_terms(2001), Err(Limit::Terms));
}

#[test]
fn a_spent_allowance_leaves_the_store_sound() {
    let mut store = Store::new();
    let hopeless = domineering_rectangle(8, 8);
    assert_eq!(store.attempt(1, |store| try_value(store, &hopeless)), Ok(None));
    assert_eq!(value(&mut store, "Domineering(\"...|...|...\")"), value(&mut store, "±1"));
    store.set_budget(0);
    assert_eq!(try_value(&mut store, "{3|2}").unwrap_err().limit(), Some(Limit::Work));
}
