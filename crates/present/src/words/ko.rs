//! What is said of a position that repeats.

use super::walls::{urgency, whose, worth};
use super::{Sentence, name, number, range};
use api::{AtTax, Board, FollowUp, Ko, KoFollowUp, KoKind, Walls};
use math::{Interval, Number, Player};
use theory::Thermograph;

/// A longer cycle is named by its first positions.
const LISTED_IN_CYCLE: usize = 6;

fn means(thermograph: &Thermograph) -> String {
    range(thermograph.edges().map(|edge| &edge.mean))
}

pub(super) fn with_komaster(komaster: Player) -> Sentence {
    Sentence::new(" with ").player(komaster).say(" as ").term("komaster", "komaster")
}

/// "placid" or "hyperactive".
pub fn ko_kind(kind: KoKind) -> &'static str {
    match kind {
        KoKind::Placid => "placid",
        KoKind::Hyperactive => "hyperactive",
    }
}

pub(super) fn summary(walls: &Walls, ko: &Ko) -> Sentence {
    let mut said = worth().stress(means(&walls.thermograph));
    if ko.kind() != Some(KoKind::Placid) && ko.matters() {
        said = said.then(with_komaster(ko.komaster));
    }
    if !walls.thermograph.is_exact() {
        let band = said.say(", and its walls are known only within a ").term("band", "band");
        return band.say(".").then(kind(ko).filter(|_| ko.kind().is_some()).unwrap_or_default());
    }
    if ko.is_go && walls.thermograph.temperature.is_zero() {
        return said.say(", and nobody gains by moving.").then(kind(ko).unwrap_or_default());
    }
    let verdict = walls.construction.as_ref().and_then(|it| it.verdict).map(whose);
    let said = said.then(urgency(&walls.thermograph.temperature)).say(".");
    said.then(verdict.unwrap_or_default()).then(kind(ko).unwrap_or_default())
}

/// Like [`summary`](super::summary), for a figure that has both komasters' walls.
pub fn both_komasters(walls: &Walls) -> Sentence {
    let Some(ko) = walls.ko.as_ref().filter(|ko| ko.matters() && ko.kind() != Some(KoKind::Placid))
    else {
        return super::summary(walls);
    };
    let left = worth().stress(means(&ko.thermographs.left)).then(with_komaster(Player::Left));
    let right = left.say(", and ").stress(means(&ko.thermographs.right)).say(" with ");
    right.player(Player::Right).say(".").then(kind(ko).unwrap_or_default())
}

/// Whether the ko is placid, and what being komaster is worth.
pub(super) fn kind(ko: &Ko) -> Option<Sentence> {
    let start = Sentence::new(" The ").term("ko", "ko");
    if ko.is_go && (!ko.matters() || ko.has_run_out) {
        return None;
    }
    let Some(kind) = ko.kind() else {
        let open = start.say(" may be ").term("placid", "placid").say(" or not: a ");
        return ko.matters().then(|| open.term("band", "band").say(" leaves that open."));
    };
    let being = start.say(" is ").term(ko_kind(kind), ko_kind(kind)).say(": being ");
    let (being, [least, most]) = (being.term("komaster", "komaster"), ko.worth());
    Some(match kind {
        KoKind::Placid => being.say(" adds nothing to that."),
        KoKind::Hyperactive if least.is_zero() => being.say(format!(
            " changes the {}, but not the {}.",
            super::temperature(),
            super::mean()
        )),
        KoKind::Hyperactive if most.is_negative() => {
            let cost = being.say(" costs ").stress(range([&-most, &-least]));
            cost.say(", as having to go on with this ko is a burden.")
        }
        KoKind::Hyperactive => being.say(" is worth ").stress(range([&least, &most])).say("."),
    })
}

pub(super) fn character(ko: &Ko) -> (String, String) {
    let figures = Player::BOTH.map(|komaster| {
        let own = &ko.thermographs[komaster];
        let height = match own.is_exact() {
            true => format!("move value {}", number(&own.temperature)),
            false => "within a band".into(),
        };
        format!("With {} as komaster: count {}, {height}.", name(komaster), means(own))
    });
    let kind = match ko.kind() {
        _ if ko.is_go => "A Go region.".into(),
        Some(kind) => format!("A {} ko.", ko_kind(kind)),
        None => "A ko.".into(),
    };
    (kind, figures.join(" "))
}

/// The positions round a cycle, back to the first.
pub fn cycle(positions: &[String]) -> String {
    let listed = positions.iter().map(String::as_str).take(LISTED_IN_CYCLE);
    let more = (positions.len() > LISTED_IN_CYCLE).then_some("…");
    Vec::from_iter(listed.chain(more).chain(positions.first().map(String::as_str))).join(" → ")
}

/// Why the walls for one of `komasters` are a band, if any are.
pub fn band(ko: &Ko, komasters: &[Player]) -> Option<Sentence> {
    let komaster = komasters.iter().find(|&&it| !ko.thermographs[it].is_exact())?;
    if ko.has_run_out {
        return Some(Sentence::new(
            "The search reached the work budget. Each wall is sure to lie in its shaded band.",
        ));
    } else if ko.is_go {
        return Some(Sentence::new(
            "Play can go round a long cycle, such as two kos at once. The ko rule does not say who must give way there, so each wall may lie anywhere in its shaded band.",
        ));
    }
    let start = Sentence::new("Play can go round ").game(cycle(&ko.cycles[*komaster]));
    Some(start.say(" for ever. The ko rule does not say who must give way there, so each wall may lie anywhere in its shaded band."))
}

/// What each player gets by moving first at `tax`.
pub(super) fn results(thermograph: &Thermograph, tax: &Number) -> Sentence {
    let [left, right] = Player::BOTH.map(|player| {
        let values = thermograph.edges().map(|edge| edge.walls[player].at(tax));
        Sentence::default()
            .player(player)
            .say(" first gets ")
            .owned(player, range(values.each_ref()))
    });
    left.say(" and ").then(right)
}

/// Like [`at_tax`](super::at_tax), for both komasters.
pub fn both_at_tax(walls: &Walls, tax: &Number) -> Sentence {
    let Some(ko) = walls.ko.as_ref().filter(|ko| ko.matters()) else {
        return super::at_tax(walls, tax);
    };
    let [left, right] = Player::BOTH.map(|it| results(&ko.thermographs[it], tax));
    let opening = format!("At tax {}, with {} as komaster, ", number(tax), name(Player::Left));
    let left = Sentence::new(opening).then(left);
    left.say(format!(". With {} as komaster, ", name(Player::Right))).then(right).say(".")
}

/// What happens when it is `player`'s turn, if that starts with a ko or with a move elsewhere.
pub(super) fn fight(player: Player, reading: &AtTax) -> Option<Sentence> {
    let (start, other) = (Sentence::default().player(player), name(player.opponent()));
    let is_won_by = |it: Player| {
        reading.plies[1..].iter().take_while(|ply| ply.player == it).any(|ply| !ply.is_ko)
    };
    let story = match reading.plies {
        [first, ..] if first.player != player => {
            format!(" would rather play elsewhere and let {other} move, for ")
        }
        [first, second, ..] if first.is_ko && second.player == player => {
            let deed = if is_won_by(player) { "wins it" } else { "goes on" };
            let each = if second.is_ko { "each stage of " } else { "" };
            format!(" takes {each}the ko, and {deed} while {other} plays elsewhere, for ")
        }
        [first, second, ..] if first.is_ko && second.is_ko => {
            let deed = if is_won_by(second.player) { " and wins it" } else { "" };
            format!(" takes the ko, but {other} takes it back after a threat{deed}, for ")
        }
        _ => return None,
    };
    Some(start.say(story).result(player, &reading.value).say("."))
}

pub(super) fn answer(mover: Player, follow_up: &FollowUp, ko: &KoFollowUp) -> Sentence {
    let moved = Sentence::new("If ").player(mover);
    if ko.is_capture {
        let taken = moved.say(" takes the ").term("ko", "ko").say(", ").player(mover.opponent());
        let barred = taken.say(" must play elsewhere before taking it back. ").player(ko.komaster);
        return barred.say(", as ").term("komaster", "komaster").say(", wins that fight.");
    }
    let left = moved.say(" moves to ").game(&follow_up.label);
    let stretch = |Interval { from, to }: &Interval| match from.is_zero() {
        true => format!("less than {}", number(to)),
        false => format!("from {} to {}", number(from), number(to)),
    };
    match ko.answered.as_deref() {
        None => left.say(", a ").term("band", "band").say(" leaves open when that is answered."),
        Some([]) => left.say(", ").player(mover.opponent()).say(" gains nothing by answering."),
        Some(stretches) => {
            let answers = left
                .say(", ")
                .player(mover.opponent())
                .say(" answers while the many small moves elsewhere are worth ");
            answers.stress(Vec::from_iter(stretches.iter().map(stretch)).join(" or ")).say(".")
        }
    }
}

/// Why no more is said of a move that leaves a ko.
pub fn no_crossover() -> &'static str {
    "There is no crossover. That needs the exact result beside one switch, and where play can repeat the result depends on the ko threats."
}

/// What the account says of a board that has a ko.
pub(super) fn estimate(board: &Board, region: fn(usize) -> String) -> Sentence {
    let known =
        board.regions.iter().map(|it| &it.thermograph).enumerate().filter(|it| it.1.is_exact());
    let hottest =
        known.rev().max_by_key(|it| &it.1.temperature).filter(|it| it.1.temperature.is_positive());
    let start = match board.summary.has_go {
        true => Sentence::new("An estimate, from each region alone: "),
        false => Sentence::new("An estimate, since there is a ").term("ko", "ko").say(": "),
    };
    let counted =
        start.say("the board is worth ").stress(range(board.accounts().map(|it| &it.mean)));
    let counted = counted.then(board.komaster().map(with_komaster).unwrap_or_default());
    match hottest.filter(|_| board.high_account.is_none()) {
        Some((index, _)) => {
            counted.say(", and its hottest region is ").stress(region(index)).say(".")
        }
        None => counted.say("."),
    }
}
