//! Values of large parts, from few of their options. By the gift horse principle, an option that is
//! not as good as the value so far leaves it as it is. Showing that takes one good answer to each
//! move, which is far less than the option's own value takes.

mod comparison;
mod stops;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use core::ops::Range;
use hashbrown::HashTable;
use math::{Limit, Map, Player, Sides, cost};
use rustc_hash::FxBuildHasher;
use stops::Stops;
use theory::Game;
use theory::values::{Options, Values};

/// What a ruleset can tell of a part without playing it.
#[derive(Default)]
pub(super) struct Outlook {
    /// Of two parts, the smaller is the one to solve.
    pub(super) size: u32,
    /// For each player, a number of moves that they are ahead by at least.
    pub(super) sure_lead: Sides<i32>,
    /// Left's likely lead, in sixteenths of a move. It decides only which options are tried first.
    pub(super) guess: i32,
}

/// An option is listed as its terms, and then `End`.
#[derive(Clone, Copy)]
pub(super) enum Term<K> {
    Part(K),
    Solved(Game),
    End,
}

/// The rules, on parts that are spelled as a `K`. The prover recurses about as deep as play goes, so
/// a `K` must not hold more than 128 cells.
pub(super) trait Survey<K> {
    fn options(
        &mut self,
        part: K,
        player: Player,
        terms: &mut Vec<Term<K>>,
        values: &mut Values,
    ) -> Result<(), Limit>;

    fn outlook(&self, part: K) -> Outlook;
}

/// An option, as its largest part and the value of the others.
#[derive(Clone, Copy)]
struct Sum {
    /// Past the end of the tables if no part is left unsolved.
    part: u32,
    rest: Game,
}

impl Sum {
    const ZERO: Self = Self { part: u32::MAX, rest: Game::ZERO };
}

#[derive(Clone, Copy)]
struct Knowledge {
    value: Option<Game>,
    /// The stops that each player is sure to get.
    sure: Sides<Stops>,
    size: u16,
    guess: i16,
}

const UNLISTED: Range<u32> = u32::MAX..u32::MAX;

#[derive(Clone, Default)]
pub(super) struct Prover<K> {
    ids: HashTable<u32>,
    /// By id: the part, and where each player's options are, once they have been asked for.
    parts: Vec<(K, Sides<Range<u32>>)>,
    known: Vec<Knowledge>,
    /// The likeliest to be good come first.
    options: Vec<Sum>,
    /// Whether a part is as good as a value, where the stops in `known` cannot say it.
    verdicts: Map<u64, bool>,
}

struct Proof<'a, 'b, K> {
    tables: &'a mut Prover<K>,
    survey: &'a mut dyn Survey<K>,
    values: &'a mut Values<'b>,
    /// Stacks of the options that are being listed.
    terms: Vec<Term<K>>,
    guessed: Vec<(i32, Sum)>,
}

impl<K: Copy + Eq + Hash> Prover<K> {
    const PART_BYTES: u64 =
        cost::hash_entry_bytes(size_of::<(K, Sides<Range<u32>>)>() + size_of::<(Knowledge, u32)>());

    pub(super) fn value(
        &mut self,
        part: K,
        survey: &mut dyn Survey<K>,
        values: &mut Values,
    ) -> Result<Game, Limit> {
        let (terms, guessed) = Default::default();
        let mut proof = Proof { tables: self, survey, values, terms, guessed };
        let part = proof.id(part);
        proof.value(part)
    }
}

impl<K: Copy + Eq + Hash> Proof<'_, '_, K> {
    #[inline]
    fn id(&mut self, part: K) -> u32 {
        let Prover { ids, parts, known, .. } = self.tables;
        let hash = |part: K| FxBuildHasher.hash_one(part);
        if let Some(&id) = ids.find(hash(part), |&it| parts[it as usize].0 == part) {
            return id;
        }
        let Outlook { size, sure_lead, guess } = self.survey.outlook(part);
        let sure = Sides::new(|it| Stops::of_integer(sure_lead[it]));
        self.values.meter.hold(Prover::<K>::PART_BYTES);
        parts.push((part, Sides::new(|_| UNLISTED)));
        known.push(Knowledge { value: None, sure, size: size as u16, guess: guess as i16 });
        let id = known.len() as u32 - 1;
        *ids.insert_unique(hash(part), id, |&it| hash(parts[it as usize].0)).get()
    }

    #[inline]
    fn known(&self, part: u32) -> Option<&Knowledge> {
        self.tables.known.get(part as usize)
    }

    #[inline]
    fn options(&mut self, part: u32, player: Player) -> Result<Range<usize>, Limit> {
        if self.tables.parts[part as usize].1[player] == UNLISTED {
            self.list_options(part, player)?;
        }
        let Range { start, end } = self.tables.parts[part as usize].1[player];
        Ok(start as usize..end as usize)
    }

    fn list_options(&mut self, part: u32, player: Player) -> Result<(), Limit> {
        let (first_term, first_option) = (self.terms.len(), self.guessed.len());
        let key = self.tables.parts[part as usize].0;
        self.survey.options(key, player, &mut self.terms, self.values)?;
        let mut sum = Sum::ZERO;
        for index in first_term..self.terms.len() {
            let value = match self.terms[index] {
                Term::Solved(value) => value,
                Term::Part(key) => {
                    let mut other = self.id(key);
                    let size = |part| self.known(part).map(|it| it.size);
                    if size(other) > size(sum.part) {
                        core::mem::swap(&mut other, &mut sum.part);
                    }
                    self.value(other)?
                }
                Term::End => {
                    let rest = Stops::of(sum.rest, Player::Left, self.values);
                    let guess = rest.map_or(0, Stops::guess)
                        + self.known(sum.part).map_or(0, |it| it.guess.into());
                    self.guessed.push((player.pick(-guess, guess), sum));
                    sum = Sum::ZERO;
                    continue;
                }
            };
            sum.rest = self.values.sum(sum.rest, value)?;
        }
        self.terms.truncate(first_term);
        self.guessed[first_option..].sort_unstable_by_key(|it| it.0);
        let (options, count) = (&mut self.tables.options, self.guessed.len() - first_option);
        let start = options.len() as u32;
        options.extend(self.guessed.drain(first_option..).map(|it| it.1));
        self.tables.parts[part as usize].1[player] = start..options.len() as u32;
        self.values.meter.hold(cost::LISTED_OPTION_BYTES.of(count));
        self.values.meter.spend_exactly(cost::LIST_OPTIONS.of(count))
    }

    #[inline]
    fn value(&mut self, part: u32) -> Result<Game, Limit> {
        match self.known(part).map_or(Some(Game::ZERO), |it| it.value) {
            Some(known) => Ok(known),
            None => self.solve(part),
        }
    }

    fn solve(&mut self, part: u32) -> Result<Game, Limit> {
        let all = Sides::try_new(|player| self.options(part, player))?;
        let mut solved = Sides::<Options>::default();
        for player in Player::BOTH {
            for index in all[player].clone() {
                let option = self.tables.options[index];
                if self.known(option.part).is_none_or(|it| it.value.is_some()) {
                    self.admit(option, &mut solved[player])?;
                }
            }
        }
        let mut value = self.values.simplify_common(&mut solved.clone())?;
        let (mut untried, mut player) = (all.clone(), Player::Right);
        while !(untried.left.is_empty() && untried.right.is_empty()) {
            player = player.opponent();
            let Some(option) = untried[player].next().map(|it| self.tables.options[it]) else {
                continue;
            };
            if self.as_good(player, option, value)? {
                self.admit(option, &mut solved[player])?;
                value = self.values.simplify_common(&mut solved.clone())?;
                // The value has moved in `player`'s favour, so more of the opponent's options may count.
                untried[player.opponent()] = all[player.opponent()].clone();
            }
        }
        let known = &mut self.tables.known[part as usize];
        known.value = Some(value);
        known.sure = Sides::new(|it| Stops::of(value, it, self.values).unwrap_or(known.sure[it]));
        Ok(value)
    }

    fn admit(&mut self, option: Sum, solved: &mut Options) -> Result<(), Limit> {
        let value = self.value(option.part)?;
        let total = self.values.sum(value, option.rest)?;
        solved.extend((!solved.contains(&total)).then_some(total));
        Ok(())
    }
}
