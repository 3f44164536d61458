//! What is said of a Go region, in a Go player's words.

use crate::words::{Sentence, Wording, ko};
use api::go::{Losses, MoveLoss};
use api::{Board, KoKind, Walls};
use go::{EndgameRegion, Goban};
use math::{Number, Player};
use rules::Cell;
use theory::{Thermograph, Verdict};

/// A longer line is named by its first moves. The goban shows the rest.
const NAMED_MOVES: usize = 6;

fn points(amount: &Number, wording: Wording) -> String {
    let unit = if *amount == Number::ONE { "point" } else { "points" };
    format!("{} {unit}", wording.number(amount))
}

/// A count that lies between two bounds, as "Black 3" or "White 1/2".
fn count_between([low, high]: [&Number; 2], wording: Wording) -> String {
    if low.is_negative() && high.is_positive() {
        format!("White {} to Black {}", wording.number(&-low), wording.number(high))
    } else if low.is_negative() {
        format!("White {}", wording.range([&-high, &-low]))
    } else if high.is_positive() {
        format!("Black {}", wording.range([low, high]))
    } else {
        "0".into()
    }
}

pub fn count(thermograph: &Thermograph, wording: Wording) -> String {
    count_between(thermograph.edges().map(|edge| &edge.mean), wording)
}

/// A band has no move value.
pub fn move_value(thermograph: &Thermograph, wording: Wording) -> String {
    if thermograph.is_exact() {
        wording.number(&thermograph.temperature)
    } else {
        "not known".into()
    }
}

/// "gote", "Black's sente" or the like.
pub fn kind(thermograph: &Thermograph, verdict: Option<Verdict>, wording: Wording) -> String {
    if !thermograph.is_exact() {
        return "not solved".into();
    }
    if !thermograph.temperature.is_positive() {
        return "settled".into();
    }
    match verdict {
        Some(Verdict::Gote) => "gote".into(),
        Some(Verdict::Sente(player)) => format!("{}’s sente", wording.name(player)),
        Some(Verdict::Ambiguous(_)) => "gote or sente".into(),
        None => "ko".into(),
    }
}

/// What kind of fight `subject` is, what a move in it gains, and its count.
pub fn lead(subject: &str, walls: &Walls, wording: Wording) -> Sentence {
    let mut sentence = Sentence::new(format!("{subject} is "))
        .then(kind_and_gain(walls, wording))
        .say(". The ")
        .term("mean", "count")
        .say(" is ")
        .answer(count(&walls.thermograph, wording));
    if let Some(ko) = &walls.ko
        && ko.kind() == Some(KoKind::Hyperactive)
    {
        sentence = sentence.then(ko::with_komaster(ko.komaster, wording));
    }
    sentence.say(".")
}

fn kind_and_gain(walls: &Walls, wording: Wording) -> Sentence {
    let value = &walls.thermograph.temperature;
    if !walls.thermograph.is_exact() {
        return Sentence::new("known only within a ").mention("band");
    }
    if !value.is_positive() {
        return Sentence::new("settled: a move gains ").answer(wording.number(value));
    }
    let verdict = walls.verdict();
    let kind = match verdict {
        Some(Verdict::Gote) => Sentence::default().mention("gote"),
        Some(Verdict::Sente(player)) => {
            Sentence::default().player(player, wording).say("’s ").mention("sente")
        }
        Some(Verdict::Ambiguous(_)) => {
            Sentence::new("on the ").term("ambiguous", "border").say(" of gote and sente")
        }
        None => Sentence::new("a ").mention("ko"),
    };
    let (subject, books_verb) = match verdict {
        Some(Verdict::Gote | Verdict::Ambiguous(_)) => ("A move", "call"),
        Some(Verdict::Sente(_)) => ("The reverse sente", "set beside"),
        None => ("A move", "set beside"),
    };
    kind.say(format!(". {subject} "))
        .term("temperature", "gains")
        .say(" ")
        .answer(wording.number(value))
        .say(format!(", which books {books_verb} "))
        .term("deiri", format!("{} in gote", points(&(value + value), wording)))
}

/// Whether a ko matters to `walls`, and what being komaster is worth.
pub fn of_kos(walls: &Walls, wording: Wording) -> Sentence {
    if let Some(ko) = walls.ko.as_ref().filter(|ko| ko.matters()) {
        if ko.kind() == Some(KoKind::Placid) {
            return Sentence::new(" A ")
                .mention("ko")
                .say(" can come up, but who has more threats does not change the value.");
        }
        if let Some(worth) = ko::komasters_worth(ko, wording) {
            return worth;
        }
    }
    if walls.thermograph.is_exact() {
        Sentence::new(" No ko threats matter here.")
    } else {
        Sentence::default()
    }
}

/// A line that starts at `starter`'s turn: "Black plays E19, White F19".
pub fn line(
    goban: &Goban,
    starter: Player,
    moves: &[(Player, Cell)],
    wording: Wording,
) -> Sentence {
    let mut sentence = Sentence::default();
    if moves.is_empty() {
        return sentence.player(starter, wording).say(" plays elsewhere");
    }
    let mut turn = starter;
    for (index, &(player, point)) in moves.iter().enumerate().take(NAMED_MOVES) {
        if index > 0 {
            sentence = sentence.say(", ");
        }
        if player != turn {
            sentence = sentence.player(turn, wording).say(" plays elsewhere, ");
        }
        let verb = if index == 0 { " plays " } else { " " };
        sentence = sentence.player(player, wording).say(verb).answer(goban.name(point));
        turn = player.opponent();
    }
    if moves.len() > NAMED_MOVES { sentence.say(", and so on") } else { sentence }
}

/// Best play at `tax` when it is `starter`'s turn, and where the other would start.
pub fn advice(
    goban: &Goban,
    region: &EndgameRegion,
    walls: &Walls,
    starter: Player,
    tax: &Number,
    wording: Wording,
) -> Sentence {
    let opening = Sentence::new("With the ")
        .term("ambient", "rest of the board")
        .say(format!(" at {}, ", wording.number(tax)));
    if !walls.thermograph.is_exact() {
        return opening.say("best play is not known.");
    }
    let own_line = walls.go_line(&region.marked, starter, tax);
    let other_line = walls.go_line(&region.marked, starter.opponent(), tax);
    if own_line.is_empty() && other_line.is_empty() {
        return opening.say("both should play elsewhere.");
    }
    let sentence = opening
        .then(line(goban, starter, &own_line, wording))
        .say(". ")
        .player(starter.opponent(), wording);
    match other_line.first() {
        Some(&(player, point)) if player != starter => {
            sentence.say(" would play ").answer(goban.name(point)).say(".")
        }
        _ => sentence.say(" would play elsewhere."),
    }
}

/// The count of all `regions`, which are the regions of `board`, and the order to play them in.
pub fn totals(board: &Board, regions: &[EndgameRegion], wording: Wording) -> String {
    let total = count_between(board.accounts().map(|account| &account.mean), wording);
    let hot_regions = board.hot_regions().into_iter().filter_map(|index| regions.get(index));
    let names: Vec<&str> = hot_regions.map(|region| region.name.as_str()).collect();
    if names.len() < 2 {
        return format!("The total count is {total}.");
    }
    let order = names.join(", then ");
    format!("The total count is {total}. As a rule, the largest is played first: {order}.")
}

/// What a move loses, given the least and the most that that can be.
pub fn loss(least: &Number, most: Option<&Number>, wording: Wording) -> String {
    if most == Some(least) {
        wording.number(least)
    } else if least.is_zero() {
        "?".into()
    } else {
        format!("≥{}", wording.number(least))
    }
}

/// How the move on `point` of `region` fares at `tax`, and if it loses, which move does not.
pub fn review(
    goban: &Goban,
    region: &EndgameRegion,
    losses: &Losses,
    point: Cell,
    tax: &Number,
    wording: Wording,
) -> Sentence {
    let opening = Sentence::default()
        .player(losses.player, wording)
        .say(format!("’s {} ", goban.name(point)));
    let moves = losses.at(tax);
    let played = moves.iter().find(|loss| region.marked.on_board(loss.cell) == point);
    let Some(MoveLoss { least, most, .. }) = played else {
        return opening.say("is in a settled area, and gains nothing.");
    };
    if *most == Some(Number::ZERO) {
        return opening.say("is a best move.");
    }
    if least.is_zero() {
        return opening.say("could not be judged in time.");
    }
    let bound = if most.as_ref() == Some(least) { "" } else { "at least " };
    let loss = opening.say("loses ").answer(format!("{bound}{}", points(least, wording))).say(".");
    if let Some(best) = moves.iter().find(|other| other.most == Some(Number::ZERO)) {
        loss.say(format!(" {} was best.", goban.name(region.marked.on_board(best.cell))))
    } else if moves.iter().all(|other| other.most.is_some()) {
        loss.say(" Playing elsewhere was better.")
    } else {
        loss
    }
}

/// The moves of `line` that cannot be numbered on the goban: "3 at 1", or "2 at D19" under a stone.
pub fn hidden_moves(goban: &Goban, line: &[(Player, Cell)]) -> Vec<String> {
    let mut hidden = Vec::new();
    for (index, &(_, point)) in line.iter().enumerate() {
        if goban.stone(point).is_some() {
            hidden.push(format!("{} at {}", index + 1, goban.name(point)));
        } else if let Some(earlier) = line[..index].iter().position(|&(_, other)| other == point) {
            hidden.push(format!("{} at {}", index + 1, earlier + 1));
        }
    }
    hidden
}
