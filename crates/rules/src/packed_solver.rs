//! Values under a packed ruleset. Large parts go to the prover, and the rest to the search.

use super::board::{Bits, Board, Symmetry, Wide, bits_needed, bounds};
use super::packed::Packed;
use super::prover::{Outlook, Prover, Survey, Term};
use super::ruleset::Solver;
use super::search::{Key, Part, Play, Tables, Terms};
use super::{Cell, Diagram};
use alloc::boxed::Box;
use alloc::vec::Vec;
use core::marker::PhantomData;
use math::{Limit, Map, Player, Sides, cost};
use theory::Game;
use theory::values::{Options, Values};

/// The rules, on the parts of a board.
struct On<R, B>(Board<B>, PhantomData<R>);

impl<R: Packed, B: Bits> Play<B> for On<R, B> {
    fn options(&self, part: Part<B>, player: Player, terms: &mut Terms<B>) {
        let board = self.0.unpacked(part);
        R::moves(&board, player, |way| {
            let after = R::after(&board, player, way);
            R::parts(&after, |cells| terms.push(after.only(cells).packed()));
            terms.end_option();
        });
    }

    fn key(&self, part: Part<B>) -> (Key, bool) {
        self.0.unpacked(part).key(R::SYMMETRY)
    }

    fn is_even_handed(&self) -> bool {
        R::SYMMETRY == Symmetry::Full
    }

    fn best_possible(&self, part: Part<B>) -> Option<i64> {
        R::best_possible(&self.0.unpacked(part))
    }

    /// A flood takes more steps on a larger board.
    fn prices(&self, part: Part<B>) -> [u64; 2] {
        let (words, cells) = (B::ROOM / 64, (part.left | part.right).count_ones() as usize);
        [
            cost::TRY_MOVE.of(R::PASSES * words * (1 + cells / 48)),
            cost::KEY_DIAGRAM.of(cells + 4 * words),
        ]
    }
}

/// A shift keeps every cell's neighbours, and so the value. `Board::around` needs one bit to spare.
#[inline]
fn shifted<B: Bits>(part: Part<B>) -> Part<B> {
    let first = (part.left | part.right).first().saturating_sub(1);
    Sides::new(|it| part[it] >> first)
}

/// The rules, with the values of the small parts that come up in a proof.
struct Surveying<'a, R, B> {
    rules: On<R, B>,
    small_parts: &'a mut Tables<B>,
}

impl<R: Packed, B: Bits> Survey<Part<B>> for Surveying<'_, R, B> {
    fn options(
        &mut self,
        part: Part<B>,
        player: Player,
        terms: &mut Vec<Term<Part<B>>>,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let (board, start) = (self.rules.0.unpacked(part), terms.len());
        R::moves(&board, player, |way| {
            let after = R::after(&board, player, way);
            R::parts(&after, |cells| terms.push(Term::Part(shifted(after.only(cells).packed()))));
            terms.push(Term::End);
        });
        values
            .meter
            .spend_exactly(self.rules.prices(part)[0] * (terms.len() - start) as u64 / 2)?;
        for term in &mut terms[start..] {
            if let Term::Part(part) = *term
                && !R::is_large(&board.unpacked(part))
            {
                *term = Term::Solved(self.small_parts.part_value(part, &self.rules, values)?);
            }
        }
        Ok(())
    }

    fn outlook(&self, part: Part<B>) -> Outlook {
        R::outlook(&self.rules.0.unpacked(part))
    }
}

/// The tables for parts that fit a `B`.
#[derive(Clone, Default)]
struct OfSize<B> {
    in_full: Tables<B>,
    /// The same bits are other cells under another stride.
    by_stride: Map<u8, (Prover<Part<B>>, Tables<B>)>,
}

impl<B: Bits + Default> OfSize<B> {
    fn value<R: Packed>(
        &mut self,
        whole: &Diagram,
        cells: &[Cell],
        values: &mut Values,
    ) -> Result<Game, Limit> {
        let cut_down = Board::<B>::of(whole, cells);
        let (part, rules) = (cut_down.packed(), On(cut_down, PhantomData::<R>));
        if B::ROOM > u128::ROOM || !R::is_large(&cut_down) {
            return self.in_full.value(part, &rules, values);
        }
        // With the stride of the whole, an option finds what was proved of the position before it.
        let board = match bits_needed((bounds(cells)[1].0, whole.grid.columns())) <= B::ROOM {
            true => Board::with_columns(whole.grid.columns(), whole, cells),
            false => cut_down,
        };
        let (prover, small_parts) = self.by_stride.entry(board.stride).or_default();
        let mut survey = Surveying { rules: On(board, PhantomData::<R>), small_parts };
        self.in_full.up_to_symmetry(part, &rules, values, &mut |_, _, values| {
            prover.value(shifted(board.packed()), &mut survey, values)
        })
    }
}

/// Solves each part on the fewest words that hold it.
#[derive(Clone)]
pub(super) struct BySize<R> {
    ruleset: PhantomData<R>,
    small: OfSize<u64>,
    medium: OfSize<u128>,
    wide: OfSize<Wide>,
}

impl<R> BySize<R> {
    pub(super) fn new() -> Self {
        let (ruleset, small, medium, wide) = Default::default();
        Self { ruleset, small, medium, wide }
    }
}

impl<R: Packed> Solver for BySize<R> {
    fn solve(
        &mut self,
        whole: &Diagram,
        parts: &[Vec<Cell>],
        values: &mut Values,
    ) -> Result<Options, Limit> {
        let value = |cells: &Vec<Cell>| match bits_needed(bounds(cells)[1]) {
            ..=64 => self.small.value::<R>(whole, cells, values),
            65..=128 => self.medium.value::<R>(whole, cells, values),
            _ => self.wide.value::<R>(whole, cells, values),
        };
        parts.iter().map(value).collect()
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
