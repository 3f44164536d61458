//! What can be told of a large region of Domineering without playing it.
//!
//! A player marks out places for dominoes, and is sure of a share of them whatever the opponent
//! does. The cells that those take bound the opponent's moves. The kinds of place are those of
//! N. Bullock, "Domineering: solving large combinatorial search spaces" (2002).

use crate::contest::{Appraisal, SureLead};
use crate::geometry::bits::Bits;
use crate::prover::Estimate;
use math::{Player, Sides};

// What each of these adds to a player's guessed lead. They were fitted to the work of searches on
// boards of 40 to 50 cells with random holes.
const FITTING_WEIGHT: u32 = 100;
const SAFE_WEIGHT: u32 = 125;
const BLOCK_WEIGHT: u32 = 40;
const LONE_WEIGHT: u32 = 18;
const HALF_EXPOSED_WEIGHT: u32 = 28;
const EXPOSED_CELL_WEIGHT: u32 = 24;

pub(super) const STRIDE_LIMIT: usize = 64;

/// `stride` must be below [`STRIDE_LIMIT`].
#[inline]
pub(super) fn appraise<B: Bits>(
    cells: B,
    rows: usize,
    stride: usize,
    upright_player: Player,
) -> Appraisal {
    // Shifts are quicker for being known to stay within a word.
    let stride = stride % STRIDE_LIMIT;
    let upright =
        Places::marked(cells, Lie { along: stride, across: 1, line_bits: (rows - 1) * stride });
    let lying = Places::marked(cells, Lie { along: 1, across: stride, line_bits: stride - 2 });
    let (left, right) = upright_player.pick((upright, lying), (lying, upright));
    let sure_lead =
        Sides { left: left.sure_lead(right.fitting), right: right.sure_lead(left.fitting) };
    Appraisal { sure_lead, guess: left.worth() - right.worth(), effort: 0 }
}

/// The like for the prover. There must be some `cells`.
#[inline]
pub(crate) fn estimate_domineering<B: Bits>(
    cells: B,
    stride: usize,
    upright_player: Player,
) -> Estimate {
    let upright =
        Places::marked(cells, Lie { along: stride, across: 1, line_bits: cells.highest() });
    let lying = Places::marked(cells, Lie { along: 1, across: stride, line_bits: stride - 2 });
    let (left, right) = upright_player.pick((upright, lying), (lying, upright));
    Estimate {
        size: cells.count(),
        sure_lead: Sides { left: left.lead(right.fitting), right: right.lead(left.fitting) },
        guess: (left.worth() - right.worth()) / (Appraisal::ONE_MOVE / Estimate::ONE_MOVE),
    }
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

    /// What is left once the player has taken one, and how many exposed cells that covered.
    #[inline(always)]
    fn with_one_taken(self) -> Option<(Self, u32)> {
        let taken = self.wholly_exposed.min(1);
        let rest =
            Self { all: self.all.checked_sub(1)?, wholly_exposed: self.wholly_exposed - taken };
        Some((rest, 1 + taken))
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
    #[inline(always)]
    fn marked<B: Bits>(cells: B, lie: Lie) -> Self {
        let Lie { along, across, .. } = lie;
        let starts = |cells: B| cells & cells >> along;
        let covered = |starts: B| starts | starts << along;
        let beside = |cells: B| cells << across | cells >> across;

        let exposed = cells & beside(cells);
        let safe = lie.packed(starts(cells ^ exposed));
        let after_safe = cells ^ covered(safe);

        let after_wall = exposed & !(cells << across);
        let first_blocks = lie.packed(starts(after_wall));
        let in_first_blocks = covered(first_blocks | first_blocks << across);
        let apart = exposed & !(in_first_blocks | beside(in_first_blocks));
        let before_wall = apart & apart << across & !(cells >> across);
        let last_blocks = lie.packed(starts(before_wall));
        let in_blocks = in_first_blocks | covered(last_blocks | last_blocks >> across);

        let open = lie.packed(starts(after_safe ^ in_blocks));
        let beside_places = beside(in_blocks | covered(open));
        let crowded = open & (beside_places | beside_places >> along);
        Self {
            fitting: lie.packed(starts(cells)).count(),
            exposed_cells: exposed.count(),
            safe: safe.count(),
            blocks: (first_blocks | last_blocks).count(),
            lone: OpenPlaces::of(open ^ crowded, starts(exposed)),
            crowded: OpenPlaces::of(crowded, starts(exposed)),
        }
    }

    #[inline(always)]
    fn sure_lead(self, opponents_fitting: u32) -> SureLead {
        let lead = |places: Self, fitting| Appraisal::ONE_MOVE * places.lead(fitting);
        let mut sure_lead = SureLead::at_least(lead(self, opponents_fitting));
        if self.blocks > 0 {
            let exposed_cells = self.exposed_cells - 4;
            let after =
                Self { blocks: self.blocks - 1, safe: self.safe + 1, exposed_cells, ..self };
            sure_lead = sure_lead.or_moving_to(lead(after, opponents_fitting - 2));
        }
        if let Some((crowded, cells)) = self.crowded.with_one_taken() {
            let after = Self { crowded, exposed_cells: self.exposed_cells - cells, ..self };
            sure_lead = sure_lead.or_moving_to(lead(after, opponents_fitting));
        }
        if let Some((lone, cells)) = self.lone.with_one_taken() {
            let after = Self { lone, exposed_cells: self.exposed_cells - cells, ..self };
            sure_lead = sure_lead.or_moving_to(lead(after, opponents_fitting));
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
        let from_leftovers = u32::from(!crowded.is_multiple_of(3)) * (self.lone.all % 2);
        let open = crowded / 3 + self.lone.all / 2 + from_leftovers;
        let from_wholly_exposed =
            (self.crowded.wholly_exposed + spare) / 3 + self.lone.wholly_exposed / 2;
        let wholly_exposed = from_wholly_exposed.max(open.saturating_sub(self.half_exposed()));
        let cells_left = self.exposed_cells - (2 * in_blocks + open + wholly_exposed);
        // Each block that is taken cuts the room for a domino off the ends of two of the opponent's lines.
        let opponents_moves = (opponents_fitting - in_blocks).min(cells_left / 2);
        (self.safe + in_blocks + open).cast_signed() - opponents_moves.cast_signed()
    }

    #[inline(always)]
    fn half_exposed(self) -> u32 {
        self.crowded.all - self.crowded.wholly_exposed + self.lone.all - self.lone.wholly_exposed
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

/// The way in which one player's dominoes lie.
#[derive(Clone, Copy)]
struct Lie {
    /// How many bits apart the cells of such a domino are.
    along: usize,
    /// The same for a domino of the opponent's.
    across: usize,
    /// No two such dominoes in one line start this many bits apart.
    line_bits: usize,
}

impl Lie {
    /// As many of the dominoes that begin at `starts` as fit at once: every other one in each line.
    /// Each round goes twice as far, and their number is fixed, since a branch costs more than one.
    #[inline(always)]
    fn packed<B: Bits>(self, starts: B) -> B {
        let mut unbroken = starts & starts << self.along;
        let mut laid = starts ^ unbroken;
        let mut distance = 2 * self.along;
        while distance < self.line_bits {
            laid = laid | laid << distance & unbroken;
            unbroken = unbroken & unbroken << distance;
            distance *= 2;
        }
        laid
    }
}
