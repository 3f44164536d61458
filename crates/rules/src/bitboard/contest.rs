//! A bitboard ruleset, as the rules of a search for the winner.

use super::key::{Symmetry, key};
use super::position::Bitboard;
use super::ruleset::BitboardRuleset;
use super::solver::prices;
use crate::contest::{Appraisal, Arena, Board, ContestRules, PositionKey, Reach, hash};
use crate::geometry::bits::{Bits, holds_rectangle};
use crate::geometry::cell::Cell;
use crate::geometry::grid::Grid;
use crate::geometry::wide::Wide;
use crate::search::{Part, Prices, SearchRules, SignedKey, TermStack};
use alloc::boxed::Box;
use core::marker::PhantomData;
use math::{Player, Sides};

pub(super) fn arena<R: BitboardRuleset>(board: &Board) -> Option<Box<dyn Arena>> {
    if holds_rectangle::<u64>(board.rows, board.columns) {
        RulesOn::<R, u64>::arena(board)
    } else if holds_rectangle::<u128>(board.rows, board.columns) {
        RulesOn::<R, u128>::arena(board)
    } else {
        RulesOn::<R, Wide>::arena(board)
    }
}

struct RulesOn<R, B> {
    /// A board with nothing in play.
    blank: Bitboard<B>,
    is_strip: bool,
    reach: Reach,
    ruleset: PhantomData<R>,
}

impl<R: BitboardRuleset, B: Bits> RulesOn<R, B> {
    fn arena(board: &Board) -> Option<Box<dyn Arena>> {
        let is_strip = board.rows == 1;
        let blank = Bitboard::with_nothing_in_play(board.columns);
        let rules = Self { blank, is_strip, reach: R::reach(is_strip)?, ruleset: PhantomData };
        Some(board.arena(Box::new(rules)))
    }

    #[inline]
    fn to_part(&self, part: Bitboard<B>) -> Part<B> {
        if self.is_strip { R::shortened(part).to_part() } else { part.to_part() }
    }
}

impl<R: BitboardRuleset, B: Bits> SearchRules<B> for RulesOn<R, B> {
    fn list_options(&self, part: Part<B>, player: Player, terms: &mut TermStack<B>) {
        let position = self.blank.later_part(part);
        R::for_each_move(&position, player, |played| {
            let option = R::play(&position, player, played);
            R::for_each_part(&option, |cells| terms.push(self.to_part(option.only(cells))));
            terms.end_option();
        });
    }

    fn key(&self, part: Part<B>) -> SignedKey {
        key(&self.blank.later_part(part), R::SYMMETRY)
    }

    fn swapping_colours_negates(&self) -> bool {
        R::SYMMETRY == Symmetry::Full
    }

    fn best_possible(&self, part: Part<B>) -> Option<i64> {
        R::best_possible(&self.blank.later_part(part))
    }

    fn prices(&self, part: Part<B>) -> Prices {
        prices::<R, B>(part)
    }
}

impl<R: BitboardRuleset, B: Bits> ContestRules<B> for RulesOn<R, B> {
    fn search_rules(&self) -> &dyn SearchRules<B> {
        self
    }

    fn part(&self, grid: &Grid, cells: &[Cell]) -> Part<B> {
        self.to_part(Bitboard::of_cells(R::DESCRIPTION, grid, cells, self.blank.stride() - 1))
    }

    fn size(&self, part: Part<B>) -> u32 {
        R::size(&self.blank.later_part(part))
    }

    fn reach(&self) -> Reach {
        self.reach
    }

    /// Reversing the bits makes a half turn, which mirrors a strip.
    fn quick_keys(&self, part: Part<B>) -> Sides<PositionKey> {
        let cells = part.left | part.right;
        let upright = Sides::new(|player| part[player] >> cells.lowest());
        let turned =
            Sides::new(|player| part[player].reversed() >> (B::CAPACITY - 1 - cells.highest()));
        Sides::new(|mover| {
            let upright = (upright[mover], upright[mover.opponent()]);
            let turned = (turned[mover], turned[mover.opponent()]);
            hash(&match R::SYMMETRY {
                Symmetry::Full => upright.min(turned),
                Symmetry::Facing => mover.pick(upright, turned),
            })
        })
    }

    fn has_further_symmetries(&self) -> bool {
        !self.is_strip
    }

    fn appraise(&self, part: Part<B>) -> Appraisal {
        R::appraise(&self.blank.later_part(part))
    }
}
