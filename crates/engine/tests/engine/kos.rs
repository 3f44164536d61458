//! Positions that repeat: the cases, the notation, and what is refused.

use crate::komasters::*;
use crate::support::*;
use math::Player;
use math::Player::{Left, Right};
use thermograph::notation::TreeEdit;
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
    rows(CASES).iter().for_each(|row| assert_case(row));
}

#[test]
fn a_negative_mirrors_the_walls_and_a_number_shifts_them() {
    for text in rows(CASES).into_iter().map(|row| row[0]).chain([LONG_CYCLE]) {
        let [own, negated, shifted] = ["_", "-_", "_ + 7/2"].map(|it| walls(&framed(text, it)));
        for (komaster, player, edge) in
            (0..8).map(|it| (Player::BOTH[it / 4], Player::BOTH[it / 2 % 2], it % 2))
        {
            for tax in taxes() {
                let value = own[komaster].edges()[edge].walls[player].at(&tax);
                let mirrored =
                    &negated[komaster.opponent()].edges()[1 - edge].walls[player.opponent()];
                assert_eq!(mirrored.at(&tax), -&value, "{text}");
                assert_eq!(
                    shifted[komaster].edges()[edge].walls[player].at(&tax),
                    value + number("7/2"),
                    "{text}"
                );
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
        let mut forms = vec![position.root()];
        for player in Player::BOTH {
            forms.extend(
                position.moves(forms[0], player, &mut store).unwrap().iter().map(|it| it.to),
            );
        }
        for (form, style) in forms
            .into_iter()
            .flat_map(|it| [Style::Plain, Style::Spaced, Style::Latex].map(|style| (it, style)))
        {
            let written = position.text(form, style, &mut store).unwrap();
            assert_eq!(
                walls(&written),
                position.thermographs_by_komaster(form, &mut store).unwrap(),
                "{written}"
            );
        }
    }
}

#[test]
fn a_long_cycle_gives_a_band_and_is_named() {
    let mut store = Store::new();
    let mut position = Position::read(&framed(LONG_CYCLE, "{20|_}"), &mut store).unwrap();
    let root = position.root();
    let both = position.thermographs_by_komaster(root, &mut store).unwrap();
    let [low, high] = both.left.edges();
    assert!(low.stop(Right) < high.stop(Right));
    assert!(taxes().all(|tax| {
        Player::BOTH.iter().all(|&it| low.walls[it].at(&tax) <= high.walls[it].at(&tax))
    }));
    let cycle = position.open_cycle(root, Left, &mut store).unwrap();
    let mut names = Vec::from_iter(cycle.into_iter().map(|it| position.label(it, 9, &mut store)));
    names.sort();
    assert_eq!(names, ["A", "B", "C", "D"]);
}

#[test]
fn best_play_adds_up_to_the_wall() {
    for (row, starter) in
        rows(CASES).into_iter().flat_map(|row| Player::BOTH.map(|it| (row.clone(), it)))
    {
        let mut store = Store::new();
        let mut position = Position::read(row[0], &mut store).unwrap();
        position.set_komaster(Some(if row[1] == "left" { Left } else { Right }));
        let root = position.root();
        let lines = position.lines(root, starter, &mut store).unwrap();
        let wall = position.thermograph(root, &mut store).unwrap().walls[starter].clone();
        for tax in taxes() {
            let line = lines.iter().rfind(|line| line.from <= tax).unwrap();
            let end = line.moves.last().map_or(root, |it| it.to);
            let rest = position.thermograph(end, &mut store).unwrap().walls.left.at(&tax);
            let result = line.movers(starter).fold(rest, |score, mover| score - mover.gain(&tax));
            assert_eq!((result, line.is_cut), (wall.at(&tax), false), "{row:?} {starter} {tax}");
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
        let message = try_walls(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
    assert!(error("ko(1,0)").to_string().contains("it has a ko"));
}

#[test]
fn a_ko_of_ten_thousand_stages_needs_no_deep_stack() {
    let count = 10_000;
    let stages = (1..count).map(|it| format!("N{it}={{N{}|N{}}};", it - 1, it + 1));
    let text = format!("N0={count}; N{count}=0; {} N1", String::from_iter(stages));
    let solve = move || walls(&text).right.temperature.to_string();
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), "1");
}

#[test]
fn the_tree_edits_a_ko() {
    let (l, r, set) = ((Left, 0), (Right, 0), TreeEdit::Set(7.into()));
    for (text, path, edit, expected) in [
        ("{5|1}", &[r][..], TreeEdit::Ko, "{5|ko(1, -2)}"),
        ("ko(1, 0) // small", &[l], set.clone(), "ko(7, 0) // small"),
        ("ko(9, {1|0}, 2)", &[r, r, r, l], set.clone(), "ko(9, {7|0}, 2)"),
        ("ko(9, 0, 2, 1)", &[l, l], set.clone(), "ko(7, 0, 2, 1)"),
        ("ko(1, 0)", &[r], TreeEdit::Add(Left, 3.into()), "K1={1|K2}; K2={K1, 3|0}; K1"),
        ("ko(1, 0)", &[l], TreeEdit::Remove, "K1={|K2}; K2={K1|0}; K1"),
        ("ko(1, 0)", &[], TreeEdit::Swap, "-ko(1,0)"),
        ("A={9|B}; B={A|0}; A", &[r, r], set.clone(), "A={9|B}; B={A|7}; A"),
        ("A={9|B}; B={A|0}; A", &[], TreeEdit::Swap, "A={9|B}; B={A|0}; -A"),
        ("A={9|B}; B={A|0}", &[], TreeEdit::Swap, "A={9|B}; B={A|0}; -B"),
    ] {
        assert_eq!(edit.apply(text, path).as_deref(), Ok(expected), "{text}");
    }
    assert!(set.apply("-ko(1,0)", &[r]).unwrap_err().to_string().contains("only in the text"));
}
