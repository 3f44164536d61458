//! What a batch adds to the error of a line.

use crate::support::run;
use serde_json::Value;

fn first_error(arguments: &[&str], input: &str) -> Value {
    let printed = String::from_utf8(run(arguments, input.as_bytes()).stdout).unwrap();
    let results = printed.lines().map(|line| line.parse::<Value>().unwrap());
    results.map(|result| result["error"].clone()).find(Value::is_object).expect(input)
}

#[test]
fn a_table_that_is_read_as_lines_is_told_from_positions() {
    for (lines, line, hint) in [
        ("position\n{4|0}\n", 1, "This line looks like a table's header"),
        ("name,position\na,{4|0}\n", 1, "This line looks like a table's header"),
        ("1\n\"{4,1|0}\"\n", 2, "This is a cell in quotes"),
        ("1\n{4|0},first\n", 2, "This line has more than one column"),
        ("1\nfirst\t↑\n", 2, "This line has more than one column"),
        ("1\nfirst;{4,1|0}\n", 2, "This line has more than one column"),
        ("1\n#NAME?\n", 2, "“#NAME?” is a spreadsheet's error"),
    ] {
        let error = first_error(&["analyze", "-", "--json"], lines);
        assert!(error["message"].as_str().unwrap().starts_with(hint), "{error}");
        assert_eq!(error["line"], line);
    }
}

#[test]
fn a_bad_position_has_the_error_that_it_has_alone() {
    for position in [
        "{{1|0},{2|0}|0",
        "{1|0},{2|0}|0}",
        "{1|0},{2|0}|foo",
        "Snort(Graph.Path(129))",
        "Temprature(3)",
        "cool(1, -1)",
        "A={1|0}; {5|B}",
        "A={1|0}; foo",
        "{4|\t0",
        "\"..|..\"",
        "1 > 0",
        "2026-01-02/",
    ] {
        let mut in_batch = first_error(&["analyze", "-", "--json"], position);
        in_batch["line"] = Value::Null;
        assert_eq!(in_batch, first_error(&["analyze", position, "--json"], ""));
    }
}

#[test]
fn positions_side_by_side_keep_their_cause_and_their_fixes() {
    for line in ["{1|0},{2|0}", "1;2", "{4|0}\t2"] {
        let alone = first_error(&["analyze", line, "--json"], "");
        let in_batch = first_error(&["analyze", "-", "--json"], line);
        assert_eq!(in_batch["fixes"], alone["fixes"]);
        assert!(in_batch["message"].as_str().unwrap().contains(" If the line is a row of a table"));
    }
}

#[test]
fn columns_that_could_be_one_position_get_a_question() {
    let output = run(&["analyze", "-"], b"{4|0}\t-1\n3\t1/2\n");
    let questions = String::from_utf8(output.stderr).unwrap();
    assert_eq!(questions.matches("another column of a table").count(), 2, "{questions}");
    assert!(questions.contains("try: {4|0} - 1"), "{questions}");
}
