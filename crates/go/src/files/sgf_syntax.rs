//! From a text to the parser's tree of the one Go game in it.

use super::errors::{SgfError, SgfSyntaxFault};
use super::format::sgf_start;
use alloc::vec::Vec;
use sgf_parse::go::Prop;
use sgf_parse::{GameTree, LexerError, SgfNode, SgfParseError};

/// The parser frees its tree by recursion, so a longer line could overflow the stack.
const MOST_NODES_IN_A_LINE: usize = 2000;
const MOST_BYTES: usize = 4_000_000;

pub(super) fn parse_game(text: &str) -> Result<SgfNode<Prop>, SgfError> {
    let start = sgf_start(text).ok_or(SgfError::NoGameTree)?;
    if text.len() > MOST_BYTES || longest_line(text) > MOST_NODES_IN_A_LINE {
        return Err(SgfError::TooLarge {
            most_bytes: MOST_BYTES,
            most_nodes_in_a_line: MOST_NODES_IN_A_LINE,
        });
    }
    let mut games = sgf_parse::parse(without_trailer(&text[start..]))
        .map_err(|error| parse_error(error, text))?;
    if games.len() > 1 {
        return Err(SgfError::SeveralGames(games.len()));
    }
    let Some(GameTree::GoGame(root)) = games.pop() else { return Err(SgfError::NotGo) };
    Ok(root)
}

/// Drops what follows the last game tree, such as a signature, unless it looks like more SGF.
fn without_trailer(text: &str) -> &str {
    match text.rfind(')') {
        Some(end) if !text[end..].contains(['[', ']', ';', '(']) => &text[..=end],
        _ => text,
    }
}

/// The most nodes on the way from a root to a leaf.
fn longest_line(text: &str) -> usize {
    let mut lengths_at_forks = Vec::new();
    let mut length = 0;
    let mut longest = 0;
    let mut is_in_value = false;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'[' => is_in_value = true,
            b']' => is_in_value = false,
            b'\\' if is_in_value => _ = bytes.next(),
            _ if is_in_value => {}
            b';' => {
                length += 1;
                longest = longest.max(length);
            }
            b'(' => lengths_at_forks.push(length),
            b')' => length = lengths_at_forks.pop().unwrap_or(0),
            _ => {}
        }
    }
    longest
}

fn parse_error(error: SgfParseError, text: &str) -> SgfError {
    SgfError::Syntax(match error {
        SgfParseError::UnexpectedEndOfData
        | SgfParseError::LexerError(
            LexerError::UnexpectedEndOfPropertyValue | LexerError::MissingPropertyIdentifier,
        ) => return SgfError::CutShort { last_line: text.trim_end().lines().count() },
        SgfParseError::LexerError(LexerError::UnexpectedPropertyIdentifier) => {
            SgfSyntaxFault::UnexpectedIdentifier
        }
        SgfParseError::LexerError(LexerError::UnexpectedEndOfPropertyIdentifier) => {
            SgfSyntaxFault::UnfinishedIdentifier
        }
        SgfParseError::InvalidFF4Property => SgfSyntaxFault::InvalidIdentifier,
        SgfParseError::UnexpectedGameTreeStart => SgfSyntaxFault::UnexpectedTreeStart,
        SgfParseError::UnexpectedGameTreeEnd => SgfSyntaxFault::UnexpectedTreeEnd,
        SgfParseError::UnexpectedProperty => SgfSyntaxFault::UnexpectedProperty,
        SgfParseError::UnexpectedGameType => SgfSyntaxFault::UnexpectedGameType,
        SgfParseError::InvalidGameType => SgfSyntaxFault::InvalidGameType,
        SgfParseError::NoGameTrees => SgfSyntaxFault::NoGameTrees,
    })
}
