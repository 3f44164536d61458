//! Solves each part of a position on the fewest words that hold it.

use super::covering::{CoveringSolver, Word};
use super::pattern::Patterns;
use super::planes::{LARGEST_HALF, Planes};
use super::searching::RulesFrom;
use super::stamps::parts;
use super::symmetry::Symmetries;
use super::tiles::is_covering_game;
use crate::geometry::bits::{Bits, holds_rectangle};
use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::grid::Grid;
use crate::geometry::wide::Wide;
use crate::ruleset::{Arrangement, Repetition, Solver};
use crate::search::PartCache;
use alloc::boxed::Box;
use math::{Limit, Map};
use theory::Game;
use theory::values::{Options, Values};

/// The rules, with what has been found out about them.
#[derive(Clone)]
struct Studied {
    patterns: Patterns,
    symmetries: Symmetries,
    is_covering_game: bool,
}

/// What is known of the parts of one size.
trait PartSolver {
    fn value(
        &mut self,
        rules: &Studied,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Result<Game, Limit>;

    fn repetition(
        &mut self,
        _rules: &Studied,
        _grid: &Grid,
        _cells: &[Cell],
        _values: &mut Values,
    ) -> Option<Repetition> {
        None
    }
}

impl<B: Bits, const HALF: usize> PartSolver for PartCache<[B; HALF]> {
    fn value(
        &mut self,
        rules: &Studied,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Result<Game, Limit> {
        let from_part = RulesFrom::new(&rules.patterns, &rules.symmetries, grid, cells);
        self.value(from_part.root(), &from_part, values)
    }

    fn repetition(
        &mut self,
        rules: &Studied,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Option<Repetition> {
        let from_part = RulesFrom::new(&rules.patterns, &rules.symmetries, grid, cells);
        from_part.repetition(grid, &self.endless_line(from_part.root(), &from_part, values)?)
    }
}

/// The same bits are other cells under another stride.
type CoveringsByStride<B> = Map<usize, CoveringSolver<B>>;

impl<B: Word> PartSolver for CoveringsByStride<B> {
    fn value(
        &mut self,
        rules: &Studied,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Result<Game, Limit> {
        let Rectangle { rows, columns, .. } = Rectangle::around(cells);
        // With the stride of the whole, an option finds what was solved for the position before it.
        let stride =
            1 + if holds_rectangle::<B>(rows, grid.columns()) { grid.columns() } else { columns };
        let region = Planes::<B, 1>::of_cells(&rules.patterns, grid, cells, stride).cells();
        let new_solver = || CoveringSolver::new(&rules.patterns, stride);
        self.entry(stride).or_insert_with(new_solver).value(region, values)
    }
}

#[derive(Clone, Default)]
struct PartSolvers {
    covering_on_one_word: CoveringsByStride<u64>,
    covering_on_two_words: CoveringsByStride<u128>,
    two_symbols: PartCache<[u64; 1]>,
    four_symbols: PartCache<[u64; 2]>,
    two_words: PartCache<[u128; LARGEST_HALF]>,
    wide: PartCache<[Wide; LARGEST_HALF]>,
}

impl PartSolvers {
    fn for_part(&mut self, rules: &Studied, cells: &[Cell]) -> &mut dyn PartSolver {
        let Rectangle { rows, columns, .. } = Rectangle::around(cells);
        let fits_one_word = holds_rectangle::<u64>(rows, columns);
        let symbols = rules.patterns.live_symbols.len();
        if !holds_rectangle::<u128>(rows, columns) {
            &mut self.wide
        } else if rules.is_covering_game && fits_one_word {
            &mut self.covering_on_one_word
        } else if rules.is_covering_game {
            &mut self.covering_on_two_words
        } else if fits_one_word && symbols <= 2 {
            &mut self.two_symbols
        } else if fits_one_word && symbols <= 4 {
            &mut self.four_symbols
        } else {
            &mut self.two_words
        }
    }
}

#[derive(Clone)]
pub(crate) struct PatternSolver {
    rules: Studied,
    solvers: PartSolvers,
}

impl PatternSolver {
    pub fn new(patterns: Patterns) -> Self {
        let symmetries = Symmetries::of(&patterns);
        let rules = Studied { is_covering_game: is_covering_game(&patterns), patterns, symmetries };
        Self { rules, solvers: PartSolvers::default() }
    }
}

impl Solver for PatternSolver {
    fn solve(&mut self, position: Arrangement, values: &mut Values) -> Result<Options, Limit> {
        let Self { rules, solvers } = self;
        let mut part_values = Options::new();
        for cells in parts(&rules.patterns, position.grid) {
            let solver = solvers.for_part(rules, &cells);
            part_values.push(solver.value(rules, position.grid, &cells, values)?);
        }
        Ok(part_values)
    }

    fn repetition(&mut self, position: Arrangement, values: &mut Values) -> Option<Repetition> {
        let Self { rules, solvers } = self;
        parts(&rules.patterns, position.grid).iter().find_map(|cells| {
            solvers.for_part(rules, cells).repetition(rules, position.grid, cells, values)
        })
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
