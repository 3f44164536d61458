//! Amazons: move a queen, then shoot an arrow that blocks a square for good.

use crate::action::MoveKind;
use crate::bitboard::{BitMove, Bitboard, BitboardRuleset};
use crate::census::shapes::Shapes;
use crate::contest::{Appraisal, Reach};
use crate::description::{Appearance, CellKind, CensusRange, Description, Layout};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::geometry::flood::components;
use crate::phrase::Phrase::Fixed;
use crate::prover::Estimate;
use math::{Player, Sides};

/// A part with more empty squares than this goes to the prover, unless it is one player's territory.
const MOST_EMPTY_IN_SMALL_PART: u32 = 3;

pub(super) struct Amazons;

impl BitboardRuleset for Amazons {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "Amazons",
        title: "Amazons",
        rule: Fixed(
            "Move your amazon like a chess queen, then shoot an arrow from there in the same way. \
             The square that it hits is blocked for good. The move a1–c1/c3 goes from a1 to c1, and \
             shoots at c3.",
        ),
        layout: Layout::Grid,
        is_in_cgsuite: true,
        opening: None,
        cell_kinds: &[
            CellKind::new(".·□", Appearance::Empty, "Empty", "an empty square"),
            CellKind::of_player("xXbB●", Appearance::Queen(Player::Left), "Left’s amazon"),
            CellKind::of_player("oOwW○", Appearance::Queen(Player::Right), "Right’s"),
            CellKind::new("#■", Appearance::Blocked, "Blocked", "a blocked square"),
        ],
        blank: Some(b'#'),
        sample: "x..|.#o",
        examples: &[
            (Fixed("A duel"), "x..#|.#..|#..o"),
            (Fixed("A switch"), "x..|.#o"),
            (Fixed("2×5"), "x....|o...."),
            (Fixed("An endgame"), "x..#o.|..##..|#####.|o.x###|.#..#x|###.#."),
        ],
        reach: "16 squares, and the value for 12",
        census: CensusRange {
            members: "connected region, with any amazons on it,",
            usual: 5,
            most: 6,
        },
    };
    const CENSUS_SHAPES: Shapes = Shapes::JoinedByCorners;
    const CENSUS_SYMBOLS: &'static [u8] = b".xo";
    const PASSES: usize = 2;

    fn for_each_move<B: Bits>(
        position: &Bitboard<B>,
        player: Player,
        mut visit: impl FnMut(BitMove<B>),
    ) {
        let empty = position.empty();
        let stride = position.stride();
        for from in position.pieces[player].members() {
            for to in queen_moves(from, empty, stride).members() {
                for target in queen_moves(to, empty | from, stride).members() {
                    visit(BitMove { from, to, target });
                }
            }
        }
    }

    fn play<B: Bits>(position: &Bitboard<B>, player: Player, played: BitMove<B>) -> Bitboard<B> {
        position.toggled(player, played.from | played.to).only(!played.target)
    }

    fn move_kind(_to: Cell, target: Cell) -> MoveKind {
        MoveKind::Shoot(target)
    }

    fn for_each_part<B: Bits>(position: &Bitboard<B>, mut visit: impl FnMut(B)) {
        let movers = position.occupied() & position.around(position.empty());
        for region in components(movers, |reached| position.around(reached) & position.open) {
            visit(region);
        }
    }

    /// Each move blocks a square, so a territory is worth no more than its empty ones.
    fn best_possible<B: Bits>(part: &Bitboard<B>) -> Option<i64> {
        let is_alone = |player: &Player| part.pieces[player.opponent()].is_empty();
        let owner = Player::BOTH.into_iter().find(is_alone)?;
        let empty_after_move = i64::from(part.empty().count()) - 1;
        Some(owner.pick(empty_after_move, -empty_after_move))
    }

    fn is_large<B: Bits>(part: &Bitboard<B>) -> bool {
        part.empty().count() > MOST_EMPTY_IN_SMALL_PART && Self::best_possible(part).is_none()
    }

    /// A square is likely to go to whoever is fewer king's moves away. One move fills at most two,
    /// so with three beside their amazons a player is sure of a move.
    fn estimate<B: Bits>(part: &Bitboard<B>) -> Estimate {
        let empty = part.empty();
        let mut frontiers = Sides::new(|player| part.around(part.pieces[player]) & empty);
        let sure_lead = Sides::new(|player| {
            let own_moves = i32::from(frontiers[player].count() >= 3);
            let opponents_moves = empty.signed_count() - own_moves;
            own_moves - opponents_moves
        });
        let mut unclaimed = empty;
        let mut lead = 0;
        while !(frontiers.left | frontiers.right).is_empty() {
            lead += frontiers.left.signed_count() - frontiers.right.signed_count();
            unclaimed = unclaimed & !(frontiers.left | frontiers.right);
            frontiers = Sides::new(|player| part.around(frontiers[player]) & unclaimed);
        }
        Estimate { size: empty.count(), sure_lead, guess: Estimate::ONE_MOVE * lead }
    }

    /// One player's territory is quickly solved, however large.
    fn size<B: Bits>(part: &Bitboard<B>) -> u32 {
        if Self::best_possible(part).is_some() { 0 } else { part.empty().count() }
    }

    fn reach(_is_strip: bool) -> Option<Reach> {
        Some(Reach { small: 2, beside_larger: 6 })
    }

    fn appraise<B: Bits>(part: &Bitboard<B>) -> Appraisal {
        Self::estimate(part).into()
    }
}

/// A row, a column or a diagonal, as far as it has been followed each way.
struct Line<B> {
    /// How many bits apart its squares are.
    spacing: usize,
    forward: B,
    backward: B,
}

/// The squares of `empty` that a chess queen on `from` can reach.
#[inline]
fn queen_moves<B: Bits>(from: B, empty: B, stride: usize) -> B {
    let spacings = [1, stride - 1, stride, stride + 1];
    let mut lines = spacings.map(|spacing| Line { spacing, forward: from, backward: from });
    let mut reached = from;
    loop {
        let before = reached;
        for line in &mut lines {
            line.forward = line.forward << line.spacing & empty;
            line.backward = line.backward >> line.spacing & empty;
            reached = reached | line.forward | line.backward;
        }
        if reached == before {
            return reached ^ from;
        }
    }
}
