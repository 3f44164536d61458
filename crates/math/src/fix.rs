//! Edits to the text that was read, and remarks on text that may mean something else.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

pub type Edit = (Range<usize>, String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Nature {
    Plain,
    /// It supplies what the text does not say, so it is never combined with another fix.
    Guess,
    /// It mends one number that a separator had cut in two.
    InsideNumber,
}

/// An edit to the text that is likely to give what was meant. The edited text reads without error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// In order, and apart.
    edits: Vec<Edit>,
    nature: Nature,
}

impl Fix {
    pub fn new(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { edits: Vec::from_iter(edits), nature: Nature::Plain }
    }

    pub fn one(span: Range<usize>, replacement: &str) -> Self {
        Self::new([(span, replacement.into())])
    }

    /// The shortest single edit that makes `text` into `fixed`.
    pub fn to(text: &str, fixed: &str) -> Self {
        let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
            pairs.take_while(|(a, b)| a == b).map(|(it, _)| it.len_utf8()).sum()
        };
        let start = shared(&mut text.chars().zip(fixed.chars()));
        let tail = shared(&mut text[start..].chars().rev().zip(fixed[start..].chars().rev()));
        Self::one(start..text.len() - tail, &fixed[start..fixed.len() - tail])
    }

    pub fn guessed(self) -> Self {
        Self { nature: Nature::Guess, ..self }
    }

    pub fn inside_number(self) -> Self {
        Self { nature: Nature::InsideNumber, ..self }
    }

    /// Whether the two can be made one after the other, and offered as one.
    pub fn combines_with(&self, next: &Self) -> bool {
        self.nature == next.nature && self.nature != Nature::Guess
    }

    /// The text that was read, with this edit made.
    pub fn apply(&self, text: &str) -> String {
        self.edited(text).0
    }

    /// The new text, and the places in it at which a replacement starts or ends.
    fn edited(&self, text: &str) -> (String, Vec<usize>) {
        let (mut fixed, mut seams, mut done) = (String::new(), Vec::new(), 0);
        for (span, replacement) in &self.edits {
            for piece in [text.get(done..span.start.min(text.len())).unwrap_or(""), replacement] {
                fixed.push_str(piece);
                seams.push(fixed.len());
            }
            done = span.end;
        }
        (fixed + text.get(done..).unwrap_or(""), seams)
    }

    /// Whether it leaves digits next to digits, as `{5@0}` would become `{50}`.
    pub fn joins_numbers(&self, text: &str, is_inside_number: fn(&str, usize) -> bool) -> bool {
        let (fixed, seams) = self.edited(text);
        let joins = |&seam: &usize| is_inside_number(&fixed, seam);
        self.nature != Nature::InsideNumber && seams.iter().any(joins)
    }
}

/// A remark on text that was read, but may have been meant another way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// How the text was read, and what else it could mean.
    pub message: String,
    /// The bytes that it is about.
    pub span: Range<usize>,
    /// Edits that give the other meaning.
    pub fixes: Vec<Fix>,
}
