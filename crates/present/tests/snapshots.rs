//! A few figures of each kind, and the sentences about a few positions, pinned in `snapshots/`.
//! After a change that is meant, run `cargo insta review`, or test with `INSTA_UPDATE=always`.

use api::{BoardQuestion, Focus, GridQuestion};
use api::{Request, SenteQuestion, Walls, WallsQuestion};
use insta::assert_snapshot;
use math::{Number, Player};
use present::figures::{self, AnnotatedDiagram, DiagramLayout, WallsOptions};
use present::go::{Picture, goban};
use present::words::{self, Numbers, Sentence, Tone};
use present::{Size, Stage, Wording};
use service::{Answerable, Session};

const TEXTBOOK: Wording = Wording::TEXTBOOK;
const GO: Wording = Wording { numbers: Numbers::Mixed, ..Wording::BLACK_AND_WHITE };

const SENTE: &str = "{5|{4|0}}";
const HYPERACTIVE_KO: &str = "A={15|B}; B={A|C}; C={D|-12}; D={14|C}; A";
const BAND: &str = "A={B|0}; B={9|C}; C={D|0}; D={9|A}; A";

fn ask<Q: Answerable>(position: &str, question: Q) -> Q::Answer {
    let mut request = Request::new(position, question);
    request.komaster = Some(Player::Left);
    Session::new().ask(&request).unwrap()
}

fn walls_with_tree(position: &str) -> Walls {
    ask(position, WallsQuestion::with_tree(Focus::default(), Vec::new()))
}

#[test]
fn the_walls() {
    let options = WallsOptions {
        construction: true,
        both_komasters: true,
        tax: Some(Number::ONE.half()),
        ..WallsOptions::new(Size::PRINT)
    };
    let draw = |position, wording| figures::walls(&walls_with_tree(position), &options, wording);
    assert_snapshot!("walls_svg", draw(SENTE, TEXTBOOK).svg());
    assert_snapshot!("walls_tikz", draw(SENTE, GO).in_grey().titled("A & B").tikz());
    assert_snapshot!("ko_walls_svg", draw(HYPERACTIVE_KO, GO).svg());
}

#[test]
fn the_tree() {
    let tree = walls_with_tree("{9|ko(3,-4)}").tree.unwrap();
    let scene = figures::tree(&tree, Size::PRINT, Player::Right, TEXTBOOK);
    assert_snapshot!("tree_svg", scene.printed_at(Some(&Number::ONE)).svg());
}

#[test]
fn the_sente_figure() {
    let sente = ask("{8|{4|{2|0}}}", SenteQuestion { mover: Player::Right });
    let follow_up = &sente.follow_ups[0];
    let top = figures::sente_top(&sente, follow_up);
    let scene = figures::sente(&sente, follow_up, Size::PRINT, &top, TEXTBOOK);
    assert_snapshot!("sente_svg", scene.printed_at(Some(&Number::ONE)).svg());
}

#[test]
fn a_diagram_with_its_parts_and_best_moves() {
    let position = "Domineering(\"..#..|.##..\")";
    let diagram = walls_with_tree(position).tree.unwrap().nodes[0].diagram.clone().unwrap();
    let layout = DiagramLayout::new(&diagram, &[]);
    let grid = ask(position, GridQuestion::default());
    let mut annotated = AnnotatedDiagram::of(diagram);
    annotated.outline(&grid);
    annotated.draw_best(&grid.walls, &Number::ZERO, TEXTBOOK);
    assert_snapshot!("diagram_svg", figures::diagram(&annotated, &layout).svg());
}

#[test]
fn a_goban() {
    let region = go::Region::read_at("xxxooo|x....o", 0).unwrap();
    assert_snapshot!("goban_svg", goban(&Picture::of_region(&region)).svg());
}

/// The sentence with each term of art in brackets, followed by its key in the glossary.
fn with_terms(sentence: Sentence) -> String {
    let mut text = String::new();
    for (tone, words) in sentence.0 {
        if let Tone::Term(key) = tone {
            text += &format!("[{words}]({key})");
        } else {
            text += &words;
        }
    }
    text
}

fn sentences_about(position: &str, wording: Wording) -> Vec<Sentence> {
    let walls = walls_with_tree(position);
    let character = words::character(&walls, wording);
    let mut sentences = vec![
        Sentence::new(format!("\n# {position}")),
        words::walls::summary(&walls, wording),
        character.headline.say(" ").then(character.reason),
        words::walls::at_tax(&walls, &Number::ONE.half(), wording),
        words::board::lead(
            &ask(position, BoardQuestion),
            Player::Left,
            words::names::column,
            wording,
        ),
        present::go::words::lead("It", &walls, &go::Certainty::Stable, wording),
    ];
    for follow_up in &ask(position, SenteQuestion { mover: Player::Right }).follow_ups {
        sentences.push(words::sente::lead(Player::Right, follow_up, wording));
    }
    for stage in Stage::all(&walls) {
        sentences.extend(words::construction::sentence(stage, &walls, wording));
    }
    sentences
}

#[test]
fn the_sentences() {
    for (name, wording) in [("textbook_sentences", TEXTBOOK), ("go_sentences", GO)] {
        let mut lines = Vec::new();
        for position in ["{1|4}", "2+*", SENTE, HYPERACTIVE_KO, BAND] {
            lines.extend(sentences_about(position, wording).into_iter().map(with_terms));
        }
        assert_snapshot!(name, lines.join("\n"));
    }
}
