//! The errors for a token that is out of place or missing, with the fixes to try.

use super::cursor::Parser;
use crate::brackets::to_braces;
use crate::error::{Error, Fault, Operand};
use crate::games::example_ruleset;
use crate::names::misspelt;
use crate::operation::Operation;
use crate::spelling::closest_spelling;
use crate::token::{Gap, Kind, Token};
use alloc::format;
use math::Player;

const JOINING_WORDS: [&str; 3] = ["and", "or", "implies"];
const COMPARING_WORDS: [&str; 7] = ["at", "is", "equals", "less", "greater", "below", "above"];

impl Parser<'_, '_> {
    fn operand(&self) -> Operand {
        if self.is_formula() { Operand::Value } else { Operand::Position }
    }

    /// For a next token that cannot follow the position just read.
    #[cold]
    pub(super) fn unexpected_after_position(&self) -> Error {
        if self.is_formula()
            && let Some(error) = self.unexpected_in_formula()
        {
            return error;
        }
        if let Some(error) = self.diagram_without_brackets() {
            return error;
        }
        let token = self.peek();
        let span = token.span();
        let typed = self.spelling(token).into();
        match token.kind {
            Kind::Close(_) => Fault::ExtraCloser(typed).at(span.clone()).offer(span, ""),
            Kind::Assign if self.previous().is_in_function => Fault::CaseApart.at(span),
            Kind::Assign => Fault::StrayDefinition.at(span),
            Kind::Compare(_) => {
                Fault::ComparisonInBrackets.at(span).with_fix(to_braces(self.tree.text()))
            }
            Kind::Name if self.at_definition() || self.spelling(self.ahead(1)) == "=" => {
                Fault::MissingSemicolon.at(span).offer(self.previous().gap_to(token), "; ")
            }
            Kind::Open(_) | Kind::Underscore if self.at_bracketed_count() => self.bracketed_count(),
            Kind::Name if let Some(method) = self.misspelt_infix() => {
                misspelt(self.spelling(token), method, span)
            }
            _ if token.starts_atom() => self.stray_words().unwrap_or_else(|| self.side_by_side()),
            _ => Fault::OutOfPlace(typed).at(span.clone()).offer(span, ""),
        }
    }

    fn unexpected_in_formula(&self) -> Option<Error> {
        let token = self.peek();
        let span = token.span();
        Some(match token.kind {
            Kind::Bar(2) => Fault::BarsInFormula.at(span.clone()).offer_each(span, &["or", "<>"]),
            Kind::Comma | Kind::Semicolon => {
                Fault::SecondFormula.at(span.clone()).offer(span, " and")
            }
            Kind::Name
                if self.is_in_function && matches!(self.spelling(token), "else" | "then") =>
            {
                Fault::CaseApart.at(span)
            }
            Kind::Name if self.is_in_function && self.spelling(token) == "to" => {
                Fault::BadLoop.at(span.clone()).offer(span, "..")
            }
            Kind::In => Fault::BadLoop.at(span),
            Kind::Name if self.spelling(token) == "iff" => Fault::IfAndOnlyIf.at(span),
            Kind::Name if COMPARING_WORDS.contains(&self.spelling(token)) => {
                let error = Fault::ComparisonInWords.at(span);
                let next = self.ahead(1);
                match self.spelling(next) {
                    "most" => error.offer(token.through(next), "<="),
                    "least" => error.offer(token.through(next), ">="),
                    _ => error,
                }
            }
            Kind::Name
                if let Some(word) = closest_spelling(self.spelling(token), JOINING_WORDS) =>
            {
                misspelt(self.spelling(token), word, span)
            }
            _ if token.starts_atom() && self.is_in_function => {
                let gap = self.previous().gap_to(token);
                let signs = if gap.is_empty() { ["*", ", "] } else { [", ", " + "] };
                Fault::MissingSign.at(span).offer_each(gap, &signs)
            }
            _ if token.starts_atom() || token.kind == Kind::Not => {
                let gap = self.previous().gap_to(token);
                Fault::MissingOperator.at(span).offer_each(gap, &["*", " and ", " == "])
            }
            _ => return None,
        })
    }

    /// The method that the `Col` of `G Col 1` is meant for.
    fn misspelt_infix(&self) -> Option<&'static str> {
        let typed = self.spelling(self.peek());
        let operand = self.ahead(1);
        let has_operand = operand.gap == Gap::Space && (operand.starts_atom() || operand.is_sign());
        let method = closest_spelling(typed, Operation::spellings())?;
        let is_infix = Operation::named(method)?.arity() == 2;
        (has_operand && is_infix && !method.eq_ignore_ascii_case(typed)).then_some(method)
    }

    fn side_by_side(&self) -> Error {
        let token = self.peek();
        let start = token.span().start;
        let gap = self.previous().gap_to(token);
        let mut error = Fault::PositionsSideBySide.at(token.span());
        if self.spelling(token).starts_with(['x', 'X']) {
            error = error.offer(start..start + 1, "×");
        }
        error = error.offer(gap.clone(), " + ");
        if self.nesting > 0 {
            error = error.offer_each(gap.clone(), &[", ", " | "]);
        }
        if self.previous().is_number() && !token.is_number() {
            error = error.offer(gap, "×");
        }
        error
    }

    /// In `*(3+5)` and `2^{10}` the brackets hold a count, and not a second position.
    fn at_bracketed_count(&self) -> bool {
        let mut inside = self.tokens().list[self.at..].iter().take_while(|token| !token.closes());
        self.previous().takes_count()
            && self.peek().gap == Gap::None
            && !inside.any(|token| token.is_bar())
    }

    fn bracketed_count(&self) -> Error {
        let start = self.peek();
        let fault = Fault::CountInBrackets(self.spelling(self.previous()).into());
        let error = fault.at(start.span());
        let script = self.at + usize::from(start.kind == Kind::Underscore);
        match self.tokens().list[script..] {
            [open, count, close, ..] if open.opens() && count.is_number() && close.closes() => {
                error.offer(start.through(close), self.spelling(count))
            }
            [count, ..] if count.is_number() => {
                error.offer(start.through(count), self.spelling(count))
            }
            _ => error,
        }
    }

    /// For a next token that cannot start a position.
    #[cold]
    pub(super) fn missing_position(&self) -> Error {
        let token = self.peek();
        let previous = self.previous();
        if self.is_formula() && token.compares() && self.spelling(previous) == "=" {
            let span = previous.through(token);
            let meant: &[&str] =
                if self.spelling(token) == ">" { &["implies", ">="] } else { &["<="] };
            return Fault::ReversedComparisonInFormula.at(span.clone()).offer_each(span, meant);
        }
        if token.ends_option() {
            return self.missing_before_end();
        }
        let typed = self.spelling(token);
        if let Kind::Quoted { opening, closing } = token.kind {
            let diagram = format!("{}({typed})", example_ruleset(self.games));
            let inside = &typed[usize::from(opening)..typed.len() - usize::from(closing)];
            let error = Fault::StrayQuotation.at(token.span());
            return error.offer_each(token.span(), &[&diagram, inside]);
        }
        let fault = Fault::CannotStart { operand: self.operand(), typed: typed.into() };
        fault.at(token.span()).offer(token.span(), "")
    }

    /// For an option that ends where an operand should start.
    fn missing_before_end(&self) -> Error {
        let previous = self.previous();
        let operand = self.operand();
        if self.follows_operator() {
            let fault =
                Fault::MissingAfterOperator { operand, typed: self.spelling(previous).into() };
            return fault.at(previous.span()).offer(previous.span(), "");
        }
        if let Some(comma) = [self.peek(), previous].iter().find(|token| token.kind == Kind::Comma)
        {
            return Fault::MissingOption.at(comma.span()).offer(comma.span(), "");
        }
        if self.is_formula() && self.at == 0 {
            Fault::MissingValueBefore.at(previous.span())
        } else {
            Fault::MissingAfter(operand).at(previous.span())
        }
    }

    fn follows_operator(&self) -> bool {
        use Kind::{Colon, Comma, Infix, Minus, Open, Plus, PlusMinus, Times};
        match self.previous().kind {
            Plus | Minus | PlusMinus | Times | Colon | Infix(_) => true,
            Comma | Open(_) => false,
            _ => self.is_formula() && self.at > 0,
        }
    }

    /// For a `side` of the comparison at `sign` that has nothing in it.
    #[cold]
    pub(super) fn missing_side(&self, sign: Token, side: Player) -> Error {
        let text = self.tree.text();
        let at = sign.span().start;
        for (reversed, meant) in [("=>", ">="), ("=<", "<=")] {
            for start in [at, at.saturating_sub(1)] {
                let span = start..start + reversed.len();
                if text.get(span.clone()) == Some(reversed) {
                    let fault = Fault::ReversedComparison(meant.into());
                    return fault.at(span.clone()).offer(span, meant);
                }
            }
        }
        let fault = match (side, self.spelling(sign)) {
            (Player::Left, "<") => Fault::BracesWanted,
            (Player::Left, typed) => Fault::MissingSideBefore(typed.into()),
            (Player::Right, typed) => Fault::MissingSideAfter(typed.into()),
        };
        let error = fault.at(sign.span()).with_fix(to_braces(text));
        if self.is_needed(sign) { error } else { error.offer(sign.span(), "") }
    }

    /// Whether `sign` has positions on both sides, with no other sign of comparison between them.
    /// Without it they would be added.
    fn is_needed(&self, sign: Token) -> bool {
        let list = &self.tokens().list;
        let place = list.partition_point(|token| token.start < sign.start);
        let tells = |token: &&Token| {
            token.starts_atom() || token.compares() || token.kind == Kind::Semicolon
        };
        let before = list[..place].iter().rfind(tells);
        let after = list[place + 1..].iter().find(tells);
        [before, after].iter().all(|nearest| nearest.is_some_and(|token| token.starts_atom()))
    }
}
