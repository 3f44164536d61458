//! The definitions, followed to the letter: no canonical forms, no short cuts for numbers, and
//! walls as samples. It shares no game theory with the engine.

use crate::support::Tree;
use math::{Map, Number, Player, Sides};
use std::rc::Rc;
use theory::Game;
use thermograph::Store;

/// Values and taxes are counted in these parts of a point.
pub const UNIT: i64 = 128;
/// The walls are sampled at each tax below this.
const TOP_TAX: i64 = 24 * UNIT;
/// No number in a test is this far from 0.
const NUMBER_BOUND: i64 = 64 * UNIT;

/// A form, by its index in a [`Naive`].
pub type FormId = usize;

/// The walls at each tax from 0 up.
pub struct Walls {
    pub left: Vec<i64>,
    pub right: Vec<i64>,
    pub temperature: i64,
}

#[derive(Default)]
pub struct Naive {
    options: Vec<Rc<Sides<Vec<FormId>>>>,
    ids: Map<[Vec<FormId>; 2], FormId>,
    known_order: Map<(FormId, FormId), bool>,
    known_sums: Map<(FormId, FormId), FormId>,
    known_numbers: Map<i64, FormId>,
    known_walls: Map<FormId, Rc<Walls>>,
}

impl Naive {
    pub fn form(&mut self, left: Vec<FormId>, right: Vec<FormId>) -> FormId {
        *self.ids.entry([left.clone(), right.clone()]).or_insert_with(|| {
            self.options.push(Rc::new(Sides { left, right }));
            self.options.len() - 1
        })
    }

    /// The canonical form of the number `parts / UNIT`.
    pub fn number(&mut self, parts: i64) -> FormId {
        if let Some(&known) = self.known_numbers.get(&parts) {
            return known;
        }
        let is_fraction = parts % UNIT != 0;
        let distance = if is_fraction { 1 << parts.trailing_zeros() } else { UNIT };
        let mut left = Vec::new();
        if is_fraction || parts > 0 {
            left.push(self.number(parts - distance));
        }
        let mut right = Vec::new();
        if is_fraction || parts < 0 {
            right.push(self.number(parts + distance));
        }
        let form = self.form(left, right);
        self.known_numbers.insert(parts, form);
        form
    }

    pub fn tree(&mut self, tree: &Tree) -> FormId {
        match tree {
            Tree::Integer(value) => self.number(value * UNIT),
            Tree::Options(left, right) => {
                let left = left.iter().map(|option| self.tree(option)).collect();
                let right = right.iter().map(|option| self.tree(option)).collect();
                self.form(left, right)
            }
        }
    }

    /// G ≤ H unless H ≤ some Gᴸ, or some Hᴿ ≤ G.
    pub fn is_at_most(&mut self, low: FormId, high: FormId) -> bool {
        if let Some(&known) = self.known_order.get(&(low, high)) {
            return known;
        }
        let holds = !self.options_of(low).left.iter().any(|&left| self.is_at_most(high, left))
            && !self.options_of(high).right.iter().any(|&right| self.is_at_most(right, low));
        self.known_order.insert((low, high), holds);
        holds
    }

    pub fn equal(&mut self, first: FormId, second: FormId) -> bool {
        self.is_at_most(first, second) && self.is_at_most(second, first)
    }

    pub fn sum(&mut self, first: FormId, second: FormId) -> FormId {
        if let Some(&known) = self.known_sums.get(&(first, second)) {
            return known;
        }
        let mut options = Sides::<Vec<FormId>>::default();
        for player in Player::BOTH {
            for &option in &self.options_of(first)[player] {
                options[player].push(self.sum(option, second));
            }
            for &option in &self.options_of(second)[player] {
                options[player].push(self.sum(first, option));
            }
        }
        let sum = self.form(options.left, options.right);
        self.known_sums.insert((first, second), sum);
        sum
    }

    /// How many positions the tree of `game` has.
    pub fn size(&self, game: FormId) -> usize {
        let Sides { left, right } = &*self.options[game];
        1 + left.iter().chain(right).map(|&option| self.size(option)).sum::<usize>()
    }

    /// G:H = {Gᴸ, G:Hᴸ | Gᴿ, G:Hᴿ}.
    pub fn ordinal_sum(&mut self, base: FormId, branch: FormId) -> FormId {
        let mut options = Sides::clone(&self.options[base]);
        for player in Player::BOTH {
            for &option in &self.options_of(branch)[player] {
                options[player].push(self.ordinal_sum(base, option));
            }
        }
        self.form(options.left, options.right)
    }

    /// Each option of GH is G′H + GH′ − G′H′. It is Left's if the same player moves to G′ and H′.
    pub fn conway_product(&mut self, first: FormId, second: FormId) -> FormId {
        let mut options = Sides::<Vec<FormId>>::default();
        for first_mover in Player::BOTH {
            for second_mover in Player::BOTH {
                let owner = if first_mover == second_mover { Player::Left } else { Player::Right };
                for &first_option in &self.options_of(first)[first_mover] {
                    for &second_option in &self.options_of(second)[second_mover] {
                        let after_first = self.conway_product(first_option, second);
                        let after_second = self.conway_product(first, second_option);
                        let after_both = self.conway_product(first_option, second_option);
                        let sum = self.sum(after_first, after_second);
                        options[owner].push(self.difference(sum, after_both));
                    }
                }
            }
        }
        self.form(options.left, options.right)
    }

    /// An integer n gives n copies of U. Otherwise G·U = {Gᴸ·U + (U + Δ) | Gᴿ·U − (U + Δ)}, for each
    /// incentive Δ of U.
    pub fn norton_product(&mut self, game: FormId, unit: FormId) -> FormId {
        if let Some(parts) = self.as_number(game)
            && parts % UNIT == 0
        {
            return self.multiple(parts / UNIT, unit);
        }
        let unit_options = self.options_of(unit);
        let mut bonuses = unit_options.left.clone();
        for &right in &unit_options.right {
            let twice = self.sum(unit, unit);
            bonuses.push(self.difference(twice, right));
        }
        let products = self.map_options(game, |naive, option| naive.norton_product(option, unit));
        let mut left = Vec::new();
        let mut right = Vec::new();
        for bonus in bonuses {
            left.extend(products.left.iter().map(|&product| self.sum(product, bonus)));
            right.extend(products.right.iter().map(|&product| self.difference(product, bonus)));
        }
        self.form(left, right)
    }

    pub fn walls(&mut self, game: FormId) -> Rc<Walls> {
        if let Some(known) = self.known_walls.get(&game) {
            return known.clone();
        }
        let walls = Rc::new(match self.as_number(game) {
            Some(value) => {
                let mast = vec![value; TOP_TAX as usize];
                Walls { left: mast.clone(), right: mast, temperature: -UNIT }
            }
            None => walls_from_options(&self.map_options(game, Self::walls)),
        });
        self.known_walls.insert(game, walls.clone());
        walls
    }

    fn options_of(&self, game: FormId) -> Rc<Sides<Vec<FormId>>> {
        self.options[game].clone()
    }

    fn map_options<T>(
        &mut self,
        game: FormId,
        change: impl Fn(&mut Self, FormId) -> T,
    ) -> Sides<Vec<T>> {
        let options = self.options_of(game);
        Sides::new(|player| options[player].iter().map(|&option| change(self, option)).collect())
    }

    fn negative(&mut self, game: FormId) -> FormId {
        let Sides { left, right } = self.map_options(game, Self::negative);
        self.form(right, left)
    }

    fn difference(&mut self, minuend: FormId, subtrahend: FormId) -> FormId {
        let negative = self.negative(subtrahend);
        self.sum(minuend, negative)
    }

    fn multiple(&mut self, count: i64, game: FormId) -> FormId {
        let term = if count < 0 { self.negative(game) } else { game };
        let mut total = self.number(0);
        for _ in 0..count.abs() {
            total = self.sum(total, term);
        }
        total
    }

    /// Bisects for the greatest number that is ≤ `game`, and tests it for equality.
    fn as_number(&mut self, game: FormId) -> Option<i64> {
        let mut low = -NUMBER_BOUND;
        let mut high = NUMBER_BOUND;
        while high - low > 1 {
            let middle = (low + high) / 2;
            let number = self.number(middle);
            if self.is_at_most(number, game) {
                low = middle;
            } else {
                high = middle;
            }
        }
        let candidate = self.number(low);
        self.equal(game, candidate).then_some(low)
    }
}

/// Each player takes the best option after the tax, until the two scaffolds meet in the mast.
fn walls_from_options(options: &Sides<Vec<Rc<Walls>>>) -> Walls {
    let mut left = Vec::new();
    let mut right = Vec::new();
    for tax in 0..TOP_TAX {
        let sample = tax as usize;
        let for_left = options.left.iter().map(|option| option.right[sample] - tax).max().unwrap();
        let for_right = options.right.iter().map(|option| option.left[sample] + tax).min().unwrap();
        if for_left <= for_right {
            assert_eq!(for_left, for_right, "the samples are too coarse");
            left.resize(TOP_TAX as usize, for_left);
            right.resize(TOP_TAX as usize, for_right);
            return Walls { left, right, temperature: tax };
        }
        left.push(for_left);
        right.push(for_right);
    }
    panic!("the scaffolds do not meet below the top tax");
}

/// An engine value, rebuilt from its options.
pub fn import(naive: &mut Naive, store: &mut Store, game: Game) -> FormId {
    if let Some(number) = store.as_number(game) {
        return naive.number((number * Number::from(UNIT)).to_i64().unwrap());
    }
    let Sides { left, right } = Sides::new(|player| {
        let options = store.options(game, player);
        options.into_iter().map(|option| import(naive, store, option)).collect()
    });
    naive.form(left, right)
}
