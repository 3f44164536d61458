//! A game whose every move covers free cells, as the rules of a search for the winner. A part is
//! only a shape.

use super::dominoes;
use super::planes::Planes;
use super::searching::CompiledRules;
use super::sensible_dominoes::sensible_starts;
use super::studied::Studied;
use super::tiles::Tiles;
use crate::contest::{Appraisal, Arena, Board, ContestRules, PositionKey, Reach, hash};
use crate::geometry::bits::{Bits, beside, holds_rectangle};
use crate::geometry::cell::Cell;
use crate::geometry::flood::components_from_rim;
use crate::geometry::grid::Grid;
use crate::geometry::wide::Wide;
use crate::search::{Part, Prices, SearchRules, SignedKey, TermStack};
use alloc::boxed::Box;
use alloc::rc::Rc;
use math::{Player, Sides};

const REACH: Reach = Reach { small: 10, beside_larger: 16 };
/// A nimber takes less work than another value, and a sum of them needs no search.
const REACH_OF_NIMBERS: Reach = Reach { small: 14, beside_larger: 24 };

pub(super) fn arena(rules: &Rc<Studied>, board: &Board) -> Box<dyn Arena> {
    if holds_rectangle::<u64>(board.rows, board.columns) {
        board.arena(Box::new(Covering::<u64>::new(rules, board)))
    } else if holds_rectangle::<u128>(board.rows, board.columns) {
        board.arena(Box::new(Covering::<u128>::new(rules, board)))
    } else {
        board.arena(Box::new(Covering::<Wide>::new(rules, board)))
    }
}

struct Covering<B> {
    compiled: CompiledRules<B, 1>,
    tiles: Tiles,
    least_tile_area: u32,
    rows: usize,
    /// The player who lays upright dominoes, if the game is Domineering.
    upright_player: Option<Player>,
    is_impartial: bool,
}

impl<B: Bits> Covering<B> {
    fn new(rules: &Rc<Studied>, board: &Board) -> Self {
        let stride = board.columns + 1;
        let tiles = Tiles::new(&rules.patterns, stride);
        let upright_player = if stride < dominoes::STRIDE_LIMIT {
            tiles.upright_player_of_domineering()
        } else {
            None
        };
        Self {
            compiled: CompiledRules::new(rules.clone(), stride),
            upright_player,
            is_impartial: tiles.are_shared(),
            least_tile_area: tiles.least_area(),
            tiles,
            rows: board.rows,
        }
    }
}

impl<B: Bits> SearchRules<[B; 1]> for Covering<B> {
    fn list_options(&self, part: Part<[B; 1]>, player: Player, terms: &mut TermStack<[B; 1]>) {
        let planes = Planes::of_part(part);
        let stride = self.compiled.stamps.stride;
        for stamp in &self.compiled.stamps.of_player[player] {
            let corners = match self.upright_player {
                Some(upright) if upright == player => sensible_starts(planes.cells(), stride, 1),
                Some(_) => sensible_starts(planes.cells(), 1, stride),
                None => stamp.corners(&planes),
            };
            for corner in corners.members() {
                let option = stamp.applied(planes, corner);
                let free = option.cells();
                let rim = beside(planes.cells() ^ free, stride) & free;
                for cells in
                    components_from_rim(rim, free, |reached| beside(reached, stride) & free)
                {
                    if cells.count() >= self.least_tile_area {
                        terms.push(option.to_part(cells));
                    }
                }
                terms.end_option();
            }
        }
    }

    fn key(&self, part: Part<[B; 1]>) -> SignedKey {
        self.compiled.key(part)
    }

    fn swapping_colours_negates(&self) -> bool {
        false
    }

    fn prices(&self, part: Part<[B; 1]>) -> Prices {
        self.compiled.prices(part)
    }
}

impl<B: Bits> ContestRules<[B; 1]> for Covering<B> {
    fn search_rules(&self) -> &dyn SearchRules<[B; 1]> {
        self
    }

    fn part(&self, grid: &Grid, cells: &[Cell]) -> Part<[B; 1]> {
        self.compiled.part(grid, cells)
    }

    fn size(&self, part: Part<[B; 1]>) -> u32 {
        part.left[0].count()
    }

    fn reach(&self) -> Reach {
        if self.is_impartial { REACH_OF_NIMBERS } else { REACH }
    }

    /// Reversing the bits makes a half turn, which changes no rectangle.
    fn quick_keys(&self, part: Part<[B; 1]>) -> Sides<PositionKey> {
        let [cells] = part.left;
        let half_turned = cells.reversed() >> (B::CAPACITY - 1 - cells.highest());
        let left = hash(&cells.min(half_turned));
        Sides { left, right: hash(&left) }
    }

    fn has_further_symmetries(&self) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        self.is_impartial
    }

    fn appraise(&self, part: Part<[B; 1]>) -> Appraisal {
        let [cells] = part.left;
        if self.is_impartial {
            return Appraisal::by_moves(self.compiled.stamps.move_counts(&Planes::of_part(part)));
        }
        match self.upright_player {
            Some(player) => {
                dominoes::appraise(cells, self.rows, self.compiled.stamps.stride, player)
            }
            None => self.tiles.estimate(cells).into(),
        }
    }
}
