//! Playing the board against perfect play.

use super::{region_name, strategies};
use crate::app::App;
use crate::job::Job;
use crate::reactive::Derived;
use crate::ui::{self, *};
use leptos::prelude::*;
use std::sync::Arc;
use thermograph_report::words::number;
use thermograph_report::{Board, GameInPlay, GameSoFar, Question};

pub fn card(app: App, board: Job<Board>) -> AnyView {
    let side = app.part(|link| link.side);
    let is_solved = Derived::new(move || board.fresh().is_some_and(|board| board.solution.is_ok()));
    let job = Job::<GameInPlay>::new(app, move || {
        let user = side.get().filter(|_| is_solved.get())?;
        app.ask(|link| {
            let mut so_far = GameSoFar::new(user, link.first);
            (so_far.moves, so_far.costs) = (link.moves.clone(), link.costs);
            Question::Play(so_far)
        })
    });
    let choose = move |side| app.go(|link| (link.side, link.moves) = (Some(side), Vec::new()));
    let sides = players("Your side", "Play as _", move || side.get(), choose);
    let is_playing = Derived::new(move || side.read().is_some() && is_solved.get());
    let table = live(move || match is_playing.get() {
        true => untrack(|| table(app, job)),
        false if is_solved.get() => {
            note("Take a side against perfect play. Who starts is set above.")
        }
        false => note("Perfect play needs the exact search."),
    });
    ui::card("Play it", [sides, trouble(job.status), table])
}

fn table(app: App, job: Job<GameInPlay>) -> AnyView {
    let undo = move || {
        let Some(game) = untrack(|| job.fresh()) else { return };
        let last = game.steps.iter().rposition(|step| Some(step.player) == app.link().side);
        app.go(|link| link.moves = game.moves[..last.unwrap_or(0)].to_vec());
    };
    let show_costs = move |on| app.go(|link| link.costs = on);
    let costs = checkbox("Show what each move costs", move || app.with(|it| it.costs), show_costs);
    let restart = move || app.go(|link| link.moves.clear());
    let controls = row([button("", "Undo", undo), button("", "Restart", restart), costs]);
    let status = maybe(move || {
        let game = job.report.get()?;
        let (outlook, best) = (number(&game.outlook), number(&game.best));
        Some(text(match (game.is_over, game.outlook == game.best) {
            (true, true) => format!("The game ends at {outlook}, as best play does."),
            (true, false) => format!("The game ends at {outlook}. Best play gets {best}."),
            (false, true) => format!("Your move. Best play ends at {outlook}."),
            (false, false) => format!(
                "Your move. Best play from here ends at {outlook}; from the start it was {best}."
            ),
        }))
    });
    let status =
        view! { <p class="title" role="status" data-testid="game-status">{status}</p> }.into_any();
    let rest = maybe(move || {
        let game = job.report.get()?;
        let regions = (0..game.regions.len()).map(|index| region(app, job, &game, index));
        let parts = [block("board", regions), strategies::steps(&game.steps, "game")];
        Some(stack(game.notice.iter().map(warning).chain(parts)))
    });
    stack([controls, status, keeping_focus("Your moves", rest)])
}

fn region(app: App, job: Job<GameInPlay>, in_play: &Arc<GameInPlay>, index: usize) -> AnyView {
    let (region, name) = (&in_play.regions[index], region_name(index));
    let choice = |(option, choice): (usize, &thermograph_report::Choice)| {
        let cost = choice.cost.as_ref().map(|cost| {
            if cost.is_zero() { " · best".into() } else { format!(" · loses {}", number(cost)) }
        });
        let play = move || {
            // A click on a board that is about to be replaced would be a move in the wrong game.
            if let Some(game) = untrack(|| job.fresh()) {
                app.go(|link| link.moves = [&game.moves[..], &[(index, option)]].concat());
            }
        };
        button("", format!("{name} to {}{}", choice.label, cost.unwrap_or_default()), play)
    };
    let choices = row(region.choices.iter().enumerate().map(choice));
    spread(row([toned("title", &name), game(&region.label)]), choices)
}
