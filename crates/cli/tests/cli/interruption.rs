//! A batch that is stopped has printed all that it had finished.

use crate::support::{run, spawn};
use std::io::{Read, Write};

/// It is worked on until the budget ends, and then has an error.
const HOPELESS: &str =
    "Domineering(\"........|........|........|........|........|........|........|........\")";

#[test]
fn each_result_is_out_before_the_next_position_is_done() {
    for arguments in [
        &["analyze", "-"][..],
        &["analyze", "-", "--json"],
        &["analyze", "--column", "1", "--json"],
        &["outcome", "-"],
        &["sente", "-"],
        &["draw", "-"],
        &["census", "-", "--csv"],
    ] {
        let finished = "{4|0}\n{6|0}\n";
        let expected = run(arguments, finished.as_bytes()).stdout;
        assert!(!expected.is_empty());

        let mut child = spawn(arguments);
        let batch = format!("{finished}{{1|{HOPELESS}}}\n");
        child.stdin.take().unwrap().write_all(batch.as_bytes()).unwrap();
        let mut printed = vec![0; expected.len()];
        child.stdout.as_mut().unwrap().read_exact(&mut printed).unwrap();
        // Like Ctrl-C, this lets the program do nothing more.
        child.kill().unwrap();
        let rest = child.wait_with_output().unwrap();
        assert_eq!(printed, expected, "{arguments:?}");
        assert!(rest.stdout.is_empty() && rest.stderr.is_empty(), "{arguments:?}: {rest:?}");
    }
}
