//! A label's text, spelled for LaTeX with no package.

use crate::words::VULGAR_FRACTIONS;

const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

pub(super) fn escaped(text: &str) -> String {
    text.chars().map(spelling).collect()
}

fn spelling(character: char) -> String {
    match character {
        // In text, braces come from a font that a bare installation may lack.
        '{' | '}' => format!("$\\{character}$"),
        '#' | '$' | '%' | '&' | '_' => format!("\\{character}"),
        '^' | '~' => format!("\\{character}{{}}"),
        '’' => "'".into(),
        '–' => "--".into(),
        '"' => "''".into(),
        '…' => "\\ldots{}".into(),
        '\u{a0}' => "~".into(),
        _ => match formula(character) {
            Some(formula) => format!("${{{formula}}}$"),
            None => character.into(),
        },
    }
}

/// The spelling in math mode of a character that needs it.
fn formula(character: char) -> Option<String> {
    if let Some(digit) = SUPERSCRIPT_DIGITS.iter().position(|&digit| digit == character) {
        return Some(format!("^{digit}"));
    }
    for (fraction, numerator, denominator) in VULGAR_FRACTIONS {
        if fraction == character {
            return Some(format!("\\frac{numerator}{denominator}"));
        }
    }
    let name = match character {
        '\\' => "\\backslash",
        '<' => "<",
        '>' => ">",
        '≈' => "\\approx",
        '≤' => "\\leq",
        '≥' => "\\geq",
        '−' | '-' => "-",
        '|' => "|",
        '*' => "\\ast",
        '±' => "\\pm",
        '×' => "\\times",
        '·' => "\\cdot",
        '↑' => "\\uparrow",
        '↓' => "\\downarrow",
        '⇑' => "\\Uparrow",
        '⇓' => "\\Downarrow",
        '←' => "\\leftarrow",
        '→' => "\\rightarrow",
        '↕' => "\\updownarrow",
        _ => return None,
    };
    Some(name.into())
}
