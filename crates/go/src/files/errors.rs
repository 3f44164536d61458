//! Why a text cannot be read as a goban. Spans count bytes; lines and nodes count from 1.

use crate::board::PlayError;
use alloc::string::String;
use core::ops::Range;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadError {
    Diagram(DiagramError),
    Sgf(SgfError),
}

impl ReadError {
    /// A fault in SGF has no bytes, since the error names its line or its node.
    pub fn span(&self) -> Range<usize> {
        match self {
            Self::Diagram(error) => error.span(),
            Self::Sgf(_) => 0..0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiagramError {
    NoRows { span: Range<usize> },
    Line { span: Range<usize>, number: usize, fault: LineFault },
    IllegalMove { span: Range<usize>, error: PlayError },
}

impl DiagramError {
    pub fn span(&self) -> Range<usize> {
        let (Self::NoRows { span } | Self::Line { span, .. } | Self::IllegalMove { span, .. }) =
            self;
        span.clone()
    }
}

/// What is wrong with one line of a diagram.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineFault {
    SecondDiagram,
    EdgeInTheMiddle,
    Size {
        rows: usize,
        columns: usize,
    },
    UnknownSymbol(char),
    RepeatedDigit(char),
    /// It has another number of points than the first row, which is on the line `first_line`.
    Ragged {
        points: usize,
        first_line: usize,
        first_points: usize,
    },
    /// An `x` or an `o` labels an empty point, but seems to be meant as a stone.
    SmallLetterAsStone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SgfError {
    NoGameTree,
    TooLarge {
        most_bytes: usize,
        most_nodes_in_a_line: usize,
    },
    CutShort {
        last_line: usize,
    },
    Syntax(SgfSyntaxFault),
    NotGo,
    SeveralGames(usize),
    Size {
        rows: usize,
        columns: usize,
    },
    /// A node of the main line is at fault.
    Node {
        number: usize,
        fault: NodeFault,
    },
    IllegalMove(PlayError),
}

/// What the parser of SGF refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SgfSyntaxFault {
    UnexpectedIdentifier,
    UnfinishedIdentifier,
    InvalidIdentifier,
    UnexpectedTreeStart,
    UnexpectedTreeEnd,
    UnexpectedProperty,
    UnexpectedGameType,
    InvalidGameType,
    NoGameTrees,
}

/// What is wrong with one node of an SGF file. A property is named by its identifier, such as `AB`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NodeFault {
    UnreadableValue { property: String },
    PropertyInSmallLetters,
    PointOffTheGoban { property: String, rows: usize, columns: usize },
}
