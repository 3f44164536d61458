//! The regions as they are written. They are read from the link, not from a report, so an edit
//! always meets the board that is on the screen.

use crate::app::App;
use api::Failure;
use games::AllGames;
use leptos::prelude::*;
use model::board::drafts::RegionDraft;
use model::board::edits::{RegionEdit, WrittenBoard};
use thermograph_reactive::Derived;

#[derive(Clone, Copy)]
pub struct Terms {
    app: App,
    /// It is `None` while the position does not read.
    board: Derived<Option<WrittenBoard>>,
    /// Those of the last position that read, so that the tiles stay while one is being typed.
    pub texts: Derived<Vec<String>>,
}

impl Terms {
    pub fn new(app: App) -> Self {
        let position = app.part(|link| link.position.clone());
        let board = Derived::new(move || WrittenBoard::read(&position.read(), AllGames).ok());
        let last_texts = StoredValue::new(Vec::new());
        let texts = Derived::new(move || {
            if let Some(board) = &*board.read() {
                last_texts.set_value(board.terms().into_iter().map(String::from).collect());
            }
            last_texts.get_value()
        });
        Self { app, board, texts }
    }

    pub fn is_readable(self) -> bool {
        self.board.read().is_some()
    }

    pub fn is_empty(self) -> bool {
        self.is_readable() && self.texts.read().is_empty()
    }

    /// Whether the view that these belong to has been taken down.
    pub fn is_disposed(self) -> bool {
        self.texts.try_read_untracked().is_none()
    }

    /// It is empty past the last region, for a tile that is about to go.
    pub fn text(self, index: usize) -> String {
        self.texts.read().get(index).cloned().unwrap_or_default()
    }

    pub fn draft(self, index: usize) -> Option<RegionDraft> {
        let region_text = self.text(index);
        self.app.region_drafts.read().find(index, &region_text).cloned()
    }

    pub fn set_draft(self, index: usize, typed: String, failure: Option<Failure>) {
        let over = untrack(|| self.text(index));
        self.app.region_drafts.write().set(RegionDraft { index, over, typed, failure });
    }

    pub fn discard_draft(self, index: usize) {
        self.app.region_drafts.write().discard(index);
    }

    /// Puts the draft of the region at `index` on the board, or says in the draft why not.
    pub fn commit_draft(self, index: usize) {
        let Some(RegionDraft { typed, .. }) = untrack(|| self.draft(index)) else { return };
        if let Err(failure) = self.edit(RegionEdit::Replace(index), &typed) {
            self.set_draft(index, typed, Some(failure));
        }
    }

    pub fn add(self, typed: &str) -> Result<(), Failure> {
        self.edit(RegionEdit::Add, typed)
    }

    pub fn copy(self, index: usize) -> Result<(), Failure> {
        self.edit(RegionEdit::Copy(index), &untrack(|| self.text(index)))
    }

    pub fn remove(self, index: usize) -> Result<(), Failure> {
        self.edit(RegionEdit::Remove(index), "")
    }

    pub fn clear(self) {
        self.apply(RegionEdit::Clear, String::new());
    }

    fn edit(self, edit: RegionEdit, typed: &str) -> Result<(), Failure> {
        let position = edit.position_after(self.board.get_untracked().as_ref(), typed)?;
        self.apply(edit, position);
        Ok(())
    }

    /// Goes on to the `position` that `edit` gave.
    fn apply(self, edit: RegionEdit, position: String) {
        self.app.region_drafts.write().follow(edit);
        self.app.navigate(|link| edit.change_link(link, position));
    }
}
