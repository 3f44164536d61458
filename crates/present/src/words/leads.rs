//! The sentences that the Sente, Board, Games and Census views lead with.

use super::{Sentence, ko, number, reading};
use api::census::{Census, ClaimCounts, Dependence};
use api::{Board, FollowUp, Walls};
use math::{Interval, Player};
use theory::Strategy;

/// Whether `mover`'s move to `follow_up` is answered.
pub fn sente_lead(mover: Player, follow_up: &FollowUp) -> Sentence {
    if let Some(ko) = &follow_up.ko {
        return ko::answer(mover, follow_up, ko);
    }
    let moved = Sentence::new("If ").player(mover).say(" moves to ").game(&follow_up.label);
    let answerer = moved.say(", ").player(mover.opponent());
    match &follow_up.answered {
        Some(it) => answerer
            .say(" answers while the rest of the board is at most ")
            .answer(&it.crossover)
            .say("."),
        None => {
            answerer.say(" has nothing to answer: that is a ").term("number", "number").say(".")
        }
    }
}

/// What `first`'s best move is, and what it gets. `region` names a region by its index.
pub fn board_lead(board: &Board, first: Player, region: fn(usize) -> String) -> Sentence {
    if board.summary.has_ko {
        return ko::estimate(board, region);
    }
    let player = Sentence::default().player(first);
    let Some(result) = board.stop(first) else {
        let Interval { from, to } = board.bounds(first);
        let bounds = player.say(" moving first gets from ").answer(from).say(" to ").answer(to);
        return bounds.say(". The best move is not known.");
    };
    let playouts = board.solution.iter().flat_map(|it| &it.playouts).flat_map(|it| &it[first]);
    let opening = |strategy| playouts.clone().find(|it| it.strategy == strategy)?.steps.first();
    let Some(best) = board.best_move(first) else {
        return match board
            .solution
            .as_ref()
            .is_ok_and(|it| !it.thermograph.temperature.is_positive())
        {
            false => player.say(" moving first gets ").result(first, &result).say("."),
            true => Sentence::new("No points are left to fight for: the board ends at ")
                .answer(&result)
                .say("."),
        };
    };
    let lead =
        player.say("’s best move is in ").stress(region(best.region)).say(", to ").game(&best.to);
    let lead = lead.say(", and the board then ends at ").result(first, &result);
    let lead = match first.gain(&result).is_negative() {
        true => lead.say(", in ").player(first.opponent()).say("’s favour."),
        false => lead.say("."),
    };
    match opening(Strategy::HottestFirst).filter(|it| it.loss.is_positive()) {
        Some(it) => lead.say(format!(
            " The most urgent-looking, in {}, loses {}.",
            region(it.region),
            number(&it.loss)
        )),
        None => lead,
    }
}

/// Who wins a position under a ruleset, its value, and its temperature.
pub fn games_lead(walls: &Walls) -> Sentence {
    /// A longer value would bury the rest of the sentence.
    const LONGEST_VALUE: usize = 40;
    let Some(outcome) = walls.summary.outcome else { return super::summary(walls) };
    let said =
        Sentence::default().stress(super::capitalised(super::outcome(outcome))).say(". The ");
    let said = said.term("canonical", "value");
    let said =
        match walls.summary.canonical.as_ref().filter(|it| it.chars().count() <= LONGEST_VALUE) {
            Some(value) => said.say(" is ").game(value),
            None => said
                .say(" is long, with ")
                .term("mean", super::mean())
                .say(" ")
                .answer(&walls.thermograph.mean),
        };
    let (temperature, name) = (&walls.thermograph.temperature, super::temperature());
    match temperature.is_negative() {
        true => said
            .say(", a ")
            .term("number", "number")
            .say(", so it is cold: nobody gains by moving."),
        false => said
            .say(", and the ")
            .term("temperature", name)
            .say(", or what a move here is worth, is ")
            .answer(temperature)
            .say("."),
    }
}

/// Whether any rule of thumb tells when moves are answered, on this pool.
pub fn census_lead(census: &Census) -> Sentence {
    if let Some(counts) = &census.claim {
        return claim_lead(counts, census.premise_rows);
    }
    let hot = census.hot_rows();
    let best = census.scores.iter().rev().max_by_key(|it| it.leaning + it.vertical);
    let Some(best) = best.filter(|_| hot > 0) else {
        return Sentence::new("No move here leaves a fight, so there is nothing to test.");
    };
    let (holds, rule) = (best.leaning + best.vertical, reading(best.reading));
    let question = " tells how long a move is answered ";
    match holds == hot {
        true => Sentence::new("The ")
            .term("reading", "rule of thumb")
            .say(format!(" “{rule}”{question}"))
            .stress(format!("in all {hot} cases here"))
            .say("."),
        false => {
            let none = Sentence::new("No ")
                .term("reading", "rule of thumb")
                .say(format!("{question}every time. The best, “{rule}”, is right in "));
            none.stress(format!("{holds} of {hot}")).say(" cases.")
        }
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

fn claim_lead(
    &ClaimCounts { holds, fails, undefined }: &ClaimCounts,
    premise_rows: Option<usize>,
) -> Sentence {
    let (all, aside) =
        (holds + fails, format!(", and is undefined on {} more", grouped(undefined)));
    let aside = if undefined > 0 { &*aside } else { "" };
    let met =
        premise_rows.map(|it| format!(" ({} meet its premise)", grouped(it))).unwrap_or_default();
    let said = Sentence::new("The claim ");
    match fails {
        _ if all + undefined == 0 => Sentence::new("There are no rows, so nothing was tested."),
        _ if premise_rows == Some(0) => Sentence::default()
            .stress("No row meets the claim’s premise")
            .say(", so nothing was tested."),
        _ if all == 0 => said.stress("is undefined on every row").say(", so nothing was tested."),
        0 => said
            .stress(format!("holds on all {}", rows(all)))
            .say(format!(" tested{met}{aside}; it may still fail elsewhere.")),
        _ => said
            .stress(format!("fails on {}", grouped(fails)))
            .say(format!(" of {}{aside}.", rows(all))),
    }
}

/// Whether some formulas determine another.
pub fn dependence(Dependence { given, determined, rows: count, clash }: &Dependence) -> String {
    let given = given.join(", ");
    match &clash[..] {
        [_, _] => format!(
            "{determined} is not determined by {given}. These two agree on that, and yet differ:"
        ),
        _ if *count == 0 => format!("No row has all of {given} and {determined}."),
        _ => format!(
            "{determined} is determined by {given} on all {} where they are defined.",
            rows(*count)
        ),
    }
}
