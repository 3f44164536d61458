//! Values of diagrams: by a ruleset's own solver, or by trying every move.

use super::{Action, Diagram, Rules};
use crate::descent::{Step, descend};
use crate::values::{Options, Values};
use crate::{Game, Limit, Map, Player, Sides, cost};
use alloc::boxed::Box;
use alloc::vec::Vec;

pub(super) trait Solver {
    /// The value of each of `parts`.
    fn solve(&mut self, parts: &[Diagram], values: &mut Values) -> Result<Options, Limit>;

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
    /// The value of each independent part of `whole`.
    pub(crate) fn parts(&mut self, whole: &Diagram, values: &mut Values) -> Result<Options, Limit> {
        values.meter.spend_exactly(cost::SPLIT_DIAGRAM.of(whole.grid.area()))?;
        let solver = self.0.entry(whole.rules).or_insert_with(|| whole.rules.ruleset().solver());
        solver.solve(&whole.parts(), values)
    }
}

/// Needs nothing of a ruleset but its moves. It splits after each, and solves each key once.
#[derive(Clone, Default)]
pub(super) struct ByPlay(Map<Diagram, Game>);

/// A key, and whether the part that it stands for is its negative.
type Keyed = (Diagram, bool);

/// A key whose moves are being tried.
struct Unfinished {
    key: Diagram,
    untried: Vec<Action>,
    /// For the move being tried: its player, its parts still to be added, and the sum of the rest.
    option: Option<(Player, Vec<Keyed>, Game)>,
    options: Sides<Options>,
}

fn begin(key: &Diagram) -> Unfinished {
    let untried = Player::BOTH.map(|player| key.actions(player)).concat();
    Unfinished { key: key.clone(), untried, option: None, options: Sides::default() }
}

fn keyed(part: &Diagram, values: &Values) -> Result<Keyed, Limit> {
    values.meter.spend_exactly(cost::KEY_DIAGRAM.of(part.grid.area()))?;
    let (key, is_negated) = part.rules.ruleset().key(&part.grid);
    Ok((part.rules.on(key), is_negated))
}

impl ByPlay {
    fn value(&mut self, key: &Diagram, values: &mut Values) -> Result<Game, Limit> {
        descend(begin(key), |part, _| {
            loop {
                if let Some((player, rest, total)) = &mut part.option {
                    while let Some((key, is_negated)) = rest.last() {
                        let Some(&known) = self.0.get(key) else {
                            return Ok(Step::Call(begin(key)));
                        };
                        let add = if *is_negated { Values::difference } else { Values::sum };
                        *total = add(values, *total, known)?;
                        rest.pop();
                    }
                    part.options[*player].push(*total);
                }
                let Some(action) = part.untried.pop() else { break };
                values.meter.spend_exactly(cost::SPLIT_DIAGRAM.of(part.key.grid.area()))?;
                let parts = part.key.after(action).parts();
                let keys: Result<_, _> = parts.iter().map(|it| keyed(it, values)).collect();
                part.option = Some((action.player, keys?, Game::ZERO));
            }
            let value = values.simplify(&mut part.options)?;
            values.meter.hold(cost::SOLVED_DIAGRAM_BYTES.of(part.key.grid.area()));
            self.0.insert(part.key.clone(), value);
            Ok(Step::Return(value))
        })
    }
}

impl Solver for ByPlay {
    fn solve(&mut self, parts: &[Diagram], values: &mut Values) -> Result<Options, Limit> {
        let value = |part| {
            let (key, is_negated) = keyed(part, values)?;
            let value = self.0.get(&key).copied().map_or_else(|| self.value(&key, values), Ok)?;
            if is_negated { values.negative(value) } else { Ok(value) }
        };
        parts.iter().map(value).collect()
    }

    fn duplicate(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
