//! The options of a position in full.

use crate::parts::moves::listed_moves;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use api::{Failure, OptionTexts, OptionTextsQuestion, Request};
use math::Sides;
use thermograph::Style;

impl Answerable for OptionTextsQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<OptionTexts, Failure> {
        session.solve(request, Preparation::Parts, |workspace| {
            let moves = listed_moves(workspace, workspace.root())?.moves;
            let options = Sides::try_new(|player| {
                moves[player].iter().map(|played| workspace.text(played.to, Style::Plain)).collect()
            })?;
            Ok(OptionTexts { options })
        })
    }
}
