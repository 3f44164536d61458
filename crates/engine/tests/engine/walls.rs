use crate::naive::{Naive, UNIT, import};
use crate::support::*;
use math::{Number, Player};
use std::cmp::Ordering;
use theory::{Outcome, Thermograph};
use thermograph::{Position, Store};

fn corners(thermograph: &Thermograph, player: Player) -> String {
    let corners = thermograph.corners(player);
    corners.iter().map(|it| format!("{}:{}", it.tax, it.value)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_cases_hold() {
    for row in rows(include_str!("cases/walls.tsv")) {
        let mut store = Store::new();
        let mut position = Position::read(row[0], &mut store).unwrap();
        let as_parts = position.thermograph(position.root(), &mut store).unwrap();
        let game = value(&mut store, row[0]);
        let found = store.thermograph(game).unwrap();
        assert_eq!(as_parts, found, "{}", row[0]);
        let (left, right) = (found.stop(Player::Left), found.stop(Player::Right));
        let figures = [&left, &right, &found.mean, &found.temperature].map(Number::to_string);
        assert_eq!(figures, row[1..5], "{}", row[0]);
        assert_eq!(Player::BOTH.map(|player| corners(&found, player)), row[5..], "{}", row[0]);
    }
}

#[test]
fn values_and_walls_agree_with_the_definitions() {
    let (mut store, mut naive) = (Store::new(), Naive::default());
    for tree in trees(1, 240, 3, 2) {
        let (game, form) = (value(&mut store, &tree.to_string()), naive.tree(&tree));
        let simplified = import(&mut naive, &mut store, game);
        assert!(naive.equal(form, simplified), "{tree}");
        let (ours, theirs) = (store.thermograph(game).unwrap(), naive.walls(form));
        assert_eq!(ours.temperature, fraction(theirs.temperature, UNIT), "{tree}");
        for tax in (0..theirs.left.len()).step_by(7) {
            let at = |player| ours.walls[player].at(&fraction(tax as i64, UNIT));
            let expected = [theirs.left[tax], theirs.right[tax]].map(|it| fraction(it, UNIT));
            assert_eq!(Player::BOTH.map(at), expected, "{tree} at {tax}/{UNIT}");
        }
    }
}

#[test]
fn order_outcome_and_sums_agree_with_the_definitions() {
    let (mut store, mut naive) = (Store::new(), Naive::default());
    let trees = trees(2, 300, 3, 2);
    let zero = naive.number(0);
    // Trees six apart have the same spread, and so are often close.
    for (index, (a, b)) in trees.iter().zip(&trees[6..]).enumerate() {
        let (x, y) = (value(&mut store, &a.to_string()), value(&mut store, &b.to_string()));
        let (p, q) = (naive.tree(a), naive.tree(b));
        let order = match (naive.le(p, q), naive.le(q, p)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        };
        assert_eq!(store.compare(x, y).unwrap(), order, "{a} against {b}");
        let outcome = match (naive.le(zero, p), naive.le(p, zero)) {
            (true, true) => Outcome::Second,
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (false, false) => Outcome::First,
        };
        assert_eq!(store.outcome(x), outcome, "{a}");
        if index % 6 < 3 {
            let sum = store.sum(x, y).unwrap();
            let (ours, theirs) = (import(&mut naive, &mut store, sum), naive.sum(p, q));
            assert!(naive.equal(ours, theirs), "{a} + {b}");
        }
    }
}

#[test]
fn packed_infinitesimals_add_as_their_options_do() {
    let (mut store, mut naive) = (Store::new(), Naive::default());
    let texts = ["*", "*2", "*3", "↑", "↑*", "↑*2", "⇑", "⇑*", "↓", "↓*", "↓3*2", "1/2↑"];
    for (a, b) in texts.iter().flat_map(|a| texts.map(|b| (a, b))) {
        let games = [*a, b, &format!("{a} + {b}")].map(|text| value(&mut store, text));
        let [p, q, sum] = games.map(|game| import(&mut naive, &mut store, game));
        let expected = naive.sum(p, q);
        assert!(naive.equal(sum, expected), "{a} + {b}");
        let [left, right] = Player::BOTH.map(|player| store.options(games[2], player));
        assert!(left.is_empty() || store.game(&left, &right) == Ok(games[2]), "{a} + {b}");
    }
}

#[test]
fn negation_mirrors_translation_shifts_and_means_add() {
    let mut store = Store::new();
    for pair in trees(3, 400, 3, 3).chunks(2) {
        let (a, b) = (&pair[0], &pair[1]);
        let texts = [
            format!("{a}"),
            format!("-{a}"),
            format!("{a}+1/3"),
            format!("{b}"),
            format!("{a}+{b}"),
        ];
        let [own, negated, shifted, other, sum] = texts.map(|text| {
            let game = value(&mut store, &text);
            store.thermograph(game).unwrap()
        });
        assert_eq!(sum.mean, &own.mean + &other.mean, "{a} + {b}");
        assert!(sum.temperature <= own.temperature.clone().max(other.temperature.clone()));
        assert_eq!([&negated.temperature, &shifted.temperature], [&own.temperature; 2], "{a}");
        for (tax, player) in taxes().flat_map(|tax| Player::BOTH.map(|it| (tax.clone(), it))) {
            let wall = own.walls[player].at(&tax);
            assert_eq!(negated.walls[player.opponent()].at(&tax), -&wall, "{a}");
            assert_eq!(shifted.walls[player].at(&tax), wall + fraction(1, 3), "{a}");
        }
    }
}

#[test]
fn equal_values_have_one_id_and_equal_walls() {
    let mut store = Store::new();
    for pair in trees(4, 200, 2, 3).chunks(2) {
        let (a, b) = (&pair[0], &pair[1]);
        let disguised = format!("{b} + {a} + 1/3 - {b} - 1/3");
        let mut position = Position::read(&disguised, &mut store).unwrap();
        let walls = position.thermograph(position.root(), &mut store).unwrap();
        let game = value(&mut store, &a.to_string());
        assert_eq!(value(&mut store, &disguised), game, "{disguised}");
        assert_eq!(walls, store.thermograph(game).unwrap(), "{disguised}");
    }
}

#[test]
fn rational_leaves_follow_the_simplicity_theorem() {
    for (text, expected) in [
        ("{1/3|1/2}", "3/8"),
        ("{1/3|}", "1"),
        ("{1/3|1/3}", "1/3*"),
        ("{1/3*|1/3*}", "1/3"),
        ("{-1/3*|-1/3*}", "-1/3"),
        ("{1*|2}", "1"),
        ("{-3|-2*}", "-2"),
        ("{1000000|0}+{1000000|0}", "1000000"),
    ] {
        assert_eq!(canonical(text), expected, "{text}");
    }
}

#[test]
fn walls_below_zero_tell_fractions_and_infinitesimals_apart() {
    let mut store = Store::new();
    for (text, temperature, left, right) in [
        ("{0|1/2}", "-1/4", "-1:1 -1/4:1/4", "-1:0 -1/2:0 -1/4:1/4"),
        ("*", "0", "-1:1 0:0", "-1:-1 0:0"),
        ("↑", "0", "-1:1 0:0", "-1:0 0:0"),
        ("3", "-1", "-1:3", "-1:3"),
    ] {
        let game = value(&mut store, text);
        let found = store.thermograph_under(game, theory::Convention::BelowZero).unwrap();
        assert_eq!(found.temperature, number(temperature), "{text}");
        assert_eq!(Player::BOTH.map(|player| corners(&found, player)), [left, right], "{text}");
    }
    let third = value(&mut store, "{1|1/3}");
    assert!(
        store
            .thermograph_under(third, theory::Convention::BelowZero)
            .unwrap_err()
            .to_string()
            .contains("1/3")
    );
    for tree in trees(5, 200, 3, 2) {
        let game = value(&mut store, &tree.to_string());
        let (usual, longer) = (
            store.thermograph(game).unwrap(),
            store.thermograph_under(game, theory::Convention::BelowZero).unwrap(),
        );
        for tax in taxes() {
            assert_eq!(usual.walls.left.at(&tax), longer.walls.left.at(&tax), "{tree}");
            assert_eq!(usual.walls.right.at(&tax), longer.walls.right.at(&tax), "{tree}");
        }
    }
}
