//! Values under a bitboard ruleset. Large parts go to the prover, and the rest to the search.

use super::key::{Symmetry, key};
use super::playing;
use super::position::Bitboard;
use super::ruleset::BitboardRuleset;
use crate::contest::{Arena, Board};
use crate::geometry::bits::{Bits, holds_rectangle};
use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::grid::Grid;
use crate::geometry::wide::Wide;
use crate::prover::{Estimate, ProofRules, Prover, Summand};
use crate::ruleset::{Arrangement, Solver};
use crate::search::{Part, PartCache, Prices, SearchRules, SignedKey, TermStack};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::marker::PhantomData;
use math::{Limit, Map, Player, Sides, cost};
use theory::Game;
use theory::values::{Options, Values};

/// A flood takes longer on a larger part, so each this many cells add the price of a pass.
const CELLS_PER_EXTRA_PASS: usize = 48;
/// In the price of a key, a word of a set counts as this many cells.
const KEY_CELLS_PER_WORD: usize = 4;

/// Solves each part on the fewest words that hold it.
#[derive(Clone)]
pub(super) struct BitboardSolver {
    caches: Caches,
    /// The one thing that depends on the ruleset. As a pointer, it lets all share the rest of the code.
    solve: fn(&mut Caches, &Grid, &mut Values) -> Result<Options, Limit>,
    arena: fn(&Board) -> Option<Box<dyn Arena>>,
}

impl BitboardSolver {
    pub(super) fn new<R: BitboardRuleset>(arena: fn(&Board) -> Option<Box<dyn Arena>>) -> Self {
        Self { caches: Caches::default(), solve: Caches::solve::<R>, arena }
    }
}

impl Solver for BitboardSolver {
    fn solve(&mut self, position: Arrangement, values: &mut Values) -> Result<Options, Limit> {
        (self.solve)(&mut self.caches, position.grid, values)
    }

    fn arena(&self, board: &Board) -> Option<Box<dyn Arena>> {
        (self.arena)(board)
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}

#[derive(Clone, Default)]
struct Caches {
    one_word: CachesOfSize<u64>,
    two_words: CachesOfSize<u128>,
    wide: CachesOfSize<Wide>,
}

impl Caches {
    fn solve<R: BitboardRuleset>(
        &mut self,
        grid: &Grid,
        values: &mut Values,
    ) -> Result<Options, Limit> {
        let parts = if holds_rectangle::<u64>(grid.rows(), grid.columns()) {
            playing::parts::<R, u64>(grid)
        } else {
            playing::parts::<R, Wide>(grid)
        };
        let mut part_values = Options::new();
        for cells in &parts {
            part_values.push(self.value::<R>(grid, cells, values)?);
        }
        Ok(part_values)
    }

    fn value<R: BitboardRuleset>(
        &mut self,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Result<Game, Limit> {
        let Rectangle { rows, columns, .. } = Rectangle::around(cells);
        if holds_rectangle::<u64>(rows, columns) {
            self.one_word.value::<R>(grid, cells, values)
        } else if holds_rectangle::<u128>(rows, columns) {
            self.two_words.value::<R>(grid, cells, values)
        } else {
            self.wide.value::<R>(grid, cells, values)
        }
    }
}

/// What is known of the parts that fit a `B`.
#[derive(Clone, Default)]
struct CachesOfSize<B> {
    solved: PartCache<B>,
    /// The same bits are other cells under another stride.
    proofs_by_stride: Map<usize, Proofs<B>>,
}

#[derive(Clone, Default)]
struct Proofs<B> {
    prover: Prover<Part<B>>,
    small_parts: PartCache<B>,
}

impl<B: Bits> CachesOfSize<B> {
    fn value<R: BitboardRuleset>(
        &mut self,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Result<Game, Limit> {
        let rectangle = Rectangle::around(cells);
        let cut_down = Bitboard::<B>::of_cells(R::DESCRIPTION, grid, cells, rectangle.columns);
        let part = cut_down.to_part();
        let rules = RulesFrom::<R, B>::new(cut_down);
        // The prover takes no part of more than 128 cells.
        if const { B::CAPACITY > u128::CAPACITY } || !R::is_large(&cut_down) {
            return self.solved.value(part, &rules, values);
        }
        // With the stride of the whole, an option finds what was proved of the position before it.
        let root = if holds_rectangle::<B>(rectangle.rows, grid.columns()) {
            Bitboard::of_cells(R::DESCRIPTION, grid, cells, grid.columns())
        } else {
            cut_down
        };
        let Proofs { prover, small_parts } =
            self.proofs_by_stride.entry(root.stride()).or_default();
        let mut proof_rules = RulesForProof { rules: RulesFrom::<R, B>::new(root), small_parts };
        self.solved.up_to_symmetry(part, &rules, values, &mut |_, _, values| {
            prover.value(shifted_to_start(root.to_part()), &mut proof_rules, values)
        })
    }
}

/// The rules `R`, on the parts of the positions that `root` leads to.
struct RulesFrom<R, B> {
    root: Bitboard<B>,
    ruleset: PhantomData<R>,
}

impl<R, B> RulesFrom<R, B> {
    fn new(root: Bitboard<B>) -> Self {
        Self { root, ruleset: PhantomData }
    }
}

impl<R: BitboardRuleset, B: Bits> SearchRules<B> for RulesFrom<R, B> {
    fn list_options(&self, part: Part<B>, player: Player, terms: &mut TermStack<B>) {
        let position = self.root.later_part(part);
        R::for_each_move(&position, player, |played| {
            let option = R::play(&position, player, played);
            R::for_each_part(&option, |cells| terms.push(option.only(cells).to_part()));
            terms.end_option();
        });
    }

    fn key(&self, part: Part<B>) -> SignedKey {
        key(&self.root.later_part(part), R::SYMMETRY)
    }

    fn swapping_colours_negates(&self) -> bool {
        R::SYMMETRY == Symmetry::Full
    }

    fn best_possible(&self, part: Part<B>) -> Option<i64> {
        R::best_possible(&self.root.later_part(part))
    }

    fn prices(&self, part: Part<B>) -> Prices {
        prices::<R, B>(part)
    }
}

#[inline]
pub(super) fn prices<R: BitboardRuleset, B: Bits>(part: Part<B>) -> Prices {
    let words = B::CAPACITY / u64::CAPACITY;
    let cells = (part.left | part.right).count() as usize;
    Prices {
        option: cost::TRY_MOVE.of(R::PASSES * words * (1 + cells / CELLS_PER_EXTRA_PASS)),
        key: cost::KEY_DIAGRAM.of(cells + KEY_CELLS_PER_WORD * words),
    }
}

/// A shift keeps every cell's neighbours, and so the value. `Bitboard::around` needs one bit to spare.
#[inline]
fn shifted_to_start<B: Bits>(part: Part<B>) -> Part<B> {
    let distance = (part.left | part.right).lowest().saturating_sub(1);
    Sides::new(|player| part[player] >> distance)
}

/// The rules, with the values of the small parts that come up in a proof.
struct RulesForProof<'a, R, B> {
    rules: RulesFrom<R, B>,
    small_parts: &'a mut PartCache<B>,
}

impl<R: BitboardRuleset, B: Bits> ProofRules<Part<B>> for RulesForProof<'_, R, B> {
    fn list_options(
        &mut self,
        part: Part<B>,
        player: Player,
        summands: &mut Vec<Summand<Part<B>>>,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let position = self.rules.root.later_part(part);
        let start = summands.len();
        R::for_each_move(&position, player, |played| {
            let option = R::play(&position, player, played);
            R::for_each_part(&option, |cells| {
                summands.push(Summand::Part(shifted_to_start(option.only(cells).to_part())));
            });
            summands.push(Summand::End);
        });
        // An option of one part has two summands, with its `End`.
        let listed = (summands.len() - start) as u64;
        values.meter.spend_exactly(self.rules.prices(part).option * listed / 2)?;
        for summand in &mut summands[start..] {
            if let Summand::Part(part) = *summand
                && !R::is_large(&position.later_part(part))
            {
                let value = self.small_parts.value_keeping_all(part, &self.rules, values)?;
                *summand = Summand::Solved(value);
            }
        }
        Ok(())
    }

    fn estimate(&self, part: Part<B>) -> Estimate {
        R::estimate(&self.rules.root.later_part(part))
    }
}
