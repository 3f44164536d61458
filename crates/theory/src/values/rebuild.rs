//! Runs a definition by recursion on options: on the heap, and once for each argument.
//!
//! Such a definition has two halves. One says, for an argument, either what the result is or which
//! other arguments' results are needed. The other makes a player's options out of those results.

use super::cache::Values;
use super::game::{Game, Options};
use crate::OperationError;
use alloc::vec::Vec;
use core::hash::Hash;
use math::descent::{Continuation, descend};
use math::{Limit, Map, Player, Sides, cost, limit};

/// What a definition says of one argument.
pub(crate) enum Case<Argument> {
    /// The recursion stops at this value.
    Base(Game),
    /// Each player's options are made from the results for these arguments.
    Needs(Sides<Vec<Argument>>),
}

type FindCase<'a, Argument> =
    dyn Fn(Argument, &mut Values) -> Result<Case<Argument>, OperationError> + 'a;
type MakeOptions<'a> = dyn Fn(Player, &[Game], &mut Values) -> Result<Options, Limit> + 'a;

/// An argument whose result is being worked out.
struct Unfinished<Argument> {
    argument: Argument,
    depth: u32,
    /// `None` until the case is found.
    needs: Option<Sides<Vec<Argument>>>,
    /// The results for the first of `needs`.
    results: Sides<Options>,
}

impl<Argument> Unfinished<Argument> {
    fn new(argument: Argument, depth: u32) -> Self {
        Self { argument, depth, needs: None, results: Sides::default() }
    }
}

impl Values<'_> {
    /// The result for `first` of the definition that has these two halves.
    pub(crate) fn rebuild<Argument: Copy + Eq + Hash>(
        &mut self,
        first: Argument,
        find_case: &FindCase<'_, Argument>,
        make_options: &MakeOptions<'_>,
    ) -> Result<Game, OperationError> {
        let mut known = Map::<Argument, Game>::default();
        descend(Unfinished::new(first, 0), |frame, _| {
            let needs = match &frame.needs {
                Some(needs) => needs,
                None => match find_case(frame.argument, self)? {
                    Case::Base(game) => {
                        known.insert(frame.argument, game);
                        return Ok(Continuation::Return(game));
                    }
                    Case::Needs(_) if frame.depth == limit::DEPTH => {
                        return Err(Limit::Depth.into());
                    }
                    Case::Needs(needs) => {
                        self.meter.spend(cost::REBUILD.of(needs.left.len() + needs.right.len()))?;
                        frame.needs.insert(needs)
                    }
                },
            };
            for player in Player::BOTH {
                let results = &mut frame.results[player];
                for &needed in &needs[player][results.len()..] {
                    let Some(&result) = known.get(&needed) else {
                        return Ok(Continuation::Call(Unfinished::new(needed, frame.depth + 1)));
                    };
                    results.push(result);
                }
            }
            let mut options =
                Sides::try_new(|player| make_options(player, &frame.results[player], self))?;
            let game = self.simplify(&mut options)?;
            self.meter.hold(cost::ENTRY_BYTES);
            known.insert(frame.argument, game);
            Ok(Continuation::Return(game))
        })
    }
}
