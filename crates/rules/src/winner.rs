//! Who wins a sum of diagrams: takes it apart for the search, and runs that in rounds, each with a
//! larger table than the last, so that an easy question pays for no table and no threads.

use crate::contest::{Board, Entry, Positions, Search, Table, Team, hash};
use crate::description::Layout;
use crate::diagram::Diagram;
use crate::geometry::bits::holds_rectangle;
use crate::geometry::cell::{Cell, Rectangle};
use crate::geometry::grid::Grid;
use crate::rules::Rules;
use crate::ruleset::Solver;
use crate::sum::Sum;
use crate::threads::Threads;
use alloc::boxed::Box;
use alloc::vec::Vec;
use math::{Limit, Map, Meter, Player, cost};
use theory::values::{DetachedValue, Options, ValueCache, Values};

struct Round {
    /// In the meter's units.
    most_work: u64,
    /// The table also takes no more than half of the memory that is left.
    most_table_bytes: u64,
    has_helpers: bool,
}

/// A hundredth of a second, a third of one, and the rest of the budget.
const ROUNDS: [Round; 3] = [
    Round { most_work: 2_000_000, most_table_bytes: 1 << 18, has_helpers: false },
    Round { most_work: 60_000_000, most_table_bytes: 1 << 23, has_helpers: true },
    Round { most_work: u64::MAX, most_table_bytes: 1 << 30, has_helpers: true },
];

/// What the values of all the helpers may hold together, beside the budget of the thread that leads.
const HELPERS_BYTES: u64 = 256 << 20;

pub(crate) type NewSolver = fn(&Rules) -> Box<dyn Solver>;
/// Gives the value of each part of a diagram.
pub(crate) type SolveParts<'a> = dyn FnMut(&Diagram, &mut Values) -> Result<Options, Limit> + 'a;

/// What earlier searches have found.
#[derive(Default)]
pub(crate) struct WinnerFinder {
    /// By the index of its arena.
    boards: Vec<(Rules, Board)>,
    /// `None` for a board whose ruleset has no search.
    arena_indices: Map<Board, Option<usize>>,
    positions: Positions,
    table: Table,
    /// The rounds before this one have been outgrown.
    first_round: usize,
}

/// A table is too large to copy, so a clone has found nothing yet.
impl Clone for WinnerFinder {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// One option, in a form that any thread can read.
struct SplitSum<'a> {
    values: Vec<DetachedValue>,
    /// The index of each part's arena, with its grid and its cells there.
    parts: Vec<(usize, &'a Grid, Vec<Cell>)>,
}

impl SplitSum<'_> {
    fn entry(&self, values: &mut Values) -> Result<Entry<'_>, Limit> {
        let attached = self.values.iter().map(|value| values.attach(value));
        let parts = self.parts.iter().map(|(arena, grid, cells)| (*arena, *grid, cells.as_slice()));
        Ok(Entry { values: attached.collect::<Result<_, _>>()?, parts: parts.collect() })
    }
}

pub(crate) struct Question<'a> {
    pub options: &'a [Sum],
    pub mover: Player,
    pub threads: Threads,
    pub new_solver: NewSolver,
}

impl WinnerFinder {
    pub fn winning_option(
        &mut self,
        question: &Question,
        solve_parts: &mut SolveParts,
        values: &mut Values,
    ) -> Result<Option<usize>, Limit> {
        let mut options = Vec::new();
        for option in question.options {
            options.push(self.split(option, question.new_solver, solve_parts, values)?);
        }
        loop {
            let round = &ROUNDS[self.first_round];
            self.grow_table(round.most_table_bytes, values.meter);
            let answer = self.search(question, &options, round, values);
            let is_last_round =
                self.first_round + 1 == ROUNDS.len() || work_left(values.meter) == 0;
            if answer != Err(Limit::Work) || is_last_round {
                return answer;
            }
            self.first_round += 1;
        }
    }

    fn split<'a>(
        &mut self,
        sum: &'a Sum,
        new_solver: NewSolver,
        solve_parts: &mut SolveParts,
        values: &mut Values,
    ) -> Result<SplitSum<'a>, Limit> {
        let mut known = sum.values.clone();
        let mut parts = Vec::new();
        for diagram in &sum.diagrams {
            values.meter.spend_exactly(cost::SPLIT_DIAGRAM.of(diagram.grid.area()))?;
            let in_arena = |cells: Vec<Cell>| {
                Some((self.arena_index(diagram, &cells, new_solver)?, &diagram.grid, cells))
            };
            match diagram.parts().into_iter().map(in_arena).collect::<Option<Vec<_>>>() {
                Some(own_parts) => parts.extend(own_parts),
                None => known.extend(solve_parts(diagram, values)?),
            }
        }
        Ok(SplitSum {
            values: known.into_iter().map(|value| values.detach(value)).collect(),
            parts,
        })
    }

    /// `None` if the ruleset has no search.
    fn arena_index(
        &mut self,
        diagram: &Diagram,
        cells: &[Cell],
        new_solver: NewSolver,
    ) -> Option<usize> {
        let (rows, columns) = board_size(diagram, cells);
        let game = hash(&diagram.rules.callee());
        let board = Board { game, rows, columns, edges: diagram.edges.clone() };
        *self.arena_indices.entry(board).or_insert_with_key(|board| {
            self.positions.arenas.push(new_solver(&diagram.rules).arena(board)?);
            self.boards.push((diagram.rules.clone(), board.clone()));
            Some(self.boards.len() - 1)
        })
    }

    fn grow_table(&mut self, most_bytes: u64, meter: &Meter) {
        let bytes = most_bytes.min(meter.room() / 2);
        if bytes >= 2 * self.table.bytes() {
            meter.release(self.table.bytes());
            self.table = Table::within(bytes);
            meter.hold(self.table.bytes());
        }
    }

    fn search(
        &mut self,
        question: &Question,
        options: &[SplitSum],
        round: &Round,
        values: &mut Values,
    ) -> Result<Option<usize>, Limit> {
        let Question { mover, new_solver, threads, .. } = *question;
        let Self { boards, positions, table, .. } = self;
        let helpers = if round.has_helpers { threads.helpers } else { 0 };
        let team = Team::new(table, helpers > 0);
        let run = |positions: &mut Positions, values: &mut Values| {
            let entries = options.iter().map(|option| option.entry(values));
            let entries = entries.collect::<Result<Vec<_>, _>>()?;
            Search::new(positions, &team, values, round.most_work).winning_option(&entries, mover)
        };
        let most_work = work_left(values.meter);
        let help = |_: usize| {
            let meter = Meter::with_budgets(most_work, HELPERS_BYTES / helpers as u64);
            let mut values = Values { cache: &mut ValueCache::new(&meter), meter: &meter };
            let mut positions = Positions::default();
            let arenas = boards.iter().filter_map(|(rules, board)| new_solver(rules).arena(board));
            positions.arenas.extend(arenas);
            // What a helper finds is in the table, and a limit that it meets only ends its help.
            _ = run(&mut positions, &mut values);
        };
        let mut answer = Err(Limit::Work);
        (threads.run)(helpers, &help, &mut || {
            let _dismissal = Dismissal(&team);
            answer = run(positions, values);
        });
        answer
    }
}

/// The size of the whole, on which the options of a diagram share what is found; or that of the part
/// with these `cells`, if only that fits two words.
fn board_size(diagram: &Diagram, cells: &[Cell]) -> (usize, usize) {
    let whole = (diagram.grid.rows(), diagram.grid.columns());
    let Rectangle { rows, columns, .. } = Rectangle::around(cells);
    let is_worth_cutting_out = diagram.rules.description().layout != Layout::Graph
        && !holds_rectangle::<u128>(whole.0, whole.1)
        && holds_rectangle::<u128>(rows, columns);
    if is_worth_cutting_out { (rows, columns) } else { whole }
}

fn work_left(meter: &Meter) -> u64 {
    meter.allowance(1000)
}

/// Dismisses the helpers once the lead is done, even if it is interrupted.
struct Dismissal<'a>(&'a Team<'a>);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.dismiss();
    }
}
