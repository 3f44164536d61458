//! The rows of a census as a file.

use super::survey::{Entry, Survey};
use super::{Census, ClaimCounts, Inquiry, Pool, Row, TableQuery};
use api::census::Format;
use math::Number;
use serde::{Serialize, Serializer};
use theory::CrossoverRule;

const HEADER: &str = "position option follow_up class temperature foot_height crossover factor \
                      foot_rule_holds foot_law_holds half_gap_holds \
                      temperature_decimal foot_height_decimal crossover_decimal factor_decimal";
/// What made the file. Only the first row has these.
const RECORD: &str = "pool claim columns filter version";

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A spreadsheet keeps fifteen digits.
const DECIMAL_PLACES: usize = 12;

/// A census's rows are made one at a time, since there may be a million.
struct Rows<'a>(&'a [&'a Entry], &'a Survey);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.1.pulse.over(self.0).map(|entry| Row { diagram: None, ..self.1.row(entry) }),
        )
    }
}

#[derive(Serialize)]
struct JsonFile<'a> {
    version: &'static str,
    template: Option<&'a str>,
    pool: &'a Pool,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<ClaimCounts>,
    summary: Census,
    #[serde(skip_serializing_if = "Option::is_none")]
    query: Option<&'a TableQuery>,
    rows: Rows<'a>,
}

impl Survey {
    pub(crate) fn file(&self, format: Format, query: Option<&TableQuery>) -> String {
        let entries = self.listed(query.unwrap_or(&TableQuery::default()));
        // Writing to memory cannot fail, and every map has strings for keys.
        match format {
            Format::Csv => self.csv(&entries, "", |cell| cell).unwrap_or_default(),
            Format::Spreadsheet => self.csv(&entries, "\u{feff}", undated).unwrap_or_default(),
            Format::Json => {
                let mut summary = Census { points: Vec::new(), spots: Vec::new(), ..self.census() };
                let examples = summary.scores.iter_mut().flat_map(|it| &mut it.counterexamples);
                let clashing =
                    summary.dependence.iter_mut().flat_map(|it| &mut it.clash).map(|it| &mut it.0);
                examples
                    .chain(&mut summary.clash)
                    .chain(summary.counterexamples.iter_mut().map(|it| &mut it.row))
                    .chain(clashing)
                    .for_each(|row| row.diagram = None);
                let rows = Rows(&entries, self);
                let (pool, claim) = (&self.pool, summary.claim.clone());
                let template = pool.has_template().then_some(&*self.template);
                serde_json::to_string(&JsonFile {
                    version: VERSION,
                    template,
                    pool,
                    claim,
                    summary,
                    query,
                    rows,
                })
                .unwrap_or_default()
                    + "\n"
            }
        }
    }

    fn csv(&self, entries: &[&Entry], mark: &str, spell: fn(String) -> String) -> Option<String> {
        let mut file = csv::Writer::from_writer(Vec::from(mark));
        let added = self.slots.columns.iter().map(|it| guarded(&it.0));
        let names = |list: &'static str| list.split(' ').map(String::from);
        file.write_record(
            names(HEADER).chain(names("game claim_result")).chain(added).chain(names(RECORD)),
        )
        .ok()?;
        let Inquiry { claim, columns, filter, .. } = &self.pool.inquiry;
        let mut record =
            [&self.pool.describe(&self.template), claim, columns, filter, VERSION].map(guarded);
        for entry in self.pulse.over(entries) {
            let cells = cells(self.row(entry)).into_iter().map(spell);
            file.write_record(cells.chain(std::mem::take(&mut record))).ok()?;
        }
        String::from_utf8(file.into_inner().ok()?).ok()
    }
}

fn cells(row: Row) -> Vec<String> {
    let number =
        |number: &Option<Number>| number.as_ref().map(Number::to_string).unwrap_or_default();
    let holds =
        |&reading: &CrossoverRule| row.holds(reading).map(|it| it.to_string()).unwrap_or_default();
    let mut cells = vec![guarded(&row.position), row.option.to_string(), guarded(&row.follow_up)];
    cells.extend([row.class.name().into(), row.temperature.to_string()]);
    cells.extend([&row.foot_height, &row.crossover, &row.factor].map(number));
    cells.extend(CrossoverRule::ALL.iter().map(holds));
    let measures = [Some(row.temperature), row.foot_height, row.crossover, row.factor];
    cells.extend(
        measures.map(|it| it.map(|it| it.to_decimal(DECIMAL_PLACES).0).unwrap_or_default()),
    );
    cells.push(guarded(row.game.as_ref().unwrap_or(&row.position)));
    cells.push(row.claim.map_or("", |it| it.name()).into());
    cells.extend(row.columns.iter().map(|it| it.as_deref().map(guarded).unwrap_or_default()));
    cells
}

fn undated(cell: String) -> String {
    let is_fraction = cell.bytes().all(|byte| byte.is_ascii_digit() || b"'-/".contains(&byte));
    match is_fraction && cell.contains('/') {
        // With a true minus sign it is no formula either.
        true => cell.trim_start_matches('\'').replace('/', "⁄").replace('-', "−"),
        false => cell,
    }
}

/// `text` with an apostrophe in front if a spreadsheet would take it for a formula.
fn guarded(text: &str) -> String {
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
    format!("{}{text}", if is_formula { "'" } else { "" })
}
