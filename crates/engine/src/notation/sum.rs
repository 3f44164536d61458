//! Edits one term of a sum in its text, so that names, comments and spacing elsewhere stay.

use super::token::Kind;
use super::{as_term, lexer, parser, repair};
use crate::position::takes_sign;
use crate::{Position, Store};
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;
use math::Error;

/// The text of a position, seen as the terms of its outermost sum.
///
/// Each edit gives the whole new text. Its error points into what was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WrittenSum {
    text: String,
    /// Where the sum starts, with its name if it has one.
    start: usize,
    terms: Vec<Term>,
    definitions: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Term {
    /// The `+` or `-` before it. The first term has none, and one that starts with `±` needs none.
    sign: Option<Range<usize>>,
    is_subtracted: bool,
    span: Range<usize>,
    spelling: String,
}

/// Text that can stand between two plus signs.
struct Addition {
    text: String,
    comment: Option<String>,
    terms: Vec<String>,
}

type Splice = (Range<usize>, String);

impl WrittenSum {
    /// Reads `text`. One that has only space and comments is a sum of no terms.
    pub fn read(text: &str) -> Result<Self, Error> {
        if lexer::tokens(text).is_ok_and(|tokens| tokens.len() == 1) {
            return Ok(Self { text: text.into(), ..Self::default() });
        }
        let (position, tokens) = (Position::read(text, &mut Store::new())?, lexer::tokens(text)?);
        if let Some(text) = position.text_to_edit() {
            return Self::read(&text);
        }
        let (mut start, mut terms) = (0, Vec::<Term>::new());
        for (written, (_, spelling)) in position.written_terms().iter().zip(position.terms()?) {
            let span = written.span.clone();
            let before = &tokens[..tokens.partition_point(|it| it.span().start < span.start)];
            let follows = |last: &Term| before.last().filter(|it| it.span().start >= last.span.end);
            let sign = terms.last().and_then(follows).map(|sign| sign.span());
            if terms.is_empty() {
                start = match before {
                    [.., name, assign] if assign.kind == Kind::Assign => name.span().start,
                    _ => span.start,
                };
            }
            terms.push(Term { sign, is_subtracted: written.subtracted, span, spelling });
        }
        Ok(Self { text: text.into(), start, terms, definitions: position.definitions() })
    }

    /// The terms, spelled as by [`Position::terms`].
    pub fn terms(&self) -> Vec<&str> {
        self.terms.iter().map(|term| &*term.spelling).collect()
    }

    /// The text with `typed` as the term at `index`. A sum is put in brackets, to stay one term.
    pub fn replaced(&self, index: usize, typed: &str) -> Result<String, Error> {
        let (term, mut new) = (self.term(index)?, self.addition(typed)?);
        if new.terms.len() > 1 {
            new.text = format!("({})", new.text);
            new.terms = vec![new.text.clone()];
        }
        let (mut splices, mut text) = (Vec::new(), &*new.text);
        let unsigned = text.strip_prefix('-').filter(|rest| takes_sign(rest));
        match (&term.sign, unsigned) {
            (Some(_), Some(unsigned)) if term.is_subtracted => text = unsigned,
            (Some(sign), _) if term.is_subtracted => splices.push((sign.clone(), "+".into())),
            (None, _) if index > 0 && !text.starts_with('±') => {
                splices.push((term.span.start..term.span.start, "+ ".into()));
            }
            _ => {}
        }
        // `+-3` would read as ±3.
        let touches_sign = term.sign.as_ref().is_some_and(|sign| sign.end == term.span.start);
        let is_plain = text.starts_with(|it: char| it.is_ascii_alphanumeric() || "{(".contains(it));
        let space = if touches_sign && !is_plain { " " } else { "" };
        let comment = self.comment_at(term.span.end, &new);
        splices.push((term.span.clone(), format!("{space}{text}{comment}")));
        self.spliced(splices, index..index + 1, &new.terms)
    }

    /// The text with the terms of `typed` after the term at `index`, or after the last.
    pub fn extended(&self, index: usize, typed: &str) -> Result<String, Error> {
        let new = self.addition(typed)?;
        let index = index.min(self.terms.len().saturating_sub(1));
        let Some(term) = self.terms.get(index) else {
            let comment = self.comment_at(self.text.len(), &new);
            return Ok(format!("{}\n{}{comment}", self.text.trim(), new.text).trim_start().into());
        };
        let mut splices = Vec::new();
        if self.terms.len() == 1 {
            splices.push((term.span.clone(), term.spelling.clone()));
        }
        // A comment stays beside the term that it is about.
        let rest = self.rest_of_line(term.span.end);
        let (at, gap) = match rest.trim_start().starts_with("//") {
            true => (term.span.end + rest.len(), '\n'),
            false => (term.span.end, ' '),
        };
        splices.push((at..at, format!("{gap}+ {}{}", new.text, self.comment_at(at, &new))));
        self.spliced(splices, index + 1..index + 1, &new.terms)
    }

    /// The text without the term at `index`. Without its only term, it is empty.
    pub fn without(&self, index: usize) -> Result<String, Error> {
        let term = self.term(index)?;
        let cut = |span| (span, String::new());
        let splices = match (index, self.terms.get(1)) {
            (_, None) => return Ok(String::new()),
            (0, Some(next)) => {
                let spans = [Some(term.span.clone()), next.sign.clone()].into_iter().flatten();
                let cuts = spans.map(|span| cut(self.with_space_after(span)));
                cuts.chain([(next.span.clone(), next.spelling.clone())]).collect()
            }
            _ => {
                let spans = [term.sign.clone(), Some(term.span.clone())].into_iter().flatten();
                spans.map(|span| cut(self.with_space_before(span))).collect()
            }
        };
        self.spliced(splices, index..index + 1, &[])
    }

    fn term(&self, index: usize) -> Result<&Term, Error> {
        self.terms.get(index).ok_or_else(|| Error::domain("The sum has no such term."))
    }

    fn rest_of_line(&self, at: usize) -> &str {
        self.text[at..].lines().next().unwrap_or("")
    }

    fn with_space_after(&self, span: Range<usize>) -> Range<usize> {
        span.start..self.text.len() - self.text[span.end..].trim_start().len()
    }

    /// The line end that closes a comment must stay.
    fn with_space_before(&self, span: Range<usize>) -> Range<usize> {
        let before = &self.text[..span.start];
        let has_comment = before.trim_end().lines().last().is_some_and(|line| line.contains("//"));
        let kept = if has_comment { before.trim_end_matches(' ') } else { before.trim_end() };
        kept.len()..span.end
    }

    /// The comment of `new`, closed so that it does not swallow what stands at `at`.
    fn comment_at(&self, at: usize, new: &Addition) -> String {
        let end = if self.rest_of_line(at).trim().is_empty() { "" } else { "\n" };
        new.comment.as_ref().map(|comment| format!(" {comment}{end}")).unwrap_or_default()
    }

    /// Reads `typed` apart from the other terms, so that a slip in it cannot reach them.
    fn addition(&self, typed: &str) -> Result<Addition, Error> {
        let trial = |fixed: &str| self.read_addition(fixed).map(drop);
        self.read_addition(typed).map_err(|error| repair::vetted(error, typed, &trial))
    }

    fn read_addition(&self, typed: &str) -> Result<Addition, Error> {
        let tokens = lexer::tokens(typed)?;
        if tokens.len() == 1 {
            return Err(Error::notation(0..typed.len(), "Type a position, such as {3|-1}."));
        }
        if let Some(stray) = tokens.iter().find(|it| matches!(it.kind, Kind::Assign)) {
            let message = "A name cannot be defined here. Define it in the whole position.";
            return Err(Error::notation(stray.span(), message).offer(0..stray.span().end, ""));
        }
        if let Some(stray) = tokens.iter().find(|it| matches!(it.kind, Kind::Semicolon)) {
            let error = Error::notation(stray.span(), "A semicolon cannot stand inside a sum.");
            return Err(error.offer(stray.span(), "").offer(stray.span(), " +"));
        }
        let mut store = Store::new();
        let whole = format!("{typed}\n;{}", self.definitions);
        let (mut position, layout) = parser::parse(&whole, &lexer::tokens(&whole)?, &mut store)?;
        layout.refuse()?;
        let root = position.root();
        repair::evaluable(&mut position, root, &mut store)?;
        let end = position.written_terms().last().map_or(0, |last| last.span.end);
        let (text, rest) = typed.split_at_checked(end).unwrap_or((typed, ""));
        Ok(Addition {
            text: as_term(text),
            comment: rest.find("//").map(|at| rest[at..].trim_end().into()),
            terms: position.terms()?.into_iter().map(|(_, spelling)| spelling).collect(),
        })
    }

    /// Makes `splices`, which are in order, and sees that just the terms `old` have become `new`.
    fn spliced(
        &self,
        splices: Vec<Splice>,
        old: Range<usize>,
        new: &[String],
    ) -> Result<String, Error> {
        let mut expected = self.terms();
        expected.splice(old, new.iter().map(|term| &**term));
        let (mut sum, mut done) = (String::new(), self.start);
        for (span, text) in &splices {
            sum.extend([&self.text[done..span.start.max(done)], text]);
            done = span.end;
        }
        let end = self.terms.last().map_or(done, |last| last.span.end.max(done));
        sum.push_str(&self.text[done..end]);
        let (before, after) = (&self.text[..self.start], &self.text[end..]);
        let layouts = [
            format!("{before}{sum}{after}"),
            // A sign at the start of a line would carry on the definition above it.
            format!("{before}; {sum}{after}"),
            // Among definitions alone, the position is the last that no other uses.
            format!("{before}{}\n{sum}", after.trim_start_matches([';', ' '])),
        ];
        for text in layouts {
            match Self::read(&text) {
                Ok(sum) if sum.terms() == expected => return Ok(text),
                Err(error) if error.span().is_none() => return Err(error),
                _ => {}
            }
        }
        Err(Error::domain("This would change the other terms. Edit the whole position instead."))
    }
}
