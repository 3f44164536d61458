//! Text in the regions' boxes that is not on the board yet.
//!
//! There is at most one draft for each index, and none that only repeats its region.

use super::edits::RegionEdit;
use api::Failure;

#[derive(Clone, Debug, PartialEq)]
pub struct RegionDraft {
    pub index: usize,
    /// The region that it was typed over. If another takes that place, the draft is not its.
    pub over: String,
    pub typed: String,
    /// Why it was refused, if the user has tried to put it on the board.
    pub failure: Option<Failure>,
}

#[derive(Debug, Default)]
pub struct RegionDrafts {
    drafts: Vec<RegionDraft>,
}

impl RegionDrafts {
    /// The draft of the region at `index`, which is written as `region_text`.
    pub fn find(&self, index: usize, region_text: &str) -> Option<&RegionDraft> {
        self.drafts.iter().find(|draft| draft.index == index && draft.over == region_text)
    }

    pub fn set(&mut self, draft: RegionDraft) {
        self.discard(draft.index);
        if draft.typed != draft.over {
            self.drafts.push(draft);
        }
    }

    pub fn discard(&mut self, index: usize) {
        self.drafts.retain(|draft| draft.index != index);
    }

    /// Keeps each draft with its region when `edit` is made.
    pub fn follow(&mut self, edit: RegionEdit) {
        if let RegionEdit::Replace(index) = edit {
            self.discard(index);
        }
        self.drafts.retain_mut(|draft| {
            let Some(new_index) = edit.new_index(draft.index) else { return false };
            draft.index = new_index;
            true
        });
    }
}
