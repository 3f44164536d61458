//! The keyboard on a grid.

use rules::Cell;

/// Where an arrow key leads from a cell, if `key` is one. It may be past the far edge.
pub fn cell_after_arrow_key(key: &str, (row, column): Cell) -> Option<Cell> {
    match key {
        "ArrowUp" => Some((row.saturating_sub(1), column)),
        "ArrowDown" => Some((row + 1, column)),
        "ArrowLeft" => Some((row, column.saturating_sub(1))),
        "ArrowRight" => Some((row, column + 1)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::cell_after_arrow_key;

    #[test]
    fn arrows_move_one_cell_and_stop_at_the_near_edges() {
        assert_eq!(cell_after_arrow_key("ArrowDown", (2, 5)), Some((3, 5)));
        assert_eq!(cell_after_arrow_key("ArrowRight", (2, 5)), Some((2, 6)));
        assert_eq!(cell_after_arrow_key("ArrowUp", (0, 5)), Some((0, 5)));
        assert_eq!(cell_after_arrow_key("ArrowLeft", (2, 0)), Some((2, 0)));
        assert_eq!(cell_after_arrow_key("Enter", (2, 5)), None);
    }
}
