//! Values and walls, against the cases, the naive implementation and the laws of the theory.

use crate::naive::{Naive, UNIT, import};
use crate::support::{SPREADS, canonical, fraction, message, number, rows, taxes};
use crate::support::{tree_pairs, trees, value, wall_text};
use math::{Number, Player};
use std::cmp::Ordering;
use std::rc::Rc;
use theory::{Convention, Outcome, Thermograph};
use thermograph::{Position, Store};

fn thermograph_of_value(store: &mut Store, text: &str) -> Rc<Thermograph> {
    let game = value(store, text);
    store.thermograph(game).unwrap()
}

/// For a sum, this comes from its parts and not from its value.
fn thermograph_as_written(store: &mut Store, text: &str) -> Rc<Thermograph> {
    let mut position = Position::read(text, store).unwrap();
    position.thermograph(position.root(), store).unwrap()
}

#[test]
fn the_cases_hold() {
    for row in rows(include_str!("cases/walls.tsv")) {
        let text = row[0];
        let mut store = Store::new();
        let as_written = thermograph_as_written(&mut store, text);
        let found = thermograph_of_value(&mut store, text);
        assert_eq!(as_written, found, "{text}");
        let left_stop = found.stop(Player::Left);
        let right_stop = found.stop(Player::Right);
        let figures = [&left_stop, &right_stop, &found.mean, &found.temperature];
        assert_eq!(figures.map(Number::to_string), row[1..5], "{text}");
        assert_eq!(Player::BOTH.map(|player| wall_text(&found, player)), row[5..], "{text}");
    }
}

#[test]
fn values_and_walls_agree_with_the_definitions() {
    let mut store = Store::new();
    let mut naive = Naive::default();
    for tree in trees(1, 240, 3, 2) {
        let game = value(&mut store, &tree.to_string());
        let form = naive.tree(&tree);
        let simplified = import(&mut naive, &mut store, game);
        assert!(naive.equal(form, simplified), "{tree}");

        let found = store.thermograph(game).unwrap();
        let expected = naive.walls(form);
        assert_eq!(found.temperature, fraction(expected.temperature, UNIT), "{tree}");
        for sample in (0..expected.left.len()).step_by(7) {
            let tax = fraction(sample as i64, UNIT);
            for player in Player::BOTH {
                let wall = fraction(player.pick(&expected.left, &expected.right)[sample], UNIT);
                assert_eq!(found.walls[player].at(&tax), wall, "{tree} at {tax}");
            }
        }
    }
}

#[test]
fn order_outcome_and_sums_agree_with_the_definitions() {
    let mut store = Store::new();
    let mut naive = Naive::default();
    let trees = trees(2, 300, 3, 2);
    let zero = naive.number(0);
    // Trees with the same spread are often close.
    for (index, (first, second)) in trees.iter().zip(&trees[SPREADS..]).enumerate() {
        let first_game = value(&mut store, &first.to_string());
        let second_game = value(&mut store, &second.to_string());
        let first_form = naive.tree(first);
        let second_form = naive.tree(second);

        let is_at_most = naive.is_at_most(first_form, second_form);
        let is_at_least = naive.is_at_most(second_form, first_form);
        let order = match (is_at_most, is_at_least) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        };
        assert_eq!(store.compare(first_game, second_game), Ok(order), "{first} against {second}");

        let left_wins_second = naive.is_at_most(zero, first_form);
        let right_wins_second = naive.is_at_most(first_form, zero);
        let outcome = match (left_wins_second, right_wins_second) {
            (true, true) => Outcome::Second,
            (true, false) => Outcome::Left,
            (false, true) => Outcome::Right,
            (false, false) => Outcome::First,
        };
        assert_eq!(store.outcome(first_game), outcome, "{first}");

        let has_small_spread = index % SPREADS < 3;
        if has_small_spread {
            let sum = store.sum(first_game, second_game).unwrap();
            let found = import(&mut naive, &mut store, sum);
            let expected = naive.sum(first_form, second_form);
            assert!(naive.equal(found, expected), "{first} + {second}");
        }
    }
}

#[test]
fn packed_infinitesimals_add_as_their_options_do() {
    let mut store = Store::new();
    let mut naive = Naive::default();
    let texts = ["*", "*2", "*3", "↑", "↑*", "↑*2", "⇑", "⇑*", "↓", "↓*", "↓3*2", "1/2↑"];
    for first in texts {
        for second in texts {
            let text = format!("{first} + {second}");
            let first_game = value(&mut store, first);
            let second_game = value(&mut store, second);
            let sum = value(&mut store, &text);

            let first_form = import(&mut naive, &mut store, first_game);
            let second_form = import(&mut naive, &mut store, second_game);
            let found = import(&mut naive, &mut store, sum);
            let expected = naive.sum(first_form, second_form);
            assert!(naive.equal(found, expected), "{text}");

            let left = store.options(sum, Player::Left);
            let right = store.options(sum, Player::Right);
            assert!(left.is_empty() || store.game(&left, &right) == Ok(sum), "{text}");
        }
    }
}

#[test]
fn negation_mirrors_translation_shifts_and_means_add() {
    let mut store = Store::new();
    for (tree, other_tree) in tree_pairs(3, 400, 3, 3) {
        let own = thermograph_of_value(&mut store, &tree.to_string());
        let negated = thermograph_of_value(&mut store, &format!("-{tree}"));
        let shifted = thermograph_of_value(&mut store, &format!("{tree}+1/3"));
        let other = thermograph_of_value(&mut store, &other_tree.to_string());
        let sum = thermograph_of_value(&mut store, &format!("{tree}+{other_tree}"));
        assert_eq!(sum.mean, &own.mean + &other.mean, "{tree} + {other_tree}");
        assert!(sum.temperature <= own.temperature.clone().max(other.temperature.clone()));
        assert_eq!(negated.temperature, own.temperature, "{tree}");
        assert_eq!(shifted.temperature, own.temperature, "{tree}");
        for tax in taxes() {
            for player in Player::BOTH {
                let wall = own.walls[player].at(&tax);
                assert_eq!(negated.walls[player.opponent()].at(&tax), -&wall, "{tree}");
                assert_eq!(shifted.walls[player].at(&tax), wall + fraction(1, 3), "{tree}");
            }
        }
    }
}

#[test]
fn equal_values_have_one_id_and_equal_walls() {
    let mut store = Store::new();
    for (tree, cancelled) in tree_pairs(4, 200, 2, 3) {
        let disguised = format!("{cancelled} + {tree} + 1/3 - {cancelled} - 1/3");
        let as_written = thermograph_as_written(&mut store, &disguised);
        let game = value(&mut store, &tree.to_string());
        assert_eq!(value(&mut store, &disguised), game, "{disguised}");
        assert_eq!(as_written, store.thermograph(game).unwrap(), "{disguised}");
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
    for (text, temperature, left_wall, right_wall) in [
        ("{0|1/2}", "-1/4", "-1:1 -1/4:1/4", "-1:0 -1/2:0 -1/4:1/4"),
        ("*", "0", "-1:1 0:0", "-1:-1 0:0"),
        ("↑", "0", "-1:1 0:0", "-1:0 0:0"),
        ("3", "-1", "-1:3", "-1:3"),
    ] {
        let game = value(&mut store, text);
        let found = store.thermograph_under(game, Convention::BelowZero).unwrap();
        assert_eq!(found.temperature, number(temperature), "{text}");
        assert_eq!(wall_text(&found, Player::Left), left_wall, "{text}");
        assert_eq!(wall_text(&found, Player::Right), right_wall, "{text}");
    }
}

#[test]
fn walls_below_zero_need_dyadic_numbers() {
    let mut store = Store::new();
    let game = value(&mut store, "{1|1/3}");
    let error = store.thermograph_under(game, Convention::BelowZero).unwrap_err();
    assert!(message(&error).contains("1/3"));
}

#[test]
fn walls_below_zero_are_the_usual_ones_from_zero_up() {
    let mut store = Store::new();
    for tree in trees(5, 200, 3, 2) {
        let game = value(&mut store, &tree.to_string());
        let usual = store.thermograph(game).unwrap();
        let longer = store.thermograph_under(game, Convention::BelowZero).unwrap();
        for tax in taxes() {
            assert_eq!(usual.walls.left.at(&tax), longer.walls.left.at(&tax), "{tree}");
            assert_eq!(usual.walls.right.at(&tax), longer.walls.right.at(&tax), "{tree}");
        }
    }
}
