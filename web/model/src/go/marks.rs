//! Choosing the points that are in play, and the region that is looked at.

use go::{Endgame, EndgameRegion, Goban};
use rules::Cell;
use thermograph_link::Go;

/// Looks at the region at `tapped`, which is proposed if there is none. A tap on a stone beside a
/// region means that region.
pub fn look_at(go: &mut Go, tapped: Cell) {
    let mut goban = go.before_tries();
    let distance = |&cell: &Cell| Goban::distance(cell, tapped);
    let is_beside_marks = goban.marked_cells().any(|cell| distance(&cell) <= 1);
    let has_region = goban.is_marked(tapped) || (goban.stone(tapped).is_some() && is_beside_marks);
    if !has_region {
        let proposed = goban.with_proposal(tapped);
        if proposed != goban {
            go.take_marks_of(&proposed);
            go.show_marks();
            goban = proposed;
        }
    }
    go.focus = goban.regions().iter().flat_map(|region| region.points()).min_by_key(distance);
}

/// Puts `cell` in or out of play.
pub fn mark(go: &mut Go, cell: Cell, is_marked: bool) {
    let mut goban = go.before_tries();
    goban.mark(cell, is_marked);
    go.take_marks_of(&goban);
    if is_marked {
        go.focus = Some(cell);
    }
}

/// Takes the marks off the region that is looked at.
pub fn clear_region(go: &mut Go) {
    let Ok(endgame) = go.endgame() else { return };
    let Some(region) = endgame.regions.get(go.chosen(&endgame)) else { return };
    go.take_marks_of(&endgame.before.without_region(region.marked.first_point()));
    go.focus = None;
}

/// Marks one more ring round `region`, and goes on looking at it.
pub fn widen(go: &mut Go, region: &EndgameRegion) {
    let point = region.marked.first_point();
    go.take_marks_of(&go.before_tries().grown(Some(point)));
    go.show_marks();
    go.focus = Some(point);
}

/// What [`widen`] would make of `region`, if that has more points in play.
pub fn wider_region(go: &Go, region: &EndgameRegion) -> Option<EndgameRegion> {
    let point = region.marked.first_point();
    let endgame = Endgame::new(go.before_tries().grown(Some(point)), &[]).ok()?;
    let wider = &endgame.regions[endgame.region_at(point)?];
    (wider.marked.points().count() > region.marked.points().count()).then(|| wider.clone())
}
