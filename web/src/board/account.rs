//! The whole board: its own thermograph, the account, and the exact result.

use crate::app::App;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{
    self, Dial, Frame, block, maybe, note, player_class, raise_budget, stat, table, text, toned,
};
use leptos::prelude::*;
use thermograph::{Number, Player};
use thermograph_figure::outline;
use thermograph_report::Board;
use thermograph_report::words::number;

const LISTED_TERMS: usize = 6;

pub fn sum(app: App, job: Job<Board>, frame: Frame, dial: Dial) -> AnyView {
    let is_solved =
        Derived::new(move |_| job.report.get().is_some_and(|board| board.solution.is_ok()));
    let figure = move || {
        frame.show(Some(dial), move |size| {
            let board = job.report.get()?;
            let thermograph = &board.solution.as_ref().ok()?.thermograph;
            let top = dial.axis.get()?.high().clone();
            Some(outline("the whole board", thermograph, size, &top, &Number::ZERO))
        })
    };
    let remark = maybe(move || {
        let board = job.report.get()?;
        Some(match &board.solution {
            Ok(solution) => note(format!(
                "Means add, to {}. Temperatures do not: the regions’ add up to {}, and the board’s is {}.",
                number(&board.account.mean),
                number(&board.account.stakes.iter().cloned().sum()),
                number(&solution.thermograph.temperature)
            )),
            Err(obstacle) if job.status.has_insisted() => {
                let missing = format!(
                    "{obstacle} The board’s walls, its exact result and best play are missing. The regions, the account and the bounds still hold."
                );
                block("banner warning", vec![note(missing), raise_budget(app)])
            }
            Err(_) => note(
                "The exact search has not finished, so the board’s walls, its exact result and best play are missing.",
            ),
        })
    });
    ui::card(text("The whole board"), vec![maybe(move || is_solved.get().then(figure)), remark])
}

pub fn card(job: Job<Board>) -> AnyView {
    let content = maybe(move || {
        let board = job.report.get()?;
        let (account, exact) =
            (&board.account, board.solution.as_ref().ok().map(|it| &it.thermograph));
        let result = |player: Player| {
            let name = format!("Exact, {player} first");
            match exact {
                Some(it) => stat(
                    name,
                    player_class(player),
                    player.pick("left-stop", "right-stop"),
                    &it.stop(player),
                ),
                None => block("stat", vec![toned("name", name), toned("muted", "not known")]),
            }
        };
        let mut totals = vec![stat("Total mean".into(), "", "mean", &account.mean)];
        totals
            .extend(exact.map(|it| stat("Temperature".into(), "", "temperature", &it.temperature)));
        let row = |name: &str, cell: &dyn Fn(Player) -> String| {
            [name.into(), cell(Player::Left), cell(Player::Right)].map(text).into()
        };
        let rows = vec![
            row("Estimate", &|player| number(&account.estimate[player])),
            row("Guaranteed", &|player| {
                format!(
                    "{} to {}",
                    number(&account.bounds[player].from),
                    number(&account.bounds[player].to)
                )
            }),
        ];
        let how = format!(
            "The estimate takes the stakes in turn: {} ± ({}). It is sure to be exact only for plain switches.",
            number(&account.mean),
            alternating(&account.stakes)
        );
        let stats = [Player::BOTH.map(result).into(), totals].map(|stats| block("pair", stats));
        Some(block(
            "stack",
            stats
                .into_iter()
                .chain([table(&["", "Left first", "Right first"], rows), note(how)])
                .collect(),
        ))
    });
    ui::card(text("The account"), vec![content])
}

fn alternating(stakes: &[Number]) -> String {
    let signs = [""].into_iter().chain([" − ", " + "].into_iter().cycle());
    let terms = stakes.iter().zip(signs).enumerate().take(LISTED_TERMS + 1);
    let text: String = terms
        .map(|(index, (stake, sign))| {
            format!("{sign}{}", if index < LISTED_TERMS { number(stake) } else { "…".into() })
        })
        .collect();
    if text.is_empty() { "0".into() } else { text }
}
