//! How a form as written differs from its canonical form.

use crate::Store;
use crate::position::{Form, NodeKind, Position};
use alloc::vec;
use alloc::vec::Vec;
use diagnostics::Error;
use math::{Map, Number, Player};
use theory::Game;

impl Position {
    /// The outermost sub-positions of `form` that are written in braces but equal numbers.
    pub fn hidden_numbers(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<Vec<(Form, Number)>, Error> {
        let mut seen = Map::default();
        let mut pending = vec![form];
        let mut hidden = Vec::new();
        while let Some(next) = pending.pop() {
            if seen.insert(next, ()).is_some() {
                continue;
            }
            if self.has_written_options(next) && !self.needs_komaster(next) {
                let value = self.value(next, store)?;
                if let Some(number) = store.as_number(value) {
                    hidden.push((next, number.clone()));
                    continue;
                }
            }
            pending.extend(self.children(next));
        }
        // The last child was visited first.
        hidden.reverse();
        Ok(hidden)
    }

    /// Whether `form` is written as its canonical form prints, but for the order of the options.
    pub fn is_canonical(&mut self, form: Form, store: &mut Store) -> Result<bool, Error> {
        let mut seen = Map::default();
        let mut pending = vec![form];
        while let Some(next) = pending.pop() {
            if matches!(self.kind(next), NodeKind::Value(_)) || seen.insert(next, ()).is_some() {
                continue;
            }
            if !self.has_written_options(next) {
                return Ok(false);
            }
            let game = self.value(next, store)?;
            if prints_without_braces(game, store) {
                return Ok(false);
            }
            for player in Player::BOTH {
                let written = self.written_options(next, player);
                let canonical = store.options(game, player);
                if !self.have_values_in_any_order(&written, canonical, store)? {
                    return Ok(false);
                }
                pending.extend(written);
            }
        }
        Ok(true)
    }

    fn have_values_in_any_order(
        &mut self,
        forms: &[Form],
        mut unmatched: Vec<Game>,
        store: &mut Store,
    ) -> Result<bool, Error> {
        for &form in forms {
            let value = self.value(form, store)?;
            let Some(index) = unmatched.iter().position(|&game| game == value) else {
                return Ok(false);
            };
            unmatched.swap_remove(index);
        }
        Ok(unmatched.is_empty())
    }
}

fn prints_without_braces(game: Game, store: &mut Store) -> bool {
    store.values.as_number_up_star(game).is_some()
        || store.values.as_switch(game).is_some()
        || store.values().as_named(game).is_some()
}
