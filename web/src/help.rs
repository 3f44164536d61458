//! The notation at a glance. Each example opens when it is clicked.

use crate::app::App;
use crate::ui::*;
use leptos::prelude::*;
use thermograph_link::View;

const NOTATION: &[(&str, &[&str])] = &[
    ("Left’s options, a bar, Right’s options", &["{5|{4|0}}", "{7, {14|6} | 0}", "{|}"]),
    ("More bars in place of braces", &["5 || 4|0", "14|2 ||| -2 || -14|-16"]),
    ("Numbers, all exact", &["{2.5|1/3}", "{8 1/4|-3½}"]),
    ("Switches", &["±2", "3+-1", "±{2|1}"]),
    ("Stars, ups, downs and tinies", &["2*", "*3", "↑*", "^^", "v3", "Tiny(2)"]),
    ("Sums, negatives and copies", &["{4|0} + {2|0}", "-{4|0}", "3*{4|0}"]),
    ("Names", &["A = {4|0}; {5|A} + A"]),
    (
        "Cooling and heating",
        &["cool({5|{4|0}}, 1/2)", "{4|0}.Freeze", "heat(↑, 2)", "overheat(1/2, 1*, 1)"],
    ),
    ("Other functions", &["rcf({2*|↑})", "mean({4|0})", "temperature({4|0})", "leftstop({4|0})"]),
    ("Domineering, with # for a filled cell", &["Domineering(\"...|..#\")"]),
    ("LaTeX", &["\\{\\frac{1}{2} \\mid -1\\}"]),
];

pub fn panel(app: App) -> AnyView {
    let example = |&example: &&'static str| {
        button("example", example, move || {
            app.show("notation", false);
            app.open(example.into(), View::Walls);
        })
    };
    let line = |&(meaning, examples): &(&str, &[&'static str])| {
        vec![text(meaning), row(examples.iter().map(example))]
    };
    let caveat = "3+-1 is 3 ± 1, but 3 + -1 is 2. A star after a number adds a nimber (1*2 is 1 + *2), and \
                  before a brace it multiplies. Shift+Enter starts a new line, and // a comment.";
    let lines = NOTATION.iter().map(line).collect();
    block("stack help", [table(&["To write", "Try"], lines), note(caveat)])
}
