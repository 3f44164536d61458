//! Reads `L-.:a(-R;-.)-…`: vertices, joined by dashes, with branches in brackets and names after colons.

use super::GONE;
use crate::{Diagram, Grid, Rules};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Error, Limit};

struct Reader {
    rules: Rules,
    /// Each character but spaces, with its bytes in the whole input, last first.
    rest: Vec<(Range<usize>, char)>,
    end: usize,
    symbols: Vec<u8>,
    names: Vec<(String, usize)>,
}

/// `text` starts at the byte `offset` of the whole input.
pub(crate) fn read(text: &str, offset: usize, rules: Rules) -> Result<Diagram, Error> {
    let typed = text.char_indices().rev().filter(|it| !it.1.is_whitespace());
    let rest = typed.map(|(at, it)| (offset + at..offset + at + it.len_utf8(), it)).collect();
    let (symbols, names) = Default::default();
    let mut reader = Reader { rules, rest, end: offset + text.len(), symbols, names };
    if reader.rest.is_empty() {
        return Ok(rules.on(Grid::from_fn(1, 1, |_| GONE)));
    }
    let edges = reader.edges()?;
    let grid = Grid::from_fn(1, reader.symbols.len(), |it| reader.symbols[it.1]);
    Ok(rules.on(grid).joined(edges))
}

impl Reader {
    fn here(&self) -> Range<usize> {
        self.rest.last().map_or(self.end..self.end, |it| it.0.clone())
    }

    fn eat(&mut self, spellings: &str) -> bool {
        self.rest.pop_if(|it| spellings.contains(it.1)).is_some()
    }

    fn edges(&mut self) -> Result<Vec<(usize, usize)>, Error> {
        let (mut edges, mut forks) = (Vec::new(), Vec::<(usize, Range<usize>)>::new());
        let mut last = Some(self.vertex()?);
        while let Some((span, typed)) = self.rest.pop() {
            last = match (typed, last, forks.last()) {
                ('-' | '–' | '—' | '−', Some(from), _) => {
                    let to = self.vertex()?;
                    edges.push((from, to));
                    Some(to)
                }
                ('(', Some(from), _) => {
                    forks.push((from, span));
                    last
                }
                (';', _, Some(fork)) => Some(fork.0),
                (';', _, None) => Some(self.vertex()?),
                (')', _, Some(_)) => forks.pop().and(None),
                _ => return Err(self.unexpected(span, typed, last.is_none())),
            };
        }
        match forks.pop() {
            Some((_, open)) => {
                Err(Error::notation(open, "This ( is never closed.").offer(self.here(), ")"))
            }
            None => Ok(edges),
        }
    }

    fn unexpected(&self, span: Range<usize>, typed: char, follows_fork: bool) -> Error {
        let game = self.rules.description();
        let advice = match typed {
            ')' => "No ( is open.".into(),
            _ if follows_fork => "After ) comes ; or another ).".into(),
            _ if game.content(typed).is_some() => {
                "Join two vertices by -, or part them by ;.".into()
            }
            _ if typed.is_alphanumeric() && game.content(typed.to_ascii_uppercase()).is_none() => {
                format!(
                    "Write {}. A name follows a colon, so a triangle is :a-:b-:c-:a.",
                    game.legend()
                )
            }
            _ => format!("Write {}, and - for an edge.", game.legend()),
        };
        let (place, capital) = (self.symbols.len(), typed.to_ascii_uppercase());
        let name = crate::column_name(place.saturating_sub(1));
        let error = Error::notation(
            span.clone(),
            format!("The graph has “{typed}” at vertex {name}. {advice}"),
        );
        match capital != typed && game.content(capital).is_some() {
            true => error.offer(span, &format!("{capital}")),
            false => error,
        }
    }

    fn vertex(&mut self) -> Result<usize, Error> {
        let (game, start) = (self.rules.description(), self.here().start);
        let written = self.rest.pop_if(|it| game.content(it.1).is_some());
        let symbol = written.and_then(|it| game.content(it.1)).unwrap_or(&game.contents[0]).symbol;
        if self.eat(":") {
            let name = self.name()?;
            if let Some(&(_, known)) = self.names.iter().find(|it| it.0 == name) {
                let first = char::from(self.symbols[known]);
                let message =
                    format!("The vertex “{name}” was {first} before, and must repeat that.");
                let fault = || Error::notation(start..self.here().start, message);
                return (self.symbols[known] == symbol).then_some(known).ok_or_else(fault);
            }
            self.names.push((name, self.symbols.len()));
        }
        if self.symbols.len() == Grid::MAX_SIDE {
            return Err(Error::limit(start..self.end, Limit::Vertices));
        }
        self.symbols.push(symbol);
        Ok(self.symbols.len() - 1)
    }

    fn name(&mut self) -> Result<String, Error> {
        let (start, mut name) = (self.here(), String::new());
        let fault = || {
            Error::notation(
                start.clone(),
                "After : comes a name: one character, or several in { }.",
            )
        };
        let is_long = self.eat("{");
        while name.is_empty() || (is_long && !self.eat("}")) {
            name.push(self.rest.pop().ok_or_else(fault)?.1);
        }
        Ok(name)
    }
}
