//! Sentences on the page, with their parts coloured and their terms of art as buttons.

use super::dynamic::maybe;
use super::layout::text;
use super::term::term;
use super::text::{game, player_class, span};
use leptos::prelude::*;
use present::words::{Sentence, Tone};

/// The punctuation that must not start a line.
const CLOSING_MARKS: [char; 6] = [',', '.', ':', ';', ')', '?'];

/// The parts of `sentence`, to stand in a paragraph.
pub fn phrase(sentence: Sentence) -> AnyView {
    let mut views = Vec::new();
    let mut parts = sentence.0.into_iter().peekable();
    while let Some((tone, words)) = parts.next() {
        let part = in_tone(tone, words);
        // A line may break after a button, even before a comma.
        let marks = match (tone, parts.peek_mut()) {
            (Tone::Term(_), Some((_, next_words))) => take_closing_marks(next_words),
            _ => String::new(),
        };
        if marks.is_empty() {
            views.push(part);
        } else {
            views.push(view! { <span class="unbroken">{part}{marks}</span> }.into_any());
        }
    }
    views.into_any()
}

fn in_tone(tone: Tone, words: String) -> AnyView {
    match tone {
        Tone::Plain => text(words),
        Tone::Game => game(words),
        Tone::Answer(None) => span("answer", words),
        Tone::Answer(Some(player)) => span(player.pick("answer left", "answer right"), words),
        Tone::Player(player) => span(player_class(player), words),
        Tone::Term(key) => term(key, words),
    }
}

fn take_closing_marks(words: &mut String) -> String {
    let length = words.len() - words.trim_start_matches(CLOSING_MARKS).len();
    words.drain(..length).collect()
}

fn paragraph(class: &'static str, sentence: Sentence) -> AnyView {
    view! { <p class=class>{phrase(sentence)}</p> }.into_any()
}

/// A note whose terms of art open their definitions.
pub fn glossed_note(sentence: Sentence) -> AnyView {
    paragraph("note", sentence)
}

/// The one sentence that a view leads with.
pub fn lead(sentence: impl Fn() -> Option<Sentence> + Send + 'static) -> AnyView {
    fn erased(sentence: AnyView) -> AnyView {
        view! { <p class="lead" data-testid="summary">{sentence}</p> }.into_any()
    }
    erased(maybe(move || sentence().map(phrase)))
}
