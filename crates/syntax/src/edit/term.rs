//! Text that is typed into a sum. It is read apart from the other terms, so that a mistake in it
//! cannot reach them.

use crate::document::Document;
use crate::error::{Error, Fault};
use crate::games::Games;
use crate::lexer;
use crate::mend::vetted;
use crate::position::read_position;
use crate::terms::as_term;
use crate::token::Kind;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use math::{Limit, limit};

/// Text that can stand between two plus signs.
pub(super) struct Addition {
    pub(super) text: String,
    pub(super) comment: Option<String>,
    /// The spellings of its terms.
    pub(super) terms: Vec<String>,
}

impl Addition {
    /// `typed` may use the `definitions`. An error points into `typed`.
    pub(super) fn read<G: Games>(
        typed: &str,
        definitions: &str,
        games: &G,
    ) -> Result<Self, G::Error> {
        let trial = |fixed: &str| Self::unvetted(fixed, definitions, games).map(drop);
        Self::unvetted(typed, definitions, games)
            .map_err(|error| vetted(error, typed, games, &trial))
    }

    fn unvetted<G: Games>(typed: &str, definitions: &str, games: &G) -> Result<Self, G::Error> {
        require_one_expression(typed)?;
        let whole = format!("{typed}\n;{definitions}");
        let document = read_position(&whole, games)?;
        for diagram in document.tree().diagrams() {
            if diagram.span.start < typed.len() {
                games.check(&whole, diagram)?;
            }
        }
        let end = document.tree().span(document.subject().root).end;
        let (text, rest) = typed.split_at_checked(end).unwrap_or((typed, ""));
        Ok(Self {
            text: as_term(text),
            comment: rest.find("//").map(|at| rest[at..].trim_end().into()),
            terms: spellings(&document)?,
        })
    }
}

/// The terms of `document`, each as it can stand between two plus signs.
pub(super) fn spellings(document: &Document) -> Result<Vec<String>, Error> {
    let terms = document.terms();
    if terms.len() > limit::LISTED_TERMS {
        return Err(Fault::Limit(Limit::Terms).into());
    }
    Ok(terms.iter().map(|term| term.spelling(document.tree().text())).collect())
}

fn require_one_expression(typed: &str) -> Result<(), Error> {
    let tokens = lexer::position_tokens(typed)?;
    if tokens.is_blank() {
        return Err(Fault::EmptyTerm.at(0..typed.len()));
    }
    let find = |kind| tokens.list.iter().find(|token| token.kind == kind).map(|token| token.span());
    if let Some(sign) = find(Kind::Assign) {
        return Err(Fault::DefinitionInTerm.at(sign.clone()).offer(0..sign.end, ""));
    }
    if let Some(semicolon) = find(Kind::Semicolon) {
        return Err(Fault::SemicolonInTerm
            .at(semicolon.clone())
            .offer_each(semicolon, &["", " +"]));
    }
    Ok(())
}
