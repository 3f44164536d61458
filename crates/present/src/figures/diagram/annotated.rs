//! What is drawn on a position under a ruleset.

use crate::words::Wording;
use api::{GridReport, MoveLabel, MoveVerdict, Walls};
use math::{Number, Player};
use rules::{Action, Appearance, Cell, Diagram, MoveKind};

/// A loss with more characters does not fit on a cell, and is rounded.
const LONGEST_LOSS: usize = 5;

/// A position, with its parts and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnnotatedDiagram {
    pub diagram: Diagram,
    /// If it has several independent parts: the cells and the value of each.
    pub parts: Vec<(Vec<Cell>, String)>,
    /// Dominoes that have been laid, and vertices that have been claimed, which the diagram has
    /// only as blocked.
    pub laid: Vec<(Player, [Cell; 2])>,
    pub moves: Vec<Action>,
    /// A mark for each choice that the player has next.
    pub hints: Vec<Hint>,
    /// The cells to light up.
    pub lit: Vec<Cell>,
    /// In a drawing: each edge, with the value that cutting it leaves.
    cuts: Vec<(Cell, String)>,
    /// The tax that the moves and hints are judged at, as the reader writes it, unless it is 0.
    tax: Option<String>,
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

impl AnnotatedDiagram {
    /// `diagram`, with nothing drawn on it.
    pub fn of(diagram: Diagram) -> Self {
        Self {
            diagram,
            parts: Vec::new(),
            laid: Vec::new(),
            moves: Vec::new(),
            hints: Vec::new(),
            lit: Vec::new(),
            cuts: Vec::new(),
            tax: None,
        }
    }

    /// Draws a piece of `player`'s on `cells`, if they are blocked, and the second follows the first
    /// or is the same.
    pub fn lay(&mut self, player: Player, cells: [Cell; 2]) {
        let [(row, column), second] = cells;
        let are_together = [(row, column), (row + 1, column), (row, column + 1)].contains(&second);
        let is_blocked = |cell| {
            self.diagram.grid.get(cell).is_some()
                && self.diagram.appearance(cell) == Appearance::Blocked
        };
        if are_together && cells.into_iter().all(is_blocked) {
            self.laid.push((player, cells));
        }
    }

    /// Outlines the parts in `report`, if there are several, and notes what each cut leaves.
    pub fn outline(&mut self, report: &GridReport) {
        self.parts.clear();
        if report.regions.len() > 1 {
            for region in &report.regions {
                self.parts.push((region.cells.clone(), region.label.clone()));
            }
        }
        self.cuts.clear();
        for row in Player::BOTH.iter().flat_map(|&player| &report.walls.options[player]) {
            if let MoveLabel::ValueByAction { value: Some(value), action } = &row.label
                && action.kind == MoveKind::Cut
            {
                self.cuts.push((action.to, value.clone()));
            }
        }
    }

    /// The value of the whole drawing once `edge` is cut, if that is on show.
    pub fn left_by_cutting(&self, edge: Cell) -> Option<&str> {
        let (_, value) = self.cuts.iter().find(|&&(cut, _)| cut == edge)?;
        Some(value)
    }

    /// Draws the best moves at `tax`. Of moves that take several stages, and so much room, each
    /// player gets only the first.
    pub fn draw_best(&mut self, walls: &Walls, tax: &Number, wording: Wording) {
        self.judge_at(tax, wording);
        self.moves = walls.best_actions(tax);
        self.moves.dedup_by(|next, first| {
            next.player == first.player && matches!(next.kind, MoveKind::Shoot(_))
        });
    }

    /// Marks what `player` can point at after `picked`, and with `verdicts` how each fares at a tax.
    pub fn offer(
        &mut self,
        player: Player,
        picked: &[Cell],
        verdicts: Option<(&Walls, &Number)>,
        wording: Wording,
    ) {
        if let Some((walls, tax)) = verdicts {
            self.judge_at(tax, wording);
            for rated in walls.rated_actions(player, tax) {
                let text = if tax.is_zero() {
                    win_or_lose(Some(rated.is_good))
                } else {
                    short_loss(&rated.loss, wording)
                };
                self.add_hint(rated.action, picked, text, rated.is_good);
            }
        } else {
            for action in self.diagram.actions(player) {
                self.add_hint(action, picked, String::new(), false);
            }
        }
        self.keep_moves_without_hints(player, picked);
    }

    /// Like [`Self::offer`], with `verdicts` for all of `player`'s moves that take no value. A choice
    /// loses only if every move that starts with it is known to.
    pub fn offer_by_verdicts(&mut self, player: Player, picked: &[Cell], verdicts: &[MoveVerdict]) {
        for wins in [Some(true), None, Some(false)] {
            for verdict in verdicts.iter().filter(|verdict| verdict.wins == wins) {
                self.add_hint(verdict.action, picked, win_or_lose(wins), wins == Some(true));
            }
        }
        self.keep_moves_without_hints(player, picked);
    }

    fn keep_moves_without_hints(&mut self, player: Player, picked: &[Cell]) {
        self.moves.retain(|action| {
            // The hints for these stand where their marks would.
            let is_hinted =
                matches!(action.kind, MoveKind::Topple(_) | MoveKind::Place | MoveKind::Cut);
            action.player == player && action.stages().starts_with(picked) && !is_hinted
        });
    }

    fn judge_at(&mut self, tax: &Number, wording: Wording) {
        self.tax = if tax.is_zero() { None } else { Some(wording.number(tax)) };
    }

    /// What its marks rest on.
    pub(super) fn remark(&self) -> Option<String> {
        self.tax.as_ref().map(|tax| format!("Moves judged at tax {tax}"))
    }

    /// Marks the choice that leads on from `picked` to `action`, unless it is marked already.
    fn add_hint(&mut self, action: Action, picked: &[Cell], text: String, is_good: bool) {
        let side = if let MoveKind::Topple(side) = action.kind { Some(side) } else { None };
        let next = match (action.stages().strip_prefix(picked), picked) {
            (Some(&[next, ..]), _) => next,
            // A piece that is chosen to fall still has its side to choose.
            (Some([]), &[.., piece]) if side.is_some() => piece,
            _ => return,
        };
        let cells = [next, if action.kind == MoveKind::Place { action.to } else { next }];
        let middle = |[one, other]: [Cell; 2]| (one.0 + other.0, one.1 + other.1);
        if !self.hints.iter().any(|hint| middle(hint.cells) == middle(cells) && hint.side == side) {
            self.hints.push(Hint { cells, side, text, is_good });
        }
    }

    /// Whose laid piece covers `cell`.
    pub(super) fn laid_by(&self, cell: Cell) -> Option<Player> {
        let &(player, _) = self.laid.iter().find(|(_, cells)| cells.contains(&cell))?;
        Some(player)
    }
}

fn win_or_lose(wins: Option<bool>) -> String {
    match wins {
        Some(true) => "win".into(),
        Some(false) => "lose".into(),
        None => String::new(),
    }
}

fn short_loss(loss: &Number, wording: Wording) -> String {
    let exact = wording.number(&-loss);
    if exact.chars().count() <= LONGEST_LOSS {
        return exact;
    }
    match loss.approximate() {
        rough @ 0.1.. => format!("≈−{rough:.1}"),
        tiny => format!("≈−{:.2}", tiny.max(0.01)),
    }
}
