//! The rules of each game as they are stated, on plain bytes.

use math::Player;

const SIDES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const CORNERS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

#[derive(Clone)]
pub struct Plain {
    pub cells: Vec<u8>,
    pub columns: usize,
    pub edges: Vec<(usize, usize)>,
}

impl Plain {
    /// The cells from `at` to the edge, without `at`.
    fn ray(&self, at: usize, (down, across): (isize, isize)) -> Vec<usize> {
        let cell = |steps: isize| {
            let row = (at / self.columns).checked_add_signed(steps * down)?;
            let column = (at % self.columns).checked_add_signed(steps * across)?;
            Some(row * self.columns + column)
                .filter(|&it| column < self.columns && it < self.cells.len())
        };
        (1..).map_while(cell).collect()
    }

    fn with(&self, changes: impl IntoIterator<Item = (usize, u8)>) -> Self {
        let mut changed = self.clone();
        changes.into_iter().for_each(|(at, symbol)| changed.cells[at] = symbol);
        changed
    }

    fn queen_moves(&self, at: usize) -> Vec<usize> {
        let rays = SIDES.into_iter().chain(CORNERS).map(|way| self.ray(at, way));
        rays.flat_map(|ray| ray.into_iter().take_while(|&it| self.cells[it] == b'.')).collect()
    }

    fn beside(&self, at: usize) -> Vec<usize> {
        SIDES.iter().filter_map(|&way| self.ray(at, way).first().copied()).collect()
    }

    pub fn breathes(&self) -> bool {
        let mut lives = Vec::from_iter(self.cells.iter().map(|&it| it == b'.'));
        let mut pending = Vec::from_iter((0..lives.len()).filter(|&it| lives[it]));
        while let Some(at) = pending.pop() {
            for next in self.beside(at) {
                if !lives[next] && [b'.', self.cells[next]].contains(&self.cells[at]) {
                    lives[next] = true;
                    pending.push(next);
                }
            }
        }
        lives.iter().all(|&it| it)
    }

    pub fn options(&self, name: &str, player: Player) -> Vec<Self> {
        (0..self.cells.len()).flat_map(|at| self.options_at(name, player, at)).collect()
    }

    fn options_at(&self, name: &str, player: Player, at: usize) -> Vec<Self> {
        let colours = match name {
            "ToadsAndFrogs" => b"tf",
            "TopplingDominoes" => b"lr",
            "Snort" => b"LR",
            _ => b"xo",
        };
        let [own, other] = [player, player.opponent()].map(|it| colours[it.pick(0, 1)]);
        let (here, is) = (self.cells[at], |at: &usize, symbol| self.cells[*at] == symbol);
        match name {
            "Domineering" if here == b'.' => {
                let next = self.ray(at, player.pick((1, 0), (0, 1))).into_iter().take(1);
                next.filter(|it| is(it, b'.'))
                    .map(|it| self.with([(at, b'#'), (it, b'#')]))
                    .collect()
            }
            "Amazons" if here == own => {
                let shots = |to| {
                    let moved = self.with([(at, b'.'), (to, own)]);
                    moved.queen_moves(to).into_iter().map(move |it| moved.with([(it, b'#')]))
                };
                self.queen_moves(at).into_iter().flat_map(shots).collect()
            }
            "Clobber" if here == own => {
                let victims = self.beside(at).into_iter().filter(|it| is(it, other));
                victims.map(|it| self.with([(at, b'.'), (it, own)])).collect()
            }
            "Konane" if here == own => {
                let mut options = Vec::new();
                for ray in SIDES.map(|way| self.ray(at, way)) {
                    let mut cleared = self.with([(at, b'.')]);
                    for jump in
                        ray.chunks_exact(2).take_while(|it| is(&it[0], other) && is(&it[1], b'.'))
                    {
                        cleared = cleared.with([(jump[0], b'.')]);
                        options.push(cleared.with([(jump[1], own)]));
                    }
                }
                options
            }
            "NoGo" if here == b'.' => {
                Vec::from_iter(Some(self.with([(at, own)])).filter(Self::breathes))
            }
            "ToadsAndFrogs" if here == own => {
                let ray = self.ray(at, (0, player.pick(1, -1)));
                let to = ray.get(usize::from(ray.first().is_some_and(|it| is(it, other))));
                Vec::from_iter(
                    to.filter(|it| is(it, b'.')).map(|&to| self.with([(at, b'.'), (to, own)])),
                )
            }
            "TopplingDominoes" if here == own || here == b'e' => [0..at + 1, at..self.cells.len()]
                .map(|side| self.with(side.map(|it| (it, b'.'))))
                .into(),
            "Snort" if here == own || here == b'.' => {
                let near = self
                    .edges
                    .iter()
                    .filter(|it| it.0 == at || it.1 == at)
                    .map(|it| it.0 + it.1 - at);
                let tinted =
                    near.map(|it| (it, if is(&it, b'.') || is(&it, own) { own } else { b'#' }));
                vec![self.with(tinted.chain([(at, b'#')]))]
            }
            _ => Vec::new(),
        }
    }
}
