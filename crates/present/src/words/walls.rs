//! What the Walls view says: the position in one sentence, and what happens at a tax.

use super::ko;
use super::sentence::Sentence;
use super::summary_parts::{urgency, whose_move, worth};
use super::wording::Wording;
use api::{AtTax, KoKind, Urge, Walls};
use math::{Number, Player, Sides};
use theory::Verdict;

pub use super::summary_parts::Character;

/// What the position is worth, how urgent it is, and whose move it is.
pub fn summary(walls: &Walls, wording: Wording) -> Sentence {
    if let Some(ko) = &walls.ko {
        return ko::summary(walls, ko, wording);
    }
    let thermograph = &walls.thermograph;
    let mean = wording.number(&thermograph.mean);
    if thermograph.is_number() {
        let opening = Sentence::new("This is the ").mention("number").say(" ");
        return opening.answer(mean).say(": nobody gains by moving.");
    }
    let Some(verdict) = walls.verdict() else {
        let tepid = worth(mean, wording).say(" plus an ").mention("infinitesimal");
        return tepid.say(": only the last move is at stake.");
    };
    let swing = wording.number(&(thermograph.stop(Player::Left) - thermograph.stop(Player::Right)));
    let swing = Sentence::new(", for a ").mention("swing").say(" of ").answer(swing);
    worth(mean, wording)
        .then(urgency(&thermograph.temperature, wording))
        .then(wording.pick(Sentence::default(), swing))
        .say(".")
        .then(whose_move(verdict, wording))
}

/// Like [`summary`], for a figure that has both komasters' walls.
pub fn summary_for_both_komasters(walls: &Walls, wording: Wording) -> Sentence {
    match &walls.ko {
        Some(ko) if ko.matters() && ko.kind() != Some(KoKind::Placid) => {
            ko::summary_for_both_komasters(ko, wording)
        }
        _ => summary(walls, wording),
    }
}

/// What kind of position this is, and how that shows in the picture.
pub fn character(walls: &Walls, wording: Wording) -> Character {
    if let Some(ko) = &walls.ko {
        return ko::character(ko, wording);
    }
    let mean = wording.number(&walls.thermograph.mean);
    let temperature = wording.number(&walls.thermograph.temperature);
    let as_number = Sentence::new(format!("The number {mean}."));
    let Some(construction) = &walls.construction else {
        return Character { headline: as_number, reason: bare_mast(walls, wording) };
    };
    match construction.verdict {
        Some(verdict) => {
            let colours = Sides::new(|player| &construction.scaffolds[player].colour);
            let headline = marked_verdict(verdict, wording)
                .say(": ")
                .term("mean", "count")
                .say(format!(" {mean}, "))
                .term("temperature", "move value")
                .say(format!(" {temperature}."));
            Character { headline, reason: sign_of(verdict, walls, colours, wording) }
        }
        None if walls.thermograph.is_number() => Character {
            headline: as_number,
            reason: Sentence::new("Moving pays only with a subsidy: a ")
                .mention("tax")
                .say(format!(" below {temperature}.")),
        },
        None => Character {
            headline: Sentence::new(format!("{mean} plus an ")).mention("infinitesimal").say("."),
            reason: Sentence::new("The last move is at stake, but no points, so from ")
                .mention("tax")
                .say(" 0 up there is only a ")
                .mention("mast")
                .say("."),
        },
    }
}

fn marked_verdict(verdict: Verdict, wording: Wording) -> Sentence {
    match verdict {
        Verdict::Sente(player) => {
            Sentence::new(format!("{}’s ", wording.name(player))).mention("sente")
        }
        Verdict::Ambiguous(_) => Sentence::default().term("ambiguous", "Ambiguous"),
        Verdict::Gote => Sentence::default().term("gote", "Gote"),
    }
}

/// How `verdict` shows in the picture. `colours` say how far up the mast has each player's colour.
fn sign_of(verdict: Verdict, walls: &Walls, colours: Sides<&Number>, wording: Wording) -> Sentence {
    let (Verdict::Sente(player) | Verdict::Ambiguous(player)) = verdict else {
        return Sentence::new("Both ")
            .term("wall", "walls")
            .say(" lean at the top, and the ")
            .mention("mast")
            .say(" has no colour.");
    };
    let name = wording.name(player);
    let coloured = format!(" has {name}’s colour up to {}", wording.number(colours[player]));
    let wall = Sentence::new(format!("{name}’s ")).mention("wall");
    if verdict == Verdict::Sente(player) {
        wall.say(" is vertical at the top, and the ").mention("mast").say(coloured).say(".")
    } else if *colours[player] > walls.thermograph.temperature {
        let mast = Sentence::new("The ").mention("mast").say(coloured);
        mast.say(", but ").then(wall).say(" leans at the top.")
    } else {
        let mast = wall.say(" is vertical at the top, but the ").mention("mast");
        mast.say(format!(" is not {name}’s colour."))
    }
}

/// Why there are no walls, and who can move without loss all the same.
fn bare_mast(walls: &Walls, wording: Wording) -> Sentence {
    let free_until = Sides::new(|player| walls.colour(player).map(|top| wording.number(top)));
    let free_move = |who: &str, until: String, colours: &str| {
        Sentence::new(format!("Nobody gains by moving, but {who} can move without loss up to "))
            .mention("tax")
            .say(format!(" {until}. The "))
            .mention("mast")
            .say(format!(" has {colours} that far."))
    };
    let Sides { left, right } = wording.names();
    match (free_until.left, free_until.right) {
        (None, None) => Sentence::new("Nobody gains by moving at any ")
            .mention("tax")
            .say(", so there is only a ")
            .mention("mast")
            .say(". Its ")
            .term("temperature", wording.temperature())
            .say(", −1, is a convention."),
        (Some(left_top), Some(right_top)) if left_top == right_top => {
            let until = format!("{left_top}, since the other has as good a reply");
            free_move("either player", until, "both colours")
        }
        (Some(left_top), Some(right_top)) => {
            free_move(left, format!("{left_top} and {right} up to {right_top}"), "their colours")
        }
        (Some(top), None) => free_move(left, top, &format!("{left}’s colour")),
        (None, Some(top)) => free_move(right, top, &format!("{right}’s colour")),
    }
}

/// What each player gets by moving first at `tax`, and why a wall is vertical there.
pub fn at_tax(walls: &Walls, tax: &Number, wording: Wording) -> Sentence {
    let opening = Sentence::new(format!("At tax {}, ", wording.number(tax)));
    if !walls.thermograph.is_exact() {
        return opening.then(ko::results(&walls.thermograph, tax, wording)).say(".");
    }
    let left = walls.at_tax(Player::Left, tax);
    let right = walls.at_tax(Player::Right, tax);
    if left.urge == Urge::Gains || right.urge == Urge::Gains {
        return opening
            .then(moving_first(Player::Left, &left, tax, wording))
            .say(" ")
            .then(moving_first(Player::Right, &right, tax, wording));
    }
    let nobody_gains = opening
        .say("nobody gains by moving, so the result is ")
        .answer(wording.number(&left.value))
        .say(" whoever starts.");
    let temperature = &walls.thermograph.temperature;
    if tax == temperature && tax.is_positive() {
        let named = nobody_gains.say(" This tax is the ");
        return named.term("temperature", wording.temperature()).say(".");
    }
    let has_move = Sides::new(|player| !walls.options[player].is_empty());
    if *temperature == Number::MINUS_ONE
        && let Some(why) = why_a_number(has_move, wording)
    {
        return nobody_gains.say(format!(" {why}"));
    }
    nobody_gains
}

/// Like [`at_tax`], for both komasters.
pub fn at_tax_for_both_komasters(walls: &Walls, tax: &Number, wording: Wording) -> Sentence {
    match &walls.ko {
        Some(ko) if ko.matters() => ko::at_tax_for_both_komasters(ko, tax, wording),
        _ => at_tax(walls, tax, wording),
    }
}

/// Why a position in which somebody has a move is a number that is none of its scores.
pub(super) fn why_a_number(has_move: Sides<bool>, wording: Wording) -> Option<String> {
    let Some(stuck) = Player::BOTH.into_iter().find(|&player| !has_move[player]) else {
        return Some("A move would only hurt its player, so it counts as the simplest number between what the two could get.".into());
    };
    if !has_move[stuck.opponent()] {
        return None;
    }
    Some(format!(
        "{} has no move, so all that counts is how many moves {} has to spare.",
        wording.name(stuck),
        wording.name(stuck.opponent())
    ))
}

fn moving_first(player: Player, play: &AtTax, tax: &Number, wording: Wording) -> Sentence {
    let name = Sentence::default().player(player, wording);
    let result = wording.number(&play.value);
    if let Some(story) = ko::fight_story(player, play, wording) {
        return name.say(story).result(player, result).say(".");
    }
    if !play.taxes_cancel(player) || tax.is_zero() {
        let end = if play.wins { ", and wins." } else { "." };
        return name.say(" moving first gets ").result(player, result).say(end);
    }
    let taxes = if play.line.len() == 2 { "two taxes" } else { "taxes" };
    name.say(format!(" moving first is answered: the {taxes} cancel, so the wall is vertical at "))
        .result(player, result)
        .say(".")
}

/// What *Show me* says as the tax rises from 0 to past the temperature.
pub fn narration(walls: &Walls, tax: &Number, wording: Wording) -> Sentence {
    let temperature = &walls.thermograph.temperature;
    if !walls.thermograph.is_exact() || (walls.ko.is_some() && tax < temperature) {
        return at_tax(walls, tax, wording);
    }
    if tax > temperature {
        return Sentence::new("Any higher, and nobody moves: the fight is simply worth ")
            .answer(wording.number(&walls.thermograph.mean))
            .say(". The hotter a fight, the sooner it should be played.");
    }
    if tax == temperature {
        return Sentence::new("At tax ")
            .answer(wording.number(tax))
            .say(" the lines meet, and moving first gains nothing. That height is the ")
            .term("temperature", wording.temperature())
            .say(".");
    }
    if !tax.is_positive() {
        let result = |player| wording.number(&walls.at_tax(player, tax).value);
        return Sentence::new("With no tax, both want to move first: ")
            .player(Player::Left, wording)
            .say(" would get ")
            .result(Player::Left, result(Player::Left))
            .say(", and ")
            .player(Player::Right, wording)
            .say(" would hold it to ")
            .result(Player::Right, result(Player::Right))
            .say(".");
    }
    Sentence::new("Now each move costs the tax. ")
        .then(slope_of_wall(walls, Player::Left, tax, wording))
        .say(" ")
        .then(slope_of_wall(walls, Player::Right, tax, wording))
}

fn slope_of_wall(walls: &Walls, player: Player, tax: &Number, wording: Wording) -> Sentence {
    let slope = if walls.at_tax(player, tax).line.len() % 2 == 1 {
        " pays one more tax than the other, so that line leans."
    } else {
        " is answered and both pay, so that line is vertical."
    };
    Sentence::default().player(player, wording).say(slope)
}
