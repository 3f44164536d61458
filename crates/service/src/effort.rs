//! How much of the budget an answer spends on what it could do without, in thousandths.

use api::MAX_BUDGET;

pub(crate) const WHOLE_BUDGET: u32 = 1000;
/// This is about 30 ms.
pub(crate) const BRIEF_EFFORT: u32 = 5;
/// This is for a canonical form that only adds a remark.
pub(crate) const LEAST_EFFORT: u32 = 1;

/// How many times the default budget a request gets that asks for `wanted`.
pub(crate) fn granted_budget(wanted: u32) -> u32 {
    wanted.clamp(1, MAX_BUDGET)
}

/// The effort for a canonical form that the page could do without. Some budget is always left.
pub(crate) fn canonical_effort(full_effort: bool) -> u32 {
    if full_effort { WHOLE_BUDGET * 3 / 4 } else { BRIEF_EFFORT }
}
