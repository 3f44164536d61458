//! What every move in a Go region loses.

use crate::study::Study;
use api::go::Losses;
use math::{Error, Player};
use theory::Thermograph;

pub(crate) fn report(study: &mut Study, player: Player) -> Result<Losses, Error> {
    let (root, komaster) = (study.position.root(), study.position.komaster()?);
    let walls = study.position.thermographs_by_komaster(root, &mut study.store)?;
    let offers = study.position.go_offers(root, player, &mut study.store)?;
    Ok(Losses { player, walls: Thermograph::clone(&walls[komaster]), offers })
}
