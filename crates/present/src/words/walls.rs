//! What the Walls view says: the position in one sentence, and what happens at a tax.

use super::{Sentence, by_players, ko, name, number, range};
use api::{AtTax, Tree, TreeNode, Urge, Walls};
use math::{Number, Player, Sides};
use theory::Verdict;

/// What the position is worth, how urgent it is, and whose move it is.
pub fn summary(walls: &Walls) -> Sentence {
    if let Some(ko) = &walls.ko {
        return ko::summary(walls, ko);
    }
    let (mean, temperature) = (&walls.thermograph.mean, &walls.thermograph.temperature);
    if walls.thermograph.is_number() {
        let number = Sentence::new("This is the ").term("number", "number").say(" ");
        return number.answer(mean).say(": nobody gains by moving.");
    }
    let worth = worth().answer(mean);
    let Some(verdict) = walls.construction.as_ref().and_then(|it| it.verdict) else {
        let small = worth.say(" plus an ").term("infinitesimal", "infinitesimal");
        return small.say(": only the last move is at stake.");
    };
    let swing = walls.thermograph.stop(Player::Left) - walls.thermograph.stop(Player::Right);
    let swing = Sentence::new(", for a ").term("swing", "swing").say(" of ").answer(&swing);
    let swing = by_players(Sentence::default(), swing);
    worth.then(urgency(temperature)).then(swing).say(".").then(whose(verdict))
}

/// The words before a mean.
pub(super) fn worth() -> Sentence {
    by_players(
        Sentence::default().term("mean", "Worth").say(" "),
        Sentence::new("The ").term("mean", "count").say(" is "),
    )
}

pub(super) fn urgency(temperature: &Number) -> Sentence {
    let go = Sentence::new(", and the ").term("temperature", "move value").say(" is ");
    by_players(Sentence::new(", and a move here is worth "), go).answer(temperature)
}

pub(super) fn whose(verdict: Verdict) -> Sentence {
    let start = Sentence::new(" It is ");
    let said = match verdict {
        Verdict::Sente(player) => start.say(format!("{}’s ", name(player))).term("sente", "sente"),
        Verdict::Ambiguous(_) => start.term("ambiguous", "ambiguous"),
        Verdict::Gote => start.term("gote", "gote"),
    };
    said.say(".")
}

/// What each player gets by moving first at `tax`, and why a wall is vertical there.
pub fn at_tax(walls: &Walls, tax: &Number) -> Sentence {
    let temperature = &walls.thermograph.temperature;
    let opening = Sentence::new(format!("At tax {}, ", number(tax)));
    if !walls.thermograph.is_exact() {
        return opening.then(ko::results(&walls.thermograph, tax)).say(".");
    }
    let readings = Player::BOTH.map(|player| (player, walls.at_tax(player, tax)));
    if readings.iter().any(|(_, reading)| reading.urge == Urge::Gains) {
        let [left, right] = readings.map(|(player, reading)| moving_first(player, &reading, tax));
        return opening.then(left).say(" ").then(right);
    }
    let idle =
        opening.say("nobody gains by moving, so the result is ").answer(&readings[0].1.value);
    match tax == temperature && tax.is_positive() {
        true => idle
            .say(" whoever starts. This tax is the ")
            .term("temperature", super::temperature())
            .say("."),
        false if *temperature == Number::MINUS_ONE => {
            let why = why_a_number(Sides::new(|player| !walls.options[player].is_empty()));
            idle.say(" whoever starts.").say(why.map(|why| format!(" {why}")).unwrap_or_default())
        }
        false => idle.say(" whoever starts."),
    }
}

/// Why a position in which somebody `has_move` is a number that is none of its scores.
fn why_a_number(has_move: Sides<bool>) -> Option<String> {
    let stuck = Player::BOTH.into_iter().find(|&player| !has_move[player]);
    match stuck {
        None => Some("A move would only hurt its player, so it counts as the simplest number between what the two could get.".into()),
        Some(stuck) if has_move[stuck.opponent()] => Some(format!(
            "{} has no move, so all that counts is how many moves {} has to spare.",
            name(stuck),
            name(stuck.opponent())
        )),
        Some(_) => None,
    }
}

fn moving_first(player: Player, reading: &AtTax, tax: &Number) -> Sentence {
    if let Some(fight) = ko::fight(player, reading) {
        return fight;
    }
    let (first, count) = (Sentence::default().player(player), reading.line.len());
    let own = reading.payments.iter().filter(|it| it.0 == player).count();
    if count == 0 || count != 2 * own || reading.is_cut || tax.is_zero() {
        let end = if reading.wins { ", and wins." } else { "." };
        return first.say(" moving first gets ").result(player, &reading.value).say(end);
    }
    let taxes = if count == 2 { "two taxes" } else { "taxes" };
    let answered =
        format!(" moving first is answered: the {taxes} cancel, so the wall is vertical at ");
    first.say(answered).result(player, &reading.value).say(".")
}

/// What *Show me* says as the tax rises from 0 to past the temperature.
pub fn narration(walls: &Walls, tax: &Number) -> Sentence {
    use Player::{Left, Right};
    let (mean, temperature) = (&walls.thermograph.mean, &walls.thermograph.temperature);
    let [left, right] = Player::BOTH.map(|player| walls.at_tax(player, tax));
    if !walls.thermograph.is_exact() || (walls.ko.is_some() && tax < temperature) {
        return at_tax(walls, tax);
    }
    if tax > temperature {
        let high = Sentence::new("Any higher, and nobody moves: the fight is simply worth ");
        return high.answer(mean).say(". The hotter a fight, the sooner it should be played.");
    }
    if tax == temperature {
        let meet = Sentence::new("At tax ")
            .answer(tax)
            .say(" the lines meet, and moving first gains nothing. That height is the ");
        return meet.term("temperature", super::temperature()).say(".");
    }
    if !tax.is_positive() {
        let free =
            Sentence::new("With no tax, both want to move first: ").player(Left).say(" would get ");
        let free =
            free.result(Left, &left.value).say(", and ").player(Right).say(" would hold it to ");
        return free.result(Right, &right.value).say(".");
    }
    let wall = |player: Player, reading: &AtTax| match reading.line.len() % 2 {
        1 => Sentence::default()
            .player(player)
            .say(" pays one more tax than the other, so that line leans."),
        _ => Sentence::default()
            .player(player)
            .say(" is answered and both pay, so that line is vertical."),
    };
    Sentence::new("Now each move costs the tax. ")
        .then(wall(Left, &left))
        .say(" ")
        .then(wall(Right, &right))
}

/// How a node of the tree is reached, to complete its name.
pub fn way_to(path: &[(Player, usize)]) -> String {
    let step =
        |&(player, index): &(Player, usize)| format!("{}’s move {}", name(player), index + 1);
    match path {
        [] => "at the start".into(),
        _ => format!("after {}", Vec::from_iter(path.iter().map(step)).join(", ")),
    }
}

/// What there is to say of a node beyond what is drawn.
pub fn of_node(tree: &Tree, node: &TreeNode) -> Option<String> {
    let grey = tree.nodes.iter().find(|it| it.dropped.is_some() && node.path.starts_with(&it.path));
    match (grey, node.same_as) {
        (Some(grey), _) => {
            let (mover, reason) = (name(grey.mover()?), grey.dropped.as_ref()?);
            Some(format!("{mover} never needs the move to {}: {reason}.", grey.label))
        }
        (None, Some(_)) => {
            Some(format!("{} is drawn once, at the circle with this letter.", node.label))
        }
        (None, None) if node.is_leaf => None,
        (None, None) if node.thermograph.temperature == Number::MINUS_ONE => {
            let has_move =
                |player| node.children.iter().any(|&it| tree.nodes[it].mover() == Some(player));
            let why = why_a_number(Sides::new(has_move)).filter(|_| !node.is_folded);
            let value = number(&node.thermograph.mean);
            Some(format!("{} is the number {value}. {}", node.label, why.unwrap_or_default()))
        }
        (None, None) if !node.thermograph.is_exact() => {
            let means = range(node.thermograph.edges().map(|edge| &edge.mean));
            Some(format!("{}: {} {means}, within a band.", node.label, super::mean()))
        }
        (None, None) => {
            let [mean, temperature] =
                [&node.thermograph.mean, &node.thermograph.temperature].map(number);
            Some(format!(
                "{}: {} {mean}, {} {temperature}.",
                node.label,
                super::mean(),
                super::temperature()
            ))
        }
    }
}
