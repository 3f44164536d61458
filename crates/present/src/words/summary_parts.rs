//! The clauses that the summaries of a plain position and of a ko share.

use super::sentence::Sentence;
use super::wording::Wording;
use math::Number;
use theory::Verdict;

/// A position's kind as a headline, and how that shows in the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Character {
    pub headline: Sentence,
    pub reason: Sentence,
}

/// Opens a summary with `mean`, which is a number or a range.
pub(super) fn worth(mean: String, wording: Wording) -> Sentence {
    let textbook = Sentence::default().term("mean", "Worth").say(" ");
    let go = Sentence::new("The ").term("mean", "count").say(" is ");
    wording.pick(textbook, go).answer(mean)
}

pub(super) fn urgency(temperature: &Number, wording: Wording) -> Sentence {
    let textbook = Sentence::new(", and a move here is worth ");
    let go = Sentence::new(", and the ").term("temperature", "move value").say(" is ");
    wording.pick(textbook, go).answer(wording.number(temperature))
}

pub(super) fn whose_move(verdict: Verdict, wording: Wording) -> Sentence {
    let opening = Sentence::new(" It is ");
    let sentence = match verdict {
        Verdict::Sente(player) => {
            opening.say(format!("{}’s ", wording.name(player))).mention("sente")
        }
        Verdict::Ambiguous(_) => opening.mention("ambiguous"),
        Verdict::Gote => opening.mention("gote"),
    };
    sentence.say(".")
}
