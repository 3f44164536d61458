//! Makes the [`Packing`] for a board: lists the fights that it can come to, turns their scores into
//! integers, gives each a field of bits, and finds which moves dominate which.

use super::fights::{FightId, FightMove, Fights};
use super::incentives::{IncentiveId, Incentives};
use super::packed_board::{
    BOARD_BITS, Counts, FINE_BITS, Field, PackedFight, PackedMove, PackedOpposite, Packing,
    WORD_BITS,
};
use crate::values::Values;
use crate::walls::{Thermograph, WallBuilder};
use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use math::{Limit, Number, Player, Sides, cost};

/// In units. A whole game's worth of these, doubled, fits an `i32`.
const LARGEST_GAIN: i64 = 1 << 19;

/// A fight that is to be packed.
#[derive(Clone)]
struct ReachedFight {
    id: FightId,
    thermograph: Rc<Thermograph>,
    moves: Sides<Rc<[FightMove]>>,
}

/// One of a player's moves, among those of all the fights.
struct ListedMove {
    place: usize,
    index: usize,
    incentive: Option<IncentiveId>,
}

impl Packing {
    /// `None` if `board` can come to too many fights, or its scores are too fine.
    pub(super) fn new(
        board: &[FightId],
        fights: &mut Fights,
        walls: &mut WallBuilder,
    ) -> Result<Option<Self>, Limit> {
        let Some(reached) = reachable_fights(board, fights, walls)? else { return Ok(None) };
        let Some(mut packing) = Self::lay_out(board, &reached, fights) else { return Ok(None) };
        for player in Player::BOTH {
            packing.mark_dominated(player, &reached, &mut fights.incentives, &mut walls.values)?;
        }
        Ok(Some(packing))
    }

    /// A packing in which no move is marked as dominated yet.
    fn lay_out(board: &[FightId], reached: &[ReachedFight], fights: &Fights) -> Option<Self> {
        let mut packing = Self {
            unit: common_unit(reached),
            places: reached.iter().enumerate().map(|(place, fight)| (fight.id, place)).collect(),
            fights: Vec::with_capacity(reached.len()),
            owners: [0; _],
        };
        for fight in reached {
            let packed = packing.pack_fight(fight, fights)?;
            packing.fights.push(packed);
        }
        for place in 0..reached.len() {
            packing.fights[place].reach = packing.reach_of(place);
            packing.fights[place].plain_from = packing.plain_from(place);
        }
        // The lowest bit is kept for the mover.
        let mut next_bit = 1;
        for (place, copies) in packing.most_copies(board)?.into_iter().enumerate() {
            next_bit = packing.give_field(place, copies, next_bit)?;
        }
        Some(packing)
    }

    /// `fight` in integers, as yet with nothing that depends on the other fights.
    fn pack_fight(&self, fight: &ReachedFight, fights: &Fights) -> Option<PackedFight> {
        let mut packed_opposite = None;
        if let Some(opposite) = fights.opposite(fight.id)
            && let Some(&place) = self.places.get(&opposite.fight)
        {
            packed_opposite =
                Some(PackedOpposite { place, total: self.in_units(&opposite.total)? });
        }
        let mut moves = Sides::<Vec<PackedMove>>::default();
        for player in Player::BOTH {
            for FightMove { to, .. } in fight.moves[player].iter() {
                moves[player].push(PackedMove {
                    to: to.fight.map(|left_behind| self.places[&left_behind]),
                    gain: self.in_units(&to.offset)?,
                    dominated_by: Counts::default(),
                });
            }
        }
        Some(PackedFight {
            field: Field::default(),
            mean: self.in_fixed_point(&fight.thermograph.mean, FINE_BITS)?,
            temperature: self.in_fixed_point(&fight.thermograph.temperature, FINE_BITS)?,
            plain_from: 0,
            opposite: packed_opposite,
            moves,
            reach: Vec::new(),
        })
    }

    fn in_units(&self, number: &Number) -> Option<i32> {
        self.in_fixed_point(number, 0)?.try_into().ok()
    }

    /// `number` as a count of 2^−`bits` units, if that is whole and not too large.
    fn in_fixed_point(&self, number: &Number, bits: u32) -> Option<i64> {
        let count = (number * Number::from(1 << bits)).checked_div(&self.unit)?.to_i64()?;
        (count.abs() < LARGEST_GAIN << bits).then_some(count)
    }

    fn reach_of(&self, place: usize) -> Vec<usize> {
        let mut reach = vec![place];
        let mut next = 0;
        while let Some(&current) = reach.get(next) {
            next += 1;
            let moves = &self.fights[current].moves;
            for to in moves.left.iter().chain(&moves.right).filter_map(|played| played.to) {
                if !reach.contains(&to) {
                    reach.push(to);
                }
            }
        }
        reach
    }

    fn plain_from(&self, place: usize) -> i64 {
        let PackedFight { moves, temperature, .. } = &self.fights[place];
        let follow_ups = moves.left.iter().chain(&moves.right).filter_map(|played| played.to);
        let hottest = follow_ups.min().map_or(0, |to| self.fights[to].temperature);
        hottest.min(*temperature)
    }

    /// Gives the fight at `place` a field for `copies`, at `first_free_bit` or in the next word.
    /// Gives the first bit after it, or `None` if the board is full.
    fn give_field(&mut self, place: usize, copies: u64, first_free_bit: usize) -> Option<usize> {
        let width = (u64::BITS - copies.leading_zeros()) as usize;
        let fits_in_word = first_free_bit % WORD_BITS + width <= WORD_BITS;
        let start =
            if fits_in_word { first_free_bit } else { first_free_bit.next_multiple_of(WORD_BITS) };
        self.owners.get_mut(start..start + width)?.fill(place as u8);
        let mask = ((1 << width) - 1) << (start % WORD_BITS);
        self.fights[place].field = Field { word: start / WORD_BITS, mask };
        Some(start + width)
    }

    fn mark_dominated(
        &mut self,
        player: Player,
        reached: &[ReachedFight],
        incentives: &mut Incentives,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let moves = list_moves(reached, player);
        for own in &moves {
            for rival in moves.iter().filter(|rival| rival.place != own.place) {
                values.meter.spend_exactly(cost::PRUNE_MOVE.of(1))?;
                // Of two moves with one incentive, the later gives way.
                let may_dominate = rival.incentive != own.incentive || rival.place < own.place;
                if may_dominate && incentives.is_at_least(rival.incentive, own.incentive, values)? {
                    let field = self.fights[rival.place].field;
                    self.fights[own.place].moves[player][own.index].dominated_by.fill(field);
                }
            }
        }
        Ok(())
    }
}

/// The fights that `board` can come to, the hottest first, if they are few enough.
fn reachable_fights(
    board: &[FightId],
    fights: &mut Fights,
    walls: &mut WallBuilder,
) -> Result<Option<Vec<ReachedFight>>, Limit> {
    let mut ids = board.to_vec();
    ids.dedup();
    let mut reached = Vec::new();
    while let Some(&id) = ids.get(reached.len()) {
        if ids.len() >= BOARD_BITS {
            return Ok(None);
        }
        let moves = Sides::try_new(|player| fights.moves(id, player, &mut walls.values))?;
        for to in moves.left.iter().chain(&*moves.right).filter_map(|played| played.to.fight) {
            if !ids.contains(&to) {
                ids.push(to);
            }
        }
        reached.push(ReachedFight { id, thermograph: walls.thermograph(fights.game(id))?, moves });
    }
    let mut order: Vec<usize> = (0..reached.len()).collect();
    math::sort::by_key(&mut order, |&index| {
        (Reverse(&reached[index].thermograph.temperature), index)
    });
    Ok(Some(order.into_iter().map(|index| reached[index].clone()).collect()))
}

fn list_moves(reached: &[ReachedFight], player: Player) -> Vec<ListedMove> {
    let mut moves = Vec::new();
    for (place, fight) in reached.iter().enumerate() {
        for (index, played) in fight.moves[player].iter().enumerate() {
            moves.push(ListedMove { place, index, incentive: played.incentive });
        }
    }
    moves
}

/// The greatest number of which every move's gain is a multiple, or 1 if no move gains anything.
fn common_unit(reached: &[ReachedFight]) -> Number {
    let mut unit = Number::ZERO;
    for fight in reached {
        for played in fight.moves.left.iter().chain(&*fight.moves.right) {
            unit = greatest_common_measure(unit, played.to.offset.abs());
        }
    }
    if unit.is_zero() { Number::ONE } else { unit }
}

/// Euclid's algorithm.
fn greatest_common_measure(mut dividend: Number, mut divisor: Number) -> Number {
    while let Some(quotient) = dividend.checked_div(&divisor) {
        let remainder = dividend - &divisor * quotient.floor();
        dividend = divisor;
        divisor = remainder;
    }
    dividend
}
