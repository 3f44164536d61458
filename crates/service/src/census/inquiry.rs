//! A user's own questions about a pool, and their answers for one row.

use super::Row;
use crate::{Failure, Field};
use api::census::Inquiry;
use math::{Error, Number, Player};
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;
use theory::{Comparator, Game};
use thermograph::formula::{Formula, Formulas, Value};
use thermograph::{Store, Style};

const MOST_COLUMNS: usize = 12;

/// The chain has the temperatures `T1` to this.
const CHAIN: usize = 6;

/// The value of a formula on a row.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Cell {
    Truth(bool),
    Number(Number),
    /// Its canonical form.
    Game(Rc<str>),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Game(text) => text.fmt(f),
        }
    }
}

/// A formula's title, and its place among a row's cells.
pub(super) type Slot = (String, usize);

/// Where the answer to each part of an [`Inquiry`] is.
#[derive(Default)]
pub(super) struct Slots {
    pub(super) claim: Option<Slot>,
    /// What the claim assumes.
    pub(super) premise: Option<Slot>,
    /// The sign that it concludes with. Its two sides are a failing row's last two cells.
    pub(super) sign: Option<Comparator>,
    pub(super) columns: Vec<Slot>,
    pub(super) filter: Option<Slot>,
    pub(super) axes: Option<[Slot; 2]>,
    pub(super) dependence: Option<(Vec<Slot>, Slot)>,
}

/// What a formula can know of a row.
pub(super) struct Subject<'a> {
    pub(super) variables: &'a [Number],
    /// `None` unless it is wanted.
    pub(super) whole: Option<Game>,
    pub(super) follow_up: Game,
    pub(super) size: &'a Number,
    pub(super) facts: &'a Row,
}

type Measure = fn(&Subject) -> Option<Value>;

/// They come after the variables, so a variable of the same name hides one.
const MEASURES: [(&str, Measure); 7] = [
    ("G", |it| it.whole.map(Value::Game)),
    ("F", |it| Some(Value::Game(it.follow_up))),
    ("T", |it| Some(Value::Number(it.facts.temperature.clone()))),
    ("foot", |it| it.facts.foot_height.clone().map(Value::Number)),
    ("crossover", |it| it.facts.crossover.clone().map(Value::Number)),
    ("factor", |it| it.facts.factor.clone().map(Value::Number)),
    ("size", |it| Some(Value::Number(it.size.clone()))),
];

/// The measures that are short for formulas.
fn abbreviations(mover: Player) -> impl Iterator<Item = (String, String)> {
    let step = mover.pick("leftOption(", "rightOption(");
    let link = move |steps: usize| {
        (
            format!("T{}", steps + 1),
            format!("temperature({}F{})", step.repeat(steps), ")".repeat(steps)),
        )
    };
    let fixed = [
        ("h", "foot"),
        ("temperature", "T"),
        ("mean", "mean(F)"),
        ("depth", "depth(F)"),
        ("bends", "bends(F)"),
        ("T0", "temperature(G)"),
    ];
    fixed.map(|(name, text)| (name.into(), text.into())).into_iter().chain((0..CHAIN).map(link))
}

/// An [`Inquiry`] that has been read into a store.
#[derive(Default)]
pub(super) struct Inquirer {
    formulas: Formulas,
    asked: Vec<Formula>,
    /// The place of the claim, and the two sides that it compares.
    sides: Option<(usize, [Formula; 2])>,
    pub(super) wants_whole: bool,
    texts: HashMap<Game, Rc<str>>,
}

impl Inquirer {
    pub(super) fn read(
        inquiry: &Inquiry,
        variables: &[String],
        mover: Player,
        store: &mut Store,
    ) -> Result<(Self, Slots), Failure> {
        if inquiry.is_blank() {
            return Ok(Default::default());
        }
        let names = variables.iter().map(String::as_str).chain(MEASURES.map(|it| it.0));
        let mut own = Self { formulas: Formulas::over(names), ..Self::default() };
        for (name, text) in abbreviations(mover) {
            let formula =
                own.formulas.read(&text, store).map_err(|it| Failure::from_error(&it, &text))?;
            own.formulas.define(&name, formula);
        }
        let mut ask = |field, text: &str| own.ask(field, text, store);
        let columns = ask(Field::Columns, &inquiry.columns)?;
        let claim = ask(Field::Claim, &inquiry.claim)?.pop();
        let filter = ask(Field::Filter, &inquiry.filter)?.pop();
        let given = ask(Field::Given, &inquiry.given)?;
        let mut ask_or = |field, text: &str, usual| {
            Ok::<_, Failure>(ask(field, if is_given(text) { text } else { usual })?.remove(0))
        };
        let axes = match is_given(&inquiry.across) || is_given(&inquiry.up) {
            true => Some([
                ask_or(Field::Across, &inquiry.across, "T")?,
                ask_or(Field::Up, &inquiry.up, "crossover")?,
            ]),
            false => None,
        };
        let determined = (!given.is_empty())
            .then(|| ask_or(Field::Determined, &inquiry.determined, "crossover"));
        let dependence = determined.transpose()?.map(|it| (given, it));
        own.wants_whole = own.asked.iter().any(|&it| own.formulas.needs(it, variables.len()));
        let claimed = claim.as_ref().map(|it| (it.1, own.asked[it.1]));
        let premise = claimed.and_then(|it| own.formulas.premise(it.1)).map(|formula| {
            own.asked.push(formula);
            (String::new(), own.asked.len() - 1)
        });
        let (sign, sides) = claimed.and_then(|it| own.formulas.conclusion(it.1)).unzip();
        own.sides = claimed.map(|it| it.0).zip(sides);
        Ok((own, Slots { claim, premise, sign, columns, filter, axes, dependence }))
    }

    fn ask(&mut self, field: Field, text: &str, store: &mut Store) -> Result<Vec<Slot>, Failure> {
        let titled = |formula| vec![(text.trim().into(), formula)];
        let read = if !is_given(text) {
            Ok(Vec::new())
        } else if matches!(field, Field::Columns | Field::Given) {
            self.formulas.read_list(text, store)
        } else if matches!(field, Field::Claim | Field::Filter) {
            self.formulas.read_claim(text, store).map(titled)
        } else {
            self.formulas.read(text, store).map(titled)
        };
        let read = read.map_err(|error| Failure { field, ..Failure::from_error(&error, text) })?;
        if read.len() > MOST_COLUMNS {
            let cause = format!("This is past the limit of {MOST_COLUMNS} formulas.");
            return Err(Failure::in_field(field, text, 0..text.len(), cause));
        }
        let places = self.asked.len()..;
        self.asked.extend(read.iter().map(|it| it.1));
        Ok(read.into_iter().map(|it| it.0).zip(places).collect())
    }

    /// A cell for each slot, which is empty where its formula is undefined.
    pub(super) fn cells(
        &mut self,
        subject: &Subject,
        store: &mut Store,
    ) -> Result<Box<[Option<Cell>]>, Error> {
        let inputs = &mut |index: usize, _: &mut Store| {
            Ok(match subject.variables.get(index) {
                Some(value) => Some(Value::Number(value.clone())),
                None => MEASURES[index - subject.variables.len()].1(subject),
            })
        };
        let Self { formulas, asked, sides, texts, .. } = self;
        let mut cell = |&formula: &Formula| {
            Ok(match formulas.evaluate(formula, inputs, store)? {
                None => None,
                Some(Value::Truth(truth)) => Some(Cell::Truth(truth)),
                Some(Value::Number(number)) => Some(Cell::Number(number)),
                Some(Value::Game(game)) => {
                    let text = match texts.get(&game) {
                        Some(known) => known.clone(),
                        None => store.text(game, Style::Plain)?.into(),
                    };
                    texts.insert(game, text.clone());
                    Some(Cell::Game(text))
                }
            })
        };
        let mut cells: Vec<_> = asked.iter().map(&mut cell).collect::<Result<_, Error>>()?;
        if let Some((_, sides)) = sides.filter(|it| cells[it.0] == Some(Cell::Truth(false))) {
            // They only explain the failure, so one that is too long to write is left out.
            cells.extend(sides.iter().map(|it| cell(it).ok().flatten()));
        }
        Ok(cells.into())
    }
}

fn is_given(text: &str) -> bool {
    !text.trim().is_empty()
}
