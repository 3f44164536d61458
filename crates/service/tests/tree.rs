//! The game tree: what it shows, and its line of play against the walls.

use api::*;
use fastrand::Rng;
use math::{Number, Player};
use service::Session;

fn unfolded(position: &str, paths: Vec<Path>) -> Walls {
    Session::new().ask(&Request::new(position, Question::Tree(Focus::default(), paths))).unwrap()
}

fn tree(position: &str) -> Tree {
    unfolded(position, Vec::new()).tree.unwrap()
}

fn random(rng: &mut Rng, centre: i64, depth: u32) -> String {
    if depth == 0 || rng.u32(..5) == 0 {
        return centre.to_string();
    }
    let [left, right] = [1, -1].map(|sign| {
        let options = (0..rng.u32(1..3)).map(|_| {
            let centre = centre + sign * rng.i64(-1..9);
            random(rng, centre, depth - 1)
        });
        options.collect::<Vec<_>>().join(",")
    });
    format!("{{{left}|{right}}}")
}

#[test]
fn the_line_changes_at_the_bend() {
    let tree = tree("{10|{4|0}}");
    let line = |tax: i64| {
        let moves = tree.line(Player::Right, &tax.into()).moves;
        Vec::from_iter(moves.iter().map(|made| tree.nodes[made.node].label.as_str()))
    };
    assert_eq!(line(1), ["{4 | 0}", "4"]);
    assert_eq!(line(3), ["{4 | 0}"]);
    assert_eq!(line(5), [""; 0]);
}

#[test]
fn the_end_of_the_line_less_its_taxes_is_the_wall() {
    let (mut rng, mut checked) = (Rng::with_seed(13), 0);
    for _ in 0..300 {
        let position = random(&mut rng, 0, 3);
        let tree = tree(&position);
        for (starter, quarters) in
            Player::BOTH.into_iter().flat_map(|it| (0..24).map(move |n| (it, n)))
        {
            let tax = Number::from(quarters).half().half();
            let TreeLine { moves, end: Some(end), .. } = tree.line(starter, &tax) else { continue };
            let paid = if moves.len() % 2 == 1 { starter.gain(&tax) } else { Number::ZERO };
            let wall = tree.nodes[0].thermograph.walls[starter].at(&tax);
            assert_eq!(
                &tree.nodes[end].thermograph.mean - paid,
                wall,
                "{position}, {starter} at {tax}"
            );
            checked += 1;
        }
    }
    assert!(checked > 10_000, "{checked}");
}

#[test]
fn an_option_that_is_never_needed_says_why() {
    let reasons =
        |position| Vec::from_iter(tree(position).nodes.into_iter().filter_map(|it| it.dropped));
    assert_eq!(reasons("{5,3|0}"), ["dominated by 5"]);
    assert_eq!(reasons("{{9|-5},2|0}").len(), 1);
    assert_eq!(reasons("{4|{{9|1}|-2},0}"), ["reverses out through {9 | 1}"]);
}

#[test]
fn a_shared_position_is_drawn_once() {
    let tree = tree("A = {4|0}; {{9|A}|A}");
    let copies = Vec::from_iter(tree.nodes.iter().filter(|it| it.thermograph.mean == 2.into()));
    assert_eq!(Vec::from_iter(copies.iter().map(|it| it.children.len())), [2, 0]);
    assert_eq!(tree.nodes[copies[1].same_as.unwrap()].path, [(Player::Right, 0)]);
}

#[test]
fn a_large_tree_is_folded_and_unfolds_on_demand() {
    fn full(centre: i64, depth: u32) -> String {
        let Some(below) = depth.checked_sub(1) else { return centre.to_string() };
        format!("{{{}|{}}}", full(centre + (1 << depth), below), full(centre - (1 << depth), below))
    }
    let position = full(0, 13);
    let folded = tree(&position);
    assert!(folded.nodes.len() <= 15);
    let path = folded.nodes.iter().find(|it| it.is_folded).unwrap().path.clone();
    let opened = unfolded(&position, vec![path.clone()]).tree.unwrap();
    assert_eq!(opened.nodes.iter().find(|it| it.path == path).unwrap().children.len(), 2);
}

#[test]
fn only_what_is_written_can_be_edited() {
    let editable = |position| Vec::from_iter(tree(position).nodes.iter().map(|it| it.is_editable));
    assert_eq!(editable("{5|{4|0}}"), [true; 5]);
    assert!(!editable("{4|0}+{2|0}")[1..].contains(&true));
}

#[test]
fn a_picture_of_temperature_0_has_its_value() {
    let question = Question::Tree(Focus::default(), Vec::new());
    let walls: Walls = Session::new().ask(&Request::new("Clobber(\"xxo\")", question)).unwrap();
    let values = walls.tree.unwrap().nodes.into_iter().filter_map(|it| it.tepid_value);
    assert_eq!(Vec::from_iter(values), ["↑", "*"]);
}

/// In a sum, two moves can lead back to the value that they began from.
#[test]
fn no_position_is_drawn_as_one_that_leads_to_it() {
    fn always_ends(tree: &Tree, at: usize, above: usize) -> bool {
        let children = &tree.nodes[tree.nodes[at].same_as.unwrap_or(at)].children;
        above < tree.nodes.len() && children.iter().all(|&it| always_ends(tree, it, above + 1))
    }
    let mut rng = Rng::with_seed(7);
    let sums =
        (0..100).map(|_| format!("2×{} + {}", random(&mut rng, 0, 2), random(&mut rng, 0, 1)));
    for position in ["2×{4|{1|0}}".into()].into_iter().chain(sums) {
        for node in tree(&position).nodes.into_iter().take(4) {
            let tree = unfolded(&position, vec![node.path]).tree.unwrap();
            assert!(always_ends(&tree, 0, 0), "{position}");
        }
    }
    let mut focus = Focus::default();
    focus.path = vec![(Player::Right, 0)];
    let request = Request::new("2×{4|{1|0}}", Question::Tree(focus, Vec::new()));
    let tree = Session::new().ask::<Walls>(&request).unwrap().tree.unwrap();
    assert!(always_ends(&tree, 0, 0));
}
