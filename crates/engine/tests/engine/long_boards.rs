//! Strips, grids and graphs whose length is near that of one word of bits, or of two.

use crate::rulesets::{assert_moves_are_the_plain_ones, empty_diagram, plain_value};
use crate::support::{canonical, value};
use math::Player;
use rules::{Diagram, Rules};
use thermograph::Store;

const LENGTHS: [usize; 6] = [61, 62, 64, 125, 126, 128];

fn assert_agrees_with_plain_rules(diagram: &Diagram, store: &mut Store) {
    for player in Player::BOTH {
        assert_moves_are_the_plain_ones(diagram, player);
    }
    let game = value(store, &diagram.to_string());
    assert_eq!(game, plain_value(diagram, store), "{diagram}");
    let negative = store.diagram(&diagram.negative()).unwrap();
    assert_eq!(negative, store.negative(game).unwrap(), "{diagram}");
}

/// Each is one part, with a fight at both ends and few moves between them.
#[test]
fn one_long_part_agrees_with_its_plain_rules() {
    let mut store = Store::new();
    for (ruleset, start, middle, end) in [
        ("Amazons", "o.x", "x", "x..o"),
        ("Clobber", "oxo", "x", "xxo"),
        ("Konane", ".xo.o", ".", "x.xo."),
        ("NoGo", "..x", "x", "x.o."),
        ("TopplingDominoes", "lrel", ".", "rrle"),
    ] {
        for length in LENGTHS {
            let row = format!("{start}{}{end}", middle.repeat(length - start.len() - end.len()));
            let rules = Rules::named(ruleset).unwrap();
            assert_agrees_with_plain_rules(&rules.read(&row).unwrap(), &mut store);
            if ruleset != "TopplingDominoes" {
                let column: Vec<String> = row.chars().map(String::from).collect();
                assert_agrees_with_plain_rules(&rules.read(&column.join("|")).unwrap(), &mut store);
            }
        }
    }
}

#[test]
fn a_lone_toad_has_a_move_for_each_square_before_it() {
    for length in LENGTHS {
        let strip = format!("ToadsAndFrogs(\"t{}\")", ".".repeat(length - 1));
        assert_eq!(canonical(&strip), (length - 1).to_string());
    }
}

#[test]
fn the_far_corner_of_the_largest_grids_is_in_play() {
    let mut store = Store::new();
    for (rows, columns) in [(12, 128), (128, 12), (2, 64), (40, 40)] {
        let mut konane = empty_diagram("Konane", rows, columns);
        let mut domineering = empty_diagram("Domineering", rows, columns);
        assert_eq!((konane.grid.rows(), konane.grid.columns()), (rows, columns));
        for cell @ (row, column) in konane.grid.cells() {
            if row + 2 < rows || column + 3 < columns {
                domineering = domineering.painted(cell, b'#');
            } else if column + 1 < columns {
                konane = konane.painted(cell, b"xo"[(row + column) % 2]);
            }
        }
        assert_agrees_with_plain_rules(&konane, &mut store);
        assert_agrees_with_plain_rules(&domineering, &mut store);
    }
}

#[test]
fn a_long_strip_or_a_large_graph_is_the_sum_of_its_parts() {
    let mut store = Store::new();
    for (ruleset, parts, gap) in [
        ("Clobber", ["xxoxo", "xoo", "oxoxxox"], "."),
        ("Domineering", ["....", "..", "........."], "#"),
        ("Cram", ["....", "..", "........."], "#"),
        ("Snort", ["L-.-.-.-.", ".(-R;-.;-.)", ".:a-.-.-R-.-.-.-.:a"], ";"),
        ("Col", ["L-.-.-.-.", ".(-R;-.;-.)", ".:a-.-.-R-.-.-.-.:a"], ";"),
    ] {
        let chosen = (0..19).map(|index| parts[index % 3].replace(":a", &format!(":{{n{index}}}")));
        let chosen: Vec<String> = chosen.collect();
        let whole = Rules::named(ruleset).unwrap().read(&chosen.join(gap)).unwrap();
        assert!(whole.grid.columns() > 96, "{whole}");
        let terms: Vec<String> =
            chosen.iter().map(|part| format!("{ruleset}(\"{part}\")")).collect();
        assert_eq!(store.diagram(&whole).unwrap(), value(&mut store, &terms.join("+")), "{whole}");
        assert_eq!(whole.rules.read(&whole.text()).unwrap(), whole);
        for player in Player::BOTH {
            assert_moves_are_the_plain_ones(&whole, player);
        }
    }
    assert_eq!(canonical("Snort(Graph.Clique(128))"), "±127");
}
