use super::support::{action_named, diagram};
use crate::games::annotation::annotate;
use crate::games::findings::Findings;
use crate::games::guess::guess;
use crate::games::solving::{is_value_brief, mover, value_request, winner_request};
use api::{MoveName, MoveVerdict, Opening, Start};
use math::Player::{Left, Right};
use math::{Number, Sides};
use present::Wording;
use present::words::rulesets::who_wins;
use rules::Action;
use thermograph_link::Link;

const STONES: &str = r#"Clobber("oxoxo.xo")"#;

fn start(wins: bool, action: Option<Action>) -> Option<Start> {
    let opening = action.map(|action| Opening { name: MoveName::Action(action), to: None });
    Some(Start { wins, opening })
}

fn lefts(name: &str) -> Action {
    action_named(&diagram(STONES), Left, name)
}

fn hints(findings: &Findings, has_hints: bool) -> Vec<(usize, String)> {
    let mut link = Link { tool: Some(Left), ..Link::to(STONES) };
    link.games.has_hints = has_hints;
    let annotated = annotate(diagram(STONES), &link, &[], None, findings, &Number::ZERO).unwrap();
    let mut hints: Vec<_> =
        annotated.hints.into_iter().map(|hint| (hint.cells[0].1, hint.text)).collect();
    hints.sort();
    hints
}

#[test]
fn a_piece_loses_only_if_all_its_moves_are_known_to() {
    let loses = |name| MoveVerdict { action: lefts(name), wins: Some(false) };
    let findings = Findings {
        starts: Sides { left: start(true, Some(lefts("b1–c1"))), right: None },
        verdicts: vec![loses("b1–a1"), loses("d1–c1"), loses("g1–h1")],
    };
    assert_eq!(hints(&findings, true), [(1, "win".into()), (3, String::new()), (6, "lose".into())]);
    assert!(hints(&findings, false).iter().all(|(_, text)| text.is_empty()));
    assert_eq!(findings.best_actions(&diagram(STONES), Left).unwrap().actions, [lefts("b1–c1")]);
    assert_eq!(findings.best_actions(&diagram(STONES), Right), None);
}

#[test]
fn a_player_who_has_lost_loses_by_every_move_and_plays_on() {
    let starts = Sides { left: start(false, None), right: None };
    let findings = Findings { starts, verdicts: Vec::new() };
    assert!(hints(&findings, true).iter().all(|(_, text)| text == "lose"));
    assert_eq!(findings.perfect_action(&diagram(STONES), Left), guess(&diagram(STONES), Left));
    assert_eq!(findings.perfect_action(&diagram(STONES), Right), None);
}

#[test]
fn a_guess_takes_the_most_moves_from_the_opponent() {
    let guessed =
        |text: &str, player| guess(&diagram(text), player).map(|action| action.to_string());
    assert_eq!(guessed(r#"Domineering("...|...")"#, Left).unwrap(), "b1–b2");
    assert_eq!(guessed(r#"Domineering("..|..|..")"#, Right).unwrap(), "a2–b2");
    assert_eq!(guessed(r#"Domineering("...")"#, Left), None);
}

#[test]
fn the_sentence_says_no_more_than_is_known() {
    let wins = || start(true, Some(lefts("b1–c1")));
    let loses = || start(false, None);
    let rights = start(true, Some(action_named(&diagram(STONES), Right, "h1–g1")));
    for (left, right, expected) in [
        (wins(), rights, "Whoever starts wins: Left by b1–c1, and Right by h1–g1."),
        (wins(), loses(), "Left wins whoever starts. Moving first, Left wins by b1–c1."),
        (loses(), loses(), "Whoever starts loses."),
        (wins(), None, "With Left moving first, Left wins by b1–c1."),
        (None, loses(), "With Right moving first, Left wins."),
    ] {
        let sentence = who_wins(&Sides { left, right }, Wording::TEXTBOOK).unwrap();
        assert_eq!(sentence.to_string(), expected);
    }
    assert_eq!(who_wins(&Sides::default(), Wording::TEXTBOOK), None);
}

#[test]
fn only_a_game_under_way_cuts_the_value_short() {
    let link = |keys: &str| Link::read(&format!("v=2&view=games&g={STONES}&{keys}")).0;
    let is_brief = |keys: &str| is_value_brief(&link(keys), Some(&diagram(STONES)));
    assert!(is_brief("tool=left&began=1") && is_brief("tool=left&began=1&t=1&hints=0"));
    for keys in ["tool=left", "began=1", "tool=left&began=1&full=1", "tool=left&began=1&t=1"] {
        assert!(!is_brief(keys), "{keys}");
    }
    assert_eq!(value_request(&link("budget=16"), true).budget, 1);
    assert_eq!(mover(&link("tool=left")), None);
    assert_eq!(mover(&link("tool=left&computer=left")), Some(Left));
    assert_eq!(winner_request(&link("tool=left&began=1&hints=0")), None);
    assert!(winner_request(&link("tool=left&computer=left&hints=0")).is_some());
}
