//! What is drawn on the position, and what a screen reader is told of each cell.

use super::brush::is_drawing;
use super::drawing::describe_edge;
use super::findings::Findings;
use api::GridReport;
use math::{Number, Player};
use present::Wording;
use present::figures::AnnotatedDiagram;
use present::words::{names, rulesets};
use rules::{Cell, Diagram, Layout};
use thermograph_link::Link;

/// Whether the best moves are shown. Only play can do without them.
pub fn shows_hints(link: &Link) -> bool {
    link.tool.is_none() || link.games.has_hints
}

/// `diagram`, with the pieces that were laid in it during play.
pub fn with_laid_pieces(diagram: Diagram, covered: &[(Player, usize)]) -> AnnotatedDiagram {
    let columns = diagram.grid.columns();
    let mut annotated = AnnotatedDiagram::of(diagram);
    let (pieces, _) = covered.as_chunks();
    for &[(player, from), (_, to)] in pieces {
        annotated.lay(player, [from, to].map(|index| (index / columns, index % columns)));
    }
    annotated
}

/// `diagram` as the view shows it: with its parts, its best moves at `tax`, and the choices that
/// the player to move has after `picked`. What was `searched` stands in for a missing `report`.
pub fn annotate(
    diagram: Diagram,
    link: &Link,
    picked: &[Cell],
    report: Option<&GridReport>,
    searched: &Findings,
    tax: &Number,
) -> Option<AnnotatedDiagram> {
    let mut annotated = with_laid_pieces(diagram, &link.games.covered);
    if !shows_hints(link) {
        if let Some(player) = link.tool {
            annotated.offer(player, picked, None, link.wording_in_view());
        }
    } else if let Some(report) = report {
        annotated.outline(report);
        annotated.draw_best(&report.walls, tax, link.wording);
        if let Some(player) = link.tool {
            annotated.offer(player, picked, Some((&report.walls, tax)), link.wording_in_view());
        }
    } else {
        annotated.moves.extend(Player::BOTH.iter().flat_map(|&side| searched.winning_action(side)));
        if let Some(player) = link.tool {
            let verdicts = searched.all_verdicts(&annotated.diagram, player);
            annotated.offer_by_verdicts(player, picked, &verdicts);
        }
    }
    // A piece that has moved, but has yet to shoot, is shown where it stands.
    if let &[from, to] = picked {
        let piece = annotated.diagram.grid.get(from)?;
        let empty = annotated.diagram.grid.get(to)?;
        annotated.diagram = annotated.diagram.painted(to, piece).painted(from, empty);
    }
    // What is picked in a drawing is a joint, and no cell.
    annotated.lit = match picked.last() {
        Some(&cell) if !is_drawing(&annotated.diagram) => vec![cell],
        Some(_) | None => link.games.last.clone(),
    };
    Some(annotated)
}

/// The cell's name, what it holds, what it is joined to, and how the moves from it fare.
pub fn describe_cell(annotated: &AnnotatedDiagram, cell: Cell, wording: Wording) -> Option<String> {
    if is_drawing(&annotated.diagram) {
        return describe_edge(annotated, cell, wording);
    }
    let (row, column) = cell;
    let game = annotated.diagram.rules.description();
    let kind = game.cell_kind(annotated.diagram.grid.get(cell)?.into())?;

    let mut description = names::column(column);
    if game.layout == Layout::Grid {
        description += &(row + 1).to_string();
    }
    description += ", ";
    description += &rulesets::phrase(kind.name, wording);
    for &(lower, higher) in &annotated.diagram.edges {
        if lower == column || higher == column {
            description += ", joined to ";
            description += &names::column(if lower == column { higher } else { lower });
        }
    }
    for hint in &annotated.hints {
        if hint.cells[0] == cell && !hint.text.is_empty() {
            description += ", ";
            description += &hint.text;
        }
    }
    Some(description)
}

/// Whether `cell` holds a piece that a finger may drag up or down. A swipe from any other cell must
/// scroll the page.
pub fn is_movable(annotated: &AnnotatedDiagram, cell: Cell) -> bool {
    annotated.diagram.grid.rows() > 1
        && annotated.diagram.appearance(cell).owner().is_some()
        && annotated.hints.iter().any(|hint| hint.cells[0] == cell)
}
