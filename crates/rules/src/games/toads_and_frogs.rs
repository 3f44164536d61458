//! Toads and Frogs: two files of creatures that pass each other on a strip.

use crate::action::MoveKind;
use crate::bitboard::{BitMove, Bitboard, BitboardRuleset, Symmetry};
use crate::census::shapes::Shapes;
use crate::description::{Appearance, CellKind, CensusRange, Description, Layout};
use crate::geometry::bits::Bits;
use crate::geometry::cell::Cell;
use crate::geometry::flood::{components, flood};
use crate::phrase::Phrase::{Fixed, Naming};
use alloc::format;
use math::{Player, Sides};

pub(super) struct ToadsAndFrogs;

impl BitboardRuleset for ToadsAndFrogs {
    const DESCRIPTION: &'static Description<'static> = &Description {
        name: "ToadsAndFrogs",
        title: "Toads and Frogs",
        rule: Naming(|left, right| {
            format!(
                "{left}’s toads move right, and {right}’s frogs left: one step to an empty square, or a hop \
                 over one enemy to the empty square behind."
            )
        }),
        layout: Layout::Strip,
        is_in_cgsuite: true,
        opening: None,
        cell_kinds: &[
            CellKind::new(".·□", Appearance::Empty, "Empty", "an empty square"),
            CellKind::new("tT", Appearance::Walker(Player::Left), "Toad", "a toad"),
            CellKind::new("fF", Appearance::Walker(Player::Right), "Frog", "a frog"),
        ],
        blank: None,
        sample: "t.f",
        examples: &[
            (Fixed("A fight"), "ttf.t.f"),
            (Fixed("Up"), "t.tff"),
            (Fixed("Three a side"), "ttt...fff"),
            (Fixed("Split"), "t..fttfft.t.f"),
        ],
        reach: "18 squares, and the value for 14",
        census: CensusRange { members: "strip", usual: 8, most: 10 },
    };
    const DEFINITION: Option<&'static str> = Some(
        r#"rules(left: "t." -> ".t" east, "tf." -> ".ft" east; right: "f." -> ".f" west, "ft." -> ".tf" west)"#,
    );
    const CENSUS_SHAPES: Shapes = Shapes::Rows;
    const CENSUS_SYMBOLS: &'static [u8] = b".tf";
    const SYMMETRY: Symmetry = Symmetry::Facing;

    fn for_each_move<B: Bits>(
        position: &Bitboard<B>,
        player: Player,
        mut visit: impl FnMut(BitMove<B>),
    ) {
        let forward = player.pick(1, -1);
        for from in position.pieces[player].members() {
            let mut to = from.shifted(forward);
            if to.meets(position.pieces[player.opponent()]) {
                to = to.shifted(forward);
            }
            if to.meets(position.empty()) {
                visit(BitMove::between(from, to));
            }
        }
    }

    fn play<B: Bits>(position: &Bitboard<B>, player: Player, played: BitMove<B>) -> Bitboard<B> {
        position.toggled(player, played.from | played.to)
    }

    fn move_kind(_to: Cell, _target: Cell) -> MoveKind {
        MoveKind::Slide
    }

    /// Nothing in `ttff` ever moves or is hopped over, nor does a piece that faces an end, nor one
    /// that stands behind such a piece of its own side.
    fn for_each_part<B: Bits>(position: &Bitboard<B>, mut visit: impl FnMut(B)) {
        let Sides { left: toads, right: frogs } = position.pieces;
        let jam_starts = toads & toads >> 1 & frogs >> 2 & frogs >> 3;
        let jammed = jam_starts | jam_starts << 1 | jam_starts << 2 | jam_starts << 3;
        let at_ends = toads & !(position.open >> 1) | frogs & !(position.open << 1);
        let stuck = flood(jammed | at_ends, |reached| reached >> 1 & toads | reached << 1 & frogs);
        let live = position.open ^ stuck;
        let spread = |reached: B| (reached << 1 | reached >> 1) & live;
        for stretch in components(position.occupied() & live, spread) {
            visit(stretch);
        }
    }
}
