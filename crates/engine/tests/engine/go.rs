//! Go regions as positions, and boards: the cases, marks, rings and diagrams.

use crate::komasters::*;
use crate::support::*;
use go::Goban;
use math::Player::{self, Left, Right};
use thermograph::{Position, Store};

const CASES: &str = include_str!("cases/go.tsv");

fn board(rows: &str) -> Goban {
    let text = String::from_iter(rows.split('/').map(|row| format!("$$ {row}\n")));
    let record = Goban::from_diagram(&text).unwrap();
    record.after(record.shown).unwrap()
}

fn regions(goban: &Goban) -> Vec<String> {
    goban.regions().iter().map(|it| it.region.to_string()).collect()
}

#[test]
fn the_cases_hold() {
    rows(CASES).iter().for_each(|row| assert_case(row));
}

#[test]
fn the_sensible_moves_alone_give_the_walls() {
    for row in rows(CASES) {
        let mut store = Store::new();
        let mut position = Position::read(row[0], &mut store).unwrap();
        let Some(game) = position.go_as_game(position.root(), &mut store).unwrap() else {
            // Its graph in braces has other walls, so the region itself must be opened.
            assert_eq!(row.last(), Some(&"hyperactive"), "{}", row[0]);
            continue;
        };
        assert!(
            Player::BOTH.iter().all(|&it| walls(&game)[it].walls == walls(row[0])[it].walls),
            "{game}"
        );
    }
}

#[test]
fn a_region_is_a_position_like_any_other() {
    let (hane, ko) = ("Go(\"xxxooo|x....o\")", "Go(\"xxooo|xO.Oo\")");
    for (text, same) in [
        (format!("{hane} + 3"), "{4|2}"),
        (format!("{{9|{hane}}}"), "{9|{1|-1}}"),
        (format!("-{ko}"), "ko(0,-1)"),
        (format!("G = {ko}; {{G+5|-G}}"), "{ko(6,5,1,1)|ko(0,-1)}"),
    ] {
        assert_eq!(walls(&text), walls(same), "{text}");
    }
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_cause() {
    let large = format!("Go(\"x{}|{}o\")", ".".repeat(33), ".".repeat(33));
    for (text, cause) in [
        (&*large, "limit of 64 points"),
        ("Go(\"oXo|ooo\")", "row 1, column 2 has no liberty"),
        ("Go(\"x.q\")", "Row 1 has “q”"),
        ("Go(\"x..|xo\")", "Row 2 has 2 cells"),
        ("cool(Go(\"x..o\"), 1)", "play in a Go region can repeat"),
    ] {
        let message = try_walls(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_search_that_is_cut_short_gives_a_band_round_the_walls() {
    let text = "Go(\"........|b.x...ow|bbxxx.ow|bbbbxoow\")";
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store).unwrap();
    let cut = store
        .attempt(1, |store| position.thermographs_by_komaster(position.root(), store))
        .unwrap()
        .unwrap();
    assert!(position.has_run_out() && !cut.left.is_exact());
    let whole = walls(text);
    for (komaster, player, tax) in taxes().flat_map(|tax| {
        [(Left, Left), (Left, Right), (Right, Left), (Right, Right)]
            .map(|it| (it.0, it.1, tax.clone()))
    }) {
        let [low, high] = cut[komaster].edges().map(|edge| edge.walls[player].at(&tax));
        assert!((low..=high).contains(&whole[komaster].walls[player].at(&tax)));
    }
}

#[test]
fn a_chain_is_safe_if_a_stone_or_a_liberty_of_it_is_not_marked() {
    assert_eq!(regions(&board("------/|S@S#X./|XXXOO./|......")), [".O.xx|xxxoo"]);
    assert_eq!(regions(&board("-----/|S@.X./|XXXX.")), [".ob|xxx"]);
    assert_eq!(regions(&board("------/XSSXSO/XXXXXO")), ["x..x|xxxx", "x.o|xxo"]);
}

#[test]
fn a_ring_stops_at_safe_stones_and_takes_in_weak_ones() {
    let walled = board("--------/.XSSSSO./.XXXOOO./........");
    assert_eq!(walled.grown(None), walled);
    assert_eq!(
        regions(&board("--------/.X.SS.O./.XXXOOO./........").grown(None)),
        regions(&walled)
    );
    assert_eq!(regions(&board("-------/.X.OSO./.XXXXO./.......").grown(None)), ["x.O.o|xxxxo"]);
}

#[test]
fn a_proposal_is_the_fight_at_the_point() {
    let goban = board("------------/...X....O.../...XXXOOO.../............");
    let cell = goban
        .cells()
        .find(|&(row, column)| row == 0 && goban.stone((0, column - 1.min(column))) == Some(Left))
        .unwrap();
    assert_eq!(regions(&goban.with_proposal(cell)), ["x....o|xxxooo"]);
}

#[test]
fn a_diagram_is_read_as_people_write_it() {
    let clean = Goban::from_diagram("$$\n$$ +------\n$$ | S # @ O\n$$ | X X O .").unwrap();
    for text in [
        "$$Bc19 A title, with S and X\r\n$$ ------\r\n$$ |S#@O\r\n\r\n$$ |BYW,\r\n",
        "Is this sente?\n[go]$$B\n  $$ +------\n  $$ | S # @ Q\n  $$ | X Z P a\n$$ {AR a b}[/go]\nThanks",
        "\u{feff}$$ +---\n$$ |\tS\t#\t@\tO\n$$ |\tX\tX\tO\tC",
    ] {
        assert_eq!(Goban::from_diagram(text), Ok(clean.clone()), "{text}");
    }
    let played = board("----/|O1./|2../|...");
    assert_eq!([(0, 1), (1, 0)].map(|it| played.stone(it)), [Some(Left), Some(Right)]);
    for (text, cause) in [
        ("$$\n$$ X . .\n$$ X .", "Line 3 has 2 points, but line 2 has 3"),
        ("$$\n$$ X ? .", "Line 2 has “?”"),
        ("$$\n$$ x x . o\n$$ . . S .", "small x or o"),
        ("$$\n$$ X 1 1", "second move 1"),
        ("$$\n$$ X .\n\ntext\n$$ O .", "Line 5 starts a second diagram"),
        ("$$W\n$$ ----\n$$ |1X.\n$$ |X..", "Move 1, White at A19, is illegal"),
        ("$$ title", "no rows"),
    ] {
        let message = Goban::from_diagram(text).expect_err(text).to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_board_reads_back_from_its_text_and_its_diagram() {
    for goban in [
        board("------/|S@S#X./|XXXOO./|......"),
        board("-----/|S#O|/|X.O|/-----"),
        board("..X|/S@X|/----"),
    ] {
        assert_eq!(goban.to_string().parse(), Ok(goban.clone()));
        let (rows, columns) = goban.size();
        let diagram = goban.diagram([0, 0, rows - 1, columns - 1], "a [/go]\ntitle", &[]);
        assert_eq!(Goban::from_diagram(&diagram).unwrap().start, goban, "{diagram}");
    }
}
