//! Each limit of a census, at its value and one past it.

use api::census::{Census, Pool};
use api::{Failure, Question, Request};
use service::Session;

fn census(template: &str, ranges: &str, cells: Option<usize>) -> Result<usize, String> {
    let mut pool = Pool::default();
    (pool.ranges, pool.domineering) = (ranges.into(), cells);
    let census = Session::new().ask(&Request::new(template, Question::Census(pool)));
    census.map(|it: Census| it.rows).map_err(|it: Failure| it.cause)
}

#[test]
fn positions() {
    assert_eq!(census("{a|}", "a in 1..1000000", None), Ok(0));
    let refusal = census("{a|}", "a in 0..1000000", None).unwrap_err();
    assert!(refusal.contains("past the limit of 1000000 positions"), "{refusal}");
}

#[test]
fn rows() {
    let with_options = |count: usize| format!("{{a|{}}}", vec!["-1"; count].join(", "));
    assert_eq!(census(&with_options(1000), "a in 1..1000", None), Ok(1_000_000));
    let refusal = census(&with_options(9901), "a in 1..101", None).unwrap_err();
    assert!(refusal.contains("past the limit of 1000000 follow-ups"), "{refusal}");
}

#[test]
fn variables() {
    let with = |count: usize| {
        let names = Vec::from_iter((0..count).map(|index| format!("a{index}"))).join(",");
        census(&format!("{{{names}|0}}"), &format!("{names} in 1..1"), None)
    };
    assert_eq!(with(26), Ok(1));
    assert!(with(27).unwrap_err().contains("limit of 26 variables"));
}

#[test]
fn bytes() {
    let template = format!("{{a|}}{}", " ".repeat(1_000_000 - 4));
    assert_eq!(census(&template, "a in 1..100", None), Ok(0));
    assert!(census(&template, "a in 0..100", None).unwrap_err().contains("limit of 100 MB"));
}

#[test]
fn cells() {
    // The number of free polyominoes of up to twelve cells.
    assert_eq!(census("", "", Some(12)), Ok(87_146));
    assert!(census("", "", Some(13)).unwrap_err().contains("from 1 to 12 cells"));
}
