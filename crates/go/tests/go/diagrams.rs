//! `$$` diagrams, and the text of a goban in a link.

use crate::support::{HANE, endgame, goban};
use go::{read_diagram, write_diagram};
use math::Player::{Left, Right};

#[test]
fn a_diagram_is_read_as_people_write_it() {
    let clean = read_diagram("$$\n$$ +------\n$$ | S # @ O\n$$ | X X O .").unwrap();
    for text in [
        "$$Bc19 A title, with S and X\r\n$$ ------\r\n$$ |S#@O\r\n\r\n$$ |BYW,\r\n",
        "Is this sente?\n[go]$$B\n  $$ +------\n  $$ | S # @ Q\n  $$ | X Z P a\n$$ {AR a b}[/go]\nThanks",
        "\u{feff}$$ +---\n$$ |\tS\t#\t@\tO\n$$ |\tX\tX\tO\tC",
    ] {
        assert_eq!(read_diagram(text), Ok(clean.clone()), "{text}");
    }
    let played = goban("----/|O1./|2../|...");
    assert_eq!(played.stone((0, 1)), Some(Left));
    assert_eq!(played.stone((1, 0)), Some(Right));
}

#[test]
fn a_goban_reads_back_from_its_text_and_its_diagram() {
    for lines in ["------/|S@S#X./|XXXOO./|......", "-----/|S#O|/|X.O|/-----", "..X|/S@X|/----"] {
        let goban = goban(lines);
        assert_eq!(goban.to_string().parse(), Ok(goban.clone()));
        let diagram = write_diagram(&goban, goban.whole(), "a [/go]\ntitle", &[]);
        assert_eq!(read_diagram(&diagram).unwrap().start(), goban, "{diagram}");
    }
}

#[test]
fn a_diagram_with_moves_reads_back_as_the_same_problem() {
    let problem = endgame(HANE);
    let moves = [(Right, (0, 3)), (Left, (0, 2))];
    let text = write_diagram(&problem.now, problem.now.whole(), "", &moves);
    assert_eq!(endgame(&text), problem);
}
