//! What is said of a Go region, in a Go player's words.

use super::{Sentence, ko, name, number, range};
use api::go::Losses;
use api::{Board, KoKind, Walls};
use go::{EndgameRegion, Goban};
use math::{Number, Player};
use rules::Cell;
use theory::{Thermograph, Verdict};

/// A longer line is named by its first moves. The board shows the rest.
const NAMED_MOVES: usize = 6;

fn points(amount: &Number) -> String {
    format!("{} point{}", number(amount), if *amount == Number::ONE { "" } else { "s" })
}

/// A count that lies between `bounds`, as "Black 3" or "White 1/2".
pub fn count(bounds @ [low, high]: [&Number; 2]) -> String {
    match (low.is_negative(), high.is_positive()) {
        (false, false) => "0".into(),
        (false, true) => format!("Black {}", range(bounds)),
        (true, false) => format!("White {}", range([&-high, &-low])),
        (true, true) => format!("White {} to Black {}", number(&-low), number(high)),
    }
}

/// The count of `thermograph`.
pub fn count_of(thermograph: &Thermograph) -> String {
    count(thermograph.edges().map(|edge| &edge.mean))
}

/// The move value of `thermograph`, which a band does not have.
pub fn value_of(thermograph: &Thermograph) -> String {
    if thermograph.is_exact() { number(&thermograph.temperature) } else { "not known".into() }
}

/// "gote", "Black's sente" or the like.
pub fn kind(thermograph: &Thermograph, verdict: Option<Verdict>) -> String {
    match verdict {
        _ if !thermograph.is_exact() => "not solved".into(),
        _ if !thermograph.temperature.is_positive() => "settled".into(),
        Some(Verdict::Gote) => "gote".into(),
        Some(Verdict::Sente(player)) => format!("{}’s sente", name(player)),
        Some(Verdict::Ambiguous(_)) => "gote or sente".into(),
        None => "ko".into(),
    }
}

/// What kind of fight `subject` is, what a move in it gains, and its count.
pub fn lead(subject: &str, walls: &Walls) -> Sentence {
    let (start, thermograph) = (Sentence::new(format!("{subject} is ")), &walls.thermograph);
    let (value, doubled) =
        (&thermograph.temperature, points(&(&thermograph.temperature + &thermograph.temperature)));
    let gain = |said: Sentence, by: &str| {
        said.say(format!(". {by} ")).term("temperature", "gains").say(" ").answer(value)
    };
    let as_gote =
        |said: Sentence, joint: &str| said.say(joint).term("deiri", format!("{doubled} in gote"));
    let said = match walls.construction.as_ref().and_then(|it| it.verdict) {
        _ if !thermograph.is_exact() => start.say("known only within a ").term("band", "band"),
        _ if !value.is_positive() => start.say("settled: a move gains ").answer(value),
        Some(Verdict::Gote) => {
            as_gote(gain(start.term("gote", "gote"), "A move"), ", which books call ")
        }
        Some(Verdict::Sente(player)) => {
            let sente =
                gain(start.player(player).say("’s ").term("sente", "sente"), "The reverse sente");
            as_gote(sente, ", which books set beside ")
        }
        Some(Verdict::Ambiguous(_)) => {
            let border = start.say("on the ").term("ambiguous", "border").say(" of gote and sente");
            as_gote(gain(border, "A move"), ", which books call ")
        }
        None => {
            as_gote(gain(start.say("a ").term("ko", "ko"), "A move"), ", which books set beside ")
        }
    };
    let counted =
        said.say(". The ").term("mean", "count").say(" is ").stress(count_of(thermograph));
    let open = walls.ko.as_ref().filter(|ko| ko.kind() == Some(KoKind::Hyperactive));
    counted.then(open.map(|ko| ko::with_komaster(ko.komaster)).unwrap_or_default()).say(".")
}

/// Whether a ko matters to `walls`, and what being komaster is worth.
pub fn of_kos(walls: &Walls) -> Sentence {
    let none = || {
        Sentence::new(if walls.thermograph.is_exact() { " No ko threats matter here." } else { "" })
    };
    match walls.ko.as_ref().filter(|ko| ko.matters()) {
        Some(ko) if ko.kind() == Some(KoKind::Placid) => Sentence::new(" A ")
            .term("ko", "ko")
            .say(" can come up, but who has more threats does not change the value."),
        ko => ko.and_then(ko::kind).unwrap_or_else(none),
    }
}

/// A line that starts at `starter`'s turn: "Black plays E19, White F19".
pub fn line(goban: &Goban, starter: Player, moves: &[(Player, Cell)]) -> Sentence {
    let (mut said, mut turn) = (Sentence::default(), starter);
    for (index, &(player, cell)) in moves.iter().enumerate().take(NAMED_MOVES) {
        said = said.say(if index > 0 { ", " } else { "" });
        if player != turn {
            said = said.player(turn).say(" plays elsewhere, ");
        }
        said = said
            .player(player)
            .say(if index == 0 { " plays " } else { " " })
            .stress(goban.name(cell));
        turn = player.opponent();
    }
    match moves.len() {
        0 => said.player(starter).say(" plays elsewhere"),
        count => said.say(if count > NAMED_MOVES { ", and so on" } else { "" }),
    }
}

/// Best play at `tax` when it is `starter`'s turn, and where the other would start.
pub fn advice(
    goban: &Goban,
    fight: &EndgameRegion,
    walls: &Walls,
    starter: Player,
    tax: &Number,
) -> Sentence {
    let start = Sentence::new("With the ")
        .term("ambient", "rest of the board")
        .say(format!(" at {}, ", number(tax)));
    let [own, others] =
        [starter, starter.opponent()].map(|it| walls.go_line(&fight.marked, it, tax));
    if !walls.thermograph.is_exact() {
        return start.say("best play is not known.");
    } else if own.is_empty() && others.is_empty() {
        return start.say("both should play elsewhere.");
    }
    let said = start.then(line(goban, starter, &own)).say(". ").player(starter.opponent());
    match others.first().filter(|it| it.0 != starter) {
        Some(&(_, cell)) => said.say(" would play ").stress(goban.name(cell)).say("."),
        None => said.say(" would play elsewhere."),
    }
}

/// The indices of the regions of `board` that are solved and hot, the hottest first.
pub fn ranked(board: &Board) -> Vec<usize> {
    let own = |index: usize| &board.regions[index].thermograph;
    let mut order = Vec::from_iter(
        (0..board.regions.len())
            .filter(|&it| own(it).is_exact() && own(it).temperature.is_positive()),
    );
    order.sort_by(|&a, &b| own(b).temperature.cmp(&own(a).temperature));
    order
}

/// The count of all `fights`, and the order to play them in.
pub fn totals(board: &Board, fights: &[EndgameRegion]) -> String {
    let names = Vec::from_iter(
        ranked(board).into_iter().filter_map(|it| fights.get(it)).map(|it| &*it.name),
    );
    let order = format!(" As a rule, the largest is played first: {}.", names.join(", then "));
    let total = count(board.accounts().map(|it| &it.mean));
    format!("The total count is {total}.{}", if names.len() > 1 { &order } else { "" })
}

/// What a move loses, given the least and the most that that can be.
pub fn loss(least: &Number, most: Option<&Number>) -> String {
    match most {
        Some(most) if most == least => number(least),
        _ if least.is_zero() => "?".into(),
        _ => format!("≥{}", number(least)),
    }
}

/// How the move on `cell` of `fight` fares at `tax`, and if it loses, which move does not.
pub fn review(
    goban: &Goban,
    fight: &EndgameRegion,
    losses: &Losses,
    cell: Cell,
    tax: &Number,
) -> Sentence {
    let all = losses.at(tax);
    let named = |own: Cell| goban.name(fight.marked.on_board(own));
    let start = Sentence::default().player(losses.player).say(format!("’s {} ", goban.name(cell)));
    let best = all.iter().find(|it| it.2 == Some(Number::ZERO));
    let better = best.map_or(" Playing elsewhere was better.".into(), |it| {
        format!(" {} was best.", named(it.0))
    });
    match all.iter().find(|it| fight.marked.on_board(it.0) == cell) {
        None => start.say("is in a settled area, and gains nothing."),
        Some((_, _, Some(most))) if most.is_zero() => start.say("is a best move."),
        Some((_, least, _)) if least.is_zero() => start.say("could not be judged in time."),
        Some((_, least, most)) => {
            let bound = if most.as_ref() == Some(least) { "" } else { "at least " };
            start.say("loses ").stress(format!("{bound}{}", points(least))).say(".").say(
                if all.iter().all(|it| it.2.is_some()) || best.is_some() { &better } else { "" },
            )
        }
    }
}

/// The moves of `line` that cannot be numbered on the board: "3 at 1", or "2 at D19" under a stone.
pub fn hidden_moves(goban: &Goban, line: &[(Player, Cell)]) -> Vec<String> {
    let hidden = |(index, &(_, cell)): (usize, &(Player, Cell))| {
        let earlier =
            line[..index].iter().position(|it| it.1 == cell).map(|it| (it + 1).to_string());
        let place = goban.stone(cell).map(|_| goban.name(cell)).or(earlier)?;
        Some(format!("{} at {place}", index + 1))
    };
    line.iter().enumerate().filter_map(hidden).collect()
}
