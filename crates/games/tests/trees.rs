//! The shape of the syntax tree, and errors as data.

use games::AllGames;
use syntax::{Document, Fault, NodeId, NodeKind, Tree, read_number};

/// `node` with each of its parts in square brackets, as those were typed.
#[expect(clippy::wildcard_enum_match_arm, reason = "only braces are laid out apart")]
fn outline(tree: &Tree, node: NodeId) -> String {
    let parts: Vec<String> = tree.children(node).iter().map(|&part| outline(tree, part)).collect();
    match tree.kind(node) {
        _ if parts.is_empty() => tree.typed(node).into(),
        NodeKind::Braces { lefts, .. } => {
            let (left, right) = parts.split_at(lefts as usize);
            format!("[{} | {}]", left.join(" "), right.join(" "))
        }
        kind => format!("{kind:?}[{}]", parts.join(" ")),
    }
}

#[test]
fn each_rule_binds_as_the_grammar_says() {
    for (text, expected) in [
        ("{5|{4|0}}", "[5 | [4 | 0]]"),
        ("5, 6 || 4 | 0", "[5 6 | [4 | 0]]"),
        ("-1↑* - 2×*", "Sum[-1↑* Subtracted[Multiple[2 *]]]"),
        ("1 + *:2 Cool 1", "Call(Cool)[Sum[1 Call(OrdinalSum)[* 2]] 1]"),
        ("±(1)*", "Suffixed[[1 | Negative[1]] *]"),
    ] {
        let (document, _) = Document::read(text, &AllGames).unwrap();
        assert_eq!(outline(document.tree(), document.subject().root), expected, "{text}");
    }
}

#[test]
fn an_error_tells_its_fault_and_its_place() {
    let error = read_number("1 + 2/0").unwrap_err();
    assert_eq!(error.fault(), &Fault::ZeroDenominator);
    assert_eq!(error.span(), Some(4..7));
}
