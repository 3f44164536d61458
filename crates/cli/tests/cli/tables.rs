//! No row of a table is dropped, merged or cut without a word.

use crate::support::run;
use serde_json::Value;

/// The mean of each row, or its error after its line; and the notices.
fn read(column: &str, table: impl AsRef<[u8]>) -> (Vec<String>, String) {
    let output = run(&["analyze", "--json", "--column", column], table.as_ref());
    let result_of = |line: &str| {
        let result: Value = line.parse().unwrap();
        match result["mean"].as_str() {
            Some(mean) => mean.to_owned(),
            None => format!("line {}: {}", result["error"]["line"], result["error"]["message"]),
        }
    };
    let results = String::from_utf8(output.stdout).unwrap().lines().map(result_of).collect();
    (results, String::from_utf8(output.stderr).unwrap())
}

/// The positions are in the column with this `number`, under the heading "position".
fn assert_results(number: &str, table: &str, expected: &[&str]) {
    for column in ["position", number] {
        let (results, notices) = read(column, table);
        let is_expected = |(result, expected): (&String, &&str)| {
            result == expected || (expected.starts_with("line") && result.starts_with(expected))
        };
        assert!(
            results.len() == expected.len() && results.iter().zip(expected).all(is_expected),
            "{column} of {table:?}: {results:?} {notices}"
        );
    }
}

#[test]
fn a_row_that_starts_like_a_comment_is_a_row() {
    assert_results(
        "2",
        "id,position\n#1,{4|0}\n# two,{6|0}\n//3,4\n```x,5\n",
        &["2", "3", "4", "5"],
    );
    assert_results("2", "#,position\n#1,{4|0}\n#2,\n", &["2", "line 3"]);
    assert_results("2", "#id,position\n1,{4|0}\n", &["2"]);
    assert_results("1", "# position,id\n{4|0},1\n#{6|0},2\n", &["2", "line 3"]);
}

#[test]
fn an_unclosed_quote_costs_only_its_own_row() {
    let unclosed = "line 2: \"The quote that opens column 2 is not closed";
    assert_results("2", "id,position\na,\"{4|0}\nb,{6|0}\nc,4\n", &[unclosed, "3", "4"]);
    assert_results("2", "id,position\na,\"{4|0}\nb,{6|0}\nc,\"{8,1|0}\"\n", &[unclosed, "3", "4"]);
    assert_results("2", "id,position\n\"a,{4|0}\nb,{6|0}\n", &["line 2", "3"]);
    assert_results("2", "id,position,note\na,{4|0},\"hot\nb,{6|0},5\" wide\n", &["2", "3"]);
    assert_results("2", "id,position\n\"A\" side,{4|0}\nb,\"1\"2\n", &["2", "line 3"]);
}

#[test]
fn a_cell_in_quotes_may_have_lines_quotes_and_spaces_round_it() {
    let table = "id, position, note\na, \"A = {4,1|0}\nA + A\" , \"one\ntwo\"\nb,\"Domineering(\"\"..\"\")\",\nc,{,\n";
    assert_results("2", table, &["4", "-1", "line 6"]);
    assert_eq!(read("position", table).1, "");
}

#[test]
fn definitions_are_not_cut_at_their_semicolons() {
    // {5|{1|0}} has the mean 11/4, and {6|{2|0}} has 7/2.
    for (number, table) in [
        ("1", "position\nA={1|0}; {5|A}\nB={2|0}; {6|B}\n"),
        ("1", "position,id\nA={1|0}; {5|A},x\nB={2|0};{6|B},y\n"),
        ("1", "position;id\nA={1|0}; {5|A};x\nC=2;B={C|0};{6|B};y\n"),
        ("2", "id;position;note\nx;A={1|0}; {5|A};\ny;B={6|{2|0}};B is hot\n"),
    ] {
        assert_results(number, table, &["11/4", "7/2"]);
    }
    assert_eq!(read("1", "A={1|0}; {5|A}\n").0, ["11/4"]);
    assert_eq!(read("1", "A={1|0}; {5|A},x\nB={2|0}; {6|B},y\n").0, ["11/4", "7/2"]);
    assert_eq!(read("2", "x,A={1|0}; {5|A}\ny,B={2|0}; {6|B}\n").0, ["11/4", "7/2"]);
    assert_results("1", "position;score\nA={4|0};5\n", &["2"]);
    let in_doubt = "line 2: \"“A={1|0}; {5|A}” may be one position or several cells";
    assert_results("1", "position;next\nA={1|0};{5|A}\n", &[in_doubt]);
}

#[test]
fn a_position_is_not_cut_at_its_comma() {
    assert_results("2", "id,position\na,4|2,0\nb,6|2,0\n", &["line 2", "line 3"]);
    assert_eq!(read("position", "position\n4|2,0\n6|2,0\n").0, ["2", "3"]);
    for table in ["\n4|2,0\n6|2,0\n", "position\n2,5\n3,5\n"] {
        let (results, message) = read("1", table);
        assert!(results.is_empty() && message.starts_with("error: Line 2, "), "{message}");
    }
}

#[test]
fn a_bad_first_row_is_no_title() {
    for position in ["Snort(Graph.Path(129))", "Temprature(3)", "cool(1/3)", "↑↑@", "2-Jan"] {
        assert_results("1", &format!("position\n{position}\n3\n"), &["line 2", "3"]);
    }
    assert_eq!(read("1", "tiny -3\n3\n").0.len(), 2);
    assert_results("2", "id,position\na,stra\nb,3\n", &["line 2", "3"]);
    assert_results("2", "id,position\na,\nb,3\n", &["line 2", "3"]);
}

#[test]
fn each_row_that_is_passed_over_is_named() {
    for (column, table, notice) in [
        ("position", "id,position\n# hot ones,\na,3\n", "line 2: This row is taken as a comment"),
        ("position", "id,position\na,3\nid,position\n", "line 3: This row repeats the header"),
        ("position", "z,1\nid,position\na,3\n", "line 1: “z,1” is taken as a title"),
        ("2", "Fights,\nid,position\na,3\n", "line 1: “Fights,” is taken as a title"),
        ("2", "Fights,\nid,position\na,3\n", "line 2: “position” is taken as the column's heading"),
        ("position", "position,note\n3,\"\n4,\"\n", "line 3: This line is inside the quotes"),
    ] {
        let (results, notices) = read(column, table);
        assert!(results == ["3"] && notices.contains(notice), "{table:?}: {results:?} {notices}");
    }
}

#[test]
fn a_cell_that_is_spelt_like_the_heading_is_a_position() {
    assert_eq!(read("v", "id,v\na,v\nb,-v\n").0, ["0", "0"]);
    assert_eq!(read("position", ",position\n1,3\n2,4\n").0, ["3", "4"]);
}

#[test]
fn bytes_that_are_not_text_matter_only_in_the_column() {
    let (results, _) = read("position", b"name,position\nRen\xe9e\0,3\nb,\xb11\n");
    assert_eq!(results[0], "3");
    assert!(results[1].starts_with("line 3") && results[1].contains("UTF-8"), "{results:?}");
}
