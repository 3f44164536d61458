//! The large parts of one ruleset on one size of board, behind an interface that is the same for all.
//!
//! Large parts are numbered by their place in a stack that all arenas share. An arena holds the
//! cells of its own, and the [`Listing`] holds the rest.

use super::key::{PositionKey, hash};
use super::outlook::{Outlook, SureLead};
use super::rules::{ContestRules, Reach};
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::search::{Half, Part, PartCache, SignedKey, TermStack};
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Limit, Map, Meter, Player, Sides, cost};
use theory::Game;
use theory::values::Values;

pub(super) struct LargePart {
    pub outlook: Outlook,
    /// The index of its arena.
    pub arena: usize,
    pub size: u32,
    /// Whether its value is worth having, if the sum has a larger part.
    pub is_within_reach: bool,
}

/// One part of an option.
#[derive(Clone, Copy)]
pub(super) enum Piece {
    Value(Game),
    /// The number of a large part.
    Large(usize),
}

/// Where an arena puts what it lists.
#[derive(Default)]
pub struct Listing {
    pub(super) large_parts: Vec<LargePart>,
    pub(super) pieces: Vec<Piece>,
    /// The index of the arena that is listing.
    pub(super) arena: usize,
    /// Whether play has only just begun, so that positions are likely to be images of one another.
    pub(super) is_opening: bool,
}

/// Large parts are given by their numbers. Every call must pass the same `values`.
pub trait Arena {
    /// Lists the part of a position that has these `cells`.
    fn list_part(
        &mut self,
        grid: &Grid,
        cells: &[Cell],
        listing: &mut Listing,
        values: &mut Values,
    ) -> Result<(), Limit>;

    /// Finds `player`'s options, which are then listed one by one, since an early one often wins.
    fn find_options(&mut self, part: usize, player: Player, meter: &Meter) -> Result<(), Limit>;

    /// Lists the parts of the next option that was found, and tells whether there was one.
    fn list_next_option(
        &mut self,
        listing: &mut Listing,
        values: &mut Values,
    ) -> Result<bool, Limit>;

    fn value(&mut self, part: usize, values: &mut Values) -> Result<Game, Limit>;
}

/// `game` is a hash of the ruleset, and `board` one of all else that the `rules` depend on.
pub(super) fn arena<B: Half + 'static>(
    rules: Box<dyn ContestRules<B>>,
    game: PositionKey,
    board: PositionKey,
) -> Box<dyn Arena> {
    Box::new(ArenaOf {
        reach: rules.reach(),
        is_impartial: rules.is_impartial(),
        rules,
        game,
        quick_key_factor: hash(&(game, board)) | 1,
        large_parts: Vec::new(),
        options: TermStack::new(),
        next_term: 0,
        values_by_key: Map::default(),
        solved: PartCache::default(),
    })
}

struct ArenaOf<B> {
    rules: Box<dyn ContestRules<B>>,
    reach: Reach,
    is_impartial: bool,
    game: PositionKey,
    /// It keeps the quick keys of this arena apart from those of others.
    quick_key_factor: PositionKey,
    /// By number. The places of other arenas' parts hold anything.
    large_parts: Vec<Part<B>>,
    options: TermStack<B>,
    /// The first of those that is not listed yet.
    next_term: usize,
    /// By the quick key with Left to move.
    values_by_key: Map<PositionKey, Game>,
    solved: PartCache<B>,
}

impl<B: Half> ArenaOf<B> {
    const VALUE_BYTES: u64 = cost::hash_entry_bytes(size_of::<(PositionKey, Game)>());

    #[inline]
    fn list(
        &mut self,
        part: Part<B>,
        listing: &mut Listing,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let size = self.rules.size(part);
        if size <= self.reach.small {
            listing.pieces.push(Piece::Value(self.value_of(part, values)?));
            return Ok(());
        }
        let number = listing.large_parts.len();
        if self.large_parts.len() <= number {
            self.large_parts.resize(number + 1, part);
        }
        self.large_parts[number] = part;
        let mut appraisal = self.rules.appraise(part);
        if self.is_impartial {
            appraisal.sure_lead = Sides::new(|_| SureLead::NEARLY_ZERO);
        }
        let outlook = Outlook::of_part(self.keys(part, listing), appraisal);
        let is_within_reach = size <= self.reach.beside_larger;
        listing.large_parts.push(LargePart {
            outlook,
            arena: listing.arena,
            size,
            is_within_reach,
        });
        listing.pieces.push(Piece::Large(number));
        Ok(())
    }

    #[inline]
    fn keys(&self, part: Part<B>, listing: &Listing) -> Sides<PositionKey> {
        let keys = if listing.is_opening && self.rules.has_further_symmetries() {
            let SignedKey { key, is_negated } = self.rules.search_rules().key(part);
            Sides::new(|player| hash(&(self.game, &key, is_negated == (player == Player::Left))))
        } else {
            let quick_keys = self.rules.quick_keys(part);
            Sides::new(|player| quick_keys[player].wrapping_mul(self.quick_key_factor))
        };
        if self.is_impartial { Sides::new(|_| keys.left) } else { keys }
    }

    #[inline]
    fn value_of(&mut self, part: Part<B>, values: &mut Values) -> Result<Game, Limit> {
        let key = self.rules.quick_keys(part).left;
        if let Some(&known) = self.values_by_key.get(&key) {
            return Ok(known);
        }
        let value = self.solved.value_keeping_images(part, self.rules.search_rules(), values)?;
        values.meter.hold(Self::VALUE_BYTES);
        self.values_by_key.insert(key, value);
        Ok(value)
    }
}

impl<B: Half> Arena for ArenaOf<B> {
    fn list_part(
        &mut self,
        grid: &Grid,
        cells: &[Cell],
        listing: &mut Listing,
        values: &mut Values,
    ) -> Result<(), Limit> {
        self.list(self.rules.part(grid, cells), listing, values)
    }

    fn find_options(&mut self, part: usize, player: Player, meter: &Meter) -> Result<(), Limit> {
        let part = self.large_parts[part];
        self.options.clear();
        self.next_term = 0;
        let rules = self.rules.search_rules();
        rules.list_options(part, player, &mut self.options);
        let price = rules.prices(part).option * self.options.len() as u64;
        meter.spend_exactly(price + rules.further_listing_work())
    }

    fn list_next_option(
        &mut self,
        listing: &mut Listing,
        values: &mut Values,
    ) -> Result<bool, Limit> {
        for index in self.next_term..self.options.len() {
            if let Some(part) = self.options.part(index) {
                self.list(part, listing, values)?;
            }
            if self.options.ends_option(index) {
                self.next_term = index + 1;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn value(&mut self, part: usize, values: &mut Values) -> Result<Game, Limit> {
        self.value_of(self.large_parts[part], values)
    }
}
