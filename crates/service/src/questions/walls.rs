//! Everything that the Walls view shows, for every tax at once.

use crate::parts::focus::find_focus;
use crate::parts::tree::tree;
use crate::parts::walls::walls;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use api::{Failure, Request, Walls, WallsQuestion};

impl Answerable for WallsQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<Walls, Failure> {
        session.solve(request, Preparation::Parts, |workspace| {
            let focused = find_focus(workspace, &request.question.focus, request.full_effort)?;
            let mut walls = walls(workspace, &focused)?;
            if let Some(unfolded) = &request.question.tree {
                let mut tree = tree(workspace, &focused, unfolded)?;
                if walls.ko.is_some() {
                    tree.ko_lines = Some(walls.lines.clone());
                }
                walls.tree = Some(tree);
            }
            Ok(walls)
        })
    }
}
