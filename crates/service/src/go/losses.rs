//! What every move in a Go region loses.

use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::go::{Losses, LossesQuestion};
use api::{Failure, Request};
use diagnostics::Error;
use math::Player;
use theory::Thermograph;

impl Answerable for LossesQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Losses, Failure> {
        let player = request.question.player;
        session.solve(request, Preparation::Read, |workspace| losses(workspace, player))
    }
}

fn losses(workspace: &mut Workspace, player: Player) -> Result<Losses, Error> {
    let Workspace { position, store, .. } = workspace;
    let root = position.root();
    let komaster = position.komaster()?;
    let walls = position.thermographs_by_komaster(root, store)?;
    let offers = position.go_offers(root, player, store)?;
    Ok(Losses { player, walls: Thermograph::clone(&walls[komaster]), offers })
}
