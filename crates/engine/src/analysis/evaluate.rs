//! Values and thermographs of forms.

use crate::Store;
use crate::position::{Form, MOST_COPIES, MOST_SUMMANDS, NodeKind, Position};
use alloc::rc::Rc;
use alloc::vec::Vec;
use math::{Error, Limit, Number, Player, cost};
use theory::values::Options;
use theory::{Game, Outcome, Thermograph};

impl Position {
    /// The canonical value of `form`.
    #[inline]
    pub fn value(&mut self, form: Form, store: &mut Store) -> Result<Game, Error> {
        let value = match self.node_value(form) {
            Some(known) => known,
            None => self.new_value(form.negated_if(form.is_negated()), store)?,
        };
        Ok(if form.is_negated() { store.negative(value)? } else { value })
    }

    #[inline(never)]
    fn new_value(&mut self, form: Form, store: &mut Store) -> Result<Game, Error> {
        if self.needs_komaster(form) {
            return Err(self.no_value(form, store));
        }
        if self.spreading_decision(form) == Some(true) {
            return Err(Error::limit(self.span(form), Limit::Memory));
        }
        let span = self.span(form);
        let value = match self.value_from_stop_ranks(form, store).transpose() {
            Some(value) => value,
            None => {
                let mut parts = Options::new();
                for link in self.link_range(form) {
                    parts.push(self.value(self.linked_form(link), store)?);
                }
                combine(self.kind(form), &parts, store)
            }
        };
        let value = value.map_err(|error| if span.is_empty() { error } else { error.at(span) })?;
        self.keep_node_value(form, value);
        Ok(value)
    }

    /// The outermost sub-positions of `form` that are written in braces but equal numbers.
    pub fn hidden_numbers(
        &mut self,
        form: Form,
        store: &mut Store,
    ) -> Result<Vec<(Form, Number)>, Error> {
        let mut seen = math::Map::default();
        let mut pending = Vec::from([form]);
        let mut hidden = Vec::new();
        while let Some(next) = pending.pop() {
            if seen.insert(next, ()).is_some() {
                continue;
            }
            if matches!(self.kind(next), NodeKind::Braces { .. }) && !self.needs_komaster(next) {
                let value = self.value(next, store)?;
                if let Some(number) = store.as_number(value) {
                    hidden.push((next, number.clone()));
                    continue;
                }
            }
            pending.extend(self.children(next));
        }
        hidden.reverse();
        Ok(hidden)
    }

    /// Whether `form` is written as its canonical form prints, but for the order of the options.
    pub fn is_canonical(&mut self, form: Form, store: &mut Store) -> Result<bool, Error> {
        let mut seen = math::Map::default();
        let mut pending = Vec::from([form]);
        while let Some(next) = pending.pop() {
            if matches!(self.kind(next), NodeKind::Value(_)) || seen.insert(next, ()).is_some() {
                continue;
            }
            if !matches!(self.kind(next), NodeKind::Braces { .. }) {
                return Ok(false);
            }
            let game = self.value(next, store)?;
            if store.values.as_number_up_star(game).is_some()
                || store.values.as_switch(game).is_some()
                || store.values().as_named(game).is_some()
            {
                return Ok(false);
            }
            for player in Player::BOTH {
                let mut missing = store.options(game, player);
                for option in self.written_options(next, player) {
                    let value = self.value(option, store)?;
                    let Some(place) = missing.iter().position(|&it| it == value) else {
                        return Ok(false);
                    };
                    missing.swap_remove(place);
                    pending.push(option);
                }
                if !missing.is_empty() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Decides, once, to take a large multiple copy by copy if doubling would run out of memory. Each
    /// doubling multiplies the memory by at least what the last one did, so a quarter of it tells.
    fn is_newly_spread(&mut self, form: Form, store: &mut Store) -> Result<bool, Error> {
        // If a quarter takes a sixteenth of the budget, the whole takes all of it.
        const SAMPLE_EFFORT: u32 = 1000 / 16;
        let NodeKind::Multiple(factor) = self.kind(form) else { return Ok(false) };
        let copies = factor
            .to_i64()
            .map(i64::unsigned_abs)
            .filter(|&it| it > MOST_COPIES && it <= MOST_SUMMANDS as u64);
        let Some((copies, unit)) = copies.zip(self.children(form).next()) else { return Ok(false) };
        if self.spreading_decision(form).is_some() {
            return Ok(false);
        }
        let unit = self.value(unit, store)?;
        let before = store.bytes();
        let sizes = store.attempt(SAMPLE_EFFORT, |store| {
            let mut bytes_for =
                |copies: u64| store.multiple(copies as i64, unit).map(|_| store.bytes() - before);
            Ok([bytes_for(copies / 8)?, bytes_for(copies / 4)?])
        })?;
        let is_too_large = sizes.is_none_or(|[eighth, quarter]| {
            let growth = quarter as f64 / eighth.max(1) as f64;
            eighth > 0 && quarter as f64 * growth * growth > store.meter.room() as f64
        });
        self.decide_spreading(form, is_too_large);
        Ok(is_too_large)
    }

    /// Values that add up to `form`, each as small as can be had without any search.
    pub fn parts(&mut self, form: Form, store: &mut Store) -> Result<Vec<Game>, Error> {
        let (mut parts, mut summands) = (Vec::new(), self.summands(form));
        for summand in summands.clone() {
            if self.is_newly_spread(summand, store)? {
                summands = self.summands(form);
            }
        }
        for summand in summands {
            store.meter.spend_exactly(cost::SPREAD_TERM)?;
            let Some(diagram) = self.diagram(summand) else {
                parts.push(self.value(summand, store)?);
                continue;
            };
            parts.extend(store.part_values(diagram).map_err(|it| it.at(self.span(summand)))?);
        }
        Ok(parts)
    }

    /// The parts of `form`, if it is a sum whose canonical form is not known.
    fn unsummed(&mut self, form: Form, store: &mut Store) -> Result<Option<Vec<Game>>, Error> {
        if self.node_value(form).is_some() {
            return Ok(None);
        }
        Ok(Some(self.parts(form, store)?).filter(|parts| parts.len() > 1))
    }

    /// The thermograph of `form`. That of a sum does not wait for its canonical form. That of a ko
    /// is for the [komaster](Position::set_komaster), and may be a band.
    pub fn thermograph(&mut self, form: Form, store: &mut Store) -> Result<Rc<Thermograph>, Error> {
        if self.needs_komaster(form) {
            return Ok(self.thermographs_by_komaster(form, store)?[self.komaster()?].clone());
        }
        if self.convention.suits_any_form()
            && let Some(parts) = self.unsummed(form, store)?
        {
            match store.sum_thermograph(&parts) {
                // Many shallow parts can be too deep together, and yet have a small sum.
                Err(Limit::Depth) => {}
                thermograph => return Ok(Rc::new(thermograph?)),
            }
        }
        let game = self.value(form, store)?;
        Ok(store.walls().thermograph_under(game, self.convention)?)
    }

    /// Who wins `form`. That of a sum does not wait for its canonical form.
    pub fn outcome(&mut self, form: Form, store: &mut Store) -> Result<Outcome, Error> {
        if let Some(parts) = self.unsummed(form, store)? {
            return Ok(store.sums().sum_outcome(&parts)?);
        }
        let game = self.value(form, store)?;
        Ok(store.outcome(game))
    }
}

#[inline(never)]
fn combine(syntax: &NodeKind, parts: &[Game], store: &mut Store) -> Result<Game, Error> {
    Ok(match syntax {
        NodeKind::Value(game) => *game,
        NodeKind::Braces { lefts } => {
            let (left, right) = parts.split_at(*lefts as usize);
            store.game(left, right)?
        }
        NodeKind::Sum | NodeKind::Name => store.total(parts)?,
        NodeKind::Multiple(factor) => store.values().scaled(factor, parts[0])?,
        NodeKind::Call(operation) => operation.apply(parts, store)?,
        NodeKind::Diagram(diagram) => store.diagram(diagram)?,
        NodeKind::Go(_) => return Err(Error::domain("A Go region has no canonical form.")),
    })
}
