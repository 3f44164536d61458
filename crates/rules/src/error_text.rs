//! The words of this crate's errors, and the fixes that go with them.

use crate::description::{Description, Layout};
use crate::geometry::cell::{cell_name, column_name};
use crate::read::ReadError;
use crate::ruleset::IllegalPosition;
use crate::shorthand::ShorthandError;
use crate::text::read_graph::{GraphError, GraphErrorKind};
use crate::text::read_grid::{GridError, GridErrorKind};
use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;
use math::{Error, Limit};

impl GridError {
    /// The error in words, for the `game` that the grid was read under.
    pub fn worded(&self, game: &Description) -> Error {
        let span = self.span.clone();
        let is_strip = game.layout == Layout::Strip;
        match self.kind {
            GridErrorKind::UnknownSymbol { typed, cell: (row, column) } => {
                let place = if is_strip {
                    format!("Square {}", column_name(column))
                } else {
                    format!("Row {}", row + 1)
                };
                Error::notation(span, format!("{place} has “{typed}”. Write {}.", game.legend()))
            }
            GridErrorKind::TooLarge => Error::limit(span, Limit::Grid),
            GridErrorKind::SecondRowInStrip => {
                Error::notation(span, "A strip has one row. Add a second strip with +.")
            }
            GridErrorKind::RaggedRow { row, length, expected } => {
                let number = row + 1;
                let cells = if length == 1 { "cell" } else { "cells" };
                let message =
                    format!("Row {number} has {length} {cells}, but row 1 has {expected}.");
                let error = Error::notation(span.clone(), message);
                if length > expected {
                    return error;
                }
                let blank = char::from(game.padding_symbol());
                let padding: String = core::iter::repeat_n(blank, expected - length).collect();
                error.offer(span.end..span.end, &padding)
            }
            GridErrorKind::NoCells => {
                let layout = game.layout.name();
                let rows = if is_strip { "one" } else { "rows" };
                let sample = game.sample;
                let message = format!("The {layout} has no cells. Write {rows} such as {sample}");
                Error::notation(span, message)
            }
        }
    }
}

impl GraphError {
    fn worded(&self, game: &Description) -> Error {
        let span = self.span.clone();
        match self.kind {
            GraphErrorKind::UnclosedBracket { end } => {
                Error::notation(span, "This ( is never closed.").offer(end..end, ")")
            }
            GraphErrorKind::Unexpected { typed, vertex, follows_bracket } => {
                let name = column_name(vertex);
                let advice = advice_on_unexpected(typed, follows_bracket, game);
                let message = format!("The graph has “{typed}” at vertex {name}. {advice}");
                let error = Error::notation(span.clone(), message);
                let capital = typed.to_ascii_uppercase();
                if capital != typed && game.cell_kind(capital).is_some() {
                    return error.offer(span, &capital.to_string());
                }
                error
            }
            GraphErrorKind::ChangedSymbol { ref name, first_symbol } => Error::notation(
                span,
                format!("The vertex “{name}” was {first_symbol} before, and must repeat that."),
            ),
            GraphErrorKind::MissingName => {
                Error::notation(span, "After : comes a name: one character, or several in { }.")
            }
            GraphErrorKind::TooManyVertices => Error::limit(span, Limit::Vertices),
        }
    }
}

fn advice_on_unexpected(typed: char, follows_bracket: bool, game: &Description) -> String {
    if typed == ')' {
        "No ( is open.".into()
    } else if follows_bracket {
        "After ) comes ; or another ).".into()
    } else if game.cell_kind(typed).is_some() {
        "Join two vertices by -, or part them by ;.".into()
    } else if typed.is_alphanumeric() && game.cell_kind(typed.to_ascii_uppercase()).is_none() {
        format!("Write {}. A name follows a colon, so a triangle is :a-:b-:c-:a.", game.legend())
    } else {
        format!("Write {}, and - for an edge.", game.legend())
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Grid(rules, error) => error.worded(rules.description()),
            ReadError::Graph(rules, error) => error.worded(rules.description()),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(self.clone()).fmt(formatter)
    }
}

impl From<ShorthandError> for Error {
    fn from(error: ShorthandError) -> Self {
        match error {
            ShorthandError::Unknown { rules, span } => {
                let Description { name, layout, .. } = rules.description();
                let usage = match layout {
                    Layout::Grid => "Grid.Empty(rows, columns)",
                    Layout::Strip => "Strip.Empty(length)",
                    Layout::Graph => {
                        "Graph.Path(n), Graph.Cycle(n), Graph.Star(n) or Graph.Clique(n)"
                    }
                };
                let message =
                    format!("{name} takes text in quotes, or {usage}, with sizes from 1 up.");
                Self::notation(span, message)
            }
            ShorthandError::TooLarge { rules, span } => match rules.description().layout {
                Layout::Grid | Layout::Strip => Self::limit(span, Limit::Grid),
                Layout::Graph => Self::limit(span, Limit::Vertices),
            },
        }
    }
}

impl fmt::Display for ShorthandError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(self.clone()).fmt(formatter)
    }
}

impl fmt::Display for IllegalPosition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GroupWithoutLiberty(cell) => write!(
                formatter,
                "The position is illegal at {}: the group there has no empty cell beside it.",
                cell_name(cell)
            ),
        }
    }
}

impl From<IllegalPosition> for Error {
    fn from(error: IllegalPosition) -> Self {
        Self::domain(error.to_string())
    }
}
