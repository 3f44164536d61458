//! A position as text that reads back, here and in other programs.

use crate::parts::focus::find_focus;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use api::{Failure, Focus, Request, Spellings, SpellingsQuestion};
use thermograph::Style;

impl Answerable for SpellingsQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Spellings, Failure> {
        let focus = &request.question.focus;
        session.solve(request, Preparation::Read, |workspace| {
            // The whole position as it is written can be spelled without solving anything.
            let form = if *focus == Focus::default() {
                workspace.root()
            } else {
                find_focus(workspace, focus, focus.canonical)?.form
            };
            Ok(Spellings {
                plain: workspace.text(form, Style::Plain)?,
                latex: workspace.text(form, Style::Latex)?,
                cgsuite: workspace.text(form, Style::CgSuite)?,
                needs_komaster: workspace.position.needs_komaster(form),
            })
        })
    }
}
