//! The definitions, followed to the letter: no canonical forms, no short cuts for numbers, and
//! walls as samples. It shares nothing with the engine.

use crate::support::Tree;
use std::collections::HashMap;

/// Values and taxes are counted in these parts of a point.
pub const UNIT: i64 = 128;
const TOP_TAX: i64 = 24 * UNIT;

#[derive(Clone)]
pub struct Walls {
    pub left: Vec<i64>,
    pub right: Vec<i64>,
    pub temperature: i64,
}

#[derive(Default)]
pub struct Naive {
    forms: Vec<[Vec<usize>; 2]>,
    ids: HashMap<[Vec<usize>; 2], usize>,
    order: HashMap<(usize, usize), bool>,
    sums: HashMap<(usize, usize), usize>,
    numbers: HashMap<i64, usize>,
    walls: HashMap<usize, Walls>,
}

impl Naive {
    pub fn form(&mut self, left: Vec<usize>, right: Vec<usize>) -> usize {
        *self.ids.entry([left.clone(), right.clone()]).or_insert_with(|| {
            self.forms.push([left, right]);
            self.forms.len() - 1
        })
    }

    pub fn number(&mut self, parts: i64) -> usize {
        if let Some(&known) = self.numbers.get(&parts) {
            return known;
        }
        let step = if parts % UNIT == 0 { UNIT } else { 1 << parts.trailing_zeros() };
        let left = (step < UNIT || parts > 0).then(|| self.number(parts - step));
        let right = (step < UNIT || parts < 0).then(|| self.number(parts + step));
        let form = self.form(Vec::from_iter(left), Vec::from_iter(right));
        self.numbers.insert(parts, form);
        form
    }

    pub fn tree(&mut self, tree: &Tree) -> usize {
        match tree {
            Tree::Integer(value) => self.number(value * UNIT),
            Tree::Options(left, right) => {
                let [left, right] =
                    [left, right].map(|side| side.iter().map(|tree| self.tree(tree)).collect());
                self.form(left, right)
            }
        }
    }

    pub fn le(&mut self, a: usize, b: usize) -> bool {
        if let Some(&known) = self.order.get(&(a, b)) {
            return known;
        }
        let answer = !self.forms[a][0].clone().into_iter().any(|left| self.le(b, left))
            && !self.forms[b][1].clone().into_iter().any(|right| self.le(right, a));
        self.order.insert((a, b), answer);
        answer
    }

    pub fn equal(&mut self, a: usize, b: usize) -> bool {
        self.le(a, b) && self.le(b, a)
    }

    pub fn sum(&mut self, a: usize, b: usize) -> usize {
        if let Some(&known) = self.sums.get(&(a, b)) {
            return known;
        }
        let [left, right] = [0, 1].map(|side| {
            let in_a = self.forms[a][side].clone().into_iter().map(|option| (option, b));
            let in_b = self.forms[b][side].clone().into_iter().map(|option| (a, option));
            in_a.chain(in_b).map(|(a, b)| self.sum(a, b)).collect()
        });
        let sum = self.form(left, right);
        self.sums.insert((a, b), sum);
        sum
    }

    /// The positions in the tree of `game`.
    pub fn size(&self, game: usize) -> usize {
        1 + self.forms[game].iter().flatten().map(|&option| self.size(option)).sum::<usize>()
    }

    fn map(&mut self, game: usize, change: impl Fn(&mut Self, usize) -> usize) -> [Vec<usize>; 2] {
        self.forms[game].clone().map(|side| side.into_iter().map(|it| change(self, it)).collect())
    }

    fn negative(&mut self, game: usize) -> usize {
        let [left, right] = self.map(game, Self::negative);
        self.form(right, left)
    }

    fn combination(&mut self, [a, b, subtracted]: [usize; 3]) -> usize {
        let (sum, negative) = (self.sum(a, b), self.negative(subtracted));
        self.sum(sum, negative)
    }

    pub fn ordinal_sum(&mut self, base: usize, branch: usize) -> usize {
        let [left, right] = self.map(branch, |naive, option| naive.ordinal_sum(base, option));
        let [in_left, in_right] = self.forms[base].clone();
        self.form([in_left, left].concat(), [in_right, right].concat())
    }

    pub fn conway_product(&mut self, a: usize, b: usize) -> usize {
        let mut options = [Vec::new(), Vec::new()];
        for (i, j) in [(0, 0), (1, 1), (0, 1), (1, 0)] {
            for x in self.forms[a][i].clone() {
                for y in self.forms[b][j].clone() {
                    let terms = [(x, b), (a, y), (x, y)].map(|(a, b)| self.conway_product(a, b));
                    options[i ^ j].push(self.combination(terms));
                }
            }
        }
        let [left, right] = options;
        self.form(left, right)
    }

    pub fn norton_product(&mut self, game: usize, unit: usize) -> usize {
        let zero = self.number(0);
        if let Some(parts) = self.as_number(game).filter(|parts| parts % UNIT == 0) {
            let unit = if parts < 0 { self.negative(unit) } else { unit };
            return (0..parts.abs() / UNIT).fold(zero, |total, _| self.sum(total, unit));
        }
        let [mut steps, rights] = self.forms[unit].clone();
        steps.extend(rights.into_iter().map(|right| self.combination([unit, unit, right])));
        let [lefts, rights] = self.map(game, |naive, option| naive.norton_product(option, unit));
        let (mut left, mut right) = (Vec::new(), Vec::new());
        for step in steps {
            left.extend(lefts.iter().map(|&product| self.sum(product, step)));
            right.extend(rights.iter().map(|&product| self.combination([product, zero, step])));
        }
        self.form(left, right)
    }

    /// Bisects for the greatest number that is ≤ `game`, and tests it for equality.
    fn as_number(&mut self, game: usize) -> Option<i64> {
        let (mut low, mut high) = (-64 * UNIT, 64 * UNIT);
        while high - low > 1 {
            let middle = self.number((low + high) / 2);
            *(if self.le(middle, game) { &mut low } else { &mut high }) = (low + high) / 2;
        }
        let candidate = self.number(low);
        self.equal(game, candidate).then_some(low)
    }

    pub fn walls(&mut self, game: usize) -> Walls {
        if let Some(known) = self.walls.get(&game) {
            return known.clone();
        }
        let walls = if let Some(value) = self.as_number(game) {
            let mast = vec![value; TOP_TAX as usize];
            Walls { left: mast.clone(), right: mast, temperature: -UNIT }
        } else {
            let [lefts, rights] = self.forms[game]
                .clone()
                .map(|side| side.into_iter().map(|option| self.walls(option)).collect::<Vec<_>>());
            let (mut left, mut right) = (Vec::new(), Vec::new());
            for tax in 0..TOP_TAX {
                left.push(lefts.iter().map(|it| it.right[tax as usize] - tax).max().unwrap());
                right.push(rights.iter().map(|it| it.left[tax as usize] + tax).min().unwrap());
            }
            let meeting = (0..left.len()).find(|&tax| left[tax] <= right[tax]).unwrap();
            let mean = left[meeting];
            assert_eq!(mean, right[meeting], "the samples are too coarse");
            left[meeting..].fill(mean);
            right[meeting..].fill(mean);
            Walls { left, right, temperature: meeting as i64 }
        };
        self.walls.insert(game, walls.clone());
        walls
    }
}

/// An engine value, rebuilt from its options.
pub fn import(naive: &mut Naive, store: &mut thermograph::Store, game: theory::Game) -> usize {
    if let Some(number) = store.as_number(game) {
        return naive.number((number * math::Number::from(UNIT)).to_i64().unwrap());
    }
    let [left, right] = math::Player::BOTH.map(|player| {
        let options = store.options(game, player);
        options.into_iter().map(|option| import(naive, store, option)).collect()
    });
    naive.form(left, right)
}
