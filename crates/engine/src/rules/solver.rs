//! Values of diagrams: by a ruleset's own solver, or by trying every move.

use super::ruleset::Ruleset;
use super::{Action, Diagram, Grid, Rules};
use crate::descent::{Step, descend};
use crate::meter::Meter;
use crate::values::{Options, Values};
use crate::{Game, Limit, Map, Player, Sides, cost};
use alloc::boxed::Box;
use alloc::vec::Vec;

pub(super) trait Solver {
    /// The value of each of `parts`.
    fn solve(
        &mut self,
        ruleset: &dyn Ruleset,
        parts: &[Grid],
        values: &mut Values,
        meter: &Meter,
    ) -> Result<Options, Limit>;

    fn duplicate(&self) -> Box<dyn Solver>;
}

impl Clone for Box<dyn Solver> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// A solver for each ruleset that has come up.
#[derive(Clone, Default)]
pub(crate) struct Solvers(Map<Rules, Box<dyn Solver>>);

impl Solvers {
    /// The value of each independent part of `diagram`.
    pub(crate) fn parts(
        &mut self,
        diagram: &Diagram,
        values: &mut Values,
        meter: &Meter,
    ) -> Result<Options, Limit> {
        let ruleset = diagram.rules.ruleset();
        let solver = self.0.entry(diagram.rules).or_insert_with(|| ruleset.solver());
        solver.solve(ruleset, &split(ruleset, &diagram.grid, meter)?, values, meter)
    }
}

fn area(grid: &Grid) -> usize {
    grid.rows() * grid.columns()
}

fn split(ruleset: &dyn Ruleset, grid: &Grid, meter: &Meter) -> Result<Vec<Grid>, Limit> {
    meter.spend_exactly(cost::SPLIT_DIAGRAM.of(area(grid)))?;
    Ok(ruleset.parts(grid))
}

/// Needs nothing of a ruleset but its moves. It splits after each, and solves each key once.
#[derive(Clone, Default)]
pub(super) struct ByPlay(Map<Grid, Game>);

/// A part whose moves are being tried.
struct Unfinished {
    key: Grid,
    is_negated: bool,
    untried: Vec<Action>,
    /// For the move being tried: its player, its parts still to be added, and the sum of the rest.
    option: Option<(Player, Vec<Grid>, Game)>,
    options: Sides<Options>,
}

impl ByPlay {
    fn begin(
        &self,
        ruleset: &dyn Ruleset,
        part: &Grid,
        values: &mut Values,
        meter: &Meter,
    ) -> Result<Step<Unfinished, Game>, Limit> {
        meter.spend_exactly(cost::KEY_DIAGRAM.of(area(part)))?;
        let (key, is_negated) = ruleset.key(part);
        if let Some(&known) = self.0.get(&key) {
            return Ok(Step::Return(if is_negated {
                values.negative(known, meter)?
            } else {
                known
            }));
        }
        let untried = Player::BOTH.map(|player| ruleset.actions(&key, player)).concat();
        Ok(Step::Call(Unfinished {
            key,
            is_negated,
            untried,
            option: None,
            options: Sides::default(),
        }))
    }

    fn value(
        &mut self,
        ruleset: &dyn Ruleset,
        part: &Grid,
        values: &mut Values,
        meter: &Meter,
    ) -> Result<Game, Limit> {
        let first = match self.begin(ruleset, part, values, meter)? {
            Step::Call(first) => first,
            Step::Return(known) => return Ok(known),
        };
        descend(first, |part, mut finished| {
            loop {
                if let Some((player, rest, total)) = &mut part.option {
                    *total = values.sum(*total, finished.take().unwrap_or(Game::ZERO), meter)?;
                    match rest
                        .pop()
                        .map(|next| self.begin(ruleset, &next, values, meter))
                        .transpose()?
                    {
                        Some(Step::Return(known)) => finished = Some(known),
                        Some(call @ Step::Call(_)) => return Ok(call),
                        None => {
                            part.options[*player].push(*total);
                            part.option = None;
                        }
                    }
                } else if let Some(action) = part.untried.pop() {
                    let parts = split(ruleset, &ruleset.after(&part.key, action), meter)?;
                    part.option = Some((action.player, parts, Game::ZERO));
                } else {
                    let value = values.simplify(&mut part.options, meter)?;
                    meter.hold(cost::SOLVED_DIAGRAM_BYTES.of(area(&part.key)));
                    self.0.insert(part.key.clone(), value);
                    return Ok(Step::Return(if part.is_negated {
                        values.negative(value, meter)?
                    } else {
                        value
                    }));
                }
            }
        })
    }
}

impl Solver for ByPlay {
    fn solve(
        &mut self,
        ruleset: &dyn Ruleset,
        parts: &[Grid],
        values: &mut Values,
        meter: &Meter,
    ) -> Result<Options, Limit> {
        parts.iter().map(|part| self.value(ruleset, part, values, meter)).collect()
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
