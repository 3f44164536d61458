//! Finds text in positions, however it is spaced and whichever of a sign's spellings it uses.

pub(super) struct TextSearch {
    wanted: String,
    /// It is reused, since there may be a million texts to look through.
    scratch: String,
}

impl TextSearch {
    pub(super) fn new(typed: &str) -> Self {
        let mut wanted = String::new();
        respell(typed, &mut wanted);
        Self { wanted, scratch: String::new() }
    }

    pub(super) fn is_found_in(&mut self, text: &str) -> bool {
        if self.wanted.is_empty() {
            return true;
        }
        respell(text, &mut self.scratch);
        self.scratch.contains(&self.wanted)
    }
}

/// Fills `plain` with `text`, without spaces and with one spelling for each sign.
fn respell(text: &str, plain: &mut String) {
    plain.clear();
    for character in text.chars().filter(|character| !character.is_whitespace()) {
        match character {
            '-' | '−' | '–' | '—' if plain.ends_with('+') => {
                plain.pop();
                plain.push('±');
            }
            '−' | '–' | '—' => plain.push('-'),
            '∣' | '│' => plain.push('|'),
            '∗' | '⋆' => plain.push('*'),
            '⁄' | '∕' => plain.push('/'),
            '“' | '”' => plain.push('"'),
            '↑' => plain.push('^'),
            '↓' => plain.push('v'),
            '⇑' => plain.push_str("^^"),
            '⇓' => plain.push_str("vv"),
            _ => plain.push(character.to_ascii_lowercase()),
        }
    }
}
