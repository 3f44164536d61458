//! Tables of values: their rows, their limits and their files.

use crate::support::{census, file, pool, value_table};
use api::census::{CensusQuestion, Finding, Format, Inquiry, Pool, ValueRow, ValueTable};
use api::{PartialResult, Progress, Request};
use math::Limit;
use present::Wording;
use present::census::values::{latex_file, value_label};
use serde_json::{Value, json};
use service::Session;
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;
use theory::Outcome;

const TWO_BY_N: &str = "Domineering(Grid.Empty(2,n))";

fn labels(table: &ValueTable) -> Vec<&str> {
    table.rows.iter().map(value_label).collect()
}

fn asking(ranges: &str, inquiry: Inquiry) -> Pool {
    Pool { inquiry, ..pool(ranges, "") }
}

#[test]
fn domineering_has_the_values_of_the_books() {
    let table = value_table(TWO_BY_N, "n in 1..5");
    let values: Vec<_> =
        table.rows.iter().map(|row| &row.solution.as_ref().unwrap().value).collect();
    assert_eq!(values, ["1", "±1", "{2|-1/2}", "{{2|0}|0}", "1/2"]);
    let outcomes: Vec<_> = table.rows.iter().map(|row| row.outcome().unwrap()).collect();
    use Outcome::{First, Left, Right};
    assert_eq!(outcomes, [Left, First, First, Right, Left]);
    assert_eq!(table.rows[2].position, "Domineering(Grid.Empty(2,3))");
}

#[test]
fn a_row_that_has_no_value_does_not_stop_the_rest() {
    let table = value_table("Domineering(Grid.Empty(a,b))", "a in 1..2; b in 0..150 step 50");
    assert_eq!(labels(&table)[..5], ["no value", "−25", "too large", "too large", "no value"]);
    assert_eq!(table.rows[3].solution.as_ref().unwrap_err().limit(), Some(Limit::Grid));
}

#[test]
fn rules_that_never_end_are_followed_far_only_twice() {
    let table = value_table("F(n) = {F(n-1)|}; F(n)", "n in 0..3");
    let ran_out = |row: &ValueRow| row.solution.as_ref().unwrap_err().limit() == Some(Limit::Work);
    assert_eq!(table.rows.iter().map(ran_out).collect::<Vec<_>>(), [false, false, true, true]);
}

#[test]
fn a_variable_may_stand_in_a_definition_or_in_arithmetic() {
    let taking = "H(n) = impartial(H(n-k) for k in 1..most if k <= n); H(n)";
    assert_eq!(labels(&value_table(taking, "most in 1..3; n in 7..7")), ["*", "*", "*3"]);
    let cram = r####"Mine = rules(both: ".." -> "##" east); Mine(Strip.Empty(n))"####;
    assert_eq!(
        labels(&value_table(cram, "n in 1..12")),
        labels(&value_table("DawsonsKayles(n)", "n in 1..12"))
    );
    let table = value_table("Domineering(Grid.Empty(n - 1, n*2 - 3))", "n in 1..3");
    assert_eq!(labels(&table), ["no value", "0", "{2 | −1/2}"]);
    assert_eq!(table.rows[2].position, "Domineering(Grid.Empty(2, 3))");
}

#[test]
fn a_mistake_in_the_template_is_pointed_at() {
    let failure = census("Domineering(Grid.Empty(size,2)) + cooll(*,1)", pool("size in 1..3", ""))
        .unwrap_err();
    assert_eq!((failure.start, failure.end), (34, 39));
    assert_eq!(failure.fixes, ["Domineering(Grid.Empty(size,2)) + cool(*,1)"]);
    for stale_ranges in ["", "a in 5..8; b in 0..4"] {
        assert_eq!(census(TWO_BY_N, pool(stale_ranges, "")).unwrap_err().fixes, ["n in 0..8"]);
    }
}

#[test]
fn a_claim_is_tested_once_on_each_position_unless_it_is_about_a_move() {
    let claiming = |claim: &str| {
        let inquiry = Inquiry { claim: claim.into(), ..Inquiry::default() };
        census(TWO_BY_N, asking("n in 1..5", inquiry)).unwrap()
    };
    let of_positions = claiming("isNumber(G)");
    assert_eq!(of_positions.counterexamples[0].position, "Domineering(Grid.Empty(2,2))");
    let findings: Vec<_> =
        of_positions.values.unwrap().rows.iter().map(|row| row.claim.unwrap()).collect();
    use Finding::{Fails, Holds};
    assert_eq!(findings, [Holds, Fails, Fails, Fails, Holds]);
    let of_moves = claiming("T < 5");
    assert_eq!((of_moves.values, of_moves.rows), (None, 2 * (1 + 2 + 3 + 4)));
}

#[test]
fn the_pieces_that_are_sent_make_up_the_table() {
    let sent = Rc::new(RefCell::new(None));
    let mut session = Session::new();
    let received = sent.clone();
    session.listen(move |progress| {
        if let Progress::Partial(piece) = progress {
            received.replace(Some(piece.after(received.take())));
        }
    });
    let pool = asking("n in 1..5", Inquiry { filter: "n != 2".into(), ..Inquiry::default() });
    let whole =
        session.ask(&Request::new(TWO_BY_N, CensusQuestion { pool })).unwrap().values.unwrap();
    let Some(PartialResult::Table(pieces)) = sent.take() else { panic!("no rows were sent") };
    assert_eq!(whole.rows.len(), 4);
    assert_eq!(pieces.table(), Some(ValueTable { patterns: None, ..whole }));
}

#[test]
fn a_table_that_was_stopped_is_not_given_as_the_next_answer() {
    let request = Request::new(TWO_BY_N, CensusQuestion { pool: pool("n in 1..5", "") });
    let mut session = Session::new();
    let mut stop_at_two = |table: &ValueTable| {
        if table.done < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let stopped = session.watch_census(&request, Some(&mut stop_at_two)).unwrap();
    assert_eq!(stopped.values.unwrap().rows.len(), 2);
    assert_eq!(session.ask(&request), Session::new().ask(&request));
}

#[test]
fn every_row_of_a_json_file_has_its_variables_value_and_outcome() {
    let last_row = |template: &str, ranges: &str| {
        let file: Value = file(template, pool(ranges, ""), Format::Json).parse().unwrap();
        let row = file["rows"].as_array().unwrap().last().unwrap().clone();
        json!([row["variables"], row["value"], row["outcome"]])
    };
    assert_eq!(last_row(TWO_BY_N, "n in 1..3"), json!([{"n": "3"}, "{2|-1/2}", "first"]));
    assert_eq!(last_row(TWO_BY_N, "n in 41..41"), json!([{"n": "41"}, null, null]));
    assert_eq!(last_row("{a|b}", "a, b in 0..1"), json!([{"a": "1", "b": "1"}, "1*", "left"]));
}

#[test]
fn the_files_have_a_line_for_each_position() {
    let csv = file(TWO_BY_N, pool("n in 2..3", ""), Format::Csv);
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[0].starts_with("n,value,outcome,position,error,claim_result,pool,"));
    assert_eq!(lines[2], r#"3,{2|-1/2},first,"Domineering(Grid.Empty(2,3))",,,,,,,"#);

    let latex = |template: &str, ranges: &str| {
        latex_file(template, &pool(ranges, ""), &value_table(template, ranges), Wording::TEXTBOOK)
    };
    assert!(latex(TWO_BY_N, "n in 5..5").contains(r"$5$ & $\frac{1}{2}$ & Left \\"));
    let grid = latex("Domineering(Grid.Empty(a,b)) // 100% & more", "a, b in 1..2");
    assert!(grid.contains(r"$1$ & $0$ & $-1$ \\") && grid.contains(r"100\% \& more"), "{grid}");
}
