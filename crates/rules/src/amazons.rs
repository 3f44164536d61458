//! Amazons: move a queen, then shoot an arrow that blocks a square for good.

use super::kit::*;

#[derive(Clone, Copy)]
pub(super) struct Amazons;

/// The squares of `empty` that a chess queen on `from` can reach.
#[inline]
fn reach<B: Bits>(board: &Board<B>, from: B, empty: B) -> B {
    let down = board.sides()[3].unsigned_abs();
    let (mut rays, mut all) = ([1, down - 1, down, down + 1].map(|step| (step, from, from)), from);
    loop {
        let before = all;
        for (step, on, back) in &mut rays {
            (*on, *back) = (*on << *step & empty, *back >> *step & empty);
            all = all | *on | *back;
        }
        if all == before {
            return all ^ from;
        }
    }
}

impl Packed for Amazons {
    const DESCRIPTION: &'static Description = &Description {
        name: "Amazons",
        title: "Amazons",
        rule: "Move your amazon like a chess queen, then shoot an arrow from there in the same way. \
               The square that it hits is blocked for good; a1–c1/c3 shoots at c3.",
        layout: Layout::Grid,
        cell_kinds: &[
            CellKind::new(".·□", Appearance::Empty, "Empty", "an empty square"),
            CellKind::new("xXbB●", Appearance::Queen(Left), "Left", "Left’s amazon"),
            CellKind::new("oOwW○", Appearance::Queen(Right), "Right", "Right’s"),
            CellKind::new("#■", Appearance::Blocked, "Blocked", "a blocked square"),
        ],
        blank: Some(b'#'),
        sample: "x..|.#o",
        examples: &[
            ("A duel", "x..#|.#..|#..o"),
            ("A switch", "x..|.#o"),
            ("2×5", "x....|o...."),
            ("An endgame", "x..#o.|..##..|#####.|o.x###|.#..#x|###.#."),
        ],
        reach: "12 squares",
        census: CensusRange {
            members: "connected region, with any amazons on it,",
            usual: 5,
            most: 6,
        },
    };
    const PASSES: usize = 2;
    const CENSUS: (Shapes, &'static [u8]) = (Shapes::JoinedByCorners, b".xo");

    fn moves<B: Bits>(board: &Board<B>, player: Player, mut each: impl FnMut(Way<B>)) {
        let empty = board.empty();
        for from in board.pieces[player].each() {
            for to in reach(board, from, empty).each() {
                reach(board, to, empty | from).each().for_each(|target| each([from, to, target]));
            }
        }
    }

    fn after<B: Bits>(board: &Board<B>, player: Player, [from, to, target]: Way<B>) -> Board<B> {
        board.toggled(player, from | to).only(!target)
    }

    fn manner([.., target]: [Cell; 3]) -> MoveKind {
        MoveKind::Shoot(target)
    }

    fn parts<B: Bits>(board: &Board<B>, each: impl FnMut(B)) {
        let movers = board.occupied() & board.around(board.empty());
        groups(movers, |set| board.around(set) & board.open).for_each(each);
    }

    /// Each move blocks a square, so a territory is worth no more than its empty ones.
    fn best_possible<B: Bits>(part: &Board<B>) -> Option<i64> {
        let owner = Player::BOTH.into_iter().find(|it| part.pieces[it.opponent()].is_zero())?;
        Some(owner.pick(1, -1) * (i64::from(part.empty().count_ones()) - 1))
    }

    fn is_large<B: Bits>(part: &Board<B>) -> bool {
        part.empty().count_ones() > 3 && Self::best_possible(part).is_none()
    }

    /// A square is likely to go to whoever is fewer steps away. One move fills at most two, so with
    /// three beside their amazons a player is sure of a move.
    fn outlook<B: Bits>(part: &Board<B>) -> Outlook {
        let (mut rest, mut lead) = (part.empty(), 0);
        let mut fronts = Sides::new(|it| part.around(part.pieces[it]) & rest);
        let sure_lead = Sides::new(|it| 2 * i32::from(fronts[it].count() > 2) - rest.count());
        while !(fronts.left | fronts.right).is_zero() {
            lead += fronts.left.count() - fronts.right.count();
            rest = rest & !(fronts.left | fronts.right);
            fronts = Sides::new(|it| part.around(fronts[it]) & rest);
        }
        Outlook { size: part.empty().count_ones(), sure_lead, guess: 16 * lead }
    }
}
