//! What is wrong with a user's own rules.

use rules::{PatternErrorKind, Patterns, Repetition};

/// A longer circle of moves is cut short.
const MOST_MOVES: usize = 12;

pub fn pattern(kind: PatternErrorKind) -> String {
    let sentence = match kind {
        PatternErrorKind::NoPatterns => {
            "Rules need a pattern, as in rules(left: \"xo\" -> \".x\" any)."
        }
        PatternErrorKind::MissingPlayer => "Say whose move this is, with left: or right: or both:",
        PatternErrorKind::MissingDrawing => "A drawing in quotes belongs here, such as \"xo\".",
        PatternErrorKind::MissingArrow => "An arrow, ->, belongs between the two drawings.",
        PatternErrorKind::MissingDirection => {
            "Say which way this pattern faces: east, as it is drawn, or south, west, north or any."
        }
        PatternErrorKind::UnknownDirection => {
            "This is no direction. Write east, south, west, north or any. A player’s name needs a \
             colon after it."
        }
        PatternErrorKind::UnclosedDrawing => "This drawing needs a closing quotation mark.",
        PatternErrorKind::RaggedDrawing => "The rows of this drawing differ in length.",
        PatternErrorKind::SizesDiffer => {
            "This drawing must have the same size as the one before the arrow. Write . for a cell \
             that is left empty."
        }
        PatternErrorKind::NoChange => "This move changes nothing, so play would never end.",
        PatternErrorKind::UnknownSymbol(typed) => {
            return format!(
                "This drawing has “{typed}”. Write . for an empty cell, # for a filled one, and a \
                 letter for a piece."
            );
        }
        PatternErrorKind::LetterInBothCases(letter) => {
            let small = letter.to_ascii_lowercase();
            let capital = letter.to_ascii_uppercase();
            return format!(
                "The rules have both {small} and {capital}, which are one piece. Write it one \
                 way, or use another letter."
            );
        }
        PatternErrorKind::TooLarge => {
            return format!(
                "Rules are limited to {} patterns, with {} different symbols in their first \
                 drawings, and drawings no larger than a grid may be.",
                Patterns::MOST,
                Patterns::MOST_LIVE_SYMBOLS
            );
        }
    };
    sentence.into()
}

pub(super) fn repetition(Repetition { grid, moves }: &Repetition) -> String {
    let mut sentence =
        format!("Play can go on for ever under these rules. From \"{grid}\", the moves");
    for (index, action) in moves.iter().take(MOST_MOVES).enumerate() {
        let comma = if index > 0 { "," } else { "" };
        sentence += &format!("{comma} {} {action}", action.player.pick("Left", "Right"));
    }
    if moves.len() > MOST_MOVES {
        sentence += &format!(" and {} more", moves.len() - MOST_MOVES);
    }
    sentence + " return to the same position."
}
