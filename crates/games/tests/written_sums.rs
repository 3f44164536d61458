//! Edits of one term of a sum, in its text.

use games::AllGames;
use syntax::WrittenSum;

fn sum(text: &str) -> WrittenSum<AllGames> {
    WrittenSum::read(text, AllGames).unwrap()
}

#[test]
fn an_edit_leaves_the_rest_of_the_text_alone() {
    for (text, index, typed, edited) in [
        ("1+2+3", 1, "-4", "1+ -4+3"),
        ("1+2+3", 1, "4|0 // top", "1+{4|0} // top\n+3"),
        ("1 - {2|0}", 1, "-{3|0}", "1 - {3|0}"),
        ("1 - {2|0}", 1, "-1↑", "1 + -1↑"),
        ("±1 ±2", 1, "3", "±1 + 3"),
        ("1 + 2", 0, "3 + 4", "(3 + 4) + 2"),
        ("B = {4|0}+{2|0}", 0, "5", "B = 5+{2|0}"),
        ("A = 1; B = 2; A + B", 0, "{B|A}", "A = 1; B = 2; {B|A} + B"),
        ("A = 1\nA + 2", 0, "-3", "A = 1\n; -3 + 2"),
        ("B = A + 2; A = 1", 0, "3", "A = 1\nB = 3 + 2"),
    ] {
        assert_eq!(sum(text).replaced(index, typed).unwrap(), edited);
    }
    assert_eq!(sum("4|0").extended(0, "1 - 2").unwrap(), "{4|0} + 1 - 2");
    assert_eq!(sum("1 // a\n+ 2").extended(0, "3").unwrap(), "1 // a\n+ 3\n+ 2");
    assert_eq!(sum("// a").extended(0, "3").unwrap(), "// a\n3");
    assert_eq!(sum("1 - 2↑").without(0).unwrap(), "-(2↑)");
    assert_eq!(sum("1\n+ 2\n+ 3").without(1).unwrap(), "1\n+ 3");
    assert_eq!(sum("1").without(0).unwrap(), "");
}

#[test]
fn every_term_of_every_layout_can_be_edited() {
    let texts = [
        "1+2-3↑±4",
        "4|0",
        "-{1|0} - {2|0}.",
        "A = 1\nA // a\n + 2 // b\n - A // c\n",
        "B = A + // a\n 2\nA = {1|0} // b",
        "$\\{1|0\\} + (2 + *)$",
    ];
    for sum in texts.map(sum) {
        for (index, term) in sum.terms().into_iter().enumerate() {
            assert!(sum.without(index).is_ok(), "{sum:?} without {index}");
            for typed in [term, "-3", "±1", "2*", "+_2", "1|0 // c", "- 1 - 2", "|", "-(1)"] {
                assert!(sum.replaced(index, typed).is_ok(), "{sum:?} with {typed} at {index}");
                assert!(sum.extended(index, typed).is_ok(), "{sum:?} with {typed} after {index}");
            }
        }
    }
}

#[test]
fn a_mistake_has_its_place_in_what_was_typed() {
    for (typed, place) in [("1} + {2", 1..2), ("A = 3", 2..3), ("1;", 1..2), ("{1|X}", 3..4)] {
        assert_eq!(sum("A = 1; A + 2").replaced(1, typed).unwrap_err().span(), Some(place));
    }
}

#[test]
fn a_term_that_the_rules_refuse_stays_out_of_the_sum() {
    for typed in ["Domineering(\"..|.o\")", "NoGo(\"xo\")", "Go(\"?\")", "cool(1)"] {
        assert!(sum("1 + 2").replaced(0, typed).is_err(), "{typed}");
    }
}

#[test]
fn a_name_that_stands_for_itself_does_not_read() {
    for text in ["A = A", "A = -B; B = (A); {A|0}", "C = A; A = B; B = A; 1 + C"] {
        assert!(WrittenSum::read(text, AllGames).is_err(), "{text}");
    }
    assert_eq!(sum("A = {1|B}; B = {A|0}; C = A; C + C").terms(), ["C", "C"]);
}
