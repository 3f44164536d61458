//! Every connected region up to a size.

use super::region::{OrientedRegion, Region};
use crate::census::shapes::Shapes;
use crate::geometry::cell::Cell;
use crate::ruleset::CensusMember;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

/// Each size has about four times as many as the last: there are 4,655 of 10 cells.
pub(super) fn by_size() -> impl Iterator<Item = Vec<CensusMember>> {
    let mut regions = BTreeSet::from([standard(&[(0, 0)])]);
    (1..).map(move |size| {
        if size > 1 {
            regions = with_one_more_cell(&regions);
        }
        regions.iter().map(|region| region.to_grid().into()).collect()
    })
}

fn with_one_more_cell(smaller: &BTreeSet<Region>) -> BTreeSet<Region> {
    let mut larger = BTreeSet::new();
    for region in smaller {
        Shapes::JoinedBySides.for_each_with_one_more(&region.to_cells(), |cells| {
            larger.insert(standard(cells));
        });
    }
    larger
}

fn standard(cells: &[Cell]) -> Region {
    OrientedRegion::from_cells(cells).expect("a region as small as a census takes fits").region
}
