//! The table's pages, which are counted from 0.

use api::census::Table;

pub fn last_page(table: &Table) -> usize {
    table.matching.saturating_sub(1) / Table::PAGE
}

/// Says which rows are on show. `is_in_mark` is whether a mark of the plot is chosen.
pub fn describe_page(table: &Table, is_in_mark: bool) -> String {
    let scope = if is_in_mark { " in the chosen mark" } else { "" };
    if table.matching == 0 {
        return format!("No row{scope} passes these filters");
    }
    let before = table.page * Table::PAGE;
    format!("{} to {} of {}{scope}", before + 1, before + table.rows.len(), table.matching)
}
