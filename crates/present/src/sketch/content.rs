//! What is drawn on a position under a ruleset, and how each of its moves fares at a tax.

use crate::words;
use api::{GridReport, OptionRow, Walls};
use math::{Number, Player};
use rules::{Action, Appearance, Cell, Diagram, MoveKind};

/// A position, with its parts and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The position.
    pub diagram: Diagram,
    /// If it has several independent parts: the cells and the value of each.
    pub parts: Vec<(Vec<Cell>, String)>,
    /// Dominoes that have been laid, and vertices that have been claimed, which the diagram has only as blocked.
    pub laid: Vec<(Player, [Cell; 2])>,
    /// The moves to draw.
    pub moves: Vec<Action>,
    /// A mark for each choice that the player has next.
    pub hints: Vec<Hint>,
    /// The cells to light up.
    pub lit: Vec<Cell>,
}

/// A choice on the way to a move, and how the best move that starts with it fares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// It stands halfway between these.
    pub cells: [Cell; 2],
    /// For a piece that can fall either way, whose side it falls to.
    pub side: Option<Player>,
    /// Whether it wins or, with a tax, what it loses. Empty if that is not told.
    pub text: String,
    /// Whether it wins, or loses nothing.
    pub is_good: bool,
}

impl Sketch {
    /// `diagram`, with nothing drawn on it.
    pub fn of(diagram: Diagram) -> Self {
        let (parts, laid, moves, hints, lit) = Default::default();
        Self { diagram, parts, laid, moves, hints, lit }
    }

    /// Draws a piece of `player`'s on `cells`, if they are blocked, and the second follows the first
    /// or is the same.
    pub fn lay(&mut self, player: Player, cells @ [(row, column), second]: [Cell; 2]) {
        let is_blocked = |it| {
            self.diagram.grid.get(it).is_some()
                && self.diagram.appearance(it) == Appearance::Blocked
        };
        if cells.into_iter().all(is_blocked)
            && [(row, column), (row + 1, column), (row, column + 1)].contains(&second)
        {
            self.laid.push((player, cells));
        }
    }

    /// Outlines the parts in `report`.
    pub fn outline(&mut self, report: &GridReport) {
        let parts = report.regions.iter().filter(|_| report.regions.len() > 1);
        self.parts = parts.map(|it| (it.cells.clone(), it.label.clone())).collect();
    }

    /// Draws the best moves at `tax`. Of moves that take several stages, and so much room, each
    /// player gets only the first.
    pub fn draw_best(&mut self, walls: &Walls, tax: &Number) {
        self.moves = walls.best_actions(tax);
        self.moves.dedup_by(|next, first| {
            next.player == first.player && matches!(next.kind, MoveKind::Shoot(_))
        });
    }

    /// Marks what `player` can point at after `picked`, and with `verdicts` how each fares at a tax.
    pub fn offer(&mut self, player: Player, picked: &[Cell], verdicts: Option<(&Walls, &Number)>) {
        let rated = |(walls, tax): (&Walls, &Number)| {
            let rate = |row: &OptionRow| {
                let loss = walls.loss(player, row, tax);
                let (text, is_good) = match tax.is_zero() {
                    true => (if row.wins { "win" } else { "lose" }.into(), row.wins),
                    false => (loss_in_short(&loss), loss.is_zero()),
                };
                Some(((!is_good, loss), row.action?, text, is_good))
            };
            let mut all = Vec::from_iter(walls.options[player].iter().filter_map(rate));
            all.sort_by(|a, b| a.0.cmp(&b.0));
            Vec::from_iter(
                all.into_iter().map(|(_, action, text, is_good)| (action, text, is_good)),
            )
        };
        let unrated = || {
            self.diagram.actions(player).into_iter().map(|it| (it, String::new(), false)).collect()
        };
        for (action, text, is_good) in verdicts.map_or_else(unrated, rated) {
            let stages = action.stages();
            let side = if let MoveKind::Topple(side) = action.kind { Some(side) } else { None };
            // A piece that is chosen to fall still has its side to choose.
            let next =
                stages.strip_prefix(picked).and_then(|it| it.first().or(side.and(picked.last())));
            let Some(&next) = next else { continue };
            let cells = [next, if action.kind == MoveKind::Place { action.to } else { next }];
            if self.hints.iter().all(|it| (it.cells, it.side) != (cells, side)) {
                self.hints.push(Hint { cells, side, text, is_good });
            }
        }
        // The hints for these stand where their marks would.
        let is_hinted = |it: &Action| matches!(it.kind, MoveKind::Topple(_) | MoveKind::Place);
        self.moves
            .retain(|it| it.player == player && it.stages().starts_with(picked) && !is_hinted(it));
    }
}

/// It must fit on a cell.
fn loss_in_short(loss: &Number) -> String {
    const LONGEST: usize = 5;
    match (words::number(&-loss), loss.approximate()) {
        (exact, _) if exact.chars().count() <= LONGEST => exact,
        (_, near @ 0.1..) => format!("≈−{near:.1}"),
        (_, near) => format!("≈−{:.2}", near.max(0.01)),
    }
}
