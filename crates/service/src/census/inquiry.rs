//! Reads the user's own formulas, and works out their values on one row.

use super::cells::{Cell, Slot, Slots};
use super::measures::Measures;
use api::census::{CensusError, Inquiry};
use api::{Failure, Field};
use diagnostics::Error;
use math::{Number, Player};
use std::collections::HashMap;
use std::rc::Rc;
use theory::Game;
use thermograph::formula::{Formula, Formulas, Value};
use thermograph::{Store, Style};

const MOST_FORMULAS_IN_A_LIST: usize = 12;
/// The temperatures down the mover's chain of options are named `T1` to this.
const CHAIN_LENGTH: usize = 6;

/// What a formula can know of a row.
pub(super) struct RowInputs<'a> {
    pub(super) variables: &'a [Number],
    /// The value of the whole position, if a formula needs it.
    pub(super) whole: Option<Game>,
    pub(super) follow_up: Game,
    pub(super) size: &'a Number,
    pub(super) measures: &'a Measures,
}

type ReadInput = fn(&RowInputs) -> Option<Value>;

/// The inputs that every pool has. They come after its variables, so a variable of the same name
/// hides one. The whole position must be the first.
const NAMED_INPUTS: [(&str, ReadInput); 7] = [
    ("G", |row| row.whole.map(Value::Game)),
    ("F", |row| Some(Value::Game(row.follow_up))),
    ("T", |row| Some(Value::Number(row.measures.temperature.clone()))),
    ("foot", |row| row.measures.foot_height.clone().map(Value::Number)),
    ("crossover", |row| row.measures.crossover.clone().map(Value::Number)),
    ("factor", |row| row.measures.factor.clone().map(Value::Number)),
    ("size", |row| Some(Value::Number(row.size.clone()))),
];

impl RowInputs<'_> {
    fn get(&self, index: usize) -> Option<Value> {
        if let Some(value) = self.variables.get(index) {
            return Some(Value::Number(value.clone()));
        }
        let (_, read) = NAMED_INPUTS[index - self.variables.len()];
        read(self)
    }
}

/// The names that are short for formulas, each with its formula.
fn abbreviations(mover: Player) -> Vec<(String, String)> {
    let fixed = [
        ("h", "foot"),
        ("temperature", "T"),
        ("mean", "mean(F)"),
        ("depth", "depth(F)"),
        ("bends", "bends(F)"),
        ("T0", "temperature(G)"),
    ];
    let mut all = Vec::from(fixed.map(|(name, text)| (name.to_owned(), text.to_owned())));
    let option_of = mover.pick("leftOption", "rightOption");
    let mut position = String::from("F");
    for number in 1..=CHAIN_LENGTH {
        all.push((format!("T{number}"), format!("temperature({position})")));
        position = format!("{option_of}({position})");
    }
    all
}

/// An [`Inquiry`] that has been read into a store.
#[derive(Default)]
pub(super) struct InquiryFormulas {
    formulas: Formulas,
    /// The formula of each cell.
    asked: Vec<Formula>,
    conclusion: Option<Conclusion>,
    /// Whether a formula needs the value of the whole position.
    pub(super) needs_whole: bool,
    /// Each game is written once, and its cells share the text.
    texts: HashMap<Game, Rc<str>>,
}

/// The comparison that the claim ends in.
#[derive(Clone, Copy)]
struct Conclusion {
    /// The index of the claim's cell.
    claim_index: usize,
    sides: [Formula; 2],
}

impl InquiryFormulas {
    pub(super) fn read(
        inquiry: &Inquiry,
        variables: &[String],
        mover: Player,
        store: &mut Store,
    ) -> Result<(Self, Slots), Failure> {
        if inquiry.is_blank() {
            return Ok((Self::default(), Slots::default()));
        }
        let names = variables.iter().map(String::as_str).chain(NAMED_INPUTS.map(|(name, _)| name));
        let mut read = Self { formulas: Formulas::over(names), ..Self::default() };
        for (name, text) in abbreviations(mover) {
            let formula = read.formulas.read(&text, store);
            let formula = formula.map_err(|error| Failure::from_error(&error, &text))?;
            read.formulas.define(&name, formula);
        }
        let mut slots = read.add_inquiry(inquiry, store)?;
        let whole = variables.len();
        read.needs_whole = read.asked.iter().any(|&formula| read.formulas.needs(formula, whole));
        read.take_claim_apart(&mut slots);
        Ok((read, slots))
    }

    /// The columns come first, since the other formulas can use their names.
    fn add_inquiry(&mut self, inquiry: &Inquiry, store: &mut Store) -> Result<Slots, Failure> {
        let mut slots = Slots {
            columns: self.add_list(Field::Columns, &inquiry.columns, store)?,
            claim: self.add_claim(Field::Claim, &inquiry.claim, store)?,
            filter: self.add_claim(Field::Filter, &inquiry.filter, store)?,
            given: self.add_list(Field::Given, &inquiry.given, store)?,
            ..Slots::default()
        };
        if !is_blank(&inquiry.across) || !is_blank(&inquiry.up) {
            let across = self.add_formula(Field::Across, or_else(&inquiry.across, "T"), store)?;
            let up = self.add_formula(Field::Up, or_else(&inquiry.up, "crossover"), store)?;
            slots.axes = Some([across, up]);
        }
        if !slots.given.is_empty() {
            let text = or_else(&inquiry.determined, "crossover");
            slots.determined = Some(self.add_formula(Field::Determined, text, store)?);
        }
        Ok(slots)
    }

    /// Finds what the claim assumes, and the comparison that it ends in.
    fn take_claim_apart(&mut self, slots: &mut Slots) {
        let Some(Slot { index: claim_index, .. }) = slots.claim else { return };
        let claim = self.asked[claim_index];
        if let Some(premise) = self.formulas.premise(claim) {
            slots.premise = Some(self.add_slot(String::new(), premise));
        }
        if let Some((sign, sides)) = self.formulas.conclusion(claim) {
            slots.sign = Some(sign);
            self.conclusion = Some(Conclusion { claim_index, sides });
        }
    }

    fn add_slot(&mut self, title: String, formula: Formula) -> Slot {
        self.asked.push(formula);
        Slot { title, index: self.asked.len() - 1 }
    }

    fn add_formula(
        &mut self,
        field: Field,
        text: &str,
        store: &mut Store,
    ) -> Result<Slot, Failure> {
        let formula = self.formulas.read(text, store);
        let formula = formula.map_err(|error| Failure::from_error_in(field, &error, text))?;
        Ok(self.add_slot(text.trim().into(), formula))
    }

    fn add_claim(
        &mut self,
        field: Field,
        text: &str,
        store: &mut Store,
    ) -> Result<Option<Slot>, Failure> {
        if is_blank(text) {
            return Ok(None);
        }
        let claim = self.formulas.read_claim(text, store);
        let claim = claim.map_err(|error| Failure::from_error_in(field, &error, text))?;
        Ok(Some(self.add_slot(text.trim().into(), claim)))
    }

    fn add_list(
        &mut self,
        field: Field,
        text: &str,
        store: &mut Store,
    ) -> Result<Vec<Slot>, Failure> {
        if is_blank(text) {
            return Ok(Vec::new());
        }
        let list = self.formulas.read_list(text, store);
        let list = list.map_err(|error| Failure::from_error_in(field, &error, text))?;
        if list.len() > MOST_FORMULAS_IN_A_LIST {
            let error = CensusError::TooManyFormulas(MOST_FORMULAS_IN_A_LIST);
            return Err(Failure::in_field(field, text, 0..text.len(), error.into()));
        }
        Ok(list.into_iter().map(|(title, formula)| self.add_slot(title, formula)).collect())
    }

    /// A cell for each slot. If the claim fails, the two sides of its conclusion follow.
    pub(super) fn cells(
        &mut self,
        inputs: &RowInputs,
        store: &mut Store,
    ) -> Result<Box<[Option<Cell>]>, Error> {
        let mut cells = Vec::with_capacity(self.asked.len());
        for index in 0..self.asked.len() {
            cells.push(self.cell(self.asked[index], inputs, store)?);
        }
        if let Some(Conclusion { claim_index, sides }) = self.conclusion
            && cells[claim_index] == Some(Cell::Truth(false))
        {
            // They only explain the failure, so one that is too long to write is left out.
            cells.extend(sides.map(|side| self.cell(side, inputs, store).ok().flatten()));
        }
        Ok(cells.into())
    }

    fn cell(
        &mut self,
        formula: Formula,
        inputs: &RowInputs,
        store: &mut Store,
    ) -> Result<Option<Cell>, Error> {
        let input = &mut |index: usize, _: &mut Store| Ok(inputs.get(index));
        Ok(match self.formulas.evaluate(formula, input, store)? {
            None => None,
            Some(Value::Truth(truth)) => Some(Cell::Truth(truth)),
            Some(Value::Number(number)) => Some(Cell::Number(number)),
            Some(Value::Game(game)) => Some(Cell::Game(self.text_of(game, store)?)),
        })
    }

    fn text_of(&mut self, game: Game, store: &mut Store) -> Result<Rc<str>, Error> {
        if let Some(known) = self.texts.get(&game) {
            return Ok(known.clone());
        }
        let text: Rc<str> = store.text(game, Style::Plain)?.into();
        self.texts.insert(game, text.clone());
        Ok(text)
    }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

fn or_else<'a>(text: &'a str, usual: &'a str) -> &'a str {
    if is_blank(text) { usual } else { text }
}
