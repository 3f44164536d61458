//! The whole board: its own thermograph, the account, and the exact result.

use crate::app::{App, Job};
use crate::ui::{
    self, Dial, Frame, OfferedFigures, block, bounded_stat, glossed_note, maybe, note,
    player_class, raise_budget, stack, stat, table, text, unknown_stat, when,
};
use api::Board;
use leptos::prelude::*;
use math::{Number, Player};
use present::Size;
use present::Wording;
use present::figures;
use present::words::{self, Sentence};

const LISTED_TERMS: usize = 6;

pub fn sum(app: App, job: Job<Board>, frame: Frame, dial: Dial) -> AnyView {
    let wording = app.wording();
    let is_solved = move || job.report.get().is_some_and(|board| board.solution.is_ok());
    let figure = move || {
        frame.show("The whole board", Some(dial), move |size| {
            let board = job.report.get()?;
            let thermograph = &board.solution.as_ref().ok()?.thermograph;
            let top = dial.axis.get()?.high().clone();
            Some(figures::outline(
                "the whole board",
                thermograph,
                size,
                &top,
                &Number::ZERO,
                wording,
            ))
        })
    };
    OfferedFigures::current().offer_scene("The hottest region", move || {
        let board = job.report.get().filter(|board| board.summary.has_ko)?;
        let region = board.regions.iter().rev().max_by_key(|it| &it.thermograph.temperature)?;
        let top = dial.axis.get()?.high().clone();
        Some(
            figures::outline(
                &region.label,
                &region.thermograph,
                Size::PRINT,
                &top,
                &Number::ZERO,
                wording,
            )
            .printed_at(None),
        )
    });
    let remark = maybe(move || {
        let board = job.report.get()?;
        Some(match &board.solution {
            Ok(solution) => glossed_note(words::board::what_adds(&board, solution, wording)),
            Err(_) if board.summary.has_ko => {
                glossed_note(words::board::why_an_estimate(&board, wording))
            }
            Err(obstacle) if job.status.had_full_effort() || !board.over_budget => {
                let missing = match super::has_stops(&board) {
                    true => "The walls of so large a board are out of reach. Its exact results and best moves do not need them.".into(),
                    false => format!("{} The board’s walls, its exact result and best play are missing. The regions, the account and the bounds still hold.", present::words::no_solution(obstacle)),
                };
                let offer = board.over_budget.then(|| raise_budget(app));
                block("banner warning", [note(missing)].into_iter().chain(offer))
            }
            Err(_) if super::has_stops(&board) => note("The board’s walls are not worked out yet."),
            Err(_) => note(
                "The exact search has not finished, so the board’s walls, its exact result and best play are missing.",
            ),
        })
    });
    ui::card("The whole board", [when(is_solved, figure), remark])
}

pub fn card(job: Job<Board>) -> AnyView {
    let wording = App::current().wording();
    let content = maybe(move || {
        let board = job.report.get()?;
        let account = &board.account;
        let exact = board.solution.as_ref().ok().map(|it| &it.thermograph);
        let result = |player: Player| {
            let name = format!("Exact, {} first", wording.name(player));
            match board.stop(player) {
                Some(it) => stat(
                    Sentence::new(name),
                    player_class(player),
                    player.pick("left-stop", "right-stop"),
                    &it,
                ),
                None => unknown_stat(name),
            }
        };
        let mut totals = vec![bounded_stat(
            Sentence::new("Total ").term("mean", wording.mean()),
            "",
            "mean",
            board.accounts().map(|it| &it.mean),
        )];
        if board.high_account.is_some() {
            let why = Sentence::new("A region that is a ")
                .mention("band")
                .say(" has no known ")
                .term("temperature", wording.temperature())
                .say(", so there is no estimate.");
            return Some(stack([block("pair", totals), glossed_note(why)]));
        }
        totals.extend(exact.map(|it| {
            stat(
                Sentence::default().term("temperature", words::capitalised(wording.temperature())),
                "",
                "temperature",
                &it.temperature,
            )
        }));
        let estimate = |player| text(wording.number(&account.estimate[player]));
        let bounds = |player| {
            let so_far =
                job.status.stops().filter(|_| job.status.is_fresh()).map(|it| it[player].clone());
            let bounds = so_far.as_ref().unwrap_or(board.bounds(player));
            let [from, to] = [&bounds.from, &bounds.to].map(|number| wording.number(number));
            text(format!("{from} to {to}"))
        };
        let mut rows =
            vec![vec![text("Estimate"), estimate(Player::Left), estimate(Player::Right)]];
        if !board.summary.has_ko {
            rows.push(vec![text("Guaranteed"), bounds(Player::Left), bounds(Player::Right)]);
        }
        let caveat = if board.summary.has_ko {
            Sentence::new("It treats a ")
                .mention("ko")
                .say(" as one move that either player can make, so it can be far off.")
        } else {
            Sentence::new("It is sure to be exact only for plain switches.")
        };
        let how = Sentence::new(format!(
            "The estimate takes the stakes in turn: {} ± ({}). ",
            wording.number(&account.mean),
            alternating(&account.stakes, wording)
        ))
        .then(caveat);
        let (results, totals) = (block("pair", Player::BOTH.map(result)), block("pair", totals));
        Some(stack([
            results,
            totals,
            table(
                &[
                    "",
                    &format!("{} first", wording.name(Player::Left)),
                    &format!("{} first", wording.name(Player::Right)),
                ],
                rows,
            ),
            glossed_note(how),
        ]))
    });
    ui::card("The account", [content])
}

fn alternating(stakes: &[Number], wording: Wording) -> String {
    let signs = [""].into_iter().chain([" − ", " + "].into_iter().cycle());
    let terms = stakes.iter().zip(signs).enumerate().take(LISTED_TERMS + 1);
    let term =
        |index, stake| if index < LISTED_TERMS { wording.number(stake) } else { "…".into() };
    let text: String =
        terms.map(|(index, (stake, sign))| format!("{sign}{}", term(index, stake))).collect();
    if text.is_empty() { "0".into() } else { text }
}
