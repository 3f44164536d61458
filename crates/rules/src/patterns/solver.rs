//! Solves each part of a position on the fewest words that hold it.

use super::covering::{CoveringSolver, Word};
use super::pattern::Patterns;
use super::planes::{LARGEST_HALF, Planes};
use super::searching::RulesFrom;
use super::stamps::parts;
use super::studied::Studied;
use super::{contest, covering_contest};
use crate::contest::{Arena, Board};
use crate::geometry::bits::{Bits, holds_rectangle};
use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::grid::Grid;
use crate::geometry::wide::Wide;
use crate::ruleset::{Arrangement, Repetition, Solver};
use crate::search::PartCache;
use alloc::boxed::Box;
use alloc::rc::Rc;
use math::{Limit, Map};
use theory::Game;
use theory::values::{Options, Values};

/// What is known of the parts of one size.
trait PartSolver {
    fn value(
        &mut self,
        rules: &Rc<Studied>,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Result<Game, Limit>;

    fn repetition(
        &mut self,
        _rules: &Rc<Studied>,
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
        rules: &Rc<Studied>,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Result<Game, Limit> {
        let from_part = RulesFrom::new(rules, grid, cells);
        self.value(from_part.root(), &from_part.compiled, values)
    }

    fn repetition(
        &mut self,
        rules: &Rc<Studied>,
        grid: &Grid,
        cells: &[Cell],
        values: &mut Values,
    ) -> Option<Repetition> {
        let from_part = RulesFrom::new(rules, grid, cells);
        from_part
            .repetition(grid, &self.endless_line(from_part.root(), &from_part.compiled, values)?)
    }
}

/// The same bits are other cells under another stride.
type CoveringsByStride<B> = Map<usize, CoveringSolver<B>>;

impl<B: Word> PartSolver for CoveringsByStride<B> {
    fn value(
        &mut self,
        rules: &Rc<Studied>,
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
    fn for_part(&mut self, rules: &Rc<Studied>, cells: &[Cell]) -> &mut dyn PartSolver {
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
    rules: Rc<Studied>,
    solvers: PartSolvers,
}

impl PatternSolver {
    pub fn new(patterns: Patterns) -> Self {
        Self { rules: Rc::new(Studied::new(patterns)), solvers: PartSolvers::default() }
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

    fn arena(&self, board: &Board) -> Option<Box<dyn Arena>> {
        let arena =
            if self.rules.is_covering_game { covering_contest::arena } else { contest::arena };
        Some(arena(&self.rules, board))
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
