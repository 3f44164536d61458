//! The regions as they are written. They are read from the link, not from a report, so an edit
//! always meets the board that is on the screen.

use crate::app::{App, RegionDraft};
use crate::ui::{button, excerpt, row};
use api::Failure;
use games::AllGames;
use leptos::prelude::*;
use math::Error;
use syntax::WrittenSum;
use thermograph_reactive::Derived;

#[derive(Clone, Copy)]
pub struct Terms {
    app: App,
    sum: Derived<Option<WrittenSum<AllGames>>>,
    /// Those of the last position that read, so that the tiles stay while one is being typed.
    pub texts: Derived<Vec<String>>,
    drafts: RwSignal<Vec<RegionDraft>>,
}

impl Terms {
    pub fn new(app: App) -> Self {
        let position = app.part(|link| link.position.clone());
        let sum = Derived::new(move || WrittenSum::read(&position.read(), AllGames).ok());
        let last = StoredValue::new(Vec::new());
        let texts = Derived::new(move || {
            if let Some(sum) = &*sum.read() {
                last.set_value(sum.terms().into_iter().map(String::from).collect());
            }
            last.get_value()
        });
        Self { app, sum, texts, drafts: app.region_drafts }
    }

    pub fn reads(self) -> bool {
        self.sum.read().is_some()
    }

    pub fn is_empty(self) -> bool {
        self.reads() && self.texts.read().is_empty()
    }

    pub fn text(self, index: usize) -> String {
        self.texts.read().get(index).cloned().unwrap_or_default()
    }

    pub fn draft(self, index: usize) -> Option<RegionDraft> {
        let over = self.text(index);
        self.drafts.read().iter().find(|it| it.index == index && it.over == over).cloned()
    }

    pub fn set_draft(self, index: usize, typed: String, failure: Option<Failure>) {
        let over = untrack(|| self.text(index));
        self.drop_draft(index);
        if typed != over {
            self.drafts.write().push(RegionDraft { index, over, typed, failure });
        }
    }

    pub fn drop_draft(self, index: usize) {
        self.drafts.write().retain(|draft| draft.index != index);
    }

    /// Puts the draft of the region at `index` on the board, or says in the draft why not.
    pub fn commit(self, index: usize) {
        let Some(RegionDraft { typed, .. }) = untrack(|| self.draft(index)) else { return };
        match self.edited(&typed, &|sum, typed| sum.replaced(index, typed)) {
            Ok(position) => {
                self.drop_draft(index);
                self.app.navigate(|link| link.set_position(position));
            }
            Err(failure) => self.set_draft(index, typed, Some(failure)),
        }
    }

    pub fn add(self, typed: &str) -> Result<(), Failure> {
        let position = self.edited(typed, &|sum, typed| sum.extended(usize::MAX, typed))?;
        self.rearrange(position, &Some);
        Ok(())
    }

    pub fn copy(self, index: usize) -> Result<(), Failure> {
        let text = untrack(|| self.text(index));
        let position = self.edited(&text, &|sum, text| sum.extended(index, text))?;
        self.rearrange(position, &|old| Some(old + usize::from(old > index)));
        Ok(())
    }

    pub fn remove(self, index: usize) -> Result<(), Failure> {
        let position = self.edited("", &|sum, _| sum.without(index))?;
        self.rearrange(position, &|old| (old != index).then(|| old - usize::from(old > index)));
        Ok(())
    }

    pub fn clear(self) {
        self.rearrange(String::new(), &|_| None);
    }

    /// Changes the position. Whatever names a region follows it to its `new_index`.
    fn rearrange(self, position: String, new_index: &dyn Fn(usize) -> Option<usize>) {
        let follow =
            |it: &mut RegionDraft| new_index(it.index).map(|index| it.index = index).is_some();
        self.drafts.write().retain_mut(follow);
        self.app.navigate(|link| {
            link.set_position(position);
            link.copies = link.copies.and_then(new_index);
        });
    }

    fn edited(self, typed: &str, edit: &Edit) -> Result<String, Failure> {
        let Some(sum) = self.sum.get_untracked() else {
            return Err(Failure::new("Mend or clear the position above first."));
        };
        edit(&sum, typed).map_err(|error| {
            let mut failure = Failure::from_error(&error, typed);
            failure.fixes.retain(|fix| edit(&sum, fix).is_ok());
            failure
        })
    }
}

type Edit<'a> = dyn Fn(&WrittenSum<AllGames>, &str) -> Result<String, Error> + 'a;

/// What is wrong with `typed`, where, and how it might be mended.
pub fn slip(typed: &str, failure: &Failure, mend: impl Fn(String) + Copy + 'static) -> AnyView {
    let offer = |fix: &String| {
        let fix = fix.trim().to_owned();
        button("fix", format!("Use {fix}"), move || mend(fix.clone()))
    };
    let (place, fixes) = (excerpt(typed, failure), row(failure.fixes.iter().map(offer)));
    view! { <div class="error" role="alert" data-about-draft="" data-testid="region-error"><p>{failure.cause.clone()}</p>{place}{fixes}</div> }.into_any()
}
