//! The moves that tidy up after best play in a Go region.

use crate::workspace::Workspace;
use api::PlayLine;
use go::Ending;
use math::{Player, Sides};
use rules::Action;
use thermograph::Form;

/// One for each of `lines`, whose moves index `actions`, if `form` is a region.
pub(crate) fn endings(
    workspace: &Workspace,
    form: Form,
    lines: &Sides<Vec<PlayLine>>,
    actions: &[Option<Action>],
) -> Option<Sides<Vec<Option<Ending>>>> {
    let start = workspace.position.go_region(form)?;
    let ending_of = |line: &PlayLine, starter: Player| {
        let mut region = start.clone();
        let mut turn = starter;
        for &index in &line.moves {
            let Action { player, to, .. } = actions[index]?;
            let (after, _captured) = region.play(player, to).ok()?;
            region = after;
            turn = player.opponent();
        }
        workspace.store.go_solvers.get().ok()?.ending(&region, turn, &workspace.store.meter)
    };
    Some(Sides::new(|starter| lines[starter].iter().map(|line| ending_of(line, starter)).collect()))
}
