//! All that has been proved so far, which later proofs build on.
//!
//! Every entry is true at every moment, so a proof that meets a limit leaves nothing wrong behind.

use super::rules::{Estimate, ProofRules};
use super::stops::Stops;
use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use core::ops::Range;
use hashbrown::HashTable;
use math::{Map, Meter, Player, Sides, cost};
use rustc_hash::FxBuildHasher;
use theory::Game;

/// Parts are numbered in the order in which they come up.
pub(super) type PartId = u32;

/// An option, as its largest part and the value of the others.
#[derive(Clone, Copy)]
pub(super) struct SplitOption {
    /// The id of no part, if none is left unsolved.
    pub part: PartId,
    pub rest: Game,
}

impl SplitOption {
    pub const ZERO: Self = Self::alone(PartId::MAX);

    #[inline]
    pub const fn alone(part: PartId) -> Self {
        Self { part, rest: Game::ZERO }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub value: Option<Game>,
    /// The stops that each player is sure to get.
    pub sure_stops: Sides<Stops>,
    /// As in [`Estimate`].
    pub size: u16,
    /// As in [`Estimate`].
    pub guess: i16,
}

#[derive(Clone)]
pub(super) struct Listing<P> {
    pub part: P,
    /// Where each player's options are in [`Prover::options`], or else [`UNLISTED`].
    pub options: Sides<Range<u32>>,
}

pub(super) const UNLISTED: Range<u32> = u32::MAX..u32::MAX;

/// What is known of the parts of one ruleset, each spelled as a `P`.
#[derive(Clone, Default)]
pub(crate) struct Prover<P> {
    ids: HashTable<PartId>,
    /// By id.
    pub(super) listings: Vec<Listing<P>>,
    /// By id.
    pub(super) facts: Vec<Facts>,
    /// Of one player's options in one part, the likeliest to be good come first.
    pub(super) options: Vec<SplitOption>,
    /// Whether a part is as good as a value for a player, where the stops in `facts` cannot say it.
    verdicts: Map<u64, bool>,
}

impl<P: Copy + Eq + Hash> Prover<P> {
    const PART_BYTES: u64 =
        cost::hash_entry_bytes(size_of::<Listing<P>>() + size_of::<(Facts, PartId)>());
    const VERDICT_BYTES: u64 = cost::hash_entry_bytes(size_of::<(u64, bool)>());

    /// A part that is new gets the next id, and the facts that the `rules` estimate.
    #[inline]
    pub(super) fn id(&mut self, part: P, rules: &dyn ProofRules<P>, meter: &Meter) -> PartId {
        let Self { ids, listings, facts, .. } = self;
        let hash = FxBuildHasher.hash_one(part);
        if let Some(&id) = ids.find(hash, |&id| listings[id as usize].part == part) {
            return id;
        }
        let Estimate { size, sure_lead, guess } = rules.estimate(part);
        let sure_stops = Sides::new(|player| Stops::of_integer(sure_lead[player]));
        meter.hold(Self::PART_BYTES);
        let new_id = facts.len() as PartId;
        listings.push(Listing { part, options: Sides::new(|_| UNLISTED) });
        facts.push(Facts { value: None, sure_stops, size: size as u16, guess: guess as i16 });
        ids.insert_unique(hash, new_id, |&id| FxBuildHasher.hash_one(listings[id as usize].part));
        new_id
    }

    /// `None` for the part of an option that has none.
    #[inline]
    pub(super) fn facts_of(&self, part: PartId) -> Option<&Facts> {
        self.facts.get(part as usize)
    }

    #[inline]
    pub(super) fn verdict(&self, player: Player, part: PartId, target: Game) -> Option<bool> {
        self.verdicts.get(&verdict_key(player, part, target)).copied()
    }

    /// Notes whether `part` is as good as `target` for `player`. `target_stops` are as that player
    /// sees them.
    #[inline]
    pub(super) fn keep_verdict(
        &mut self,
        player: Player,
        part: PartId,
        target: Game,
        target_stops: Option<Stops>,
        is_as_good: bool,
        meter: &Meter,
    ) {
        if let Some(wanted) = target_stops {
            let sure_stops = &mut self.facts[part as usize].sure_stops;
            if is_as_good {
                let own = &mut sure_stops[player];
                own.starting = own.starting.max(wanted.starting);
                own.answering = own.answering.max(wanted.answering);
            } else {
                let opponents = &mut sure_stops[player.opponent()];
                opponents.starting = opponents.starting.max(wanted.for_opponent().answering);
            }
        }
        // Against a number, the stops say it all.
        if !target_stops.is_some_and(Stops::is_number) {
            self.verdicts.insert(verdict_key(player, part, target), is_as_good);
            meter.hold(Self::VERDICT_BYTES);
        }
    }
}

#[inline]
fn verdict_key(player: Player, part: PartId, target: Game) -> u64 {
    (u64::from(part) << 32 | u64::from(target.index())) << 1 | player.pick(0, 1)
}
