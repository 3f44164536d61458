//! The quick way through what programs write in bulk: nothing but braces, small integers, commas,
//! single bars and spaces. It gives up on anything else, and so has no errors and no notices of its own.

use crate::position::{NodeKind, Term};
use crate::{Form, Position, Store};
use alloc::vec::Vec;
use math::limit;

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
    position: Position,
    store: &'a mut Store,
    pending: Vec<Form>,
    /// Whether there is a comma between two digits, and whether there is any other.
    commas: [bool; 2],
}

pub(super) fn read(text: &str, store: &mut Store) -> Option<Position> {
    if !text.starts_with('{') || text.len() > limit::INPUT_BYTES {
        return None;
    }
    let (position, pending) =
        (Position::with_room(text, text.len().min(4096)), Vec::with_capacity(64));
    let mut reader =
        Reader { bytes: text.as_bytes(), at: 0, position, store, pending, commas: [false; 2] };
    let form = reader.braces(1)?;
    // `{2,5|0}` may have a decimal comma.
    if reader.at < text.len() || reader.commas == [true, false] {
        return None;
    }
    let whole = Term { form, span: 0..text.len(), subtracted: false };
    reader.position.finish(form, [whole].into(), Vec::new(), false).ok()?;
    Some(reader.position)
}

impl Reader<'_> {
    #[inline]
    fn eat(&mut self, wanted: u8) -> bool {
        let is_there = self.bytes.get(self.at) == Some(&wanted);
        self.at += usize::from(is_there);
        is_there
    }

    #[cold]
    fn skip_spaces(&mut self) {
        while self.eat(b' ') {}
    }

    fn braces(&mut self, nesting: usize) -> Option<Form> {
        let (start, base) = (self.at, self.pending.len());
        self.at += 1;
        self.options(b'|', nesting)?;
        let lefts = (self.pending.len() - base) as u32;
        self.options(b'}', nesting)?;
        let form = self
            .position
            .add(NodeKind::Braces { lefts }, &self.pending[base..], start..self.at)
            .ok();
        self.pending.truncate(base);
        form
    }

    #[inline]
    fn options(&mut self, end: u8, nesting: usize) -> Option<()> {
        loop {
            let option = match self.bytes.get(self.at)? {
                b'{' if nesting < limit::NESTING => self.braces(nesting + 1),
                b' ' => {
                    self.skip_spaces();
                    continue;
                }
                _ => self.integer(),
            }?;
            self.pending.push(option);
            if !self.eat(b',') {
                if self.eat(end) {
                    return Some(());
                }
                self.skip_spaces();
                return self.eat(end).then_some(());
            }
            let is_plain = !(self.bytes[self.at - 2].is_ascii_digit()
                && self.bytes.get(self.at)?.is_ascii_digit());
            self.commas[usize::from(is_plain)] = true;
        }
    }

    /// A digit that it leaves unread makes its caller give up.
    #[inline]
    fn integer(&mut self) -> Option<Form> {
        const LARGEST: i64 = 100_000_000;
        let (sign, mut size) = (1 - 2 * i64::from(self.eat(b'-')), None);
        while size.is_none_or(|it| (1..LARGEST).contains(&it))
            && let Some(digit @ b'0'..=b'9') = self.bytes.get(self.at)
        {
            size = Some(10 * size.unwrap_or(0) + i64::from(digit - b'0'));
            self.at += 1;
        }
        let game = self.store.number(&(sign * size?).into()).ok()?;
        Some(self.position.form_of(game))
    }
}
