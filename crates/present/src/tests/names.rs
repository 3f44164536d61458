//! A position that has a name is labelled with what the name stands for.

use super::support::{HYPERACTIVE_KO, WORDING, ask, texts, tree_of, walls_of};
use crate::Size;
use crate::figures::{self, WallsOptions};
use crate::words::{comparison, move_label};
use api::{BoardQuestion, ComparisonQuestion, OutlineQuestion};
use math::Player;

#[test]
fn a_position_its_pin_and_its_region_have_name_and_value() {
    for (position, label) in [
        ("A={4|0}; A", "A = {4 | 0}"),
        ("Δ={4|0}+1; Δ", "Δ = {4 | 0} + 1"),
        ("A={4|0}; -A", "{0 | −4}"),
        ("K=ko(1,0); K", "K = ko(1, 0)"),
        (HYPERACTIVE_KO, "A = {15 | B}"),
        ("A={15|B}; B={A|3}; -A", "−A = {−B | −15}"),
    ] {
        assert_eq!(ask(position, BoardQuestion).regions[0].label, label);
        assert_eq!(tree_of(position).nodes[0].label, label);
        let pins = vec![ask(position, OutlineQuestion::default())];
        let options = WallsOptions { pins, ..WallsOptions::new(Size::PRINT) };
        let scene = figures::walls(&walls_of("{9|-9}"), &options, WORDING);
        assert!(texts(&scene).contains(&label), "{position}: {:?}", texts(&scene));
    }
}

#[test]
fn a_ko_and_its_options_are_more_than_names() {
    assert_eq!(move_label(walls_of(HYPERACTIVE_KO).label()), "A = {15 | B}");
    assert_eq!(move_label(&walls_of(HYPERACTIVE_KO).options.right[0].label), "B = {A | C}");
}

#[test]
fn a_comparison_speaks_of_names_and_draws_their_values() {
    let compared = ask("A={4|0}; B={2|-6}; A > B", ComparisonQuestion::default());
    assert!(comparison::relation(&compared, 0).starts_with("A is"));
    let sides = compared.outlines_of_pair(0).unwrap();
    let scene = figures::comparison(sides, Size::PRINT, &figures::comparison_top(sides), WORDING);
    assert!(texts(&scene).contains(&"A = {4 | 0}") && texts(&scene).contains(&"B = {2 | −6}"));
}

#[test]
fn the_trees_own_letters_keep_off_the_readers_names() {
    let tree = tree_of("A={9|-7}; {A, 3×±1 | 3×±1}");
    let scene = figures::tree(&tree, Size::PRINT, Player::Left, WORDING);
    for caption in ["A: mean 1", "B: mean 0", "as B"] {
        assert!(texts(&scene).contains(&caption), "{:?}", texts(&scene));
    }
}
