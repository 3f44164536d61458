//! The fold that plots many copies of one region.

use api::Copies;
use present::Wording;
use present::words::Sentence;
use thermograph_link::Link;

const FOLD: &str = "copies";

/// A link that names a region to take copies of opens the fold, whether or not it says so.
pub fn is_open(link: &Link) -> bool {
    link.shows(FOLD) || link.copies.is_some()
}

pub fn set_open(link: &mut Link, is_open: bool) {
    link.show(FOLD, is_open);
    if !is_open {
        link.copies = None;
    }
}

/// What the plot shows.
pub fn caption(copies: &Copies, wording: Wording) -> Sentence {
    let ending = if copies.complete {
        ".".into()
    } else {
        format!(". The search reached its limit after {} copies.", copies.excess.len())
    };
    Sentence::new(format!("However many copies of {} there are, their ", copies.label))
        .term("stop", "stops")
        .say(" stay within its ")
        .term("temperature", wording.temperature())
        .say(" of their ")
        .term("mean", wording.mean())
        .say(ending)
}
