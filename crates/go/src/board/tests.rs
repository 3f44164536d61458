//! The capture rules against the definition, point by point.

use super::{Goban, IllegalMove};
use alloc::vec::Vec;
use fastrand::Rng;
use math::Player;
use rules::{Cell, Grid, flood_cells};

fn has_liberty(goban: &Goban, stone: Cell) -> bool {
    let chain = flood_cells(stone, |cell| goban.stone(cell) == goban.stone(stone));
    let mut neighbours = chain.into_iter().flat_map(Grid::neighbours);
    neighbours.any(|cell| goban.contains(cell) && goban.stone(cell).is_none())
}

fn play_by_definition(before: &Goban, player: Player, played: Cell) -> Option<Goban> {
    let mut goban = before.clone();
    goban.put(played, Some(player));
    let is_opposing = |cell| before.stone(cell) == Some(player.opponent());
    let captured: Vec<Cell> = Grid::neighbours(played)
        .into_iter()
        .filter(|&cell| is_opposing(cell) && !has_liberty(&goban, cell))
        .flat_map(|cell| flood_cells(cell, is_opposing))
        .collect();
    for cell in captured {
        goban.put(cell, None);
    }
    has_liberty(&goban, played).then_some(goban)
}

/// The stones are set up at random, so some chains have no liberty to begin with. Those must stay.
#[test]
fn a_move_captures_the_chains_beside_it_that_have_no_liberty() {
    let mut rng = Rng::with_seed(17);
    let mut captures = 0;
    let mut suicides = 0;
    for _ in 0..300 {
        let mut before = Goban::new(rng.usize(1..=21), rng.usize(1..=21));
        for cell in before.cells() {
            if rng.u8(..6) > 0 {
                before.put(cell, rng.choice(Player::BOTH));
            }
        }
        for cell in before.cells().filter(|&cell| before.stone(cell).is_none()) {
            let player = Player::BOTH[rng.usize(..2)];
            let mut after = before.clone();
            let result = after.play(player, cell);
            if let Some(expected) = play_by_definition(&before, player, cell) {
                assert_eq!(after, expected, "{before} {cell:?}");
                captures += usize::from(!result.unwrap().is_empty());
            } else {
                assert_eq!(result, Err(IllegalMove::Suicide), "{before} {cell:?}");
                assert_eq!(after, before);
                suicides += 1;
            }
        }
    }
    assert!(captures > 100 && suicides > 100, "{captures} captures, {suicides} suicides");
}
