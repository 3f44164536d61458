//! Values of parts, by trying every move. Each option is split, and each of its parts is solved once.

use super::board::Bits;
use alloc::vec::Vec;
use math::{Limit, Map, Player, Sides, cost};
use smallvec::SmallVec;
use theory::Game;
use theory::values::{Options, Values};

/// At each depth this many parts get a key, and then this many more for each that the key found.
/// A key costs about a third of solving a part whose options are known.
const FREE_KEYS: u32 = 400;
const KEYS_PER_FIND: u32 = 6;

/// A part, spelled in bits in a way that parts which are like it tend to share.
pub(super) type Key = SmallVec<[u64; 2]>;

/// A part, in two bits for each cell of the position that is being solved.
pub(super) type Part<B> = Sides<B>;

/// The rules, on the parts of one position.
pub(super) trait Play<B> {
    /// Lists the parts of each of `player`'s options.
    fn options(&self, part: Part<B>, player: Player, terms: &mut Terms<B>);

    /// Also whether the key stands for the negative of `part`.
    fn key(&self, part: Part<B>) -> (Key, bool);

    /// Whether swapping the colours negates a part.
    fn is_even_handed(&self) -> bool {
        true
    }

    /// A number that no option of `part` is better than, if only one player has any.
    fn best_possible(&self, _part: Part<B>) -> Option<i64> {
        None
    }

    /// The work of making and splitting one option of `part`, and of one key.
    fn prices(&self, part: Part<B>) -> [u64; 2];
}

struct Term<B> {
    part: Part<B>,
    /// Its value, once that is known, and then the sum of its option up to here.
    value: Game,
    is_known: bool,
    starts_option: bool,
}

/// The parts of the options of all the parts that are being solved.
pub(super) struct Terms<B> {
    list: Vec<Term<B>>,
    option_start: usize,
}

impl<B: Bits> Terms<B> {
    #[inline]
    pub(super) fn push(&mut self, part: Part<B>) {
        let starts_option = self.list.len() == self.option_start;
        self.list.push(Term { part, value: Game::ZERO, is_known: false, starts_option });
    }

    #[inline]
    pub(super) fn end_option(&mut self) {
        if self.list.len() == self.option_start {
            let part = Sides::new(|_| B::zero());
            self.list.push(Term { part, value: Game::ZERO, is_known: true, starts_option: true });
        }
        self.option_start = self.list.len();
    }
}

#[derive(Clone)]
pub(super) struct Tables<B> {
    /// Parts of any position, up to symmetry.
    solved: Map<Key, Game>,
    /// The position that was searched last, and its parts as they lie in it. A part shares its
    /// entry with the one that has the colours swapped, and the flag tells which the value is of.
    root: Option<(Part<B>, Key)>,
    met: Map<Part<B>, (Game, bool)>,
}

impl<B> Default for Tables<B> {
    fn default() -> Self {
        Self { solved: Map::default(), root: None, met: Map::default() }
    }
}

type Solve<'a, B> = dyn FnMut(&mut Tables<B>, &Key, &mut Values) -> Result<Game, Limit> + 'a;

/// A part whose options are being summed. Left's terms are from `start`, and Right's from `middle`.
struct Unfinished<B> {
    part: Part<B>,
    key: Option<(Key, bool)>,
    start: usize,
    middle: usize,
    next: usize,
    best_possible: Option<Game>,
}

struct Search<'a, 'b, B> {
    tables: &'a mut Tables<B>,
    play: &'a dyn Play<B>,
    values: &'a mut Values<'b>,
    terms: Terms<B>,
    path: Vec<Unfinished<B>>,
    /// For each depth. Symmetry is looked for only as long as it pays.
    keys_left: Vec<u32>,
    uses_keys: bool,
    is_even_handed: bool,
}

impl<B: Bits> Tables<B> {
    const MET_BYTES: u64 = cost::hash_entry_bytes(size_of::<(Part<B>, (Game, bool))>());

    pub(super) fn value(
        &mut self,
        part: Part<B>,
        play: &dyn Play<B>,
        values: &mut Values,
    ) -> Result<Game, Limit> {
        self.up_to_symmetry(part, play, values, &mut |tables, key, values| {
            let root = Some((part, key.clone()));
            if tables.root != root {
                tables.forget_position(values);
                tables.root = root;
            }
            let value = Search::new(tables, play, values, true).value(part)?;
            tables.forget_position(values);
            Ok(value)
        })
    }

    /// Calls `solve` only if no image of `part` has been solved.
    pub(super) fn up_to_symmetry(
        &mut self,
        part: Part<B>,
        play: &dyn Play<B>,
        values: &mut Values,
        solve: &mut Solve<B>,
    ) -> Result<Game, Limit> {
        values.meter.spend_exactly(play.prices(part)[1])?;
        let key = play.key(part);
        if let Some(known) = self.by_key(&key, values)? {
            return Ok(known);
        }
        let value = solve(self, &key.0, values)?;
        self.keep_by_key(key, value, values).map(|()| value)
    }

    /// Like `value`, for tables that only ever see the parts of one board. All that is met is kept.
    #[inline]
    pub(super) fn part_value(
        &mut self,
        part: Part<B>,
        play: &dyn Play<B>,
        values: &mut Values,
    ) -> Result<Game, Limit> {
        Search::new(self, play, values, false).value(part)
    }

    pub(super) fn forget_position(&mut self, values: &Values) {
        values.meter.release(Self::MET_BYTES * core::mem::take(&mut self.met).len() as u64);
    }

    fn keep_by_key(
        &mut self,
        (key, is_negated): (Key, bool),
        value: Game,
        values: &mut Values,
    ) -> Result<(), Limit> {
        let spilled = if key.spilled() { size_of_val(&key[..]) } else { 0 };
        values.meter.hold(cost::hash_entry_bytes(size_of::<(Key, Game)>() + spilled));
        self.solved.insert(key, if is_negated { values.negative(value)? } else { value });
        Ok(())
    }

    fn by_key(&self, key: &(Key, bool), values: &mut Values) -> Result<Option<Game>, Limit> {
        let known = self.solved.get(&key.0).copied();
        known.map(|it| if key.1 { values.negative(it) } else { Ok(it) }).transpose()
    }
}

impl<'a, 'b, B: Bits> Search<'a, 'b, B> {
    #[inline]
    fn new(
        tables: &'a mut Tables<B>,
        play: &'a dyn Play<B>,
        values: &'a mut Values<'b>,
        uses_keys: bool,
    ) -> Self {
        let (terms, (path, keys_left)) =
            (Terms { list: Vec::new(), option_start: 0 }, Default::default());
        Self {
            tables,
            play,
            values,
            terms,
            path,
            keys_left,
            uses_keys,
            is_even_handed: play.is_even_handed(),
        }
    }

    #[inline]
    fn value(&mut self, part: Part<B>) -> Result<Game, Limit> {
        self.met(part)?.map_or_else(|| self.begin(part, None).and_then(|()| self.run()), Ok)
    }

    fn run(&mut self) -> Result<Game, Limit> {
        let mut value = Game::ZERO;
        while let Some(frame) = self.path.last_mut() {
            let terms = &mut self.terms.list;
            while let Some(term) = terms.get(frame.next).filter(|it| it.is_known) {
                let mut total = term.value;
                if !term.starts_option {
                    total = self.values.sum(terms[frame.next - 1].value, total)?;
                    terms[frame.next].value = total;
                }
                frame.next += 1;
                if Some(total) == frame.best_possible
                    && terms.get(frame.next).is_some_and(|it| it.starts_option)
                {
                    terms.truncate(frame.next);
                    frame.middle = frame.middle.min(frame.next);
                }
            }
            value = match terms.get(frame.next).map(|it| it.part) {
                Some(part) => match self.look_up(part)? {
                    Some(known) => known,
                    None => continue,
                },
                None => self.finish()?,
            };
            if let Some(frame) = self.path.last() {
                let term = &mut self.terms.list[frame.next];
                (term.value, term.is_known) = (value, true);
            }
        }
        Ok(value)
    }

    /// The value of `part` if it is known. If not, its solving begins.
    #[inline]
    fn look_up(&mut self, part: Part<B>) -> Result<Option<Game>, Limit> {
        if let Some(known) = self.met(part)? {
            return Ok(Some(known));
        }
        let (depth, mut key) = (self.path.len() - 1, None);
        if depth == self.keys_left.len() {
            self.keys_left.push(FREE_KEYS);
        }
        // A later request asks for the options of the whole, and finds them by their keys.
        if self.uses_keys && (self.keys_left[depth] > 0 || depth == 0) {
            self.keys_left[depth] = self.keys_left[depth].saturating_sub(1);
            self.values.meter.spend_exactly(self.play.prices(part)[1])?;
            if let Some(known) = self.tables.by_key(key.insert(self.play.key(part)), self.values)? {
                self.keys_left[depth] += KEYS_PER_FIND;
                self.keep(part, known);
                return Ok(Some(known));
            }
        }
        self.begin(part, key).map(|()| None)
    }

    fn begin(&mut self, part: Part<B>, key: Option<(Key, bool)>) -> Result<(), Limit> {
        let start = self.terms.list.len();
        self.terms.option_start = start;
        let [middle, end] = Player::BOTH.map(|player| {
            self.play.options(part, player, &mut self.terms);
            self.terms.list.len()
        });
        let work = cost::SOLVE_PART + self.play.prices(part)[0] * (end - start) as u64;
        self.values.meter.spend_exactly(work)?;
        // A large board has thousands of options at each of hundreds of depths.
        if (end * size_of::<Term<B>>()) as u64 > self.values.meter.room() / 2 {
            return Err(Limit::Memory);
        }
        // In one loop, the processor waits for many of these look-ups at once.
        for index in start..end {
            let part = self.terms.list[index].part;
            if let Some(known) = self.met(part)? {
                let term = &mut self.terms.list[index];
                (term.value, term.is_known) = (known, true);
            }
        }
        let best_possible =
            self.play.best_possible(part).map(|it| self.values.number(&it.into())).transpose()?;
        self.path.push(Unfinished { part, key, start, middle, next: start, best_possible });
        Ok(())
    }

    /// The key of `part` among those met, and whether that has the colours swapped.
    #[inline]
    fn entry(&self, Sides { left, right }: Part<B>) -> (Part<B>, bool) {
        let is_swapped = self.is_even_handed & (left > right);
        let change = if is_swapped { left ^ right } else { B::zero() };
        (Sides { left: left ^ change, right: right ^ change }, is_swapped)
    }

    #[inline(always)]
    fn met(&mut self, part: Part<B>) -> Result<Option<Game>, Limit> {
        let (entry, is_swapped) = self.entry(part);
        match self.tables.met.get(&entry) {
            Some(&(value, was_swapped)) if was_swapped == is_swapped => Ok(Some(value)),
            Some(&(value, _)) => self.values.negative(value).map(Some),
            None => Ok(None),
        }
    }

    #[inline]
    fn keep(&mut self, part: Part<B>, value: Game) {
        self.values.meter.hold(Tables::<B>::MET_BYTES);
        let (entry, is_swapped) = self.entry(part);
        self.tables.met.insert(entry, (value, is_swapped));
    }

    fn finish(&mut self) -> Result<Game, Limit> {
        let Some(Unfinished { part, key, start, middle, next, .. }) = self.path.pop() else {
            return Ok(Game::ZERO);
        };
        let mut options = Sides::<Options>::default();
        for (own, range) in [(&mut options.left, start..middle), (&mut options.right, middle..next)]
        {
            let mut ends_option = true;
            for term in self.terms.list[range].iter().rev() {
                if ends_option && !own.contains(&term.value) {
                    own.push(term.value);
                }
                ends_option = term.starts_option;
            }
        }
        self.terms.list.truncate(start);
        let value = self.values.simplify_common(&mut options)?;
        if let Some(key) = key {
            self.tables.keep_by_key(key, value, self.values)?;
        }
        self.keep(part, value);
        Ok(value)
    }
}
