//! The many Unicode spellings of each symbol.

/// The one character that stands for all spellings of `typed`.
#[inline]
pub(super) fn usual(typed: char) -> char {
    if typed.is_ascii() { typed } else { usual_beyond_ascii(typed) }
}

fn usual_beyond_ascii(typed: char) -> char {
    match typed {
        '！'..='～' => char::from_u32(typed as u32 - 0xfee0).unwrap_or(typed),
        '−' | '–' | '—' | '‐' | '‑' | '‒' | '―' | '﹣' | '˗' => '-',
        '∣' | '│' | '¦' | 'ǀ' | '⏐' | '❘' | '⎪' => '|',
        '∥' | 'ǁ' | '║' => '‖',
        '∗' | '⋆' | '★' | '✱' | '﹡' | '⁎' | '✳' => '*',
        '⋅' | '∙' | '•' | '・' => '·',
        '✕' | '⨯' => '×',
        '⁄' | '∕' => '/',
        'Ø' | 'ø' | '⌀' => '∅',
        '﹛' | '❴' => '{',
        '﹜' | '❵' => '}',
        '、' | '﹐' => ',',
        '“' | '”' | '„' | '″' => '"',
        '‘' | '’' => '\'',
        '≔' | '≡' => '=',
        'ˆ' => '^',
        '⬆' => '↑',
        '⬇' => '↓',
        _ => typed,
    }
}

/// Characters that take no room, which come along with copied text.
pub(super) fn is_invisible(typed: char) -> bool {
    matches!(
        typed,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}

pub(super) fn is_line_end(typed: char) -> bool {
    matches!(typed, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The numerator and denominator of a fraction that is one character.
pub(super) fn vulgar_fraction(typed: char) -> Option<(i64, i64)> {
    const CHARACTERS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";
    const NUMERATORS: [u8; 18] = [1, 1, 2, 1, 3, 1, 2, 3, 4, 1, 5, 1, 1, 3, 5, 7, 1, 1];
    const DENOMINATORS: [u8; 18] = [2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 8, 8, 8, 9, 10];
    let index = place_in(CHARACTERS, typed)?;
    Some((NUMERATORS[usize::from(index)].into(), DENOMINATORS[usize::from(index)].into()))
}

#[inline]
pub(super) fn digit(typed: char) -> Option<u8> {
    usual(typed).to_digit(10).map(|digit| digit as u8)
}

pub(super) fn superscript_digit(typed: char) -> Option<u8> {
    place_in("⁰¹²³⁴⁵⁶⁷⁸⁹", typed)
}

pub(super) fn subscript_digit(typed: char) -> Option<u8> {
    place_in("₀₁₂₃₄₅₆₇₈₉", typed)
}

#[inline]
fn place_in(characters: &str, typed: char) -> Option<u8> {
    if typed.is_ascii() {
        return None;
    }
    characters.chars().position(|other| other == typed).map(|index| index as u8)
}
