//! Operations that are defined by recursion on the options of canonical forms.

use super::{Game, Options, Values};
use crate::OperationError;
use alloc::vec::Vec;
use core::hash::Hash;
use math::descent::{Continuation, descend};
use math::{Limit, Map, Player, Sides, cost, limit};

/// One step of such a definition.
pub enum Rule<Key> {
    /// The recursion stops at this value.
    Stop(Game),
    /// Each player's options are made from the results for these.
    Needs(Sides<Vec<Key>>),
}

type FindRule<'a, Key> = dyn Fn(Key, &mut Values) -> Result<Rule<Key>, OperationError> + 'a;
type MakeOptions<'a> = dyn Fn(Player, &[Game], &mut Values) -> Result<Options, Limit> + 'a;

struct Unfinished<Key> {
    key: Key,
    depth: u32,
    needs: Option<Sides<Vec<Key>>>,
    results: Sides<Options>,
}

impl<Key> Unfinished<Key> {
    fn new(key: Key, depth: u32) -> Self {
        Self { key, depth, needs: None, results: Sides::default() }
    }
}

/// The result for `first`. `options` makes a player's options from the results that `rule` needed.
pub fn rebuild<Key: Copy + Eq + Hash>(
    first: Key,
    values: &mut Values,
    rule: &FindRule<'_, Key>,
    options: &MakeOptions<'_>,
) -> Result<Game, OperationError> {
    let mut known = Map::<Key, Game>::default();
    descend(Unfinished::new(first, 0), |frame, _| {
        let needs = match &frame.needs {
            Some(needs) => needs,
            None => match rule(frame.key, values)? {
                Rule::Stop(game) => {
                    known.insert(frame.key, game);
                    return Ok(Continuation::Return(game));
                }
                Rule::Needs(_) if frame.depth == limit::DEPTH => return Err(Limit::Depth.into()),
                Rule::Needs(needs) => {
                    values.meter.spend(cost::REBUILD.of(needs.left.len() + needs.right.len()))?;
                    frame.needs.insert(needs)
                }
            },
        };
        for player in Player::BOTH {
            for &key in &needs[player][frame.results[player].len()..] {
                match known.get(&key) {
                    Some(&result) => frame.results[player].push(result),
                    None => return Ok(Continuation::Call(Unfinished::new(key, frame.depth + 1))),
                }
            }
        }
        let mut made = Sides::try_new(|player| options(player, &frame.results[player], values))?;
        let game = values.simplify(&mut made)?;
        values.meter.hold(cost::ENTRY_BYTES);
        known.insert(frame.key, game);
        Ok(Continuation::Return(game))
    })
}
