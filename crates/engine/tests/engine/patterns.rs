//! Games whose rules are patterns, against a naive player and against the listed rulesets.

use crate::support::{canonical, error, message, try_value, value};
use diagnostics::Cause;
use fastrand::Rng;
use math::{Map, Player};
use rules::{Diagram, Rules};
use std::collections::BTreeSet;
use theory::Game;
use thermograph::{Position, Store, Style};

const CLOBBER: &str = r#"Mine = rules(left: "xo" -> ".x" any; right: "ox" -> ".o" any)"#;
const DIRECTIONS: [&str; 5] = ["east", "south", "west", "north", "any"];

type Rows = Vec<Vec<u8>>;

fn random_rows(rng: &mut Rng, (rows, columns): (usize, usize), symbols: &[u8]) -> Rows {
    let mut row = |_| (0..columns).map(|_| symbols[rng.usize(..symbols.len())]).collect();
    (0..rows).map(&mut row).collect()
}

fn text(rows: &Rows) -> String {
    String::from_utf8(rows.join(&b'|')).unwrap()
}

fn turned_clockwise(rows: &Rows) -> Rows {
    (0..rows[0].len()).map(|column| rows.iter().rev().map(|row| row[column]).collect()).collect()
}

/// Tries every drawing at every place of the whole board, with no splitting and no symmetry.
#[derive(Default)]
struct NaivePlayer {
    clauses: Vec<String>,
    moves: Vec<(Player, Rows, Rows)>,
    /// `None` while a position is being solved.
    solved: Map<Rows, Option<Game>>,
}

impl NaivePlayer {
    fn add(&mut self, mover: &str, mut before: Rows, mut after: Rows, direction: &str) {
        let clause = format!(r#"{mover}: "{}" -> "{}" {direction}"#, text(&before), text(&after));
        self.clauses.push(clause);
        for facing in &DIRECTIONS[..4] {
            for player in Player::BOTH {
                if [*facing, "any"].contains(&direction) && mover != player.pick("right", "left") {
                    self.moves.push((player, before.clone(), after.clone()));
                }
            }
            before = turned_clockwise(&before);
            after = turned_clockwise(&after);
        }
    }

    /// Half of them give Right the moves of Left with x and o swapped, and so have symmetries.
    fn random(rng: &mut Rng, found: &[u8], left: &[u8], sizes: &[(usize, usize)]) -> Self {
        let mut player = Self::default();
        let is_mirrored = rng.bool();
        let count = rng.usize(2..=5);
        while player.clauses.len() < count {
            let size = sizes[rng.usize(..sizes.len())];
            let before = random_rows(rng, size, found);
            let after = random_rows(rng, size, left);
            if before == after {
                continue;
            }
            let direction = DIRECTIONS[rng.usize(..7).min(4)];
            if is_mirrored {
                let other_direction =
                    if rng.bool() { direction } else { DIRECTIONS[rng.usize(..4)] };
                player.add("right", swapped(&before), swapped(&after), other_direction);
            }
            let mover =
                if is_mirrored { "left" } else { ["left", "right", "both"][rng.usize(..3)] };
            player.add(mover, before, after, direction);
        }
        player
    }

    fn term(&self, board: &Rows) -> String {
        format!(r#"rules({})("{}")"#, self.clauses.join("; "), text(board))
    }

    fn options(&self, board: &Rows, player: Player) -> BTreeSet<Rows> {
        let mut options = BTreeSet::new();
        for (_, before, after) in self.moves.iter().filter(|(mover, ..)| *mover == player) {
            let width = before[0].len();
            for top in 0..(board.len() + 1).saturating_sub(before.len()) {
                for left in 0..(board[0].len() + 1).saturating_sub(width) {
                    let found = board[top..].iter().map(|row| &row[left..left + width]);
                    if found.zip(before).all(|(found, wanted)| found == wanted) {
                        let mut option = board.clone();
                        for (row, new) in option[top..].iter_mut().zip(after) {
                            row[left..left + width].copy_from_slice(new);
                        }
                        options.insert(option);
                    }
                }
            }
        }
        options
    }

    /// `None` if play can repeat.
    fn value(&mut self, board: &Rows, store: &mut Store) -> Option<Game> {
        if let Some(&known) = self.solved.get(board) {
            return known;
        }
        self.solved.insert(board.clone(), None);
        let mut sides = [Vec::new(), Vec::new()];
        for (player, side) in Player::BOTH.into_iter().zip(&mut sides) {
            for option in self.options(board, player) {
                side.push(self.value(&option, store)?);
            }
        }
        let game = store.game(&sides[0], &sides[1]).unwrap();
        self.solved.insert(board.clone(), Some(game));
        Some(game)
    }

    /// Gives the value, unless play can repeat.
    fn assert_agrees(&mut self, board: &Rows, store: &mut Store) -> Option<Game> {
        let term = self.term(board);
        let diagram = games::diagram_in(&term).expect(&term);
        for player in Player::BOTH {
            let actions = diagram.actions(player);
            let names: BTreeSet<_> = actions.iter().map(ToString::to_string).collect();
            let reached: BTreeSet<_> =
                actions.iter().map(|&made| diagram.after(made).text()).collect();
            let read = |option| diagram.rules.read(&text(option)).unwrap().text();
            assert_eq!(reached, self.options(board, player).iter().map(read).collect(), "{term}");
            assert_eq!((names.len(), reached.len()), (actions.len(), actions.len()), "{term}");
        }
        let Some(expected) = self.value(board, store) else {
            assert_moves_come_round(&diagram, store);
            return None;
        };
        assert_eq!(try_value(store, &term), Ok(expected), "{term}");
        assert_eq!(
            store.diagram(&diagram.negative()),
            Ok(store.negative(expected).unwrap()),
            "{term}"
        );
        for (cells, part) in diagram.parts().iter().zip(store.part_values(&diagram).unwrap()) {
            assert_eq!(value(store, &diagram.only(cells).unwrap().to_string()), part, "{term}");
        }
        Some(expected)
    }
}

fn swapped(rows: &Rows) -> Rows {
    let swap = |&symbol: &u8| if b"xo".contains(&symbol) { b'x' ^ b'o' ^ symbol } else { symbol };
    rows.iter().map(|row| row.iter().map(swap).collect()).collect()
}

fn assert_moves_come_round(diagram: &Diagram, store: &mut Store) {
    let error = store.diagram(diagram).expect_err(&diagram.to_string());
    let Cause::Repetition(circle) = error.cause() else { panic!("{diagram}: {error:?}") };
    let mut position = diagram.rules.on(circle.grid.clone());
    for &action in &circle.moves {
        assert!(position.actions(action.player).contains(&action), "{diagram}");
        position = position.after(action);
    }
    assert!(!circle.moves.is_empty() && position.grid == circle.grid, "{diagram}");
}

#[test]
fn random_patterns_agree_with_a_naive_player() {
    let mut rng = Rng::with_seed(28);
    let mut store = Store::new();
    let mut values = Vec::new();
    let alphabets: [[&[u8]; 2]; 5] = [
        [b"xo", b"xo.."],
        [b"xo.", b"xo.#"],
        [b".#", b".#x"],
        [b"xo.a", b"xoa##"],
        [b"xo.abc", b"xoc##"],
    ];
    for [found, left] in alphabets.repeat(200) {
        let sizes = [(1, 1), (1, 2), (1, 2), (1, 2), (2, 1), (1, 3), (2, 2)];
        let mut player = NaivePlayer::random(&mut rng, found, left, &sizes);
        let size = [(3, 3), (2, 4), (4, 2), (1, 8)][rng.usize(..4)];
        let board = random_rows(&mut rng, size, &[&found.repeat(4)[..], b"w"].concat());
        values.push(player.assert_agrees(&board, &mut store));
    }
    let repeating = values.iter().filter(|value| value.is_none()).count();
    let different: std::collections::HashSet<_> = values.into_iter().collect();
    assert!(repeating > 50 && different.len() > 100, "{repeating} and {}", different.len());
}

/// The larger ones go to the prover.
#[test]
fn random_covering_games_agree_too() {
    let mut rng = Rng::with_seed(29);
    let mut store = Store::new();
    for size in [(3, 4), (4, 4), (4, 4), (3, 5), (5, 3), (2, 7)].repeat(10) {
        let sizes = [(1, 2), (1, 2), (1, 3), (1, 3), (1, 4), (2, 2), (2, 3)];
        let mut player = NaivePlayer::random(&mut rng, b".", b"#", &sizes);
        let board = random_rows(&mut rng, size, b"........#");
        assert!(player.assert_agrees(&board, &mut store).is_some());
    }
}

#[test]
fn strips_as_long_as_a_word_agree_too() {
    let mut store = Store::new();
    for length in [61, 62, 63, 64, 65, 125, 126, 127, 128] {
        let mut walking = NaivePlayer::default();
        walking.add("left", vec![b"x.".into()], vec![b"#x".into()], "any");
        walking.add("right", vec![b"x..".into()], vec![b"##x".into()], "any");
        let mut covering = NaivePlayer::default();
        covering.add("left", vec![vec![b'.'; length / 2]], vec![vec![b'#'; length / 2]], "any");
        covering.add("right", vec![vec![b'.'; length - 2]], vec![vec![b'#'; length - 2]], "any");
        let mut row = vec![vec![b'.'; length]];
        assert!(covering.assert_agrees(&row, &mut store).is_some());
        row[0][length / 3] = b'x';
        assert!(walking.assert_agrees(&row, &mut store).is_some());
        assert!(walking.assert_agrees(&turned_clockwise(&row), &mut store).is_some());
    }
}

/// A part that is spread over more than 64 or 128 bits has code of its own.
#[test]
fn parts_that_are_spread_wide_agree_too() {
    let mut store = Store::new();
    for side in [7, 8, 10, 13, 40] {
        let corner = |first: u8, rest: u8| {
            let mut board = vec![vec![b'#'; side]; side];
            board[0].fill(rest);
            board.iter_mut().for_each(|row| row[side - 1] = rest);
            board[0][0] = first;
            board
        };
        let mut walking = NaivePlayer::default();
        for direction in ["east", "south"] {
            walking.add("left", vec![b"x.".into()], vec![b"#x".into()], direction);
            walking.add("right", vec![b"x..".into()], vec![b"##x".into()], direction);
        }
        assert!(walking.assert_agrees(&corner(b'x', b'.'), &mut store).is_some());
        let mut covering = NaivePlayer::default();
        covering.add("left", vec![vec![b'.'; side / 2]], vec![vec![b'#'; side / 2]], "any");
        covering.add("right", vec![vec![b'.'; side - 2]], vec![vec![b'#'; side - 2]], "any");
        assert!(covering.assert_agrees(&corner(b'.', b'.'), &mut store).is_some());
    }
}

#[test]
fn a_listed_ruleset_has_the_values_and_the_census_of_its_definition() {
    let mut store = Store::new();
    let mut defined = 0;
    for listed in Rules::all() {
        let Some(definition) = listed.definition() else { continue };
        let own = Rules::of_text(definition).unwrap();
        assert_eq!(own.text(), definition);
        for (_, rows) in listed.description().examples {
            let expected = store.diagram(&listed.read(rows).unwrap());
            assert_eq!(store.diagram(&own.read(rows).unwrap()), expected, "{definition}: {rows}");
        }
        let counts = |rules: Rules| {
            let sizes = rules.census().take(6);
            let lacking_mirrors = |members: &[rules::CensusDiagram]| {
                members.iter().filter(|member| !member.is_own_mirror).count()
            };
            sizes.map(|members| (members.len(), lacking_mirrors(&members))).collect::<Vec<_>>()
        };
        assert_eq!(counts(own), counts(listed.clone()), "{definition}");
        defined += 1;
    }
    assert_eq!(defined, 4);
}

#[test]
fn cells_that_no_move_can_join_are_parts_of_their_own() {
    let toads = Rules::named("ToadsAndFrogs").unwrap();
    let own = Rules::of_text(toads.definition().unwrap()).unwrap();
    for (rows, parts) in [("t.fttfft.f", 2), ("t.f|t.f|t.f", 3), ("t.fzt.f", 2), ("ff.tt", 0)] {
        assert_eq!(own.read(rows).unwrap().parts().len(), parts, "{rows}");
    }
}

#[test]
fn rules_read_as_people_type_them() {
    let expected = canonical(r#"Clobber("xo|ox|x.")"#);
    for text in [
        "Mine = Rules ( Left : “XO” → “.X” ANY, Right: 'OX'->'.O' any; )\nMine(\"XO|OX|X.\")",
        "Mine = rules(\n left: \"xo\" -> \".x\" east, west and north south // (all)\n \
         right: \"o | x\" -> \".\no\" any\n)\nMine(\"xo|ox|xw\")",
        &format!(r#"Mine("xo|ox|x.").CanonicalForm; {CLOBBER}"#),
        &format!(r#"{CLOBBER}; G = Mine("xo|ox|x."); 2×G - G"#),
        r#"rules = 0; rules + Clobber("xo|ox|x.")"#,
    ] {
        assert_eq!(canonical(text), expected, "{text}");
    }
    let cram = r###"Clobber = rules(both: ".." -> "##" any)"###;
    assert_eq!(canonical(&format!("{cram}; Clobber(Strip.Empty(4))")), "*2");
    assert_eq!(canonical(&format!("{cram}; Clobber(Grid.Empty(2,3))")), "*");
}

#[test]
fn a_position_under_own_rules_is_written_so_that_it_reads_back() {
    let text =
        r###"A = rules(left: ".." -> "##" south; right: ".." -> "##" east); A("...|...") - 1"###;
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store).unwrap();
    for style in [Style::Plain, Style::Spaced, Style::Latex] {
        let written = position.text(position.root(), style, &mut store).unwrap();
        assert_eq!(canonical(&written), canonical(text), "{written}");
    }
    let label = position.abridged(position.root(), 200, &mut store);
    assert!(label.text.starts_with(r#"A("...|...")"#) && label.is_shortened, "{label:?}");
}

#[test]
fn a_mistake_gets_its_cause_and_place() {
    for (rules, place, words) in [
        ("", "rules()", "need a pattern"),
        (r#""xo" -> ".x" any"#, "\"", "whose move"),
        (r#"left: "xo" -> ".x" any; blue: "x" -> ".""#, "blue", "whose move"),
        ("left: xo -> .x any", "xo", "in quotes"),
        (r#"left: "xo" to ".x" any"#, "to", "arrow"),
        (r#"left: "xo" -> ".x""#, r#"".x""#, "which way"),
        (r#"left: "xo" -> ".x" right"#, "right", "no direction"),
        (r#"left: "xo -> ".x" any"#, "\"", "closing quotation"),
        (r#"left: "x0" -> ".x" any"#, "0", "“0”"),
        (r#"left: "x o" -> "..x" any"#, " ", "empty cell"),
        (r#"left: "xo" -> ".X" any"#, "X", "both x and X"),
        (r#"left: "xo|o" -> ".x" any"#, r#""xo|o""#, "differ in length"),
        (r#"left: "xo" -> "x" any"#, r#""x""#, "same size"),
        (r#"left: "xo" -> "xo" any"#, r#""xo" -> "xo""#, "changes nothing"),
        (r#"left: "abcdefghi" -> "........." any"#, r#""abcdefghi" -> "........." any"#, "limited"),
    ] {
        for text in [format!(r#"A = rules({rules}); A("xo")"#), format!("A = rules({rules})")] {
            let error = error(&text);
            assert_eq!(&text[error.span().unwrap()], place, "{text}");
            assert!(message(&error).contains(words), "{text}: {}", message(&error));
        }
    }
    for (rest, place, words) in [
        ("", "Mine", "need a board"),
        ("; Mine + 1", "Mine", "need a board"),
        (r#"; mine("xo")"#, "mine", "Mine"),
        (r#"; Mine = 1; Mine("xo")"#, "Mine", "twice"),
        (r#"; Mine("x?")"#, "?", "x for Left’s piece"),
        (r#"; Mine("x o")"#, "x o", "space"),
    ] {
        let text = format!("{CLOBBER}{rest}");
        let error = error(&text);
        assert_eq!(&text[error.span().unwrap()], place, "{text}");
        assert!(message(&error).contains(words), "{text}: {}", message(&error));
    }
}

#[test]
fn a_game_that_can_repeat_is_refused_with_its_moves() {
    let walking = r#"Walk = rules(left: "x." -> ".x" any)"#;
    assert_eq!(
        message(&error(&format!(r#"{walking}; Walk("x.")"#))),
        "Play can go on for ever under these rules. From \"x.\", the moves Left a1–b1, Left b1–a1 \
         return to the same position."
    );
    assert_eq!(canonical(&format!(r#"{walking}; Walk("xx#.")"#)), "0");
    let large = Rules::of_text(walking).unwrap().read("x").unwrap().resized(40, 40);
    assert_moves_come_round(&large, &mut Store::new());
}
