//! Finding the diagram that a text is.

use games::diagram_in;

#[test]
fn a_diagram_is_found_through_names_brackets_and_comments() {
    let plain = diagram_in("Domineering(\"..|..\")");
    assert!(plain.is_some());
    for text in [
        "(domineering('..|..')) // a square",
        "G = Domineering(\"..|..\")",
        "G = Domineering(\"..|..\"); H = -G; -H",
        "game.grid.Domineering(Grid.Empty(2,2))",
    ] {
        assert_eq!(diagram_in(text), plain, "{text}");
    }
}

#[test]
fn anything_more_than_one_diagram_is_none() {
    for text in [
        "-Domineering(\"..\")",
        "Domineering(\"..\") + 1",
        "Domineering(\"..\") > 0",
        "Domineering(\"..\"",
        "Go(\"X.O\")",
        "A = A",
    ] {
        assert_eq!(diagram_in(text), None, "{text}");
    }
}
