//! Signs, numbers, and the infinitesimals that are written straight after them.

use super::parser::Parser;
use super::token::{Gap, Kind, Token};
use crate::Form;
use crate::position::NodeKind;
use alloc::format;
use math::{Error, Limit, Number};
use theory::Game;
use theory::values::UpStar;

impl<'a> Parser<'a> {
    pub(super) fn signed(&mut self) -> Result<Form, Error> {
        let first = self.peek();
        let atom = match first.kind {
            // As in print, `-1↑` is −1 + ↑: the sign belongs to the number.
            Kind::Minus if self.ahead(1).number().is_some() && !self.at_one_sided_method(2) => {
                self.number()?
            }
            Kind::Plus | Kind::Minus => {
                self.advance();
                return Ok(self.nested(Self::signed)?.negated_if(first.kind == Kind::Minus));
            }
            Kind::PlusMinus => {
                self.advance();
                return self.nested(|parser| parser.plus_minus(first));
            }
            _ => self.atom()?,
        };
        if self.peek().ends_option() { Ok(atom) } else { self.suffixes(first, atom) }
    }

    /// `±G` is `{G | −G}`, and `±{A, B}` is `{A, B | −A, −B}`.
    #[inline(never)]
    fn plus_minus(&mut self, sign: &Token) -> Result<Form, Error> {
        let base = self.pending.len();
        let first = self.peek();
        if matches!(first.kind, Kind::Open(_)) {
            self.advance();
            let contents = self.contents(Some(first))?;
            if contents.has_bar() || self.pending.len() == base {
                let only = self.build(&contents, first, false)?;
                self.pending.push(only);
            }
        } else {
            let only = self.signed()?;
            self.pending.push(only);
        }
        let mut options = self.pending.split_off(base);
        let lefts = options.len();
        options.extend_from_within(..);
        options[lefts..].iter_mut().for_each(|option| *option = option.negated_if(true));
        let syntax = NodeKind::Braces { lefts: lefts as u32 };
        let switch = self.position.add(syntax, &options, self.since(sign))?;
        self.suffixes(sign, switch)
    }

    /// A number token, with its minus sign if it has one.
    #[inline]
    pub(super) fn number(&mut self) -> Result<Form, Error> {
        let first = self.advance();
        let number = match (&first.kind, &self.peek().kind) {
            (Kind::Number(number), _) => number.clone(),
            (Kind::Minus, Kind::Number(number)) => {
                self.advance();
                -number
            }
            _ => return Err(self.missing_position(first)),
        };
        let game = self.store.number(&number);
        self.literal(first, game)
    }

    fn small_literal(&mut self, first: &Token, small: UpStar) -> Result<Form, Error> {
        let game = self.store.values().number_up_star(&Number::ZERO, small);
        self.literal(first, game)
    }

    #[inline]
    fn literal(&mut self, first: &Token, game: Result<Game, Limit>) -> Result<Form, Error> {
        match game {
            Ok(game) => Ok(self.position.form_of(game)),
            Err(limit) => Err(Error::limit(self.since(first), limit)),
        }
    }

    pub(super) fn atom(&mut self) -> Result<Form, Error> {
        let token = self.peek();
        match token.kind {
            Kind::Number(_) => self.number(),
            Kind::Open(_) => {
                self.advance();
                self.nested(|parser| parser.body(Some(token)))
            }
            Kind::Star | Kind::Ups(_) => {
                let small = self.infinitesimal(true)?;
                self.small_literal(token, small)
            }
            Kind::Uptimal(_) | Kind::Integral | Kind::Pair => self.rare_atom(),
            Kind::Tiny | Kind::Miny | Kind::Name => self.named(),
            _ => Err(self.missing_position(token)),
        }
    }

    #[inline(never)]
    fn rare_atom(&mut self) -> Result<Form, Error> {
        let token = self.advance();
        match token.kind {
            Kind::Uptimal(uptimal) => {
                let game = self.store.values().uptimal(uptimal).map_err(Error::from);
                Ok(self.position.form_of(game.map_err(|error| error.at(token.span()))?))
            }
            Kind::Integral => self.nested(|parser| parser.integral(token)),
            _ => self.nested(|parser| parser.latex_game(token)),
        }
    }

    /// `*`, `*n`, `↑` or `↑n`. Only where nothing stands before it may a space precede the n.
    fn infinitesimal(&mut self, stands_alone: bool) -> Result<UpStar, Error> {
        let symbol = self.advance();
        let next = self.peek();
        let is_caret = |token: &Token| self.spelling(token) == "^";
        if symbol.kind == Kind::Ups(1) && !is_caret(symbol) && is_caret(next) {
            let message =
                "A power of ↑ is a plain whole number, as in ↑^2. For any other, write ↑.Pow(x).";
            return Err(Error::notation(next.span(), message));
        }
        let (is_star, widest) = (symbol.kind == Kind::Star, [Gap::None, Gap::Space]);
        let count = match &next.kind {
            Kind::Number(count) if next.gap <= widest[usize::from(stands_alone && is_star)] => {
                self.advance();
                if !count.is_integer() || count.is_negative() {
                    let message =
                        format!("A whole number must follow “{}”.", self.spelling(symbol));
                    let (start, span) = (next.start as usize, next.span());
                    let mut error = Error::notation(span, message);
                    if is_star && !stands_alone {
                        error = error.offer(symbol.span(), "×");
                    }
                    return Err(error.offer(start..start, "+"));
                }
                let limit = if is_star { Limit::Nimber } else { Limit::Ups };
                let count = count.to_i64().and_then(|count| u16::try_from(count).ok());
                count.ok_or_else(|| Error::limit(self.since(symbol), limit))?
            }
            _ => 1,
        };
        Ok(match symbol.kind {
            Kind::Ups(each) => UpStar { ups: each.saturating_mul(count.into()), nimber: 0 },
            _ => UpStar::star(count.into()),
        })
    }

    #[inline(never)]
    fn suffixes(&mut self, first: &Token, mut form: Form) -> Result<Form, Error> {
        while !self.at_times(form) {
            let token = self.peek();
            if token.kind == Kind::Dot && self.ahead(1).kind == Kind::Name {
                form = self.method(first, form)?;
                continue;
            }
            let is_suffix = token.is_infinitesimal() || self.is_tiny(token);
            if !is_suffix || token.gap == Gap::Line {
                break;
            }
            let suffix = if self.is_tiny(token) || matches!(token.kind, Kind::Uptimal(_)) {
                self.atom()?
            } else {
                self.refuse_doubtful_star(form)?;
                let small = self.infinitesimal(false)?;
                self.small_literal(token, small)?
            };
            // Reading must stay quick, and only a number, ups and a nimber add with no search.
            let mut plain = |form| {
                let game = self.position.literal(form)?;
                self.store.values().as_number_up_star(game).map(|_| game)
            };
            form = match (plain(form), plain(suffix)) {
                (Some(a), Some(b)) => {
                    let sum = self.store.sum(a, b);
                    self.literal(first, sum)?
                }
                _ => self.position.add(NodeKind::Sum, &[form, suffix], self.since(first))?,
            };
        }
        Ok(form)
    }

    /// In `2*↑`, `3 * 4` and `G*2`, the star could as well mean "times".
    fn refuse_doubtful_star(&self, left: Form) -> Result<(), Error> {
        let (star, next) = (self.peek(), self.ahead(1));
        if star.kind != Kind::Star || next.gap == Gap::Line {
            return Ok(());
        }
        let after_number = self.position.literal_number(left, self.store).is_some();
        let sum = match next.kind {
            Kind::Number(_) if next.gap == Gap::Space || self.position.literal(left).is_none() => {
                "+*"
            }
            _ if after_number && next.is_infinitesimal() => "*+",
            _ if after_number && self.is_tiny(next) => "*+",
            _ => return Ok(()),
        };
        let between = self.previous().end as usize..next.start as usize;
        let message = "This is ambiguous: the * could be a star, or mean “times”.";
        Err(Error::notation(star.span(), message).offer(between.clone(), "×").offer(between, sum))
    }
}
