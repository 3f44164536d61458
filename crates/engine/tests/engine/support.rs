//! Short ways to read positions, cases and random games.

use diagnostics::Error;
use fastrand::Rng;
use math::{Number, Player};
use std::fmt;
use theory::{Game, Thermograph};
use thermograph::{Position, Store, Style};

/// [`trees`] goes through this many spreads in turn.
pub const SPREADS: usize = 6;

pub fn number(text: &str) -> Number {
    syntax::read_number(text).unwrap()
}

pub fn fraction(numerator: i64, denominator: i64) -> Number {
    Number::from(numerator).checked_div(&denominator.into()).unwrap()
}

pub fn try_value(store: &mut Store, text: &str) -> Result<Game, Error> {
    let mut position = Position::read(text, store)?;
    position.value(position.root(), store)
}

pub fn value(store: &mut Store, text: &str) -> Game {
    try_value(store, text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

/// The canonical form of `text`, in the plain style.
pub fn canonical(text: &str) -> String {
    let mut store = Store::new();
    let game = value(&mut store, text);
    store.text(game, Style::Plain).unwrap()
}

/// Why `text` has no value.
pub fn error(text: &str) -> Error {
    try_value(&mut Store::new(), text).expect_err(text)
}

/// What a user is told of `error`.
pub fn message(error: &Error) -> String {
    present::errors::cause(error.cause())
}

/// The cells of a file of cases, without its heading.
pub fn rows(cases: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = cases.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// `player`'s wall as the files of cases have it: `tax:value` at each corner.
pub fn wall_text(thermograph: &Thermograph, player: Player) -> String {
    let corners = thermograph.corners(player).into_iter();
    let corners: Vec<_> =
        corners.map(|corner| format!("{}:{}", corner.tax, corner.value)).collect();
    corners.join(" ")
}

/// A form with integer leaves, which the engine and the naive implementation both take.
#[derive(Clone)]
pub enum Tree {
    Integer(i64),
    Options(Vec<Tree>, Vec<Tree>),
}

impl Tree {
    /// Leaves drift towards the mover, so that most trees are hot. A small `spread` gives many
    /// infinitesimals and hidden numbers.
    pub fn random(rng: &mut Rng, depth: u32, width: usize, spread: i64) -> Self {
        TreeMaker { rng, width, spread }.tree(0, depth)
    }
}

struct TreeMaker<'a> {
    rng: &'a mut Rng,
    width: usize,
    spread: i64,
}

impl TreeMaker<'_> {
    fn tree(&mut self, centre: i64, depth: u32) -> Tree {
        if depth == 0 {
            return Tree::Integer(centre);
        }
        let left = self.options(Player::Left, centre, depth);
        let right = self.options(Player::Right, centre, depth);
        Tree::Options(left, right)
    }

    fn options(&mut self, player: Player, centre: i64, depth: u32) -> Vec<Tree> {
        let has_no_move = self.rng.u32(..30) == 0;
        let count = if has_no_move { 0 } else { self.rng.usize(1..=self.width) };
        let mut options = Vec::new();
        for _ in 0..count {
            let gain = self.rng.i64(-(self.spread + 1) / 3..=self.spread);
            let ends_early = self.rng.u32(..4) == 0;
            let option_depth = if ends_early { 0 } else { depth - 1 };
            options.push(self.tree(centre + player.pick(gain, -gain), option_depth));
        }
        options
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |side: &[Tree]| side.iter().map(Tree::to_string).collect::<Vec<_>>().join(",");
        match self {
            Self::Integer(value) => write!(formatter, "{value}"),
            Self::Options(left, right) => write!(formatter, "{{{}|{}}}", list(left), list(right)),
        }
    }
}

/// `count` trees from a fixed `seed`, from all-small to very hot.
pub fn trees(seed: u64, count: usize, depth: u32, width: usize) -> Vec<Tree> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|index| Tree::random(&mut rng, depth, width, (index % SPREADS) as i64)).collect()
}

/// Like [`trees`], with the `count` trees taken two by two.
pub fn tree_pairs(seed: u64, count: usize, depth: u32, width: usize) -> Vec<(Tree, Tree)> {
    let trees = trees(seed, count, depth, width);
    trees.chunks(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect()
}

/// Taxes from 0 to 12 in quarters, and one that is not dyadic.
pub fn taxes() -> impl Iterator<Item = Number> {
    (0..=48).map(|quarters| fraction(quarters, 4)).chain([fraction(1, 3)])
}
