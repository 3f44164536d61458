//! The regions of a goban as the subject of a question.

use crate::subject::Subject;
use go::{Endgame, EndgameRegion};

impl From<&EndgameRegion> for Subject {
    fn from(region: &EndgameRegion) -> Self {
        Self::GoRegions(vec![region.with_prisoners()])
    }
}

impl From<&Endgame> for Subject {
    fn from(endgame: &Endgame) -> Self {
        Self::GoRegions(endgame.regions.iter().map(EndgameRegion::with_prisoners).collect())
    }
}
