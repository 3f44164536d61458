//! A position cooled by a tax.

use crate::label_lengths::LONG_LABEL;
use crate::parts::focus::value_in_focus;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use api::{Cooled, CooledQuestion, Failure, Request};

impl Answerable for CooledQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Cooled, Failure> {
        let Self { focus, tax } = &request.question;
        let preparation =
            if focus.path.is_empty() { Preparation::Value } else { Preparation::Parts };
        session.solve(request, preparation, |workspace| {
            let game = value_in_focus(workspace, focus)?;
            let cooled = workspace.store.cool(game, tax)?;
            Ok(Cooled { tax: tax.clone(), label: workspace.store.label(cooled, LONG_LABEL) })
        })
    }
}
