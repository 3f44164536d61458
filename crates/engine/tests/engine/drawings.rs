//! Hackenbush's closed forms and spelling, and graphs that are given by their edges.
//!
//! Small drawings also meet their plain rules in `rulesets.rs`.

use crate::rulesets::plain_value;
use crate::support::{canonical, error, message, value};
use math::{Number, Player, limit};
use rules::{Diagram, Rules};
use thermograph::Store;

fn hackenbush() -> Rules {
    Rules::named("Hackenbush").unwrap()
}

/// A tree in which each edge stands on one of the last `reach` vertices, and then `extra` edges.
fn random_drawing(
    rng: &mut fastrand::Rng,
    colours: &[u8],
    [vertices, reach, extra]: [usize; 3],
) -> Diagram {
    let mut ends = Vec::new();
    ends.extend((1..=vertices).map(|top| (rng.usize(top.saturating_sub(reach)..top), top)));
    ends.extend((0..extra).map(|_| (rng.usize(..=vertices), rng.usize(..=vertices))));
    let edges: Vec<_> =
        ends.into_iter().map(|ends| (*rng.choice(colours).unwrap(), ends)).collect();
    let (diagram, _) = hackenbush().drawn(&edges);
    diagram
}

#[test]
fn the_closed_forms_agree_with_a_naive_player() {
    let mut store = Store::new();
    let mut rng = fastrand::Rng::with_seed(28);
    for colours in [&b"lre"[..], b"lr", b"e", b"l", b"eeeel", b"lllrre"] {
        for shape in [[12, 1, 0], [10, 3, 0], [8, 2, 2], [8, 8, 2], [5, 3, 5]].repeat(12) {
            let diagram = random_drawing(&mut rng, colours, shape);
            let expected = plain_value(&diagram, &mut store);
            assert_eq!(store.diagram(&diagram).unwrap(), expected, "{diagram}");
        }
    }
}

/// Each edge counts 1 up to the first change of colour, and from there half as much as the last.
#[test]
fn a_long_stalk_is_the_number_with_those_signs() {
    let mut store = Store::new();
    let mut rng = fastrand::Rng::with_seed(29);
    for _ in 0..8 {
        let stalk: String = (0..1000).map(|_| if rng.bool() { 'l' } else { 'r' }).collect();
        let mut sum = Number::ZERO;
        let mut step = Number::ONE;
        for letter in stalk.chars() {
            if step < Number::ONE || !stalk.starts_with(letter) {
                step = step.half();
            }
            sum = if letter == 'l' { sum + &step } else { sum - &step };
        }
        let game = value(&mut store, &format!("Hackenbush(\"{stalk}\")"));
        assert_eq!(store.as_number(game), Some(&sum));
    }
}

/// No naive player can follow these, but each value must be that of the form with its options.
#[test]
fn a_large_drawing_has_the_value_that_its_options_give() {
    let mut rng = fastrand::Rng::with_seed(30);
    for (colours, shape) in [
        (&b"lr"[..], [300, 4, 0]),
        (b"lr", [200, 200, 0]),
        (b"e", [150, 5, 40]),
        (b"r", [60, 5, 40]),
        (b"lr", [30, 30, 2]),
        (b"llllrrrre", [30, 30, 0]),
    ] {
        let mut store = Store::new();
        let diagram = random_drawing(&mut rng, colours, shape);
        let [left, right] = Player::BOTH.map(|player| {
            let options = diagram.actions(player).into_iter().map(|cut| diagram.after(cut));
            options.map(|option| store.diagram(&option).unwrap()).collect::<Vec<_>>()
        });
        assert_eq!(store.diagram(&diagram).unwrap(), store.game(&left, &right).unwrap());
    }
}

/// The two edges beside the stalk add up to 0, but make its number be worked out first.
#[test]
fn a_green_edge_holds_up_a_number_of_any_length() {
    let mut store = Store::new();
    let stalk = "lr".repeat(80);
    let forked = value(&mut store, &format!("Hackenbush(\"e({stalk};l;r)\")"));
    assert_eq!(forked, value(&mut store, &format!("Hackenbush(\"e{stalk}\")")));
}

#[test]
fn the_deepest_drawings_are_read_written_and_solved_on_a_small_stack() {
    let pairs = limit::DRAWN_EDGES / 2;
    let comb = "l(l;".repeat(pairs - 1) + "ll" + &")".repeat(pairs - 1);
    // Left does best to cut the top edge, which leaves 300 − 1, and Right leaves 301.
    let ring = format!("(l{}:A;r:A)", "l".repeat(300));
    let solve = move || {
        assert_eq!(hackenbush().read(&comb).unwrap().text(), comb);
        assert_eq!(canonical(&format!("Hackenbush(\"{comb}\")")), "2000");
        assert_eq!(canonical(&format!("Hackenbush(\"{}\")", "e".repeat(1000))), "*1000");
        assert_eq!(canonical(&format!("Hackenbush(\"{ring}\")")), "300");
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(solve).unwrap().join().unwrap();
}

#[test]
fn a_drawing_is_written_as_it_is_read() {
    for (typed, written) in [
        ("l(l;rl)", "l(l;rl)"),
        (" L R r B ", "lrrl"),
        ("lr; g", "(lr;e)"),
        ("(l:x;\n rr:x)", "(l:A;rr:A)"),
        ("(le:{top};le:{top}le)", "(le:A;le:Ale)"),
        ("l:a(r:a;e:a)", "l:Ar:Ae:A"),
        (":g lr:g", ":Alr:A"),
        ("l(r(e));;", "lre"),
        ("(l#r;r)", "(l##;r)"),
        ("", ""),
    ] {
        let diagram = hackenbush().read(typed).unwrap();
        assert_eq!(diagram.text(), written);
        assert_eq!(hackenbush().read(written).unwrap(), diagram);
    }
}

#[test]
fn an_edge_keeps_its_name_when_others_are_cut() {
    let start = hackenbush().read("l(rl;el)").unwrap();
    let after = start.after(start.actions(Player::Right)[0]);
    assert_eq!(after.text(), "l(##;el)");
    let names: Vec<_> = after.actions(Player::Left).iter().map(ToString::to_string).collect();
    assert_eq!(names, ["a", "d", "e"]);
    let tall = hackenbush().read(&"l".repeat(703)).unwrap().actions(Player::Left);
    assert_eq!([tall[701].to_string(), tall[702].to_string()], ["zz", "aaa"]);
}

#[test]
fn a_list_of_edges_is_the_graph_that_it_names() {
    for (listed, same) in [
        ("1-2, 2-3", "--"),
        ("2-3,1-2", "--"),
        ("a-b-c-a", ":a---:a"),
        ("1 -- 2\r\n2 -- 3\r\n", "--"),
        ("[(1,2), (2,3)]", "--"),
        ("[[0, 1],\n [1, 2]]", "--"),
        ("[('b', 'a'), ('b', 'c')]", "--"),
        ("1 2\n2 3", "--"),
        ("1,2\n2,3", "--"),
        ("9-10; 11", "-;."),
        ("L:1-2, 2-R:3", "L-.-R"),
        ("1-2, 2-3; L:1, R:3", "L-.-R"),
    ] {
        for rules in ["Snort", "Col"] {
            let read = |text| Rules::named(rules).unwrap().read(text).expect(text);
            assert_eq!(read(listed), read(same), "{listed}");
        }
    }
}

#[test]
fn a_list_in_square_brackets_needs_no_quotes() {
    assert_eq!(canonical("Snort([(1,2), (2,3)]) + Col( [[1,2]] )"), "±2");
    let text = "Snort([(1,2), (2,3,4)])";
    assert_eq!(&text[error(text).span().unwrap()], "2,3,4");
}

#[test]
fn a_bad_drawing_or_list_is_refused_with_its_place() {
    let too_long = format!("Hackenbush(\"{}r\")", "l".repeat(limit::DRAWN_EDGES));
    let names: Vec<_> = (0..=128).map(|name| name.to_string()).collect();
    let too_many = format!("Col(\"{}\")", names.join("-"));
    for (text, cause, place) in [
        ("Hackenbush(\"lx\")", "Write l for Left’s edge", "x"),
        ("Hackenbush(\"l(l,r)\")", "with ; between branches", ","),
        ("Hackenbush(\"l(l;r\")", "never closed", "("),
        ("Hackenbush(\"l(l;r)e\")", "After )", "e"),
        ("Hackenbush(\"lr)\")", "No ( is open", ")"),
        ("Hackenbush(\"l:{a\")", "comes a name", "{"),
        ("Hackenbush(\"lr  rl\")", "another branch", "  "),
        ("Hackenbush(Graph.Path(3))", "text in quotes", "Graph.Path(3)"),
        (&too_long, "limit of 2000 edges", "r"),
        (&too_many, "limit of 128 vertices", "128"),
        ("Snort(\"l-r\")", "“l” at vertex a", "l"),
        ("Snort(\"1-L\")", "L and R are tints", "L"),
        ("Snort(\"(1,2,3)\")", "A list of edges", "1,2,3"),
        ("Snort(\"1-2; 2 3\")", "A list of edges", "2 3"),
        ("Snort(\"[(1,2), (2,3\")", "A list of edges", ""),
        ("Snort(\"5\")", "A list of edges", ""),
        ("Snort(\"L:1-2, 2-R:1\")", "“1” was L before", "R:1"),
    ] {
        let error = error(text);
        assert!(message(&error).contains(cause), "{text}: {error:?}");
        assert_eq!(&text[error.span().unwrap()], place, "{text}");
    }
}
