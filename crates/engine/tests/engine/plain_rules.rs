//! The rules of each game as they are stated, on plain bytes. The rulesets are tested against these.

use math::Player;
use rules::Diagram;

/// So many rows down, and so many columns to the right.
type Direction = (isize, isize);

const SIDES: [Direction; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [Direction; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const EMPTY: u8 = b'.';
const BLOCKED: u8 = b'#';

/// A cell is named by its index in reading order.
#[derive(Clone)]
pub struct PlainPosition {
    ruleset: &'static str,
    pub cells: Vec<u8>,
    columns: usize,
    edges: Vec<(usize, usize)>,
}

/// The symbols of the mover's pieces and of the opponent's.
#[derive(Clone, Copy)]
struct Colours {
    own: u8,
    enemy: u8,
}

impl PlainPosition {
    pub fn of(diagram: &Diagram) -> Self {
        Self {
            ruleset: diagram.rules.description().name,
            cells: diagram.grid.cells().map(|cell| diagram.grid.get(cell).unwrap()).collect(),
            columns: diagram.grid.columns(),
            edges: diagram.edges.clone(),
        }
    }

    pub fn options(&self, player: Player) -> Vec<Self> {
        (0..self.cells.len()).flat_map(|cell| self.options_from(cell, player)).collect()
    }

    fn options_from(&self, cell: usize, player: Player) -> Vec<Self> {
        let colours = self.colours(player);
        let is_own = self.cells[cell] == colours.own;
        let is_empty = self.cells[cell] == EMPTY;
        match self.ruleset {
            "Domineering" if is_empty => self.domineering(cell, player),
            "Amazons" if is_own => self.amazons(cell, colours),
            "Clobber" if is_own => self.clobber(cell, colours),
            "Konane" if is_own => self.konane(cell, colours),
            "NoGo" if is_empty => self.nogo(cell, colours),
            "ToadsAndFrogs" if is_own => self.toads_and_frogs(cell, player, colours),
            "TopplingDominoes" if is_own || self.cells[cell] == b'e' => {
                self.toppling_dominoes(cell)
            }
            "Snort" if is_own || is_empty => self.snort(cell, colours),
            _ => Vec::new(),
        }
    }

    fn colours(&self, player: Player) -> Colours {
        let [left, right] = *match self.ruleset {
            "ToadsAndFrogs" => b"tf",
            "TopplingDominoes" => b"lr",
            "Snort" => b"LR",
            _ => b"xo",
        };
        Colours { own: player.pick(left, right), enemy: player.pick(right, left) }
    }

    fn domineering(&self, cell: usize, player: Player) -> Vec<Self> {
        match self.ray(cell, player.pick((1, 0), (0, 1))).first() {
            Some(&next) if self.cells[next] == EMPTY => {
                vec![self.with([(cell, BLOCKED), (next, BLOCKED)])]
            }
            _ => Vec::new(),
        }
    }

    fn amazons(&self, from: usize, colours: Colours) -> Vec<Self> {
        let mut options = Vec::new();
        for to in self.queen_moves(from) {
            let moved = self.with([(from, EMPTY), (to, colours.own)]);
            for target in moved.queen_moves(to) {
                options.push(moved.with([(target, BLOCKED)]));
            }
        }
        options
    }

    fn clobber(&self, from: usize, colours: Colours) -> Vec<Self> {
        let victims = self.beside(from).into_iter().filter(|&to| self.cells[to] == colours.enemy);
        victims.map(|to| self.with([(from, EMPTY), (to, colours.own)])).collect()
    }

    fn konane(&self, from: usize, colours: Colours) -> Vec<Self> {
        let mut options = Vec::new();
        for direction in SIDES {
            let ray = self.ray(from, direction);
            let (jumps, _) = ray.as_chunks();
            let mut cleared = self.with([(from, EMPTY)]);
            for &[over, to] in jumps {
                if self.cells[over] != colours.enemy || self.cells[to] != EMPTY {
                    break;
                }
                cleared.cells[over] = EMPTY;
                options.push(cleared.with([(to, colours.own)]));
            }
        }
        options
    }

    fn nogo(&self, cell: usize, colours: Colours) -> Vec<Self> {
        let placed = self.with([(cell, colours.own)]);
        if placed.every_group_has_a_liberty() { vec![placed] } else { Vec::new() }
    }

    fn toads_and_frogs(&self, from: usize, player: Player, colours: Colours) -> Vec<Self> {
        let to = match self.ray(from, (0, player.pick(1, -1)))[..] {
            [next, ..] if self.cells[next] == EMPTY => next,
            [over, to, ..] if self.cells[over] == colours.enemy && self.cells[to] == EMPTY => to,
            _ => return Vec::new(),
        };
        vec![self.with([(from, EMPTY), (to, colours.own)])]
    }

    fn toppling_dominoes(&self, pushed: usize) -> Vec<Self> {
        let leftwards = (0..=pushed).map(|cell| (cell, EMPTY));
        let rightwards = (pushed..self.cells.len()).map(|cell| (cell, EMPTY));
        vec![self.with(leftwards), self.with(rightwards)]
    }

    fn snort(&self, taken: usize, colours: Colours) -> Vec<Self> {
        let mut after = self.with([(taken, BLOCKED)]);
        for &(lower, higher) in &self.edges {
            if lower == taken || higher == taken {
                let neighbour = if lower == taken { higher } else { lower };
                let stays_open = [EMPTY, colours.own].contains(&self.cells[neighbour]);
                after.cells[neighbour] = if stays_open { colours.own } else { BLOCKED };
            }
        }
        vec![after]
    }

    pub fn every_group_has_a_liberty(&self) -> bool {
        let mut lives: Vec<bool> = self.cells.iter().map(|&symbol| symbol == EMPTY).collect();
        let mut pending: Vec<usize> = (0..lives.len()).filter(|&cell| lives[cell]).collect();
        while let Some(cell) = pending.pop() {
            for next in self.beside(cell) {
                if !lives[next] && [EMPTY, self.cells[next]].contains(&self.cells[cell]) {
                    lives[next] = true;
                    pending.push(next);
                }
            }
        }
        !lives.contains(&false)
    }

    /// The cells from `start` to the edge, without `start`.
    fn ray(&self, start: usize, (down, across): Direction) -> Vec<usize> {
        let cell_at = |distance: isize| {
            let row = (start / self.columns).checked_add_signed(distance * down)?;
            let column = (start % self.columns).checked_add_signed(distance * across)?;
            let cell = row * self.columns + column;
            (column < self.columns && cell < self.cells.len()).then_some(cell)
        };
        (1..).map_while(cell_at).collect()
    }

    fn beside(&self, cell: usize) -> Vec<usize> {
        SIDES.iter().filter_map(|&direction| self.ray(cell, direction).first().copied()).collect()
    }

    fn queen_moves(&self, from: usize) -> Vec<usize> {
        let mut reached = Vec::new();
        for direction in SIDES.into_iter().chain(CORNERS) {
            let ray = self.ray(from, direction);
            reached.extend(ray.into_iter().take_while(|&cell| self.cells[cell] == EMPTY));
        }
        reached
    }

    fn with(&self, changes: impl IntoIterator<Item = (usize, u8)>) -> Self {
        let mut changed = self.clone();
        for (cell, symbol) in changes {
            changed.cells[cell] = symbol;
        }
        changed
    }
}
