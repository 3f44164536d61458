//! A board as a few machine words, for searches that go through millions of them.

use super::SumSolver;
use super::parts::{FightId, Part};
use alloc::vec;
use alloc::vec::Vec;
use math::{Limit, Map, Number, Player, Sides, cost};

const WORDS: usize = 4;
/// Means and temperatures count 2^-16 of a step.
pub(super) const FINE_BITS: u32 = 16;
/// In steps. A whole game's worth of these, doubled, fits an `i32`.
const LARGEST_GAIN: i64 = 1 << 19;

/// How many copies of each fight there are, in fields of bits, the hottest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Counts([u64; WORDS]);

impl Counts {
    /// The lowest bit belongs to no fight.
    #[inline]
    pub(super) fn with_mover(mut self, player: Player) -> Self {
        self.0[0] |= player.pick(0, 1);
        self
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |any, (a, b)| any | a & b) != 0
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Board {
    pub(super) counts: Counts,
    /// The sum of its fights' means.
    pub(super) mean: i64,
}

#[derive(Clone)]
struct Move {
    to: Option<usize>,
    /// The steps that it carries outside.
    gain: i32,
    /// The fights that have a move with a better incentive, or an equal one that comes earlier.
    betters: Counts,
}

#[derive(Clone, Default)]
struct Fight {
    word: usize,
    mask: u64,
    mean: i64,
    temperature: i64,
    /// The fight that this one cancels against, and the steps that the two add up to.
    opposite: Option<(usize, i32)>,
    moves: Sides<Vec<Move>>,
    /// The fights that it can become, itself included.
    reach: Vec<usize>,
}

impl Fight {
    #[inline]
    fn one(&self) -> u64 {
        self.mask & self.mask.wrapping_neg()
    }

    /// Two copies of a fight that cancels itself are never on a board together.
    fn room_needed(&self, own: usize, copies: u64) -> u64 {
        if self.opposite.is_some_and(|it| it.0 == own) { copies.min(1) } else { copies }
    }
}

/// All the fights that a board can come to.
#[derive(Clone)]
pub(super) struct Packing {
    /// Every score is a multiple of this.
    pub(super) step: Number,
    places: Map<FightId, usize>,
    fights: Vec<Fight>,
    /// The fight that each bit belongs to.
    owners: [u8; 64 * WORDS],
}

impl Packing {
    /// `None` if the board has too many fights in it, or its scores are too fine.
    pub(super) fn new(board: &[FightId], search: &mut SumSolver) -> Result<Option<Self>, Limit> {
        let Some(ids) = closure(board, search)? else { return Ok(None) };
        let places = Map::from_iter(ids.iter().copied().zip(0..));
        let (parts, walls) = (&mut search.cache.parts, &mut search.walls);
        let mut moves = Vec::new();
        for &id in &ids {
            moves.push(Sides::try_new(|player| parts.moves(id, player, &mut walls.values))?);
        }
        let gains =
            moves.iter().flat_map(|it| it.left.iter().chain(&*it.right)).map(|it| &it.to.offset);
        let step = gains.fold(Number::ZERO, |step, gain| common_measure(step, gain.abs()));
        let step = if step.is_zero() { Number::ONE } else { step };
        let mut fits = true;
        let mut scaled = |number: &Number, bits: u32| {
            let steps =
                (number * Number::from(1 << bits)).checked_div(&step).and_then(|it| it.to_i64());
            let steps = steps.filter(|it| it.abs() < LARGEST_GAIN << bits);
            fits &= steps.is_some();
            steps.unwrap_or(0)
        };
        let mut fights = Vec::new();
        for (&id, moves) in ids.iter().zip(&moves) {
            let walls = walls.thermograph(parts.game(id))?;
            let opposite = parts
                .opposite(id)
                .and_then(|(other, total)| Some((*places.get(other)?, scaled(total, 0) as i32)));
            let mut packed = |to: &Part| Move {
                to: to.fight.map(|it| places[&it]),
                gain: scaled(&to.offset, 0) as i32,
                betters: Counts::default(),
            };
            let moves =
                Sides::new(|player| moves[player].iter().map(|it| packed(&it.to)).collect());
            let [mean, temperature] =
                [&walls.mean, &walls.temperature].map(|it| scaled(it, FINE_BITS));
            fights.push(Fight { mean, temperature, opposite, moves, ..Fight::default() });
        }
        let mut packing = Self { step, places, fights, owners: [0; _] };
        if !fits || packing.lay_out(board).is_none() {
            return Ok(None);
        }
        for player in Player::BOTH {
            let all = moves.iter().enumerate().flat_map(|(fight, it)| {
                it[player].iter().enumerate().map(move |(index, it)| (fight, index, it.incentive))
            });
            for (fight, index, own) in all.clone() {
                for (rival, _, other) in all.clone().filter(|it| it.0 != fight) {
                    walls.values.meter.spend_exactly(cost::PRUNE_MOVE.of(1))?;
                    if (own != other || rival < fight)
                        && parts.covers([other, own], &mut walls.values)?
                    {
                        let Fight { word, mask, .. } = packing.fights[rival];
                        packing.fights[fight].moves[player][index].betters.0[word] |= mask;
                    }
                }
            }
        }
        Ok(Some(packing))
    }

    /// Gives each fight a field for as many copies of it as `board` can come to.
    fn lay_out(&mut self, board: &[FightId]) -> Option<()> {
        for first in 0..self.fights.len() {
            let (mut reach, mut next) = (vec![first], 0);
            while let Some(Fight { moves, .. }) = reach.get(next).map(|&it| &self.fights[it]) {
                for to in moves.left.iter().chain(&moves.right).filter_map(|it| it.to) {
                    reach.extend((!reach.contains(&to)).then_some(to));
                }
                next += 1;
            }
            self.fights[first].reach = reach;
        }
        let mut bit = 1;
        for (place, most) in self.most_copies(board)?.into_iter().enumerate() {
            let width = (u64::BITS - most.leading_zeros()) as usize;
            if bit % 64 + width > 64 {
                bit = bit.next_multiple_of(64);
            }
            self.owners.get_mut(bit..bit + width)?.fill(place as u8);
            (self.fights[place].word, self.fights[place].mask) =
                (bit / 64, ((1 << width) - 1) << (bit % 64));
            bit += width;
        }
        Some(())
    }

    fn most_copies(&self, board: &[FightId]) -> Option<Vec<u64>> {
        let mut most = vec![0; self.fights.len()];
        for id in board {
            self.fights[*self.places.get(id)?].reach.iter().for_each(|&it| most[it] += 1);
        }
        Some(
            self.fights
                .iter()
                .zip(most)
                .enumerate()
                .map(|(place, (fight, it))| fight.room_needed(place, it))
                .collect(),
        )
    }

    /// `board`, in which no two fights cancel, if all that it can come to has room here.
    pub(super) fn pack(&self, board: &[FightId]) -> Option<Board> {
        let mut needs = self.fights.iter().zip(self.most_copies(board)?);
        needs.all(|(fight, most)| most <= fight.mask / fight.one()).then(|| {
            let mut packed = Board::default();
            board.iter().for_each(|id| _ = self.add(&mut packed, self.places[id]));
            packed
        })
    }

    /// Gives the steps that are carried outside.
    #[inline]
    fn add(&self, board: &mut Board, place: usize) -> i32 {
        let fight = &self.fights[place];
        if let Some((other, total)) = fight.opposite.map(|it| (&self.fights[it.0], it.1))
            && board.counts.0[other.word] & other.mask != 0
        {
            board.counts.0[other.word] -= other.one();
            board.mean -= other.mean;
            return total;
        }
        board.counts.0[fight.word] += fight.one();
        board.mean += fight.mean;
        0
    }

    /// Each fight on the board with its number of copies, the hottest first.
    #[inline]
    fn present(&self, Counts(mut words): Counts) -> impl Iterator<Item = (&Fight, u64)> {
        let mut word = 0;
        core::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let fight = &self.fights
                [usize::from(self.owners[64 * word + words[word].trailing_zeros() as usize])];
            let copies = (words[word] & fight.mask) >> fight.mask.trailing_zeros();
            words[word] &= !fight.mask;
            Some((fight, copies))
        })
    }

    /// `None` if there is no fight left.
    #[inline]
    pub(super) fn top_temperature(&self, board: &Board) -> Option<i64> {
        self.present(board.counts).next().map(|it| it.0.temperature)
    }

    /// The temperatures taken in turn, as in an [`Account`](super::Account).
    #[inline]
    pub(super) fn lead(&self, board: &Board) -> i64 {
        let stakes = self.present(board.counts).filter(|it| it.1 % 2 == 1);
        stakes.fold((0, 1), |(lead, sign), it| (lead + sign * it.0.temperature, -sign)).0
    }

    /// The board after each of `player`'s undominated moves, and the steps that the move carries outside.
    #[inline]
    pub(super) fn each_move(
        &self,
        board: &Board,
        player: Player,
        mut each: impl FnMut(Board, i32),
    ) {
        for (fight, _) in self.present(board.counts) {
            for played in fight.moves[player].iter().filter(|it| !it.betters.meets(&board.counts)) {
                let mut after = Board { mean: board.mean - fight.mean, ..*board };
                after.counts.0[fight.word] -= fight.one();
                let cancelled = played.to.map_or(0, |to| self.add(&mut after, to));
                each(after, played.gain + cancelled);
            }
        }
    }
}

/// The fights that `board` can come to, the hottest first, if they are few enough.
fn closure(board: &[FightId], search: &mut SumSolver) -> Result<Option<Vec<FightId>>, Limit> {
    let (mut ids, mut heats) = (board.to_vec(), Vec::new());
    ids.dedup();
    while let Some(&id) = ids.get(heats.len()) {
        if ids.len() >= 64 * WORDS {
            return Ok(None);
        }
        for player in Player::BOTH {
            for to in search
                .cache
                .parts
                .moves(id, player, &mut search.walls.values)?
                .iter()
                .filter_map(|it| it.to.fight)
            {
                ids.extend((!ids.contains(&to)).then_some(to));
            }
        }
        heats.push(search.walls.thermograph(search.cache.parts.game(id))?.temperature.clone());
    }
    let mut order = Vec::from_iter(0..ids.len());
    order.sort_unstable_by_key(|&it| (core::cmp::Reverse(&heats[it]), it));
    Ok(Some(order.into_iter().map(|it| ids[it]).collect()))
}

/// Euclid's algorithm.
fn common_measure(mut a: Number, mut b: Number) -> Number {
    while let Some(times) = a.checked_div(&b) {
        (a, b) = (b.clone(), a - b * times.floor());
    }
    a
}
