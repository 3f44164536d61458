//! Every ruleset, against its plain rules, and as it is read from the notation.

use crate::plain_rules::PlainPosition;
use crate::support::{canonical, error, message, number, rows, value};
use math::{Limit, Map, Player, Sides};
use rules::{Action, Diagram, Phrase, Rules, Solvers};
use std::collections::{BTreeSet, HashSet};
use theory::Game;
use thermograph::{Position, Store};

/// Random positions under one ruleset.
struct Family {
    ruleset: &'static str,
    /// Each cell holds one of these, so a symbol that is repeated is likelier.
    symbols: &'static [u8],
    /// Rows and columns.
    sizes: &'static [(usize, usize)],
}

const SMALL_FAMILIES: [Family; 11] = [
    Family::new("Domineering", b"...#", &[(3, 4), (2, 7), (4, 4)]),
    Family::new("Amazons", b"....##xo", &[(3, 3), (2, 4), (1, 9), (4, 2)]),
    Family::new("Clobber", b"xxoo.", &[(3, 3), (2, 5), (4, 2), (1, 9), (3, 4)]),
    Family::new("Konane", b"xxoo...", &[(4, 4), (3, 5), (1, 13), (9, 1), (5, 4)]),
    Family::new("NoGo", b"....xo", &[(3, 3), (2, 5), (1, 10), (4, 3)]),
    Family::new("ToadsAndFrogs", b"ttff..", &[(1, 8), (1, 12), (1, 15)]),
    Family::new("TopplingDominoes", b"llrre.", &[(1, 1), (1, 5), (1, 12)]),
    Family::new("Snort", b"....LR", &[(1, 4), (1, 7), (1, 9)]),
    Family::new("Col", b"....LR", &[(1, 4), (1, 7), (1, 9)]),
    Family::new("Hackenbush", b"llrre", &[(1, 3), (1, 7), (1, 10)]),
    Family::new("Cram", b"...#", &[(3, 4), (2, 7), (4, 4)]),
];

/// These have parts that are proved from few of their options.
const LARGE_FAMILIES: [Family; 3] = [
    Family::new("Domineering", b"........#", &[(4, 5), (3, 6), (5, 4)]),
    Family::new("Amazons", b"......###xo", &[(3, 4), (4, 3), (2, 5)]),
    Family::new("Konane", b"xxoo...", &[(5, 5), (4, 7), (9, 3)]),
];

impl Family {
    const fn new(
        ruleset: &'static str,
        symbols: &'static [u8],
        sizes: &'static [(usize, usize)],
    ) -> Self {
        Self { ruleset, symbols, sizes }
    }

    fn random_diagram(&self, rng: &mut fastrand::Rng) -> Diagram {
        let (rows, columns) = self.sizes[rng.usize(..self.sizes.len())];
        if self.ruleset == "Hackenbush" {
            let mut edge = || {
                let ends = (rng.usize(..=columns / 2), rng.usize(..=columns / 2));
                (self.symbols[rng.usize(..self.symbols.len())], ends)
            };
            let edges: Vec<_> = (0..columns).map(|_| edge()).collect();
            let (drawing, _) = Rules::named(self.ruleset).unwrap().drawn(&edges);
            return drawing;
        }
        let mut diagram = empty_diagram(self.ruleset, rows, columns);
        if ["Snort", "Col"].contains(&self.ruleset) {
            diagram =
                diagram.joined((0..columns).map(|_| (rng.usize(..columns), rng.usize(..columns))));
        }
        for cell in diagram.grid.cells() {
            diagram = diagram.painted(cell, self.symbols[rng.usize(..self.symbols.len())]);
        }
        diagram
    }
}

pub fn empty_diagram(ruleset: &str, rows: usize, columns: usize) -> Diagram {
    Rules::named(ruleset).unwrap().read(".").unwrap().resized(rows, columns)
}

/// Solves every position that comes up whole, with no splitting and no symmetry. It knows a position
/// by its cells alone, so it serves for one diagram and those that it leads to.
#[derive(Default)]
struct PlainSolver {
    solved: Map<Vec<u8>, Game>,
}

impl PlainSolver {
    fn value(&mut self, position: &PlainPosition, store: &mut Store) -> Game {
        if let Some(&known) = self.solved.get(&position.cells) {
            return known;
        }
        let options: Sides<Vec<Game>> = Sides::new(|player| {
            position.options(player).iter().map(|option| self.value(option, store)).collect()
        });
        let game = store.game(&options.left, &options.right).unwrap();
        self.solved.insert(position.cells.clone(), game);
        game
    }
}

pub fn plain_value(diagram: &Diagram, store: &mut Store) -> Game {
    PlainSolver::default().value(&PlainPosition::of(diagram), store)
}

pub fn assert_moves_are_the_plain_ones(diagram: &Diagram, player: Player) {
    let actions = diagram.actions(player);
    let reached: BTreeSet<_> =
        actions.iter().map(|&action| PlainPosition::of(&diagram.after(action)).cells).collect();
    let plain_options = PlainPosition::of(diagram).options(player);
    let expected: BTreeSet<_> = plain_options.into_iter().map(|option| option.cells).collect();
    assert_eq!(reached, expected, "{diagram}");
    let names: BTreeSet<_> = actions.iter().map(Action::to_string).collect();
    assert_eq!(names.len(), actions.len(), "{diagram}");
}

fn assert_each_part_keeps_its_value_alone(diagram: &Diagram, store: &mut Store) {
    let part_values = store.part_values(diagram).unwrap();
    assert_eq!(part_values.len(), diagram.parts().len(), "{diagram}");
    for (cells, part_value) in diagram.parts().iter().zip(part_values) {
        if let Some(alone) = diagram.only(cells) {
            assert_eq!(value(store, &alone.to_string()), part_value, "{diagram}");
        }
    }
}

#[test]
fn the_cases_hold() {
    let mut store = Store::new();
    for row in rows(include_str!("cases/rulesets.tsv")) {
        let [text, same_value, temperature, ..] = row[..] else { panic!("{row:?} is too short") };
        let game = value(&mut store, text);
        assert_eq!(game, value(&mut store, same_value), "{text}");
        assert_eq!(store.thermograph(game).unwrap().temperature, number(temperature), "{text}");
    }
}

#[test]
fn every_ruleset_has_a_family_of_positions_to_test() {
    let names: Vec<_> =
        Rules::all().map(|rules| rules.listed_description().unwrap().name).collect();
    assert_eq!(names, SMALL_FAMILIES.map(|family| family.ruleset));
}

#[test]
fn every_ruleset_agrees_with_its_plain_rules() {
    let mut store = Store::new();
    let mut rng = fastrand::Rng::with_seed(16);
    for family in SMALL_FAMILIES {
        let mut values = HashSet::new();
        for _ in 0..150 {
            let diagram = family.random_diagram(&mut rng);
            let is_legal =
                family.ruleset != "NoGo" || PlainPosition::of(&diagram).every_group_has_a_liberty();
            assert_eq!(diagram.check().is_ok(), is_legal, "{diagram}");
            if !is_legal {
                continue;
            }
            for player in Player::BOTH {
                assert_moves_are_the_plain_ones(&diagram, player);
            }
            let game = value(&mut store, &diagram.to_string());
            assert_eq!(game, plain_value(&diagram, &mut store), "{diagram}");
            let negative = store.diagram(&diagram.negative()).unwrap();
            assert_eq!(negative, store.negative(game).unwrap(), "{diagram}");
            assert_eq!(diagram.rules.read(&diagram.text()).unwrap(), diagram);
            assert_each_part_keeps_its_value_alone(&diagram, &mut store);
            values.insert(game);
        }
        // An impartial game has only the few small nimbers.
        let fewest = if family.ruleset == "Cram" { 3 } else { 20 };
        assert!(values.len() > fewest, "{} had {} values", family.ruleset, values.len());
    }
}

#[test]
fn large_parts_agree_too() {
    let mut rng = fastrand::Rng::with_seed(18);
    for family in LARGE_FAMILIES {
        for _ in 0..12 {
            let mut store = Store::new();
            let mut plain_solver = PlainSolver::default();
            let start = family.random_diagram(&mut rng);
            let mut diagrams = vec![start.clone()];
            for player in Player::BOTH {
                diagrams
                    .extend(start.actions(player).into_iter().map(|action| start.after(action)));
            }
            for diagram in diagrams {
                let proved = store.diagram(&diagram).unwrap();
                let expected = plain_solver.value(&PlainPosition::of(&diagram), &mut store);
                assert_eq!(proved, expected, "{diagram}");
            }
        }
    }
}

/// Thin shapes have the bridges and the dominated moves, and long ones do not fit a square of 8×8.
#[test]
fn winding_regions_of_domineering_agree_too() {
    let mut rng = fastrand::Rng::with_seed(29);
    for (rows, columns) in [(8, 8), (3, 12), (12, 4), (9, 9)].repeat(6) {
        let mut cells = vec![(rng.usize(..rows), rng.usize(..columns))];
        while cells.len() < 18 {
            // The newest cells are the likeliest to grow.
            let (row, column) = cells[rng.usize(..cells.len()).max(rng.usize(..cells.len()))];
            let (down, across) = [(0, 1), (1, 0), (1, 2), (2, 1)][rng.usize(..4)];
            let cell = ((row + down).wrapping_sub(1), (column + across).wrapping_sub(1));
            if cell.0 < rows && cell.1 < columns && !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let mut diagram = empty_diagram("Domineering", rows, columns);
        for cell in (0..rows * columns).map(|index| (index / columns, index % columns)) {
            diagram = diagram.painted(cell, if cells.contains(&cell) { b'.' } else { b'#' });
        }
        let mut store = Store::new();
        let solved = store.diagram(&diagram).unwrap();
        assert_eq!(solved, plain_value(&diagram, &mut store), "{diagram}");
    }
}

/// A part that is spread over more than 64 or 128 bits has code of its own.
#[test]
fn large_sparse_grids_agree_too() {
    let mut store = Store::new();
    let mut rng = fastrand::Rng::with_seed(17);
    for side in [8, 10, 13, 40].repeat(5) {
        let mut diagram = empty_diagram("Konane", side, side);
        for _ in 0..7 {
            let near_corner = (side - 1 - rng.usize(..4), side - 1 - rng.usize(..4));
            diagram = diagram.painted(near_corner, b"xo"[rng.usize(..2)]);
        }
        let expected = plain_value(&diagram, &mut store);
        assert_eq!(store.diagram(&diagram).unwrap(), expected, "{diagram}");
    }
}

#[test]
fn a_store_without_solvers_refuses_a_diagram_even_after_it_is_cleared() {
    let diagram = Rules::DEFAULT.read("..|..").unwrap();
    let mut store =
        Store::with_solvers(Solvers::none(), go::Solvers::all(), ::functions::Solver::all());
    assert_eq!(store.diagram(&diagram), Err(Limit::SolverNotLoaded.into()));
    store.clear();
    let attempt = store.attempt(500, |store| store.diagram(&diagram));
    assert_eq!(attempt, Err(Limit::SolverNotLoaded.into()));
}

#[test]
fn a_census_has_each_position_once_up_to_symmetry() {
    // Burnside's lemma gives the strips, and the rest were listed.
    for (name, counts) in [
        ("Amazons", &[2, 8][..]),
        ("Clobber", &[1, 2, 6]),
        ("Konane", &[2, 4, 10]),
        ("NoGo", &[1, 2]),
        ("ToadsAndFrogs", &[2, 6, 15, 45]),
        ("TopplingDominoes", &[2, 4, 10, 25]),
        ("Snort", &[2, 4, 16]),
        ("Col", &[2, 4, 16]),
        ("Hackenbush", &[2, 5 + 5 + 4]),
    ] {
        let sizes = Rules::named(name).unwrap().census().take(counts.len());
        let found: Vec<_> = sizes.map(|members| members.len()).collect();
        assert_eq!(found, counts, "{name}");
    }
    let count_graphs = |members: Vec<rules::CensusDiagram>| {
        members.into_iter().map(|member| member.diagram.edges).collect::<BTreeSet<_>>().len()
    };
    let graphs: Vec<_> = Rules::named("Snort").unwrap().census().map(count_graphs).collect();
    assert_eq!(graphs, [1, 1, 2, 6, 21, 112]);
}

#[test]
fn every_example_is_legal_and_has_a_move() {
    let for_the_search = ["Domineering 7×7", "Clobber 1×40", "Clobber 4×5", "NoGo 1×20"];
    for rules in Rules::all() {
        for (title, text) in rules.description().examples {
            let diagram = rules.read(text).unwrap();
            let mut store = Store::new();
            if let Phrase::Fixed(title) = title
                && for_the_search
                    .contains(&format!("{} {title}", rules.description().name).as_str())
            {
                let mut position = Position::read(&diagram.to_string(), &mut store).unwrap();
                for starter in Player::BOTH {
                    position.start_by_search(position.root(), starter, &mut store).expect(text);
                }
            } else {
                store.diagram(&diagram).expect(text);
            }
            let can_move = |player| !diagram.actions(player).is_empty();
            assert!(Player::BOTH.into_iter().any(can_move), "{text}");
        }
    }
}

#[test]
fn cgsuite_spellings_are_read() {
    for (text, same) in [
        ("game.grid.NoGo(Grid.Empty(2,3)).CanonicalForm", "NoGo(\"...|...\")"),
        ("Domineering(Grid.Empty( 3, 2 ))", "Domineering(\"..|..|..\")"),
        ("game.strip.ToadsAndFrogs(Strip.Empty(5))", "0"),
        ("game.graph.Snort(Graph.Path(4))", "Snort(\"---\")"),
        ("Snort(Graph.Cycle(5))", "Snort(\".:A-----.:A\")"),
        ("Snort(Graph.Star(30))", "±29"),
        ("Snort(Graph.Clique(40))", "±39"),
        ("Snort(\".:{a b} ( -L ; -R; -.:{ab}) ; L\")", "Snort(\"L-.-R\") + 1"),
        ("Snort(\":a-:b-:c-:a\")", "Snort(Graph.Clique(3))"),
        ("Snort(\"\")", "0"),
        ("TopplingDominoes(\"LL.R\")", "TopplingDominoes(\"llr\")"),
        ("Amazons(\"x.......|........|........\")", "23"),
    ] {
        assert_eq!(canonical(text), canonical(same), "{text}");
    }
}

#[test]
fn a_bad_drawing_is_refused_with_its_place() {
    for (text, cause, place) in [
        (
            "1 + NoGo(\"ox.|x..\")",
            "illegal at a1: the group there has no empty cell",
            "NoGo(\"ox.|x..\")",
        ),
        ("Konane(\"x#\")", "Row 1 has “#”", "#"),
        ("ToadsAndFrogs(\"t.x\")", "Square c has “x”", "x"),
        ("ToadsAndFrogs(\"t.|.f\")", "A strip has one row", ".f"),
        ("Snort(\"L-r\")", "“r” at vertex b", "r"),
        ("Snort(\".-b\")", "A name follows a colon", "b"),
        ("Snort(\"LR\")", "Join two vertices by -", "R"),
        ("Snort(\"L:A-R:A\")", "“A” was L before", "R:A"),
        ("Snort(\".(-L\")", "never closed", "("),
        ("Snort(\".(-L)-R\")", "After )", "-"),
        ("Snort(\".:{a\")", "comes a name", "{"),
        ("Snort(Graph.Path(129))", "limit of 128 vertices", "Graph.Path(129)"),
        ("Amazons(Strip.Empty(4))", "Grid.Empty(rows, columns)", "Strip.Empty(4)"),
    ] {
        let error = error(text);
        assert!(message(&error).contains(cause), "{text}: {error:?}");
        assert_eq!(&text[error.span().unwrap()], place, "{text}");
    }
}

#[test]
fn clobber_names_its_moves_and_adds_to_other_games() {
    let mut store = Store::new();
    let mut position = Position::read("clobber('XO|o.')", &mut store).unwrap();
    let moves = position.moves(position.root(), Player::Left, &mut store).unwrap();
    let names: Vec<_> = moves.iter().map(|played| played.action.unwrap().to_string()).collect();
    assert_eq!(names, ["a1–b1", "a1–a2"]);
    assert_eq!(canonical("Clobber(\"xo\") + Domineering(\"..|.#\")"), "0");
    assert_eq!(canonical("Clobber(\"xx.o\").CanonicalForm"), "0");
}

#[test]
fn a_bad_grid_is_refused_by_its_own_ruleset() {
    let expected =
        "Row 2 has “#”. Write . for an empty cell, x for Left’s stone and o for Right’s.";
    assert_eq!(message(&error("Clobber(\"xo|o#\")")), expected);
    let ragged = "Clobber(\"xo|o\")";
    assert_eq!(error(ragged).fixes()[0].apply(ragged), "Clobber(\"xo|o.\")");
    assert!(message(&error("Clobber(xo)")).ends_with("Clobber(\"xo|ox\")."));
}

#[test]
fn a_board_given_by_numbers_is_offered_as_its_game_starts() {
    let size = "A size does not say";
    let count = "cannot be repeated";
    for (text, cause, offered) in [
        ("Domineering 8x8", size, Some("Domineering(Grid.Empty(8,8))")),
        ("Domineering(7, 6) + 1", size, Some("Domineering(Grid.Empty(7,6)) + 1")),
        ("cram 4 by 5", size, Some("cram(Grid.Empty(4,5))")),
        ("NoGo (1×20)", size, Some("NoGo(Grid.Empty(1,20))")),
        ("Clobber(2,3)", size, Some("Clobber(\"xox|oxo\")")),
        (
            r#"A = rules(left: "." -> "x"; right: "." -> "o"); A(2,3)"#,
            size,
            Some(r#"A = rules(left: "." -> "x"; right: "." -> "o"); A(Grid.Empty(2,3))"#),
        ),
        ("Clobber 4000000000x4000000000", size, None),
        ("Clobber 0x3", size, None),
        ("Amazons 3X3", size, None),
        ("Go 5x5", size, None),
        ("Clobber(\"xo\"*3)", count, Some("Clobber(\"xoxoxo\")")),
        ("Clobber('xxo'^2) > 0", count, Some("Clobber(\"xxoxxo\") > 0")),
        ("Clobber(\"xo|ox\" × 2)", count, None),
        ("Clobber(\"xo\"*4000000000)", count, None),
    ] {
        let error = error(text);
        assert!(message(&error).contains(cause), "{text}: {}", message(&error));
        let fixed = error.fixes().first().map(|fix| fix.apply(text));
        assert_eq!(fixed.as_deref(), offered, "{text}");
    }
}

#[test]
fn cells_straight_after_the_name_of_a_game_are_offered_in_quotes() {
    let bare = "clobber xoxo + 1";
    assert_eq!(error(bare).fixes()[0].apply(bare), "clobber(\"xoxo\") + 1");
    let in_words = error("Clobber xo 12 times");
    assert_eq!(message(&in_words), "A grid goes in quotes, as in Clobber(\"xo|ox\").");
    assert!(in_words.fixes().is_empty());
}
