//! The ways to ask for the value of a part, and what each leaves behind for the next.

use super::known::KnownValues;
use super::rules::{Key, SearchRules};
use super::run::{KeyUse, Search};
use super::terms::{Half, Part};
use alloc::vec::Vec;
use math::Limit;
use theory::Game;
use theory::values::Values;

/// What searches under one ruleset have found.
#[derive(Clone)]
pub(crate) struct PartCache<B> {
    known: KnownValues<B>,
    /// The part that was searched last, with its key. If that search met a limit, its values are
    /// still known by place, and a search of the same part goes on from them.
    root: Option<(Part<B>, Key)>,
}

impl<B> Default for PartCache<B> {
    fn default() -> Self {
        Self { known: KnownValues::default(), root: None }
    }
}

type Solve<'a, B> = dyn FnMut(&mut PartCache<B>, &Key, &mut Values) -> Result<Game, Limit> + 'a;

impl<B: Half> PartCache<B> {
    /// The value of a part of any position.
    pub fn value(
        &mut self,
        part: Part<B>,
        rules: &dyn SearchRules<B>,
        values: &mut Values,
    ) -> Result<Game, Limit> {
        self.up_to_symmetry(part, rules, values, &mut |cache, key, values| {
            let root = Some((part, key.clone()));
            if cache.root != root {
                cache.forget_position(values);
                cache.root = root;
            }
            let value =
                Search::new(&mut cache.known, rules, values, KeyUse::WhileItPays).value(part)?;
            cache.forget_position(values);
            Ok(value)
        })
    }

    /// The parts of a line of play from `part` in which one comes twice, if a search finds any.
    pub fn endless_line(
        &mut self,
        part: Part<B>,
        rules: &dyn SearchRules<B>,
        values: &mut Values,
    ) -> Option<Vec<Part<B>>> {
        if self.root != Some((part, rules.key(part).key)) {
            return None;
        }
        let mut search = Search::new(&mut self.known, rules, values, KeyUse::WhileItPays);
        let is_endless = search.value(part) == Err(Limit::Depth);
        is_endless.then(|| search.line())
    }

    /// Calls `solve` only if no image of `part` has been solved.
    pub fn up_to_symmetry(
        &mut self,
        part: Part<B>,
        rules: &dyn SearchRules<B>,
        values: &mut Values,
        solve: &mut Solve<B>,
    ) -> Result<Game, Limit> {
        values.meter.spend_exactly(rules.prices(part).key)?;
        let key = rules.key(part);
        if let Some(known) = self.known.by_key(&key, values)? {
            return Ok(known);
        }
        let value = solve(self, &key.key, values)?;
        self.known.keep_by_key(key, value, values)?;
        Ok(value)
    }

    /// Like `value`, for a cache in which the same bits always mean the same part. It keeps all
    /// that it meets.
    #[inline]
    pub fn value_keeping_all(
        &mut self,
        part: Part<B>,
        rules: &dyn SearchRules<B>,
        values: &mut Values,
    ) -> Result<Game, Limit> {
        Search::new(&mut self.known, rules, values, KeyUse::Never).value(part)
    }

    /// Like `value_keeping_all`, for parts that are likely to be images of those it has met.
    pub fn value_keeping_images(
        &mut self,
        part: Part<B>,
        rules: &dyn SearchRules<B>,
        values: &mut Values,
    ) -> Result<Game, Limit> {
        self.up_to_symmetry(part, rules, values, &mut |cache, _, values| {
            Search::new(&mut cache.known, rules, values, KeyUse::WhileItPays).value(part)
        })
    }

    /// Forgets all that depends on where the cells of a part lie.
    pub fn forget_position(&mut self, values: &Values) {
        self.known.forget_places(values);
    }
}
