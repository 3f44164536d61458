//! NoGo: Go in which nothing may be captured.

use crate::action::MoveKind;
use crate::bitboard::{BitMove, Bitboard, BitboardRuleset};
use crate::census::shapes::Shapes;
use crate::contest::{Appraisal, Reach, SureLead};
use crate::description::{CensusRange, Description, Layout, Opening, STONES};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::geometry::flood::{components, flood};
use crate::phrase::Phrase::Fixed;
use crate::ruleset::IllegalPosition;
use math::{Player, Sides};

// What each of these adds to a player's guessed lead, and what a move of either adds to the effort.
// They were fitted to the work of searches on boards of 14 to 16 cells.
const MOVE_WEIGHT: i32 = 60;
const EYE_WEIGHT: i32 = 40;
const SAFE_MOVE_WEIGHT: i32 = 40;
const LIBERTY_WEIGHT: i32 = 16;
const SINGLE_STONE_WEIGHT: i32 = 24;
const MOVE_EFFORT: i32 = 38;

pub(super) struct NoGo;

impl BitboardRuleset for NoGo {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "NoGo",
        title: "NoGo",
        rule: Fixed(
            "Put a stone on an empty cell. Stones of one colour that touch side to side are a \
             group, and every group, yours or not, must keep an empty cell beside it.",
        ),
        layout: Layout::Grid,
        is_in_cgsuite: false,
        opening: Some(Opening::Empty),
        cell_kinds: STONES,
        blank: None,
        sample: "..|.x",
        examples: &[
            (Fixed("A fight"), "x...|.o..|xx.x"),
            (Fixed("A row"), "......"),
            (Fixed("3×3"), "...|...|..."),
            (Fixed("1×20"), "...................."),
            (Fixed("Split"), "..xo..|..xo..|.xxoo."),
        ],
        reach: "16 empty cells or a row of 28, and the value for 12 cells",
        census: CensusRange {
            members: "rectangle, with any stones that can breathe,",
            usual: 8,
            most: 10,
        },
    };
    const CENSUS_SHAPES: Shapes = Shapes::Rectangles;
    const CENSUS_SYMBOLS: &'static [u8] = b".xo";
    const PASSES: usize = 4;

    fn for_each_move<B: Bits>(
        position: &Bitboard<B>,
        player: Player,
        mut visit: impl FnMut(BitMove<B>),
    ) {
        for cell in legal_cells(position)[player].members() {
            visit(BitMove::between(cell, cell));
        }
    }

    fn play<B: Bits>(position: &Bitboard<B>, player: Player, played: BitMove<B>) -> Bitboard<B> {
        position.toggled(player, played.to)
    }

    fn move_kind(_to: Cell, _target: Cell) -> MoveKind {
        MoveKind::Place
    }

    /// Two enemy stones that touch are only a wall to each other.
    fn for_each_part<B: Bits>(position: &Bitboard<B>, mut visit: impl FnMut(B)) {
        let empty = position.empty();
        let passable = Sides::new(|player| position.pieces[player] | empty);
        let spread_within = |reached: B, cells: B| position.beside(reached & cells) & cells;
        let spread = |reached| {
            spread_within(reached, passable.left) | spread_within(reached, passable.right)
        };
        for part in components(empty, spread) {
            visit(part);
        }
    }

    fn check_legal<B: Bits>(position: &Bitboard<B>) -> Result<(), IllegalPosition> {
        let captives = stones_without_liberty(position);
        if captives.is_empty() {
            return Ok(());
        }
        Err(IllegalPosition::GroupWithoutLiberty(position.first_cell(captives)))
    }

    fn size<B: Bits>(part: &Bitboard<B>) -> u32 {
        part.empty().count()
    }

    /// On a grid, a few empty cells can have the stones round them in very many ways.
    fn reach(is_strip: bool) -> Option<Reach> {
        let (small, beside_larger) = if is_strip { (8, 10) } else { (1, 4) };
        Some(Reach { small, beside_larger })
    }

    /// A group on a strip plays like a single stone.
    fn shortened<B: Bits>(mut part: Bitboard<B>) -> Bitboard<B> {
        loop {
            let Sides { left, right } = part.pieces;
            let Some(spare) = (left & left >> 1 | right & right >> 1).members().next() else {
                return part;
            };
            let before = spare - B::ONE;
            let closed_up = |set: B| set & before | set >> 1 & !before;
            part.open = closed_up(part.open);
            part.pieces = Sides::new(|player| closed_up(part.pieces[player]));
        }
    }

    /// A cell that is closed to a player stays closed, so neither gets more moves than they have now.
    fn appraise<B: Bits>(part: &Bitboard<B>) -> Appraisal {
        let legal = legal_cells(part);
        let prospects = Sides::new(|player| Prospects::of(part, player, legal[player]));
        let sure_lead = |player: Player| {
            let moves_ahead = prospects[player].safe_moves - prospects[player.opponent()].moves;
            SureLead::at_least(Appraisal::ONE_MOVE * moves_ahead)
        };
        Appraisal {
            sure_lead: Sides::new(sure_lead),
            guess: prospects.left.worth - prospects.right.worth,
            effort: MOVE_EFFORT * (prospects.left.moves + prospects.right.moves),
        }
    }
}

/// How one player stands in a large part.
struct Prospects {
    moves: i32,
    /// Of the eyes that join some groups, all but one can be filled whatever the opponent does.
    safe_moves: i32,
    worth: i32,
}

impl Prospects {
    #[inline]
    fn of<B: Bits>(part: &Bitboard<B>, player: Player, legal_cells: B) -> Self {
        let own = part.pieces[player];
        let eyes = legal_cells & !part.beside(part.open ^ own);
        let clusters = components(eyes, |reached| part.beside(reached) & (own | eyes));
        let safe_moves = clusters.map(|cluster| (cluster & eyes).signed_count() - 1).sum();
        let moves = legal_cells.signed_count();
        let worth = MOVE_WEIGHT * moves
            + EYE_WEIGHT * eyes.signed_count()
            + SAFE_MOVE_WEIGHT * safe_moves
            + LIBERTY_WEIGHT * (part.beside(own) & part.empty()).signed_count()
            + SINGLE_STONE_WEIGHT * (own & !part.beside(own)).signed_count();
        Self { moves, safe_moves, worth }
    }
}

/// A stone must have a liberty, or join a group that has another, and may not take a group's last.
#[inline]
fn legal_cells<B: Bits>(position: &Bitboard<B>) -> Sides<B> {
    let empty = position.empty();
    let mut breathing = Sides::new(|_| position.beside(empty));
    let mut last_liberties = Sides::new(|_| B::EMPTY);
    for player in Player::BOTH {
        let own = position.pieces[player];
        for group in components(own, |reached| position.beside(reached) & own) {
            let liberties = position.beside(group) & empty;
            if liberties.count() == 1 {
                last_liberties[player] = last_liberties[player] | liberties;
            } else {
                breathing[player] = breathing[player] | liberties;
            }
        }
    }
    Sides::new(|player| empty & breathing[player] & !last_liberties[player.opponent()])
}

/// The stones of the groups that have no empty cell beside them.
#[inline]
fn stones_without_liberty<B: Bits>(position: &Bitboard<B>) -> B {
    let beside_empty = position.beside(position.empty());
    let captives = |own: B| {
        let breathing = flood(own & beside_empty, |reached| position.beside(reached) & own);
        own ^ breathing
    };
    captives(position.pieces.left) | captives(position.pieces.right)
}
