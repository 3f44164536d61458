//! Cuts a long text down to the part around a fault. Places count characters, not bytes.

/// The characters shown on each side of a fault: about a line on a phone.
const CONTEXT: usize = 30;
/// The most characters that are shown of the fault itself, or of a fix in full.
const LONGEST: usize = 2 * CONTEXT;

#[derive(Debug, PartialEq)]
pub struct Excerpt {
    pub before: String,
    pub fault: String,
    pub after: String,
}

impl Excerpt {
    /// There is none for a fault that has no place, or that is the whole text.
    pub fn around(text: &str, start: usize, end: usize) -> Option<Self> {
        let length = text.chars().count();
        if end == 0 || (start == 0 && end >= length) {
            return None;
        }
        let end = end.min(start + LONGEST);
        let mut before = slice(text, start.saturating_sub(CONTEXT), start);
        if start > CONTEXT {
            before.insert(0, '…');
        }
        let mut after = slice(text, end, end + CONTEXT);
        if end + CONTEXT < length {
            after.push('…');
        }
        Some(Self { before, fault: slice(text, start, end), after })
    }
}

/// The label of the button that replaces a text by `fix`, to mend the fault at `fault_start`.
pub fn fix_label(fix: &str, fault_start: usize) -> String {
    if fix.is_empty() {
        return "Use an empty box".into();
    }
    if fix.chars().count() <= LONGEST {
        return format!("Use {fix}");
    }
    format!("Use …{}…", slice(fix, fault_start.saturating_sub(CONTEXT / 2), fault_start + CONTEXT))
}

fn slice(text: &str, start: usize, end: usize) -> String {
    text.chars().take(end).skip(start).collect()
}

#[cfg(test)]
mod tests {
    use super::{Excerpt, fix_label};

    #[test]
    fn a_short_text_is_shown_whole() {
        let expected = Excerpt { before: "{↑|".into(), fault: "?".into(), after: "}".into() };
        assert_eq!(Excerpt::around("{↑|?}", 3, 4), Some(expected));
    }

    #[test]
    fn a_fault_with_no_place_of_its_own_has_no_excerpt() {
        assert_eq!(Excerpt::around("abc", 0, 0), None);
        assert_eq!(Excerpt::around("abc", 0, 3), None);
    }

    #[test]
    fn a_long_text_and_a_long_fault_are_cut() {
        let text = "a".repeat(50) + &"b".repeat(200);
        let excerpt = Excerpt::around(&text, 50, 250).unwrap();
        assert_eq!(excerpt.before, format!("…{}", "a".repeat(30)));
        assert_eq!(excerpt.fault, "b".repeat(60));
        assert_eq!(excerpt.after, format!("{}…", "b".repeat(30)));
    }

    #[test]
    fn a_long_fix_is_named_by_its_part_near_the_fault() {
        assert_eq!(fix_label("", 0), "Use an empty box");
        assert_eq!(fix_label("{4|0}", 2), "Use {4|0}");
        let fix = "a".repeat(50) + &"b".repeat(50);
        assert_eq!(fix_label(&fix, 50), format!("Use …{}{}…", "a".repeat(15), "b".repeat(30)));
    }
}
