//! Text to one position.

use super::forms::Reading;
use super::trials::{try_position, will_do};
use crate::{Position, Store};
use diagnostics::Error;
use games::AllGames;
use syntax::vetted;

impl Position {
    /// Reads `text`, in any spelling of the notation.
    pub fn read(text: &str, store: &mut Store) -> Result<Self, Error> {
        let mut position =
            unvetted(text, store).map_err(|error| vetted(error, text, &AllGames, &try_position))?;
        position.compute_stop_ranks(store);
        Ok(position)
    }
}

fn unvetted(text: &str, store: &mut Store) -> Result<Position, Error> {
    let Reading { document, mut position, .. } = Reading::of_text(text, store)?;
    document.require_position()?;
    position.source.notices = document.notices(&will_do);
    Ok(position)
}
