//! Works through a pool, and keeps a row for each follow-up.

use super::Pool;
use super::template::Template;
use crate::{Failure, Prediction, SHORT_LABEL, sente, words};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use thermograph::domineering::connected_regions;
use thermograph::{Error, Game, Number, Player, Position, Store, Style};

/// Past this size the store is emptied between positions.
const KEPT_BYTES: u64 = 100 << 20;

/// The kind of a follow-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Class {
    /// A number, which has no crossover.
    Number,
    /// Temperature 0.
    Tepid,
    /// Hot, with a leaning foot.
    Leaning,
    /// Hot, with a vertical foot.
    Vertical,
}

impl Class {
    /// Every class, in the order of [`Census::classes`](super::Census::classes).
    pub const ALL: [Self; 4] = [Self::Number, Self::Tepid, Self::Leaning, Self::Vertical];

    /// Its name in a table.
    pub fn name(self) -> &'static str {
        ["number", "temperature 0", "leaning foot", "vertical foot"][self as usize]
    }
}

wire_structs! {
    /// One follow-up of one position.
    pub struct Row {
        /// The position, as text that reads back.
        pub position: String,
        /// The index of the mover's option.
        pub option: usize,
        /// The follow-up in canonical form, with `…` for what does not fit a line.
        pub follow_up: String,
        /// Its kind.
        pub class: Class,
        /// Its temperature.
        pub temperature: Number,
        /// Its foot's height. `None` for a number.
        pub foot_height: Option<Number>,
        /// Its crossover. `None` for a number.
        pub crossover: Option<Number>,
        /// Crossover over temperature. `None` unless it is hot.
        pub factor: Option<Number>,
        /// What each reading says. Empty unless it is hot.
        pub predictions: Vec<Prediction>,
    }
}

pub(super) struct Entry {
    pub(super) position: Box<str>,
    option: u32,
    /// For finding the smallest counterexample: the cells, or the sum of the variables' sizes.
    pub(super) size: Number,
    /// Shared by all entries with this follow-up, so its position is left empty.
    pub(super) facts: Rc<Row>,
}

impl Entry {
    pub(super) fn row(&self) -> Row {
        Row {
            position: self.position.to_string(),
            option: self.option as usize,
            ..(*self.facts).clone()
        }
    }
}

pub(crate) struct Survey {
    pub(super) positions: usize,
    pub(super) entries: Vec<Entry>,
}

struct Surveyor<'a> {
    store: &'a mut Store,
    mover: Player,
    known: HashMap<Game, Rc<Row>>,
    survey: Survey,
    total: usize,
    progress: &'a dyn Fn(f32),
}

impl Survey {
    pub(crate) fn run(
        template: &str,
        pool: &Pool,
        store: &mut Store,
        progress: &dyn Fn(f32),
    ) -> Result<Self, Failure> {
        let (mover, survey) =
            (pool.mover.unwrap_or(Player::Right), Self { positions: 0, entries: Vec::new() });
        let mut surveyor =
            Surveyor { store, mover, known: HashMap::new(), survey, total: 0, progress };
        match pool.domineering {
            Some(cells) => surveyor.regions(cells),
            None => surveyor.family(template, pool),
        }?;
        Ok(surveyor.survey)
    }
}

impl Surveyor<'_> {
    fn family(&mut self, text: &str, pool: &Pool) -> Result<(), Failure> {
        let template = Template::read(text, pool, self.store)?;
        self.total = template.size;
        let mut result = Ok(());
        let _ = template.walk(&mut |values| {
            result = self.visit(template.fill(values), values.iter().map(Number::abs).sum());
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        result
    }

    fn regions(&mut self, cells: usize) -> Result<(), Failure> {
        if !(1..=Pool::MAX_CELLS).contains(&cells) {
            return Err(Failure::new(format!(
                "Regions may have from 1 to {} cells, not {cells}: each cell more makes the pool about four times as large.",
                Pool::MAX_CELLS
            )));
        }
        let grids: Vec<_> = connected_regions().take(cells).flatten().collect();
        self.total = grids.len();
        for grid in grids {
            let term = words::grid_term(&grid);
            let position = self.mover.pick(format!("{{{term}|-20}}"), format!("{{20|{term}}}"));
            self.visit(position, Number::from(grid.free_cells().count() as i64))?;
        }
        Ok(())
    }

    fn visit(&mut self, text: String, size: Number) -> Result<(), Failure> {
        if self.survey.positions.is_multiple_of(256) {
            (self.progress)(self.survey.positions as f32 / self.total as f32);
        }
        if self.store.bytes() > KEPT_BYTES {
            self.store.clear();
            self.known.clear();
        }
        self.survey.positions += 1;
        self.add_rows(&text, &size).map_err(|error| {
            let (place, total) = (self.survey.positions, self.total);
            let shown: String = text.chars().take(2 * SHORT_LABEL).collect();
            let mut failure =
                Failure::new(format!("At position {place} of {total}, {shown}: {error}"));
            failure.over_budget = Failure::from_error(&error, &text).over_budget;
            failure
        })?;
        if self.survey.entries.len() > Pool::MAX_POSITIONS {
            let most = Pool::MAX_POSITIONS;
            return Err(Failure::new(format!("This pool is past the limit of {most} follow-ups.")));
        }
        Ok(())
    }

    fn add_rows(&mut self, text: &str, size: &Number) -> Result<(), Error> {
        let mut position = Position::read(text, self.store)?;
        let moves = position.moves(position.root(), self.mover, self.store)?;
        for (option, played) in (0..).zip(moves) {
            let game = position.value(played.to, self.store)?;
            let facts = match self.known.get(&game) {
                Some(known) => known.clone(),
                None => Rc::new(facts(game, self.mover, self.store)?),
            };
            self.known.insert(game, facts.clone());
            self.survey.entries.push(Entry {
                position: text.into(),
                option,
                size: size.clone(),
                facts,
            });
        }
        Ok(())
    }
}

fn facts(game: Game, mover: Player, store: &mut Store) -> Result<Row, Error> {
    let found = store.follow_up(game, mover)?;
    let class = match &found {
        None => Class::Number,
        Some(it) if it.temperature.is_zero() => Class::Tepid,
        Some(it) if it.foot_height.is_zero() => Class::Leaning,
        Some(_) => Class::Vertical,
    };
    let label = store.label(game, 4 * crate::LONG_LABEL);
    Ok(Row {
        position: String::new(),
        option: 0,
        follow_up: if label.contains('…') { label } else { store.text(game, Style::Plain)? },
        class,
        temperature: found.as_ref().map_or(Number::MINUS_ONE, |it| it.temperature.clone()),
        factor: found.as_ref().and_then(|it| it.crossover.checked_div(&it.temperature)),
        predictions: found.as_ref().map(sente::predictions).unwrap_or_default(),
        foot_height: found.as_ref().map(|it| it.foot_height.clone()),
        crossover: found.map(|it| it.crossover),
    })
}
