//! The words for the errors of this crate.

use crate::board::{GobanTextError, IllegalMove, PlayError};
use crate::files::{DiagramError, LineFault, NodeFault, ReadError, SgfError, SgfSyntaxFault};
use crate::regions::{Region, RegionError};
use alloc::format;
use alloc::string::ToString;
use core::fmt::{self, Display, Formatter};
use math::{Error, Player};

fn colour(player: Player) -> &'static str {
    player.pick("Black", "White")
}

/// It completes "The move is illegal: …".
impl Display for IllegalMove {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Occupied => "there is a stone there already",
            Self::Suicide => "the stone would have no liberty",
            Self::Retake => "it takes the ko straight back",
            Self::Outside => "the point is not in play",
        })
    }
}

impl Display for PlayError {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::RecordedMove { number, player, point, cause } => {
                let colour = colour(*player);
                write!(formatter, "Move {number}, {colour} at {point}, is illegal: {cause}.")
            }
            Self::TriedMove { player, point, cause } => {
                write!(formatter, "{} cannot play {point}: {cause}.", colour(*player))
            }
            Self::ChainWithoutLiberty { point } => write!(
                formatter,
                "The chain at {point} has no liberty. Take it off, or give it one."
            ),
        }
    }
}

impl Display for GobanTextError {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("This is not the text of a Go board.")
    }
}

impl Display for ReadError {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Diagram(error) => error.fmt(formatter),
            Self::Sgf(error) => error.fmt(formatter),
        }
    }
}

impl Display for DiagramError {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoRows { .. } => {
                formatter.write_str("This has no rows of a diagram. Each starts with $$.")
            }
            Self::Line { number, fault, .. } => write!(formatter, "Line {number} {fault}"),
            Self::IllegalMove { error, .. } => error.fmt(formatter),
        }
    }
}

/// It completes "Line 3 …".
impl Display for LineFault {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::SecondDiagram => {
                formatter.write_str("starts a second diagram. Give one at a time.")
            }
            Self::EdgeInTheMiddle => formatter.write_str("is an edge in the middle of the board."),
            Self::Size { rows, columns } => {
                write!(formatter, "starts a board of {columns}×{rows}. A side has 1 to 19 points.")
            }
            Self::UnknownSymbol(symbol) => write!(
                formatter,
                "has “{symbol}”. Write X for Black, O for White and . for an empty point."
            ),
            Self::RepeatedDigit(digit) => write!(formatter, "has a second move {digit}."),
            Self::Ragged { points, first_line, first_points } => {
                write!(formatter, "has {points} points, but line {first_line} has {first_points}.")
            }
            Self::SmallLetterAsStone => formatter
                .write_str("has a small x or o, which labels an empty point. Stones are X and O."),
        }
    }
}

impl Display for SgfError {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGameTree => formatter.write_str(
                "This is neither SGF, which starts with (;, nor a diagram, whose lines start with $$.",
            ),
            Self::TooLarge { most_bytes, most_nodes_in_a_line } => write!(
                formatter,
                "This is past the limit of {most_bytes} bytes, or of {most_nodes_in_a_line} moves in \
                 one line."
            ),
            Self::CutShort { last_line } => write!(
                formatter,
                "The file is cut short: it ends on line {last_line}, inside a game."
            ),
            Self::Syntax(fault) => write!(formatter, "The file is not well-formed SGF: {fault}."),
            Self::NotGo => formatter.write_str(
                "This is a record of another game: its first node has a GM that is not 1.",
            ),
            Self::SeveralGames(count) => write!(
                formatter,
                "The file holds {count} games. Save the one that you want on its own."
            ),
            Self::Size { rows, columns } => write!(
                formatter,
                "The first node gives a board of {columns}×{rows}. A side has 1 to 19 points."
            ),
            Self::Node { number, fault } => {
                write!(formatter, "Node {number} of the main line {fault}")
            }
            Self::IllegalMove(error) => error.fmt(formatter),
        }
    }
}

impl Display for SgfSyntaxFault {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::UnexpectedIdentifier => "error tokenizing: unexpected property identifier value",
            Self::UnfinishedIdentifier => "error tokenizing: unexpected end of property identifier",
            Self::InvalidIdentifier => {
                "invalid ff[4] property without `convert_mixed_case_identifiers`"
            }
            Self::UnexpectedTreeStart => "unexpected start of game tree",
            Self::UnexpectedTreeEnd => "unexpected end of game tree",
            Self::UnexpectedProperty => "unexpected property",
            Self::UnexpectedGameType => "unexpected game type",
            Self::InvalidGameType => "invalid game type",
            Self::NoGameTrees => "no game trees found",
        })
    }
}

/// It completes "Node 3 of the main line …".
impl Display for NodeFault {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnreadableValue { property } => {
                write!(formatter, "has a {property} whose value cannot be read.")
            }
            Self::PropertyInSmallLetters => formatter
                .write_str("has a property in small letters. Their names are capitals, as in AB."),
            Self::PointOffTheGoban { property, rows, columns } => write!(
                formatter,
                "has a point in {property} that is off the {columns}×{rows} board."
            ),
        }
    }
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        Self::domain(error.to_string())
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let span = match &error {
            ReadError::Diagram(error) => error.span(),
            ReadError::Sgf(_) => 0..0,
        };
        Self::notation(span, error.to_string())
    }
}

impl From<RegionError> for Error {
    fn from(error: RegionError) -> Self {
        match error {
            RegionError::Grid(error) => error.worded(&Region::DESCRIPTION),
            RegionError::ChainWithoutLiberty { cell: (row, column), span } => {
                let message =
                    format!("The chain at row {}, column {} has no liberty.", row + 1, column + 1);
                Self::notation(span, message)
            }
        }
    }
}
