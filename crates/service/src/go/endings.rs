//! The moves that tidy up after best play in a Go region.

use crate::PlayLine;
use crate::study::Study;
use go::Ending;
use math::Sides;
use rules::Action;
use thermograph::Form;

/// One for each of `lines`, whose moves index `actions`, if `form` is a region.
pub(crate) fn report(
    study: &Study,
    form: Form,
    lines: &Sides<Vec<PlayLine>>,
    actions: &[Option<Action>],
) -> Option<Sides<Vec<Option<Ending>>>> {
    let start = study.position.go_region(form)?;
    let ending = |starter, line: &PlayLine| {
        let (mut region, mut turn) = (start.clone(), starter);
        for &index in &line.moves {
            let Action { player, to, .. } = actions[index]?;
            (region, turn) = (region.play(player, to).ok()?.0, player.opponent());
        }
        study.store.go_solvers.get().ok()?.ending(&region, turn, &study.store.meter)
    };
    Some(Sides::new(|starter| lines[starter].iter().map(|line| ending(starter, line)).collect()))
}
