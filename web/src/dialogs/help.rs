//! The notation at a glance. Each example opens when it is clicked.

use crate::app::App;
use crate::ui::{block, button, note, row, table, text};
use leptos::prelude::*;
use math::Sides;
use rules::Rules;
use thermograph_link::View;

const NOTATION: &[(&str, &[&str])] = &[
    ("Left’s options, a bar, Right’s options", &["{5|{4|0}}", "{7, {14|6} | 0}", "{|}"]),
    ("More bars in place of braces", &["5 || 4|0", "14|2 ||| -2 || -14|-16"]),
    ("Numbers, all exact", &["{2.5|1/3}", "{8 1/4|-3½}"]),
    ("Switches", &["±2", "3 +-1", "±{2|1}"]),
    ("Stars, ups, downs and tinies", &["2*", "*3", "↑*", "^^", "v3", "Tiny(2)"]),
    ("Uptimals", &["↑²", "^<3>", "v[2]*"]),
    ("Comparisons", &["{4|0} > {3|-1}", "↑ <> *", "{0|↑} = ↑ + ↑ + * = ⇑*"]),
    ("Sums, negatives and copies", &["{4|0} + {2|0}", "-{4|0}", "3*{4|0}"]),
    ("Names", &["A = {4|0}; {5|A} + A"]),
    (
        "Kos, with what each player gets by winning",
        &["ko(1, 0)", "ko(2, -2, 2)", "A={1|B}; B={A|0}; A"],
    ),
    ("Two kos at once, which gives a band", &["A={B,C|0}; B={D|A}; C={D|A}; D={6|B,C}; A"]),
    (
        "Cooling and heating",
        &[
            "cool({5|{4|0}}, 1/2)",
            "{4|0}.Freeze",
            "↑ Heat 2",
            "overheat(1/2, 1*, 1)",
            "chill({3|0})",
            "∫1/2",
        ],
    ),
    (
        "Ordinal sums, powers and products",
        &["1:-2", "↑.PowTo(3/2)", "3/4 NortonProduct ↑", "*2 ConwayProduct *3"],
    ),
    (
        "Other functions",
        &[
            "rcf({2*|↑})",
            "↑3*.AtomicWeight",
            "mean({4|0})",
            "temperature({4|0})",
            "leftstop({4|0})",
        ],
    ),
    ("A Go region: small letters are safe stones", &["Go(\"xxxooo|x....o\")"]),
    ("LaTeX", &["\\{\\frac{1}{2} \\mid -1\\}", "\\game{3}{1}"]),
];

pub fn panel(app: App) -> AnyView {
    let wording = app.wording();
    let opener = |example: String| {
        button("example", example.clone(), move || {
            app.show("notation", false);
            app.open(example.clone(), View::Walls);
        })
    };
    let example = |&example: &&str| opener(example.into());
    let line = |&(meaning, examples): &(&str, &[&'static str])| {
        vec![text(meaning), row(examples.iter().map(example))]
    };
    let caveat = "Where text could mean two things, a notice under the box offers the other reading. \
                  Shift+Enter starts a new line, and // a comment.";
    let games = Rules::all().map(|it| {
        let game = it.description();
        let legend = format!("{}: {}", game.title, game.legend());
        vec![text(legend), row([opener(format!("{}(\"{}\")", game.name, game.sample))])]
    });
    let lines = NOTATION.iter().map(line).chain(games).collect();
    let Sides { left, right } = wording.names();
    let plainly = format!(
        "{{6|2}} is a fight in which {left} can move to a score of 6, and {right} to 2. A score can be a fight in its turn. You need not type braces: the tree beside the walls edits the position too."
    );
    let plainly = view! { <p>{plainly}</p> }.into_any();
    block("stack help", [plainly, table(&["To write", "Try"], lines), note(caveat)])
}
