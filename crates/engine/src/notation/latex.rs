//! The LaTeX that papers write positions in.

use super::characters::digit;
use super::lexer::Lexer;
use super::token::{Bracket, Gap, Kind};
use alloc::format;
use math::{Error, Number};
use theory::{Comparator, Relation};

const FRACTIONS: [&str; 6] = ["\\frac", "\\tfrac", "\\dfrac", "\\sfrac", "\\nicefrac", "\\cfrac"];

fn symbol(command: &str) -> Option<Kind> {
    Some(match command {
        "{" | "lbrace" => Kind::Open(Bracket::Brace),
        "}" | "rbrace" => Kind::Close(Bracket::Brace),
        "mid" | "vert" => Kind::Bar(1),
        "|" | "Vert" | "parallel" => Kind::Bar(2),
        "pm" => Kind::PlusMinus,
        "ast" | "star" | "cgstar" => Kind::Star,
        "uparrow" | "cgup" => Kind::Ups(1),
        "downarrow" | "cgdown" => Kind::Ups(-1),
        "Uparrow" | "cgdoubleup" => Kind::Ups(2),
        "Downarrow" | "cgdoubledown" => Kind::Ups(-2),
        "cdot" | "times" => Kind::Times,
        "emptyset" | "varnothing" => Kind::Empty,
        "coloneqq" => Kind::Assign,
        "int" => Kind::Integral,
        "game" => Kind::Pair,
        "gt" => Kind::Compare(Comparator::Is(Relation::Greater)),
        "lt" => Kind::Compare(Comparator::Is(Relation::Less)),
        "equiv" => Kind::Compare(Comparator::Is(Relation::Equal)),
        "ngtrless" | "cgfuzzy" => Kind::Compare(Comparator::Is(Relation::Confused)),
        "ge" | "geq" | "geqq" | "geqslant" => Kind::Compare(Comparator::AtLeast),
        "le" | "leq" | "leqq" | "leqslant" => Kind::Compare(Comparator::AtMost),
        "ne" | "neq" => Kind::Compare(Comparator::Unequal),
        "rhd" | "nleq" | "cggfuz" => Kind::Compare(Comparator::GreaterOrConfused),
        "lhd" | "ngeq" | "cglfuz" => Kind::Compare(Comparator::LessOrConfused),
        _ => return None,
    })
}

/// Commands that change only the look of what follows.
fn is_decoration(command: &str) -> bool {
    let sized = command.trim_end_matches(['l', 'r', 'm']);
    matches!(sized, "big" | "Big" | "bigg" | "Bigg")
        || matches!(command, "left" | "right" | "middle" | "limits" | "displaystyle" | "textstyle")
        || matches!(command, "mathord" | "mathrel" | "mathbin" | "!" | "(" | ")" | "[" | "]")
}

impl<'a> Lexer<'a> {
    fn command_name(&mut self) -> &'a str {
        let start = self.at;
        let letters = self.skip_while(|next| next.is_ascii_alphabetic());
        if letters.is_empty() {
            self.next();
            return &self.text[start..self.at];
        }
        self.skip_spaces();
        letters
    }

    /// The command after a backslash. Spacing and sizing give `None`.
    pub(super) fn latex_command(&mut self, start: usize) -> Result<Option<Kind>, Error> {
        let (after_backslash, command) = (self.at, self.command_name());
        let span = start..after_backslash + command.len();
        match command {
            "," | ";" | ":" | " " | "\\" | "quad" | "qquad" => Ok(self.space(Gap::Space)),
            "text" | "mathrm" | "operatorname" | "mathit" | "mathbf" if self.eat('{') => {
                let name = self.at;
                self.skip_while(|next| next.is_ascii_alphanumeric());
                let (end, gap) = (self.at, core::mem::replace(&mut self.gap, Gap::None));
                if end == name || !self.eat('}') {
                    return Err(Error::notation(span, "Only a name can go inside this command."));
                }
                let (kind, start, end) = (Kind::Name, name as u32, end as u32);
                self.tokens.push(super::token::Token { kind, start, end, gap });
                Ok(None)
            }
            _ if is_decoration(command) => Ok(None),
            _ => symbol(command).map(Some).ok_or_else(|| {
                let message = format!("The LaTeX command \\{command} is not part of the notation.");
                Error::notation(span, message)
            }),
        }
    }

    /// After an opening brace: one symbol that LaTeX wraps to set its spacing, as in `1{\ast}`.
    pub(super) fn wrapped_symbol(&mut self) -> Option<Kind> {
        let start = self.at;
        let kind = match self.next() {
            Some('*') => Some(Kind::Star),
            Some('-') => Some(Kind::Minus),
            Some('\\') => symbol(self.command_name()),
            _ => None,
        };
        // `±{*}` is a set of options, and `{\mid}` is the game 0.
        let is_set = self.tokens.last().is_some_and(|token| token.kind == Kind::PlusMinus);
        let wraps = |kind: &Kind| matches!(kind, Kind::Star | Kind::Ups(_) | Kind::Minus);
        let kind = kind.filter(|kind| !is_set && wraps(kind) && self.eat('}'));
        if kind.is_none() {
            self.at = start;
        }
        kind
    }

    pub(super) fn latex_fraction(&mut self) -> Result<Option<Number>, Error> {
        let start = self.at;
        if !FRACTIONS.iter().any(|command| self.eat_text(command)) {
            return Ok(None);
        }
        let (Some(top), Some(bottom)) = (self.latex_argument()?, self.latex_argument()?) else {
            let message = "A LaTeX fraction needs two numbers, as in \\frac{1}{2}.";
            return Err(Error::notation(start..self.at, message));
        };
        self.fraction(start, &top, &bottom).map(Some)
    }

    fn latex_argument(&mut self) -> Result<Option<Number>, Error> {
        self.skip_spaces();
        if !self.eat('{') {
            return Ok(self.next().and_then(digit).map(|digit| i64::from(digit).into()));
        }
        self.skip_spaces();
        let is_negative = self.eat('-');
        let size = self.decimal()?;
        self.skip_spaces();
        Ok(size.filter(|_| self.eat('}')).map(|size| if is_negative { -size } else { size }))
    }
}
