//! How the link changes when its diagram is replaced, edited or resized.

use super::own_game::with_board;
use games::{AllGames, diagram_in};
use math::Number;
use rules::{Diagram, Grid};
use syntax::WrittenSum;
use thermograph_link::Link;

/// Starts from `new`, at tax 0: one that suited `old` could hide all of its moves. A game of another
/// ruleset is kept.
pub fn start_from(link: &mut Link, old: Option<&Diagram>, new: &Diagram) {
    if old.is_some_and(|old| old.rules != new.rules) {
        link.start_game(&new.with_definition());
    } else if old != Some(new) {
        replace_diagram(link, old, new);
        link.tax = Number::ZERO;
    }
}

/// Puts `new` in place of `old`. A name or a comment around the diagram stays.
pub fn replace_diagram(link: &mut Link, old: Option<&Diagram>, new: &Diagram) {
    if old == Some(new) {
        return;
    }
    if new.rules.own().is_some() {
        let position = with_board(&link.position, new).unwrap_or_else(|| new.with_definition());
        return link.set_position(position);
    }
    let term = new.to_string();
    let has_text_around = old.is_some_and(|old| old.to_string() != link.position);
    if has_text_around && let Some(position) = with_first_term(&link.position, &term) {
        link.set_position(position);
    } else {
        link.set_position(term);
    }
}

fn with_first_term(position: &str, term: &str) -> Option<String> {
    WrittenSum::read(position, AllGames).ok()?.replaced(0, term).ok()
}

/// Like [`replace_diagram`], but keeps the cells that are cut off and the places of the vertices.
pub fn edit_diagram(link: &mut Link, old: &Diagram, new: &Diagram) {
    let uncut = link.uncut.take();
    let places = std::mem::take(&mut link.games.places);
    replace_diagram(link, Some(old), new);
    link.uncut = uncut;
    link.games.places = places;
}

/// The diagram whose value `position` asks for by name, as CGSuite's users do.
pub fn diagram_behind_value(position: &str) -> Option<Diagram> {
    diagram_in(position.trim_end().strip_suffix(".CanonicalForm")?)
}

/// The number of rows or columns that `typed` is, if a grid with `other_side` can have so many.
pub fn read_side_length(typed: &str, other_side: usize) -> Option<usize> {
    typed.parse().ok().filter(|&length| length > 0 && Grid::may_have_size(length, other_side))
}

/// Cells that are cut off are kept in the link, and come back when the grid grows.
pub fn resize(link: &mut Link, old: &Diagram, rows: usize, columns: usize) {
    let whole = with_cut_off_cells(link, old);
    let new = whole.resized(rows, columns);
    replace_diagram(link, Some(old), &new);
    let cuts_off_paint = new.resized(whole.grid.rows(), whole.grid.columns()) != whole;
    link.uncut = cuts_off_paint.then(|| whole.grid.to_string());
}

/// `shown`, laid over the larger grid that it was cut from, unless no grid could hold both.
fn with_cut_off_cells(link: &Link, shown: &Diagram) -> Diagram {
    let uncut = link.uncut.as_ref().and_then(|rows| shown.rules.read(rows).ok());
    let Some(mut whole) = uncut.and_then(|uncut| grown_to_cover(&uncut, shown)) else {
        return shown.clone();
    };
    for cell in shown.grid.cells() {
        if let Some(symbol) = shown.grid.get(cell)
            && whole.grid.get(cell) != Some(symbol)
        {
            whole = whole.painted(cell, symbol);
        }
    }
    whole
}

fn grown_to_cover(diagram: &Diagram, other: &Diagram) -> Option<Diagram> {
    let rows = diagram.grid.rows().max(other.grid.rows());
    let columns = diagram.grid.columns().max(other.grid.columns());
    Grid::may_have_size(rows, columns).then(|| diagram.resized(rows, columns))
}
