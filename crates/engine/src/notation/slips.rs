//! The parser's errors: what is wrong, and the fixes that [`super::repair`] will try.

use super::parser::Parser;
use super::token::{Bracket, Gap, Kind, Token};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::fix::{Edit, Fix};
use math::{Error, Player};
use rules::Rules;

pub(super) const BRACES_WANTED: &str = "Positions are written in braces, as in {4|0}.";

/// Makes braces of all square and angle brackets, but for those of uptimals.
pub(super) fn to_braces(text: &str) -> Fix {
    let mut in_uptimal = false;
    Fix::new(text.char_indices().filter_map(|(at, typed)| {
        let brace = match typed {
            '[' | '<' | '⟨' => {
                in_uptimal = text[..at].ends_with(['^', 'v', '↑', '↓']);
                (!in_uptimal).then_some("{")
            }
            ']' | '>' | '⟩' => (!core::mem::take(&mut in_uptimal)).then_some("}"),
            _ => None,
        };
        Some((at..at + typed.len_utf8(), brace?.into()))
    }))
}

const COMPARING_WORDS: [&str; 7] = ["at", "is", "equals", "less", "greater", "below", "above"];

pub(super) fn no_kos(span: Range<usize>) -> Error {
    Error::notation(span, "A formula cannot hold a ko or a Go region.")
}

impl Parser<'_> {
    /// What the operands of the text are called.
    fn operand(&self) -> &'static str {
        if self.operators.is_some() { "value" } else { "position" }
    }

    /// For a token that cannot follow the position just read.
    #[cold]
    pub(super) fn unexpected_after_position(&self) -> Error {
        let (previous, token) = (self.previous(), self.peek());
        let (span, spelling) = (token.span(), self.spelling(token));
        let gap = previous.end as usize..span.start;
        match token.kind {
            Kind::Close(_) => {
                let message = format!("This “{spelling}” is extra: it has nothing to close.");
                Error::notation(span.clone(), message).offer(span, "")
            }
            Kind::Bar(2) if self.operators.is_some() => Error::notation(
                span.clone(),
                "Bars belong in braces. Write “or”, or <> for “confused with”.",
            )
            .offer(span.clone(), "or")
            .offer(span, "<>"),
            Kind::Comma | Kind::Semicolon if self.operators.is_some() => {
                Error::notation(span.clone(), "Only one formula can stand here.")
                    .offer(span, " and")
            }
            Kind::Name if self.operators.is_some() && spelling == "iff" => {
                Error::notation(span, "For “if and only if”, write (A) == (B).")
            }
            Kind::Name if self.operators.is_some() && COMPARING_WORDS.contains(&spelling) => {
                let message = "Compare with a sign: <= for at most, >= for at least, == for equal.";
                let next = self.ahead(1);
                let sign = [("most", "<="), ("least", ">=")]
                    .into_iter()
                    .find(|it| it.0 == self.spelling(next));
                let error = Error::notation(span.clone(), message);
                sign.into_iter()
                    .fold(error, |error, it| error.offer(span.start..next.span().end, it.1))
            }
            _ if self.operators.is_some() && (token.starts_atom() || token.kind == Kind::Not) => {
                let message = "A sign or a word is missing before this, such as *, == or “and”. A claim looks like mean(G) <= 1.";
                ["*", " and ", " == "]
                    .iter()
                    .fold(Error::notation(span, message), |error, it| error.offer(gap.clone(), it))
            }
            Kind::Assign => Error::notation(span, "A definition looks like A = {4|0}; A + A."),
            Kind::Compare(_) => {
                let message = format!("A comparison cannot stand inside brackets. {BRACES_WANTED}");
                Error::notation(span, message).with_fix(to_braces(self.text))
            }
            Kind::Name if self.at_definition() || self.spelling(self.ahead(1)) == "=" => {
                Error::notation(span, "A semicolon must come before this definition.")
                    .offer(gap, "; ")
            }
            Kind::Open(_) | Kind::Underscore if self.at_bracketed_count() => self.bracketed_count(),
            _ if token.starts_atom() => {
                let message = "Two positions stand side by side. To add them, put + between.";
                let mut error = Error::notation(span.clone(), message);
                if spelling.starts_with(['x', 'X']) {
                    error = error.offer(span.start..span.start + 1, "×");
                }
                error = error.offer(gap.clone(), " + ");
                if self.nesting > 0 {
                    error = error.offer(gap.clone(), ", ").offer(gap.clone(), " | ");
                }
                if previous.number().is_some() && token.number().is_none() {
                    error = error.offer(gap, "×");
                }
                error
            }
            _ => Error::notation(span.clone(), format!("“{spelling}” is out of place here."))
                .offer(span, ""),
        }
    }

    /// In `*(3+5)` and `2^{10}` the brackets hold a count, and not a second position.
    fn at_bracketed_count(&self) -> bool {
        let inside = self.unread().iter().take_while(|it| !matches!(it.kind, Kind::Close(_)));
        matches!(self.previous().kind, Kind::Star | Kind::Ups(_))
            && self.peek().gap == Gap::None
            && !inside.into_iter().any(|token| matches!(token.kind, Kind::Bar(_)))
    }

    fn bracketed_count(&self) -> Error {
        let (symbol, start) = (self.spelling(self.previous()), self.peek().span().start);
        let message = format!("Only a plain whole number can follow “{symbol}”, as in {symbol}3.");
        let error = Error::notation(self.peek().span(), message);
        let script = &self.unread()[usize::from(self.peek().kind == Kind::Underscore)..];
        let (count, last) = match script {
            [open, count, close, ..]
                if matches!((&open.kind, &close.kind), (Kind::Open(_), Kind::Close(_))) =>
            {
                (count, close)
            }
            [count, ..] => (count, count),
            [] => return error,
        };
        match count.number() {
            Some(_) => error.offer(start..last.span().end, self.spelling(count)),
            None => error,
        }
    }

    #[cold]
    pub(super) fn missing_position(&self, token: &Token) -> Error {
        let previous = self.previous();
        if self.operators.is_some() && token.compares() && self.spelling(previous) == "=" {
            let span = previous.span().start..token.span().end;
            let error = Error::notation(span.clone(), "Write “implies”, >= or <= here.");
            let meant = if self.spelling(token) == ">" { &["implies", ">="][..] } else { &["<="] };
            return meant.iter().fold(error, |error, it| error.offer(span.clone(), it));
        }
        let comma = [token, previous].into_iter().find(|token| token.kind == Kind::Comma);
        let is_operator = matches!(
            previous.kind,
            Kind::Plus | Kind::Minus | Kind::PlusMinus | Kind::Times | Kind::Colon | Kind::Infix(_)
        ) || (self.operators.is_some()
            && !self.read().is_empty()
            && !matches!(previous.kind, Kind::Comma | Kind::Open(_)));
        let (span, message) = match comma {
            _ if token.ends_option() && is_operator => (
                previous.span(),
                format!("A {} is missing after “{}”.", self.operand(), self.spelling(previous)),
            ),
            Some(comma) if token.ends_option() => {
                (comma.span(), "An option is missing beside this comma.".into())
            }
            _ if token.ends_option() => {
                let place = if self.read().is_empty() && self.operators.is_some() {
                    "before"
                } else {
                    "after"
                };
                return Error::notation(
                    previous.span(),
                    format!("A {} is missing {place} this.", self.operand()),
                );
            }
            _ if matches!(token.kind, Kind::Quoted(..)) => {
                let quoted = self.spelling(token);
                let grid = format!("{}({quoted})", Rules::DEFAULT.description().name);
                let mut inside = quoted.chars();
                let _ = (inside.next(), inside.next_back());
                return Error::notation(token.span(), "Quotes belong only around a grid.")
                    .offer(token.span(), &grid)
                    .offer(token.span(), inside.as_str());
            }
            _ => (
                token.span(),
                format!("“{}” cannot start a {}.", self.spelling(token), self.operand()),
            ),
        };
        Error::notation(span.clone(), message).offer(span, "")
    }

    /// For a grid whose next row stands in quotes of its own, after `rows`.
    #[cold]
    pub(super) fn rows_quoted_apart(&self, rows: &Token) -> Option<Error> {
        let (mut last, mut gaps) = (rows, Vec::new());
        while self.ahead(2 * gaps.len()).kind == Kind::Comma {
            let next = self.ahead(2 * gaps.len() + 1);
            let (&Kind::Quoted(_, closing), &Kind::Quoted(opening, _)) = (&last.kind, &next.kind)
            else {
                break;
            };
            let (start, end) = (last.span().end, next.span().start);
            gaps.push((
                start - usize::from(closing)..end + usize::from(opening),
                String::from("|"),
            ));
            last = next;
        }
        let message = "All the rows go in one pair of quotes, with | between them.";
        Some(Error::notation(gaps.first()?.0.clone(), message).with_fix(Fix::new(gaps)))
    }

    /// For a side of a comparison that has nothing in it.
    #[cold]
    pub(super) fn missing_side(&self, sign: &Token, side: Player) -> Error {
        let (spelling, at) = (self.spelling(sign), sign.span().start);
        for (typed, meant) in [("=>", ">="), ("=<", "<=")] {
            let is_typed = |&start: &usize| self.text.get(start..start + 2) == Some(typed);
            if let Some(start) = [at, at.saturating_sub(1)].into_iter().find(is_typed) {
                let message = format!("This comparison is written “{meant}”.");
                return Error::notation(start..start + 2, message).offer(start..start + 2, meant);
            }
        }
        let message = match side {
            Player::Left if spelling == "<" => BRACES_WANTED.into(),
            _ => format!("A position is missing {} “{spelling}”.", side.pick("before", "after")),
        };
        Error::notation(sign.span(), message).with_fix(to_braces(self.text)).offer(sign.span(), "")
    }

    #[cold]
    pub(super) fn unclosed(&self, open: &Token) -> Error {
        let token = self.peek();
        match token.kind {
            Kind::Close(_) => {
                let (opened, closed) = (self.spelling(open), self.spelling(token));
                let message = format!("“{opened}” was opened, but “{closed}” closes it.");
                let (closer, start) = (self.closer(open), token.span().start);
                let error = Error::notation(token.span(), message).offer(token.span(), closer);
                error.offer(start..start, closer).offer(token.span(), "")
            }
            Kind::End | Kind::Semicolon => {
                let end = self.previous().end as usize;
                let name =
                    if open.kind == Kind::Open(Bracket::Brace) { "brace" } else { "bracket" };
                let error = Error::notation(open.span(), format!("This {name} is never closed."));
                let error = error.offer(end..end, &self.closers());
                match token.kind {
                    Kind::End => error,
                    _ => error.offer(token.span(), "|").offer(token.span(), ","),
                }
            }
            _ => self.unexpected_after_position(),
        }
    }

    fn closer(&self, open: &Token) -> &'static str {
        match (&open.kind, self.spelling(open)) {
            (_, "\\{") => "\\}",
            (Kind::Open(Bracket::Brace), _) => "}",
            _ => ")",
        }
    }

    /// What closes every bracket that is open.
    fn closers(&self) -> String {
        let mut open = Vec::new();
        for token in self.read() {
            match token.kind {
                Kind::Open(_) => open.push(self.closer(token)),
                Kind::Close(_) => drop(open.pop()),
                _ => {}
            }
        }
        open.into_iter().rev().collect()
    }

    /// For `count` options that start at `first` and have no bar among them.
    #[cold]
    pub(super) fn no_bar(&self, count: usize, comma: Option<&Token>, first: &Token) -> Error {
        let span = self.since(first);
        let is_braced = first.kind == Kind::Open(Bracket::Brace);
        if count == 0 && !is_braced {
            let span = if span.is_empty() { first.span() } else { span };
            return match first.kind {
                Kind::Close(_) => self.unexpected_after_position(),
                Kind::Compare(_) => self.missing_side(first, Player::Left),
                _ => Error::notation(span, "A position is missing here."),
            };
        }
        let message = "There is no bar to part Left's options from Right's.";
        let mut error = Error::notation(span.clone(), message);
        if self.nesting > 1 {
            error = error.with_fix(self.without_set_braces());
        }
        let (inside, closer) = (first.end as usize, self.previous().start as usize);
        match comma {
            Some(comma) => error.offer(comma.span(), "|"),
            None if count == 0 => error.offer(inside..closer, "|"),
            None => match self.text[inside..closer].find([':', '/']).map(|at| inside + at) {
                Some(at) if self.text[at..].starts_with(':') => error.offer(at..at + 1, "|"),
                slash => {
                    error = slash.into_iter().fold(error, |error, at| error.offer(at..at + 1, "|"));
                    error.offer(span, &self.text[inside..closer]).offer(closer..closer, "|")
                }
            },
        }
    }

    /// `{{0,*}|{0}}` has each player's options as a set, in braces of their own.
    fn without_set_braces(&self) -> Fix {
        let mut open = Vec::<(Range<usize>, bool)>::new();
        let mut edits = Vec::<Edit>::new();
        for token in self.read().iter().chain(self.unread()) {
            match (&token.kind, open.last_mut()) {
                (Kind::Open(bracket), _) => open.push((token.span(), *bracket == Bracket::Brace)),
                (Kind::Bar(_) | Kind::Colon, Some((_, is_set))) => *is_set = false,
                (Kind::Close(_), _) => {
                    if let Some((start, true)) = open.pop().filter(|_| !open.is_empty()) {
                        edits.extend([start, token.span()].map(|span| (span, String::new())));
                    }
                }
                _ => {}
            }
        }
        edits.sort_unstable_by_key(|edit| edit.0.start);
        Fix::new(edits)
    }
}
