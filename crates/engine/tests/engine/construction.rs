//! How walls arise from those of the options: contributions, bends, verdicts and lines of play.

use crate::support::{fraction, number, taxes, tree_pairs, trees, value};
use math::{Number, Piecewise, Player, Sides};
use std::collections::BTreeSet;
use theory::{Construction, Fate, Scaffold, Thermograph, Verdict};
use thermograph::{Position, Store};

/// A position's walls, its options' walls, and how the former arise from the latter.
struct Example {
    text: String,
    parent: Thermograph,
    options: Sides<Vec<Thermograph>>,
    construction: Construction,
}

/// There is none for a position that has no construction, such as a number.
fn example(text: &str, store: &mut Store) -> Option<Example> {
    let mut position = Position::read(text, store).unwrap();
    let root = position.root();
    let parent = Thermograph::clone(&position.thermograph(root, store).unwrap());
    let mut options = Sides::<Vec<Thermograph>>::default();
    for player in Player::BOTH {
        for played in position.moves(root, player, store).unwrap() {
            let option = position.thermograph(played.to, store).unwrap();
            options[player].push(Thermograph::clone(&option));
        }
    }
    let construction = Construction::new(&parent, Sides::new(|player| options[player].as_slice()))?;
    Some(Example { text: text.into(), parent, options, construction })
}

fn random_examples() -> Vec<Example> {
    let mut texts: Vec<_> = trees(8, 300, 3, 4).iter().map(ToString::to_string).collect();
    for (first, second) in tree_pairs(9, 120, 2, 2) {
        texts.push(format!("{first} - {second}"));
    }
    // A bend of both kinds needs two options that tie on a stretch, which chance seldom gives.
    texts.push("{10, {30 | 9, {10|6}} | -20}".into());
    let mut store = Store::new();
    let examples: Vec<_> = texts.iter().filter_map(|text| example(text, &mut store)).collect();
    assert!(examples.len() > 250);
    examples
}

#[test]
fn contributions_envelop_the_wall_and_their_ranges_cover_it() {
    for Example { text, parent, options, construction } in random_examples() {
        for player in Player::BOTH {
            let contributions = &construction.scaffolds[player].contributions;
            let corners = parent.corners(player).into_iter().map(|corner| corner.tax);
            for tax in taxes().chain(corners).filter(|tax| *tax <= parent.temperature) {
                let wall = parent.walls[player].at(&tax);
                let mut is_covered = false;
                for (contribution, option) in contributions.iter().zip(&options[player]) {
                    let taxed = option.walls[player.opponent()].at(&tax) - player.gain(&tax);
                    assert_eq!(contribution.line.at(&tax), taxed, "{text}");
                    assert!(player.compare(&taxed, &wall).is_le(), "{text}");
                    let is_best =
                        contribution.best.iter().any(|range| range.from <= tax && tax <= range.to);
                    assert_eq!(is_best, taxed == wall, "{text} at {tax}");
                    is_covered |= is_best;
                }
                assert!(is_covered, "{text} at {tax}");
            }
        }
    }
}

#[test]
fn every_bend_is_labelled_rightly() {
    let nudge = fraction(1, 4096);
    let mut kinds_of_bend = BTreeSet::new();
    for Example { text, parent, construction, .. } in random_examples() {
        for player in Player::BOTH {
            let Scaffold { bends, contributions, .. } = &construction.scaffolds[player];
            assert_eq!(bends.len(), parent.corners(player).len().saturating_sub(2), "{text}");
            for bend in bends {
                let just_below = &bend.tax - &nudge;
                let just_above = &bend.tax + &nudge;
                let line = |option: usize| -> &Piecewise { &contributions[option].line };
                let is_best = |option, tax| line(option).at(tax) == parent.walls[player].at(tax);
                let is_bent = |option| {
                    let middle = line(option).at(&bend.tax);
                    line(option).at(&just_below) + line(option).at(&just_above) != &middle + &middle
                };
                assert!(is_best(bend.below, &just_below), "{text}");
                assert!(is_best(bend.above, &just_above), "{text}");
                let stays_best = is_best(bend.below, &just_above);
                assert_eq!(bend.is_handover(), !stays_best, "{text} at {}", bend.tax);
                assert_eq!(bend.inherited.is_some(), is_bent(bend.below) || is_bent(bend.above));
                assert!(bend.inherited.is_none_or(is_bent), "{text}");
                kinds_of_bend.insert((bend.is_handover(), bend.inherited.is_some()));
            }
        }
    }
    assert_eq!(kinds_of_bend.len(), 3, "a kind of bend was never tested");
}

#[test]
fn verdicts_and_colours_match_the_worked_examples() {
    let mut store = Store::new();
    for (text, verdict, left_colour, right_colour) in [
        ("{5|{4|0}}", Verdict::Sente(Player::Right), "1", "2"),
        ("{{0|-4}|-5}", Verdict::Sente(Player::Left), "2", "1"),
        ("{4|{-4|-20}}", Verdict::Ambiguous(Player::Right), "8", "8"),
        ("{{10|2}|{0|-8}}", Verdict::Gote, "5", "5"),
    ] {
        let construction = example(text, &mut store).unwrap().construction;
        assert_eq!(construction.verdict, Some(verdict), "{text}");
        assert_eq!(construction.scaffolds.left.colour, number(left_colour), "{text}");
        assert_eq!(construction.scaffolds.right.colour, number(right_colour), "{text}");
    }
}

fn assert_lines_add_up_to_the_walls(text: &str, store: &mut Store) {
    let mut position = Position::read(text, store).unwrap();
    let root = position.root();
    let parent = position.thermograph(root, store).unwrap();
    for player in Player::BOTH {
        let lines = position.lines(root, player, store).unwrap();
        for tax in taxes() {
            let line = lines.iter().rfind(|line| line.from <= tax).unwrap();
            let unanswered_moves = Number::from(line.moves.len() as i64 % 2);
            let score = &line.rest - player.gain(&tax) * unanswered_moves;
            assert_eq!(score, parent.walls[player].at(&tax), "{text} at {tax}");
            let end = line.moves.last().map_or(root, |last| last.to);
            let rest = position.thermograph(end, store).unwrap();
            assert!(rest.temperature <= tax && rest.mean == line.rest, "{text} at {tax}");
        }
    }
}

#[test]
fn lines_of_play_add_up_to_the_wall() {
    let mut store = Store::new();
    for (first, second) in tree_pairs(10, 200, 3, 2) {
        assert_lines_add_up_to_the_walls(&first.to_string(), &mut store);
        assert_lines_add_up_to_the_walls(&format!("{first} + {second}"), &mut store);
    }
}

#[test]
fn options_learn_their_fates() {
    let mut store = Store::new();
    let one = value(&mut store, "1");
    let two = value(&mut store, "2");
    let game = value(&mut store, "{1, 2, 2 | 0}");
    let fates = store.fates(game, Player::Left, &[one, two, two]).unwrap();
    assert_eq!(fates, [Fate::Dominated(1), Fate::Kept, Fate::Repeats(1)]);

    let game = value(&mut store, "{2, {20|-1} | 0}");
    let reversible = value(&mut store, "{20|-1}");
    let fates = store.fates(game, Player::Left, &[two, reversible]).unwrap();
    assert_eq!(fates, [Fate::Kept, Fate::Reverses(value(&mut store, "-1"))]);
}
