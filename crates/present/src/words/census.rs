//! What the Census view says of a family of positions.

use super::names;
use super::sentence::Sentence;
use super::wording::Wording;
use crate::census::class_name;
use api::census::{Census, ClaimCounts, Class, Dependence};

/// Whether the user's claim holds, or else whether any rule of thumb tells when moves are answered.
pub fn lead(census: &Census) -> Sentence {
    if let Some(counts) = &census.claim {
        return claim_lead(counts, census.premise_rows);
    }
    let hot = census.hot_rows();
    let best = census.scores.iter().rev().max_by_key(|score| score.leaning + score.vertical);
    let best = match best {
        Some(best) if hot > 0 => best,
        _ => return Sentence::new("No move here leaves a fight, so there is nothing to test."),
    };
    let holds = best.leaning + best.vertical;
    let rule = names::reading(best.rule);
    if holds == hot {
        Sentence::new("The ")
            .term("reading", "rule of thumb")
            .say(format!(" “{rule}” tells how long a move is answered "))
            .answer(format!("in all {hot} cases here"))
            .say(".")
    } else {
        Sentence::new("No ")
            .term("reading", "rule of thumb")
            .say(" tells how long a move is answered every time. ")
            .say(format!("The best, “{rule}”, is right in "))
            .answer(format!("{holds} of {hot}"))
            .say(" cases.")
    }
}

fn claim_lead(counts: &ClaimCounts, premise_rows: Option<usize>) -> Sentence {
    let &ClaimCounts { holds, fails, undefined } = counts;
    let tested = holds + fails;
    if tested + undefined == 0 {
        return Sentence::new("There are no rows, so nothing was tested.");
    }
    if premise_rows == Some(0) {
        let unmet = Sentence::default().answer("No row meets the claim’s premise");
        return unmet.say(", so nothing was tested.");
    }
    let claim = Sentence::new("The claim ");
    if tested == 0 {
        return claim.answer("is undefined on every row").say(", so nothing was tested.");
    }
    let aside = match undefined {
        0 => String::new(),
        _ => format!(", and is undefined on {} more", grouped(undefined)),
    };
    if fails > 0 {
        let failed = claim.answer(format!("fails on {}", grouped(fails)));
        return failed.say(format!(" of {}{aside}.", rows(tested)));
    }
    let premise = match premise_rows {
        Some(count) => format!(" ({} meet its premise)", grouped(count)),
        None => String::new(),
    };
    claim
        .answer(format!("holds on all {}", rows(tested)))
        .say(format!(" tested{premise}{aside}; it may still fail elsewhere."))
}

/// Whether some formulas determine another.
pub fn dependence(dependence: &Dependence) -> String {
    let given = dependence.given.join(", ");
    let determined = &dependence.determined;
    if dependence.clash.len() == 2 {
        format!(
            "{determined} is not determined by {given}. These two agree on that, and yet differ:"
        )
    } else if dependence.rows == 0 {
        format!("No row has all of {given} and {determined}.")
    } else {
        let rows = rows(dependence.rows);
        format!("{determined} is determined by {given} on all {rows} where they are defined.")
    }
}

pub fn class(class: Class, wording: Wording) -> String {
    match class {
        Class::Tepid => format!("{} 0", wording.temperature()),
        Class::Number | Class::Leaning | Class::Vertical => class_name(class).into(),
    }
}

/// So many rows, with commas between the thousands.
pub fn rows(count: usize) -> String {
    format!("{} {}", grouped(count), if count == 1 { "row" } else { "rows" })
}

fn grouped(count: usize) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", grouped(count / 1000), count % 1000)
    }
}
