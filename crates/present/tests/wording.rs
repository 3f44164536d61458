//! Plain words: the leading sentences, the algebra, the settings and the glossary.

use api::*;
use math::{Number, Player};
use present::Stage;
use present::words::{self, GLOSSARY, Numbers, Players, Sentence, Tone, Wording};
use service::Session;

fn ask<T: TryFrom<Report>>(position: &str, question: Question) -> T {
    let mut request = Request::new(position, question);
    request.komaster = Some(Player::Left);
    Session::new().ask(&request).unwrap()
}

fn walls(position: &str) -> Walls {
    ask(position, Question::Walls(Focus::default()))
}

fn adopt(players: Players, numbers: Numbers) {
    let mut wording = Wording::default();
    (wording.players, wording.numbers) = (players, numbers);
    wording.adopt();
}

#[test]
fn a_position_is_summed_up_in_either_vocabulary() {
    let summary = |position| words::summary(&walls(position)).to_string();
    assert_eq!(summary("{5|{4|0}}"), "Worth 4, and a move here is worth 1. It is Right’s sente.");
    assert_eq!(summary("3"), "This is the number 3: nobody gains by moving.");
    assert_eq!(summary("2+*"), "Worth 2 plus an infinitesimal: only the last move is at stake.");
    adopt(Players::BlackAndWhite, Numbers::Mixed);
    assert_eq!(
        summary("{3|0}"),
        "The count is 1½, and the move value is 1½, for a swing of 3. It is gote."
    );
}

#[test]
fn a_rounded_decimal_is_marked() {
    for (number, mixed, decimal) in [
        ("9/2", "4½", "4.5"),
        ("-7/3", "−2⅓", "≈−2.333"),
        ("1/64", "1/64", "0.015625"),
        ("129/128", "1\u{a0}1/128", "≈1.008"),
        ("-3", "−3", "−3"),
    ] {
        let number: Number = number.parse().unwrap();
        for (style, expected) in [(Numbers::Mixed, mixed), (Numbers::Decimals, decimal)] {
            adopt(Players::LeftAndRight, style);
            assert_eq!(words::number(&number), expected);
        }
    }
}

#[test]
fn each_step_of_the_construction_has_its_algebra() {
    let walls = walls("{5|{4|0}}");
    let formulas =
        |stage: Stage| Vec::from_iter(stage.working(&walls).into_iter().map(|it| it.formula));
    assert_eq!(formulas(Stage::Shear(Player::Left, 0)), ["5 − t"]);
    assert_eq!(formulas(Stage::Shear(Player::Right, 0)), ["(4 − t) + t = 4", "2 + t"]);
    assert_eq!(formulas(Stage::Envelope), ["5 − t", "4"]);
    assert_eq!(formulas(Stage::Meet)[0], "5 − t = 4, so t = 1");
}

#[test]
fn the_board_leads_with_the_best_move_and_what_the_hottest_loses() {
    let board: Board = ask("3+{0|-3}+{0|-4}+{2|{0|-3}}", Question::Board);
    let lead = words::board_lead(&board, Player::Left, |index| "ABCD"[index..=index].into());
    assert_eq!(
        lead.to_string(),
        "Left’s best move is in D, to 2, and the board then ends at 1. The most urgent-looking, in C, loses 1."
    );
}

#[test]
fn terms_are_marked_once_as_whole_words() {
    let prose = "Walls meet the mast; a wall is no wallpaper, and meaning is not a Move value.";
    let sentence = Sentence::glossed(prose);
    let terms = sentence
        .0
        .iter()
        .filter(|it| it.0 != Tone::Plain)
        .map(|(tone, words)| (*tone, words.as_str()));
    let expected = [("wall", "Walls"), ("mast", "mast"), ("temperature", "Move value")];
    assert_eq!(Vec::from_iter(terms), expected.map(|(key, words)| (Tone::Term(key), words)));
    assert_eq!(sentence.to_string(), prose);
}

#[test]
fn the_manual_has_the_glossary_word_for_word() {
    let row = |term: &words::Term| {
        assert!(term.tax.parse::<Number>().unwrap() >= walls(term.example).floor());
        let cells = [
            term.title.into(),
            term.definition(),
            format!("`{}`. {}", term.example, term.remark()),
        ];
        format!("| {} |", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
    };
    let rows = Vec::from_iter(GLOSSARY.iter().map(row)).join("\n");
    let manual = include_str!("../../../docs/glossary.md");
    assert!(manual.ends_with(&format!("--- |\n{rows}\n")), "The table should read:\n{rows}");
}
