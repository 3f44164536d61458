//! Any patterns, as the rules of a search; and the moves by which play under them comes round again.

use super::planes::Planes;
use super::playing;
use super::stamps::{Links, Stamps};
use super::studied::Studied;
use super::symmetry::Mark;
use crate::action::Action;
use crate::geometry::bits::Bits;
use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::grid::Grid;
use crate::ruleset::Repetition;
use crate::search::{Part, Prices, SearchRules, SignedKey, TermStack};
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::Cell as Slot;
use math::{Player, cost};
use smallvec::SmallVec;

/// In the price of a key, a word of a set counts as this many cells.
const KEY_CELLS_PER_WORD: usize = 4;
/// Each this many cells in the drawings add the price of a pass to an option.
const DRAWN_CELLS_PER_PASS: usize = 32;
/// The work of one round of linking, for each cell of the drawings and each word of a set.
const LINK_PRICE: usize = 3;
/// A flood takes longer on a larger part, so each this many cells add the price of a pass.
const CELLS_PER_PASS: usize = 48;

/// The rules, on parts whose rows are one stride apart.
pub(super) struct CompiledRules<B, const HALF: usize> {
    pub rules: Rc<Studied>,
    pub stamps: Stamps<B, HALF>,
    drawn_cells: usize,
    /// Those of the part whose options were listed last, which the other player's need too.
    last_links: Slot<Option<(Planes<B, HALF>, Links<B>)>>,
}

impl<B: Bits, const HALF: usize> CompiledRules<B, HALF> {
    pub fn new(rules: Rc<Studied>, stride: usize) -> Self {
        let stamps = Stamps::new(&rules.patterns, stride);
        Self { rules, drawn_cells: stamps.size(), stamps, last_links: Slot::new(None) }
    }

    pub fn part(&self, grid: &Grid, cells: &[Cell]) -> Part<[B; HALF]> {
        let planes = Planes::of_cells(&self.rules.patterns, grid, cells, self.stamps.stride);
        planes.to_part(planes.cells())
    }

    #[inline]
    fn links(&self, planes: Planes<B, HALF>) -> Links<B> {
        let links = match self.last_links.get() {
            Some((last, links)) if last == planes => links,
            Some(_) | None => self.stamps.links(&planes),
        };
        self.last_links.set(Some((planes, links)));
        links
    }
}

/// The rules, on the parts of the positions that one part leads to.
pub(super) struct RulesFrom<B, const HALF: usize> {
    pub compiled: CompiledRules<B, HALF>,
    root: Planes<B, HALF>,
    /// Where the root lies in its grid.
    frame: Rectangle,
}

impl<B: Bits, const HALF: usize> RulesFrom<B, HALF> {
    pub fn new(rules: &Rc<Studied>, grid: &Grid, cells: &[Cell]) -> Self {
        let frame = Rectangle::around(cells);
        let stride = frame.columns + 1;
        let root = Planes::of_cells(&rules.patterns, grid, cells, stride);
        Self { compiled: CompiledRules::new(rules.clone(), stride), root, frame }
    }

    pub fn root(&self) -> Part<[B; HALF]> {
        self.root.to_part(self.root.cells())
    }

    /// Plays `line` on `grid`, from the root, until a position comes for the second time.
    pub fn repetition(&self, grid: &Grid, line: &[Part<[B; HALF]>]) -> Option<Repetition> {
        let mut planes = self.root;
        let mut grids = Vec::from([grid.clone()]);
        let mut moves = Vec::new();
        for &part in line.get(1..)? {
            let (action, grid) = self.move_to(part, &mut planes, grids.last()?)?;
            moves.push(action);
            if let Some(first) = grids.iter().position(|earlier| *earlier == grid) {
                return Some(Repetition { grid, moves: moves.split_off(first) });
            }
            grids.push(grid);
        }
        None
    }

    /// The move in `planes` that leaves `part`, and what it makes of `grid`. `planes` become that part.
    fn move_to(
        &self,
        part: Part<[B; HALF]>,
        planes: &mut Planes<B, HALF>,
        grid: &Grid,
    ) -> Option<(Action, Grid)> {
        let links = self.compiled.links(*planes);
        for player in Player::BOTH {
            for stamp in &self.compiled.stamps.of_player[player] {
                for corner in stamp.corners(planes).members() {
                    let after = stamp.applied(*planes, corner);
                    let mut parts = links.split(after.cells());
                    if let Some(kept) = parts.find(|&cells| after.to_part(cells) == part) {
                        *planes = after;
                        planes.sets_mut().iter_mut().for_each(|set| *set = *set & kept);
                        return self.on_grid(grid, player, stamp.index, corner.lowest());
                    }
                }
            }
        }
        None
    }

    /// The move that `player`'s replacement of this `index` makes at the bit `corner`.
    fn on_grid(
        &self,
        grid: &Grid,
        player: Player,
        index: usize,
        corner: usize,
    ) -> Option<(Action, Grid)> {
        let patterns = &self.compiled.rules.patterns;
        let top = self.frame.top + corner / self.compiled.stamps.stride;
        let left = self.frame.left + corner % self.compiled.stamps.stride;
        let drawing = &patterns.replacements[player][index].after;
        let change =
            |(row, column)| Some(((top + row, left + column), drawing.get((row, column))?));
        let after = grid.with(drawing.cells().filter_map(change));
        let mut actions = playing::actions(patterns, grid, player).into_iter();
        let action = actions.find(|&action| playing::after(patterns, grid, action) == after)?;
        Some((action, after))
    }
}

impl<B: Bits, const HALF: usize> SearchRules<[B; HALF]> for CompiledRules<B, HALF> {
    fn list_options(
        &self,
        part: Part<[B; HALF]>,
        player: Player,
        terms: &mut TermStack<[B; HALF]>,
    ) {
        let planes = Planes::of_part(part);
        let links = self.links(planes);
        for stamp in &self.stamps.of_player[player] {
            for corner in stamp.corners(&planes).members() {
                let option = stamp.applied(planes, corner);
                for cells in links.split(option.cells()) {
                    terms.push(option.to_part(cells));
                }
                terms.end_option();
            }
        }
    }

    fn key(&self, part: Part<[B; HALF]>) -> SignedKey {
        self.rules.symmetries.key(&marks(&Planes::of_part(part), self.stamps.stride))
    }

    fn swapping_colours_negates(&self) -> bool {
        HALF == 1 && self.rules.symmetries.negate_by_swapping_first_two()
    }

    fn further_listing_work(&self) -> u64 {
        let rounds = self.last_links.get().map_or(0, |(_, links)| links.rounds);
        (LINK_PRICE * rounds * self.drawn_cells * B::CAPACITY / u64::CAPACITY) as u64
    }

    fn prices(&self, part: Part<[B; HALF]>) -> Prices {
        let words = B::CAPACITY / u64::CAPACITY;
        let cells = Planes::of_part(part).cells().count() as usize;
        let passes = HALF + self.drawn_cells / DRAWN_CELLS_PER_PASS + cells / CELLS_PER_PASS;
        Prices {
            option: cost::TRY_MOVE.of(words * passes),
            key: cost::KEY_DIAGRAM.of(cells + KEY_CELLS_PER_WORD * words),
        }
    }
}

/// The cells of a part, counted from the corner of the rectangle round it.
///
/// The part has been shifted to start at bit 0, so the cells that lie to the left of its first have
/// gone round to the last columns of the row above. An unused column parts them from the rest.
fn marks<B: Bits, const HALF: usize>(
    planes: &Planes<B, HALF>,
    stride: usize,
) -> SmallVec<[Mark; 32]> {
    let mut marks = SmallVec::<[Mark; 32]>::new();
    let mut used_columns = B::EMPTY;
    for (index, set) in planes.sets().iter().enumerate() {
        let mut row = 0;
        for bit in set.members().map(Bits::lowest) {
            while bit >= (row + 1) * stride {
                row += 1;
            }
            let column = bit - row * stride;
            used_columns.insert(column);
            marks.push(((row, column), index));
        }
    }
    let unused_columns = !used_columns & (B::single(stride) - B::ONE);
    let gone_round = stride - 1 - unused_columns.highest();
    for ((row, column), _) in &mut marks {
        *column += gone_round;
        if *column >= stride {
            *column -= stride;
            *row += 1;
        }
    }
    marks
}
