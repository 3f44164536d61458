//! The Go view's part of a link.

use go::{EXAMPLES, Endgame, Goban, Record, RecordEntry};
use math::Player;
use rules::Cell;

/// The lines that are on show round the stones or the region that a board is cropped to.
const MARGIN: usize = 1;
const REGION_MARGIN: usize = 2;

/// What a tap on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Looks at the region there, or proposes one.
    #[default]
    Ask,
    Stone(Player),
    Erase,
    Mark,
    Play,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Go {
    /// The board before the record, with its marks. With none, it is the first example.
    pub goban: Option<Goban>,
    pub record: Vec<RecordEntry>,
    /// How many moves of the record have been made.
    pub made: usize,
    /// The moves that have been tried since.
    pub tried: Vec<RecordEntry>,
    /// A point of the region that is looked at. With none, it is the first region.
    pub focus: Option<Cell>,
    /// Two corners of what is on show. With none, that is the whole board.
    pub crop: Vec<Cell>,
    pub tool: Tool,
    /// The colour that answers by itself.
    pub solver: Option<Player>,
}

impl Go {
    /// `record` at the position that it is about, cropped to the action.
    pub fn of(record: Record) -> Self {
        let Record { start, steps, shown, .. } = record;
        let mut go = Self { goban: Some(start), record: steps, made: shown, ..Self::default() };
        go.zoom_in();
        go
    }

    pub fn example(index: usize) -> Self {
        EXAMPLES
            .get(index)
            .and_then(|it| Goban::from_diagram(it.1).ok())
            .map(Self::of)
            .unwrap_or_default()
    }

    /// Itself, with the first example in place of no board.
    pub fn filled(&self) -> Self {
        if self.goban.is_some() {
            return self.clone();
        }
        let Self { goban, crop, .. } = Self::example(0);
        Self { goban, crop, ..self.clone() }
    }

    pub fn record(&self) -> Record {
        let Self { goban, record, .. } = self.filled();
        Record::new(goban.unwrap_or(Goban::new(1, 1)), record)
    }

    /// The board before any move is tried. A record that is illegal stops short.
    pub fn board(&self) -> Goban {
        let record = self.record();
        record.after(self.made).unwrap_or(record.start)
    }

    pub fn table(&self) -> Result<Endgame, math::Error> {
        let board = self.record().after(self.made)?;
        Endgame::new(board, &self.tried)
    }

    /// The board as it is on show.
    pub fn shown(&self) -> Goban {
        self.table().map_or_else(|_| self.board(), |table| table.now)
    }

    /// The index of the region that is looked at.
    pub fn chosen(&self, table: &Endgame) -> usize {
        self.focus.and_then(|cell| table.region_at(cell)).unwrap_or(0)
    }

    /// The first and last row and column on show: top, left, bottom and right.
    pub fn frame(&self) -> [usize; 4] {
        let filled = self.filled();
        let goban = filled.record().start;
        let cropped = goban.frame(filled.crop.into_iter().filter(|&it| goban.contains(it)), 0);
        cropped.unwrap_or([0, 0, goban.size().0 - 1, goban.size().1 - 1])
    }

    /// Crops to the marks, with the stones too if those are near, or else to the stones.
    pub fn zoom_in(&mut self) {
        /// A side of more lines makes the points too small for a finger.
        const MOST_LINES: usize = 12;
        let goban = self.board();
        let all = goban.frame(
            goban.cells().filter(|&it| goban.is_marked(it) || goban.stone(it).is_some()),
            MARGIN,
        );
        let marks = goban.frame(goban.cells().filter(|&it| goban.is_marked(it)), REGION_MARGIN);
        let is_small = |it: &[usize; 4]| (it[2] - it[0]).max(it[3] - it[1]) < MOST_LINES;
        let is_game = self.record().moves() > 10;
        let frame = all.filter(is_small).or(marks).or(all).filter(|_| marks.is_some() || !is_game);
        let (rows, columns) = goban.size();
        // An edge that is only a line away is worth seeing.
        let [start, end]: [fn(usize, usize) -> usize; 2] = [
            |at, _| if at <= 1 { 0 } else { at },
            |at, count| if at + 2 >= count { count - 1 } else { at },
        ];
        self.crop = frame
            .iter()
            .flat_map(|it| {
                [
                    (start(it[0], rows), start(it[1], columns)),
                    (end(it[2], rows), end(it[3], columns)),
                ]
            })
            .collect();
    }

    /// Widens the crop, if need be, to show every mark with the points next to it.
    pub fn show_marks(&mut self) {
        if self.crop.is_empty() {
            return;
        }
        let goban = self.board();
        let marks = goban.frame(goban.cells().filter(|&it| goban.is_marked(it)), 1);
        let corners =
            marks.into_iter().chain([self.frame()]).flat_map(|it| [(it[0], it[1]), (it[2], it[3])]);
        let frame = goban.frame(corners, 0);
        self.crop = frame.iter().flat_map(|it| [(it[0], it[1]), (it[2], it[3])]).collect();
    }

    /// Takes the marks of `marked`. Moves that were tried under the old marks go.
    pub fn remark(&mut self, marked: &Goban) {
        self.goban
            .iter_mut()
            .for_each(|goban| marked.cells().for_each(|it| goban.mark(it, marked.is_marked(it))));
        self.tried.clear();
    }

    /// Changes a point of the position on show, which from now on has no history.
    pub fn put(&mut self, cell: Cell, stone: Option<Player>) {
        let mut goban = self.shown();
        if goban.stone(cell) != stone {
            goban.put(cell, stone);
            (self.goban, self.record, self.made, self.tried) =
                (Some(goban), Vec::new(), 0, Vec::new());
        }
    }

    pub(crate) fn has_same_work(&self, other: &Self) -> bool {
        let has_same_board =
            self.goban == other.goban || self.filled().goban == other.filled().goban;
        has_same_board && (&self.record, &self.tried) == (&other.record, &other.tried)
    }
}
