//! A whole census as a file.

use super::survey::Survey;
use super::{Census, Row};
use serde::{Deserialize, Serialize};
use thermograph::{Number, Reading};

/// A file format for a census.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Format {
    /// A header, and a line for each [`Row`].
    Csv,
    /// `{"summary": Census, "rows": [Row]}`.
    Json,
}

const HEADER: &str = "position,option,follow_up,class,temperature,foot_height,crossover,factor,\
                      foot_rule_holds,foot_law_holds,half_gap_holds\n";

impl Survey {
    pub(crate) fn file(&self, format: Format) -> String {
        let rows = self.entries.iter().map(|entry| entry.row());
        match format {
            Format::Csv => {
                [HEADER.into()].into_iter().chain(rows.map(|row| csv_line(&row))).collect()
            }
            Format::Json => {
                let summary = Census { points: Vec::new(), ..self.census() };
                let mut file = format!("{{\"summary\":{},\"rows\":[", json(&summary));
                for (index, row) in rows.enumerate() {
                    file.extend([if index > 0 { "," } else { "" }, &json(&row)]);
                }
                file + "]}\n"
            }
        }
    }
}

fn json(value: &impl Serialize) -> String {
    // Only maps with keys that are not strings can fail, and there are none.
    serde_json::to_string(value).unwrap_or_default()
}

fn csv_line(row: &Row) -> String {
    let number =
        |number: &Option<Number>| number.as_ref().map(Number::to_string).unwrap_or_default();
    let holds =
        |&reading: &Reading| row.holds(reading).map(|it| it.to_string()).unwrap_or_default();
    let mut cells =
        vec![text_cell(&row.position), row.option.to_string(), text_cell(&row.follow_up)];
    cells.extend([row.class.name().into(), row.temperature.to_string()]);
    cells.extend([&row.foot_height, &row.crossover, &row.factor].map(number));
    cells.extend(Reading::ALL.iter().map(holds));
    cells.join(",") + "\n"
}

/// Quoted, and with an apostrophe in front if a spreadsheet would take it for a formula.
fn text_cell(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}
