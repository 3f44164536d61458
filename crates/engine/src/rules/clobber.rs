//! Clobber: move a stone onto an enemy stone beside it, which is removed.

use super::ruleset::{Content, Description, Ruleset};
use super::{Action, Grid};
use crate::{Player, Sides};
use alloc::vec::Vec;

const EMPTY: u8 = b'.';
const STONES: Sides<u8> = Sides { left: b'x', right: b'o' };

pub(super) struct Clobber;

impl Ruleset for Clobber {
    fn description(&self) -> &'static Description {
        &Description {
            name: "Clobber",
            rule: "Move your stone onto an enemy stone beside it, and remove that one.",
            contents: &[
                Content { symbol: EMPTY, aliases: "·", meaning: "an empty cell" },
                Content { symbol: STONES.left, aliases: "X", meaning: "Left’s stone" },
                Content { symbol: STONES.right, aliases: "O", meaning: "Right’s" },
            ],
            blank: EMPTY,
            sample: "xo|ox",
            examples: &[("A row", "xoxox"), ("Two rows", "xoxo|oxox")],
        }
    }

    fn actions(&self, grid: &Grid, player: Player) -> Vec<Action> {
        let holds = |cell, owner| grid.get(cell) == Some(STONES[owner]);
        let own = grid.cells().filter(|&from| holds(from, player));
        let steps =
            own.flat_map(|from| Grid::neighbours(from).map(|to| Action { player, from, to }));
        steps.filter(|step| holds(step.to, player.opponent())).collect()
    }

    fn after(&self, grid: &Grid, Action { player, from, to }: Action) -> Grid {
        grid.with([(from, EMPTY), (to, STONES[player])])
    }

    /// No stone ever enters an empty cell, and nobody can move in a group of one colour.
    fn parts(&self, grid: &Grid) -> Vec<Grid> {
        let has =
            |group: &Grid, player| group.cells().any(|it| group.get(it) == Some(STONES[player]));
        let groups = grid.groups(EMPTY).into_iter();
        groups.filter(|group| Player::BOTH.into_iter().all(|player| has(group, player))).collect()
    }

    /// Turns and reflections keep the value, and exchanging the colours negates it.
    fn key(&self, part: &Grid) -> (Grid, bool) {
        let part = part.trimmed(EMPTY);
        let (rows, columns) = (part.rows(), part.columns());
        let image = |symmetry: u8| {
            let [is_turned, is_upended, is_mirrored, is_negated] =
                [1, 2, 4, 8].map(|bit| symmetry & bit != 0);
            let turn = |(row, column)| if is_turned { (column, row) } else { (row, column) };
            let flip = |is_flipped, at, length| if is_flipped { length - 1 - at } else { at };
            let symbol = |cell| {
                let (row, column) = turn(cell);
                match part.get((flip(is_upended, row, rows), flip(is_mirrored, column, columns))) {
                    Some(stone) if is_negated && stone != EMPTY => {
                        stone ^ STONES.left ^ STONES.right
                    }
                    symbol => symbol.unwrap_or(EMPTY),
                }
            };
            let (rows, columns) = turn((rows, columns));
            (Grid::from_fn(rows, columns, symbol), is_negated)
        };
        (1..16).map(image).fold(image(0), Ord::min)
    }
}
