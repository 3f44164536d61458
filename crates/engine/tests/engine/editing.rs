//! Edits of a game tree, against the same edits of a plain tree.

use math::Player::{Left, Right};
use math::{Number, Player};
use thermograph::notation::TreeEdit;
use thermograph::{Form, Position, Store};

fn set(number: i64) -> TreeEdit {
    TreeEdit::Set(number.into())
}

fn add(player: Player, number: i64) -> TreeEdit {
    TreeEdit::Add(player, number.into())
}

#[test]
fn the_text_around_an_edit_stays() {
    let (l, r) = ((Left, 0), (Right, 0));
    for (text, path, edit, expected) in [
        ("{5 | {4|0}} // a sente", &[r, l][..], set(-3), "{5 | {-3|0}} // a sente"),
        ("0", &[], add(Left, 2), "{2|0}"),
        ("{5|4}", &[r], add(Right, 0), "{5|{4|0}}"),
        ("{5|4}", &[], add(Left, 7), "{5, 7|4}"),
        ("{|4}", &[], add(Left, 7), "{7|4}"),
        ("{∅ | 4}", &[], add(Left, 7), "{7 | 4}"),
        ("5||4|0", &[], add(Right, 1), "5||{4|0}, 1"),
        ("5||4|0", &[r], add(Right, 1), "5||4|0, 1"),
        ("A = {4|0} // fight\nx = 5\n{x|A}", &[r, r], set(1), "A = {4|1} // fight\nx = 5\n{x|A}"),
        ("A = {4|0}; x = 5; {x|(A)}", &[l], set(6), "A = {4|0}; x = 6; {x|(A)}"),
        ("G = {5|0}", &[l], set(6), "G = {6|0}"),
        ("{9|±3}", &[r, l], set(4), "{9|{4|-3}}"),
        ("{1, 2, 3|0}", &[(Left, 1)], TreeEdit::Remove, "{1, 3|0}"),
        ("{1, // low\n2|0}", &[l], TreeEdit::Remove, "{// low\n2|0}"),
        ("{1|0} // one", &[r], TreeEdit::Remove, "1 // one"),
        ("{5|{4|0}}", &[r, r], TreeEdit::Remove, "{5|4}"),
        ("{5|{4|0}}", &[l], TreeEdit::Remove, "{|{4|0}}"),
        ("{5|{|}}", &[r], add(Left, 2), "{5|{2|0}}"),
        ("{1|0} // one", &[], TreeEdit::Remove, "0 // one"),
        ("{5 | {4|0}} // sente", &[], TreeEdit::Swap, "{{0|-4} | -5} // sente"),
        ("A = {4|0}; {5,↑|A}", &[], TreeEdit::Swap, "A = {4|0}; {-A|-5,↓}"),
        ("A = {4|0}; {-A|}", &[], TreeEdit::Swap, "A = {4|0}; {|A}"),
    ] {
        assert_eq!(edit.apply(text, path).as_deref(), Ok(expected), "{text}");
    }
    assert!(set(1).apply("{1|0}", &[(Left, 1)]).is_err());
    assert!(set(1).apply("{1|0}", &[l, l]).is_err());
}

#[derive(Clone, Debug, PartialEq)]
enum Plain {
    Leaf(Number),
    Node([Vec<Plain>; 2]),
}

impl Plain {
    fn read(text: &str) -> Self {
        let mut store = Store::new();
        let mut position = Position::read(text, &mut store).unwrap();
        Self::of(position.root(), &mut position, &mut store)
    }

    fn of(form: Form, position: &mut Position, store: &mut Store) -> Self {
        let sides = Player::BOTH.map(|player| {
            let moves = position.moves(form, player, store).unwrap();
            Vec::from_iter(moves.iter().map(|it| Self::of(it.to, position, store)))
        });
        Self::node(sides, position.thermograph(form, store).unwrap().mean.clone())
    }

    fn node(sides: [Vec<Self>; 2], value: Number) -> Self {
        if sides.iter().all(Vec::is_empty) { Self::Leaf(value) } else { Self::Node(sides) }
    }

    fn swapped(&self) -> Self {
        match self {
            Self::Leaf(number) => Self::Leaf(-number),
            Self::Node([left, right]) => {
                Self::Node([right, left].map(|side| side.iter().map(Self::swapped).collect()))
            }
        }
    }

    fn edited(&self, path: &[(Player, usize)], edit: &TreeEdit) -> Self {
        let mut sides = match (self, path, edit) {
            (_, [], TreeEdit::Set(number)) => return Self::Leaf(number.clone()),
            (_, [], TreeEdit::Remove) => return Self::Leaf(Number::ZERO),
            (_, [], TreeEdit::Swap) => return self.swapped(),
            (Self::Node(sides), ..) => sides.clone(),
            (Self::Leaf(_), _, TreeEdit::Add(Left, _)) => [vec![], vec![self.clone()]],
            (Self::Leaf(_), ..) => [vec![self.clone()], vec![]],
        };
        match (path, edit) {
            ([], TreeEdit::Add(player, new)) => {
                sides[player.pick(0, 1)].push(Self::Leaf(new.clone()))
            }
            ([(player, index)], TreeEdit::Remove) => {
                sides[player.pick(0, 1)].remove(*index);
                if let [only @ Self::Leaf(_)] = &sides.concat()[..] {
                    return only.clone();
                }
            }
            _ => {
                let option = &mut sides[path[0].0.pick(0, 1)][path[0].1];
                *option = option.edited(&path[1..], edit);
            }
        }
        Self::node(sides, Number::ZERO)
    }
}

#[test]
fn random_edits_change_only_their_node() {
    let mut seed = 13_u64;
    let mut below = move |count: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as usize % count
    };
    let starts = ["5||4|0", "{±2, ↑* | (1|0), -{3|1}}", "7, 2|||1||-1|-3 // c", "\\game{3}{*2}"];
    for start in starts.iter().cycle().take(120) {
        let mut text = start.to_string();
        for _ in 0..12 {
            let (tree, mut path) = (Plain::read(&text), Vec::new());
            let mut node = &tree;
            while let (Plain::Node(sides), 1..) = (node, below(4)) {
                let player = Player::BOTH[below(2)];
                let side = &sides[player.pick(0, 1)];
                let index = below(side.len().max(1));
                let Some(option) = side.get(index) else { break };
                path.push((player, index));
                node = option;
            }
            let number = below(19) as i64 - 9;
            let edits = [
                set(number),
                add(Left, number),
                add(Right, number),
                TreeEdit::Swap,
                TreeEdit::Remove,
            ];
            let edit = &edits[below(if path.is_empty() { 4 } else { 5 })];
            let written =
                edit.apply(&text, &path).unwrap_or_else(|it| panic!("{text} {path:?}: {it}"));
            assert_eq!(Plain::read(&written), tree.edited(&path, edit), "{text} {path:?} {edit:?}");
            text = written;
        }
    }
}
