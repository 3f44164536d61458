//! What `outcome` says to people.

use crate::support::{run, text};

#[test]
fn it_says_who_wins_and_then_by_which_move() {
    assert_eq!(text(&["outcome", "* + *"]), "Whoever starts loses.\n");
    assert_eq!(
        text(&["outcome", "{4|-1}"]),
        "Whoever starts wins.\nLeft wins by starting with the move to 4.\n\
         Right wins by starting with the move to −1.\n"
    );
}

#[test]
fn a_batch_has_a_line_for_each_result_and_goes_on_after_a_refusal() {
    let output = run(&["outcome", "-"], b"{4|\n1\n");
    assert_eq!(output.status.code(), Some(1));
    let results = String::from_utf8(output.stdout).unwrap();
    assert_eq!(results, "Left wins whoever starts. Left wins by starting with the move to 0.\n");
    assert!(output.stderr.starts_with(b"error: line 1:"));
}
