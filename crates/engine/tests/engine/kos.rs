//! Positions that repeat: the cases, the notation, and what is refused.

use crate::komasters::{assert_case, try_walls, walls};
use crate::support::{error, message, number, rows, taxes};
use math::Player;
use math::Player::{Left, Right};
use thermograph::{Position, Store, Style};

const CASES: &str = include_str!("cases/kos.tsv");
const LONG_CYCLE: &str = "A={B|0}; B={9|C}; C={D|0}; D={9|A}; A";

/// `text`, with its last statement put in place of the `_` in `frame`.
fn framed(text: &str, frame: &str) -> String {
    let (definitions, name) = text.rsplit_once(';').unwrap();
    format!("{definitions}; {}", frame.replace('_', name))
}

#[test]
fn the_cases_hold() {
    for row in rows(CASES) {
        assert_case(&row);
    }
}

#[test]
fn a_negative_mirrors_the_walls_and_a_number_shifts_them() {
    let shift = number("7/2");
    for text in rows(CASES).into_iter().map(|row| row[0]).chain([LONG_CYCLE]) {
        let own = walls(&framed(text, "_"));
        let negated = walls(&framed(text, "-_"));
        let shifted = walls(&framed(text, "_ + 7/2"));
        for komaster in Player::BOTH {
            let own_edges = own[komaster].edges();
            let shifted_edges = shifted[komaster].edges();
            // The low edge of a band mirrors the high edge of its negative.
            let mut negated_edges = negated[komaster.opponent()].edges();
            negated_edges.reverse();
            for (index, edge) in own_edges.iter().enumerate() {
                for player in Player::BOTH {
                    let mirrored_wall = &negated_edges[index].walls[player.opponent()];
                    let shifted_wall = &shifted_edges[index].walls[player];
                    for tax in taxes() {
                        let value = edge.walls[player].at(&tax);
                        assert_eq!(mirrored_wall.at(&tax), -&value, "{text}");
                        assert_eq!(shifted_wall.at(&tax), value + &shift, "{text}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_short_form_is_the_ko_that_it_stands_for() {
    for (short, long) in [
        ("ko(1, 0)", "A={1|B}; B={A|0}; A"),
        ("KO(1,0,1,1)", "A={1|B}; B={A|0}; B"),
        ("ko(2, -2, 2)", "A={2|B}; B={A|C}; C={B|-2}; A"),
        ("ko(3, -4, 3, 2)", "A={3|B}; B={A|C}; C={B|D}; D={C|-4}; C"),
        ("{5|ko(1,0)}", "G={5|A}; A={1|B}; B={A|0}; G"),
        ("ko({9|5}, ko(0,-6))", "A={{9|5}|B}; B={A|C}; C={0|D}; D={C|-6}; A"),
    ] {
        assert_eq!(walls(short), walls(long), "{short}");
    }
}

#[test]
fn text_reads_back() {
    let others = ["ko(3,-4,3,2)", "-ko(1,0)+2", "K=ko(1,0); {K+5|-K}"];
    for text in rows(CASES).into_iter().map(|row| row[0]).chain(others) {
        let mut store = Store::new();
        let mut position = Position::read(text, &mut store).unwrap();
        let root = position.root();
        let mut forms = vec![root];
        for player in Player::BOTH {
            let moves = position.moves(root, player, &mut store).unwrap();
            forms.extend(moves.iter().map(|played| played.to));
        }
        for form in forms {
            for style in [Style::Plain, Style::Spaced, Style::Latex] {
                let written = position.text(form, style, &mut store).unwrap();
                let expected = position.thermographs_by_komaster(form, &mut store).unwrap();
                assert_eq!(walls(&written), expected, "{written}");
            }
        }
    }
}

#[test]
fn a_long_cycle_gives_a_band_and_is_named() {
    let mut store = Store::new();
    let mut position = Position::read(&framed(LONG_CYCLE, "{20|_}"), &mut store).unwrap();
    let root = position.root();
    let by_komaster = position.thermographs_by_komaster(root, &mut store).unwrap();
    let [low, high] = by_komaster.left.edges();
    assert!(low.stop(Right) < high.stop(Right));
    for tax in taxes() {
        for player in Player::BOTH {
            assert!(low.walls[player].at(&tax) <= high.walls[player].at(&tax));
        }
    }
    let cycle = position.open_cycle(root, Left, &mut store).unwrap();
    let mut names: Vec<_> = cycle.iter().map(|&form| position.label(form, 9, &mut store)).collect();
    names.sort();
    assert_eq!(names, ["A", "B", "C", "D"]);
}

fn assert_best_play_adds_up(text: &str, komaster: Player, starter: Player) {
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store).unwrap();
    position.set_komaster(Some(komaster));
    let root = position.root();
    let lines = position.lines(root, starter, &mut store).unwrap();
    let thermograph = position.thermograph(root, &mut store).unwrap();
    for tax in taxes() {
        let line = lines.iter().rfind(|line| line.from <= tax).unwrap();
        let end = line.moves.last().map_or(root, |last| last.to);
        let mut score = position.thermograph(end, &mut store).unwrap().walls.left.at(&tax);
        for mover in line.movers(starter) {
            score = score - mover.gain(&tax);
        }
        let case = format!("{text}, komaster {komaster}, {starter} starts, tax {tax}");
        assert_eq!(score, thermograph.walls[starter].at(&tax), "{case}");
        assert!(!line.is_cut, "{case}");
    }
}

#[test]
fn best_play_adds_up_to_the_wall() {
    for row in rows(CASES) {
        let komaster = if row[1] == "left" { Left } else { Right };
        for starter in Player::BOTH {
            assert_best_play_adds_up(row[0], komaster, starter);
        }
    }
}

#[test]
fn what_is_no_ko_or_needs_a_value_is_refused_with_its_cause() {
    for (text, cause) in [
        ("A={A|0}; A", "Left can move here for ever"),
        ("A={0|B}; B={0|A}; A", "Right can move here for ever"),
        ("A={1|B}; B={A+1|0}; A", "score would grow"),
        ("A=B; B=A; A", "defined by itself"),
        ("A=A+1; A", "defined by itself"),
        ("ko(1,0)+{2|0}", "Board"),
        ("2×ko(1,0)", "no multiples"),
        ("cool(ko(1,0), 1)", "“cool” needs a canonical form, and ko(1, 0) has none"),
        ("ko(1)", "ko(a, b)"),
        ("ko(1,0,0)", "counts its stages"),
        ("ko(1,0,2,3)", "from 0 to n"),
        ("ko(1,0,100000000000)", "limit of 100000 stages"),
    ] {
        let message = message(&try_walls(text).expect_err(text));
        assert!(message.contains(cause), "{text}: {message}");
    }
    assert!(message(&error("ko(1,0)")).contains("it has a ko"));
}

#[test]
fn a_ko_of_ten_thousand_stages_needs_no_deep_stack() {
    let count = 10_000;
    let mut text = format!("N0={count}; N{count}=0; ");
    for stage in 1..count {
        text += &format!("N{stage}={{N{}|N{}}};", stage - 1, stage + 1);
    }
    text += " N1";
    let solve = move || walls(&text).right.temperature.to_string();
    let thread = std::thread::Builder::new().stack_size(256 * 1024).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), "1");
}
