//! The numbers beside the figure: the position's own, and each player's at the tax.

use super::plot::Plot;
use crate::app::{App, Job};
use crate::ui::{
    block, bounded_stat, button, game, komaster, lead, live, maybe, note, phrase, player_class,
    player_name, raise_budget, span, stack, term, text, thermograph_stats,
};
use api::{AtTax, Cooled, CooledQuestion, Ko, Urge, Walls};
use leptos::prelude::*;
use math::{Number, Player};
use present::words::move_label;
use present::words::{self, Sentence};
use thermograph_reactive::Derived;

const LISTED_MOVES: usize = 6;
/// The characters that a list of equally good moves may take. The first is always named.
const ROOM_FOR_TIES: usize = 32;

/// The position in one sentence, and what happens at the tax.
pub fn summary(plot: Plot) -> AnyView {
    let wording = App::current().wording();
    let first = lead(move || {
        let say = if plot.has_both.get() {
            words::walls::summary_for_both_komasters
        } else {
            words::walls::summary
        };
        Some(say(&*plot.report.get()?, wording))
    });
    let second = maybe(move || {
        let say = if plot.has_both.get() {
            words::walls::at_tax_for_both_komasters
        } else {
            words::walls::at_tax
        };
        Some(phrase(say(&*plot.report.get()?, &plot.dial.value.read(), wording)))
    });
    let matters =
        move || plot.report.get().is_some_and(|it| it.ko.as_ref().is_some_and(Ko::matters));
    let second = view! { <p class="at-tax" data-testid="at-tax">{second}</p> }.into_any();
    block(
        "card summary",
        [komaster::one_or_both(plot.status.app, matters), first, second, band(plot)],
    )
}

/// Why the walls are a band, if they are.
pub fn band(plot: Plot) -> AnyView {
    maybe(move || {
        let ko = plot.report.get()?.ko.clone()?;
        let shown = if plot.has_both.get() { &Player::BOTH[..] } else { &[ko.komaster] };
        let why = view! { <p class="note" data-testid="band">{phrase(words::ko::why_a_band(&ko, shown)?)}</p> };
        Some(block(
            "words",
            [why.into_any()]
                .into_iter()
                .chain(ko.has_run_out.then(|| raise_budget(plot.status.app))),
        ))
    })
}

pub fn in_full(app: App, plot: Plot) -> AnyView {
    stack([overview(plot), at_tax(app, plot)])
}

fn overview(plot: Plot) -> AnyView {
    let wording = App::current().wording();
    maybe(move || {
        let walls = plot.report.get()?;
        let words::walls::Character { headline, reason } = words::walls::character(&walls, wording);
        let sentence = view! { <p class="note" data-testid="verdict"><strong>{phrase(headline)}</strong>" "{phrase(reason)}</p> };
        Some(block("stack snug", [thermograph_stats(&walls.thermograph), sentence.into_any()]))
    })
}

fn at_tax(app: App, plot: Plot) -> AnyView {
    let wording = app.wording();
    let tax = plot.dial.value;
    let in_full = app.shows("lines");
    let side =
        move |player| maybe(move || Some(side(&*plot.report.get()?, player, &tax.read(), in_full)));
    let title = live(move || text(format!("At tax {}", wording.number(&tax.read()))));
    block(
        "stack snug",
        [block("title", [title]), block("pair", Player::BOTH.map(side)), cooled(app, plot)],
    )
}

fn side(walls: &Walls, player: Player, tax: &Number, in_full: Derived<bool>) -> AnyView {
    let wording = App::current().wording();
    let reading = walls.at_tax(player, tax);
    let id = player.pick("left-at-tax", "right-at-tax");
    let bounds = walls.thermograph.edges().map(|edge| edge.walls[player].at(tax));
    let name = Sentence::new(format!("{} moves first", wording.name(player)));
    let value = bounded_stat(name, player_class(player), id, bounds.each_ref());
    if !walls.thermograph.is_exact() {
        return block("side", [value]);
    }
    let (before, after) = match reading.urge {
        Urge::Gains if reading.wins => ("plays to ", ", and wins"),
        _ if reading.wins => ("gains no points, but wins by playing to ", ""),
        Urge::NoMove => ("has no move worth making", ""),
        Urge::Loses => ("moving is no longer worth the tax", ""),
        Urge::Gains => ("plays to ", ""),
        Urge::BreaksEven => ("only breaks even by playing to ", ""),
        Urge::LosesNothing => ("gains nothing by moving, but can still play to ", " without loss"),
    };
    let mut advice = vec![text(before)];
    let (mut length, mut more) = (0, reading.best.len());
    for &index in &reading.best {
        let (joint, label) =
            (if length > 0 { " or " } else { "" }, move_label(&walls.options[player][index].label));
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
    block("side", [value, advice.into_any(), ledger(&reading, player, in_full)])
}

/// The line of play, with the taxes paid, adding up to the value.
fn ledger(reading: &AtTax, first: Player, in_full: Derived<bool>) -> AnyView {
    let wording = App::current().wording();
    let count = reading.line.len();
    if count == 0 {
        return block("", []);
    }
    let signed = |amount: Number| {
        format!("{}{}", if amount.is_positive() { "+" } else { "" }, wording.number(&amount))
    };
    let row = |class, what: Vec<AnyView>, amount: String| {
        block(class, vec![block("", what), span("amount", amount)])
    };
    let listed = if in_full.get() || count <= LISTED_MOVES + 1 { count } else { LISTED_MOVES };
    let mut rows = Vec::new();
    let mut turn = first;
    for (index, (&label, (player, paid))) in
        reading.line.iter().zip(&reading.payments).enumerate().take(listed)
    {
        let label = move_label(label);
        if *player != turn {
            rows.push(row(
                "entry-line",
                vec![player_name(turn), text(" plays elsewhere")],
                String::new(),
            ));
        }
        turn = player.opponent();
        let is_ko = reading.plies.get(index).is_some_and(|ply| ply.is_ko);
        let what = vec![
            player_name(*player),
            text(if is_ko { " takes the ko, to " } else { " to " }),
            game(label),
        ];
        rows.push(row("entry-line", what, signed(paid.clone())));
    }
    if listed < count {
        let app = App::current();
        let paid = reading.payments[listed..].iter().map(|(_, paid)| paid.clone()).sum();
        let more = button("link", format!("{} more moves", count - listed), move || {
            app.show("lines", true)
        });
        rows.push(row("entry-line", vec![more], signed(paid)));
    }
    rows.push(row(
        "entry-line",
        vec![text(if reading.is_cut { "and so on, for" } else { "which is worth" })],
        wording.number(&reading.rest),
    ));
    rows.push(row("entry-line total", vec![text("after tax")], wording.number(&reading.value)));
    view! { <div class="ledger" data-testid=first.pick("left-line", "right-line")>{rows}</div> }
        .into_any()
}

/// Cooling needs the worker, so this line alone may lag behind the slider.
fn cooled(app: App, plot: Plot) -> AnyView {
    let wording = app.wording();
    let tax = plot.dial.value;
    let is_in_reach =
        move || plot.report.get().is_some_and(|walls| walls.summary.canonical.is_some());
    let job = Job::<Cooled>::new(app, move || {
        app.ask(|link| CooledQuestion { focus: link.focus_in_view(), tax: tax.get() })
            .filter(|_| is_in_reach() && *tax.read() > Number::MINUS_ONE)
    });
    live(move || match job.report.get() {
        _ if *tax.read() <= Number::MINUS_ONE => note("Cooling needs a tax above −1."),
        _ if !is_in_reach() => note("The cooled game needs the canonical form."),
        Some(cooled) if !job.status.is_stale() => {
            let lead = vec![
                term("cooling", "Cooled"),
                text(format!(" by {}: ", wording.number(&cooled.tax))),
            ];
            view! { <p class="note" data-testid="cooled">{lead}{game(&cooled.label)}</p> }
                .into_any()
        }
        _ if job.status.failure.read().is_some() => note("The cooled game is not available."),
        _ => note("Cooling…"),
    })
}
