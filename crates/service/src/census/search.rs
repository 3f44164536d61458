//! Finds text in positions, however it is spaced and whichever of a sign's spellings it uses.

pub(super) struct Search {
    wanted: String,
    /// Reused, since there may be a million texts to look through.
    scratch: String,
}

impl Search {
    pub(super) fn new(typed: &str) -> Self {
        let mut wanted = String::new();
        respell(typed, &mut wanted);
        Self { wanted, scratch: String::new() }
    }

    pub(super) fn finds(&mut self, text: &str) -> bool {
        self.wanted.is_empty() || {
            respell(text, &mut self.scratch);
            self.scratch.contains(&self.wanted)
        }
    }
}

fn respell(text: &str, plain: &mut String) {
    plain.clear();
    for typed in text.chars().filter(|it| !it.is_whitespace()) {
        match typed {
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
            _ => plain.push(typed.to_ascii_lowercase()),
        }
    }
}
