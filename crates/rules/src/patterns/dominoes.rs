//! What can be told of a large region of Domineering without playing it.
//!
//! A player marks out places for dominoes, and is sure of a share of them whatever the opponent
//! does. The cells that those take bound the opponent's moves. The kinds of place are those of
//! N. Bullock, "Domineering: solving large combinatorial search spaces" (2002).

use crate::contest::{Appraisal, SureLead};
use crate::geometry::bits::Bits;
use math::{Player, Sides};

// What each of these adds to a player's guessed lead. They were fitted to the work of searches on
// boards of 40 to 50 cells with random holes.
const FITTING_WEIGHT: u32 = 100;
const SAFE_WEIGHT: u32 = 125;
const BLOCK_WEIGHT: u32 = 40;
const LONE_WEIGHT: u32 = 18;
const HALF_EXPOSED_WEIGHT: u32 = 28;
const EXPOSED_CELL_WEIGHT: u32 = 24;

#[inline]
pub(super) fn appraise<B: Bits>(cells: B, stride: usize, upright_player: Player) -> Appraisal {
    let upright = Places::marked(cells, stride, 1);
    let lying = Places::marked(cells, 1, stride);
    let (left, right) = upright_player.pick((upright, lying), (lying, upright));
    let sure_lead =
        Sides { left: left.sure_lead(right.fitting), right: right.sure_lead(left.fitting) };
    Appraisal { sure_lead, guess: left.worth() - right.worth(), effort: 0 }
}

/// Places that the opponent can spoil.
#[derive(Clone, Copy)]
struct OpenPlaces {
    all: u32,
    /// Those in which the opponent could use both cells.
    wholly_exposed: u32,
}

impl OpenPlaces {
    #[inline(always)]
    fn of<B: Bits>(starts: B, wholly_exposed: B) -> Self {
        Self { all: starts.count(), wholly_exposed: (starts & wholly_exposed).count() }
    }
}

/// One player's places, none of which share a cell.
#[derive(Clone, Copy)]
struct Places {
    /// The most dominoes that the player could lay with no opponent.
    fitting: u32,
    /// The cells that the opponent could cover.
    exposed_cells: u32,
    /// Places that the opponent cannot touch.
    safe: u32,
    /// Blocks of 2×2 along a wall, in which one domino makes a safe place. No two are side by side.
    blocks: u32,
    /// A move that spoils one of these spoils nothing else.
    lone: OpenPlaces,
    /// One move may spoil two of these.
    crowded: OpenPlaces,
}

impl Places {
    /// The cells of the player's dominoes are `along` bits apart, and the opponent's `across`.
    #[inline(always)]
    fn marked<B: Bits>(cells: B, along: usize, across: usize) -> Self {
        let starts = |cells: B| cells & cells >> along;
        let covered = |starts: B| starts | starts << along;
        let beside = |cells: B| cells << across | cells >> across;

        let exposed = cells & beside(cells);
        let safe = packed(starts(cells ^ exposed), along);
        let after_safe = cells ^ covered(safe);

        let after_wall = exposed & !(cells << across);
        let first_blocks = packed(starts(after_wall), along);
        let in_first_blocks = covered(first_blocks | first_blocks << across);
        let apart = exposed & !(in_first_blocks | beside(in_first_blocks));
        let before_wall = apart & apart << across & !(cells >> across);
        let last_blocks = packed(starts(before_wall), along);
        let in_blocks = in_first_blocks | covered(last_blocks | last_blocks >> across);

        let open = packed(starts(after_safe ^ in_blocks), along);
        let beside_places = beside(in_blocks | covered(open));
        let crowded = open & (beside_places | beside_places >> along);
        Self {
            fitting: packed(starts(cells), along).count(),
            exposed_cells: exposed.count(),
            safe: safe.count(),
            blocks: (first_blocks | last_blocks).count(),
            lone: OpenPlaces::of(open ^ crowded, starts(exposed)),
            crowded: OpenPlaces::of(crowded, starts(exposed)),
        }
    }

    #[inline(always)]
    fn sure_lead(self, opponents_fitting: u32) -> SureLead {
        let answering = self.lead(opponents_fitting);
        let mut sure_lead = SureLead::at_least(Appraisal::ONE_MOVE * answering);
        if let Some(after) = self.after_a_move() {
            sure_lead = sure_lead.or_moving_to(Appraisal::ONE_MOVE * after.lead(opponents_fitting));
        }
        sure_lead
    }

    /// The moves that the player is sure of if the opponent starts, less the most that are left for
    /// the opponent. The player answers a move in a place by taking one of the same kind, and takes
    /// the wholly exposed first.
    #[inline(always)]
    fn lead(self, opponents_fitting: u32) -> i32 {
        // A block that has no partner counts as two crowded places.
        let spare = 2 * (self.blocks % 2);
        let in_blocks = self.blocks / 2 * 2;
        let crowded = self.crowded.all + spare;
        let from_leftovers = u32::from(crowded % 3 != 0 && self.lone.all % 2 != 0);
        let open = crowded / 3 + self.lone.all / 2 + from_leftovers;
        let from_wholly_exposed =
            (self.crowded.wholly_exposed + spare) / 3 + self.lone.wholly_exposed / 2;
        let wholly_exposed = from_wholly_exposed.max(open.saturating_sub(self.half_exposed()));
        let cells_left = self.exposed_cells - (2 * in_blocks + open + wholly_exposed);
        (self.safe + in_blocks + open).cast_signed()
            - opponents_fitting.min(cells_left / 2).cast_signed()
    }

    #[inline(always)]
    fn half_exposed(self) -> u32 {
        self.crowded.all - self.crowded.wholly_exposed + self.lone.all - self.lone.wholly_exposed
    }

    /// What is left once the player has taken a place of the best kind that the opponent can spoil.
    #[inline(always)]
    fn after_a_move(mut self) -> Option<Self> {
        if self.blocks > 0 {
            self.blocks -= 1;
            self.safe += 1;
            self.exposed_cells -= 4;
            return Some(self);
        }
        let places = if self.crowded.all > 0 { &mut self.crowded } else { &mut self.lone };
        places.all = places.all.checked_sub(1)?;
        let wholly_exposed = places.wholly_exposed.min(1);
        places.wholly_exposed -= wholly_exposed;
        self.exposed_cells -= 1 + wholly_exposed;
        Some(self)
    }

    #[inline(always)]
    fn worth(self) -> i32 {
        let in_favour = FITTING_WEIGHT * self.fitting
            + SAFE_WEIGHT * self.safe
            + BLOCK_WEIGHT * self.blocks
            + LONE_WEIGHT * self.lone.all
            + HALF_EXPOSED_WEIGHT * self.half_exposed();
        in_favour.cast_signed() - (EXPOSED_CELL_WEIGHT * self.exposed_cells).cast_signed()
    }
}

/// As many of the dominoes that begin at `starts` as fit at once.
#[inline(always)]
fn packed<B: Bits>(mut starts: B, along: usize) -> B {
    let mut laid = B::EMPTY;
    while !starts.is_empty() {
        let first_in_line = starts & !(starts << along);
        laid = laid | first_in_line;
        starts = starts & !(first_in_line | first_in_line << along);
    }
    laid
}
