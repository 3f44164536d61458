//! The walls of a position, in each form and focus.

use crate::support::{ask, number, sum_of_fights};
use api::{BoardQuestion, Focus, OptionFate, Walls, WallsQuestion};
use math::Player;
use present::words::{focus_remark, move_label};
use theory::Outcome;

fn walls(position: &str) -> Walls {
    ask(position, WallsQuestion::default())
}

fn walls_in(position: &str, focus: Focus) -> Walls {
    ask(position, WallsQuestion::without_tree(focus))
}

#[test]
fn the_summary_tells_a_canonical_form_from_another() {
    for (text, is_canonical) in
        [("{14|6}, 7 || 0|-4", true), ("{3,1|0}", false), ("{0|1}", false), ("1/2*", true)]
    {
        assert_eq!(walls(text).summary.is_canonical, is_canonical, "{text}");
    }
}

#[test]
fn the_slider_reads_moves_and_lines_off_the_answer() {
    let walls = walls("{5|{4|0}}");
    let right = walls.at_tax(Player::Right, &number("1/2"));
    let line: Vec<_> = right.line.into_iter().map(move_label).collect();
    assert_eq!(right.value, 4.into());
    assert_eq!(right.best, [0]);
    assert_eq!(line, ["{4 | 0}", "4"]);

    let left = walls.at_tax(Player::Left, &number("3/2"));
    let right = walls.at_tax(Player::Right, &number("3/2"));
    assert!(left.best.is_empty() && right.best == [0] && right.line.is_empty());
}

#[test]
fn both_forms_have_the_same_walls() {
    let text = "{6, 5|{4|{9|1}}}";
    let written = walls(text);
    let canonical = walls_in(text, Focus { canonical: true, ..Focus::default() });
    assert_eq!(written.thermograph, canonical.thermograph);
    assert_eq!(written.hidden_numbers, [("{4 | {9 | 1}}".into(), 5.into())]);
    assert_eq!(written.options.left[1].fate, Some(OptionFate::Dominated(0)));
    assert_eq!(move_label(canonical.label()), "{6 | 5}");
}

#[test]
fn what_cannot_be_done_is_said() {
    let path = vec![(Player::Right, 0), (Player::Left, 7)];
    let lost = walls_in("{6|{5|0}}", Focus { path, ..Focus::default() });
    assert_eq!(move_label(lost.label()), "{5 | 0}");
    assert_eq!(focus_remark(&lost.remark.unwrap()), "Left has no option number 8 here.");

    let third = walls_in("{1|1/3}", Focus { below_zero: true, ..Focus::default() });
    assert!(!third.below_zero && focus_remark(&third.remark.unwrap()).contains("1/3"));
}

#[test]
fn the_walls_of_a_large_sum_do_not_wait_for_its_canonical_form() {
    let sum = sum_of_fights(16);
    let walls = walls(&sum);
    assert!(walls.summary.canonical.is_none() && walls.pruned);
    assert_eq!(walls.thermograph.mean, ask(&sum, BoardQuestion).account.mean);
    assert!(walls.thermograph.stop(Player::Right).is_positive());
    assert_eq!(walls.summary.outcome, Some(Outcome::Left));
}
