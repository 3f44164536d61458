//! Plain words: the leading sentences, the algebra, the settings and the glossary.

use api::{Board, BoardQuestion, Request, Walls, WallsQuestion};
use math::{Number, Player};
use present::Stage;
use present::words::{self, GLOSSARY, Numbers, Players, Tone, Wording};
use service::{Answerable, Session};

fn ask<Q: Answerable>(position: &str, question: Q) -> Q::Answer {
    let mut request = Request::new(position, question);
    request.komaster = Some(Player::Left);
    Session::new().ask(&request).unwrap()
}

fn walls(position: &str) -> Walls {
    ask(position, WallsQuestion::default())
}

#[test]
fn a_position_is_summed_up_in_either_vocabulary() {
    let summary = |position, wording| words::walls::summary(&walls(position), wording).to_string();
    for (position, expected) in [
        (
            "{5|{4|0}}",
            "Worth 4 to Left, and a move here gains 1: that is the temperature. It is Right’s sente: Left answers, so Right keeps the turn.",
        ),
        (
            "{6|{4|0}}",
            "Worth 4 to Left, and a move here gains 2: that is the temperature. It is between sente and gote: at tax 2, if Right starts, Left can answer or not, for the same result.",
        ),
        ("3", "This is the number 3: nobody gains by moving."),
        (
            "2+*",
            "Worth 2 to Left, plus an infinitesimal: no points are at stake, only who gets the last move.",
        ),
    ] {
        assert_eq!(summary(position, Wording::TEXTBOOK), expected);
    }
    assert_eq!(
        summary("{3|0}", Wording { players: Players::BlackAndWhite, numbers: Numbers::Mixed }),
        "The count is 1½ for Black, and the move value is 1½, for a swing of 3. It is gote: whoever \
         plays here gives up the turn."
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
        for (numbers, expected) in [(Numbers::Mixed, mixed), (Numbers::Decimals, decimal)] {
            assert_eq!(Wording { numbers, ..Wording::TEXTBOOK }.number(&number), expected);
        }
    }
}

#[test]
fn each_stage_of_the_construction_has_its_algebra() {
    let walls = walls("{5|{4|0}}");
    let formulas = |stage| -> Vec<String> {
        let lines = words::algebra::working(stage, &walls, Wording::TEXTBOOK);
        lines.into_iter().map(|line| line.formula).collect()
    };
    assert_eq!(formulas(Stage::Shear(Player::Left, 0)), ["5 − t"]);
    assert_eq!(formulas(Stage::Shear(Player::Right, 0)), ["(4 − t) + t = 4", "2 + t"]);
    assert_eq!(formulas(Stage::Envelope), ["5 − t", "4"]);
    assert_eq!(formulas(Stage::Meet)[0], "5 − t = 4, so t = 1");
}

#[test]
fn the_board_leads_with_the_best_move_and_what_the_hottest_loses() {
    let board: Board = ask("3+{0|-3}+{0|-4}+{2|{0|-3}}", BoardQuestion);
    let region_name = |index| "ABCD"[index..=index].into();
    assert_eq!(
        words::board::lead(&board, Player::Left, region_name, Wording::TEXTBOOK).to_string(),
        "Left’s best move is in region D, and turns it into 2. With best play, the final score is 1. The move in region C, to 0, looks urgent but loses 1 point."
    );
}

#[test]
fn a_term_that_is_said_for_each_komaster_is_marked_once() {
    let reason = words::character(&walls("ko(1, 0)"), Wording::TEXTBOOK).reason;
    let marked: Vec<Tone> =
        reason.0.iter().map(|&(tone, _)| tone).filter(|&tone| tone != Tone::Plain).collect();
    assert_eq!(marked, ["komaster", "mean", "temperature"].map(Tone::Term));
}

#[test]
fn each_example_in_the_glossary_has_walls_at_its_tax() {
    for term in GLOSSARY {
        assert!(term.tax.parse::<Number>().unwrap() >= walls(term.example).floor());
    }
}
