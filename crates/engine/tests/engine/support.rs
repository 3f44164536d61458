//! Short ways to read positions, cases and random games.

use fastrand::Rng;
use math::{Error, Number};
use theory::Game;
use thermograph::{Position, Store, Style};

pub fn number(text: &str) -> Number {
    thermograph::notation::read_number(text).unwrap()
}

pub fn fraction(top: i64, bottom: i64) -> Number {
    Number::from(top).checked_div(&bottom.into()).unwrap()
}

pub fn try_value(store: &mut Store, text: &str) -> Result<Game, Error> {
    let mut position = Position::read(text, store)?;
    position.value(position.root(), store)
}

pub fn value(store: &mut Store, text: &str) -> Game {
    try_value(store, text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn canonical(text: &str) -> String {
    let mut store = Store::new();
    let game = value(&mut store, text);
    store.text(game, Style::Plain).unwrap()
}

pub fn error(text: &str) -> Error {
    try_value(&mut Store::new(), text).expect_err(text)
}

pub fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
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
        Self::around(rng, 0, depth, width, spread)
    }

    fn around(rng: &mut Rng, centre: i64, depth: u32, width: usize, spread: i64) -> Self {
        if depth == 0 {
            return Self::Integer(centre);
        }
        let mut side = |sign: i64| {
            let count = if rng.u32(..30) == 0 { 0 } else { rng.usize(1..=width) };
            let option = |_| {
                let centre = centre + sign * rng.i64(-(spread + 1) / 3..=spread);
                let depth = if rng.u32(..4) == 0 { 0 } else { depth - 1 };
                Self::around(rng, centre, depth, width, spread)
            };
            (0..count).map(option).collect()
        };
        Self::Options(side(1), side(-1))
    }
}

impl std::fmt::Display for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let list = |side: &[Tree]| side.iter().map(Tree::to_string).collect::<Vec<_>>().join(",");
        match self {
            Self::Integer(value) => write!(f, "{value}"),
            Self::Options(left, right) => write!(f, "{{{}|{}}}", list(left), list(right)),
        }
    }
}

/// `count` trees from a fixed `seed`, from all-small to very hot.
pub fn trees(seed: u64, count: usize, depth: u32, width: usize) -> Vec<Tree> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|index| Tree::random(&mut rng, depth, width, index as i64 % 6)).collect()
}

/// Taxes from 0 to 12 in quarters, and one that is not dyadic.
pub fn taxes() -> impl Iterator<Item = Number> {
    (0..=48).map(|quarters| fraction(quarters, 4)).chain([fraction(1, 3)])
}
