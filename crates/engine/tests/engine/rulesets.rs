use crate::plain_rules::Plain;
use crate::support::*;
use math::Player;
use rules::{Action, Diagram, Rules};
use std::collections::{BTreeSet, HashMap, HashSet};
use theory::Game;
use thermograph::{Position, Store};

#[test]
fn the_cases_hold() {
    let mut store = Store::new();
    for row in rows(include_str!("cases/rulesets.tsv")) {
        let game = value(&mut store, row[0]);
        assert_eq!(game, value(&mut store, row[1]), "{}", row[0]);
        assert_eq!(store.thermograph(game).unwrap().temperature, number(row[2]), "{}", row[0]);
    }
}

/// Every position that comes up is solved whole, with no splitting and no symmetry.
fn whole_value(
    store: &mut Store,
    name: &str,
    at: &Plain,
    memo: &mut HashMap<Vec<u8>, Game>,
) -> Game {
    if let Some(&known) = memo.get(&at.cells) {
        return known;
    }
    let [left, right] = Player::BOTH.map(|player| {
        let options = at.options(name, player);
        Vec::from_iter(options.iter().map(|it| whole_value(store, name, it, memo)))
    });
    let game = store.game(&left, &right).unwrap();
    memo.insert(at.cells.clone(), game);
    game
}

fn plain(diagram: &Diagram) -> Plain {
    let cells = diagram.grid.cells().map(|it| diagram.grid.get(it).unwrap()).collect();
    Plain { cells, columns: diagram.grid.columns(), edges: diagram.edges.clone() }
}

/// Each ruleset's name, the symbols to draw from, and sizes.
type Family = (&'static str, &'static [u8], &'static [(usize, usize)]);

const FAMILIES: [Family; 8] = [
    ("Domineering", b"...#", &[(3, 4), (2, 7), (4, 4)]),
    ("Amazons", b"....##xo", &[(3, 3), (2, 4), (1, 9), (4, 2)]),
    ("Clobber", b"xxoo.", &[(3, 3), (2, 5), (4, 2), (1, 9), (3, 4)]),
    ("Konane", b"xxoo...", &[(4, 4), (3, 5), (1, 13), (9, 1), (5, 4)]),
    ("NoGo", b"....xo", &[(3, 3), (2, 5), (1, 10), (4, 3)]),
    ("ToadsAndFrogs", b"ttff..", &[(1, 8), (1, 12), (1, 15)]),
    ("TopplingDominoes", b"llrre.", &[(1, 1), (1, 5), (1, 12)]),
    ("Snort", b"....LR", &[(1, 4), (1, 7), (1, 9)]),
];

fn random_diagram(rng: &mut fastrand::Rng, (name, symbols, sizes): Family) -> Diagram {
    let (rules, (rows, columns)) = (Rules::named(name).unwrap(), sizes[rng.usize(..sizes.len())]);
    let empty = rules.read(".").unwrap().resized(rows, columns);
    let edges = (0..columns)
        .filter(|_| name == "Snort")
        .map(|_| (rng.usize(..columns), rng.usize(..columns)));
    let cells = empty.grid.cells();
    cells.fold(empty.joined(Vec::from_iter(edges)), |it, cell| {
        it.painted(cell, symbols[rng.usize(..symbols.len())])
    })
}

#[test]
fn every_ruleset_agrees_with_its_plain_rules() {
    assert_eq!(
        Vec::from_iter(Rules::all().map(|it| it.description().name)),
        FAMILIES.map(|it| it.0)
    );
    let (mut store, mut rng) = (Store::new(), fastrand::Rng::with_seed(16));
    for family @ (name, ..) in FAMILIES {
        let mut values = HashSet::new();
        for _ in 0..150 {
            let diagram = random_diagram(&mut rng, family);
            let at = plain(&diagram);
            assert_eq!(diagram.check().is_ok(), name != "NoGo" || at.breathes(), "{diagram}");
            if diagram.check().is_err() {
                continue;
            }
            for player in Player::BOTH {
                let ours =
                    diagram.actions(player).into_iter().map(|it| plain(&diagram.after(it)).cells);
                let theirs = at.options(name, player).into_iter().map(|it| it.cells);
                assert_eq!(BTreeSet::from_iter(ours), BTreeSet::from_iter(theirs), "{diagram}");
                let names =
                    BTreeSet::from_iter(diagram.actions(player).iter().map(Action::to_string));
                assert_eq!(names.len(), diagram.actions(player).len(), "{diagram}");
            }
            let game = value(&mut store, &diagram.to_string());
            assert_eq!(game, whole_value(&mut store, name, &at, &mut HashMap::new()), "{diagram}");
            assert_eq!(
                store.diagram(&diagram.negative()),
                Ok(store.negative(game).unwrap()),
                "{diagram}"
            );
            assert_eq!(diagram.rules.read(&diagram.text()).unwrap(), diagram);
            for (cells, part) in diagram.parts().iter().zip(store.part_values(&diagram).unwrap()) {
                let alone = diagram.only(cells).map(|it| value(&mut store, &it.to_string()));
                assert_eq!(alone.unwrap_or(part), part, "{diagram}");
            }
            values.insert(game);
        }
        assert!(values.len() > 20, "{name} had {} values", values.len());
    }
}

/// A large part is proved from few of its options.
#[test]
fn large_parts_agree_too() {
    let mut rng = fastrand::Rng::with_seed(18);
    for family @ (name, ..) in [
        ("Domineering", &b"........#"[..], &[(4, 5), (3, 6), (5, 4)][..]),
        ("Amazons", b"......###xo", &[(3, 4), (4, 3), (2, 5)]),
        ("Konane", b"xxoo...", &[(5, 5), (4, 7), (9, 3)]),
    ] {
        for _ in 0..12 {
            let (mut store, mut memo) = (Store::new(), HashMap::new());
            let diagram = random_diagram(&mut rng, family);
            let moves = Player::BOTH.into_iter().flat_map(|it| diagram.actions(it));
            for it in [diagram.clone()].into_iter().chain(moves.map(|it| diagram.after(it))) {
                let proved = store.diagram(&it).unwrap();
                assert_eq!(proved, whole_value(&mut store, name, &plain(&it), &mut memo), "{it}");
            }
        }
    }
}

/// A part that is spread over more than 64 or 128 bits has code of its own.
#[test]
fn large_sparse_boards_agree_too() {
    let (mut store, mut rng) = (Store::new(), fastrand::Rng::with_seed(17));
    for side in [8, 10, 13, 40].repeat(5) {
        let mut diagram = Rules::named("Konane").unwrap().read(".").unwrap().resized(side, side);
        for _ in 0..7 {
            diagram = diagram.painted(
                (side - 1 - rng.usize(..4), side - 1 - rng.usize(..4)),
                b"xo"[rng.usize(..2)],
            );
        }
        let whole = whole_value(&mut store, "Konane", &plain(&diagram), &mut HashMap::new());
        assert_eq!(store.diagram(&diagram).unwrap(), whole, "{diagram}");
    }
}

#[test]
fn a_census_has_each_position_once_up_to_symmetry() {
    // Burnside's lemma gives the strips, and the rest were listed.
    for (name, sizes) in [
        ("Amazons", &[2, 8][..]),
        ("Clobber", &[1, 2, 6]),
        ("Konane", &[2, 4, 10]),
        ("NoGo", &[1, 2]),
        ("ToadsAndFrogs", &[2, 6, 15, 45]),
        ("TopplingDominoes", &[2, 4, 10, 25]),
        ("Snort", &[2, 4, 16]),
    ] {
        let found = Rules::named(name).unwrap().census().map(|it| it.len());
        assert_eq!(Vec::from_iter(found.take(sizes.len())), sizes, "{name}");
    }
    let graphs = Rules::named("Snort")
        .unwrap()
        .census()
        .map(|all| BTreeSet::from_iter(all.into_iter().map(|it| it.edges)).len());
    assert_eq!(Vec::from_iter(graphs), [1, 1, 2, 6, 21, 112]);
}

#[test]
fn every_example_is_legal_and_has_a_move() {
    for rules in Rules::all() {
        for (title, text) in rules.description().examples {
            let diagram = rules.read(text).unwrap();
            Store::new().diagram(&diagram).expect(title);
            assert!(Player::BOTH.iter().any(|&it| !diagram.actions(it).is_empty()), "{title}");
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
        ("Snort(\"a-b\")", "A name follows a colon", "a"),
        ("Snort(\"LR\")", "Join two vertices by -", "R"),
        ("Snort(\"L:A-R:A\")", "“A” was L before", "R:A"),
        ("Snort(\".(-L\")", "never closed", "("),
        ("Snort(\".(-L)-R\")", "After )", "-"),
        ("Snort(\".:{a\")", "comes a name", "{"),
        ("Snort(Graph.Path(41))", "limit of 40 vertices", "Graph.Path(41)"),
        ("Amazons(Strip.Empty(4))", "Grid.Empty(rows, columns)", "Strip.Empty(4)"),
    ] {
        let error = error(text);
        assert!(error.to_string().contains(cause), "{text}: {error}");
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
    assert_eq!(error("Clobber(\"xo|o#\")").to_string(), expected);
    let ragged = "Clobber(\"xo|o\")";
    assert_eq!(error(ragged).fixes()[0].apply(ragged), "Clobber(\"xo|o.\")");
    assert!(error("Clobber(xo)").to_string().ends_with("Clobber(\"xo|ox\")."));
}
