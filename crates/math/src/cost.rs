//! What the meter charges. A unit of work is about five nanoseconds: each price is fitted so that
//! a job made of little else spends the default budget in about the time that the limits state.
//!
//! The prices decide what is solved within the budget, so changing one changes what users see.

use crate::Number;

/// A charge that has a fixed part, and a part for each item that the work goes through.
#[derive(Clone, Copy)]
pub struct Price {
    fixed: u64,
    per_item: u64,
}

impl Price {
    const fn new(fixed: u64, per_item: u64) -> Self {
        Self { fixed, per_item }
    }

    #[inline]
    pub const fn of(self, items: usize) -> u64 {
        self.fixed + self.per_item * items as u64
    }
}

// Values. The items are options.
pub const SIMPLIFY: Price = Price::new(20, 2);
pub const TEST_DOMINATION: Price = Price::new(0, 3);
/// For each eight options that a replacement is checked against.
pub const BYPASS: Price = Price::new(1, 1);
pub const COMPARE_NEW_FORM: Price = Price::new(4, 2);
pub const COMPARE: Price = Price::new(24, 2);
pub const COMPARE_STOPS: u64 = 8;
pub const BISECT: u64 = 4;
pub const NEGATE: Price = Price::new(30, 4);
pub const ADD: Price = Price::new(30, 6);
pub const REBUILD: Price = Price::new(60, 40);
pub const FIND_FATE: Price = Price::new(0, 2);
pub const FORMULA_INSTRUCTION: u64 = 4;

/// A hash map with this many entries has outgrown the processor's cache.
const ENTRIES_PAST_CACHE: usize = 1 << 22;

/// A look-up takes four times as long once the map has outgrown the processor's cache.
#[inline]
pub fn look_up(entries: usize) -> u64 {
    if entries < ENTRIES_PAST_CACHE { 8 } else { 32 }
}

// Walls. The items are linear pieces, unless stated.
pub const RAISE_SCAFFOLD: Price = Price::new(20, 6);
pub const RAISE_AGAINST_SWITCH: Price = Price::new(40, 10);
pub const WEIGH_MOVE: Price = Price::new(100, 20);
/// For each move to choose among.
pub const CHOOSE_AGAINST_SWITCH: Price = Price::new(0, 100);
/// For each move of a line of play.
pub const COPY_LINE: Price = Price::new(0, 50);

// Sums.
pub const PLACE_REGION: u64 = 30;
pub const SPREAD_TERM: u64 = 4;
/// For each move kept so far.
pub const PRUNE_MOVE: Price = Price::new(2, 1);
/// For each two regions.
pub const MOVE_IN_SUM: Price = Price::new(50, 1);
/// For each four earlier terms.
pub const FIND_REPEATED_TERM: Price = Price::new(0, 1);
/// For each term.
pub const LIST_MOVE_IN_SUM: Price = Price::new(0, 20);
/// For each move that is looked up.
pub const OPEN_BOARD: Price = Price::new(50, 20);
/// For each move.
pub const COUNT_BOARD: Price = Price::new(10, 6);

// Graphs.
pub const EXPLORE_MOVE: u64 = 120;
/// For each input.
pub const ORDER_EQUATION: Price = Price::new(100, 20);
/// For each unknown.
pub const SWEEP: Price = Price::new(10, 1);
/// For each linear piece of the walls.
pub const JOIN_SCAFFOLDS: Price = Price::new(60, 20);

// Go. The items are moves, or linear pieces.
pub const GO_EXPAND: Price = Price::new(40, 50);
pub const GO_VISIT: Price = Price::new(10, 4);
pub const GO_CHOOSE_TAX: u64 = 20;
pub const GO_CLAIM: u64 = 40;
pub const GO_COMBINE_LINES: Price = Price::new(150, 40);
pub const GO_PLAYOUT: Price = Price::new(400, 170);

// Rulesets. The items are cells.
pub const SPLIT_DIAGRAM: Price = Price::new(200, 10);
pub const KEY_DIAGRAM: Price = Price::new(80, 5);
pub const SOLVE_PART: u64 = 20;
/// For each word of a set of cells.
pub const TRY_MOVE: Price = Price::new(4, 6);
/// For each option.
pub const LIST_OPTIONS: Price = Price::new(20, 10);
/// For each term of each option.
pub const LIST_SUMS: Price = Price::new(30, 5);
/// For each move.
pub const PLAY_DIFFERENCE: Price = Price::new(30, 3);
/// For each edge.
pub const FOLD_DRAWING: Price = Price::new(100, 30);
/// For each unit of a number's own [cost](Number::cost).
pub const FOLD_NUMBER: u64 = 4;

// Functions of integers.
pub const EVALUATE_EXPRESSION: u64 = 3;
pub const OPEN_CALL: u64 = 40;
pub const SPELL_OPTION: u64 = 60;
/// For each five splits.
pub const SOLVE_HEAP: Price = Price::new(2, 1);

// Bytes, with a quarter added for the room that a growing map leaves empty.
pub const VALUE_BYTES: u64 = 136;
pub const OPTION_BYTES: Price = Price::new(0, 5);
pub const LISTED_OPTION_BYTES: Price = Price::new(0, 10);
pub const COMPARISON_BYTES: u64 = 14;
/// For a sum, a negative or a thermograph in its cache.
pub const ENTRY_BYTES: u64 = 25;
/// For each region.
pub const SOLVED_SUM_BYTES: Price = Price::new(120, 4);

/// For each linear piece.
pub const GO_LINE_BYTES: Price = Price::new(120, 130);
pub const GO_OPERATION_BYTES: u64 = 28;
pub const GO_QUESTION_BYTES: u64 = 22;

/// For a form that spells a part of an option of a call.
pub const CALL_FORM_BYTES: u64 = 200;

pub const GRAPH_NODE_BYTES: u64 = 240;
pub const GRAPH_MOVE_BYTES: u64 = 20;
/// For each input of an equation.
pub const DEPENDENCY_BYTES: Price = Price::new(16, 16);

/// For an entry of this `size` in a hash map.
pub const fn hash_entry_bytes(size: usize) -> u64 {
    (size as u64 + 1) * 5 / 4
}

/// For each linear piece.
pub fn thermograph_bytes(mean: &Number) -> Price {
    Price::new(160, if mean.big_bits() > 0 { 400 } else { 48 })
}

/// The digits that a big number keeps on the heap, in the blocks that they are allocated in.
pub fn number_bytes(number: &Number) -> u64 {
    number.big_bits().next_multiple_of(512) / 2
}

/// How many times slower than usual `number` makes an operation, about half of which is arithmetic.
/// Comparisons, which most operations are, grow only in proportion to the digits.
#[inline]
pub fn weight(number: &Number) -> u64 {
    number.cost().div_ceil(2).min(8 + number.big_bits() / 4)
}
