//! The choice between a form as it was written and its canonical form, as text.

use crate::{Form, Position, Store, Style};
use alloc::string::String;
use diagnostics::Error;

impl Position {
    /// `form` as text that reads back. If that would be huge, it is the canonical form instead.
    pub fn text(&mut self, form: Form, style: Style, store: &mut Store) -> Result<String, Error> {
        if self.needs_komaster(form) {
            return Ok(self.text_with_definitions(form, style, store)?);
        }
        if self.literal(form).is_none()
            && let Some(text) = self.text_as_written(form, style, store)
        {
            return Ok(text);
        }
        let game = self.value(form, store)?;
        Ok(store.text(game, style)?)
    }
}
