//! The regions of a sum as the search sees them: shapes, their moves, and the moves' incentives.

use crate::{Game, Limit, Map, Number, Player, Sides, Store};
use alloc::rc::Rc;
use alloc::vec::Vec;

/// Deeper regions are not worth translating to a standard place.
const TRANSLATED_HEIGHT: u32 = 8;
/// The thousandths of the budget that one incentive may take before it is left uncompared.
const INCENTIVE_EFFORT: u32 = 1;

/// An index into `Parts::shapes`.
pub(super) type ShapeId = u32;

/// A value split into a shape, unless it is a number, and a number that is carried outside.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) shape: Option<ShapeId>,
    pub(super) offset: Number,
}

pub(super) struct ShapeMove {
    pub(super) to: Part,
    /// An index into `Parts::incentives`.
    incentive: Option<u32>,
}

struct Shape {
    game: Game,
    /// The shape that this one cancels against, and the number that the two add up to.
    opposite: Option<(ShapeId, Number)>,
    moves: Option<Sides<Rc<[ShapeMove]>>>,
}

#[derive(Default)]
pub(super) struct Parts {
    shapes: Vec<Shape>,
    shape_ids: Map<Game, ShapeId>,
    incentives: Vec<Game>,
    incentive_ids: Map<Game, u32>,
    /// `covers[a][b]` tells whether incentive a is at least b, once that is known.
    covers: Vec<Vec<Option<bool>>>,
}

/// A move that survived pruning: the place of its shape in the list, and its own in the shape.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) place: usize,
    pub(super) index: usize,
    incentive: Option<u32>,
}

pub(super) type Choices = smallvec::SmallVec<[Choice; 8]>;

impl Parts {
    pub(super) fn game(&self, shape: ShapeId) -> Game {
        self.shapes[shape as usize].game
    }

    /// The move that `choice` stands for. `undominated` has listed the shape's moves already.
    pub(super) fn destination(&self, shape: ShapeId, player: Player, choice: Choice) -> Part {
        let moves = self.shapes[shape as usize].moves.as_ref();
        let unmoved = || Part { shape: Some(shape), offset: Number::ZERO };
        moves.map_or_else(unmoved, |moves| moves[player][choice.index].to.clone())
    }

    /// Adds `part` to the sorted `shapes`, and gives the number that is carried outside.
    pub(super) fn place(&self, shapes: &mut Vec<ShapeId>, part: Part) -> Number {
        let Some(shape) = part.shape else { return part.offset };
        if let Some((opposite, total)) = &self.shapes[shape as usize].opposite
            && let Ok(place) = shapes.binary_search(opposite)
        {
            shapes.remove(place);
            return part.offset + total;
        }
        shapes.insert(shapes.partition_point(|&other| other < shape), shape);
        part.offset
    }
}

impl Store {
    /// Regions that differ by a number get the same shape, and so share their states.
    pub(super) fn part(&mut self, game: Game) -> Result<Part, Limit> {
        let stop = self.stop(game, Player::Left).clone();
        let offset = match self.height(game) {
            0 => return Ok(Part { shape: None, offset: stop }),
            1..=TRANSLATED_HEIGHT => stop,
            _ => Number::ZERO,
        };
        let game = self.translated(game, &-&offset)?;
        if let Some(&known) = self.search.parts.shape_ids.get(&game) {
            return Ok(Part { shape: Some(known), offset });
        }
        let negative = self.negative(game)?;
        let parts = &mut self.search.parts;
        let shape = parts.shapes.len() as ShapeId;
        parts.shapes.push(Shape { game, opposite: None, moves: None });
        parts.shape_ids.insert(game, shape);
        let negative = self.part(negative)?;
        self.search.parts.shapes[shape as usize].opposite =
            negative.shape.map(|opposite| (opposite, -negative.offset));
        Ok(Part { shape: Some(shape), offset })
    }

    fn shape_moves(&mut self, shape: ShapeId, player: Player) -> Result<Rc<[ShapeMove]>, Limit> {
        let Shape { game, moves, .. } = &self.search.parts.shapes[shape as usize];
        if let Some(moves) = moves {
            return Ok(moves[player].clone());
        }
        let game = *game;
        let moves = Sides::try_new(|player| {
            let options = self.options(game, player);
            options.into_iter().map(|option| self.shape_move(game, player, option)).collect()
        })?;
        let moves = self.search.parts.shapes[shape as usize].moves.insert(moves);
        Ok(moves[player].clone())
    }

    #[inline(never)]
    fn shape_move(&mut self, game: Game, player: Player, option: Game) -> Result<ShapeMove, Limit> {
        let attempt =
            self.attempt(INCENTIVE_EFFORT, |store| Ok(store.incentive(game, player, option)?));
        // Had the whole budget run out, the move would stay unpruned for later, larger budgets.
        self.spend(1)?;
        let parts = &mut self.search.parts;
        let incentive = attempt.ok().flatten().map(|incentive| {
            *parts.incentive_ids.entry(incentive).or_insert_with(|| {
                parts.incentives.push(incentive);
                parts.covers.push(Vec::new());
                parts.incentives.len() as u32 - 1
            })
        });
        Ok(ShapeMove { to: self.part(option)?, incentive })
    }

    #[inline]
    fn covers(&mut self, a: Option<u32>, b: Option<u32>) -> Result<bool, Limit> {
        let (Some(a), Some(b)) = (a, b) else { return Ok(false) };
        match self.search.parts.covers[a as usize].get(b as usize) {
            Some(&Some(known)) => Ok(known),
            _ => self.compare_incentives(a as usize, b as usize),
        }
    }

    #[cold]
    fn compare_incentives(&mut self, a: usize, b: usize) -> Result<bool, Limit> {
        let incentives = &self.search.parts.incentives;
        let answer = self.as_good(Player::Left, incentives[a], incentives[b])?;
        let row = &mut self.search.parts.covers[a];
        let added = (b + 1).saturating_sub(row.len());
        row.resize(row.len() + added, None);
        row[b] = Some(answer);
        self.hold(added);
        Ok(answer)
    }

    /// `player`'s moves in `shapes`, less each whose incentive is at most another's: such a move
    /// is a dominated option of the sum.
    #[inline(never)]
    pub(super) fn undominated(
        &mut self,
        shapes: &[ShapeId],
        player: Player,
    ) -> Result<Choices, Limit> {
        let mut kept = Choices::new();
        for (place, &shape) in shapes.iter().enumerate() {
            if place > 0 && shapes[place - 1] == shape {
                continue;
            }
            let moves = self.shape_moves(shape, player)?;
            self.spend_exactly((moves.len() * (2 + kept.len())) as u64)?;
            'moves: for (index, &ShapeMove { incentive, .. }) in moves.iter().enumerate() {
                let mut rival = 0;
                while let Some(other) = kept.get(rival).map(|choice| choice.incentive) {
                    if self.covers(other, incentive)? {
                        continue 'moves;
                    }
                    if self.covers(incentive, other)? {
                        kept.remove(rival);
                    } else {
                        rival += 1;
                    }
                }
                kept.push(Choice { place, index, incentive });
            }
        }
        Ok(kept)
    }
}
