//! Edits of a game tree, against the same edits of a plain tree.

use crate::support::message;
use diagnostics::Error;
use games::AllGames;
use math::Player::{Left, Right};
use math::{Number, Player, Sides};
use syntax::{Evaluated, TreeEdit};
use thermograph::{Form, Position, Store};

type Path = [(Player, usize)];

const LEFT: (Player, usize) = (Left, 0);
const RIGHT: (Player, usize) = (Right, 0);

fn set(number: i64) -> TreeEdit {
    TreeEdit::Set(number.into())
}

fn add(player: Player, number: i64) -> TreeEdit {
    TreeEdit::Add(player, number.into())
}

/// What the page learns from its worker about the node of `text` at `path`.
fn evaluated(text: &str, path: &Path) -> Evaluated {
    let mut store = Store::new();
    let mut position = Position::read(text, &mut store).unwrap();
    let mut form = position.root();
    for &(player, option) in path {
        form = position.moves(form, player, &mut store).unwrap()[option].to;
    }
    let value = position.value(form, &mut store).unwrap();
    Evaluated { number: store.as_number(value).cloned(), braces: store.text_in_braces(value) }
}

fn edited(text: &str, path: &Path, edit: &TreeEdit) -> Result<String, Error> {
    edit.apply(text, path, &AllGames, &|path| evaluated(text, path))
}

fn assert_edits(cases: &[(&str, &Path, TreeEdit, &str)]) {
    for (text, path, edit, expected) in cases {
        assert_eq!(edited(text, path, edit).as_deref(), Ok(*expected), "{text}");
    }
}

#[test]
fn the_text_around_an_edit_stays() {
    assert_edits(&[
        ("{5 | {4|0}} // a sente", &[RIGHT, LEFT], set(-3), "{5 | {-3|0}} // a sente"),
        ("0", &[], add(Left, 2), "{2|0}"),
        ("{5|4}", &[RIGHT], add(Right, 0), "{5|{4|0}}"),
        ("{5|4}", &[], add(Left, 7), "{5, 7|4}"),
        ("{|4}", &[], add(Left, 7), "{7|4}"),
        ("{∅ | 4}", &[], add(Left, 7), "{7 | 4}"),
        ("5||4|0", &[], add(Right, 1), "5||{4|0}, 1"),
        ("5||4|0", &[RIGHT], add(Right, 1), "5||4|0, 1"),
        (
            "A = {4|0} // fight\nx = 5\n{x|A}",
            &[RIGHT, RIGHT],
            set(1),
            "A = {4|1} // fight\nx = 5\n{x|A}",
        ),
        ("A = {4|0}; x = 5; {x|(A)}", &[LEFT], set(6), "A = {4|0}; x = 6; {x|(A)}"),
        ("G = {5|0}", &[LEFT], set(6), "G = {6|0}"),
        ("{9|±3}", &[RIGHT, LEFT], set(4), "{9|{4|-3}}"),
        ("{1, 2, 3|0}", &[(Left, 1)], TreeEdit::Remove, "{1, 3|0}"),
        ("{1, // low\n2|0}", &[LEFT], TreeEdit::Remove, "{// low\n2|0}"),
        ("{1|0} // one", &[RIGHT], TreeEdit::Remove, "1 // one"),
        ("{5|{4|0}}", &[RIGHT, RIGHT], TreeEdit::Remove, "{5|4}"),
        ("{5|{4|0}}", &[LEFT], TreeEdit::Remove, "{|{4|0}}"),
        ("{5|{|}}", &[RIGHT], add(Left, 2), "{5|{2|0}}"),
        ("{1|0} // one", &[], TreeEdit::Remove, "0 // one"),
        ("{5 | {4|0}} // sente", &[], TreeEdit::Swap, "{{0|-4} | -5} // sente"),
        ("A = {4|0}; {5,↑|A}", &[], TreeEdit::Swap, "A = {4|0}; {-A|-5,↓}"),
        ("A = {4|0}; {-A|}", &[], TreeEdit::Swap, "A = {4|0}; {|A}"),
    ]);
    assert!(edited("{1|0}", &[(Left, 1)], &set(1)).is_err());
    assert!(edited("{1|0}", &[LEFT, LEFT], &set(1)).is_err());
}

#[test]
fn a_node_that_takes_a_solver_is_edited_by_what_that_has_found() {
    assert_edits(&[
        ("{9|cool({4|0}, 1)}", &[RIGHT, LEFT], set(5), "{9|{5|1}}"),
        ("↑*", &[(Left, 1), RIGHT], set(-1), "{0,{0|-1}|0}"),
        ("{mean({4|0})|0}", &[LEFT], add(Right, 1), "{{2|1}|0}"),
        ("{↓<3>|↑[3]}", &[], TreeEdit::Swap, "{{*|{*|↓}}|{0|{0|0,↓*}}}"),
        ("{1+2|0}", &[RIGHT], TreeEdit::Remove, "1+2"),
        ("{1+2|cool(±2, 1)}", &[], TreeEdit::Swap, "{-cool({2|-2},1)|-1 - 2}"),
    ]);
}

#[test]
fn the_tree_edits_a_ko() {
    assert_edits(&[
        ("{5|1}", &[RIGHT], TreeEdit::Ko, "{5|ko(1, -2)}"),
        ("ko(1, 0) // small", &[LEFT], set(7), "ko(7, 0) // small"),
        ("ko(9, {1|0}, 2)", &[RIGHT, RIGHT, RIGHT, LEFT], set(7), "ko(9, {7|0}, 2)"),
        ("ko(9, 0, 2, 1)", &[LEFT, LEFT], set(7), "ko(7, 0, 2, 1)"),
        ("ko(1, 0)", &[RIGHT], add(Left, 3), "K1={1|K2}; K2={K1, 3|0}; K1"),
        ("ko(1, 0)", &[LEFT], TreeEdit::Remove, "K1={|K2}; K2={K1|0}; K1"),
        ("ko(1, 0)", &[], TreeEdit::Swap, "-ko(1,0)"),
        ("A={9|B}; B={A|0}; A", &[RIGHT, RIGHT], set(7), "A={9|B}; B={A|7}; A"),
        ("A={9|B}; B={A|0}; A", &[], TreeEdit::Swap, "A={9|B}; B={A|0}; -A"),
        ("A={9|B}; B={A|0}", &[], TreeEdit::Swap, "A={9|B}; B={A|0}; -B"),
    ]);
    let refusal = edited("-ko(1,0)", &[RIGHT], &set(7)).unwrap_err();
    assert!(message(&refusal).contains("only in the text"));
}

#[derive(Clone, Debug, PartialEq)]
enum PlainTree {
    Leaf(Number),
    Node(Sides<Vec<PlainTree>>),
}

impl PlainTree {
    fn read(text: &str) -> Self {
        let mut store = Store::new();
        let mut position = Position::read(text, &mut store).unwrap();
        Self::of(position.root(), &mut position, &mut store)
    }

    fn of(form: Form, position: &mut Position, store: &mut Store) -> Self {
        let options = Sides::new(|player| {
            let moves = position.moves(form, player, store).unwrap();
            moves.iter().map(|played| Self::of(played.to, position, store)).collect()
        });
        Self::new(options, position.thermograph(form, store).unwrap().mean.clone())
    }

    /// A leaf with this `value`, if there are no options.
    fn new(options: Sides<Vec<Self>>, value: Number) -> Self {
        if options.left.is_empty() && options.right.is_empty() {
            Self::Leaf(value)
        } else {
            Self::Node(options)
        }
    }

    fn swapped(&self) -> Self {
        match self {
            Self::Leaf(number) => Self::Leaf(-number),
            Self::Node(options) => Self::Node(Sides::new(|player| {
                options[player.opponent()].iter().map(Self::swapped).collect()
            })),
        }
    }

    fn edited(&self, path: &Path, edit: &TreeEdit) -> Self {
        let mut options = match self {
            Self::Node(options) => options.clone(),
            Self::Leaf(_) => Sides { left: Vec::new(), right: Vec::new() },
        };
        match (path, edit) {
            ([], TreeEdit::Set(number)) => return Self::Leaf(number.clone()),
            ([], TreeEdit::Remove) => return Self::Leaf(Number::ZERO),
            ([], TreeEdit::Swap) => return self.swapped(),
            ([], TreeEdit::Ko) => unreachable!("a plain tree has no kos"),
            ([], &TreeEdit::Add(player, ref new)) => {
                if let Self::Leaf(_) = self {
                    options[player.opponent()].push(self.clone());
                }
                options[player].push(Self::Leaf(new.clone()));
            }
            (&[(player, option)], TreeEdit::Remove) => {
                options[player].remove(option);
                let rest = [options.left.as_slice(), options.right.as_slice()].concat();
                if let [only @ Self::Leaf(_)] = rest.as_slice() {
                    return only.clone();
                }
            }
            (&[(player, option), ref further @ ..], _) => {
                options[player][option] = options[player][option].edited(further, edit);
            }
        }
        Self::new(options, Number::ZERO)
    }

    fn random_path(&self, random: &mut Random) -> Vec<(Player, usize)> {
        let mut path = Vec::new();
        let mut node = self;
        while random.below(4) > 0
            && let Self::Node(options) = node
        {
            let player = Player::BOTH[random.below(2)];
            let option = random.below(options[player].len().max(1));
            let Some(next) = options[player].get(option) else { break };
            path.push((player, option));
            node = next;
        }
        path
    }
}

/// A linear congruential generator.
struct Random(u64);

impl Random {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }
}

#[test]
fn random_edits_change_only_their_node() {
    let mut random = Random(13);
    let starts = ["5||4|0", "{±2, ↑* | (1|0), -{3|1}}", "7, 2|||1||-1|-3 // c", "\\game{3}{*2}"];
    for start in starts.iter().cycle().take(120) {
        let mut text = start.to_string();
        for _ in 0..12 {
            let tree = PlainTree::read(&text);
            let path = tree.random_path(&mut random);
            let number = random.below(19) as i64 - 9;
            let mut edits =
                vec![set(number), add(Left, number), add(Right, number), TreeEdit::Swap];
            if !path.is_empty() {
                edits.push(TreeEdit::Remove);
            }
            let edit = &edits[random.below(edits.len())];
            let written = edited(&text, &path, edit)
                .unwrap_or_else(|error| panic!("{text} {path:?}: {error:?}"));
            let expected = tree.edited(&path, edit);
            assert_eq!(PlainTree::read(&written), expected, "{text} {path:?} {edit:?}");
            text = written;
        }
    }
}
