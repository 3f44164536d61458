//! Each limit of a census, at its value and one past it.

use crate::support::{census, pool};
use api::census::{Pool, PoolSource};

/// The number of rows, or the cause of the failure.
fn rows_of(template: &str, pool: Pool) -> Result<usize, String> {
    census(template, pool)
        .map(|census| census.rows)
        .map_err(|failure| present::errors::failure(&failure))
}

#[test]
fn positions() {
    assert_eq!(rows_of("{a|}", pool("a in 1..1000000", "")), Ok(0));
    let refusal = rows_of("{a|}", pool("a in 0..1000000", "")).unwrap_err();
    assert!(refusal.contains("past the limit of 1000000 positions"), "{refusal}");
}

#[test]
fn rows() {
    let with_options = |count: usize| format!("{{a|{}}}", vec!["-1"; count].join(", "));
    assert_eq!(rows_of(&with_options(1000), pool("a in 1..1000", "")), Ok(1_000_000));
    let refusal = rows_of(&with_options(9901), pool("a in 1..101", "")).unwrap_err();
    assert!(refusal.contains("past the limit of 1000000 follow-ups"), "{refusal}");
}

#[test]
fn variables() {
    let with_variables = |count: usize| {
        let names = (0..count).map(|index| format!("a{index}")).collect::<Vec<_>>().join(",");
        rows_of(&format!("{{{names}|0}}"), pool(&format!("{names} in 1..1"), ""))
    };
    assert_eq!(with_variables(26), Ok(1));
    assert!(with_variables(27).unwrap_err().contains("limit of 26 variables"));
}

#[test]
fn bytes() {
    let template = format!("{{a|}}{}", " ".repeat(1_000_000 - 4));
    assert_eq!(rows_of(&template, pool("a in 1..100", "")), Ok(0));
    assert!(rows_of(&template, pool("a in 0..100", "")).unwrap_err().contains("limit of 100 MB"));
}

#[test]
fn cells() {
    let with_cells = |cells| {
        rows_of("", Pool { source: PoolSource::Ruleset { rules: None, cells }, ..Pool::default() })
    };
    // This is the number of free polyominoes of up to twelve cells.
    assert_eq!(with_cells(12), Ok(87_146));
    assert!(with_cells(13).unwrap_err().contains("from 1 to 12 cells"));
}
