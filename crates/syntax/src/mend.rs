//! Tries each fix before it is offered, and follows it up if the text has further mistakes.

use crate::characters::is_inside_number;
use crate::error::Mendable;
use crate::fix::Fix;
use crate::games::{GameName, GameNames};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

/// The most mistakes that one fix mends. More would be guesswork.
const MOST_MISTAKES: usize = 4;
const MOST_FIXES: usize = 4;
/// The bytes that are read again in the search for fixes, which takes a few milliseconds.
const SEARCHED_BYTES: usize = 200_000;
const FEWEST_TRIALS: usize = 4;
const MOST_TRIALS: usize = 60;

/// Tells whether a text will do in the place of the one that is at fault.
pub type Trial<'a, E> = &'a dyn Fn(&str) -> Result<(), E>;

/// `error` with only fixes that pass `trial`: those that mend the fewest mistakes.
#[cold]
pub fn vetted<E: Mendable>(mut error: E, text: &str, games: &dyn GameNames, trial: Trial<E>) -> E {
    let mut proposed = error.replace_fixes(Vec::new());
    if error.is_misspelling() {
        propose_for_whole_text(&mut proposed, text, games);
    }
    let further_fixes =
        |fixed: &str| trial(fixed).map_err(|mut next| next.replace_fixes(Vec::new()));
    error.replace_fixes(search(text, proposed, &further_fixes));
    error
}

fn propose_for_whole_text(proposed: &mut Vec<Fix>, text: &str, games: &dyn GameNames) {
    let rulesets = games.rulesets();
    if let Some(diagram) = rulesets.first().and_then(|&first| as_diagram(text, first, games)) {
        *proposed = vec![diagram];
    } else if text.contains('.') {
        let diagrams = rulesets.iter().filter_map(|&ruleset| as_diagram(text, ruleset, games));
        proposed.splice(..0, diagrams);
    }
    // Text in braces with no bar at all has another symbol for it.
    if text.contains('{') && !text.contains('|') {
        for symbol in "/:;!lI".chars().filter(|&symbol| text.contains(symbol)) {
            let places = text.match_indices(symbol);
            proposed.push(Fix::new(places.map(|(at, _)| (at..at + 1, String::from("|")))));
        }
    }
}

/// Takes `text` for bare rows of cells. Letters alone are more likely a name.
fn as_diagram(text: &str, ruleset: GameName, games: &dyn GameNames) -> Option<Fix> {
    if text.chars().all(char::is_alphanumeric) {
        return None;
    }
    Some(Fix::one(0..text.len(), &games.term_of_rows(ruleset, text)?))
}

/// A breadth-first search. A text that fails `trial` comes back with the fixes to try on it next.
fn search(text: &str, proposed: Vec<Fix>, trial: Trial<Vec<Fix>>) -> Vec<Fix> {
    let mut trials_left = (SEARCHED_BYTES / text.len().max(1)).clamp(FEWEST_TRIALS, MOST_TRIALS);
    let mut seen = vec![text.to_string()];
    let mut passed = Vec::new();
    // Each list of fixes is for the text at its place in `seen`.
    let mut round = vec![(0, proposed)];
    for _ in 0..MOST_MISTAKES {
        for (origin, fixes) in core::mem::take(&mut round) {
            for fix in fixes {
                if trials_left == 0 || fix.joins_numbers(&seen[origin], is_inside_number) {
                    continue;
                }
                let fixed = fix.apply(&seen[origin]);
                if seen.contains(&fixed) {
                    continue;
                }
                trials_left -= 1;
                match trial(&fixed) {
                    Ok(()) if origin == 0 => passed.push(fix),
                    Ok(()) => passed.push(Fix::between(text, &fixed)),
                    Err(mut further) => {
                        further.retain(|next| fix.combines_with(next));
                        round.push((seen.len(), further));
                    }
                }
                seen.push(fixed);
            }
        }
        if !passed.is_empty() {
            break;
        }
    }
    passed.truncate(MOST_FIXES);
    passed
}

/// Makes braces of all square and angle brackets, but for those of uptimals.
pub(crate) fn to_braces(text: &str) -> Fix {
    let mut edits = Vec::new();
    let mut is_in_uptimal = false;
    for (at, typed) in text.char_indices() {
        let span = at..at + typed.len_utf8();
        if matches!(typed, '[' | '<' | '⟨') {
            is_in_uptimal = text[..at].ends_with(['^', 'v', '↑', '↓']);
            if !is_in_uptimal {
                edits.push((span, "{".into()));
            }
        } else if matches!(typed, ']' | '>' | '⟩') {
            if !is_in_uptimal {
                edits.push((span, "}".into()));
            }
            is_in_uptimal = false;
        }
    }
    Fix::new(edits)
}
