//! Sentences on the page.

use super::dynamic::maybe;
use super::layout::text;
use super::term::term;
use super::text::{game, player_class, span};
use leptos::prelude::*;
use present::words::{Sentence, Tone};

/// The parts of `sentence`, to stand in a paragraph.
pub fn phrase(sentence: Sentence) -> AnyView {
    let part = |(tone, words): (Tone, String)| match tone {
        Tone::Plain => text(words),
        Tone::Game => game(words),
        Tone::Answer(owner) => {
            span(owner.map_or("answer", |it| it.pick("answer left", "answer right")), words)
        }
        Tone::Player(player) => span(player_class(player), words),
        Tone::Term(key) => term(key, words),
    };
    let (mut rest, mut parts) = (sentence.0.into_iter().peekable(), Vec::new());
    while let Some(own) = rest.next() {
        // A line may break after a button, even before a comma.
        let after = rest.peek_mut().filter(|_| matches!(own.0, Tone::Term(_)));
        let marks = after.map(|(_, words)| {
            let length =
                words.len() - words.trim_start_matches([',', '.', ':', ';', ')', '?']).len();
            String::from_iter(words.drain(..length))
        });
        parts.push(match marks.filter(|it| !it.is_empty()) {
            Some(marks) => view! { <span class="unbroken">{part(own)}{marks}</span> }.into_any(),
            None => part(own),
        });
    }
    parts.into_any()
}

pub fn paragraph(class: &'static str, sentence: Sentence) -> AnyView {
    view! { <p class=class>{phrase(sentence)}</p> }.into_any()
}

/// A note whose terms of art open their definitions.
pub fn glossed_note(sentence: Sentence) -> AnyView {
    paragraph("note", sentence)
}

/// The one sentence that a view leads with.
pub fn lead(sentence: impl Fn() -> Option<Sentence> + Send + 'static) -> AnyView {
    let sentence = maybe(move || sentence().map(phrase));
    view! { <p class="lead" data-testid="summary">{sentence}</p> }.into_any()
}
