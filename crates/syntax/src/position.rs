//! A text that is one position, as far as the text alone can tell.

use crate::cycles::refuse_circular_names;
use crate::document::Document;
use crate::error::Error;
use crate::games::Games;
use crate::tree::NodeKind;
use crate::write::Signed;

/// The text must not be a comparison, and no name in its position may be circular.
pub(crate) fn read_position<'a, G: Games>(
    text: &'a str,
    games: &G,
) -> Result<Document<'a>, G::Error> {
    let (document, _) = Document::read(text, games)?;
    check_position(&document)?;
    Ok(document)
}

fn check_position(document: &Document) -> Result<(), Error> {
    refuse_circular_names(document.tree(), document.subject().root)?;
    document.require_position()
}

/// What `text` draws, if it reads and its position is one diagram, with or without a name.
pub fn lone_diagram<G: Games>(text: &str, games: &G) -> Option<G::Diagram> {
    let (document, mut diagrams) = Document::read(text, games).ok()?;
    check_position(&document).ok()?;
    let Signed { node, is_negated } = Signed::of(document.tree(), document.subject().root, false);
    match document.tree().kind(node) {
        NodeKind::Diagram(place) if !is_negated => Some(diagrams.swap_remove(place as usize)),
        _ => None,
    }
}
