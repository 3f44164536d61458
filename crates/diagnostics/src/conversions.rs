//! Makes an [`Error`] of each layer's own error, with the place and the fixes that follow from it.

use crate::call::{CallError, CallFault};
use crate::cause::Cause;
use crate::diagram::DiagramFault;
use crate::engine::{AnalysisError, FormulaError, FunctionError};
use crate::error::Error;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use go::{Region, RegionError};
use math::Limit;
use rules::{Description, GraphError, GraphErrorKind, GridError, GridErrorKind};
use rules::{IllegalPosition, ReadError, Rules, ShorthandError};
use rules::{PatternError, PatternErrorKind, Repetition};
use syntax::{Fault, Fix, Mendable};
use theory::OperationError;

impl From<Limit> for Error {
    #[cold]
    fn from(limit: Limit) -> Self {
        Self::new(Cause::Limit(limit))
    }
}

impl From<syntax::Error> for Error {
    #[cold]
    fn from(mut original: syntax::Error) -> Self {
        let mut error = if let Fault::Limit(limit) = original.fault() {
            Self::from(*limit)
        } else {
            Self::new(Cause::Syntax(original.fault().clone()))
        };
        if let Some(span) = original.span() {
            error = error.at(span);
        }
        error.replace_fixes(original.replace_fixes(Vec::new()));
        error
    }
}

impl From<OperationError> for Error {
    #[cold]
    fn from(error: OperationError) -> Self {
        if let OperationError::Limit(limit) = error {
            return limit.into();
        }
        Self::new(Cause::Operation(error))
    }
}

impl From<IllegalPosition> for Error {
    fn from(error: IllegalPosition) -> Self {
        Self::new(Cause::IllegalPosition(error))
    }
}

impl From<Repetition> for Error {
    fn from(repetition: Repetition) -> Self {
        Self::new(Cause::Repetition(repetition))
    }
}

impl From<PatternError> for Error {
    fn from(PatternError { span, kind }: PatternError) -> Self {
        let mut error = of_diagram(DiagramFault::Pattern(kind)).at(span.clone());
        let (place, texts): (_, &[&str]) = if kind == PatternErrorKind::MissingDirection {
            (span.end..span.end, &[" any", " east"])
        } else if kind == PatternErrorKind::MissingArrow {
            (span.start..span.start, &["-> "])
        } else if kind == PatternErrorKind::MissingPlayer {
            (span.start..span.start, &["both: ", "left: "])
        } else {
            (span, &[])
        };
        for text in texts {
            error = error.with_fix(Fix::one(place.clone(), text));
        }
        error
    }
}

impl From<AnalysisError> for Error {
    fn from(error: AnalysisError) -> Self {
        Self::new(Cause::Analysis(error))
    }
}

impl From<FunctionError> for Error {
    fn from(error: FunctionError) -> Self {
        Self::new(Cause::Function(error))
    }
}

impl From<CallFault> for Error {
    #[cold]
    fn from(fault: CallFault) -> Self {
        Self::new(Cause::Call(CallError { fault, call: None }))
    }
}

impl From<FormulaError> for Error {
    fn from(error: FormulaError) -> Self {
        Self::new(Cause::Formula(error))
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Grid(rules, error) => {
                let fault = DiagramFault::Grid(rules.clone(), error.kind.clone());
                of_grid(fault, error, &rules.description())
            }
            ReadError::Graph(rules, error) => of_graph(&rules, error),
        }
    }
}

impl From<ShorthandError> for Error {
    fn from(error: ShorthandError) -> Self {
        match error {
            ShorthandError::Unknown { rules, span } => {
                of_diagram(DiagramFault::UnknownShorthand(rules)).at(span)
            }
            ShorthandError::TooLarge { rules, span } => {
                Self::from(rules.description().layout.size_limit()).at(span)
            }
        }
    }
}

impl From<RegionError> for Error {
    fn from(error: RegionError) -> Self {
        match error {
            RegionError::Grid(error) => {
                let fault = DiagramFault::GoGrid(error.kind.clone());
                of_grid(fault, error, &Region::DESCRIPTION)
            }
            RegionError::ChainWithoutLiberty { cell, span } => {
                of_diagram(DiagramFault::ChainWithoutLiberty(cell)).at(span)
            }
        }
    }
}

fn of_diagram(fault: DiagramFault) -> Error {
    Error::new(Cause::Diagram(fault))
}

/// A row that is too short gets a fix that pads it.
fn of_grid(fault: DiagramFault, original: GridError, game: &Description) -> Error {
    let GridError { span, kind } = original;
    if kind == GridErrorKind::TooLarge {
        let is_go = matches!(fault, DiagramFault::GoGrid(_));
        return Error::from(if is_go { Limit::GoSide } else { Limit::Grid }).at(span);
    }
    let error = of_diagram(fault).at(span.clone());
    if let GridErrorKind::RaggedRow { length, expected, .. } = kind
        && length < expected
    {
        let blank = char::from(game.padding_symbol());
        let padding: String = core::iter::repeat_n(blank, expected - length).collect();
        return error.with_fix(Fix::one(span.end..span.end, &padding));
    }
    error
}

/// An open bracket gets a fix that closes it, and a symbol in the wrong case gets its capital.
fn of_graph(rules: &Rules, original: GraphError) -> Error {
    let GraphError { span, kind } = original;
    let error = of_diagram(DiagramFault::Graph(rules.clone(), kind.clone())).at(span.clone());
    match kind {
        GraphErrorKind::TooLarge => Error::from(rules.description().layout.size_limit()).at(span),
        GraphErrorKind::DoubtfulGap => {
            error.with_fix(Fix::one(span.clone(), ";")).with_fix(Fix::one(span, ""))
        }
        GraphErrorKind::UnclosedBracket { end } => error.with_fix(Fix::one(end..end, ")")),
        GraphErrorKind::Unexpected { typed, .. } => {
            let capital = typed.to_ascii_uppercase();
            if capital != typed && rules.description().cell_kind(capital).is_some() {
                return error.with_fix(Fix::one(span, &capital.to_string()));
            }
            error
        }
        GraphErrorKind::ChangedSymbol { .. }
        | GraphErrorKind::MissingName
        | GraphErrorKind::BrokenEdgeList => error,
    }
}
