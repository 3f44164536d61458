//! What a claim can say.

use crate::ui::{block, note, table, text};
use leptos::prelude::*;

/// Each kind of name, and the names of that kind.
const VOCABULARY: [(&str, &str); 7] = [
    (
        "Games",
        "G is the position, and F the follow-up that the row’s move leaves. With no template, both are the pool’s game. A template’s variables are numbers.",
    ),
    (
        "Measures of F",
        "T, its temperature, which for any number is −1; h, the height of its foot; crossover; factor; mean; depth; bends; size, which is its cells or its birthday",
    ),
    (
        "Down the chain",
        "T0 is the temperature of G, T1 of F, T2 of the mover’s best option of F, and so on to T6",
    ),
    (
        "Signs",
        "+ - * /, and < <= == != >= >; <> for confused; and, or, not, implies; == between claims for “if and only if”",
    ),
    ("Numbers", "min(x, y), max(x, y), abs(x), floor(x), if(claim, x, y)"),
    (
        "Of any game",
        "temperature(G), mean, leftstop, rightstop, depth, bends, handovers, leftOption, rightOption; leftWall(G, t), rightWall, cool, heat, and the rest of the notation",
    ),
    (
        "True or false",
        "isNumber(G), isHot, isSente, isLeftSente, isRightSente, isGote, isAmbiguous",
    ),
];

pub fn vocabulary() -> AnyView {
    let rows = VOCABULARY.iter().map(|&(kind, names)| vec![text(kind), text(names)]).collect();
    let remark = note("A row that divides by zero, or lacks a measure, is undefined.");
    block("vocabulary", [table(&["Kind", "Names"], rows), remark])
}
