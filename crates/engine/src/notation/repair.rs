//! Tries each fix before it is offered, and follows it up if the text has further slips.

use super::{lexer, parser};
use crate::{Form, Position, Store};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use math::fix::Fix;
use math::{Error, ErrorKind};
use rules::Rules;

/// The most slips that one fix mends. More would be guesswork.
const MOST_SLIPS: usize = 4;
const MOST_FIXES: usize = 4;
/// The bytes that are read again in the search for fixes, which takes a few milliseconds.
const SEARCHED_BYTES: usize = 200_000;
const TRIALS: core::ops::RangeInclusive<usize> = 4..=60;
/// The thousandths of the budget, a few milliseconds, spent on finding a fault in what was read.
const TRIAL_EFFORT: u32 = 1;

/// Tells whether a text will do.
pub(super) type Trial<'a> = &'a dyn Fn(&str) -> Result<(), Error>;

/// The trial for a place that takes one position.
pub(super) fn position(text: &str) -> Result<(), Error> {
    let mut store = Store::new();
    let (mut position, layout) = parser::parse(text, &lexer::tokens(text)?, &mut store)?;
    layout.refuse()?;
    let root = position.root();
    evaluable(&mut position, root, &mut store)
}

/// The trial for a place that takes a comparison too.
pub(super) fn any(text: &str) -> Result<(), Error> {
    let mut store = Store::new();
    let (mut position, layout) = parser::parse(text, &lexer::tokens(text)?, &mut store)?;
    let mut forms = layout.sides.iter().map(|side| side.0).chain([position.root()]);
    forms.try_for_each(|form| evaluable(&mut position, form, &mut store))
}

/// Fails if a little work on `form` meets a fault that no budget would cure.
pub(super) fn evaluable(
    position: &mut Position,
    form: Form,
    store: &mut Store,
) -> Result<(), Error> {
    // A ko beside other fights is a board, though it has no walls as a whole.
    let terms = Vec::from_iter(position.written_terms().iter().map(|term| term.form));
    let mut fault = None;
    store.attempt(TRIAL_EFFORT, |store| {
        fault = match position.needs_komaster(form) {
            true => terms
                .into_iter()
                .find_map(|term| position.thermographs_by_komaster(term, store).err()),
            false => position.parts(form, store).err(),
        };
        Ok(())
    })?;
    let is_lasting = |it: &Error| !matches!(it.kind(), ErrorKind::Limit(it) if it.is_budget());
    fault.filter(is_lasting).map_or(Ok(()), Err)
}

/// `error` with only fixes that pass `trial`: those that mend the fewest slips.
#[cold]
pub(super) fn vetted(mut error: Error, text: &str, trial: Trial) -> Error {
    let mut proposed = error.take_fixes();
    if error.kind() == ErrorKind::Notation {
        if let Some(grid) = as_diagram(text, Rules::DEFAULT) {
            proposed = Vec::from([grid]);
        } else if text.contains('.') {
            proposed.splice(..0, Rules::all().filter_map(|rules| as_diagram(text, rules)));
        }
        proposed.extend(other_bars(text));
    }
    let mut trials = (SEARCHED_BYTES / text.len().max(1)).clamp(*TRIALS.start(), *TRIALS.end());
    let (mut seen, mut mended) = (Vec::from([text.to_string()]), Vec::new());
    let mut round = Vec::from([(0, proposed)]);
    for _ in 0..MOST_SLIPS {
        for (origin, fixes) in core::mem::take(&mut round) {
            for fix in fixes {
                if trials == 0
                    || fix.joins_numbers(&seen[origin], super::characters::is_inside_number)
                {
                    continue;
                }
                let fixed = fix.apply(&seen[origin]);
                if seen.contains(&fixed) {
                    continue;
                }
                trials -= 1;
                match trial(&fixed) {
                    Ok(()) => mended.push(if origin == 0 { fix } else { Fix::to(text, &fixed) }),
                    Err(mut next) => {
                        let sure = next.take_fixes().into_iter().filter(|it| fix.combines_with(it));
                        round.push((seen.len(), sure.collect()));
                    }
                }
                seen.push(fixed);
            }
        }
        if !mended.is_empty() {
            break;
        }
    }
    mended.into_iter().take(MOST_FIXES).fold(error, Error::with_fix)
}

/// Bare rows of cells. A letter alone is more likely a name.
fn as_diagram(text: &str, rules: Rules) -> Option<Fix> {
    let diagram = rules.read(text).ok()?;
    let is_drawing = diagram.grid.cells().count() > 1 && !text.chars().all(char::is_alphanumeric);
    is_drawing.then(|| Fix::new([(0..text.len(), diagram.to_string())]))
}

/// Text in braces with no bar at all has another symbol for it.
fn other_bars(text: &str) -> impl Iterator<Item = Fix> {
    let lacks_bars = text.contains('{') && !text.contains('|');
    let as_bars =
        move |symbol| text.match_indices(symbol).map(|(at, _)| (at..at + 1, String::from("|")));
    let symbols = "/:;!lI".chars().filter(move |&symbol| lacks_bars && text.contains(symbol));
    symbols.map(move |symbol| Fix::new(as_bars(symbol)))
}
