//! How each style spells the signs of the notation.

use super::Style;

pub(super) struct Symbol {
    plain: &'static str,
    spaced: &'static str,
    latex: &'static str,
    cgsuite: &'static str,
}

impl Symbol {
    const fn new(
        plain: &'static str,
        spaced: &'static str,
        latex: &'static str,
        cgsuite: &'static str,
    ) -> Self {
        Self { plain, spaced, latex, cgsuite }
    }

    pub(super) fn spelling(&self, style: Style) -> &'static str {
        match style {
            Style::Plain => self.plain,
            Style::Spaced => self.spaced,
            Style::Latex => self.latex,
            Style::CgSuite => self.cgsuite,
        }
    }
}

pub(super) const OPENING_BRACE: Symbol = Symbol::new("{", "{", "\\{", "{");
pub(super) const BAR: Symbol = Symbol::new("|", " | ", " \\mid ", "|");
pub(super) const CLOSING_BRACE: Symbol = Symbol::new("}", "}", "\\}", "}");
pub(super) const COMMA: Symbol = Symbol::new(",", ", ", ", ", ",");

pub(super) const NEGATIVE: Symbol = Symbol::new("-", "−", "-", "-");
pub(super) const SUBTRACT: Symbol = Symbol::new(" - ", " − ", " - ", " - ");
pub(super) const TIMES: Symbol = Symbol::new("×", "×", " \\cdot ", "*");
pub(super) const PLUS_OR_MINUS: Symbol = Symbol::new("±", "±", "\\pm ", "+-");
/// Between a number and the ups and stars that are added to it.
pub(super) const PLUS_INFINITESIMAL: Symbol = Symbol::new("", "", "", "+");

pub(super) const UP: Symbol = Symbol::new("↑", "↑", "{\\uparrow}", "^");
pub(super) const DOWN: Symbol = Symbol::new("↓", "↓", "{\\downarrow}", "v");
pub(super) const DOUBLE_UP: Symbol = Symbol::new("⇑", "⇑", "{\\Uparrow}", "^^");
pub(super) const DOUBLE_DOWN: Symbol = Symbol::new("⇓", "⇓", "{\\Downarrow}", "vv");
pub(super) const STAR: Symbol = Symbol::new("*", "*", "{\\ast}", "*");

/// Between the name of a shared part of a value and its meaning.
pub(super) const DEFINE_PART: Symbol = Symbol::new(" = ", " = ", " = ", " := ");
/// Between the name of a form that repeats and its meaning.
pub(super) const DEFINE_KO: Symbol = Symbol::new("=", " = ", " = ", " := ");
