//! Text to [`Formulas`]. The parser makes a position of it, which is then checked and translated.

mod grammar;

use super::parser::Parser;
use super::token::{Kind, Token};
use super::{lexer, repair, template};
use crate::formula::{Formula, FormulaKind, Formulas, Operator, Value};
use crate::position::NodeKind;
use crate::{Form, Position, Store};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::{Error, Map, limit};
use theory::{Comparator, Relation};

/// What a text must hold.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Claim,
    Formula,
    List,
}

impl Formulas {
    /// Reads a formula that is true or false.
    pub fn read_claim(&mut self, text: &str, store: &mut Store) -> Result<Formula, Error> {
        Ok(self.vetted(text, Wanted::Claim, store)?[0].1)
    }

    /// Reads one formula of either kind.
    pub fn read(&mut self, text: &str, store: &mut Store) -> Result<Formula, Error> {
        Ok(self.vetted(text, Wanted::Formula, store)?[0].1)
    }

    /// Reads formulas that are parted by commas or semicolons, each with its name or else its text.
    /// A name, as in `gap = a - b`, can be used in all that is read after it.
    pub fn read_list(
        &mut self,
        text: &str,
        store: &mut Store,
    ) -> Result<Vec<(String, Formula)>, Error> {
        self.vetted(text, Wanted::List, store)
    }

    /// Lets `name` stand for `formula`, unless it has a meaning already.
    pub fn define(&mut self, name: &str, formula: Formula) {
        self.names.push((name.into(), formula));
    }

    fn vetted(
        &mut self,
        text: &str,
        wanted: Wanted,
        store: &mut Store,
    ) -> Result<Vec<(String, Formula)>, Error> {
        let known = self.names.len();
        self.read_all(text, wanted, store).map_err(|error| {
            self.names.truncate(known);
            let trial =
                |fixed: &str| self.clone().read_all(fixed, wanted, &mut Store::new()).map(drop);
            repair::vetted(error, text, &trial)
        })
    }

    fn tokens(&self, text: &str) -> Result<Vec<Token>, Error> {
        let declared = Vec::from_iter(self.names.iter().map(|it| it.0.as_str()));
        let mut tokens = template::downs_as_names(text, lexer::formula_tokens(text)?, &declared);
        if let Some(extra) = tokens.get(limit::FORMULA_SYMBOLS + 1) {
            let message = format!("This is past the limit of {} symbols.", limit::FORMULA_SYMBOLS);
            return Err(Error::notation(
                tokens[limit::FORMULA_SYMBOLS].span().start..extra.span().end,
                message,
            ));
        }
        for sign in tokens.iter_mut().filter(|it| it.kind == Kind::Assign) {
            sign.kind = Kind::Compare(Comparator::Is(Relation::Equal));
        }
        grammar::mark_products(text, &mut tokens)?;
        Ok(tokens)
    }

    fn read_all(
        &mut self,
        text: &str,
        wanted: Wanted,
        store: &mut Store,
    ) -> Result<Vec<(String, Formula)>, Error> {
        let (tokens, mut all) = (self.tokens(text)?, Vec::new());
        let mut parser = Parser::new(text, &tokens, store);
        parser.operators = Some(Vec::new());
        loop {
            let (name, sign) = (parser.peek(), parser.ahead(1));
            let is_defined =
                wanted == Wanted::List && name.kind == Kind::Name && parser.spelling(sign) == "=";
            let name = is_defined.then(|| (parser.advance().span(), parser.advance()).0);
            let (first, form) = (parser.peek(), parser.logic(0)?);
            let span = parser.since(first);
            let is_parted = matches!(parser.peek().kind, Kind::Comma | Kind::Semicolon);
            let is_last = parser.ahead(usize::from(is_parted)).kind == Kind::End;
            if !is_last && (!is_parted || wanted != Wanted::List) {
                return Err(parser.unexpected_after_position());
            }
            let (position, operators) =
                (&parser.position, parser.operators.as_deref().unwrap_or_default());
            let mut translation =
                Translation { formulas: self, position, operators, done: Map::default() };
            let formula =
                translation.of(form, (wanted == Wanted::Claim).then_some(true), span.clone())?;
            if let Some(span) = name.clone() {
                if self.named(&text[span.clone()]).is_some() {
                    let message = "This name has a meaning already. To compare with it, write ==.";
                    return Err(Error::notation(span, message).offer(sign.span(), "=="));
                }
                self.define(&text[span], formula);
            }
            all.push((text[name.unwrap_or(span)].into(), formula));
            if is_last {
                return Ok(all);
            }
            parser.advance();
        }
    }
}

struct Translation<'a> {
    formulas: &'a mut Formulas,
    position: &'a Position,
    operators: &'a [(Form, Operator)],
    /// `±G` and `a < b < c` use a form twice.
    done: Map<Form, Formula>,
}

impl Translation<'_> {
    /// `form` must be a claim or not, if that is given. A literal has no place but `around` it.
    fn of(
        &mut self,
        form: Form,
        must_be_claim: Option<bool>,
        around: Range<usize>,
    ) -> Result<Formula, Error> {
        let span = Some(self.position.span(form)).filter(|it| !it.is_empty()).unwrap_or(around);
        let formula = match self.done.get(&form) {
            Some(&known) => known,
            None => self.translated(form, &span)?,
        };
        self.done.insert(form, formula);
        match (must_be_claim, self.is_claim(formula)) {
            (Some(true), false) => Err(Error::notation(
                span,
                "This is a value, where a claim is wanted. Compare it with something, as in T > 0.",
            )),
            (Some(false), true) => Err(Error::notation(
                span,
                "This is true or false, where a value is wanted. To count it, write if(…, 1, 0).",
            )),
            _ => Ok(formula),
        }
    }

    fn is_claim(&self, formula: Formula) -> bool {
        self.formulas.nodes[formula.0].is_claim
    }

    fn translated(&mut self, form: Form, span: &Range<usize>) -> Result<Formula, Error> {
        if form.is_negated() {
            let operand = self.of(form.negated_if(true), Some(false), span.clone())?;
            return Ok(self.formulas.add(FormulaKind::Negative, [operand].into(), false));
        }
        let operator = self.operators.iter().find(|it| it.0 == form).map(|it| it.1);
        let step = match self.position.kind(form) {
            NodeKind::Name => return self.named(span.clone()),
            NodeKind::Value(game) => FormulaKind::Constant(Value::Game(*game)),
            NodeKind::Braces { lefts } => FormulaKind::Braces { lefts: *lefts as usize },
            NodeKind::Sum => operator.map_or(FormulaKind::Sum, FormulaKind::Operator),
            NodeKind::Call(operation) => FormulaKind::Call(*operation),
            NodeKind::Diagram(diagram) => {
                diagram.check().map_err(|illegal| Error::from(illegal).at(span.clone()))?;
                FormulaKind::Diagram(diagram.clone())
            }
            NodeKind::Multiple(_) | NodeKind::Go(_) => {
                return Err(super::slips::no_kos(span.clone()));
            }
        };
        let (mut operands, mut kind_of_rest) = (Vec::new(), None);
        for (place, child) in self.position.children(form).enumerate() {
            let own = operator.map_or(Some(false), |it| it.takes_claim(place));
            let operand = self.of(child, own.or(kind_of_rest), span.clone())?;
            kind_of_rest = own.is_none().then(|| self.is_claim(operand));
            operands.push(operand);
        }
        let is_claim = operator.is_some_and(|it| it.gives_claim(kind_of_rest == Some(true)));
        Ok(self.formulas.add(step, operands, is_claim))
    }

    fn named(&self, span: Range<usize>) -> Result<Formula, Error> {
        let name = &self.position.source()[span.clone()];
        self.formulas.named(name).ok_or_else(|| {
            let names = Vec::from_iter(self.formulas.names.iter().map(|it| it.0.as_str()));
            let message = format!("The name “{name}” is unknown. There are {}.", names.join(", "));
            let start = |it: &str| it.chars().take(4).collect::<String>().to_ascii_lowercase();
            let likely = names.iter().filter(|it| start(it) == start(name));
            let error = likely.fold(Error::notation(span.clone(), message), |error, it| {
                error.offer(span.clone(), it)
            });
            error.offer(span.end..span.end, "(G)")
        })
    }
}
