//! Works through a pool, and keeps an entry for each follow-up.

use super::abstract_games::{Dice, born_by};
use super::inquiry::{Inquirer, Subject};
use super::survey::{Entry, Member, Survey};
use super::template::Template;
use super::{Class, Pool, Pulse, RandomGames, Row};
use crate::{Failure, SHORT_LABEL, sente};
use math::{Error, Limit, Number, Player};
use rules::{Diagram, Rules};
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use theory::Game;
use thermograph::{Store, Style};

/// Past this size the store is emptied between positions.
const KEPT_BYTES: u64 = 100 << 20;
/// The budget is settled after each batch of this many positions.
const BATCH: usize = 256;
/// The share of the default budget that a batch gets for nothing: about 0.25 ms for each position,
/// which is thirty times what a preset's takes. So small positions never add up to a refusal.
const FREE_SHARE: f32 = 0.01;

/// Gives the follow-ups of a position and, if it is told that it is wanted, its value.
type Games<'a> = &'a mut dyn FnMut(bool, &mut Store) -> Result<(Vec<Game>, Option<Game>), Error>;

/// Whether a game is its own negative.
enum Balance {
    Even,
    Lopsided,
}

pub(crate) struct Surveyor {
    store: Store,
    budget: u32,
    /// The share of the budget that finished batches have spent, beyond their free shares.
    charged: f32,
    mover: Player,
    known: HashMap<Game, Rc<Row>>,
    variables: Vec<String>,
    inquirer: Inquirer,
    survey: Survey,
    total: usize,
}

impl Surveyor {
    pub(crate) fn new(budget: u32, pulse: Pulse) -> Self {
        let (mut store, pulse) = (Store::new(), Rc::new(pulse));
        let survey = Survey { pulse: pulse.clone(), ..Survey::default() };
        store.set_budget(budget);
        store.observe(move |_| pulse.beat());
        let (charged, known, variables, inquirer, total) = Default::default();
        Self {
            store,
            budget,
            charged,
            mover: Player::Right,
            known,
            variables,
            inquirer,
            survey,
            total,
        }
    }

    pub(crate) fn run(mut self, template: &str, pool: &Pool) -> Result<Survey, Failure> {
        self.mover = pool.mover.unwrap_or(self.mover);
        (self.survey.template, self.survey.pool) = (template.into(), pool.clone());
        match (pool.ruleset(), pool.born_by, pool.random) {
            (Some((rules, cells)), ..) => self.regions(rules, cells),
            (_, Some(day), _) => self.born_by(day),
            (.., Some(random)) => self.random(random),
            _ => self.family(template, pool),
        }?;
        self.survey.pulse.set_share(1.0);
        Ok(self.survey)
    }

    fn read_inquiry(&mut self) -> Result<(), Failure> {
        let read =
            Inquirer::read(&self.survey.pool.inquiry, &self.variables, self.mover, &mut self.store);
        read.map(|read| (self.inquirer, self.survey.slots) = read)
    }

    fn family(&mut self, text: &str, pool: &Pool) -> Result<(), Failure> {
        let pulse = self.survey.pulse.clone();
        let (template, mover) = (Template::read(text, pool, &pulse, &mut self.store)?, self.mover);
        (self.total, self.variables) = (template.size, template.names());
        self.read_inquiry()?;
        let mut result = Ok(());
        let _ = template.walk(&mut |values| {
            let (text, size) = (template.text(values).into(), values.iter().map(Number::abs).sum());
            let member = Member { text, is_follow_up: false, diagram: None, size };
            result = self.visit(&member, values, &mut |wants_whole, store| {
                let mut position = template.position(values, store)?;
                let moves = position.moves(position.root(), mover, store)?.into_iter();
                let follow_ups =
                    moves.map(|it| position.value(it.to, store)).collect::<Result<_, _>>()?;
                Ok((
                    follow_ups,
                    wants_whole.then(|| position.value(position.root(), store)).transpose()?,
                ))
            });
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        result
    }

    fn regions(&mut self, rules: Rules, cells: usize) -> Result<(), Failure> {
        let most = rules.description().census.most;
        if !(1..=most).contains(&cells) {
            return Err(Failure::new(format!(
                "Regions may have from 1 to {most} cells, not {cells}: each cell more makes the pool about four times as large."
            )));
        }
        self.read_inquiry()?;
        let sizes = rules.census().take(cells).inspect(|_| self.survey.pulse.beat());
        let sized = |(all, size): (Vec<_>, i64)| all.into_iter().map(move |it| (it, size));
        let diagrams: Vec<(Diagram, _)> = sizes.zip(1..).flat_map(sized).collect();
        let has_negatives = self.survey.pool.inquiry.tests_something();
        self.total = diagrams.len() << usize::from(has_negatives);
        for (diagram, size) in diagrams {
            let negative = has_negatives.then(|| diagram.negative());
            match (self.visit_diagram(diagram, size)?, negative) {
                (Balance::Lopsided, Some(negative)) => _ = self.visit_diagram(negative, size)?,
                (Balance::Even, Some(_)) => self.total -= 1,
                (_, None) => {}
            }
        }
        Ok(())
    }

    fn visit_diagram(&mut self, diagram: Diagram, size: i64) -> Result<Balance, Failure> {
        let (text, picture) = (diagram.to_string().into(), Some(diagram.clone().into()));
        let member = Member { text, is_follow_up: true, diagram: picture, size: size.into() };
        let mut balance = Balance::Lopsided;
        self.visit(&member, &[], &mut |_, store| {
            let game = store.diagram(&diagram)?;
            if store.negative(game)? == game {
                balance = Balance::Even;
            }
            Ok((vec![game], Some(game)))
        })?;
        Ok(balance)
    }

    fn born_by(&mut self, day: usize) -> Result<(), Failure> {
        if day > Pool::MAX_DAY {
            let last = Pool::MAX_DAY;
            return Err(Failure::new(format!(
                "Games can be listed up to day {last}, not {day}: there are too many."
            )));
        }
        self.read_inquiry()?;
        let games = born_by(day, &mut self.store).map_err(unplaced)?;
        self.total = games.len();
        games.into_iter().try_for_each(|(game, birthday)| self.visit_game(game, |_| birthday))
    }

    fn random(&mut self, RandomGames { count, depth, seed }: RandomGames) -> Result<(), Failure> {
        let (most, deepest) = (Pool::MAX_POSITIONS, RandomGames::MAX_DEPTH);
        if !(1..=most).contains(&count)
            || !(1..=deepest).contains(&depth)
            || u32::try_from(seed).is_err()
        {
            return Err(Failure::new(format!(
                "There may be 1 to {most} random games, of depth 1 to {deepest}, from a seed up to {}.",
                u32::MAX
            )));
        }
        self.read_inquiry()?;
        self.total = count;
        let mut dice = Dice(seed as u64);
        (0..count).try_for_each(|_| {
            let game = dice.game(depth, 0, &mut self.store).map_err(unplaced)?;
            self.visit_game(game, |text| text.chars().count())
        })
    }

    fn visit_game(&mut self, game: Game, size: impl Fn(&str) -> usize) -> Result<(), Failure> {
        let text = self.store.text(game, Style::Plain).map_err(unplaced)?;
        let size = (size(&text) as i64).into();
        let member = Member { text: text.into(), is_follow_up: true, diagram: None, size };
        self.visit(&member, &[], &mut |_, _| Ok((vec![game], Some(game))))
    }

    fn visit(&mut self, member: &Member, values: &[Number], games: Games) -> Result<(), Failure> {
        self.survey.pulse.set_share(self.survey.positions as f32 / self.total as f32);
        self.survey.positions += 1;
        self.settle_budget().and_then(|()| self.add_rows(member, values, games)).map_err(
            |error| {
                let (place, total) = (self.survey.positions, self.total);
                let shown: String = member.text.chars().take(2 * SHORT_LABEL).collect();
                let cause = format!("At position {place} of {total}, {shown}: {error}");
                Failure { cause, fixes: Vec::new(), ..unplaced(error) }
            },
        )?;
        if self.survey.entries.len() > Pool::MAX_POSITIONS {
            let most = Pool::MAX_POSITIONS;
            return Err(Failure::new(format!("This pool is past the limit of {most} follow-ups.")));
        }
        // The games born by a day are all made first, so their ids must last.
        if self.store.bytes() > KEPT_BYTES && self.survey.pool.born_by.is_none() {
            self.store.clear();
            self.known.clear();
            self.read_inquiry()?;
        }
        Ok(())
    }

    fn settle_budget(&mut self) -> Result<(), Error> {
        if self.survey.positions.is_multiple_of(BATCH) {
            self.charged += (self.store.share_spent() - FREE_SHARE / self.budget as f32).max(0.0);
            self.store.set_budget(self.budget);
            self.survey.pulse.beat();
        }
        if self.charged < 1.0 { Ok(()) } else { Err(Limit::Work.into()) }
    }

    fn add_rows(
        &mut self,
        member: &Member,
        variables: &[Number],
        games: Games,
    ) -> Result<(), Error> {
        let (follow_ups, whole) = games(self.inquirer.wants_whole, &mut self.store)?;
        for (option, follow_up) in follow_ups.into_iter().enumerate() {
            self.survey.pulse.step();
            let facts = match self.known.get(&follow_up) {
                Some(known) => known.clone(),
                None => {
                    let facts = Rc::new(facts(follow_up, self.mover, &mut self.store)?);
                    self.known.entry(follow_up).or_insert(facts).clone()
                }
            };
            let subject =
                Subject { variables, whole, follow_up, size: &member.size, facts: &facts };
            let cells = self.inquirer.cells(&subject, &mut self.store)?;
            self.survey.entries.push(Entry { member: member.clone(), option, facts, cells });
        }
        Ok(())
    }
}

fn unplaced(error: impl Into<Error>) -> Failure {
    Failure::from_error(&error.into(), "")
}

fn facts(game: Game, mover: Player, store: &mut Store) -> Result<Row, Error> {
    let found = store.follow_up(game, mover)?;
    let class = match &found {
        None => Class::Number,
        Some(it) if it.temperature.is_zero() => Class::Tepid,
        Some(it) if it.foot_height.is_zero() => Class::Leaning,
        Some(_) => Class::Vertical,
    };
    let label = store.abridged(game, 4 * crate::LONG_LABEL);
    Ok(Row {
        position: String::new(),
        game: None,
        diagram: None,
        option: 0,
        claim: None,
        columns: Vec::new(),
        follow_up: if label.is_shortened { label.text } else { store.text(game, Style::Plain)? },
        class,
        temperature: found.as_ref().map_or(Number::MINUS_ONE, |it| it.temperature.clone()),
        factor: found.as_ref().and_then(|it| it.crossover.checked_div(&it.temperature)),
        predictions: found.as_ref().map(sente::predictions).unwrap_or_default(),
        foot_height: found.as_ref().map(|it| it.foot_height.clone()),
        crossover: found.map(|it| it.crossover),
    })
}
