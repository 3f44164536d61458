//! The numbers beside the figure: the position's own, and each player's at the tax.

use super::Plot;
use crate::app::App;
use crate::job::Job;
use crate::ui::{
    block, button, card, figures, game, live, maybe, note, player_class, stat, text, toned,
};
use leptos::prelude::*;
use thermograph::{Number, Player, Verdict};
use thermograph_report::words::{self, number};
use thermograph_report::{AtTax, Cooled, Question, Walls};

const LISTED_MOVES: usize = 6;
/// The characters that a list of equally good moves may take. The first is always named.
const ROOM_FOR_TIES: usize = 32;

pub fn overview(plot: Plot) -> AnyView {
    maybe(move || {
        let walls = plot.report.get()?;
        let (headline, reason) = character(&walls);
        let sentence = view! { <p class="note" data-testid="verdict"><strong>{headline}</strong>" "{reason}</p> };
        Some(block("card", vec![figures(&walls.thermograph), sentence.into_any()]))
    })
}

/// What kind of position this is, and how that shows in the picture.
fn character(walls: &Walls) -> (String, String) {
    let (mean, temperature) =
        (number(&walls.thermograph.mean), number(&walls.thermograph.temperature));
    let Some(construction) = &walls.construction else {
        let reason = "Nobody gains by moving at any tax, so there is only a mast. Its temperature, −1, is a convention.";
        return (format!("The number {mean}."), reason.into());
    };
    let Some(verdict) = construction.verdict else {
        return match walls.thermograph.is_number() {
            true => (
                format!("The number {mean}."),
                format!("Moving pays only with a subsidy: a tax below {temperature}."),
            ),
            false => (
                format!("{mean} plus an infinitesimal."),
                "The last move is at stake, but no points, so from tax 0 up there is only a mast."
                    .into(),
            ),
        };
    };
    let colour = |player| number(&construction.scaffolds[player].colour);
    let reason = match verdict {
        Verdict::Sente(player) => {
            format!(
                "{player}’s wall is vertical at the top, and the mast has {player}’s colour up to {}.",
                colour(player)
            )
        }
        Verdict::Ambiguous(player)
            if construction.scaffolds[player].colour > walls.thermograph.temperature =>
        {
            format!(
                "The mast has {player}’s colour up to {}, but {player}’s wall leans at the top.",
                colour(player)
            )
        }
        Verdict::Ambiguous(player) => format!(
            "{player}’s wall is vertical at the top, but the mast is not {player}’s colour."
        ),
        Verdict::Gote => "Both walls lean at the top, and the mast has no colour.".into(),
    };
    (format!("{}: count {mean}, move value {temperature}.", words::verdict(verdict)), reason)
}

pub fn at_tax(app: App, plot: Plot) -> AnyView {
    let tax = plot.dial.value;
    let in_full = RwSignal::new(false);
    let side =
        move |player| maybe(move || Some(side(&*plot.report.get()?, player, &tax.read(), in_full)));
    let title = live(move || text(format!("At tax {}", number(&tax.read()))));
    card(title, vec![block("pair", Player::BOTH.map(side).into()), cooled(app, plot)])
}

fn side(walls: &Walls, player: Player, tax: &Number, in_full: RwSignal<bool>) -> AnyView {
    let reading = walls.at_tax(player, tax);
    let id = player.pick("left-at-tax", "right-at-tax");
    let value = stat(format!("{player} moves first"), player_class(player), id, &reading.value);
    let temperature = &walls.thermograph.temperature;
    let (before, after) = match (reading.best.is_empty(), tax.cmp(temperature)) {
        _ if walls.construction.is_none() => ("has no move worth making", ""),
        (true, _) => ("moving is no longer worth the tax", ""),
        (false, std::cmp::Ordering::Less) => ("plays to ", ""),
        (false, std::cmp::Ordering::Equal) => ("only breaks even by playing to ", ""),
        (false, std::cmp::Ordering::Greater) => {
            ("gains nothing by moving, but can still play to ", " without loss")
        }
    };
    let mut advice = vec![text(before)];
    let (mut length, mut more) = (0, reading.best.len());
    for &index in &reading.best {
        let (joint, label) =
            (if length > 0 { " or " } else { "" }, &walls.options[player][index].label);
        length += joint.len() + label.chars().count();
        if length > ROOM_FOR_TIES && !joint.is_empty() {
            break;
        }
        advice.extend([text(joint), game(label)]);
        more -= 1;
    }
    advice.push(text(if more > 0 { format!(" or {more} more{after}") } else { after.into() }));
    let advice =
        view! { <p class="advice" data-testid=player.pick("left-move", "right-move")>{advice}</p> };
    block("side", vec![value, advice.into_any(), ledger(&reading, player, tax, in_full)])
}

/// The line of play, with the taxes paid, adding up to the value.
fn ledger(reading: &AtTax, first: Player, tax: &Number, in_full: RwSignal<bool>) -> AnyView {
    let count = reading.line.len();
    if count == 0 {
        return block("", Vec::new());
    }
    let signed = |amount: Number| {
        format!("{}{}", if amount.is_negative() { "" } else { "+" }, number(&amount))
    };
    let row = |class, what: Vec<AnyView>, amount: String| {
        block(class, vec![block("", what), toned("amount", amount)])
    };
    let mover = |turn: usize| if turn.is_multiple_of(2) { first } else { first.opponent() };
    let listed = if in_full.get() || count <= LISTED_MOVES + 1 { count } else { LISTED_MOVES };
    let mut rows = Vec::new();
    for (turn, &label) in reading.line.iter().take(listed).enumerate() {
        let player = mover(turn);
        let what = vec![toned(player_class(player), player.to_string()), text(" to "), game(label)];
        rows.push(row(
            "entry-line",
            what,
            if tax.is_zero() { "0".into() } else { signed(-player.gain(tax)) },
        ));
    }
    if listed < count {
        let paid = (listed..count).map(|turn| -mover(turn).gain(tax)).sum();
        let more =
            button("link", format!("{} more moves", count - listed), move || in_full.set(true));
        rows.push(row("entry-line", vec![more], signed(paid)));
    }
    rows.push(row("entry-line", vec![text("which is worth")], number(&reading.rest)));
    rows.push(row("entry-line total", vec![text("after tax")], number(&reading.value)));
    view! { <div class="ledger" data-testid=first.pick("left-line", "right-line")>{rows}</div> }
        .into_any()
}

/// Cooling needs the worker, so this line alone may lag behind the slider.
fn cooled(app: App, plot: Plot) -> AnyView {
    let tax = plot.dial.value;
    let is_in_reach =
        move || plot.report.get().is_some_and(|walls| walls.summary.canonical.is_some());
    let job = Job::<Cooled>::new(app, move || {
        app.ask(|link| Question::Cool(link.focus_in_view(), tax.get()))
            .filter(|_| is_in_reach() && !tax.read().is_negative())
    });
    live(move || match job.report.get() {
        _ if tax.read().is_negative() => note("Cooling needs a tax of 0 or more."),
        _ if !is_in_reach() => note("The cooled game needs the canonical form."),
        Some(cooled) if !job.status.is_stale() => {
            let lead = format!("Cooled by {}: ", number(&cooled.tax));
            view! { <p class="note" data-testid="cooled">{lead}{game(&cooled.label)}</p> }
                .into_any()
        }
        _ if job.status.failure.read().is_some() => note("The cooled game is not available."),
        _ => note("Cooling…"),
    })
}
