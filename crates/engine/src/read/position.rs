//! Text to one position.

use super::forms::Reading;
use super::trials::Trials;
use crate::{Position, Store};
use diagnostics::Error;

impl Position {
    /// Reads `text`, in any spelling of the notation.
    pub fn read(text: &str, store: &mut Store) -> Result<Self, Error> {
        let Reading { document, mut position, .. } =
            unvetted(text, store).map_err(|error| Trials::new(store).vet(error, text))?;
        position.source.notices = Trials::new(store).notices(&document)?;
        if !document.tree().names().is_empty() {
            // Links now lead past the names, to forms that may have ranks.
            position.stop_ranks.clear();
            position.rank_new_forms(store);
        }
        Ok(position)
    }
}

fn unvetted<'a>(text: &'a str, store: &mut Store) -> Result<Reading<'a>, Error> {
    let reading = Reading::of_text(text, store)?;
    reading.document.require_position()?;
    Ok(reading)
}
